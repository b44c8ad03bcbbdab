//! The moves that a puzzle is allowed.

use twisty::notation::{self, Dialect};
use twisty::{Position, Puzzle, PuzzleKind, Turn};

const MAX_GENERATORS: usize = 32;
const MAX_TURNS_EACH: usize = 100;

/// A set of moves. Each is one turn, or a sequence that counts as one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Generators {
    pub(super) kind: PuzzleKind,
    pub(super) sequences: Vec<Vec<Turn>>,
    /// How a name with two meanings was read, in a sentence for the user.
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GeneratorsError {
    #[error(transparent)]
    Text(#[from] errors::Located<errors::notation::NotationError>),
    #[error("The set of moves is empty. Name at least one move, such as U or R.")]
    Empty,
    #[error("The set has {0} moves, and the limit is {MAX_GENERATORS}.")]
    TooMany(usize),
    #[error("Move {0} of the set is longer than the limit of {MAX_TURNS_EACH} turns.")]
    TooLong(usize),
    #[error("Move {0} of the set does nothing to the puzzle. Leave it out.")]
    Idle(usize),
}

impl Generators {
    /// The moves by which distances are usually measured, without the Pyraminx's tips.
    ///
    /// They leave one piece still, so each position arises in just one way of holding it.
    pub fn standard(kind: PuzzleKind) -> Self {
        let names = match kind.plain() {
            PuzzleKind::Cube2 => "U R F",
            PuzzleKind::Cube4 => "U R F Uw Rw Fw 3Uw 3Rw 3Fw",
            PuzzleKind::Pyraminx => "U L R B",
            _ => return Self::all(kind),
        };
        Self::of_turns(kind, notation::turns(kind, names))
    }

    /// Every face, wide turn and tip.
    pub fn all(kind: PuzzleKind) -> Self {
        Self::of_turns(kind, Puzzle::get(kind).generators())
    }

    /// Reads a set such as `U R2`, `<M, U>` or `U (R U R')`, where brackets make one move.
    pub fn parse(kind: PuzzleKind, text: &str) -> Result<Self, GeneratorsError> {
        let written = notation::parse(kind, &without_set_brackets(text), Dialect::Sign)?;
        let parts = written.parts();
        let mut generators = Self { kind, sequences: Vec::new(), note: written.note() };
        for (number, part) in (1..).zip(&parts) {
            let turns = part.turns().ok().filter(|turns| turns.len() <= MAX_TURNS_EACH);
            let turns = turns.ok_or(GeneratorsError::TooLong(number))?;
            if part.position() == Position::solved(kind) {
                return Err(GeneratorsError::Idle(number));
            }
            generators.add(turns);
            if generators.sequences.len() > MAX_GENERATORS {
                return Err(GeneratorsError::TooMany(parts.len()));
            }
        }
        if parts.is_empty() { Err(GeneratorsError::Empty) } else { Ok(generators) }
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
        let is_tip = |turn: &Turn| kind == PuzzleKind::Pyraminx && turn.layers == 0b1;
        Puzzle::get(kind).generators().into_iter().filter(is_tip).collect()
    }

    fn of_turns(kind: PuzzleKind, turns: Vec<Turn>) -> Self {
        Self { kind, sequences: turns.into_iter().map(|turn| vec![turn]).collect(), note: None }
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
