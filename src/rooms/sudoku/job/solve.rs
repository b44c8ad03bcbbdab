//! How many solutions a puzzle has, and why if that is not one.

use errors::Report;
use errors::sudoku::{Flaw, SudokuError};
use meter::Meter;

use crate::messages::Verdict;
use crate::{Cube, Geometry, Solution, cell_name, solver};

/// The meter's units for a search that only adds detail to an answer: under a second.
pub(super) const SHORT_SEARCH: u64 = 40_000_000;

/// The first two solutions, replayed.
pub(super) async fn first_two(cube: &Cube, meter: &Meter) -> Result<Vec<Solution>, SudokuError> {
    meter.report("Looking for solutions", 0, 0);
    let mut found = Vec::new();
    solver::solve(cube, 2, &mut found, meter).await;
    let all_solve = found.iter().all(|solution| solution.solves(cube));
    all_solve.then_some(found).ok_or(SudokuError::FailedCheck)
}

pub(super) async fn only_solution(cube: &Cube, meter: &Meter) -> Result<Solution, SudokuError> {
    match &first_two(cube, meter).await?[..] {
        [] => Err(SudokuError::NoSolution),
        [only] => Ok(only.clone()),
        _ => Err(SudokuError::SeveralSolutions),
    }
}

pub(super) async fn judge(cube: &Cube, most: u32, meter: &Meter) -> Result<Verdict, SudokuError> {
    let geometry = Geometry::get();
    let mut found = first_two(cube, meter).await?;
    let mut is_exact = found.len() < 2;
    if !is_exact && most > 2 {
        meter.report("Counting the solutions", 0, 0);
        let counting = solver::solve(cube, most as usize, &mut found, meter);
        is_exact =
            meter.within(SHORT_SEARCH, counting).await.is_some() && found.len() < most as usize;
    }
    let impossible = if found.is_empty() { cube.impossible_pieces() } else { Vec::new() };
    let flaw = match &found[..] {
        [] if impossible.is_empty() => Some(why_none(cube, meter).await),
        [] => {
            let name =
                |&at: &usize| format!("{} {}", geometry.kind(at).name(), geometry.slot_name(at));
            let pieces = impossible.iter().map(name).collect();
            Some(Flaw::ImpossiblePieces { pieces, scrambled: cube.scrambled })
        }
        [_] => None,
        [first, second, ..] => {
            let cells = first.differences(second).iter().map(cell_name).collect();
            Some(match first.numbers == second.numbers {
                true => Flaw::DifferentBlanks { cells },
                false => Flaw::DifferentNumbers { cells },
            })
        }
    };
    Ok(Verdict {
        count: found.len() as u32,
        is_exact,
        solutions: found.into_iter().take(2).collect(),
        impossible: impossible.iter().flat_map(|&at| geometry.slot_set(at).iter()).collect(),
        flaw: flaw.map(Report::from),
    })
}

async fn why_none(cube: &Cube, meter: &Meter) -> Flaw {
    let showing = |numbers: &[u8]| {
        cube.stickers.iter().filter(|sticker| numbers.contains(&sticker.number())).count()
    };
    let mut unambiguous = (1..=16).filter(|number| ![6, 9].contains(number));
    if let Some(number) = unambiguous.find(|&number| showing(&[number]) > 6) {
        Flaw::OverSixOfANumber { number, stickers: showing(&[number]) }
    } else if showing(&[6, 9]) > 12 {
        Flaw::OverTwelveSixesAndNines(showing(&[6, 9]))
    } else if meter.within(SHORT_SEARCH, solver::fits_when_loose(cube, meter)).await == Some(true) {
        Flaw::Unreachable
    } else {
        Flaw::NoArrangement
    }
}
