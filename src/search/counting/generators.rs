//! The moves that a puzzle is allowed.

use errors::Report;
use errors::solver::GeneratorsError;
use twisty::notation::{self, Dialect};
use twisty::{Position, Puzzle, PuzzleKind, Turn};

use crate::group::points::Points;

const MAX_GENERATORS: usize = 32;
const MAX_TURNS_EACH: usize = 100;

/// A set of moves. Each is one turn, or a sequence that counts as one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Generators {
    pub(super) kind: PuzzleKind,
    pub sequences: Vec<Vec<Turn>>,
    /// How names with two meanings were read.
    pub notes: Vec<Report>,
}

impl Generators {
    /// The moves by which distances are usually measured, without any tips.
    ///
    /// They leave one piece still, so each position arises in just one way of holding it.
    pub fn standard(kind: PuzzleKind) -> Self {
        match kind.definition().census_moves {
            Some(names) => Self::of_turns(kind, notation::turns(kind, names)),
            None => Self::all(kind),
        }
    }

    /// Every face, wide turn and tip.
    pub fn all(kind: PuzzleKind) -> Self {
        Self::of_turns(kind, Puzzle::get(kind).generators())
    }

    /// The set that a user wrote, or else the standard one. A puzzle whose [`Group`] could not be
    /// made is refused here.
    ///
    /// [`Group`]: super::Group
    pub fn chosen(kind: PuzzleKind, text: Option<&str>) -> Result<Self, Report> {
        if !Points::fit(Puzzle::get(kind)) {
            return Err(GeneratorsError::PuzzleTooLarge(kind.title().to_owned()).into());
        }
        text.map_or_else(|| Ok(Self::standard(kind)), |text| Self::parse(kind, text))
    }

    /// Reads a set such as `U R2`, `<M, U>` or `U (R U R')`, where brackets make one move.
    pub fn parse(kind: PuzzleKind, text: &str) -> Result<Self, Report> {
        let written = notation::parse(kind, &without_set_brackets(text), Dialect::Sign)?;
        let (parts, notes) = (written.parts(), written.notes.iter().cloned().map(Report::from));
        let mut generators = Self { kind, sequences: Vec::new(), notes: notes.collect() };
        for (number, part) in (1..).zip(&parts) {
            let turns = part.turns().ok().filter(|turns| turns.len() <= MAX_TURNS_EACH);
            let turns = turns.ok_or(GeneratorsError::TooLong { number, limit: MAX_TURNS_EACH })?;
            if part.position() == Position::solved(kind) {
                return Err(GeneratorsError::Idle(number).into());
            }
            generators.add(turns);
            if generators.sequences.len() > MAX_GENERATORS {
                return Err(
                    GeneratorsError::TooMany { count: parts.len(), limit: MAX_GENERATORS }.into()
                );
            }
        }
        if parts.is_empty() { Err(GeneratorsError::Empty.into()) } else { Ok(generators) }
    }

    /// The same moves, and a turn of each tip if the puzzle has tips.
    #[must_use]
    pub fn with_tips(mut self) -> Self {
        for tip in Self::tips(self.kind) {
            self.add(vec![tip]);
        }
        self
    }

    /// One clockwise turn of each tip.
    pub fn tips(kind: PuzzleKind) -> Vec<Turn> {
        let puzzle = Puzzle::get(kind);
        puzzle.generators().into_iter().filter(|&turn| puzzle.is_tip_turn(turn)).collect()
    }

    fn of_turns(kind: PuzzleKind, turns: Vec<Turn>) -> Self {
        let sequences = turns.into_iter().map(|turn| vec![turn]).collect();
        Self { kind, sequences, notes: Vec::new() }
    }

    fn add(&mut self, turns: Vec<Turn>) {
        if !self.sequences.contains(&turns) {
            self.sequences.push(turns);
        }
    }
}

/// Blanks the brackets in which a set is often written, so that errors keep their places.
fn without_set_brackets(text: &str) -> String {
    text.replace(['<', '>', '{', '}', '⟨', '⟩', '〈', '〉'], " ")
}
