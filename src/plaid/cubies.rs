//! A Tartan as it is entered, one rotation for each slot, and the laws that it must keep.

use errors::tartan::TartanError;
use twisty::{BrokenLaw, PieceKind, Position, PuzzleKind, Rotation, Sticker};

use crate::error::PlaidError;
use crate::squares::{Hue, plaid, puzzle};

/// The rotation of the cubie in each slot, where it is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cubies(pub [Option<Rotation>; 26]);

impl Cubies {
    pub fn of(position: &Position) -> Self {
        let mut cubies = Self::default();
        for (piece, &rotation) in position.rotations().iter().enumerate() {
            cubies.0[position.slot_of(piece)] = Some(rotation);
        }
        cubies
    }

    /// The colour of every square whose cubie is known.
    pub fn squares(&self) -> Vec<Option<Hue>> {
        let shown = |(place, sticker): (usize, &Sticker)| {
            self.0[sticker.piece].map_or([None; 4], |rotation| plaid(rotation, place / 9).map(Some))
        };
        puzzle().stickers.iter().enumerate().flat_map(shown).collect()
    }

    /// The home of the cubie in a slot.
    pub fn home(&self, slot: usize) -> Option<usize> {
        let group = &puzzle().rotations;
        self.0[slot].map(|rotation| group.slot(group.inverse(rotation), slot))
    }

    /// Refuses two slots that hold the same cubie, even if others are still unknown.
    pub fn check_distinct(&self) -> Result<(), PlaidError> {
        for second in 0..self.0.len() {
            let home = self.home(second);
            if let Some(first) = (0..second).find(|&slot| home.is_some() && self.home(slot) == home)
            {
                let (one, other) = (puzzle().slot_words(first), puzzle().slot_words(second));
                return Err(PlaidError::new(
                    TartanError::RepeatedCubie(one, other),
                    &[first, second],
                ));
            }
        }
        Ok(())
    }

    /// The position, if every cubie is known and turning can bring them there.
    pub fn position(&self) -> Result<Position, PlaidError> {
        self.check_distinct()?;
        let mut rotations = vec![Rotation::IDENTITY; self.0.len()];
        for (slot, &rotation) in self.0.iter().enumerate() {
            let missing = || {
                PlaidError::new(TartanError::NoPlaid { slot: puzzle().slot_words(slot) }, &[slot])
            };
            let (home, rotation) = self.home(slot).zip(rotation).ok_or_else(missing)?;
            rotations[home] = rotation;
        }
        let position = Position::assemble(PuzzleKind::Tartan, rotations).expect("distinct cubies");
        let centres: Vec<usize> = puzzle().slots(PieceKind::Centre).collect();
        match position.check() {
            Ok(()) => Ok(position),
            Err(BrokenLaw::Core) => Err(PlaidError::new(TartanError::CentreOrder, &centres)),
            Err(law @ BrokenLaw::CentreTwist) => Err(PlaidError::new(law, &centres)),
            Err(law) => Err(PlaidError::new(law, &[])),
        }
    }
}
