//! Where a solution must end, and the replay that checks that it does.

use crate::Effort;
use errors::Report;
use errors::solver::SolverError;
use twisty::{PieceKind, Position, Puzzle, PuzzleKind, Turn};

use crate::tuned::Problem;

/// A legal position, and what counts as solving it.
pub struct Goal {
    start: Position,
    end: End,
}

enum End {
    /// This picture, held any way up.
    Pattern(Position),
    /// Each piece in the home of any piece of its class.
    Alike(Vec<u8>),
}

impl Goal {
    /// Ends on a pattern, or solved if there is none.
    pub fn pattern(start: Position, pattern: Option<Position>) -> Result<Self, Report> {
        start.check()?;
        match &pattern {
            Some(pattern) if pattern.kind() != start.kind() => {
                return Err(SolverError::PatternOfAnotherPuzzle.into());
            }
            Some(pattern) => pattern.check()?,
            None => {}
        }
        let pattern = pattern.unwrap_or_else(|| Position::solved(start.kind()));
        Ok(Self { start, end: End::Pattern(pattern) })
    }

    /// Ends a 4x4x4 supercube solved, but for pieces of one class, which may take one another's
    /// homes.
    pub fn alike(start: Position, classes: Vec<u8>) -> Result<Self, Report> {
        start.check()?;
        Ok(Self { start, end: End::Alike(classes) })
    }

    pub(crate) fn puzzle(&self) -> &'static Puzzle {
        self.start.puzzle()
    }

    /// The position that a solver must solve. Undoing the pattern first makes it an ordinary one.
    pub(crate) fn problem(&self, effort: Effort) -> Problem {
        let (position, alike) = match &self.end {
            End::Alike(classes) => (self.start.clone(), Some(classes.clone())),
            End::Pattern(pattern) => {
                let position = pattern.inverse().then(&self.start);
                match mixed_centre_classes(pattern) {
                    Some(classes) => (position.as_kind(PuzzleKind::Cube4Super), Some(classes)),
                    None => (position, None),
                }
            }
        };
        let (group, renaming) = (&self.puzzle().rotations, position.renaming());
        let renamed = |classes: Vec<u8>| {
            (0..classes.len()).map(|piece| classes[group.slot(renaming, piece)]).collect()
        };
        let position = Position::rotated(position.kind(), renaming).then(&position);
        Problem {
            position,
            metric: effort.metric,
            alike: alike.map(renamed),
            thorough: effort.thorough,
        }
    }

    pub(crate) fn is_reached_by(&self, turns: &[Turn]) -> bool {
        let end = self.start.after(turns);
        let group = &self.puzzle().rotations;
        let mut upright =
            group.all().map(|rotation| end.then(&Position::rotated(end.kind(), rotation)));
        match &self.end {
            End::Pattern(pattern) if *pattern == Position::solved(end.kind()) => end.is_solved(),
            End::Pattern(pattern) => end.shows(pattern),
            End::Alike(classes) => upright.any(|end| {
                (0..classes.len()).all(|piece| {
                    let is_alone =
                        classes.iter().filter(|&&class| class == classes[piece]).count() == 1;
                    classes[end.slot_of(piece)] == classes[piece]
                        && (!is_alone || end.rotations()[piece] == twisty::Rotation::IDENTITY)
                })
            }),
        }
    }

    /// Plays an answer on the model, which shares no tables with any solver.
    pub fn replay(&self, turns: &[Turn]) -> Result<(), Report> {
        let generators = self.puzzle().generators();
        let is_allowed =
            |turn: &Turn| turn.amount != 0 && generators.contains(&Turn { amount: 1, ..*turn });
        if turns.iter().all(is_allowed) && self.is_reached_by(turns) {
            return Ok(());
        }
        Err(SolverError::FailedReplay.into())
    }
}

/// A 4x4x4 pattern that mixes a face's centres needs them told apart: this gives each slot a class.
fn mixed_centre_classes(pattern: &Position) -> Option<Vec<u8>> {
    if pattern.kind() != PuzzleKind::Cube4 {
        return None;
    }
    let (puzzle, colours) = (pattern.puzzle(), pattern.colours());
    let colour = |slot: usize| colours[puzzle.pieces[slot].stickers[0]];
    let centres: Vec<u8> = puzzle.slots(PieceKind::Centre).map(colour).collect();
    let class = |slot: usize| match puzzle.pieces[slot].kind {
        PieceKind::Centre => colour(slot),
        _ => (puzzle.faces.len() + slot) as u8,
    };
    let is_mixed = centres.chunks(4).any(|face| face != [face[0]; 4]);
    is_mixed.then(|| (0..puzzle.pieces.len()).map(class).collect())
}
