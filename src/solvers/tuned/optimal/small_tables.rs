//! Kociemba's two small pruning tables, slice by twist and slice by flip, for the last few moves,
//! where a coset table tells nothing.

use meter::Meter;
use twisty::Metric;

use super::coordinates::{CoordinateTables, Coordinates, Refinement};
use super::moves::{Moves, singles};
use crate::tuned::cube3::coordinates::{FLIPS, TWIST};
use crate::tuned::cube3::group::MOVES;
use search::{MoveTable, NibbleTable, Product};

pub(super) struct SmallTables {
    /// By the slots of the slice's edges, and then by twist or by flip.
    twists: NibbleTable,
    flips: NibbleTable,
    /// The slots for each of the search's values of the slice.
    slots: Vec<u16>,
    /// For each axis, the moves that lie in the subgroup.
    pub(super) subgroup_moves: [Moves; 3],
}

impl SmallTables {
    pub(super) async fn new(metric: Metric, finest: Refinement, meter: &Meter) -> Self {
        let (coordinate_tables, singles) =
            (CoordinateTables::new(Refinement::None), singles(metric));
        let by_singles = |table: &MoveTable| {
            let step = |&value: &usize, turn: usize| table.get(value, singles[turn]);
            MoveTable::<u16>::new(table.size(), singles.len(), |value| value, step)
        };
        let (home, slices) = (coordinate_tables.home(), by_singles(&coordinate_tables.slice_moves));
        let fill = async |columns: &MoveTable| {
            let space = Product::new(&slices, &by_singles(columns));
            let goal = usize::from(home.slice) * columns.size();
            NibbleTable::fill(&space, [goal], u8::MAX, "Getting ready", meter).await
        };
        let stays_home = |seen| Moves::from(coordinate_tables.step(home, seen) == home);
        let slots = (0..slices.size() as u16).flat_map(|slots| vec![slots; finest as usize]);
        Self {
            twists: fill(&coordinate_tables.twist_moves).await,
            flips: fill(&coordinate_tables.flip_moves).await,
            slots: slots.collect(),
            subgroup_moves: coordinate_tables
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
