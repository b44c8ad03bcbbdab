//! Which picture shows which face, and which way up: a beam search, scored by the pieces it makes.

use twisty::Puzzle;
use twisty::painting::has_fixed_centres;

use super::colours::Costs;
use crate::Layout;

const WIDTH: usize = 150;

/// For each sticker's place, the sample that shows it.
#[derive(Clone)]
pub(super) struct Arrangement {
    pub(super) samples: Vec<usize>,
    /// One bit for each picture that has been placed.
    used: u16,
    /// No assignment of pieces costs less, over the cheapest colour of each sample.
    pub(super) bound: f32,
}

impl Arrangement {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self { samples: vec![0; puzzle.stickers.len()], used: 0, bound: 0.0 }
    }

    pub(super) fn place(&mut self, picture: usize, places: &[usize]) {
        self.used |= 1 << picture;
        places
            .iter()
            .enumerate()
            .for_each(|(cell, &place)| self.samples[place] = picture * places.len() + cell);
    }
}

/// The cheapest, none with a bound over `limit`. `scheme` has each face's colour, and the least of
/// each row of `costs` is 0.
pub(super) fn arrangements(
    puzzle: &Puzzle,
    layout: &Layout,
    costs: &Costs,
    scheme: &[usize],
    limit: f32,
) -> Vec<Arrangement> {
    let (group, count) = (&puzzle.rotations, puzzle.faces.len());
    let centres = if has_fixed_centres(puzzle.kind) {
        puzzle.orbit_slots(twisty::PieceKind::Centre)
    } else {
        &[]
    };
    let (mut beam, mut placed) = (vec![Arrangement::new(puzzle)], Vec::new());
    while let Some(face) = next_face(puzzle, &placed) {
        placed.push(face);
        // Each slot that this face completes, with every way to colour it as a real piece.
        let is_completed = |&slot: &usize| {
            puzzle.faces_of(slot).any(|it| it == face)
                && puzzle.faces_of(slot).all(|it| placed.contains(&it))
        };
        let colourings = |slot: usize| {
            let ways = if centres.contains(&slot) { 1 } else { group.count() };
            let colours = group.all().take(ways).map(|rotation| {
                puzzle.faces_of(slot).map(|it| scheme[group.face(rotation, it)]).collect()
            });
            (&puzzle.pieces[slot].stickers, colours.collect::<Vec<Vec<usize>>>())
        };
        let is_telling =
            |slot: &usize| puzzle.pieces[*slot].stickers.len() > 1 || centres.contains(slot);
        let mut slots: Vec<_> = (0..puzzle.pieces.len())
            .filter(is_completed)
            .filter(is_telling)
            .map(colourings)
            .collect();
        slots.sort_by_cached_key(|slot| slot.1.len());
        // With no centres to name the faces, the first picture says how the puzzle is held.
        let choices = if centres.is_empty() && placed.len() == 1 { 1 } else { usize::MAX };
        let mut next = Vec::new();
        for parent in &beam {
            let pictures = (0..count).filter(|picture| parent.used >> picture & 1 == 0);
            for (picture, places) in pictures
                .flat_map(|picture| layout.places[face].iter().map(move |it| (picture, it)))
                .take(choices)
            {
                let mut child = parent.clone();
                child.place(picture, places);
                let fits = slots.iter().all(|(stickers, colourings)| {
                    let cost = |colours: &Vec<usize>| {
                        stickers
                            .iter()
                            .zip(colours)
                            .map(|(&at, &colour)| costs[child.samples[at]][colour])
                            .sum()
                    };
                    child.bound += colourings.iter().map(cost).fold(f32::MAX, f32::min);
                    child.bound <= limit
                });
                next.extend(fits.then_some(child));
            }
        }
        next.sort_by(|first, second| first.bound.total_cmp(&second.bound));
        // Faces of one colour fit any way up, and would fill the beam with copies.
        let mut seen = std::collections::HashSet::new();
        let likeliest = |sample: usize| costs[sample].iter().position(|&cost| cost == 0.0);
        next.retain(|it| {
            seen.len() < WIDTH
                && seen.insert((
                    it.used,
                    it.samples.iter().map(|&sample| likeliest(sample)).collect::<Vec<_>>(),
                ))
        });
        beam = next;
    }
    beam
}

/// The face that touches the most of those that are placed.
fn next_face(puzzle: &Puzzle, placed: &[usize]) -> Option<usize> {
    let touching = |&face: &usize| {
        let slots =
            (0..puzzle.pieces.len()).filter(|&slot| puzzle.faces_of(slot).any(|it| it == face));
        slots
            .filter(|&slot| puzzle.faces_of(slot).all(|it| it == face || placed.contains(&it)))
            .count()
    };
    (0..puzzle.faces.len()).rev().filter(|face| !placed.contains(face)).max_by_key(touching)
}
