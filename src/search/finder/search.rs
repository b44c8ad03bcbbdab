//! One query's search, a cost at a time.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Continue};
use std::rc::Rc;

use errors::find::FindError;
use meter::Meter;

use super::cache::Cache;
use super::goal::fits;
use super::perimeter::{Level, NODE_WORK};
use super::roots::{Answer, Problem, Query, Root};
use super::walk::{Pieces, Walk};
use crate::Tables;
use crate::sequences::{MoveSet, members, subset};

/// How many nodes are visited between looks at the meter.
const BURST: u64 = 256;

pub struct Search {
    cache: Rc<Cache>,
    problem: Problem,
    roots: Vec<Root>,
    niss: bool,
    /// The moves that only do what an opening does.
    barred: MoveSet,
}

impl Search {
    /// Refuses a goal that the moves cannot reach.
    pub async fn new(query: &Query<'_>, tables: &Tables, meter: &Meter) -> Result<Self, FindError> {
        fits(query.position.puzzle())?;
        let cache = Cache::of(tables);
        let problem = Problem::new(query, cache.move_list(query.moves))?;
        let roots = problem.roots(query, &cache, meter).await?;
        let is_opening = |turn: usize| query.openings.contains(&query.moves[turn].effect);
        let barred = subset(problem.moves.forward.sequences.all(), is_opening);
        Ok(Self { cache, problem, roots, niss: query.niss, barred })
    }

    /// Reports each answer of exactly this cost once, and says whether `found` had had enough.
    pub async fn at_cost(
        &self,
        cost: u8,
        meter: &Meter,
        found: &mut dyn FnMut(Answer) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut pass =
            Pass { search: self, meter, cost, seen: HashSet::new(), found, walked: 0, expected: 0 };
        // More than half of the moves on the inverse are fewer than half of the inverse problem's.
        for premoves in 0..=if self.niss { cost / 2 } else { 0 } {
            for root in self.roots.iter().filter(|root| !root.is_inverse || 2 * premoves < cost) {
                pass.search(root, premoves).await?;
            }
        }
        Continue(())
    }
}

struct Pass<'a> {
    search: &'a Search,
    meter: &'a Meter,
    cost: u8,
    seen: HashSet<(Vec<usize>, Vec<usize>)>,
    found: &'a mut dyn FnMut(Answer) -> ControlFlow<()>,
    /// Nodes, for the progress bar.
    walked: u64,
    expected: u64,
}

impl Pass<'_> {
    async fn search(&mut self, root: &Root, premove_cost: u8) -> ControlFlow<()> {
        let (Search { cache, roots, niss, .. }, perimeter) = (self.search, &root.perimeter);
        let (moves, hasher, cost) = (&perimeter.moves, &perimeter.hasher, self.cost - premove_cost);
        let levels = perimeter
            .levels_for(cost, moves.count(premove_cost) as usize, roots.len(), cache, self.meter)
            .await;
        let nodes = moves.count(cost.saturating_sub(levels.len() as u8 + 1));
        self.expected = if *niss { 0 } else { (nodes * roots.len() as f64) as u64 };
        if premove_cost == 0 {
            let pieces = hasher
                .pieces(moves, &root.scramble.push(&root.home), |point| moves.moves_point(point));
            let walk = &mut Walk::new(&moves.forward, &perimeter.forward, &pieces);
            return self.finish(root, &levels, (walk, &pieces, cost), &Vec::new).await;
        }
        // A move on the inverse is undone before the scramble, the last of them first.
        let mut pieces = hasher.pieces(moves, &root.home, |_| true);
        let mut before = Walk::new(&moves.backward, &perimeter.backward, &pieces);
        let walk = &mut Walk::new(&moves.forward, &perimeter.forward, &pieces);
        before.start(&pieces, hasher.key(&pieces), premove_cost, 0);
        while let Some(last_moves) = before.next().map(|node| node.last_moves) {
            for last in members(last_moves) {
                before.place(last, &root.scramble, &mut pieces);
                let premoves = || before.path_then(last).into_iter().rev().collect();
                self.finish(root, &levels, (walk, &pieces, cost), &premoves).await?;
            }
        }
        Continue(())
    }

    /// Looks for every way from some pieces to the target, at one cost.
    async fn finish(
        &mut self,
        root: &Root,
        levels: &[Rc<Level>],
        (walk, pieces, cost): (&mut Walk<'_>, &Pieces, u8),
        premoves: &dyn Fn() -> Vec<usize>,
    ) -> ControlFlow<()> {
        let (perimeter, key) = (&root.perimeter, root.perimeter.hasher.key(pieces));
        if cost == 0 && key == perimeter.key {
            return self.report(root, Vec::new(), premoves());
        } else if !perimeter.may_reach(levels, key, cost) {
            self.meter.spend(4).await;
            return Continue(());
        }
        walk.start(pieces, key, cost, self.barred(root));
        loop {
            let (nodes, last_moves) = burst(walk, root, levels);
            self.walked += nodes;
            self.meter.report_numbered(
                "Searching length",
                self.cost.into(),
                self.walked.min(self.expected),
                self.expected,
            );
            self.meter.spend(nodes * NODE_WORK).await;
            let Some(last_moves) = last_moves else { return Continue(()) };
            for last in members(last_moves) {
                self.report(root, walk.path_then(last), premoves())?;
                self.meter.spend(500).await;
            }
        }
    }

    /// The moves that are an opening, in the frame of each of the root's origins.
    fn barred(&self, root: &Root) -> MoveSet {
        let Search { problem: Problem { moves, .. }, barred, niss, .. } = self.search;
        let in_frame = |&(_, symmetry): &(usize, usize)| {
            subset(moves.forward.sequences.all(), |turn| {
                barred >> moves.symmetries[symmetry].sources[turn] & 1 == 1
            })
        };
        if *niss || *barred == 0 {
            0
        } else {
            root.origins.iter().map(in_frame).fold(MoveSet::MAX, |all, these| all & these)
        }
    }

    fn report(&mut self, root: &Root, moves: Vec<usize>, premoves: Vec<usize>) -> ControlFlow<()> {
        let Search { problem, barred, .. } = self.search;
        for &(opening, symmetry) in &root.origins {
            let sources = &problem.moves.symmetries[symmetry].sources;
            let own = |turns: &[usize]| {
                problem.moves.in_order(turns.iter().map(|&turn| sources[turn]).collect())
            };
            let sides = if root.is_inverse { [&premoves, &moves] } else { [&moves, &premoves] };
            let [moves, on_inverse] = sides.map(|turns| own(turns));
            let repeats_opening = (0..moves.len()).any(|at| {
                barred >> moves[at] & 1 == 1 && problem.moves.passes(moves[at], &moves[..at])
            });
            let answer = Answer { opening, moves, on_inverse };
            if !repeats_opening
                && problem.accepts(&answer)
                && self.seen.insert((answer.moves.clone(), answer.on_inverse.clone()))
            {
                (self.found)(answer)?;
            }
        }
        Continue(())
    }
}

/// Walks on for a while, or to a node whose last moves reach the target. Gives the number of nodes
/// and those moves, unless the walk is over.
#[inline(never)]
fn burst(walk: &mut Walk<'_>, root: &Root, levels: &[Rc<Level>]) -> (u64, Option<MoveSet>) {
    for count in 1..=BURST {
        let Some(node) = walk.next() else { return (count, None) };
        root.perimeter.prune(levels, node);
        if node.last_moves != 0 {
            return (count, Some(node.last_moves));
        }
    }
    (BURST, Some(0))
}
