//! Finds every solution, or as many as are asked for.
//!
//! Four kinds of constraint each need exactly so many facts to hold: a cell needs a number, a unit
//! needs each number, a piece needs a home, and a slot needs a piece. Whatever they force is filled
//! in, and then the search branches on the one that has the fewest options for how often it fails.

mod board;
mod grid;
mod laws;
mod pieces;
mod search;
mod tally;

use meter::Meter;

pub(crate) use board::Board;
pub(crate) use grid::Grid;
pub(crate) use pieces::{Home, Pieces};
pub(crate) use search::{Chooser, Constraint, Fact, Node, Outcome, Search};

use crate::{Cube, PIECES, Solution};

/// Dead ends allowed before the first restart, after which each run gets four times as many.
/// A proof must search the whole tree, so restarts are kept for runs that have gone badly wrong.
const FIRST_PATIENCE: u32 = 4000;

/// Adds a cube's solutions to `found`, until there are no more or it holds `limit`.
///
/// The caller keeps what has been found if the search is dropped.
pub async fn solve(cube: &Cube, limit: usize, found: &mut Vec<Solution>, meter: &Meter) {
    complete(Board::new(&Pieces::of(cube)), limit, found, meter).await;
}

/// Whether the pieces would fit together if the cube were taken apart.
pub async fn fits_when_loose(cube: &Cube, meter: &Meter) -> bool {
    let (pieces, mut found) = (Pieces::of(cube), Vec::new());
    complete(Board { lawful: laws::Satisfied::BOTH, ..Board::new(&pieces) }, 1, &mut found, meter)
        .await;
    !found.is_empty()
}

/// A number for each piece, which is the same for pieces that look alike.
pub fn look_alikes(cube: &Cube) -> [u8; PIECES] {
    let classes = Pieces::of(cube).classes;
    let class = |piece| classes.iter().position(|class| class.members >> piece & 1 == 1);
    std::array::from_fn(|piece| class(piece).unwrap_or(0) as u8)
}

pub(crate) async fn complete(
    board: Board<'_>,
    limit: usize,
    found: &mut Vec<Solution>,
    meter: &Meter,
) {
    let mut search = Search::new(0);
    let mut patience = FIRST_PATIENCE;
    search.restart(board, patience);
    while found.len() < limit {
        match search.next(meter).await {
            Outcome::Found(board) => {
                // A restart meets the earlier runs' solutions again.
                let solution = board.solution();
                if !found.contains(&solution) {
                    found.push(solution);
                }
            }
            Outcome::Exhausted => return,
            Outcome::OutOfPatience => {
                patience = patience.saturating_mul(4);
                search.retry(patience);
            }
        }
    }
}
