//! The checker: which lines of a cube have its magic sum.

use serde::{Deserialize, Serialize};

use crate::{Class, Cube, Family, Inventory, Line};

/// The verdict on every line of one cube.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sums {
    /// The sum that lines are held to.
    pub magic: i64,
    /// By family.
    correct: Vec<u32>,
    /// One bit a line, by its number.
    failing: Vec<u32>,
}

impl Sums {
    /// Checks a cube, in time proportional to its cells.
    pub fn of(cube: &Cube) -> Self {
        let order = cube.order();
        let mut sums = vec![0; Line::DIRECTIONS * order * order];
        for (direction, sums) in sums.chunks_exact_mut(order * order).enumerate() {
            add_direction(cube, direction, sums);
        }
        let magic = magic_sum(cube, &sums[..Family::Straight.size(order)]);
        let mut correct = vec![0; Family::ALL.len()];
        let mut failing = vec![0; sums.len().div_ceil(32)];
        for line in (0..).map_while(|number| Line::new(order, number)) {
            if sums[line.number()] == magic {
                correct[line.family() as usize] += 1;
            } else {
                failing[line.number() / 32] |= 1 << (line.number() % 32);
            }
        }
        Self { magic, correct, failing }
    }

    /// How many lines of a family have the magic sum.
    pub fn correct(&self, family: Family) -> usize {
        self.correct[family as usize] as usize
    }

    pub fn fails(&self, line: Line) -> bool {
        self.failing[line.number() / 32] >> (line.number() % 32) & 1 == 1
    }

    pub fn class(&self, order: usize) -> Class {
        Class::of(|family| self.correct(family) == family.size(order))
    }
}

impl Cube {
    /// Whether it is magic, and stays so when each number is squared.
    pub fn is_bimagic(&self) -> bool {
        [2, 1].into_iter().all(|power| {
            let lines = Class::Simple.families().iter().flat_map(|it| it.lines(self.order()));
            let mut sums = lines.map(|line| {
                line.cells().map(|cell| i128::from(self[cell]).pow(power)).sum::<i128>()
            });
            sums.next().is_some_and(|first| sums.all(|sum| sum == first))
        })
    }

    pub fn class(&self) -> Class {
        Sums::of(self).class(self.order())
    }
}

/// Sums the n² lines of one direction, a whole row of the cube at a time.
#[inline(never)]
fn add_direction(cube: &Cube, direction: usize, sums: &mut [i64]) {
    let order = cube.order();
    for (index, numbers) in cube.numbers().chunks_exact(order).enumerate() {
        let first_cell = [index / order, index % order, 0];
        let first_line = Line::along(order, first_cell, direction).number() % (order * order);
        if direction == Line::ROWS {
            sums[first_line] = numbers.iter().copied().map(i64::from).sum();
        } else {
            // The row's cells lie on neighbouring lines, whose numbers wrap round once.
            let (column, lines) = (first_line % order, first_line - first_line % order);
            let (before, after) = sums[lines..lines + order].split_at_mut(column);
            add(after, numbers);
            add(before, &numbers[order - column..]);
        }
    }
}

fn add(sums: &mut [i64], numbers: &[i32]) {
    for (sum, &number) in sums.iter_mut().zip(numbers) {
        *sum += i64::from(number);
    }
}

/// The mean line sum if the cube's numbers are consecutive, or else the commonest one, so that a
/// single wrong number fails only its own lines.
fn magic_sum(cube: &Cube, straight: &[i64]) -> i64 {
    let mean = straight.iter().sum::<i64>() / straight.len() as i64;
    if straight.iter().all(|&sum| sum == mean) || Inventory::of(cube).is_consecutive() {
        return mean;
    }
    let mut sorted = straight.to_vec();
    sorted.sort_unstable();
    let runs = sorted.chunk_by(|first, second| first == second);
    runs.max_by_key(|run| (run.len(), -(run[0] - mean).abs())).map_or(mean, |run| run[0])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::construct::construct;

    #[test]
    fn one_wrong_number_fails_only_the_lines_through_it() {
        let nasik = construct(crate::Kind::any(8, Class::Nasik)).unwrap().cube;
        let spoilt = Cube::from_fn(8, |cell| if cell == [2, 5, 1] { 9999 } else { nasik[cell] });
        let sums = Sums::of(&spoilt);
        let all = (0..).map_while(|number| Line::new(8, number));
        assert!(all.filter(|&line| sums.fails(line)).eq(Line::through(8, [2, 5, 1])));
        assert_eq!((sums.magic, sums.class(8)), (2052, Class::NotMagic));
    }

    #[test]
    fn consecutive_numbers_fix_the_magic_sum_however_they_lie() {
        assert_eq!(Sums::of(&Cube::new((1..=64).collect()).unwrap()).magic, 130);
        assert_eq!(Sums::of(&Cube::new((0..64).collect()).unwrap()).magic, 126);
    }

    #[test]
    fn the_largest_numbers_do_not_overflow() {
        let sums = Sums::of(&Cube::from_fn(5, |_| i32::MIN));
        assert_eq!((sums.magic, sums.class(5)), (5 * i64::from(i32::MIN), Class::Nasik));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 64,
            rng_seed: RngSeed::Fixed(6),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_checker_agrees_with_summing_each_line(
            numbers in (3..8usize).prop_flat_map(|order| prop::collection::vec(0..3, order.pow(3)))
        ) {
            let cube = Cube::new(numbers).unwrap();
            let sums = Sums::of(&cube);
            for family in Family::ALL {
                let lines = || family.lines(cube.order());
                prop_assert!(lines().all(|line| sums.fails(line) == (line.sum(&cube) != sums.magic)));
                prop_assert_eq!(lines().filter(|&line| !sums.fails(line)).count(), sums.correct(family));
            }
        }
    }
}
