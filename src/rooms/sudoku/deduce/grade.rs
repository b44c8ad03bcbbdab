//! The easiest level whose rules finish a puzzle.

use meter::Meter;

use super::rule::Rule;
use crate::Cube;
use crate::cells::bits;
use crate::solver::{Board, Pieces};

/// The level of a puzzle that the rules cannot finish.
pub(crate) const SEARCH_LEVEL: u8 = 6;
/// The meter's units for following singles once.
const SINGLES_WORK: u64 = 100;

/// From 1 to 6, for a puzzle that has one solution.
pub async fn level(cube: &Cube, meter: &Meter) -> u8 {
    let pieces = Pieces::of(cube);
    let mut board = Board::new(&pieces);
    for level in 1..SEARCH_LEVEL {
        if advance(&mut board, level, meter).await {
            return level;
        }
    }
    SEARCH_LEVEL
}

/// Makes every deduction up to a level, and says whether that completes the board.
pub(crate) async fn advance(board: &mut Board<'_>, level: u8, meter: &Meter) -> bool {
    meter.spend(SINGLES_WORK).await;
    if board.follow_singles().is_err() {
        return false;
    }
    'progress: while !board.is_complete() {
        let mut progressed = false;
        // Only the level matters here, so each level's rules run on everything at one go.
        for sweep in 2..=level {
            for rule in Rule::ALL.into_iter().filter(|rule| rule.level() == sweep) {
                for subject in rule.subjects(board) {
                    meter.spend(rule.work()).await;
                    while let Some(deduction) = rule.deduce(board, subject) {
                        deduction.apply(board);
                        progressed = true;
                        meter.spend(SINGLES_WORK).await;
                        let is_broken = board.follow_singles().is_err();
                        if is_broken || board.is_complete() {
                            return !is_broken;
                        }
                    }
                }
            }
            if progressed {
                continue 'progress;
            }
        }
        return false;
    }
    true
}

/// How much is still open: the candidates and homes that are left to rule out.
pub(crate) fn doubt(board: &Board) -> u32 {
    let cells = board.grid.unsettled.iter().map(|cell| board.grid.candidates[cell].count_ones());
    cells.sum::<u32>() + bits(board.unplaced).map(|at| board.open[at].count_ones()).sum::<u32>()
}
