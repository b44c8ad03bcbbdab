//! Which search runs when, and for how long.
//!
//! The searches take turns in rounds of growing length. More openings, a wider beam and a longer
//! finish each save about as much for the same work, so each gets the same.

use std::ops::ControlFlow;

use meter::Meter;
use twisty::{Metric, Position, Puzzle, PuzzleKind, Turn, sequence};

use super::beam::{Beam, SLACK};
use super::bonds::Bonds;
use super::cube::{Cube, GEOMETRY};
use super::exact::ExactSearch;
use super::finishing::{Finishing, MOST_CUBES};
use super::likeness::Likeness;
use super::openings::Openings;
use super::{Tables, Variant, mending};
use crate::{Found, Solution, cube3};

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
/// How many shares of a round go to mending a cube that looks lightly scrambled.
const MENDING_SHARE: u64 = 3;
/// Renamings of look-alike pieces that are tried.
const RENAMINGS: usize = 2_000;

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
    /// `last_stage` has the tables of the puzzle that [`Variant::reduced`] names.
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
        let (cube, bonds) = (Cube::new(&self.position), Bonds::new(&self.likeness));
        let mut exact = ExactSearch::new(cube, &self.likeness, &bonds, self.metric);
        let is_light = mending::is_hopeful(&cube, &bonds);
        let exact_share = if is_light { 1 } else { 256 };
        if let Some(turns) = exact.run(FIRST_EXACT_WORK / exact_share, meter).await {
            return found(self.shortest(&turns));
        }

        let (guide, endgame) = tables.of(self.variant);
        let mut openings = Openings::new(&tables.gathering, guide, self.starts(), meter).await;
        let mut finishing = Finishing::new(last_stage, self.variant, self.metric);
        let mut record = Record { metric: self.metric, best: None, found };
        let (mut longest, mut width) = (FIRST_LONGEST[self.variant as usize], 0);
        let mut work = FIRST_ROUND[self.variant as usize];
        loop {
            let mut answers = Vec::new();
            if width < WIDEST || record.best.is_none() {
                width = WIDEST.min(work / WORK_PER_WIDTH);
                openings.extend(work, meter).await;
                let beam = Beam::new(guide, endgame, &openings, width as usize, longest);
                let reductions = beam.run(MOST_CUBES, meter).await;
                longest = match reductions.first() {
                    Some(shortest) => shortest.turns.len() + SLACK,
                    None => longest + usize::from(record.best.is_none()),
                };
                finishing.enter(reductions);
                if is_light {
                    let work = MENDING_SHARE * work;
                    let turns = mending::mend(cube, &self.likeness, &bonds, work, meter).await;
                    answers.extend(turns.as_deref().map(unlabelled));
                }
            }
            // The first answer has no budget, so it is the same with any of the 3x3x3's tables.
            if record.best.is_none() {
                answers.extend(finishing.next(None, meter).await.map(|first| self.forwards(first)));
            }
            record.offer(answers)?;
            let shortening = async {
                while let Some(solution) = finishing.next(record.best, meter).await {
                    record.offer([self.forwards(solution)])?;
                }
                ControlFlow::Continue(())
            };
            meter.within(work, shortening).await.unwrap_or(ControlFlow::Continue(()))?;
            if let Some(turns) = exact.run(work / exact_share, meter).await {
                return (record.found)(self.shortest(&turns));
            }
            work = (work * GROWTH).min(u32::MAX.into());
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
        Solution { optimal: !self.likeness.has_alike_corners, ..unlabelled(turns) }
    }
}

fn unlabelled(turns: &[u8]) -> Solution {
    let turns = turns.iter().map(|&turn| GEOMETRY.turns[usize::from(turn)]).collect();
    Solution { turns, ..Solution::default() }
}

/// Passes on only what beats the best answer so far.
struct Record<'a> {
    metric: Metric,
    best: Option<usize>,
    found: Found<'a>,
}

impl Record<'_> {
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
