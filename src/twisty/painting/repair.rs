//! The smallest changes that make an impossible painting legal.

use serde::{Deserialize, Serialize};

use super::colours::Painting;
use super::skeleton::Skeleton;
use crate::{Orbit, PieceKind};

/// A swap changes two wings, each of which may be marked together with its double.
const MOST_MENDED_STICKERS: usize = 8;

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

    /// Changes of one sticker, and swaps of two, that may make the painting legal. Those whose
    /// result can be read are all its repairs.
    pub fn candidate_repairs(&self) -> Vec<Repair> {
        let Some(skeleton) = Skeleton::of(self) else {
            return self.even_changes(&(0..self.colours.len()).collect::<Vec<_>>());
        };
        // A big cube has millions of swaps, but every orbit must share the colours evenly.
        let puzzle = self.puzzle();
        let is_uneven = |orbit: &&Orbit| {
            let (counts, wanted) = self.orbit_counts(orbit);
            counts.iter().any(|&count| count != wanted)
        };
        match &puzzle.orbits.iter().filter(is_uneven).collect::<Vec<_>>()[..] {
            [] => self.swaps_within_orbits(&skeleton),
            [orbit] => self.even_changes(&self.excess(orbit)),
            [first, second] => self.swaps_between(&self.excess(first), &self.excess(second)),
            _ => Vec::new(),
        }
    }

    /// Every change of these stickers that leaves the colours evenly shared on the whole puzzle.
    fn even_changes(&self, stickers: &[usize]) -> Vec<Repair> {
        let (counts, wanted) = (self.counts(), self.puzzle().stickers_per_face());
        let Some((colour, _)) = (0..).zip(&counts).find(|&(_, &count)| count < wanted) else {
            return self.swaps_between(stickers, stickers);
        };
        let in_excess = |&sticker: &usize| {
            self.colours[sticker].is_some_and(|had| counts[usize::from(had)] > wanted)
        };
        let stickers = stickers.iter().copied().filter(in_excess);
        stickers.map(|sticker| Repair::Recolour { sticker, colour }).collect()
    }

    /// Each swap of one of some stickers with an unlike one of others, once. The first set lies
    /// wholly inside the second, or wholly outside it.
    fn swaps_between(&self, some: &[usize], others: &[usize]) -> Vec<Repair> {
        let pairs = some.iter().flat_map(|&a| others.iter().map(move |&b| (a, b)));
        let is_swap = |&(a, b): &(usize, usize)| {
            self.colours[a] != self.colours[b] && (b < a || !some.contains(&b))
        };
        pairs.filter(is_swap).map(|(a, b)| Repair::Swap(a.min(b), a.max(b))).collect()
    }

    /// An orbit's stickers of each colour that it has too many of.
    fn excess(&self, orbit: &Orbit) -> Vec<usize> {
        let (counts, wanted) = self.orbit_counts(orbit);
        let in_excess = |&sticker: &usize| {
            self.colours[sticker].is_some_and(|had| counts[usize::from(had)] > wanted)
        };
        self.puzzle().orbit_stickers(orbit).filter(in_excess).collect()
    }

    /// The swaps that mend the skeleton; or if that is sound, those of the wings at fault.
    fn swaps_within_orbits(&self, skeleton: &Skeleton) -> Vec<Repair> {
        let (puzzle, Skeleton { painting: small, places }) = (self.puzzle(), skeleton);
        if small.read().is_err() {
            let mends = |repair: &Repair| small.repaired(*repair).read().is_ok();
            let on_big_cube = |repair| match repair {
                Repair::Swap(first, second) => Some(Repair::Swap(places[first], places[second])),
                Repair::Recolour { .. } => None,
            };
            return small
                .candidate_repairs()
                .into_iter()
                .filter(mends)
                .filter_map(on_big_cube)
                .collect();
        }
        let faulty = self.read().err().map(|fault| fault.stickers).unwrap_or_default();
        let wings = skeleton.other_orbits(puzzle).filter(|orbit| orbit.kind == PieceKind::Edge);
        let mut wings = wings.map(|orbit| puzzle.orbit_stickers(orbit).collect::<Vec<_>>());
        match wings.find(|stickers| faulty.iter().all(|sticker| stickers.contains(sticker))) {
            Some(stickers) if faulty.len() <= MOST_MENDED_STICKERS => {
                self.swaps_between(&faulty, &stickers)
            }
            _ => Vec::new(),
        }
    }
}
