//! A set of practice scrambles, and the seed that made it.

use codec::link::{BitReader, BitWriter, LinkError, Pack, Screen};
use codec::saves::Work;
use errors::english::counted;
use solvers::find::Drill;
use twisty::PuzzleKind;

pub const SCRAMBLE_COUNTS: [usize; 4] = [1, 5, 12, 25];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScrambleSet {
    pub puzzle: PuzzleKind,
    /// An index into [`SCRAMBLE_COUNTS`].
    pub count: usize,
    pub seed: u64,
    pub drill: Drill,
    /// Those made so far. They are kept because a later solver may write other moves for a seed.
    pub scrambles: Vec<String>,
}

impl ScrambleSet {
    pub fn new(puzzle: PuzzleKind, seed: u64) -> Self {
        // Each scramble of a big cube takes seconds to make.
        Self {
            puzzle,
            count: usize::from(!puzzle.is_big_cube()),
            seed,
            drill: Drill::Any,
            scrambles: Vec::new(),
        }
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
        Screen::Analyse.route(&format!("{}/scrambles", self.puzzle), &[])
    }
}

impl Pack for ScrambleSet {
    /// Version 1 had no drill.
    const VERSION: u8 = 2;

    fn pack(&self, bits: &mut BitWriter) {
        bits.puzzle(self.puzzle);
        bits.choice(self.count, SCRAMBLE_COUNTS.len());
        bits.number(self.seed);
        bits.list(&self.scrambles, |bits, moves| bits.text(moves));
        match &self.drill {
            Drill::Any => bits.choice(0, 3),
            Drill::Step { goal, colour, length } => {
                bits.choice(1, 3);
                bits.text(goal);
                bits.choice((*colour).into(), self.puzzle.definition().solid.faces.len());
                bits.bits((*length).into(), 8);
            }
            Drill::Case { set, case } => {
                bits.choice(2, 3);
                bits.count(*set);
                bits.count(*case);
            }
        }
    }

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let puzzle = bits.puzzle()?;
        Ok(Self {
            puzzle,
            count: bits.choice(SCRAMBLE_COUNTS.len())?,
            seed: bits.number()?,
            scrambles: bits.list(|bits| bits.text())?,
            drill: match if version > 1 { bits.choice(3)? } else { 0 } {
                0 => Drill::Any,
                1 => Drill::Step {
                    goal: bits.text()?,
                    colour: bits.choice(puzzle.definition().solid.faces.len())? as u8,
                    length: bits.bits(8)? as u8,
                },
                _ => Drill::Case { set: bits.index()?, case: bits.index()? },
            },
        })
    }
}
