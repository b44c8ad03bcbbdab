//! A census of the first step of Tsai's method: bringing the R and L centres onto those two faces.
//!
//! A state is the set of 8 slots, among 24, that hold those centres.

use meter::Meter;
use search::{ByteTable, Fill, Flat, SymmetryClasses};
use twisty::{Position, Puzzle, PuzzleKind};

use super::cube::{Cube, GEOMETRY, Pieces, places};
use super::masks::{MaskMoves, MaskRanks, X_CENTRES, masks_of_eight};

pub struct FirstStep {
    masks: Vec<u32>,
    ranks: MaskRanks,
}

impl FirstStep {
    pub async fn new(meter: &Meter) -> Self {
        let masks = masks_of_eight();
        meter.spend(masks.len() as u64 / 8).await;
        Self { masks, ranks: MaskRanks::new() }
    }

    /// Gives `counted` the number of states at each distance, from 0.
    pub async fn census(&self, counted: &mut dyn FnMut(u64), meter: &Meter) {
        // The goal is one axis, so `Dw` is not the same as `Uw` here, as it is to the solver.
        let puzzle = Puzzle::get(PuzzleKind::Cube4);
        let turns: Vec<_> = puzzle.generators().iter().flat_map(|it| it.powers(puzzle)).collect();
        let centres = |&turn| Cube::new(&Position::from_turns(puzzle.kind, &[turn])).centres;
        let moves = MaskMoves::new(turns.iter().map(centres));
        let step = |state: usize, turn| self.ranks.of(moves.apply(self.masks[state], turn));
        let space = Flat { size: self.masks.len(), moves: turns.len(), step };
        let mut fill = Fill::<_, 8>::new(&space, [self.ranks.of(X_CENTRES)], ByteTable::MAX);
        counted(1);
        while let Some(count) = fill.deepen("Counting the states of step 1", meter).await {
            counted(count);
        }
    }

    /// Folds the states by the cube's rotations and reflections. Gives each size of class, the
    /// largest first, with the number of classes of that size.
    pub async fn fold(&self, meter: &Meter) -> Vec<(usize, u32)> {
        let symmetries: Vec<Pieces> = GEOMETRY.symmetries().map(|(_, centres)| centres).collect();
        let number = |wanted: Pieces| symmetries.iter().position(|&symmetry| symmetry == wanted);
        let inverse = |symmetry| number(places(symmetry)).expect("a group") as u8;
        let inverses: Vec<u8> = symmetries.iter().map(inverse).collect();
        let maps = MaskMoves::new(symmetries);
        let image = |&mask: &u32, symmetry| self.ranks.of(maps.apply(mask, symmetry));
        let mask = |state: usize| self.masks[state];
        let classes = SymmetryClasses::new(self.masks.len(), &inverses, mask, image, meter).await;
        let mut by_size = vec![0; inverses.len() + 1];
        for class in 0..classes.count() {
            by_size[inverses.len() / classes.stabilizer(class).count_ones() as usize] += 1;
        }
        by_size.into_iter().enumerate().rev().filter(|&(_, classes)| classes > 0).collect()
    }
}
