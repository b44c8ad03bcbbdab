//! Linear algebra on a class's line equations, with which tests check what the searches assume.

use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Class;

const PRIME: u64 = (1 << 31) - 1;

/// A cube whose lines all sum to 0 modulo a large prime, and which is otherwise random.
pub(crate) struct GeneralSolution {
    pub(crate) numbers: Vec<u64>,
    /// How many of the numbers could be chosen freely.
    pub(crate) dimension: usize,
}

pub(crate) fn general_solution(order: usize, class: Class) -> GeneralSolution {
    let cells = order.pow(3);
    // By its first cell, each independent equation, scaled so that it starts with 1.
    let mut echelon: Vec<Option<Vec<u64>>> = vec![None; cells];
    for line in class.families().iter().flat_map(|family| family.lines(order)) {
        let mut equation = vec![0; cells];
        for [plane, row, column] in line.cells() {
            equation[(plane * order + row) * order + column] = 1;
        }
        while let Some(first) = equation.iter().position(|&factor| factor != 0) {
            let Some(earlier) = &echelon[first] else {
                let scale = inverse(equation[first]);
                echelon[first] =
                    Some(equation.iter().map(|factor| factor * scale % PRIME).collect());
                break;
            };
            let scale = PRIME - equation[first];
            for (factor, earlier) in equation.iter_mut().zip(earlier).skip(first) {
                *factor = (*factor + scale * earlier) % PRIME;
            }
        }
    }
    let mut random = ChaCha8Rng::seed_from_u64(6);
    let mut numbers = vec![0; cells];
    for (cell, equation) in echelon.iter().enumerate().rev() {
        numbers[cell] = equation.as_ref().map_or(random.next_u64() % PRIME, |equation| {
            let terms = equation.iter().zip(&numbers);
            terms.fold(0, |sum, (factor, number)| (sum + (PRIME - factor) * number) % PRIME)
        });
    }
    GeneralSolution { numbers, dimension: echelon.iter().filter(|row| row.is_none()).count() }
}

/// By Fermat's little theorem.
fn inverse(number: u64) -> u64 {
    (0..31).rev().fold(1, |power, bit| {
        let squared = power * power % PRIME;
        if (PRIME - 2) >> bit & 1 == 1 { squared * number % PRIME } else { squared }
    })
}
