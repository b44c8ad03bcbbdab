//! Numbers for the ways that a few stickers can lie, found by exploring from the solved puzzle.

use std::collections::HashMap;

use meter::Meter;

use super::model::{Model, Pieces, Symmetry};
use search::MoveTable;
use search::hash::FastHash;

/// What a coordinate notices about its stickers.
#[derive(Clone, Copy)]
pub(super) enum Aspect {
    /// Where each one is.
    Places,
    /// Where each one's piece is, whichever way up.
    Slots,
    /// Which places they fill between them. With one sticker a piece, that is how each is turned.
    Orientation,
}

/// The places of up to 16 stickers, then zeros.
type OrbitLayout = [u8; 16];

/// The solved puzzle has the value 0.
pub(super) struct Coordinate {
    tracker: Tracker,
    pub(super) moves: MoveTable<u32>,
}

impl Coordinate {
    /// Covers all that `moves` can reach. They are the model's, whole faces at a time.
    pub(super) async fn new(
        model: &Model,
        moves: &[u8],
        aspect: Aspect,
        stickers: Vec<u8>,
        meter: &Meter,
    ) -> Self {
        let turn = |index: usize| model.turns[usize::from(moves[index])];
        let steps: Vec<u8> =
            (0..moves.len()).filter(|&i| turn(i).amount == 1).map(|i| moves[i]).collect();
        let mut tracker = Tracker { aspect, stickers, values: HashMap::default() };
        let mut layouts = Vec::new();
        tracker.number(tracker.layout(model, |sticker| sticker), &mut layouts);
        // Only single steps are explored; the other turns of a face repeat them.
        let mut after_step = Vec::new();
        while let Some(&layout) = layouts.get(after_step.len() / steps.len()) {
            tracker.explore(model, layout, &steps, &mut layouts, &mut after_step);
            meter.spend(2 * steps.len() as u64).await;
        }
        let per_face = moves.len() / steps.len();
        let powers: Vec<(usize, i8)> = (0..moves.len())
            .map(|index| (index / per_face, turn(index).amount.rem_euclid(5)))
            .collect();
        let after_move = |&value: &usize, index: usize| {
            let (face, power) = powers[index];
            (0..power).fold(value, |value, _| after_step[value * steps.len() + face] as usize)
        };
        let moves = MoveTable::new(layouts.len(), moves.len(), |value| value, after_move);
        Self { tracker, moves }
    }

    /// The value of a position, which under this symmetry must be within reach of the coordinate's
    /// moves.
    #[inline]
    pub(super) fn read(&self, model: &Model, pieces: &Pieces, symmetry: &Symmetry) -> u32 {
        let layout =
            self.tracker.layout(model, |sticker| model.conjugate_place(pieces, symmetry, sticker));
        self.tracker.values[&u128::from_le_bytes(layout)]
    }
}

struct Tracker {
    aspect: Aspect,
    stickers: Vec<u8>,
    values: HashMap<u128, u32, FastHash>,
}

impl Tracker {
    #[inline]
    fn layout(&self, model: &Model, place_of: impl Fn(u8) -> u8) -> OrbitLayout {
        let mut layout = OrbitLayout::default();
        layout
            .iter_mut()
            .zip(&self.stickers)
            .for_each(|(place, &sticker)| *place = place_of(sticker));
        self.forget_the_rest(model, layout)
    }

    #[inline]
    fn forget_the_rest(&self, model: &Model, mut layout: OrbitLayout) -> OrbitLayout {
        let places = &mut layout[..self.stickers.len()];
        match self.aspect {
            Aspect::Places => {}
            Aspect::Slots => places.iter_mut().for_each(|p| *p = model.first_place_in_slot(*p)),
            Aspect::Orientation => places.sort_unstable(),
        }
        layout
    }

    fn number(&mut self, layout: OrbitLayout, layouts: &mut Vec<OrbitLayout>) -> u32 {
        *self.values.entry(u128::from_le_bytes(layout)).or_insert_with(|| {
            layouts.push(layout);
            layouts.len() as u32 - 1
        })
    }

    #[inline(never)]
    fn explore(
        &mut self,
        model: &Model,
        layout: OrbitLayout,
        steps: &[u8],
        layouts: &mut Vec<OrbitLayout>,
        after_step: &mut Vec<u32>,
    ) {
        for &step in steps {
            let mut next = layout;
            model.turn(&mut next[..self.stickers.len()], step);
            after_step.push(self.number(self.forget_the_rest(model, next), layouts));
        }
    }
}
