//! Which search runs when, and for how long.
//!
//! The searches take turns in rounds of growing length. More starts, a wider beam and a longer
//! finish each save about as much for the same work, so each gets the same.

use std::ops::ControlFlow;

use meter::Meter;
use twisty::{Metric, Position, Puzzle, PuzzleKind, Turn, sequence};

use super::adjacency::Adjacencies;
use super::adjacency_beam;
use super::cube::{Cube, GEOMETRY};
use super::exact::ExactSearch;
use super::identical::IdenticalPieces;
use super::phase_four;
use super::phase_three::{PhaseThree, SLACK};
use super::starts::Starts;
use super::tables::ReductionTables;
use super::variant::Variant;
use crate::Solution;
use crate::solver::Found;
use crate::tuned::cube3::{MOST_CUBES, SharedSearch};

/// The work of the first exact search, on a cube that looks lightly scrambled: about 30 ms.
const FIRST_EXACT_WORK: u64 = 1_500_000;
/// The work of each search in the first round, by variant.
const FIRST_ROUND: [u64; 2] = [400_000, 1_200_000];
/// The longest reduction that the first round accepts, by variant. A beam that needs more has lost
/// its way, and a wider one will do far better.
const FIRST_LONGEST: [usize; 2] = [28, 34];
/// How many times more work each round has than the last.
const GROWTH: u64 = 3;
/// The work of a beam, for each state of its width.
const WORK_PER_WIDTH: u64 = 250;
/// The widest beam, which bounds the memory.
const WIDEST: u64 = 80_000;
/// How many shares of a round go to the adjacency beam, on a cube that looks lightly scrambled.
const ADJACENCY_BEAM_SHARE: u64 = 3;
/// Renamings of look-alike pieces that are tried.
const RENAMINGS: usize = 2_000;

/// One cube to solve.
pub(super) struct Instance {
    position: Position,
    identical: IdenticalPieces,
    metric: Metric,
    variant: Variant,
    /// Whether to solve the inverse and undo the answer. From solved centres to a pattern of them
    /// is a supercube's problem, but the way back is a plain cube's.
    is_backwards: bool,
}

impl Instance {
    /// For a legal 4x4x4 or supercube. `alike` gives each piece a class, and then a piece may end
    /// in the home of any of its class.
    pub(super) fn new(position: &Position, alike: Option<&[u8]>, metric: Metric) -> Self {
        let variant = if position.kind().is_supercube() { Variant::Super } else { Variant::Plain };
        let identical = IdenticalPieces::new(variant, alike);
        let forwards = identical.variant(&std::array::from_fn(|centre| centre as u8));
        let backwards = identical.variant(&Cube::new(position).centres);
        let is_backwards = (forwards, backwards) == (Variant::Super, Variant::Plain);
        let variant = if is_backwards { backwards } else { forwards };
        Self { position: position.clone(), identical, metric, variant, is_backwards }
    }

    /// Whose tables [`Instance::solve`] needs.
    pub(super) fn variant(&self) -> Variant {
        self.variant
    }

    /// Reports ever shorter solutions, until `found` has had enough or one cannot be bettered.
    pub(super) async fn solve(
        &self,
        tables: &ReductionTables,
        meter: &Meter,
        found: Found<'_>,
    ) -> ControlFlow<()> {
        let (cube, adjacencies) = (Cube::new(&self.position), Adjacencies::new(&self.identical));
        let mut exact = ExactSearch::new(cube, &self.identical, &adjacencies, self.metric);
        let is_light = adjacency_beam::is_lightly_scrambled(&cube, &adjacencies);
        let exact_share = if is_light { 1 } else { 256 };
        if let Some(turns) = exact.run(FIRST_EXACT_WORK / exact_share, meter).await {
            return found(self.shortest(&turns));
        }

        let (heuristic, perimeter) = &*tables.phase_three;
        let mut starts = Starts::new(&tables.phase_one, heuristic, self.roots(), meter).await;
        let mut reduced = SharedSearch::new(&tables.phase_four);
        let mut incumbent = Incumbent { metric: self.metric, best: None, found };
        let (mut longest, mut width) = (FIRST_LONGEST[self.variant as usize], 0);
        let mut work = FIRST_ROUND[self.variant as usize];
        loop {
            let mut answers = Vec::new();
            if width < WIDEST || incumbent.best.is_none() {
                width = WIDEST.min(work / WORK_PER_WIDTH);
                starts.extend(work, meter).await;
                let beam = PhaseThree { heuristic, perimeter, starts: &starts };
                let reductions = beam.run(width as usize, longest, MOST_CUBES, meter).await;
                longest = match reductions.first() {
                    Some(shortest) => shortest.turns.len() + SLACK,
                    None => longest + usize::from(incumbent.best.is_none()),
                };
                reduced.enter(reductions);
                if is_light {
                    let work = ADJACENCY_BEAM_SHARE * work;
                    let turns =
                        adjacency_beam::solve(cube, &self.identical, &adjacencies, work, meter)
                            .await;
                    answers.extend(turns.as_deref().map(unlabelled));
                }
            }
            // The first answer has no budget, so it is the same with any of the 3x3x3's tables.
            if incumbent.best.is_none() {
                let first = phase_four::next(&mut reduced, self.variant, None, meter).await;
                answers.extend(first.map(|first| self.forwards(first)));
            }
            incumbent.offer(answers)?;
            let shortening = async {
                while let Some(solution) =
                    phase_four::next(&mut reduced, self.variant, incumbent.best, meter).await
                {
                    incumbent.offer([self.forwards(solution)])?;
                }
                ControlFlow::Continue(())
            };
            meter.within(work, shortening).await.unwrap_or(ControlFlow::Continue(()))?;
            if let Some(turns) = exact.run(work / exact_share, meter).await {
                return (incumbent.found)(self.shortest(&turns));
            }
            work = (work * GROWTH).min(u32::MAX.into());
        }
    }

    /// The cubes from which the reduction may start.
    fn roots(&self) -> Vec<Cube> {
        if self.is_backwards {
            return vec![Cube::new(&self.position.inverse())];
        }
        self.identical.relabellings(&Cube::new(&self.position), self.variant, RENAMINGS)
    }

    /// The solution of our position, given that of a root.
    fn forwards(&self, solution: Solution) -> Solution {
        if !self.is_backwards {
            return solution;
        }
        let puzzle = self.position.puzzle();
        // The first piece is a corner, and shows how the inverse ends up being held.
        let held = self.position.inverse().after(&solution.turns).rotations()[0];
        let unheld = |&turn: &Turn| puzzle.rotate_turn(turn, puzzle.rotations.inverse(held));
        let turns = sequence::invert(puzzle, &solution.turns).iter().map(unheld).collect();
        Solution::new(puzzle, turns)
    }

    fn shortest(&self, turns: &[u8]) -> Solution {
        Solution { optimal: !self.identical.has_alike_corners, ..unlabelled(turns) }
    }
}

fn unlabelled(turns: &[u8]) -> Solution {
    let turns = turns.iter().map(|&turn| GEOMETRY.turns[usize::from(turn)]).collect();
    Solution::new(Puzzle::get(PuzzleKind::Cube4), turns)
}

/// Passes on only what beats the best answer so far.
struct Incumbent<'a> {
    metric: Metric,
    best: Option<usize>,
    found: Found<'a>,
}

impl Incumbent<'_> {
    fn offer(&mut self, answers: impl IntoIterator<Item = Solution>) -> ControlFlow<()> {
        let puzzle = Puzzle::get(PuzzleKind::Cube4);
        let measured = |answer: Solution| (self.metric.length(puzzle, &answer.turns), answer);
        match answers.into_iter().map(measured).min_by_key(|&(length, _)| length) {
            Some((length, answer)) if self.best.is_none_or(|best| length < best) => {
                self.best = Some(length);
                (self.found)(answer)
            }
            _ => ControlFlow::Continue(()),
        }
    }
}
