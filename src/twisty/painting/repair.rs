//! The smallest changes that make an impossible painting legal.

use serde::{Deserialize, Serialize};

use super::colours::Painting;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Repair {
    Recolour { sticker: usize, colour: u8 },
    Swap(usize, usize),
}

impl Repair {
    pub fn stickers(self) -> Vec<usize> {
        match self {
            Self::Recolour { sticker, .. } => vec![sticker],
            Self::Swap(first, second) => vec![first, second],
        }
    }
}

impl Painting {
    #[must_use]
    pub fn repaired(&self, repair: Repair) -> Self {
        let mut painting = self.clone();
        match repair {
            Repair::Recolour { sticker, colour } => painting.paint(sticker, Some(colour)),
            Repair::Swap(first, second) => painting.colours.swap(first, second),
        }
        painting
    }

    /// Every change of one sticker, or swap of two, that leaves the colours evenly shared.
    /// Those whose result can be read are the repairs.
    pub fn candidate_repairs(&self) -> Vec<Repair> {
        let (counts, wanted) = (self.counts(), self.puzzle().stickers_per_face());
        let stickers = 0..self.colours.len();
        match (0..).zip(&counts).find(|&(_, &count)| count < wanted) {
            Some((colour, _)) => {
                let in_excess = |&sticker: &usize| {
                    self.colours[sticker].is_some_and(|had| counts[usize::from(had)] > wanted)
                };
                stickers
                    .filter(in_excess)
                    .map(|sticker| Repair::Recolour { sticker, colour })
                    .collect()
            }
            None => {
                let pairs =
                    stickers.flat_map(|second| (0..second).map(move |first| (first, second)));
                let unlike =
                    pairs.filter(|&(first, second)| self.colours[first] != self.colours[second]);
                unlike.map(|(first, second)| Repair::Swap(first, second)).collect()
            }
        }
    }
}
