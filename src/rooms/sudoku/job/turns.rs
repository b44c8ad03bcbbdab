//! The turns that unscramble a real cube.

use errors::Report;
use errors::sudoku::SudokuError;
use solvers::{Effort, Goal, Job, solve};
use twisty::{PieceKind, Position, Puzzle, Rotation, Turn};

use crate::messages::Reply;
use crate::{Cube, Geometry, KIND, PIECES, Solution, solver};

const WIDE: twisty::Layers = 0b11;

/// Face and wide turns after which the cube, held as it was, shows the solution's givens.
pub(super) async fn unscramble(
    cube: &Cube,
    solution: &Solution,
    job: &Job<'_, Reply>,
) -> Result<Vec<Turn>, Report> {
    let givens = solution.givens();
    let is_reached = |turns: &Vec<Turn>| {
        cube.after(&Position::from_turns(KIND, turns)).stickers == givens.stickers
    };
    if is_reached(&Vec::new()) {
        return Ok(Vec::new());
    }
    // Two corners in one class could end up twisted, so each has a class of its own.
    let alike = solver::look_alikes(&givens);
    let class = |piece: usize| match Geometry::get().kind(piece) {
        PieceKind::Corner => (PIECES + piece) as u8,
        _ => alike[piece],
    };
    let scramble = cube.route(solution).ok_or(SudokuError::FailedCheck)?.inverse();
    let goal = Goal::alike(scramble, (0..PIECES).map(class).collect())?;
    let turns = solve(job, &goal, Effort::default(), &mut |_| {}).await?.turns;
    holdings(&turns).into_iter().find(is_reached).ok_or(SudokuError::FailedCheck.into())
}

/// The same turns, rewritten to end in each of the 24 ways to hold the cube, shortest first.
///
/// A wide turn can be made with either half of the cube. That changes only how the cube is held
/// afterwards, so a solution with a few wide turns can end any way up at no cost.
fn holdings(turns: &[Turn]) -> Vec<Vec<Turn>> {
    let puzzle = Puzzle::get(KIND);
    let group = &puzzle.rotations;
    let other_half =
        |turn: Turn| Turn { grip: puzzle.opposite_grip(turn.grip).unwrap_or(0), ..turn };
    let mut ways: Vec<(Rotation, Vec<Turn>)> = vec![(Rotation::IDENTITY, Vec::new())];
    let add = |ways: &mut Vec<(Rotation, Vec<Turn>)>, held, before: &[Turn], more: &[Turn]| {
        if ways.iter().all(|way| way.0 != held) {
            ways.push((held, [before, more].concat()));
        }
    };
    for &turn in turns {
        for (held, before) in std::mem::take(&mut ways) {
            let turn = puzzle.rotate_turn(turn, held);
            add(&mut ways, held, &before, &[turn]);
            if turn.layers == WIDE {
                let held = group.then(held, puzzle.rotation_of(other_half(turn)));
                add(&mut ways, held, &before, &[other_half(turn)]);
            }
        }
    }
    // Any way that is still missing takes a turn of both halves, or two such pairs.
    let wide = puzzle.generators().into_iter().filter(|turn| turn.layers == WIDE);
    let wide: Vec<Turn> = wide.flat_map(|turn| turn.powers(puzzle)).collect();
    for index in 0..group.count() {
        let (held, before) = ways[index].clone();
        for &turn in &wide {
            let both = [turn, other_half(turn).inverse(puzzle)];
            add(&mut ways, group.then(held, puzzle.rotation_of(turn)), &before, &both);
        }
    }
    ways.into_iter().map(|(_, turns)| turns).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_can_be_rewritten_to_end_any_way_up() {
        for (moves, longest) in [("R U", 6), ("Rw U Fw2 Uw' D Rw Fw L Uw Rw' Fw Uw2 Rw Uw", 14)] {
            let turns = twisty::notation::turns(KIND, moves);
            let (end, ways) = (Position::from_turns(KIND, &turns), holdings(&turns));
            for rotation in Puzzle::get(KIND).rotations.all() {
                let held = end.then(&Position::rotated(KIND, rotation));
                assert!(ways.iter().any(|way| Position::from_turns(KIND, way) == held));
            }
            assert_eq!(ways.iter().map(Vec::len).max(), Some(longest));
        }
    }
}
