//! Many positions, one a line, and their solutions so far.

use codec::link::{BitReader, BitWriter, LinkError, Pack, Screen};
use codec::saves::{Typed, Work, decode, excerpt};
use twisty::notation::Dialect;
use twisty::{Metric, PuzzleKind};

/// How long each answer may be shortened, in milliseconds.
pub const BATCH_TIMES: [Option<f64>; 3] = [None, Some(100.0), Some(1000.0)];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BatchState {
    pub puzzle: PuzzleKind,
    pub text: String,
    /// An index into [`BATCH_TIMES`].
    pub time: usize,
    pub metric: Metric,
    pub dialect: Dialect,
    /// For each of the text's first positions, its solution or why it was refused.
    pub outcomes: Vec<Result<BatchSolution, String>>,
    /// How any doubt in the text was settled.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BatchSolution {
    pub moves: String,
    pub length: usize,
    pub optimal: bool,
}

impl Work for BatchState {
    const KIND: &'static str = "batch";

    fn title(&self) -> String {
        format!("A batch for the {}: {}", self.puzzle.title(), excerpt(&self.text))
    }

    fn address(&self) -> String {
        Screen::Analyse.route(&format!("{}/batch", self.puzzle), &[])
    }

    fn from_single_save(text: &str, puzzle: PuzzleKind) -> Result<Vec<Self>, LinkError> {
        let Typed(text) = decode(text)?;
        Ok(vec![Self { puzzle, text, ..Self::default() }])
    }
}

impl Pack for BatchState {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        bits.puzzle(self.puzzle);
        bits.choice(self.time, BATCH_TIMES.len());
        bits.flag(self.metric == Metric::ALL[1]);
        bits.flag(self.dialect == Dialect::ALL[1]);
        bits.text(&self.text);
        bits.list(&self.outcomes, |bits, outcome| {
            bits.text(outcome.as_ref().map_or_else(|error| error, |solution| &solution.moves));
            bits.optional(outcome.as_ref().ok(), |bits, solution| {
                bits.count(solution.length);
                bits.flag(solution.optimal);
            });
        });
        bits.list(&self.notes, |bits, note| bits.text(note));
    }

    fn unpack(_: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let outcome = |bits: &mut BitReader<'_>| {
            let text = bits.text()?;
            Ok(match bits.optional(|bits| Ok((bits.index()?, bits.flag()?)))? {
                Some((length, optimal)) => Ok(BatchSolution { moves: text, length, optimal }),
                None => Err(text),
            })
        };
        Ok(Self {
            puzzle: bits.puzzle()?,
            time: bits.choice(BATCH_TIMES.len())?,
            metric: Metric::ALL[bits.choice(2)?],
            dialect: Dialect::ALL[bits.choice(2)?],
            text: bits.text()?,
            outcomes: bits.list(outcome)?,
            notes: bits.list(|bits| bits.text())?,
        })
    }
}
