//! The labellings near one target, in a Bloom filter for each cost.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use meter::Meter;

use super::cache::{Cache, Reservation};
use super::labels::Labels;
use super::moves::MoveList;
use super::walk::{Hasher, Node, Rows, Walk};
use crate::bloom::BloomFilter;
use crate::sequences::{members, subset};

/// Enough for the 3x3x3's hundred million positions at seven moves.
const LARGEST_FILTER: f64 = 128e6;
/// With fewer bits than the least, too many false positives would get through.
const BYTES_A_KEY: (f64, f64) = (1.0, 2.0);
const BATCH: usize = 512;
/// The work of hashing a node's children and looking them up.
pub(super) const NODE_WORK: u64 = 12;

pub(super) struct Level {
    filter: BloomFilter,
    /// The share of the sequences of this cost whose every move changes the labels.
    share: Option<f64>,
    _memory: Reservation,
}

pub(super) struct Perimeter {
    pub(super) moves: Rc<MoveList>,
    pub(super) target: Labels,
    pub(super) hasher: Hasher,
    pub(super) forward: Rows,
    pub(super) backward: Rows,
    pub(super) key: u64,
    /// From cost 1.
    levels: RefCell<Vec<Rc<Level>>>,
    /// The sequences that have been walked since it last grew.
    walked: Cell<f64>,
    _memory: Reservation,
}

impl Perimeter {
    pub(super) fn new(moves: Rc<MoveList>, target: Labels, cache: &Cache) -> Self {
        let hasher = Hasher::new(&moves, &target);
        let [forward, backward] = [&moves.forward, &moves.backward].map(|it| hasher.rows(it));
        let key = hasher.key(&hasher.pieces(&moves, &target, |_| true));
        let _memory = cache.reserve(forward.bytes() + backward.bytes());
        Self {
            moves,
            target,
            hasher,
            forward,
            backward,
            key,
            levels: RefCell::default(),
            walked: Cell::default(),
            _memory,
        }
    }

    /// The levels for a search of one cost from so many starts, of each of so many roots. They grow
    /// for as long as the next costs less than the walking that has been and is to be done without it.
    pub(super) async fn levels_for(
        &self,
        cost: u8,
        starts: usize,
        roots: usize,
        cache: &Cache,
        meter: &Meter,
    ) -> Vec<Rc<Level>> {
        loop {
            let levels = self.levels.borrow().clone();
            let depth = levels.len() as u8;
            let own = starts as f64 * self.moves.count(cost.saturating_sub(depth));
            let walking = self.walked.get() + roots as f64 * own;
            let share = levels.iter().rev().find_map(|level| level.share).unwrap_or(1.0);
            let keys = share * self.moves.count(depth.saturating_add(1));
            let bytes = (keys * BYTES_A_KEY.1).clamp(64.0, LARGEST_FILTER) as usize;
            if depth >= cost
                || keys > walking
                || keys * BYTES_A_KEY.0 > LARGEST_FILTER
                || !cache.make_room(bytes)
            {
                self.walked.update(|walked| walked + own);
                return levels;
            }
            let level = self.level(depth + 1, keys, cache.reserve(bytes), meter).await;
            self.walked.set(0.0);
            // Another job may have built it meanwhile.
            self.levels.borrow_mut().splice(levels.len().., [Rc::new(level)]);
        }
    }

    async fn level(&self, cost: u8, expected: f64, memory: Reservation, meter: &Meter) -> Level {
        let pieces =
            self.hasher.pieces(&self.moves, &self.target, |point| self.moves.moves_point(point));
        let mut walk = Walk::new(&self.moves.backward, &self.backward, &pieces);
        walk.start(&pieces, self.key, cost, 0);
        let (mut filter, mut count) = (BloomFilter::empty(memory.bytes()), 0);
        loop {
            let (inserted, is_over) = insert_some(&mut walk, &mut filter);
            count += inserted;
            meter.report_numbered(
                "Building the table to length",
                cost.into(),
                count,
                count.max(expected as u64),
            );
            meter.spend(inserted.max(NODE_WORK)).await;
            if is_over {
                let share = (count > 0).then(|| count as f64 / self.moves.count(cost));
                return Level { filter, share, _memory: memory };
            }
        }
    }

    /// Whether the target may lie exactly so far, and not nothing, from labels with this hash.
    pub(super) fn may_reach(&self, levels: &[Rc<Level>], key: u64, cost: u8) -> bool {
        cost > 0 && levels.get(usize::from(cost) - 1).is_none_or(|level| level.filter.may_hold(key))
    }

    /// Drops the node's moves that leave the target out of reach, as far as the levels can tell.
    #[inline]
    pub(super) fn prune(&self, levels: &[Rc<Level>], node: &mut Node) {
        let keys = &node.keys;
        for &(cost, moves) in self.moves.forward.by_cost.iter().filter(|it| it.0 < node.remaining) {
            if let Some(Level { filter, .. }) =
                levels.get(usize::from(node.remaining - cost) - 1).map(Rc::as_ref)
            {
                node.pending &=
                    !moves | subset(node.pending & moves, |turn| filter.may_hold(keys[turn]));
            }
        }
        node.last_moves = subset(node.last_moves, |turn| keys[turn] == self.key);
    }
}

/// Gives the number of keys, and whether the walk is over.
#[inline(never)]
fn insert_some(walk: &mut Walk<'_>, filter: &mut BloomFilter) -> (u64, bool) {
    let (mut probes, mut is_over) = (Vec::with_capacity(BATCH + 64), true);
    while let Some(node) = walk.next() {
        probes.extend(members(node.last_moves).map(|turn| filter.probe(node.keys[turn], 0)));
        if probes.len() >= BATCH {
            is_over = false;
            break;
        }
    }
    filter.insert(&probes);
    (probes.len() as u64, is_over)
}
