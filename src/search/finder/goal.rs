//! Where a search ends.

use std::rc::Rc;

use errors::find::FindError;
use meter::Meter;
use rand::RngCore;
use twisty::{Mask, Position, Puzzle, Rotation, Turn, notation};

use super::labels::Labelling;
use super::subgroup::Subgroup;
use crate::Tables;
use crate::group::points::Points;

#[derive(Clone)]
pub enum Goal {
    Mask(Mask),
    Subgroup(Rc<Subgroup>),
}

impl Goal {
    /// The positions that some moves, each a turn or a sequence, make of the solved one.
    pub async fn subgroup(
        puzzle: &'static Puzzle,
        moves: &[Vec<Turn>],
        tables: &Tables,
        meter: &Meter,
    ) -> Result<Self, FindError> {
        fits(puzzle)?;
        let mut names: Vec<_> = moves.iter().map(|turns| notation::spell(puzzle, turns)).collect();
        names.sort_unstable();
        let name = format!("subgroup of {}: {}", puzzle.kind, names.join(", "));
        let built = async { Subgroup::new(puzzle, moves, meter).await.map(Rc::new) };
        Result::clone(&*tables.obtain(&name, built).await).map(Self::Subgroup)
    }

    pub fn is_met_by(&self, position: &Position) -> bool {
        match self {
            Self::Mask(mask) => mask.is_met_by(position),
            Self::Subgroup(subgroup) => subgroup.contains(position),
        }
    }

    /// One try at a uniformly random position that meets the goal after a rotation.
    pub fn try_random(&self, ending: Rotation, generator: &mut impl RngCore) -> Option<Position> {
        match self {
            Self::Mask(mask) => mask.try_random(ending, generator),
            Self::Subgroup(subgroup) => Some(subgroup.random(generator)),
        }
    }

    pub(super) fn labelling(&self, points: &Points) -> Result<Labelling, FindError> {
        match self {
            Self::Mask(mask) => Labelling::of(mask, points),
            Self::Subgroup(subgroup) => Ok(subgroup.labelling()),
        }
    }
}

/// Whether the puzzle is small enough for any search.
pub fn fits(puzzle: &Puzzle) -> Result<(), FindError> {
    if Points::fit(puzzle) { Ok(()) } else { Err(FindError::PuzzleTooLarge(puzzle.kind.title())) }
}
