//! Which pieces look alike, and the freedom that this gives.

use std::array::from_fn;
use std::collections::HashSet;

use rand::seq::SliceRandom;
use twisty::PieceKind;

use super::cube::{Cube, GEOMETRY, Pieces, SLOTS, permute, places};
use super::variant::Variant;
use search::rank;

/// For each wing and each centre, the lowest piece that looks like it.
///
/// Corners always go to their own homes, because a class does not say how one should be twisted.
#[derive(Clone, Copy)]
pub(super) struct IdenticalPieces {
    pub(super) wings: Pieces,
    pub(super) centres: Pieces,
    pub(super) has_alike_corners: bool,
}

impl IdenticalPieces {
    /// `alike` has a class for each of the puzzle's pieces.
    pub(super) fn new(variant: Variant, alike: Option<&[u8]>) -> Self {
        let lowest = |kind| -> Pieces {
            let class = |number| match (alike, variant, kind) {
                (Some(classes), ..) => usize::from(classes[GEOMETRY.piece(kind, number)]),
                (None, Variant::Plain, PieceKind::Centre) => number / 4,
                (None, ..) => GEOMETRY.piece(kind, number),
            };
            from_fn(|piece| (0..piece).take_while(|&low| class(low) != class(piece)).count() as u8)
        };
        let corner_classes = (0..).zip(lowest(PieceKind::Corner)).filter(|(a, b)| a == b).count();
        Self {
            wings: lowest(PieceKind::Edge),
            centres: lowest(PieceKind::Centre),
            has_alike_corners: corner_classes < 8,
        }
    }

    /// The easiest puzzle whose solutions will do when the centres must end as they lie here.
    pub(super) fn variant(&self, centres: &Pieces) -> Variant {
        let is_one_class = |face: &[u8; 4]| {
            face.iter().all(|&piece| self.centres[piece as usize] == self.centres[face[0] as usize])
        };
        if centres.as_chunks().0.iter().all(is_one_class) { Variant::Plain } else { Variant::Super }
    }

    /// Whether the cube looks solved, held any way up.
    pub(super) fn is_solved(&self, cube: &Cube) -> bool {
        let looks_like =
            |classes, pieces| permute(classes, pieces) == permute(classes, &cube.corners);
        // Corners that turn as one show how the cube is held.
        looks_like(&self.wings, &cube.wings)
            && looks_like(&self.centres, &cube.centres)
            && GEOMETRY.rotations.contains(&cube.corners)
    }

    /// Different legal cubes that look like this one, from `tries` random renamings of its pieces.
    /// A search that starts from many finds shorter ways.
    pub(super) fn relabellings(&self, cube: &Cube, variant: Variant, tries: usize) -> Vec<Cube> {
        let mut random = twisty::random::seeded(0);
        let mut shuffled = |classes: &[Vec<u8>]| {
            let mut names: Pieces = from_fn(|piece| piece as u8);
            for class in classes {
                let mut others = class.clone();
                others.shuffle(&mut random);
                class.iter().zip(others).for_each(|(&old, new)| names[usize::from(old)] = new);
            }
            names
        };
        let wing_classes = classes(&self.wings);
        let centre_classes =
            if variant == Variant::Super { classes(&self.centres) } else { vec![] };
        let tries = if wing_classes.is_empty() && centre_classes.is_empty() { 0 } else { tries };
        let renamed = (0..tries).map(|_| Cube {
            corners: cube.corners,
            wings: permute(&shuffled(&wing_classes), &cube.wings),
            centres: permute(&shuffled(&centre_classes), &cube.centres),
        });
        // A supercube's centres have the parity of its corners. The wings' is free.
        let legal = |mut cube: Cube| {
            if let Some(class) = centre_classes.first()
                && rank::is_odd(&cube.centres) != cube.has_odd_corners()
            {
                let slots = places(&cube.centres).map(usize::from);
                cube.centres.swap(slots[usize::from(class[0])], slots[usize::from(class[1])]);
            }
            cube
        };
        let mut seen = HashSet::new();
        std::iter::once(*cube).chain(renamed).map(legal).filter(|&cube| seen.insert(cube)).collect()
    }
}

/// The members of each class that has several.
fn classes(lowest: &Pieces) -> Vec<Vec<u8>> {
    let members =
        |class| (0..).zip(lowest).filter(move |(_, low)| **low == class).map(|(at, _)| at);
    let all = (0..SLOTS as u8).map(|class| members(class).collect::<Vec<u8>>());
    all.filter(|class| class.len() > 1).collect()
}
