//! A set of practice scrambles, and the seed that made it.

use codec::link::{BitReader, BitWriter, LinkError, Pack, Screen};
use codec::saves::Work;
use errors::english::counted;
use twisty::PuzzleKind;

pub const SCRAMBLE_COUNTS: [usize; 4] = [1, 5, 12, 25];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScrambleSet {
    pub puzzle: PuzzleKind,
    /// An index into [`SCRAMBLE_COUNTS`].
    pub count: usize,
    pub seed: u64,
    /// Those made so far. They are kept because a later solver may write other moves for a seed.
    pub scrambles: Vec<String>,
}

impl ScrambleSet {
    pub fn new(puzzle: PuzzleKind, seed: u64) -> Self {
        Self { puzzle, count: 1, seed, scrambles: Vec::new() }
    }

    pub fn wanted(&self) -> usize {
        SCRAMBLE_COUNTS[self.count]
    }

    pub fn shown(&self) -> &[String] {
        &self.scrambles[..self.wanted().min(self.scrambles.len())]
    }
}

impl Work for ScrambleSet {
    const KIND: &'static str = "scrambles";

    fn title(&self) -> String {
        let count = counted(self.wanted(), "scramble");
        format!("{count} for the {}, from seed {}", self.puzzle.title(), self.seed)
    }

    fn address(&self) -> String {
        Screen::Solve.route(self.puzzle.name(), &[])
    }
}

impl Pack for ScrambleSet {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        bits.puzzle(self.puzzle);
        bits.choice(self.count, SCRAMBLE_COUNTS.len());
        bits.number(self.seed);
        bits.list(&self.scrambles, |bits, moves| bits.text(moves));
    }

    fn unpack(_: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        Ok(Self {
            puzzle: bits.puzzle()?,
            count: bits.choice(SCRAMBLE_COUNTS.len())?,
            seed: bits.number()?,
            scrambles: bits.list(|bits| bits.text())?,
        })
    }
}
