//! What no amount of turning can change, and so which assemblies are positions at all.

use std::cell::OnceCell;
use std::sync::OnceLock;

use errors::painting::BrokenLaw;
use puzzles::{Law, PerPuzzle};

use crate::{OrbitLayout, OrbitState, PieceKind, Position, Puzzle};

impl Position {
    /// Whether turning can reach a position that looks like this one.
    pub fn check(&self) -> Result<(), BrokenLaw> {
        use PieceKind::{Centre, Corner};
        let (puzzle, held) = (self.puzzle(), self.as_held());
        let states = [const { OnceCell::new() }; 4];
        let state = |kind| -> &OrbitState {
            states[kind as usize].get_or_init(|| layout(puzzle, kind).read(&held))
        };
        let require = |holds: bool, law| if holds { Ok(()) } else { Err(law) };
        puzzle.definition.laws.iter().try_for_each(|&law| match law {
            Law::Fixed(kind) => {
                let is_home = |&piece: &usize| held.slot_of(piece) == piece;
                require(puzzle.orbit_slots(kind).iter().all(is_home), BrokenLaw::Core)
            }
            Law::OrientationSum(kind) => require(
                state(kind).total_twist().is_multiple_of(layout(puzzle, kind).twist_count().into()),
                if kind == Corner { BrokenLaw::CornerTwist } else { BrokenLaw::EdgeFlip },
            ),
            Law::EvenPermutation(kind) => require(!state(kind).is_odd(), BrokenLaw::Swap),
            Law::CornerParity(kind) => {
                require(state(kind).is_odd() == state(Corner).is_odd(), BrokenLaw::Swap)
            }
            Law::CentreTwistParity => require(
                (state(Centre).total_twist() % 2 == 1) == state(Corner).is_odd(),
                BrokenLaw::CentreTwist,
            ),
            Law::ReachableCorners => ReachableCorners::of(puzzle).check(state(Corner)),
        })
    }
}

/// Every job checks its position, and making a layout would take longer than solving a Skewb.
fn layout(puzzle: &'static Puzzle, pieces: PieceKind) -> &'static OrbitLayout {
    static LAYOUTS: PerPuzzle<Box<[OnceLock<OrbitLayout>; 4]>> = PerPuzzle::new();
    LAYOUTS.get_or_init(puzzle.kind, Box::default)[pieces as usize]
        .get_or_init(|| OrbitLayout::of(puzzle, pieces))
}

/// Every state of the corners, for a puzzle on which their twists are tied to their permutation.
#[derive(Default)]
struct ReachableCorners {
    permutations: Vec<Vec<u8>>,
    /// For each permutation, whether it occurs with each [`twist_number`].
    twists: Vec<Vec<bool>>,
}

fn twist_number(corners: &OrbitState) -> usize {
    corners.twists.iter().fold(0, |number, &twist| number * 3 + usize::from(twist))
}

impl ReachableCorners {
    fn of(puzzle: &'static Puzzle) -> &'static Self {
        static LISTS: PerPuzzle<ReachableCorners> = PerPuzzle::new();
        LISTS.get_or_init(puzzle.kind, || Self::list(puzzle))
    }

    fn check(&self, corners: &OrbitState) -> Result<(), BrokenLaw> {
        let permutation = self.permutations.iter().position(|known| *known == corners.pieces);
        let twists = &self.twists[permutation.ok_or(BrokenLaw::Swap)?];
        if twists[twist_number(corners)] { Ok(()) } else { Err(BrokenLaw::CornerTwist) }
    }

    fn list(puzzle: &'static Puzzle) -> Self {
        let layout = layout(puzzle, PieceKind::Corner);
        let after = |turns: &[_]| layout.read(&Position::from_turns(puzzle.kind, turns));
        let moves: Vec<OrbitState> =
            puzzle.generators().iter().map(|&turn| after(&[turn])).collect();
        let mut found = Self::default();
        let mut waiting = vec![after(&[])];
        while let Some(corners) = waiting.pop() {
            if found.insert(&corners) {
                waiting.extend(moves.iter().map(|turn| corners.then(turn, 3)));
            }
        }
        found
    }

    fn insert(&mut self, corners: &OrbitState) -> bool {
        let known = self.permutations.iter().position(|known| *known == corners.pieces);
        let permutation = known.unwrap_or_else(|| {
            self.permutations.push(corners.pieces.clone());
            self.twists.push(vec![false; 3usize.pow(corners.twists.len() as u32)]);
            self.twists.len() - 1
        });
        !std::mem::replace(&mut self.twists[permutation][twist_number(corners)], true)
    }
}
