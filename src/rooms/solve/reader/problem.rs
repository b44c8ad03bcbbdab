//! From what was pasted to legal positions.

use errors::Report;
use errors::input::InputError;
use twisty::{Painting, Position, PuzzleKind, Turn};

use super::pasted::{Content, Pasted};
use crate::case::{Case, Entry};

/// A solver would gain nothing from a longer scramble.
const MOST_KNOWN_TURNS: usize = 2_000;

/// A legal position, and the moves that made it where they are known.
#[derive(Clone, Debug, PartialEq)]
pub struct Given {
    pub position: Position,
    pub moves: Vec<Turn>,
}

impl From<Position> for Given {
    fn from(position: Position) -> Self {
        Self { position, moves: Vec::new() }
    }
}

impl Given {
    pub fn of_moves(sequence: &twisty::notation::Sequence) -> Self {
        Self { position: sequence.position(), moves: Self::known_turns(sequence) }
    }

    /// Those of a sequence, or none if they are too many to help.
    pub fn known_turns(sequence: &twisty::notation::Sequence) -> Vec<Turn> {
        sequence.turns().ok().filter(|turns| turns.len() <= MOST_KNOWN_TURNS).unwrap_or_default()
    }

    fn of_painting(
        painting: &Painting,
        colour_name: &dyn Fn(u8) -> String,
    ) -> Result<Self, Report> {
        let reading = painting.read().map_err(|fault| fault.report(painting, colour_name))?;
        Ok(reading.position.into())
    }
}

/// Where to start, and where to end if a link names a pattern.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub start: Given,
    pub pattern: Option<Given>,
    pub notes: Vec<Report>,
}

impl Problem {
    pub fn new(kind: PuzzleKind, Pasted { content, notes }: Pasted) -> Result<Self, Report> {
        let start = match content {
            Content::Moves(sequence) => Given::of_moves(&sequence?),
            Content::Stickers(stickers) => {
                let stickers = stickers?;
                Given::of_painting(&stickers.painting, &|colour| {
                    stickers.symbols[usize::from(colour)].to_string()
                })?
            }
            Content::Link(case) => {
                let linked = Self::of_case(kind, &case?)?;
                return Ok(Self { notes: [notes, linked.notes].concat(), ..linked });
            }
        };
        Ok(Self { start, pattern: None, notes })
    }

    fn of_case(kind: PuzzleKind, case: &Case) -> Result<Self, Report> {
        if case.kind() != kind {
            return Err(InputError::OtherPuzzle {
                found: case.kind().title(),
                wanted: kind.title(),
            }
            .into());
        }
        // A link within a link could nest without end.
        let read = |text: &str| match Pasted::read(kind, text, case.dialect) {
            Pasted { content: Content::Link(_), .. } => Err(InputError::NoPosition.into()),
            pasted => Self::new(kind, pasted),
        };
        let face_colour =
            |colour: u8| format!("the {} colour", case.painting.puzzle().face_word(colour.into()));
        let mut problem = match case.entry {
            Entry::Moves => read(&case.moves)?,
            Entry::Stickers => Self {
                start: Given::of_painting(&case.painting, &face_colour)?,
                pattern: None,
                notes: Vec::new(),
            },
        };
        if !case.pattern.trim().is_empty() {
            let pattern =
                read(&case.pattern).map_err(|error| InputError::BadPattern(error.to_string()))?;
            problem.pattern = Some(pattern.start);
            problem.notes.extend(pattern.notes);
        }
        Ok(problem)
    }
}
