use meter::{Meter, finish};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::seq::SliceRandom;

use super::chain::is_true;
use super::hint;
use super::rule::Rule;
use crate::solver::{Board, Fact, Pieces, solve};
use crate::{CELLS, Cube, Geometry, KIND, PIECES, Sheet, Solution, text};

fn solved(text: &str) -> (Cube, Solution) {
    let (cube, mut found) = (text::read(text).unwrap().cube, Vec::new());
    finish(solve(&cube, 1, &mut found, &Meter::default()));
    (cube, found.remove(0))
}

fn hard() -> (Cube, Solution) {
    solved(include_str!("../tests/samples/08-gandalf-hard.txt"))
}

fn holds(board: &Board, solution: &Solution, fact: Fact) -> bool {
    match fact {
        Fact::Number { cell, number } => usize::from(solution.numbers[cell]) == number + 1,
        Fact::Home { class, home } => is_true(&board.pieces.homes(class)[home], solution),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(16),
        ..ProptestConfig::default()
    })]

    /// The puzzle may have several solutions: a sound rule spares every one of them.
    #[test]
    fn no_deduction_removes_a_true_candidate(blanks in 20..62usize, seed: u64, first in 0..12usize) {
        let random = &mut twisty::random::seeded(seed);
        let mut cells: Vec<usize> = (0..CELLS).collect();
        cells.shuffle(random);
        let blanks = cells.into_iter().take(blanks).collect();
        let solution = Solution { blanks, ..hard().1 };
        let pieces = Pieces::of(&solution.givens().after(&twisty::random::position(KIND, random)));
        let mut board = Board::new(&pieces);
        // Starting at any rule lets the hard ones meet boards that easy ones have not cleared.
        for rule in Rule::ALL.into_iter().cycle().skip(first).take(3 * Rule::ALL.len()) {
            for subject in rule.subjects(&board) {
                let Some(deduction) = rule.deduce(&board, subject) else { continue };
                let is_true = |fact: &Fact| holds(&board, &solution, *fact);
                prop_assert!(deduction.settled.iter().all(is_true), "{deduction:?}");
                prop_assert!(!deduction.denied.iter().any(is_true), "{deduction:?}");
                deduction.apply(&mut board);
            }
        }
    }
}

#[test]
fn hints_lead_from_any_correct_sheet_to_the_solution() {
    let (cube, solution) = hard();
    let mut sheet = Sheet::new(&cube).on_cube(&cube.route(&solution).unwrap());
    (0..PIECES).filter(|piece| piece % 7 != 0).for_each(|piece| sheet.placed[piece] = None);
    sheet.entries[40] = solution.numbers[40];
    while let Some(hint) = finish(hint(&cube, &solution, &sheet, &Meter::default())) {
        let next = hint.steps.last().unwrap().sheet.clone();
        assert!(next != sheet && hint.steps.iter().all(|step| step.title != "Mistake"));
        sheet = next;
    }
    assert_eq!(sheet.completed(&cube), Some(solution));
}

#[test]
fn a_mistake_comes_before_any_deduction_and_its_step_undoes_it() {
    let (cube, solution) = hard();
    let advice = |sheet: &Sheet| finish(hint(&cube, &solution, sheet, &Meter::default())).unwrap();
    let mut sheet = Sheet::new(&cube);
    sheet.write(32, solution.numbers[32] % 16 + 1);
    assert_eq!(advice(&sheet).nudge, "A number on face F is wrong.");
    assert_eq!(advice(&sheet).steps[0].sheet, Sheet::new(&cube));

    let (mut sheet, centre) = (Sheet::new(&cube), Geometry::get().slot(6));
    let route = cube.route(&solution).unwrap();
    sheet.place(centre, cube.homes(centre).find(|&at| at != route.rotations()[centre]).unwrap());
    assert!(advice(&sheet).steps[0].text.starts_with("The centre with 11 (from U23) does not"));
    assert_eq!(advice(&sheet).steps[0].sheet, Sheet::new(&cube));
}
