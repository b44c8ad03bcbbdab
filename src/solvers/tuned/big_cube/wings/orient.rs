//! Orients the edges, so that no quarter turn of R or L is needed again.
//!
//! Which way round an edge counts as oriented is a free choice, as long as its wings and its middle
//! agree. So a cube starts from 2,048 states, one for each even set of edges that count as flipped.

use super::super::coordinates::{Coordinate, MaskMove, Subsets};
use super::super::costs::{Masks, costs};
use super::super::cube::Cube;
use super::super::geometry::{Middle, Move, Orbit, RL, SLOTS};
use super::super::perimeter::Extent;
use super::super::phase::{Phase, Window, hash_of};
use super::super::phase_search::{PhaseSearch, Search};
use super::super::rings::AxisCentres;
use super::{EDGES, edge_of_slot, edge_slots, oriented_moves};
use crate::Context;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in super::super) struct State {
    wings: u32,
    midges: u16,
    centres: u16,
}

pub(in super::super) struct Orient {
    moves: Vec<Move>,
    oriented: u32,
    edge_of_slot: [u8; 24],
    subsets: Subsets,
    wings: Vec<MaskMove>,
    midges: Coordinate<u32>,
    /// All 0 if there are no middles.
    midges_by_flips: Vec<u16>,
    centres: AxisCentres,
    costs: [Vec<u8>; 3],
}

/// One bit for each edge, from a mask of the middles' stickers.
fn flips(mask: u32, oriented: u32) -> usize {
    let slots = (0..SLOTS).filter(|slot| oriented >> slot & 1 == 1);
    slots.fold(0, |flips, slot| flips << 1 | (mask >> slot & 1) as usize)
}

impl Orient {
    pub(in super::super) async fn build(context: &Context<'_>, middle: Middle) -> Box<dyn Search> {
        let moves = Move::restricted(2, |depth, _| depth == 1);
        let oriented = edge_slots().iter().map(|slot| 1 << slot.0).sum();
        let (subsets, wings) = (Subsets::new(EDGES as u32), MaskMove::all(Orbit::WING, &moves));
        let steps = MaskMove::all(Orbit::MIDGE, &moves);
        let step = |mask, turn: usize| middle.either(steps[turn].apply(mask), mask);
        let midges = Coordinate::new(oriented, moves.len(), step);
        let mut midges_by_flips = vec![0; 1 << EDGES];
        (0..)
            .zip(&midges.values)
            .for_each(|(number, &mask)| midges_by_flips[flips(mask, oriented)] = number);
        let centres = AxisCentres::new(RL, middle, &moves);
        let endings = centres.solvable_by(middle, &oriented_moves());
        let goals = Vec::from_iter(endings.iter().map(|&it| usize::from(it)));
        let costs = [
            costs(
                context,
                "orient-wings",
                &Masks::new(&subsets, &wings),
                &[subsets.number(oriented)],
            )
            .await,
            costs(context, &format!("orient-midges-{middle:?}"), &midges, &[0]).await,
            costs(context, &format!("orient-centres-{middle:?}"), &centres.coordinate, &goals)
                .await,
        ];
        let goals =
            endings.into_iter().map(|centres| State { wings: oriented, midges: 0, centres });
        let edge_of_slot = edge_of_slot(&edge_slots());
        let phase = Self {
            moves,
            midges_by_flips,
            oriented,
            edge_of_slot,
            subsets,
            wings,
            midges,
            centres,
            costs,
        };
        let extent = middle
            .either(Extent { radius: 4, states: 2_200_000 }, Extent { radius: 4, states: 32_000 });
        PhaseSearch::with_perimeter(
            context,
            &format!("orient-{middle:?}"),
            phase,
            goals.collect(),
            extent,
        )
        .await
    }
}

impl Phase for Orient {
    type State = State;

    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn read(&self, cube: &Cube, window: Window) -> Vec<State> {
        let homes = [window.ring, cube.middle()].map(|column| cube.homes(cube.orbit(0, column)));
        // Flipping edges is linear, in the wings' mask and in the middles' flips.
        let state = |test: &dyn Fn(usize) -> bool| {
            let mask = |homes: [u8; 24]| {
                homes.iter().rfold(0, |mask, &home| mask << 1 | u32::from(test(home.into())))
            };
            (mask(homes[0]), flips(mask(homes[1]), self.oriented))
        };
        let mut choices = vec![state(&|home| self.oriented >> home & 1 == 1)];
        for edge in 1..EDGES as u8 {
            let flip = state(&|home| [0, edge].contains(&self.edge_of_slot[home]));
            choices.extend(
                choices.clone().iter().map(|(wings, midges)| (wings ^ flip.0, midges ^ flip.1)),
            );
        }
        let centres = self.centres.read(cube, window.ring);
        let state = |(wings, flips): (u32, usize)| State {
            wings,
            midges: self.midges_by_flips[flips],
            centres,
        };
        choices.into_iter().map(state).collect()
    }

    #[inline]
    fn child(&self, state: &State, turn: usize) -> State {
        State {
            wings: self.wings[turn].apply(state.wings),
            midges: self.midges.after(state.midges, turn),
            centres: self.centres.coordinate.after(state.centres, turn),
        }
    }

    #[inline]
    fn cost(&self, state: &State) -> u16 {
        let numbers = [self.subsets.number(state.wings), state.midges.into(), state.centres.into()];
        (0..3).map(|at| u16::from(self.costs[at][numbers[at]])).sum()
    }

    #[inline]
    fn hash(state: &State) -> u64 {
        hash_of([state.wings, state.midges.into(), state.centres.into()])
    }
}
