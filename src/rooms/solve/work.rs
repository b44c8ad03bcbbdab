//! What the Solve room saves for each puzzle: the case, its answer, and how far the user has come.

use super::Case;
use codec::link::{BitReader, BitWriter, LinkError, Pack};

#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub case: Case,
    /// Kept because another search may find another answer, halfway through the user's turning.
    pub answer: Option<Answer>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// In strict notation.
    pub moves: String,
    /// Each stage's label and number of turns.
    pub stages: Vec<(String, usize)>,
    pub optimal: bool,
    /// Whether the player is open.
    pub is_followed: bool,
    /// How many turns have been made.
    pub step: usize,
}

impl Pack for Work {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        bits.bits(Case::VERSION.into(), 8);
        self.case.pack(bits);
        bits.flag(self.answer.is_some());
        if let Some(answer) = &self.answer {
            bits.text(&answer.moves);
            bits.flag(answer.optimal);
            bits.flag(answer.is_followed);
            bits.number(answer.step as u64);
            bits.count(answer.stages.len());
            for (label, turn_count) in &answer.stages {
                bits.text(label);
                bits.number(*turn_count as u64);
            }
        }
    }

    fn unpack(_version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let case = match bits.bits(8)? as u8 {
            version @ ..=Case::VERSION => Case::unpack(version, bits)?,
            _ => return Err(LinkError::Newer),
        };
        if !bits.flag()? {
            return Ok(Self { case, answer: None });
        }
        let small =
            |number: u64| u16::try_from(number).map(usize::from).map_err(|_| LinkError::Damaged);
        let mut answer = Answer {
            moves: bits.text()?,
            optimal: bits.flag()?,
            is_followed: bits.flag()?,
            step: small(bits.number()?)?,
            stages: Vec::new(),
        };
        for _ in 0..bits.count()? {
            answer.stages.push((bits.text()?, small(bits.number()?)?));
        }
        Ok(Self { case, answer: Some(answer) })
    }
}
