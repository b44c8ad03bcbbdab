//! Makes puzzles that have one solution, at a chosen level.
//!
//! A message fixes the blanks, so only the grid can vary: the maker fills grids that hold the
//! message, and reworks the best one a few numbers at a time. Without a message it fills one grid
//! and rubs out numbers for as long as the rules can restore them.

mod fill;
mod key;
mod message;
pub(crate) mod scramble;
mod words;

use meter::Meter;
use rand::RngCore;

pub use key::choose_alphabet;
pub use message::{Message, Misfit};
pub use words::suggest;

use crate::deduce::{SEARCH_LEVEL, advance, doubt};
use crate::solver::{Board, Pieces, complete};
use crate::state::Length;
use crate::{CELLS, Cells, Cube, Solution};
use fill::Filler;

/// A puzzle with no message gets at least this many blanks, for each [`Length`].
const FEWEST_BLANKS: [usize; 3] = [8, 20, 40];
/// The maker starts on a new grid after this many changes that do not improve the old one.
const STALE_CHANGES: u32 = 60;
/// Counting solutions up to here shows whether a change is bringing their number down.
const MOST_COUNTED: usize = 6;

/// The puzzle to search for.
pub struct Target {
    /// Empty for a puzzle with no message.
    pub message: Message,
    /// From 1 to 6, or `None` for the first puzzle that has one solution.
    pub level: Option<u8>,
    pub scrambled: bool,
    pub length: Length,
}

/// A puzzle that the search has found, before it is checked afresh.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub cube: Cube,
    pub solution: Solution,
    /// As in [`crate::Puzzle::moved`].
    pub moved: Option<Cells>,
}

/// Searches until it finds a puzzle at the level asked for, which may be never: give it a budget.
///
/// Meanwhile `nearest` holds the puzzle with one solution whose level has come closest.
pub async fn make(
    target: &Target,
    random: &mut dyn RngCore,
    nearest: &mut Option<Candidate>,
    meter: &Meter,
) -> Candidate {
    let (scramble, moved) = scramble::scramble(target.length, random);
    let finish = |solution: Solution| {
        let givens = givens(&solution, target);
        Candidate {
            cube: if target.scrambled { givens.after(&scramble) } else { givens },
            solution,
            moved: moved.filter(|_| target.scrambled),
        }
    };
    let mut filler = Filler::new(&target.message, random);
    let mut nearest_miss = u8::MAX;
    loop {
        let mut best: Option<(Miss, Solution)> = None;
        let mut stale = 0;
        while stale < STALE_CHANGES {
            let trial = match &best {
                _ if target.message.is_empty() => dig(target, &mut filler, meter).await,
                Some((_, solution)) => filler.change(solution, meter).await,
                None => filler.fresh(meter).await,
            };
            stale += 1;
            if best.as_ref().is_some_and(|(_, solution)| *solution == trial) {
                continue;
            }
            let miss = judge(&givens(&trial, target), target.level, meter).await;
            if miss.levels == Some(0) {
                return finish(trial);
            }
            if let Some(levels) = miss.levels.filter(|&levels| levels < nearest_miss) {
                (nearest_miss, *nearest) = (levels, Some(finish(trial.clone())));
            }
            let best_cost = best.as_ref().map_or(u32::MAX, |(miss, _)| miss.cost);
            if miss.cost < best_cost {
                stale = 0;
            }
            if miss.cost <= best_cost {
                best = Some((miss, trial));
            }
        }
    }
}

/// Uniqueness and level depend on the set of pieces, so the scramble can wait until the end.
fn givens(solution: &Solution, target: &Target) -> Cube {
    Cube { scrambled: target.scrambled, ..solution.givens() }
}

/// How far a puzzle is from the level asked for.
struct Miss {
    /// How many levels too easy it is, if it has one solution. Too hard counts as worse than any.
    levels: Option<u8>,
    /// Falls as the puzzle comes nearer.
    cost: u32,
}

async fn count_solutions(pieces: &Pieces, limit: usize, meter: &Meter) -> usize {
    let mut found = Vec::new();
    complete(Board::new(pieces), limit, &mut found, meter).await;
    found.len()
}

async fn judge(cube: &Cube, wanted: Option<u8>, meter: &Meter) -> Miss {
    /// More than the doubt on any board.
    const LEVEL_COST: u32 = 4000;
    let pieces = Pieces::of(cube);
    let solutions = count_solutions(&pieces, MOST_COUNTED, meter).await;
    let mut board = Board::new(&pieces);
    if solutions != 1 {
        advance(&mut board, 1, meter).await;
        let cost = (u32::from(SEARCH_LEVEL) + solutions as u32) * LEVEL_COST + doubt(&board);
        return Miss { levels: None, cost };
    }
    let Some(wanted) = wanted else { return Miss { levels: Some(0), cost: 0 } };
    let mut last_doubt = 0;
    for level in 1..=wanted {
        if level == SEARCH_LEVEL || advance(&mut board, level, meter).await {
            // A puzzle that is too easy comes nearer as its easier rules leave more open.
            let levels = wanted - level;
            let cost = (u32::from(levels) * LEVEL_COST).saturating_sub(last_doubt);
            return Miss { levels: Some(levels), cost };
        }
        last_doubt = doubt(&board);
    }
    Miss { levels: Some(SEARCH_LEVEL), cost: last_doubt }
}

/// Rubs numbers out of a new grid until the puzzle reaches its level, or no more can go.
async fn dig(target: &Target, filler: &mut Filler<'_>, meter: &Meter) -> Solution {
    let mut solution = filler.fresh(meter).await;
    let wanted = target.level.unwrap_or(2);
    for cell in filler.shuffled(CELLS) {
        let trial = Solution { blanks: solution.blanks | Cells::one(cell), ..solution };
        let pieces = Pieces::of(&givens(&trial, target));
        if count_solutions(&pieces, 2, meter).await != 1 {
            continue;
        }
        let mut board = Board::new(&pieces);
        let is_easier = wanted > 1 && advance(&mut board, wanted - 1, meter).await;
        if is_easier || wanted == SEARCH_LEVEL || advance(&mut board, wanted, meter).await {
            solution = trial;
            let is_hard_enough =
                !is_easier || target.level.is_none() && target.length != Length::Full;
            if is_hard_enough && solution.blanks.len() >= FEWEST_BLANKS[target.length as usize] {
                break;
            }
        }
    }
    solution
}
