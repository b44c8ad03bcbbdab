//! What a setter asks for, and what is made of it.

use crate::{LEVELS, Puzzle, Solution};
use serde::{Deserialize, Serialize};

use codec::link::{BitReader, BitWriter, LinkError, Pack};

/// The puzzle that a setter asks for, as typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wish {
    /// Empty for a puzzle with no message.
    pub message: String,
    /// Empty for A to P.
    pub alphabet: String,
    pub title: String,
    /// The accepted answers, parted by commas or line breaks.
    pub answers: String,
    /// From 1 to 6, or 0 for any.
    pub level: u8,
    pub by_faces: bool,
    pub unscrambled: bool,
    pub hides_help: bool,
}

/// A puzzle with what only its setter may see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Made {
    pub puzzle: Puzzle,
    pub solution: Solution,
    pub level: u8,
}

impl Pack for Made {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        self.puzzle.pack(bits);
        self.solution.pack(bits);
        bits.choice(usize::from(self.level) - 1, LEVELS.len());
    }

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        Ok(Self {
            puzzle: Puzzle::unpack(version, bits)?,
            solution: Solution::unpack(version, bits)?,
            level: bits.choice(LEVELS.len())? as u8 + 1,
        })
    }
}

/// The Make tab: its form, and the last puzzle that was made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub wish: Wish,
    pub made: Option<Made>,
    /// Whether the form has changed since then.
    pub is_changed: bool,
}

impl Pack for Draft {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        let wish = &self.wish;
        for text in [&wish.message, &wish.alphabet, &wish.title, &wish.answers] {
            bits.text(text);
        }
        bits.choice(wish.level.into(), LEVELS.len() + 1);
        for flag in [wish.by_faces, wish.unscrambled, wish.hides_help, self.is_changed] {
            bits.flag(flag);
        }
        bits.flag(self.made.is_some());
        self.made.iter().for_each(|made| made.pack(bits));
    }

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let wish = Wish {
            message: bits.text()?,
            alphabet: bits.text()?,
            title: bits.text()?,
            answers: bits.text()?,
            level: bits.choice(LEVELS.len() + 1)? as u8,
            by_faces: bits.flag()?,
            unscrambled: bits.flag()?,
            hides_help: bits.flag()?,
        };
        let is_changed = bits.flag()?;
        let made = if bits.flag()? { Some(Made::unpack(version, bits)?) } else { None };
        Ok(Self { wish, made, is_changed })
    }
}
