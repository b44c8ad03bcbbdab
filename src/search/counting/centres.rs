//! The first step of solving a 4x4x4: bringing the right and left centres onto those two faces.
//!
//! A state is the set of 8 slots, among 24, that hold those centres.

use meter::Meter;
use twisty::{Position, Puzzle, PuzzleKind, Turn};

use super::permutation::Permutation;
use super::points::Points;
use crate::{ByteTable, Fill, Flat, SymmetryClasses, members, rank};

const SLOTS: usize = 24;
const CHOSEN: usize = 8;
const HALF: usize = SLOTS / 2;
const STATES: usize = rank::binomial(SLOTS, CHOSEN);

/// A permutation of the slots, as the image of each value of each byte of a set.
struct SetMap([[u32; 256]; 3]);

impl SetMap {
    fn new(of_points: &Permutation) -> Self {
        // Centres are the last points.
        let first = of_points.0.len() - SLOTS;
        let image = |slot: usize| 1 << (of_points.image(first + slot) - first);
        Self([0, 8, 16].map(|shift| {
            std::array::from_fn(|byte| members((byte as u64) << shift).map(image).sum())
        }))
    }

    #[inline]
    fn apply(&self, set: u32) -> u32 {
        self.0.iter().zip(set.to_le_bytes()).map(|(images, byte)| images[usize::from(byte)]).sum()
    }
}

pub struct FirstStep {
    points: Points,
    /// Every state, in numerical order.
    sets: Vec<u32>,
    /// A set's number is the sum of one entry for its low half and one for its high half.
    half_numbers: [Vec<u32>; 2],
}

impl FirstStep {
    pub async fn new(meter: &Meter) -> Self {
        let halves = || 0..1u32 << HALF;
        let low_numbers = halves().map(|low| rank::of_combination(low) as u32).collect();
        let mut lows = vec![Vec::new(); HALF + 1];
        halves().for_each(|low| lows[low.count_ones() as usize].push(low));
        let (mut sets, mut high_numbers) = (Vec::with_capacity(STATES), Vec::new());
        for high in halves() {
            high_numbers.push(sets.len() as u32);
            if let Some(missing) = CHOSEN.checked_sub(high.count_ones() as usize) {
                sets.extend(lows[missing].iter().map(|low| high << HALF | low));
            }
            meter.spend(20).await;
        }
        let points = Points::of(Puzzle::get(PuzzleKind::Cube4));
        Self { points, sets, half_numbers: [low_numbers, high_numbers] }
    }

    #[inline]
    fn number(&self, set: u32) -> usize {
        let [lows, highs] = &self.half_numbers;
        (lows[set as usize % (1 << HALF)] + highs[set as usize >> HALF]) as usize
    }

    /// Gives `counted` the number of states at each distance, from 0.
    pub async fn census(&self, counted: &mut dyn FnMut(u64), meter: &Meter) {
        let puzzle = self.points.puzzle;
        let map = |turn: Turn| {
            SetMap::new(&self.points.permutation(&Position::from_turns(puzzle.kind, &[turn])))
        };

        let moves: Vec<SetMap> = puzzle
            .generators()
            .into_iter()
            .flat_map(|layer| layer.powers(puzzle))
            .map(map)
            .collect();
        let step = |state: usize, turn: usize| self.number(moves[turn].apply(self.sets[state]));
        let space = Flat { size: STATES, moves: moves.len(), step };
        let mut fill: Fill<'_, _, 8> =
            Fill::new(&space, [self.number(self.goal())], ByteTable::MAX);
        counted(1);
        while let Some(count) = fill.deepen("Counting the states of step 1", meter).await {
            counted(count);
        }
    }

    fn goal(&self) -> u32 {
        let first = self.points.count() - SLOTS;
        let face = |slot: usize| self.points.puzzle.faces[self.points.face(first + slot)].name;
        (0..SLOTS).filter(|&slot| matches!(face(slot), "R" | "L")).map(|slot| 1 << slot).sum()
    }

    /// Folds the states by the cube's rotations and reflections. Gives each size of class, the
    /// largest first, with the number of classes of that size.
    pub async fn fold(&self, meter: &Meter) -> Vec<(usize, u32)> {
        let symmetries = self.points.symmetries();
        let inverse = |symmetry: &Permutation| {
            let undoes = |other: &Permutation| symmetry.then(other).is_identity();
            symmetries.iter().position(undoes).expect("a group") as u8
        };
        let inverses: Vec<u8> = symmetries.iter().map(inverse).collect();
        let maps: Vec<SetMap> = symmetries.iter().map(SetMap::new).collect();
        let image = |&set: &u32, symmetry: usize| self.number(maps[symmetry].apply(set));
        let classes =
            SymmetryClasses::new(STATES, &inverses, |state| self.sets[state], image, meter).await;
        let mut by_size = vec![0; maps.len() + 1];
        for class in 0..classes.count() {
            by_size[maps.len() / classes.stabilizer(class).count_ones() as usize] += 1;
        }
        by_size.into_iter().enumerate().rev().filter(|&(_, classes)| classes > 0).collect()
    }
}
