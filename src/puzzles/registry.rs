//! From a puzzle to its definition, and from a name to its puzzle.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use errors::input::PuzzleError;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::definition::{Definition, StickerStyle};
use crate::families;
use crate::kind::{BigCubeSize, PuzzleKind};

/// One value for each puzzle, made on first use.
pub struct PerPuzzle<T>([OnceLock<T>; PuzzleKind::COUNT]);

impl<T> PerPuzzle<T> {
    #[expect(clippy::new_without_default, reason = "it is only ever a static")]
    pub const fn new() -> Self {
        Self([const { OnceLock::new() }; PuzzleKind::COUNT])
    }

    #[inline]
    pub fn get_or_init(&self, kind: PuzzleKind, make: impl FnOnce() -> T) -> &T {
        self.0[kind.index()].get_or_init(make)
    }
}

impl PuzzleKind {
    pub fn definition(self) -> &'static Definition {
        static DEFINITIONS: PerPuzzle<Box<Definition>> = PerPuzzle::new();
        DEFINITIONS.get_or_init(self, || Box::new(families::define(self)))
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::defined().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        &self.definition().name
    }

    pub fn title(self) -> &'static str {
        &self.definition().title
    }

    pub fn plain(self) -> Self {
        self.definition().plain
    }

    pub fn supercube(self) -> Self {
        self.definition().supercube
    }

    pub fn is_small(self) -> bool {
        self.definition().is_small
    }

    /// Whether every piece, and every twist of it, looks different.
    pub fn is_supercube(self) -> bool {
        self.definition().stickers != StickerStyle::Colours
    }

    pub fn cube_size(self) -> Option<u8> {
        self.definition().cube_size
    }
}

impl fmt::Display for PuzzleKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl FromStr for PuzzleKind {
    type Err = PuzzleError;

    fn from_str(name: &str) -> Result<Self, PuzzleError> {
        Self::named(name).ok_or_else(|| {
            let (limit, shown) = (BigCubeSize::LARGEST, name.chars().take(40).collect());
            match is_cube_beyond(name, limit) {
                true => PuzzleError::TooLarge { name: shown, limit },
                false => {
                    let offered = Self::ALL.map(Self::name).join(", ");
                    PuzzleError::Unknown { name: shown, offered, limit }
                }
            }
        })
    }
}

fn is_cube_beyond(name: &str, limit: u8) -> bool {
    let sizes: Vec<&str> = name.split(['x', 'X']).collect();
    sizes == [sizes[0]; 3] && sizes[0].parse::<u64>().is_ok_and(|size| size > limit.into())
}

impl Serialize for PuzzleKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for PuzzleKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::named(&name).ok_or_else(|| serde::de::Error::custom(name))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_puzzle_has_a_place_a_name_and_a_link_code_of_its_own() {
        let mut codes = HashSet::new();
        for (place, kind) in PuzzleKind::defined().enumerate() {
            assert_eq!((kind.index(), PuzzleKind::named(kind.name())), (place, Some(kind)));
            assert!(codes.insert(kind.definition().link_code), "{kind}");
        }
        assert_eq!(codes.len(), PuzzleKind::COUNT);
        assert_eq!([1, 51].map(PuzzleKind::cube), [None; 2]);
    }

    #[test]
    fn a_cube_past_the_limit_is_told_from_a_name_that_is_no_puzzle() {
        assert_eq!("50X50x50".parse().ok(), PuzzleKind::cube(50));
        let refusal = |name: &str| name.parse::<PuzzleKind>().unwrap_err().to_string();
        for name in ["51x51x51", "1000x1000x1000"] {
            assert!(refusal(name).contains("The limit is the 50x50x50"), "{name}");
        }
        for name in ["", "1x1x1", "51x51", "5x5x60"] {
            assert!(refusal(name).contains("no puzzle called"), "{name}");
        }
    }
}
