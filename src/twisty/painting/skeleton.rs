//! The small cube within a big one: its corners, and any middle edges and fixed centres.
//!
//! All of a big cube's laws are about these pieces. Its other orbits need only hold each piece once.

use super::colours::Painting;
use crate::{Orbit, Puzzle, PuzzleKind};

pub(super) struct Skeleton {
    /// A 2x2x2 or a 3x3x3.
    pub(super) painting: Painting,
    /// Where each of its stickers is on the big cube, in rising order.
    pub(super) places: Vec<usize>,
}

impl Skeleton {
    /// `None` unless the painting is of a big cube.
    pub(super) fn of(big: &Painting) -> Option<Self> {
        let size = usize::from(big.kind.cube_size().filter(|_| big.kind.is_big_cube())?);
        let lines = if size % 2 == 0 { vec![0, size - 1] } else { vec![0, size / 2, size - 1] };
        let is_kept = |&place: &usize| {
            lines.contains(&(place % size)) && lines.contains(&(place / size % size))
        };
        let places: Vec<usize> = (0..big.colours.len()).filter(is_kept).collect();
        let mut painting = Painting::blank(PuzzleKind::cube(lines.len() as u8)?);
        painting.colours = places.iter().map(|&place| big.colours[place]).collect();
        Some(Self { painting, places })
    }

    /// The big cube's orbits of wings and of look-alike centres.
    pub(super) fn other_orbits(
        &self,
        big: &'static Puzzle,
    ) -> impl Iterator<Item = &'static Orbit> {
        let is_own = |orbit: &Orbit| self.places.contains(&big.pieces[orbit.slots[0]].stickers[0]);
        big.orbits.iter().filter(move |orbit| !is_own(orbit))
    }
}
