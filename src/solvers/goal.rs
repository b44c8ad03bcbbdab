//! Where a solution must end, and the replay that checks that it does.

use errors::Report;
use errors::solver::SolverError;
use twisty::{Metric, PieceKind, Position, Puzzle, Rotation, Turn, sequence};

use crate::solver::Problem;
use crate::{Effort, Solution, rewrite};

/// A legal position, and what counts as solving it.
pub struct Goal {
    start: Position,
    end: End,
    /// Moves of any layers that may reach the end.
    known: Vec<Turn>,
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
        Ok(Self { start, end: End::Pattern(pattern), known: Vec::new() })
    }

    /// Ends a supercube solved, but for pieces of one class, which may take one another's
    /// homes.
    pub fn alike(start: Position, classes: Vec<u8>) -> Result<Self, Report> {
        start.check()?;
        Ok(Self { start, end: End::Alike(classes), known: Vec::new() })
    }

    /// Gives the moves that made the start and those that made the pattern, so that no answer is
    /// longer than undoing the first and making the second. They are ignored if that does not
    /// reach the goal, as when the pattern was painted.
    #[must_use]
    pub fn with_known(mut self, scramble: &[Turn], pattern: &[Turn]) -> Self {
        self.known = sequence::invert(self.puzzle(), scramble);
        self.known.extend(pattern);
        self
    }

    /// The known moves as an answer, replayed, if that is shorter than `length`.
    pub(crate) fn known_below(&self, length: usize, metric: Metric) -> Option<Solution> {
        let turns = rewrite::in_generators(self.puzzle(), &self.known);
        let is_shorter = (1..length).contains(&metric.length(self.puzzle(), &turns));
        (is_shorter && self.replay(&turns).is_ok()).then(|| Solution::new(self.puzzle(), turns))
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
                    Some(classes) => (position.as_kind(position.kind().supercube()), Some(classes)),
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
            time_ms: effort.time_ms,
        }
    }

    /// The start and the pattern, each as a position to solve, if no solver can go straight from
    /// one to the other: the pattern mixes a face's centres, and the puzzle has no supercube.
    pub(crate) fn by_way_of_solved(&self) -> Option<[Self; 2]> {
        let End::Pattern(pattern) = &self.end else { return None };
        let kind = pattern.kind();
        let goal = |start: &Position| Self {
            start: start.clone(),
            end: End::Pattern(Position::solved(kind)),
            known: Vec::new(),
        };
        let is_needed = kind == kind.supercube() && !kind.is_supercube() && mixes_centres(pattern);
        is_needed.then(|| [&self.start, pattern].map(goal))
    }

    /// How the puzzle is held once these turns have solved it.
    pub(crate) fn hold_after(&self, turns: &[Turn]) -> Rotation {
        let corner = self.puzzle().orbit_slots(PieceKind::Corner)[0];
        self.start.after(turns).rotations()[corner]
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
                        && (!is_alone || end.rotations()[piece] == Rotation::IDENTITY)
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

/// Whether some face has centres of two colours.
fn mixes_centres(pattern: &Position) -> bool {
    let (puzzle, colours) = (pattern.puzzle(), pattern.colours());
    let sticker = |slot: usize| puzzle.pieces[slot].stickers[0];
    let centres: Vec<usize> = puzzle.slots(PieceKind::Centre).map(sticker).collect();
    centres.windows(2).any(|pair| {
        let [a, b] = [pair[0], pair[1]];
        puzzle.stickers[a].face == puzzle.stickers[b].face && colours[a] != colours[b]
    })
}

/// A pattern that mixes a face's centres needs the supercube's solver, and a class for each slot.
fn mixed_centre_classes(pattern: &Position) -> Option<Vec<u8>> {
    if pattern.kind() == pattern.kind().supercube() || !mixes_centres(pattern) {
        return None;
    }
    let (puzzle, colours) = (pattern.puzzle(), pattern.colours());
    let class = |slot: usize| match puzzle.pieces[slot].kind {
        PieceKind::Centre => colours[puzzle.pieces[slot].stickers[0]],
        _ => u8::try_from(puzzle.faces.len() + slot).expect("a class for each piece"),
    };
    Some((0..puzzle.pieces.len()).map(class).collect())
}
