//! The moves that a search may use, and its free turns.

use errors::Report;
use errors::find::FindError;
use search::finder::{MAX_MOVES, Move};
use twisty::notation::{self, Dialect};
use twisty::{Position, Puzzle, PuzzleKind, Rotation, Turn, sequence};

use super::Counting;

const MAX_ADJUSTMENTS: usize = 25;

/// Reads a list such as `R U` or `<R,U>`. An error names the field, and keeps its place in it.
pub(super) fn read(kind: PuzzleKind, text: &str, field: &'static str) -> Result<Vec<Turn>, Report> {
    let plain = text.replace(['<', '>', '⟨', '⟩', ','], " ");
    let parsed = notation::parse(kind, &plain, Dialect::Sign).map_err(Report::from);
    let mut turns = parsed
        .and_then(|sequence| Ok(sequence.turns()?))
        .map_err(|error| FindError::InField(field, Box::new(error)))?;
    let mut seen = std::collections::HashSet::new();
    turns.retain(|&turn| seen.insert(turn));
    Ok(turns)
}

/// A turn and its repetitions. Those of `R2` are only `R2`.
pub(crate) fn multiples(puzzle: &Puzzle, turn: Turn) -> Vec<Turn> {
    let steps = |times: u8| i64::from(times) * i64::from(turn.amount);
    let all = (1..puzzle.grip(turn).order).map(|times| turn.with_amount(steps(times), puzzle));
    all.take_while(|turn| turn.amount != 0).collect()
}

/// A rotation is no move of the search. Instead, every move also comes in each rotated form.
pub(super) struct MoveSet {
    puzzle: &'static Puzzle,
    listed: Vec<Turn>,
    /// The rotations that the listed ones make, each with its turns.
    pub(super) holds: Vec<(Rotation, Vec<Turn>)>,
    /// Each of `moves`, as a turn of a puzzle that is never rotated.
    pub(super) turns: Vec<Turn>,
    pub(super) moves: Vec<Move>,
}

impl MoveSet {
    pub(super) fn new(
        puzzle: &'static Puzzle,
        generators: &[Turn],
        counting: Counting,
    ) -> Result<Self, FindError> {
        let (rotating, turning): (Vec<Turn>, Vec<Turn>) =
            generators.iter().partition(|turn| turn.is_rotation(puzzle));
        let listed: Vec<_> = turning.iter().flat_map(|&turn| multiples(puzzle, turn)).collect();
        let holds = sequence::holds(puzzle, &rotating);
        let (mut turns, mut moves) = (Vec::new(), Vec::new());
        for (hold, _) in &holds {
            for turn in sequence::rotate(puzzle, &listed, puzzle.rotations.inverse(*hold)) {
                let effect = Position::from_turns(puzzle.kind, &[turn]);
                let next = Move { effect, cost: counting.length(puzzle, &[turn]) as u8 };
                if !moves.contains(&next) {
                    moves.push(next);
                    turns.push(turn);
                }
            }
        }
        match moves.len() {
            0 => Err(FindError::OnlyRotations),
            count if count > MAX_MOVES => Err(FindError::TooManyMoves { count, limit: MAX_MOVES }),
            _ => Ok(Self { puzzle, listed, holds, turns, moves }),
        }
    }

    /// An answer's moves as listed ones, with a rotation wherever one is needed.
    pub(super) fn written(&self, answer: &[usize]) -> Vec<Turn> {
        let (puzzle, mut held) = (self.puzzle, Rotation::IDENTITY);
        let mut written = Vec::new();
        for &index in answer {
            let way = self.holds.iter().find_map(|(step, rotating)| {
                let hold = puzzle.rotations.then(held, *step);
                let turn = puzzle.rotate_turn(self.turns[index], hold);
                let forms = [Some(turn), turn.seen_from_opposite(puzzle)];
                let listed = forms.into_iter().flatten().find(|form| self.listed.contains(form))?;
                Some((hold, rotating, listed))
            });
            let (hold, rotating, turn) = way.expect("a move that came from a listed one");
            held = hold;
            written.extend(rotating.iter().chain([&turn]));
        }
        written
    }
}

/// Everything that some free turns can do, each in its fewest turns, from doing nothing on.
pub(super) fn adjustments(
    puzzle: &Puzzle,
    free: &[Turn],
) -> Result<Vec<(Position, Vec<Turn>)>, FindError> {
    let mut found = vec![(Position::solved(puzzle.kind), Vec::new())];
    let mut next = 0;
    while let Some((known, turns)) = found.get(next).cloned() {
        for turn in free.iter().flat_map(|&turn| multiples(puzzle, turn)) {
            let effect = known.after(&[turn]);
            if found.iter().all(|(other, _)| *other != effect) {
                found.push((effect, [&turns[..], &[turn]].concat()));
            }
        }
        if found.len() > MAX_ADJUSTMENTS {
            return Err(FindError::TooManyAdjustments(MAX_ADJUSTMENTS));
        }
        next += 1;
    }
    Ok(found)
}
