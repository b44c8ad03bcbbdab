//! A saved proof. The position is not stored, as the best solution implies it.

use twisty::{Metric, Position, PuzzleKind};

use super::messages::TableSize;
use super::state::ProofState;
use codec::link::{BitReader, BitWriter, LinkError, Pack, checksum};

const LENGTHS: usize = 27;

impl ProofState {
    /// The name under which the proof of this position in this metric is saved.
    pub fn name(&self) -> String {
        let crc = u32::from_le_bytes(checksum(&self.colours()));
        format!("proof-{}-{crc:08x}", self.metric.name())
    }

    /// Whether the other is a proof of the same thing.
    pub fn is_about(&self, other: &Self) -> bool {
        self.metric == other.metric && self.colours() == other.colours()
    }

    fn colours(&self) -> Vec<u8> {
        Position::from_turns(PuzzleKind::Cube3, &self.best).colours()
    }
}

impl Pack for ProofState {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        bits.flag(self.metric == Metric::Qtm);
        bits.count(self.best.len());
        self.best.iter().for_each(|&turn| bits.face_turn(turn));
        bits.choice(self.length.into(), LENGTHS);
        bits.number(self.first_unfinished().into());
    }

    fn unpack(_version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let metric = if bits.flag()? { Metric::Qtm } else { Metric::Htm };
        let best = (0..bits.count()?).map(|_| bits.face_turn()).collect::<Result<_, _>>()?;
        let mut state = Self::new(metric, best);
        let parity = state.length;
        state.length = bits.choice(LENGTHS)? as u8;
        let finished = bits.number()?;
        state.handed_out = finished as u16;
        let is_possible = state.length % state.step() == parity
            && usize::from(state.length) <= state.best_length()
            && finished < state.shares().into();
        if is_possible { Ok(state) } else { Err(LinkError::Damaged) }
    }
}

/// How a user likes proofs to be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProofOptions {
    /// One of [`TableSize::OFFERED`].
    pub table: TableSize,
    pub workers: usize,
}

impl Pack for ProofOptions {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        let table = TableSize::OFFERED.iter().position(|&size| size == self.table);
        bits.choice(table.unwrap_or(0), TableSize::OFFERED.len());
        bits.count(self.workers - 1);
    }

    fn unpack(_version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let table = TableSize::OFFERED[bits.choice(TableSize::OFFERED.len())?];
        Ok(Self { table, workers: bits.index()? + 1 })
    }
}
