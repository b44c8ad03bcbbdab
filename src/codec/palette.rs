//! The user's sticker colours, as they are saved.
//!
//! Version 1 has four parts: for the cubes and the Skewb, the Pyraminx, the Megaminx and the Tartan.
//! Each is a flag, set if its colours were changed. If so, a flag for symbols follows, and then 24
//! bits of RGB for each of its 6, 4, 12 or 4 colours.

use twisty::PuzzleKind;

use crate::link::{BitReader, BitWriter, LinkError, Pack};

const COLOUR_COUNTS: [usize; 4] = [6, 4, 12, 4];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scheme {
    /// `0xRRGGBB` for each face, or for each of the Tartan's four colours.
    pub colours: Vec<u32>,
    pub symbols: bool,
}

/// The scheme that the user has chosen for each family of puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schemes([Option<Scheme>; 4]);

impl Schemes {
    pub fn get(&self, kind: PuzzleKind) -> Option<&Scheme> {
        self.0[family(kind)].as_ref()
    }

    /// # Panics
    /// If the scheme has too many or too few colours for the puzzle.
    pub fn set(&mut self, kind: PuzzleKind, scheme: Scheme) {
        assert!(scheme.colours.len() == COLOUR_COUNTS[family(kind)]);
        self.0[family(kind)] = Some(scheme);
    }
}

fn family(kind: PuzzleKind) -> usize {
    match kind {
        PuzzleKind::Pyraminx => 1,
        PuzzleKind::Megaminx => 2,
        PuzzleKind::Tartan => 3,
        _ => 0,
    }
}

impl Pack for Schemes {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        for scheme in &self.0 {
            bits.flag(scheme.is_some());
            if let Some(scheme) = scheme {
                bits.flag(scheme.symbols);
                scheme.colours.iter().for_each(|&colour| bits.bits(colour, 24));
            }
        }
    }

    fn unpack(_version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let mut schemes = Self::default();
        for (scheme, count) in schemes.0.iter_mut().zip(COLOUR_COUNTS) {
            if bits.flag()? {
                let symbols = bits.flag()?;
                let colours = (0..count).map(|_| bits.bits(24)).collect::<Result<_, _>>()?;
                *scheme = Some(Scheme { colours, symbols });
            }
        }
        Ok(schemes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_is_frozen() {
        let mut schemes = Schemes::default();
        let colours = vec![0x0000ff, 0x00ff00, 0xff0000, 0xffff00];
        schemes.set(PuzzleKind::Tartan, Scheme { colours, symbols: true });
        let frozen = [0x18, 0, 0x07, 0xf8, 0x07, 0xf8, 0x07, 0xf8, 0, 0x07, 0xff, 0xf8, 0];
        let mut bits = BitWriter::default();
        schemes.pack(&mut bits);
        assert_eq!(bits.into_bytes(), frozen);
        assert_eq!(Schemes::unpack(1, &mut BitReader::new(&frozen)), Ok(schemes));
    }
}
