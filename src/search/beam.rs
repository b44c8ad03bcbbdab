//! Beam search: breadth first, keeping only the states of highest score at each depth.
//!
//! Scores are small numbers, so nothing is sorted. One pass scores every child and makes a
//! histogram, which gives the cutoff, and a second pass makes the children that reach it. A
//! transposition table merges paths that meet, and every path into a state is remembered.

use meter::Meter;

use crate::{MoveSet, subset};

/// Scores run from 1 to this, and higher is better.
pub const MAX_SCORE: u16 = 1023;
const SCORES: usize = MAX_SCORE as usize + 1;
/// Parents that are worked on between two calls to the meter.
const BATCH: usize = 256;
/// The move of a link that starts a path.
const ROOT: u8 = u8::MAX;

/// What a beam search needs to know of a puzzle.
pub trait BeamTree {
    type State: Copy;

    fn moves(&self) -> usize;
    fn may_follow(&self, last: usize, next: usize) -> bool;
    fn child(&self, state: &Self::State, turn: usize) -> Self::State;
    fn score(&self, state: &Self::State) -> u16;

    /// Both halves must depend on the whole state.
    fn hash(&self, state: &Self::State) -> u64;

    /// The work of scoring one state's children, on the meter.
    fn work(&self) -> u64;

    /// Adds the score after each move, or 0 for a move that is not in the parent's set. Override
    /// it to score children without making them.
    #[inline]
    fn score_children(
        &self,
        parents: impl Iterator<Item = (Self::State, MoveSet)>,
        scores: &mut Vec<u16>,
    ) {
        for (state, moves) in parents {
            scores.extend((0..self.moves()).map(|turn| match moves >> turn & 1 {
                0 => 0,
                _ => self.score(&self.child(&state, turn)),
            }));
        }
    }
}

#[derive(Clone, Copy)]
pub struct BeamNode<State> {
    pub state: State,
    /// The first of its links.
    link: u32,
}

/// The last move of one path into a state.
#[derive(Clone, Copy)]
struct Link {
    /// The parent's first link, or the root's number among those of its depth.
    source: u32,
    /// Another link into the same state, or 0.
    next: u32,
    turn: u8,
}

/// Lets in the states above a score, and the first few that have just that score.
struct Cutoff {
    score: u16,
    ties: usize,
}

impl Cutoff {
    fn new(histogram: &[u32; SCORES], width: usize) -> Self {
        let (mut score, mut ties) = (MAX_SCORE, width);
        while score > 1 && ties > histogram[usize::from(score)] as usize {
            ties -= histogram[usize::from(score)] as usize;
            score -= 1;
        }
        Self { score, ties }
    }

    #[inline]
    fn admits(&mut self, score: u16) -> bool {
        let is_tie = score == self.score && self.ties > 0;
        self.ties -= usize::from(is_tie);
        score > self.score || is_tie
    }
}

pub struct Beam<'a, T: BeamTree> {
    tree: &'a T,
    /// The most paths that are kept at each depth. Those that meet make fewer states.
    width: usize,
    nodes: Vec<BeamNode<T::State>>,
    links: Vec<Link>,
    first_link_of_depth: u32,
    /// Recent states, as a fingerprint and a first link. A new entry always replaces an old one.
    transpositions: Vec<(u32, u32)>,
    /// For each value of a link's move, the moves that may follow.
    followers: [MoveSet; 256],
}

impl<'a, T: BeamTree> Beam<'a, T> {
    pub fn new(tree: &'a T, width: usize) -> Self {
        assert!((1..=64).contains(&tree.moves()), "a search has up to 64 moves");
        let followers = std::array::from_fn(|last| {
            let all = MoveSet::MAX >> (64 - tree.moves());
            if last < tree.moves() { subset(all, |next| tree.may_follow(last, next)) } else { all }
        });
        Self {
            tree,
            width,
            nodes: Vec::new(),
            links: vec![Link { source: 0, next: 0, turn: ROOT }],
            first_link_of_depth: 1,
            transpositions: vec![(0, 0); (2 * width).next_power_of_two().max(1 << 12)],
            followers,
        }
    }

    /// A path of fewer than `limit` moves from `root` to a goal. It gives up after `patience`
    /// depths in a row that bring no higher score.
    pub async fn solve(
        mut self,
        root: T::State,
        is_goal: impl Fn(&T::State) -> bool,
        limit: usize,
        patience: usize,
        meter: &Meter,
    ) -> Option<Vec<u8>> {
        let (mut goal, mut best_score, mut best_depth) = (None, 0, 0);
        for depth in 0..limit {
            let roots = (depth == 0).then_some((root, 1));
            let visit = |node: &BeamNode<_>, _| {
                goal = goal.or(is_goal(&node.state).then_some(*node));
                true
            };
            let score = self.advance(roots.into_iter(), visit, meter).await;
            if let Some(goal) = &goal {
                return self.paths(goal, 1).pop().map(|(_, path)| path);
            } else if score > best_score {
                (best_score, best_depth) = (score, depth);
            } else if depth - best_depth >= patience {
                break;
            }
        }
        None
    }

    /// Goes one move deeper, and gives the highest score there. The `roots`, with their scores,
    /// join at this depth and compete with the children. `visit` sees each new node and its hash,
    /// and says whether to search on from it.
    pub async fn advance(
        &mut self,
        roots: impl Iterator<Item = (T::State, u16)> + Clone,
        mut visit: impl FnMut(&BeamNode<T::State>, u64) -> bool,
        meter: &Meter,
    ) -> u16 {
        let parents = std::mem::replace(&mut self.nodes, Vec::with_capacity(self.width));
        let (moves, work) = (self.tree.moves(), self.tree.work());
        let (mut scores, mut histogram) = (Vec::with_capacity(parents.len() * moves), [0; SCORES]);
        roots.clone().for_each(|(_, score)| histogram[usize::from(score)] += 1);
        for parents in parents.chunks(BATCH) {
            self.score_children(parents, &mut scores, &mut histogram);
            meter.spend(work * parents.len() as u64).await;
        }
        let mut cutoff = Cutoff::new(&histogram, self.width);
        self.first_link_of_depth = self.links.len() as u32;
        for (number, (state, score)) in (0..).zip(roots) {
            if cutoff.admits(score) {
                self.admit(state, number, ROOT, &mut visit);
                meter.spend(3).await;
            }
        }
        for (parents, scores) in parents.chunks(BATCH).zip(scores.chunks(BATCH * moves)) {
            self.admit_children(parents, scores, &mut cutoff, &mut visit);
            meter.spend(work / 4 * parents.len() as u64).await;
        }
        histogram.iter().rposition(|&count| count > 0).unwrap_or(0) as u16
    }

    /// Makes room for so many depths at once, since growing would hold two copies of the paths.
    pub fn reserve(&mut self, depths: usize) {
        self.links.reserve_exact(depths * self.width);
    }

    pub fn set_width(&mut self, width: usize) {
        self.width = width;
    }

    /// Searches no further from the present nodes. New roots may still join.
    pub fn clear(&mut self) {
        self.nodes.clear();
    }

    /// Up to `most` paths to a node: the number of the root at its depth, and the moves from it.
    pub fn paths(&self, node: &BeamNode<T::State>, most: usize) -> Vec<(usize, Vec<u8>)> {
        let mut paths = Vec::new();
        self.list_paths(node.link, most, &mut Vec::new(), &mut paths);
        paths
    }

    fn list_paths(
        &self,
        mut link: u32,
        most: usize,
        backwards: &mut Vec<u8>,
        paths: &mut Vec<(usize, Vec<u8>)>,
    ) {
        while link != 0 && paths.len() < most {
            let Link { source, next, turn } = self.links[link as usize];
            if turn == ROOT {
                paths.push((source as usize, backwards.iter().rev().copied().collect()));
            } else {
                backwards.push(turn);
                self.list_paths(source, most, backwards, paths);
                backwards.pop();
            }
            link = next;
        }
    }

    #[inline(never)]
    fn score_children(
        &self,
        parents: &[BeamNode<T::State>],
        scores: &mut Vec<u16>,
        histogram: &mut [u32; SCORES],
    ) {
        let first = scores.len();
        let moves = |link: u32| self.followers[usize::from(self.links[link as usize].turn)];
        self.tree.score_children(parents.iter().map(|node| (node.state, moves(node.link))), scores);
        for &score in &scores[first..] {
            histogram[usize::from(score) % SCORES] += 1;
        }
    }

    #[inline(never)]
    fn admit_children(
        &mut self,
        parents: &[BeamNode<T::State>],
        scores: &[u16],
        cutoff: &mut Cutoff,
        visit: &mut impl FnMut(&BeamNode<T::State>, u64) -> bool,
    ) {
        for (parent, scores) in parents.iter().zip(scores.chunks_exact(self.tree.moves())) {
            for (turn, &score) in scores.iter().enumerate() {
                if score >= cutoff.score && cutoff.admits(score) {
                    let child = self.tree.child(&parent.state, turn);
                    self.admit(child, parent.link, turn as u8, visit);
                }
            }
        }
    }

    #[inline]
    fn admit(
        &mut self,
        state: T::State,
        source: u32,
        turn: u8,
        visit: &mut impl FnMut(&BeamNode<T::State>, u64) -> bool,
    ) {
        let (hash, link) = (self.tree.hash(&state), self.links.len() as u32);
        let entry = hash as usize & (self.transpositions.len() - 1);
        let ((known, first), fingerprint) = (self.transpositions[entry], (hash >> 32) as u32);
        if known == fingerprint {
            if first >= self.first_link_of_depth {
                let next = std::mem::replace(&mut self.links[first as usize].next, link);
                self.links.push(Link { source, next, turn });
            }
            return;
        }
        self.transpositions[entry] = (fingerprint, link);
        self.links.push(Link { source, next: 0, turn });
        let node = BeamNode { state, link };
        if visit(&node, hash) {
            self.nodes.push(node);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Steps right or up on a grid, and scores the points near `(2, 2)` highest.
    struct Lattice;

    impl BeamTree for Lattice {
        type State = [u16; 2];

        fn moves(&self) -> usize {
            2
        }

        fn may_follow(&self, _: usize, _: usize) -> bool {
            true
        }

        fn child(&self, &[x, y]: &[u16; 2], turn: usize) -> [u16; 2] {
            [[x + 1, y], [x, y + 1]][turn]
        }

        fn score(&self, &[x, y]: &[u16; 2]) -> u16 {
            MAX_SCORE - x.abs_diff(2) - y.abs_diff(2)
        }

        fn hash(&self, state: &[u16; 2]) -> u64 {
            crate::hash::hash(state)
        }

        fn work(&self) -> u64 {
            1
        }
    }

    #[test]
    fn the_highest_scores_are_kept_and_the_earliest_of_equals() {
        let solve = |width, goal, limit, patience| {
            let (beam, meter) = (Beam::new(&Lattice, width), Meter::default());
            meter::finish(beam.solve([0, 0], |&state| state == goal, limit, patience, &meter))
        };
        assert_eq!(solve(1, [2, 2], 5, 9), Some(vec![0, 0, 1, 1]));
        assert_eq!(solve(1, [2, 2], 4, 9), None);
        assert_eq!([solve(1, [0, 3], 9, 9), solve(9, [0, 3], 9, 9)], [None, Some(vec![1; 3])]);
        assert_eq!([solve(99, [7, 0], 9, 2), solve(99, [7, 0], 9, 3)], [None, Some(vec![0; 7])]);
    }

    #[test]
    fn paths_that_meet_are_one_node_and_all_remembered() {
        let (mut beam, meter) = (Beam::new(&Lattice, 99), Meter::default());
        for depth in 0..=4 {
            let roots = (depth == 0).then_some(([0, 0], 1));
            meter::finish(beam.advance(roots.into_iter(), |_, _| true, &meter));
        }
        let counts: Vec<_> = beam.nodes.iter().map(|node| beam.paths(node, 99).len()).collect();
        assert_eq!(counts, [1, 4, 6, 4, 1]);
    }
}
