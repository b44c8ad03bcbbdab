//! A puzzle as its setter hands it out. It holds neither its solution nor its message.

use errors::sudoku::SettingError;

use twisty::Rotation;

use crate::{Alphabet, Cells, Cube, Geometry, Order, PIECES, Sheet, Wording};

/// What each level adds to the ones before it, from level 1.
pub const LEVELS: [&str; 6] = [
    "singles",
    "slots and locked numbers",
    "subsets",
    "one number at a time",
    "what if",
    "needs search",
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzle {
    pub cube: Cube,
    pub title: String,
    pub order: Order,
    pub alphabet: Alphabet,
    pub answers: Answers,
    /// The setter asks that players get no hints and no solver.
    pub hides_help: bool,
    pub wording: Wording,
    /// In a short puzzle, a cell of each piece that has been moved. The others start in place.
    pub moved: Option<Cells>,
}

impl Puzzle {
    /// In characters.
    pub const LONGEST_TITLE: usize = 200;

    /// A title on one line, unless it is too long.
    pub(crate) fn read_title(text: &str) -> Result<String, SettingError> {
        let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
        let title = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let fits = title.chars().count() <= Self::LONGEST_TITLE;
        fits.then_some(title).ok_or(SettingError::LongTitle(Self::LONGEST_TITLE))
    }

    /// The sheet that a player starts with.
    pub fn first_sheet(&self) -> Sheet {
        let mut sheet = Sheet::new(&self.cube);
        let Some(moved) = self.moved else { return sheet };
        let is_in_place = |&piece: &usize| {
            (moved & Geometry::get().slot_set(piece)).is_empty()
                && self.cube.is_home(piece, Rotation::IDENTITY)
        };
        (0..PIECES)
            .filter(is_in_place)
            .for_each(|piece| sheet.placed[piece] = Some(Rotation::IDENTITY));
        sheet
    }

    /// The title, or what to call a puzzle that has none.
    pub fn name(&self) -> &str {
        if self.title.is_empty() { "Sudorubikube" } else { &self.title }
    }
}

/// The accepted answers to the riddle that the message poses, as salted hashes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    pub salt: [u8; 8],
    pub hashes: Vec<[u8; 8]>,
}

impl Answers {
    pub const MOST: usize = 32;

    pub(crate) fn within_limit(self) -> Result<Self, SettingError> {
        match self.hashes.len() {
            ..=Self::MOST => Ok(self),
            found => Err(SettingError::TooManyAnswers { found, most: Self::MOST }),
        }
    }
}
