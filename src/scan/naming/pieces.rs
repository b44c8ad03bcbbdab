//! Fills arranged faces with whole pieces, each piece once.

use twisty::{Painting, Puzzle};

use super::assignment::{FORBIDDEN, cheapest, total};
use super::colours::Costs;

/// A colour for each sticker's place, and its cost.
#[derive(Clone)]
pub(super) struct Colouring {
    pub(super) colours: Vec<usize>,
    pub(super) cost: f32,
}

impl Colouring {
    pub(super) fn painting(&self, puzzle: &Puzzle, names: &[usize]) -> Painting {
        let mut painting = Painting::blank(puzzle.kind);
        self.colours
            .iter()
            .enumerate()
            .for_each(|(place, &colour)| painting.paint(place, Some(names[colour] as u8)));
        painting
    }
}

/// One way for a piece to lie in a slot.
struct Filling {
    piece: usize,
    colours: Vec<usize>,
    cost: f32,
}

/// For each orbit, each of its slots with all its fillings.
pub(super) struct Fillings<'a> {
    puzzle: &'a Puzzle,
    orbits: Vec<Vec<(usize, Vec<Filling>)>>,
}

impl<'a> Fillings<'a> {
    pub(super) fn new(
        puzzle: &'a Puzzle,
        samples: &[usize],
        costs: &Costs,
        scheme: &[usize],
    ) -> Self {
        let group = &puzzle.rotations;
        let fillings = |slot: usize, orbit: &[usize]| {
            let filling = |home| {
                let colours: Vec<usize> =
                    puzzle.faces_of(slot).map(|face| scheme[group.face(home, face)]).collect();
                let cost = puzzle.pieces[slot]
                    .stickers
                    .iter()
                    .zip(&colours)
                    .map(|(&at, &colour)| costs[samples[at]][colour])
                    .sum();
                Filling {
                    piece: orbit.partition_point(|&other| other < group.slot(home, slot)),
                    colours,
                    cost,
                }
            };
            (slot, group.all().map(filling).collect())
        };
        let orbits = puzzle
            .orbits
            .iter()
            .map(|orbit| orbit.slots.iter().map(|&slot| fillings(slot, &orbit.slots)).collect());
        Self { puzzle, orbits: orbits.collect() }
    }

    /// It may break the puzzle's laws.
    pub(super) fn cheapest(&self) -> Colouring {
        let mut colouring = Colouring { colours: vec![0; self.puzzle.stickers.len()], cost: 0.0 };
        for orbit in 0..self.orbits.len() {
            colouring.cost += self.fill(orbit, None, &mut colouring.colours);
        }
        colouring
    }

    /// For each slot, the cheapest colouring that has other colours there.
    pub(super) fn runners_up(&self, best: &Colouring) -> Vec<Colouring> {
        let mut all = Vec::new();
        for (orbit, slots) in self.orbits.iter().enumerate() {
            let others = best.cost - self.fill(orbit, None, &mut best.colours.clone());
            for &(slot, _) in slots {
                let mut colours = best.colours.clone();
                let cost = others + self.fill(orbit, Some(slot), &mut colours);
                all.push(Colouring { colours, cost });
            }
        }
        all.sort_by(|first, second| first.cost.total_cmp(&second.cost));
        all
    }

    /// Colours one orbit, and gives its cost. The slot `changed` may not keep the colours that it has.
    fn fill(&self, orbit: usize, changed: Option<usize>, colours: &mut [usize]) -> f32 {
        let slots = &self.orbits[orbit];
        let mut table = vec![vec![FORBIDDEN; slots.len()]; slots.len()];
        let mut chosen = vec![vec![None; slots.len()]; slots.len()];
        for (row, (slot, fillings)) in slots.iter().enumerate() {
            let present = || self.puzzle.pieces[*slot].stickers.iter().map(|&at| &colours[at]);
            for filling in
                fillings.iter().filter(|it| changed != Some(*slot) || !present().eq(&it.colours))
            {
                if filling.cost < table[row][filling.piece] {
                    (table[row][filling.piece], chosen[row][filling.piece]) =
                        (filling.cost, Some(filling));
                }
            }
        }
        let columns = cheapest(&table);
        for (row, &column) in columns.iter().enumerate() {
            let places = &self.puzzle.pieces[slots[row].0].stickers;
            let filling = chosen[row][column].iter().flat_map(|filling| &filling.colours);
            places.iter().zip(filling).for_each(|(&place, &colour)| colours[place] = colour);
        }
        total(&table, &columns)
    }
}
