//! Games in progress.

use codec::link::{self, BitReader, BitWriter, LinkError, Pack, Route, Screen};
use codec::saves::{Work, decode};
use errors::Report;
use twisty::{Position, PuzzleKind};

use super::fields::{read_position, require, write_position};
use crate::{KIND, PIECES, Puzzle, Sheet};

/// A puzzle and a player's progress on it: what a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub puzzle: Puzzle,
    /// What the player's turns have done to the printed cube.
    pub turned: Position,
    pub sheet: Sheet,
    /// Whether it is being unscrambled by turns, rather than on paper.
    pub is_turning: bool,
    /// The player's answer to its riddle.
    pub guess: String,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        let (turned, sheet) = (Position::solved(KIND), puzzle.first_sheet());
        Self { puzzle, turned, sheet, is_turning: false, guess: String::new() }
    }

    /// The link to the player's progress. It does not give away their answer.
    pub fn link(&self) -> String {
        link::pack(Screen::Sudoku, &Self { guess: String::new(), ..self.clone() })
    }

    /// The sheet as it is on show: while turning, the cube itself holds the pieces.
    pub fn shown_sheet(&self) -> Sheet {
        if self.is_turning { self.sheet.on_cube(&self.turned) } else { self.sheet.clone() }
    }

    pub fn is_solved(&self) -> bool {
        self.shown_sheet().solution(&self.puzzle.cube).is_some()
    }

    /// Version 1 does not say which way a game is played, so its progress must tell.
    fn seems_turned(&self) -> bool {
        let is_solved = || self.sheet.on_cube(&self.turned).solution(&self.puzzle.cube).is_some();
        self.is_turned() && (self.sheet.placed.iter().all(Option::is_none) || is_solved())
    }

    pub(crate) fn is_turned(&self) -> bool {
        self.turned != Position::solved(KIND)
    }

    fn is_written_on(&self) -> bool {
        self.sheet != self.puzzle.first_sheet()
    }

    pub fn is_started(&self) -> bool {
        self.is_turned() || self.is_written_on()
    }
}

impl Work for Game {
    const KIND: &'static str = "sudoku";

    fn title(&self) -> String {
        let state = match self.is_started() {
            _ if self.is_solved() => " (solved)",
            true => " (in progress)",
            false => "",
        };
        [self.puzzle.name(), state].concat()
    }

    fn address(&self) -> String {
        Screen::Sudoku.route("", &[])
    }

    fn linked(route: &Route, _: &Self) -> Result<Option<Self>, Report> {
        Ok(route.packed.as_ref().map(|packed| packed.open()).transpose()?)
    }

    fn continues(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
    }

    fn from_single_save(text: &str, _: PuzzleKind) -> Result<Vec<Self>, LinkError> {
        let Games { mut all, current } = decode(text)?;
        all[current..].rotate_left(1);
        Ok(all)
    }
}

impl Pack for Game {
    const VERSION: u8 = 3;

    fn version(&self) -> u8 {
        if self.puzzle.version() > 1 {
            return 3;
        }
        1 + u8::from(self.is_turning != self.seems_turned() || !self.guess.is_empty())
    }

    fn pack(&self, bits: &mut BitWriter) {
        if self.version() > 2 {
            self.puzzle.pack_versioned(bits)
        } else {
            self.puzzle.pack(bits)
        }
        bits.flag(self.is_turned());
        if self.is_turned() {
            write_position(&self.turned, bits);
        }
        bits.flag(self.is_written_on());
        if self.is_written_on() {
            self.sheet.pack(bits);
        }
        if self.version() > 1 {
            bits.flag(self.is_turning);
            bits.text(&self.guess);
        }
    }

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let puzzle =
            if version > 2 { Puzzle::unpack_versioned(bits) } else { Puzzle::unpack(1, bits) };
        let mut game = Self::new(puzzle?);
        if bits.flag()? {
            game.turned = read_position(bits)?;
        }
        if bits.flag()? {
            game.sheet = Sheet::unpack(version, bits)?;
        }
        (game.is_turning, game.guess) = if version > 1 {
            (bits.flag()?, bits.text()?)
        } else {
            (game.seems_turned(), game.guess)
        };
        let cube = &game.puzzle.cube;
        let is_allowed = |piece| match game.sheet.placed[piece] {
            Some(rotation) => cube.is_home(piece, rotation),
            None => cube.scrambled,
        };
        require(
            (0..PIECES).all(is_allowed)
                && (cube.scrambled || !(game.is_turned() || game.is_turning)),
        )?;
        Ok(game)
    }
}

/// Every game in one save, as format 1 kept them.
struct Games {
    all: Vec<Game>,
    current: usize,
}

impl Pack for Games {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        bits.count(self.all.len());
        bits.choice(self.current, self.all.len());
        self.all.iter().for_each(|game| game.pack(bits));
    }

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let count = bits.count()?;
        let mut games = Self { current: bits.choice(count)?, all: Vec::new() };
        for _ in 0..count {
            games.all.push(Game::unpack(version, bits)?);
        }
        Ok(games)
    }
}

/// How a player likes to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub hides_conflicts: bool,
    /// Whether 6, 8 and 9 are underlined, to show which way up they go.
    pub underlines: bool,
    pub shows_homes: bool,
    /// Whether one face is shown, large, in place of the net.
    pub zoom: bool,
    /// Whether the guide has been taken or declined.
    pub knows_rules: bool,
}

impl Pack for Preferences {
    const VERSION: u8 = 3;

    fn pack(&self, bits: &mut BitWriter) {
        for flag in
            [self.zoom, self.hides_conflicts, self.underlines, self.shows_homes, self.knows_rules]
        {
            bits.flag(flag);
        }
    }

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        Ok(Self {
            // In version 1 this said how games were unscrambled, which each now says for itself.
            zoom: bits.flag()? && version > 1,
            hides_conflicts: bits.flag()?,
            underlines: bits.flag()?,
            shows_homes: bits.flag()?,
            knows_rules: version > 2 && bits.flag()?,
        })
    }
}
