//! Two small tables of exact distances, for the last few moves, where a layer tells nothing.

use meter::Meter;
use twisty::Metric;

use super::coordinates::{Coordinates, Coordinator};
use super::{Moves, Refinement, singles};
use crate::cube3::coordinates::{FLIPS, TWIST};
use crate::cube3::group::MOVES;
use crate::parts::{MoveTable, Nibbles, Product};

pub(super) struct NearHome {
    /// By the slots of the slice's edges, and then by twist or by flip.
    twists: Nibbles,
    flips: Nibbles,
    /// The slots for each of the search's values of the slice.
    slots: Vec<u16>,
    /// For each axis, the moves that lie in the subgroup.
    pub(super) idle_moves: [Moves; 3],
}

impl NearHome {
    pub(super) async fn new(metric: Metric, finest: Refinement, meter: &Meter) -> Self {
        let (coordinator, singles) = (Coordinator::new(Refinement::None), singles(metric));
        let by_singles = |table: &MoveTable| {
            let step = |&value: &usize, turn: usize| table.get(value, singles[turn]);
            MoveTable::<u16>::new(table.size(), singles.len(), |value| value, step)
        };
        let (home, slices) = (coordinator.home(), by_singles(&coordinator.slice_moves));
        let fill = async |columns: &MoveTable| {
            let space = Product::new(&slices, &by_singles(columns));
            let goal = usize::from(home.slice) * columns.size();
            Nibbles::fill(&space, [goal], u8::MAX, "Getting ready", meter).await
        };
        let stays_home = |seen| Moves::from(coordinator.step(home, seen) == home);
        let slots = (0..slices.size() as u16).flat_map(|slots| vec![slots; finest as usize]);
        Self {
            twists: fill(&coordinator.twist_moves).await,
            flips: fill(&coordinator.flip_moves).await,
            slots: slots.collect(),
            idle_moves: coordinator
                .seen_moves
                .map(|seen| (0..MOVES).map(|turn| stays_home(seen[turn]) << turn).sum()),
        }
    }

    #[inline]
    pub(super) fn bound(&self, Coordinates { twist, flip, slice }: Coordinates) -> u8 {
        let slots = usize::from(self.slots[usize::from(slice)]);
        let twists = self.twists.get(slots * TWIST.size + usize::from(twist));
        twists.max(self.flips.get(slots * FLIPS + usize::from(flip)))
    }
}
