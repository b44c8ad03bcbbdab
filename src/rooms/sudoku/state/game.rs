//! Games in progress.

use codec::link::{BitReader, BitWriter, LinkError, Pack};
use twisty::Position;

use super::fields::{read_position, require, write_position};
use crate::{KIND, PIECES, Puzzle, Sheet};

/// A puzzle and a player's progress on it: what a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub puzzle: Puzzle,
    /// What the player's turns have done to the printed cube.
    pub turned: Position,
    pub sheet: Sheet,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { turned: Position::solved(KIND), sheet: Sheet::new(&puzzle.cube), puzzle }
    }

    pub(crate) fn is_turned(&self) -> bool {
        self.turned != Position::solved(KIND)
    }

    fn is_written_on(&self) -> bool {
        self.sheet != Sheet::new(&self.puzzle.cube)
    }

    pub fn is_started(&self) -> bool {
        self.is_turned() || self.is_written_on()
    }
}

impl Pack for Game {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        self.puzzle.pack(bits);
        bits.flag(self.is_turned());
        if self.is_turned() {
            write_position(&self.turned, bits);
        }
        bits.flag(self.is_written_on());
        if self.is_written_on() {
            self.sheet.pack(bits);
        }
    }

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let mut game = Self::new(Puzzle::unpack(version, bits)?);
        if bits.flag()? {
            game.turned = read_position(bits)?;
        }
        if bits.flag()? {
            game.sheet = Sheet::unpack(version, bits)?;
        }
        let cube = &game.puzzle.cube;
        let is_allowed = |piece| match game.sheet.placed[piece] {
            Some(rotation) => cube.is_home(piece, rotation),
            None => cube.scrambled,
        };
        require((0..PIECES).all(is_allowed) && (cube.scrambled || !game.is_turned()))?;
        Ok(game)
    }
}

/// Every game that has been opened, of which there is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Games {
    all: Vec<Game>,
    current: usize,
}

impl Games {
    pub fn new(game: Game) -> Self {
        Self { all: vec![game], current: 0 }
    }

    pub fn all(&self) -> &[Game] {
        &self.all
    }

    pub fn current(&self) -> &Game {
        &self.all[self.current]
    }

    pub fn current_mut(&mut self) -> &mut Game {
        &mut self.all[self.current]
    }

    pub fn index(&self) -> usize {
        self.current
    }

    /// Turns to a game. A bare puzzle resumes the game that is under way on it; someone else's
    /// progress stands beside that game rather than over it.
    pub fn open(&mut self, game: Game) {
        let resumes = |known: &Game| known.puzzle == game.puzzle && !game.is_started();
        let known = self.all.iter().position(|known| *known == game);
        self.current = known.or(self.all.iter().position(resumes)).unwrap_or(self.all.len());
        if self.current == self.all.len() {
            self.all.push(game);
        }
    }

    /// Forgets the current game, unless it is the only one.
    pub fn remove(&mut self) {
        if self.all.len() > 1 {
            self.all.remove(self.current);
            self.current = self.current.saturating_sub(1);
        }
    }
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
    /// Unscrambling by turns, rather than on paper.
    pub turning: bool,
    pub hides_conflicts: bool,
    /// Whether 6, 8 and 9 are underlined, to show which way up they go.
    pub underlines: bool,
    pub shows_homes: bool,
}

impl Pack for Preferences {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        for flag in [self.turning, self.hides_conflicts, self.underlines, self.shows_homes] {
            bits.flag(flag);
        }
    }

    fn unpack(_: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        Ok(Self {
            turning: bits.flag()?,
            hides_conflicts: bits.flag()?,
            underlines: bits.flag()?,
            shows_homes: bits.flag()?,
        })
    }
}
