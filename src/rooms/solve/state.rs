//! What the Solve room saves for each puzzle: the case, its answer, and how far the user has come.

use codec::link::{BitReader, BitWriter, LinkError, Pack};
use draw::puzzle::Palette;
use draw::shapes::Colour;

use crate::case::Case;

#[derive(Clone, Debug, PartialEq)]
pub struct SolveState {
    pub case: Case,
    /// Kept because another search may find another answer, halfway through the user's turning.
    pub answer: Option<Answer>,
    /// The colours that the painting's numbers stand for. With none, they follow the palette.
    pub colours: Vec<Colour>,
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

impl SolveState {
    pub fn new(case: Case) -> Self {
        Self { case, answer: None, colours: Vec::new() }
    }

    /// The case, renumbered so that each sticker keeps its colour however the palette has changed.
    pub fn case_in(&self, palette: &Palette) -> Case {
        let mut case = self.case.clone();
        if self.colours.len() == palette.colours.len() && self.colours != palette.colours {
            let places =
                palette.places_of(&Palette { colours: self.colours.clone(), symbols: false });
            for (sticker, colour) in self.case.painting.colours().iter().enumerate() {
                case.painting
                    .paint(sticker, colour.map(|colour| places[usize::from(colour)] as u8));
            }
        }
        case
    }
}

impl Pack for SolveState {
    /// Version 1 had no colours.
    const VERSION: u8 = 2;

    fn pack(&self, bits: &mut BitWriter) {
        bits.bits(Case::VERSION.into(), 8);
        self.case.pack(bits);
        bits.count(self.colours.len());
        self.colours.iter().for_each(|colour| bits.bits(colour.0, 24));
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

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let case = match bits.bits(8)? as u8 {
            version @ ..=Case::VERSION => Case::unpack(version, bits)?,
            _ => return Err(LinkError::Newer),
        };
        let count = if version > 1 { bits.count()? } else { 0 };
        let colours = (0..count).map(|_| bits.bits(24).map(Colour)).collect::<Result<_, _>>()?;
        if !bits.flag()? {
            return Ok(Self { case, answer: None, colours });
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
        Ok(Self { case, answer: Some(answer), colours })
    }
}
