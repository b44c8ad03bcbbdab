//! What a setter asks for, and what is made of it.

use codec::link::{BitReader, BitWriter, LinkError, Pack, Screen};
use codec::saves::{Work, excerpt};
use errors::sudoku::SudokuNote;
use serde::{Deserialize, Serialize};

use crate::letters::is_letter;
use crate::{LEVELS, Puzzle, Solution, answers};

/// How long a puzzle should take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Length {
    Minutes,
    Quarter,
    #[default]
    Full,
}

impl Length {
    pub const ALL: [Self; 3] = [Self::Minutes, Self::Quarter, Self::Full];

    pub fn name(self) -> &'static str {
        ["minutes", "quarter", "full"][self as usize]
    }
}

/// The puzzle that a setter asks for, as typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MakeOptions {
    /// Empty for a puzzle with no message.
    pub message: String,
    /// Empty for A to P or, if those will not do, for one that is chosen to suit.
    pub alphabet: String,
    pub title: String,
    /// The accepted answers, parted by commas or line breaks.
    pub answers: String,
    /// From 1 to 6, or 0 for any.
    pub level: u8,
    pub by_faces: bool,
    pub unscrambled: bool,
    pub hides_help: bool,
    pub length: Length,
}

impl MakeOptions {
    /// Each answer, even an empty one. A separator at the end starts no other.
    pub(crate) fn answers(&self) -> impl Iterator<Item = &str> {
        answers::split(&self.answers).into_iter()
    }

    /// What was typed here and will have no effect.
    pub fn notes(&self) -> impl Iterator<Item = SudokuNote> + use<> {
        let has_no_letters = |text: &str| !text.trim().is_empty() && !text.chars().any(is_letter);
        let notes = [
            has_no_letters(&self.message).then_some(SudokuNote::MessageWithoutLetters),
            has_no_letters(&self.alphabet).then_some(SudokuNote::AlphabetWithoutLetters),
            self.answers()
                .any(|answer| answer.trim().is_empty())
                .then_some(SudokuNote::EmptyAnswer),
        ];
        notes.into_iter().flatten()
    }
}

/// A puzzle with what only its setter may see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Made {
    pub puzzle: Puzzle,
    pub solution: Solution,
    pub level: u8,
}

impl Pack for Made {
    const VERSION: u8 = 2;

    fn pack(&self, bits: &mut BitWriter) {
        self.puzzle.pack_versioned(bits);
        self.solution.pack(bits);
        bits.choice(usize::from(self.level) - 1, LEVELS.len());
    }

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        Ok(Self {
            puzzle: if version > 1 {
                Puzzle::unpack_versioned(bits)
            } else {
                Puzzle::unpack(1, bits)
            }?,
            solution: Solution::unpack(version, bits)?,
            level: bits.choice(LEVELS.len())? as u8 + 1,
        })
    }
}

/// The Make tab: its form, and the last puzzle that was made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MakeForm {
    pub options: MakeOptions,
    pub made: Option<Made>,
    /// Whether the form has since asked for another cube.
    pub is_changed: bool,
}

impl MakeForm {
    /// Gives the puzzle that was made the title, the answers and the hints that the form now has.
    pub fn relabel(&mut self) {
        let Some(Made { puzzle, .. }) = self.made.as_mut().filter(|_| !self.is_changed) else {
            return;
        };
        let sealed = answers::seal(self.options.answers(), answers::salt(&puzzle.cube));
        puzzle.answers = sealed.within_limit().unwrap_or(puzzle.answers.clone());
        puzzle.title = Puzzle::read_title(&self.options.title).unwrap_or(puzzle.title.clone());
        puzzle.hides_help = self.options.hides_help;
    }
}

impl Work for MakeForm {
    const KIND: &'static str = "sudoku-make";

    fn title(&self) -> String {
        let MakeOptions { title, message, .. } = &self.options;
        let state = if self.made.is_none() || self.is_changed { "To make" } else { "Made" };
        format!("{state}: {}", excerpt(if title.trim().is_empty() { message } else { title }))
    }

    fn address(&self) -> String {
        Screen::Sudoku.route("make", &[])
    }
}

impl Pack for MakeForm {
    const VERSION: u8 = 2;

    fn pack(&self, bits: &mut BitWriter) {
        let options = &self.options;
        for text in [&options.message, &options.alphabet, &options.title, &options.answers] {
            bits.text(text);
        }
        bits.choice(options.level.into(), LEVELS.len() + 1);
        for flag in [options.by_faces, options.unscrambled, options.hides_help] {
            bits.flag(flag);
        }
        bits.choice(options.length as usize, Length::ALL.len());
        bits.flag(self.is_changed);
        bits.flag(self.made.is_some());
        self.made.iter().for_each(|made| made.pack(bits));
    }

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let options = MakeOptions {
            message: bits.text()?,
            alphabet: bits.text()?,
            title: bits.text()?,
            answers: bits.text()?,
            level: bits.choice(LEVELS.len() + 1)? as u8,
            by_faces: bits.flag()?,
            unscrambled: bits.flag()?,
            hides_help: bits.flag()?,
            length: if version > 1 {
                Length::ALL[bits.choice(Length::ALL.len())?]
            } else {
                Length::Full
            },
        };
        let is_changed = bits.flag()?;
        let made = if bits.flag()? { Some(Made::unpack(version, bits)?) } else { None };
        Ok(Self { options, made, is_changed })
    }
}
