//! Which search runs when, and for how long.

use std::ops::ControlFlow;

use twisty::{Metric, Position, Turn, sequence};
use work::Meter;

use super::beam::Beam;
use super::cube::{Cube, GEOMETRY};
use super::exact::ExactSearch;
use super::finishing::{Finishing, MOST_CUBES};
use super::likeness::Likeness;
use super::openings::Openings;
use super::{Tables, Variant};
use crate::{Found, Solution, cube3};

/// The work of the first exact search, on a cube that looks lightly scrambled: about 40 ms.
const FIRST_EXACT_WORK: u64 = 2_000_000;
const FIRST_ROUND: u64 = 1_000_000;
const GROWTH: u64 = 4;
const WORK_PER_WIDTH: u64 = 400;
const OPENING_PERCENT: u64 = 30;
const FINISHING_PERCENT: u64 = 50;
const SLACK: usize = 1;
/// Renamings of look-alike pieces that are tried.
const RENAMINGS: usize = 2_000;
/// The widest beam, which bounds the memory.
const WIDEST: usize = 150_000;
/// More than any reduction needs.
const ANY_LENGTH: usize = 60;

/// One cube to solve.
pub struct Solver {
    position: Position,
    likeness: Likeness,
    metric: Metric,
    variant: Variant,
    /// Whether to solve the inverse and undo the answer. From solved centres to a pattern of them
    /// is a supercube's problem, but the way back is a plain cube's.
    is_backwards: bool,
}

impl Solver {
    /// For a legal 4x4x4 or supercube. `alike` gives each piece a class, and then a piece may end
    /// in the home of any of its class.
    pub fn new(position: &Position, alike: Option<&[u8]>, metric: Metric) -> Self {
        let variant = if position.kind().is_supercube() { Variant::Super } else { Variant::Plain };
        let likeness = Likeness::new(variant, alike);
        let forwards = likeness.variant(&std::array::from_fn(|centre| centre as u8));
        let backwards = likeness.variant(&Cube::new(position).centres);
        let is_backwards = (forwards, backwards) == (Variant::Super, Variant::Plain);
        let variant = if is_backwards { backwards } else { forwards };
        Self { position: position.clone(), likeness, metric, variant, is_backwards }
    }

    /// Whose tables [`Solver::solve`] needs.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Reports ever shorter solutions, until `found` has had enough or one cannot be bettered.
    /// `last_stage` is the 3x3x3's tables, with the centres added for a supercube.
    pub async fn solve(
        &self,
        tables: &Tables,
        last_stage: &cube3::Tables,
        meter: &Meter,
        found: Found<'_>,
    ) {
        meter.report("Searching", 0, 0);
        let _ = self.shorten(tables, last_stage, meter, found).await;
    }

    async fn shorten(
        &self,
        tables: &Tables,
        last_stage: &cube3::Tables,
        meter: &Meter,
        found: Found<'_>,
    ) -> ControlFlow<()> {
        let mut exact = ExactSearch::new(Cube::new(&self.position), self.likeness, self.metric);
        let exact_share = if exact.is_hopeful() { 1 } else { 256 };
        if let Some(turns) = exact.run(FIRST_EXACT_WORK / exact_share, meter).await {
            return found(self.shortest(&turns));
        }

        let (guide, endgame) = tables.of(self.variant);
        let mut openings = Openings::new(&tables.gathering, guide, self.starts(), meter).await;
        let mut finishing = Finishing::new(last_stage, self.variant, self.metric);
        let (mut longest, mut has_answer) = (ANY_LENGTH, false);
        let mut work = FIRST_ROUND;
        loop {
            let width = (work / WORK_PER_WIDTH) as usize;
            if width <= WIDEST {
                openings.extend(work * OPENING_PERCENT / 100, meter).await;
                let beam = Beam::new(guide, endgame, &openings, width, SLACK, longest);
                let reductions = beam.run(MOST_CUBES, meter).await;
                longest = reductions.first().map_or(longest, |first| first.turns.len() + SLACK);
                finishing.enter(reductions);
            }

            // The first answer has no budget, so that it is the same with any of the 3x3x3's tables.
            if !has_answer && let Some(solution) = finishing.next(meter).await {
                has_answer = true;
                found(self.forwards(solution))?;
            }
            let shortening = async {
                while let Some(solution) = finishing.next(meter).await {
                    found(self.forwards(solution))?;
                }
                ControlFlow::Continue(())
            };
            meter
                .within(work * FINISHING_PERCENT / 100, shortening)
                .await
                .unwrap_or(ControlFlow::Continue(()))?;

            if let Some(turns) = exact.run(work / 4 / exact_share, meter).await {
                return found(self.shortest(&turns));
            }
            work = work.saturating_mul(GROWTH).min(1 << 40);
        }
    }

    /// The cubes from which the reduction may start.
    fn starts(&self) -> Vec<Cube> {
        if self.is_backwards {
            return vec![Cube::new(&self.position.inverse())];
        }
        self.likeness.lookalikes(&Cube::new(&self.position), self.variant, RENAMINGS)
    }

    /// The solution of our position, given that of a start.
    fn forwards(&self, solution: Solution) -> Solution {
        if !self.is_backwards {
            return solution;
        }
        let puzzle = self.position.puzzle();
        // The first piece is a corner, and shows how the inverse ends up being held.
        let held = self.position.inverse().after(&solution.turns).rotations()[0];
        let unheld = |&turn: &Turn| puzzle.rotate_turn(turn, puzzle.rotations.inverse(held));
        let turns = sequence::invert(puzzle, &solution.turns).iter().map(unheld).collect();
        Solution { turns, ..Solution::default() }
    }

    fn shortest(&self, turns: &[u8]) -> Solution {
        let turns = turns.iter().map(|&turn| GEOMETRY.turns[usize::from(turn)]).collect();
        Solution { turns, stages: Vec::new(), optimal: !self.likeness.has_alike_corners }
    }
}
