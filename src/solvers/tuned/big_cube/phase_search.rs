//! The one beam search that solves every phase, from many cubes at once.

use futures_util::future::LocalBoxFuture;
use meter::Meter;
use search::{Beam, BeamNode, BeamTree, MAX_SCORE, MoveSet};

use super::cube::Cube;
use super::geometry::Move;
use super::perimeter::{Extent, Perimeter};
use super::phase::{Phase, Window};
use crate::Context;

/// No phase needs nearly so many moves, so a beam that gets this far is lost.
const LONGEST: usize = 45;
/// A wide beam seldom goes deeper.
const USUAL_DEPTHS: usize = 18;
/// How many times narrower a beam becomes once it is late.
const LATE_NARROWING: usize = 5;

/// A phase, ready to be searched.
pub(super) struct PhaseSearch<P> {
    phase: P,
    perimeter: Perimeter,
}

#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub(super) width: usize,
    /// The most paths that are wanted.
    pub(super) paths: usize,
    /// How much longer than the shortest they may be.
    pub(super) slack: usize,
    /// When the search should have ended.
    pub(super) due: Option<f64>,
}

/// A cube to start from, and the moves that it has taken so far.
pub(super) type Start<'a> = (&'a Cube, usize);

/// A way to the goal from one of the starts.
pub(super) struct Path {
    pub(super) start: usize,
    pub(super) moves: Vec<Move>,
}

#[derive(Clone, Copy)]
struct Root<State> {
    start: usize,
    state: State,
    score: u16,
}

/// A node from which the way to the goal is known.
struct Ending<State> {
    node: BeamNode<State>,
    depth: usize,
    distance: usize,
}

/// A [`PhaseSearch`] of any phase.
pub(super) trait Search {
    /// Paths, those that make the shortest total first, or none if the beam gets lost. The starts
    /// are in that order too, and each joins the beam when the shortest has caught up with it.
    fn paths<'a>(
        &'a self,
        context: &'a Context,
        starts: &'a [Start],
        window: Window,
        budget: Budget,
    ) -> LocalBoxFuture<'a, Vec<Path>>;
}

impl<P: Phase + 'static> Search for PhaseSearch<P> {
    fn paths<'a>(
        &'a self,
        context: &'a Context,
        starts: &'a [Start],
        window: Window,
        budget: Budget,
    ) -> LocalBoxFuture<'a, Vec<Path>> {
        Box::pin(self.search(context, starts, window, budget))
    }
}

impl<P: Phase + 'static> PhaseSearch<P> {
    pub(super) fn without_perimeter(phase: P) -> Box<dyn Search> {
        Box::new(Self { phase, perimeter: Perimeter::default() })
    }

    pub(super) async fn with_perimeter(
        context: &Context<'_>,
        name: &str,
        phase: P,
        goals: Vec<P::State>,
        extent: Extent,
    ) -> Box<dyn Search> {
        let perimeter = Perimeter::obtain(context, name, &phase, goals, extent).await;
        Box::new(Self { phase, perimeter })
    }

    async fn search(
        &self,
        context: &Context<'_>,
        starts: &[Start<'_>],
        window: Window,
        budget: Budget,
    ) -> Vec<Path> {
        let (mut beam, meter) = (Beam::new(self, budget.width), &context.meter);
        beam.reserve(USUAL_DEPTHS);
        let (mut roots, mut endings, mut shortest) = (Vec::new(), Vec::new(), LONGEST);
        for depth in 0..LONGEST {
            roots.push(self.roots(starts, depth, window, budget.width, meter).await);
            let visit = |node: &BeamNode<P::State>, _| {
                let Some(distance) = self.distance(&node.state) else { return true };
                // A false positive must not cut the search short.
                if depth + distance < shortest && !self.tails(&node.state, distance, 1).is_empty() {
                    shortest = depth + distance;
                }
                endings.push(Ending { node: *node, depth, distance });
                false
            };
            beam.advance(roots[depth].iter().map(|it| (it.state, it.score)), visit, meter).await;
            if depth + self.perimeter.radius >= shortest + budget.slack {
                break;
            }
            if budget.due.is_some_and(|due| context.host.now_ms() > due) {
                beam.set_width(budget.width / LATE_NARROWING);
            }
        }
        let of_length = |length| endings.iter().filter(move |it| it.depth + it.distance == length);
        let mut paths = Vec::new();
        for Ending { node, depth, distance } in
            (shortest..=shortest + budget.slack).flat_map(of_length)
        {
            let tails = self.tails(&node.state, *distance, budget.paths.isqrt().max(4));
            for (root, head) in beam.paths(node, budget.paths) {
                let Root { start, state, .. } = roots[depth - head.len()][root];
                // The beam merges states by their hashes, which can collide.
                let end = head.iter().fold(state, |state, &turn| self.child(&state, turn.into()));
                for tail in tails.iter().filter(|_| end == node.state) {
                    let turns = head.iter().chain(tail.iter().rev());
                    let moves =
                        turns.map(|&turn| window.real(self.phase.moves()[usize::from(turn)]));
                    paths.push(Path { start, moves: moves.collect() });
                }
            }
            meter.spend(300).await;
            if paths.len() >= budget.paths {
                break;
            }
        }
        paths.truncate(budget.paths);
        paths
    }

    /// The states that join at one depth, less some that could not get into the beam.
    async fn roots(
        &self,
        starts: &[Start<'_>],
        depth: usize,
        window: Window,
        width: usize,
        meter: &Meter,
    ) -> Vec<Root<P::State>> {
        let (mut roots, mut floor) = (Vec::new(), 0);
        let is_due = |&start: &usize| starts[start].1 == starts[0].1 + depth;
        for start in (0..starts.len()).filter(is_due) {
            let states = self.phase.read(starts[start].0, window);
            meter.spend(100 + 2 * states.len() as u64).await;
            let root = |state| Root { start, state, score: self.score(&state) };
            roots.extend(states.into_iter().map(root).filter(|root| root.score > floor));
            if roots.len() > width + width / 2 {
                let mut scores = Vec::from_iter(roots.iter().map(|root| root.score));
                floor = *scores.select_nth_unstable(roots.len() - width).1;
                // The beam takes the earliest of equals too.
                let mut ties = width - scores.iter().filter(|&&score| score > floor).count();
                roots.retain(|root| {
                    let is_tie = root.score == floor && ties > 0;
                    ties -= usize::from(is_tie);
                    root.score > floor || is_tie
                });
            }
        }
        roots
    }

    #[inline]
    fn distance(&self, state: &P::State) -> Option<usize> {
        match self.perimeter.radius {
            0 => (self.phase.cost(state) == 0).then_some(0),
            _ => self.perimeter.distance(P::hash(state)),
        }
    }

    /// About `most` ways down the perimeter, each written backwards.
    fn tails(&self, state: &P::State, distance: usize, most: usize) -> Vec<Vec<u8>> {
        if distance == 0 {
            return Vec::from_iter((self.phase.cost(state) == 0).then(Vec::new));
        }
        let mut tails: Vec<Vec<u8>> = Vec::new();
        for turn in 0..self.moves() {
            let child = self.child(state, turn);
            if tails.len() < most && self.distance(&child) == Some(distance - 1) {
                let may_follow =
                    |tail: &Vec<u8>| tail.last().is_none_or(|&it| self.may_follow(turn, it.into()));
                let rest = self.tails(&child, distance - 1, most).into_iter().filter(may_follow);
                tails.extend(rest.map(|tail| [tail, vec![turn as u8]].concat()));
            }
        }
        tails
    }

    #[inline]
    fn score_by_cost(&self, state: &P::State) -> u16 {
        MAX_SCORE.saturating_sub(self.phase.cost(state)).max(1)
    }

    #[inline]
    fn is_past_gate(&self, score: u16) -> bool {
        score >= MAX_SCORE - self.perimeter.gate
    }
}

/// A state in the perimeter has the highest score, so that the beam never drops it.
impl<P: Phase + 'static> BeamTree for PhaseSearch<P> {
    type State = P::State;

    fn moves(&self) -> usize {
        self.phase.moves().len()
    }

    fn may_follow(&self, last: usize, next: usize) -> bool {
        self.phase.moves()[next].may_follow(self.phase.moves()[last])
    }

    #[inline]
    fn child(&self, state: &P::State, turn: usize) -> P::State {
        self.phase.child(state, turn)
    }

    #[inline]
    fn score(&self, state: &P::State) -> u16 {
        let score = self.score_by_cost(state);
        if self.is_past_gate(score) && self.distance(state).is_some() { MAX_SCORE } else { score }
    }

    #[inline]
    fn hash(&self, state: &P::State) -> u64 {
        P::hash(state)
    }

    fn work(&self) -> u64 {
        2 * self.moves() as u64
    }

    #[inline]
    fn score_children(
        &self,
        parents: impl Iterator<Item = (P::State, MoveSet)>,
        scores: &mut Vec<u16>,
    ) {
        let mut children = Vec::with_capacity(256 * self.moves());
        for (state, moves) in parents {
            let child = |turn| (scores.len() + turn, self.child(&state, turn));
            // A move that changes nothing would take a place in the beam from one that does.
            children.extend(search::members(moves).map(child).filter(|it| it.1 != state));
            scores.resize(scores.len() + self.moves(), 0);
        }
        // Short loops of independent reads let the processor wait for many at once.
        for (at, child) in &children {
            scores[*at] = self.score_by_cost(child);
        }
        children.retain(|(at, _)| self.is_past_gate(scores[*at]));
        for (at, _) in children.iter().filter(|(_, child)| self.distance(child).is_some()) {
            scores[*at] = MAX_SCORE;
        }
    }
}
