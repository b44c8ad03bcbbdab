//! A depth-first search that takes its nodes a batch at a time.
//!
//! A lookup in a large table waits about a hundred nanoseconds for memory, but the processor can
//! wait for many at once if no branch depends on them. So a search lists the children of a whole
//! batch, and passes the list through [`retain_batched`] once for each table.

use crate::members;

/// The nodes that wait to be expanded, by the number of moves that they have left.
pub struct Frontier<Node> {
    levels: Vec<Vec<Node>>,
}

impl<Node> Default for Frontier<Node> {
    fn default() -> Self {
        Self { levels: Vec::new() }
    }
}

impl<Node> Frontier<Node> {
    /// The waiting nodes that have `left` moves to go.
    #[inline]
    pub fn level(&mut self, left: u8) -> &mut Vec<Node> {
        if self.levels.len() <= usize::from(left) {
            self.levels.resize_with(usize::from(left) + 1, Vec::new);
        }
        &mut self.levels[usize::from(left)]
    }

    /// Replaces `batch` with up to `size` of the deepest nodes and gives their level, if any wait.
    /// A good size keeps the memory busy, while the children still fit the cache.
    pub fn take(&mut self, size: usize, batch: &mut Vec<Node>) -> Option<u8> {
        let left = self.levels.iter().position(|level| !level.is_empty())?;
        let level = &mut self.levels[left];
        batch.clear();
        batch.extend(level.drain(level.len().saturating_sub(size)..));
        Some(left as u8)
    }
}

/// Keeps the items that `keep` accepts, in order.
///
/// All the answers of a run are gathered before any item moves. Many processors let no load pass a
/// store whose address is still unknown, so moving items at once would put the lookups in a queue.
#[inline]
pub fn retain_batched<T: Copy>(items: &mut Vec<T>, keep: impl Fn(&T) -> bool) {
    const RUN: usize = 512;
    let mut kept = 0;
    for start in (0..items.len()).step_by(RUN) {
        let mut masks = [0; RUN / 64];
        for (mask, chunk) in masks.iter_mut().zip(items[start..].chunks(64)) {
            *mask = chunk.iter().rfold(0, |mask, item| mask << 1 | u64::from(keep(item)));
        }
        for (first, mask) in (start..).step_by(64).zip(masks) {
            for offset in members(mask) {
                items[kept] = items[first + offset];
                kept += 1;
            }
        }
    }
    items.truncate(kept);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_tree_is_visited_in_little_memory() {
        let (mut frontier, mut batch) = (Frontier::default(), Vec::new());
        frontier.level(10).push(0_u32);
        let (mut leaves, mut most_waiting) = (Vec::new(), 0);
        while let Some(left) = frontier.take(100, &mut batch) {
            let children = batch.iter().flat_map(|node| (0..3).map(move |turn| 3 * node + turn));
            if left == 1 { &mut leaves } else { frontier.level(left - 1) }.extend(children);
            most_waiting = most_waiting.max(frontier.levels.iter().map(Vec::len).sum());
        }
        leaves.sort_unstable();
        assert!(leaves.into_iter().eq(0..3_u32.pow(10)));
        assert!(most_waiting < 10 * 3 * 100);
    }

    #[test]
    fn sifting_keeps_the_order_across_runs() {
        let mut items: Vec<u32> = (0..1500).collect();
        retain_batched(&mut items, |item| item % 7 == 0);
        assert!(items.into_iter().eq((0..1500).step_by(7)));
    }
}
