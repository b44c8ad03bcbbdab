//! Depth-first walks over the labelled pieces, which hash all of a node's children at once.
//!
//! The hash is Zobrist's: a random word for each label at each point, combined by XOR. A table
//! row holds what one piece adds to the hash after each move, so one pass over the pieces gives
//! every child's hash, and only the children that survive are ever made.

use rand::RngCore;

use super::labels::Labels;
use super::moves::{Direction, MAX_MOVES, MoveList};
use crate::group::permutation::Permutation;
use crate::sequences::MoveSet;

/// So many words stay in SIMD registers, and the usual sets of moves fill whole rows.
const LANES: usize = 18;
const KEYS: usize = MAX_MOVES.next_multiple_of(LANES);

/// The kinds of labelled piece in a target, and what each adds to a hash.
pub(super) struct Hasher {
    /// A piece's labels, clockwise from its reference point.
    classes: Vec<Vec<u8>>,
    point_count: usize,
    /// For each class, with its reference on each point.
    keys: Vec<u64>,
}

/// Labelled pieces: where each one's class starts in a table, and its reference point.
#[derive(Clone)]
pub(super) struct Pieces {
    classes: Vec<u32>,
    points: Vec<u8>,
}

impl Hasher {
    pub(super) fn new(moves: &MoveList, target: &Labels) -> Self {
        let (points, mut generator) = (&moves.points, twisty::random::seeded(0));
        let mut classes: Vec<_> =
            points.slots().map(|slot| least_rotation(&target[slot]).0).collect();
        classes.retain(|labels| labels.iter().any(|&label| label != 0));
        classes.sort_unstable();
        classes.dedup();
        let (count, label_count) =
            (points.count(), usize::from(*target.iter().max().unwrap_or(&0)));
        // What no move can change is left out, so that it need not be followed.
        let is_moved: Vec<bool> = (0..count).map(|point| moves.moves_point(point)).collect();
        let word =
            |at: usize| if at >= count && is_moved[at % count] { generator.next_u64() } else { 0 };
        let words: Vec<u64> = (0..(label_count + 1) * count).map(word).collect();
        let key = |labels: &Vec<u8>, point: usize| {
            let siblings = points.siblings(point);
            let clockwise = siblings.clone().cycle().skip(point - siblings.start);
            labels
                .iter()
                .zip(clockwise)
                .fold(0, |key, (&label, at)| key ^ words[usize::from(label) * count + at])
        };
        let keys =
            classes.iter().flat_map(|labels| (0..count).map(move |at| key(labels, at))).collect();
        Self { classes, point_count: count, keys }
    }

    /// The labelled pieces whose first points pass a test.
    pub(super) fn pieces(
        &self,
        moves: &MoveList,
        labels: &Labels,
        wanted: impl Fn(usize) -> bool,
    ) -> Pieces {
        let piece = |slot: std::ops::Range<usize>| {
            let (labels, reference) = least_rotation(&labels[slot.clone()]);
            let class = self.classes.binary_search(&labels).ok().filter(|_| wanted(slot.start))?;
            Some(((class * self.point_count) as u32, (slot.start + reference) as u8))
        };
        let (classes, points) = moves.points.slots().filter_map(piece).unzip();
        Pieces { classes, points }
    }

    pub(super) fn key(&self, pieces: &Pieces) -> u64 {
        let places = pieces.classes.iter().zip(&pieces.points);
        places.fold(0, |key, (&class, &point)| key ^ self.keys[class as usize + usize::from(point)])
    }

    pub(super) fn rows(&self, direction: &Direction) -> Rows {
        let row = |moves: &[Permutation], at: usize| {
            let point = at % self.point_count;
            std::array::from_fn(|lane| {
                moves.get(lane).map_or(0, |it| self.keys[at - point + it.image(point)])
            })
        };
        let table = |moves| (0..self.keys.len()).map(|at| row(moves, at)).collect();
        Rows(direction.permutations.chunks(LANES).map(table).collect())
    }
}

/// A cycle of labels from its least start, and where that is.
fn least_rotation(labels: &[u8]) -> (Vec<u8>, usize) {
    let from = |start: usize| ([&labels[start..], &labels[..start]].concat(), start);
    (0..labels.len()).map(from).min().unwrap_or_default()
}

/// For each run of moves, for each class on each point: its keys after those moves.
pub(super) struct Rows(Vec<Vec<[u64; LANES]>>);

impl Rows {
    pub(super) fn bytes(&self) -> usize {
        self.0.iter().map(|table| size_of_val(&table[..])).sum()
    }

    #[inline]
    fn hash_children(&self, classes: &[u32], points: &[u8], keys: &mut [u64; KEYS]) {
        for (table, keys) in self.0.iter().zip(keys.as_chunks_mut::<LANES>().0) {
            let mut sum = [0; LANES];
            for (&class, &point) in classes.iter().zip(points) {
                let row = &table[class as usize + usize::from(point)];
                sum.iter_mut().zip(row).for_each(|(sum, key)| *sum ^= key);
            }
            *keys = sum;
        }
    }
}

pub(super) struct Node {
    /// The hash after each move.
    pub(super) keys: [u64; KEYS],
    /// The cost that is still to be spent.
    pub(super) remaining: u8,
    /// The moves that spend all of it.
    pub(super) last_moves: MoveSet,
    /// The others that are still to be tried. The caller may thin them out.
    pub(super) pending: MoveSet,
    allowed: MoveSet,
    chosen: usize,
    points: Vec<u8>,
}

/// Visits every canonical sequence of one cost in which each move changes the labels.
pub(super) struct Walk<'a> {
    direction: &'a Direction,
    rows: &'a Rows,
    classes: Vec<u32>,
    /// The path's nodes, and then spare ones.
    nodes: Vec<Node>,
    depth: usize,
    /// The first node's hash and cost, until it has been visited.
    first: Option<(u64, u8, MoveSet)>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(direction: &'a Direction, rows: &'a Rows, pieces: &Pieces) -> Self {
        Self {
            direction,
            rows,
            classes: pieces.classes.clone(),
            nodes: Vec::new(),
            depth: 0,
            first: None,
        }
    }

    /// Starts afresh from the same pieces in some places. Some moves may be barred from the front.
    pub(super) fn start(&mut self, pieces: &Pieces, key: u64, cost: u8, barred: MoveSet) {
        let node = || Node {
            keys: [0; KEYS],
            remaining: 0,
            last_moves: 0,
            pending: 0,
            allowed: 0,
            chosen: 0,
            points: pieces.points.clone(),
        };
        self.nodes.resize_with(self.nodes.len().max(usize::from(cost) + 1), node);
        self.nodes[0].points.copy_from_slice(&pieces.points);
        (self.depth, self.first) = (0, Some((key, cost, self.direction.sequences.all() & !barred)));
    }

    /// The next node that has cost left to spend.
    #[inline]
    pub(super) fn next(&mut self) -> Option<&mut Node> {
        let (key, remaining, allowed) = match self.first.take() {
            Some(first) => first,
            None => self.descend()?,
        };
        let node = &mut self.nodes[self.depth];
        self.rows.hash_children(&self.classes, &node.points, &mut node.keys);
        let keys = node.keys[..self.direction.costs.len()].iter();
        let useful =
            allowed & keys.rfold(0, |moves, &child| moves << 1 | MoveSet::from(child != key));
        (node.remaining, node.allowed, node.last_moves, node.pending) = (remaining, allowed, 0, 0);
        for &(cost, moves) in &self.direction.by_cost {
            node.last_moves |= if cost == remaining { useful & moves } else { 0 };
            node.pending |= if cost < remaining { useful & moves } else { 0 };
        }
        Some(node)
    }

    #[inline]
    fn descend(&mut self) -> Option<(u64, u8, MoveSet)> {
        while self.nodes[self.depth].pending == 0 {
            self.depth = self.depth.checked_sub(1)?;
        }
        let [parent, child, ..] = &mut self.nodes[self.depth..] else { return None };
        let turn = parent.pending.trailing_zeros() as usize;
        (parent.pending, parent.chosen) = (parent.pending & (parent.pending - 1), turn);
        let images = &self.direction.permutations[turn].0;
        for (point, &old) in child.points.iter_mut().zip(&parent.points) {
            *point = images[usize::from(old)];
        }
        self.depth += 1;
        let allowed = self.direction.sequences.after(parent.allowed, turn);
        Some((parent.keys[turn], parent.remaining - self.direction.costs[turn], allowed))
    }

    /// The moves to the present node, and one more.
    pub(super) fn path_then(&self, last: usize) -> Vec<usize> {
        self.nodes[..self.depth].iter().map(|node| node.chosen).chain([last]).collect()
    }

    /// Puts the pieces where one more move and then a permutation take them.
    pub(super) fn place(&self, last: usize, then: &Permutation, pieces: &mut Pieces) {
        let last = &self.direction.permutations[last];
        for (point, &old) in pieces.points.iter_mut().zip(&self.nodes[self.depth].points) {
            *point = then.0[last.image(old.into())];
        }
    }
}
