//! The user's sticker colours, as they are saved.
//!
//! A scheme is a flag for symbols, and 24 bits of RGB for each colour. Each of the first families
//! has a flag, set if its scheme follows. Any other that has one then adds a set flag, its puzzle
//! and its scheme.

use puzzles::{PuzzleKind, StickerStyle};

use crate::link::{BitReader, BitWriter, LinkError, Pack};

/// The families that have a place of their own in every save.
const FIRST_FAMILIES: [PuzzleKind; 4] =
    [PuzzleKind::Cube3, PuzzleKind::Pyraminx, PuzzleKind::Megaminx, PuzzleKind::Tartan];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scheme {
    /// `0xRRGGBB` for each face, or for each of the Tartan's four colours.
    pub colours: Vec<u32>,
    pub symbols: bool,
}

/// The scheme that the user has chosen for each family of puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schemes(Vec<(PuzzleKind, Scheme)>);

impl Schemes {
    pub fn get(&self, kind: PuzzleKind) -> Option<&Scheme> {
        self.0.iter().find(|saved| saved.0 == kind.definition().colours_like).map(|saved| &saved.1)
    }

    /// # Panics
    /// If the scheme has too many or too few colours for the puzzle.
    pub fn set(&mut self, kind: PuzzleKind, scheme: Scheme) {
        let family = kind.definition().colours_like;
        assert!(scheme.colours.len() == colour_count(family));
        self.0.retain(|saved| saved.0 != family);
        self.0.push((family, scheme));
    }

    fn unpack_one(&mut self, kind: PuzzleKind, bits: &mut BitReader<'_>) -> Result<(), LinkError> {
        let (symbols, count) = (bits.flag()?, colour_count(kind.definition().colours_like));
        let colours = (0..count).map(|_| bits.bits(24)).collect::<Result<_, _>>()?;
        self.set(kind, Scheme { colours, symbols });
        Ok(())
    }
}

fn colour_count(family: PuzzleKind) -> usize {
    let definition = family.definition();
    if definition.stickers == StickerStyle::Plaids { 4 } else { definition.solid.faces.len() }
}

impl Pack for Schemes {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        let others =
            self.0.iter().map(|saved| saved.0).filter(|kind| !FIRST_FAMILIES.contains(kind));
        for family in FIRST_FAMILIES.into_iter().chain(others) {
            bits.flag(self.get(family).is_some());
            let Some(scheme) = self.get(family) else { continue };
            if !FIRST_FAMILIES.contains(&family) {
                bits.puzzle(family);
            }
            bits.flag(scheme.symbols);
            scheme.colours.iter().for_each(|&colour| bits.bits(colour, 24));
        }
    }

    fn unpack(_version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let mut schemes = Self::default();
        for family in FIRST_FAMILIES {
            if bits.flag()? {
                schemes.unpack_one(family, bits)?;
            }
        }
        while bits.flag() == Ok(true) {
            schemes.unpack_one(bits.puzzle()?, bits)?;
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

    #[test]
    fn every_choice_of_families_is_read_back() {
        let mut schemes = Schemes::default();
        for family in FIRST_FAMILIES {
            schemes.set(family, Scheme { colours: vec![7; colour_count(family)], symbols: false });
            assert_eq!(crate::saves::decode(&crate::saves::encode(&schemes)), Ok(schemes.clone()));
        }
        assert_eq!(FIRST_FAMILIES.map(colour_count), [6, 4, 12, 4]);
        assert_eq!(schemes.get(PuzzleKind::Skewb), schemes.get(PuzzleKind::Cube3));
    }

    #[test]
    fn a_later_family_follows_the_first_ones() {
        let mut bits = BitWriter::default();
        bits.bits(1, 5);
        bits.puzzle(PuzzleKind::Pyraminx);
        bits.flag(true);
        (1..=4).for_each(|colour| bits.bits(colour, 24));
        let schemes = Schemes::unpack(1, &mut BitReader::new(&bits.into_bytes())).unwrap();
        let expected = Scheme { colours: vec![1, 2, 3, 4], symbols: true };
        assert_eq!(schemes.get(PuzzleKind::Pyraminx), Some(&expected));
    }
}
