//! Shortest solutions of the 3x3x3, and so proofs that none is shorter.
//!
//! The bound is the distance to Kociemba's subgroup `<U, D, R2, L2, F2, B2>`, asked six times: along
//! each axis, as in Reid's solver, and of the inverse too. A bound that is met exactly also says
//! that the solution cannot end with a move of the subgroup, so the [`walk`] grows a solution from
//! whichever end has fewer moves left, as in Rokicki's nxopt.

mod coordinates;
mod fill;
mod layer;
mod near_home;
mod shares;
#[cfg(test)]
mod tests;
mod walk;

use meter::Meter;
use twisty::{Metric, Position, Turn};

use crate::cube3::Group;
use coordinates::Coordinator;
pub use layer::{Index, Layer, Refinement};
use near_home::NearHome;
pub use shares::Share;
use walk::Walk;

/// No position needs more quarter turns than this (Rokicki and Davidson).
pub const LONGEST: u8 = 26;

/// Moves as the bits of a mask, numbered as in the [`Group`].
type Moves = u32;
const ALL_MOVES: Moves = (1 << 18) - 1;

/// The moves that count 2.
fn doubles(metric: Metric) -> Moves {
    if metric == Metric::Qtm { 0b010_010_010_010_010_010 } else { 0 }
}

/// The moves that count 1.
fn singles(metric: Metric) -> Vec<usize> {
    (0..18).filter(|turn| doubles(metric) >> turn & 1 == 0).collect()
}

/// The tables of a search in one metric. Any number of threads may share them.
pub struct Prover {
    metric: Metric,
    coordinator: Coordinator,
    /// The finest first.
    layers: Vec<Layer>,
    near_home: NearHome,
}

/// What a search of one share came to.
pub struct Outcome {
    pub solution: Option<Vec<Turn>>,
    /// The number of positions that were generated.
    pub nodes: u64,
}

impl Prover {
    /// Takes up to two layers of this metric, the finer first. With none, it is slow but right.
    pub async fn new(metric: Metric, layers: Vec<Layer>, meter: &Meter) -> Self {
        assert!(
            layers.len() <= walk::LAYERS && layers.iter().all(|layer| layer.index.metric == metric)
        );
        let finest = layers.first().map_or(Refinement::None, |layer| layer.index.refinement);
        let coordinator = Coordinator::new(finest);
        let layers = layers.into_iter().map(|layer| layer.read_with(&coordinator)).collect();
        let near_home = NearHome::new(metric, finest, meter).await;
        Self { metric, coordinator, layers, near_home }
    }

    /// Searches one share of the sequences of exactly `length`, which is at most [`LONGEST`].
    ///
    /// If the position's shortest solution has that length, at least one of the shares finds one.
    pub async fn search(
        &self,
        position: &Position,
        length: u8,
        share: Share,
        meter: &Meter,
    ) -> Outcome {
        let group = Group::get();
        let cube = group.read(position);
        let mut walk = Walk::new(self);
        for start in share.starts(&cube, length, self.metric) {
            walk.add(&cube, &start, length);
        }
        let mut nodes = 0;
        while walk.solution.is_none()
            && let Some(generated) = walk.advance()
        {
            nodes += generated;
            meter.spend(5 * generated).await;
        }
        let spell =
            |moves: Vec<u8>| moves.iter().map(|&turn| group.turns[usize::from(turn)]).collect();
        Outcome { solution: walk.solution.map(spell), nodes }
    }
}
