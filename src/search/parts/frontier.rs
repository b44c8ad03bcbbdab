//! A depth-first search that takes its nodes a batch at a time.
//!
//! A lookup in a large table waits about a hundred nanoseconds for memory, but the processor can
//! wait for many at once if no branch depends on them. So a search lists the children of a whole
//! batch, and passes the list through [`sift`] once for each table.

/// Enough nodes to keep the memory busy, and few enough to stay in the nearest cache.
const BATCH: usize = 128;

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

    pub fn has_full_batch(&self) -> bool {
        self.levels.iter().any(|level| level.len() >= BATCH)
    }

    /// Replaces `batch` with nodes of one level and gives that level, or None if nothing waits.
    ///
    /// The deepest full batch comes first, which bounds the memory. Failing that the shallowest
    /// nodes come, as their children fill the batches below.
    pub fn take(&mut self, batch: &mut Vec<Node>) -> Option<u8> {
        let full = self.levels.iter().position(|level| level.len() >= BATCH);
        let left = full.or_else(|| self.levels.iter().rposition(|level| !level.is_empty()))?;
        let level = &mut self.levels[left];
        batch.clear();
        batch.extend(level.drain(level.len().saturating_sub(BATCH)..));
        Some(left as u8)
    }
}

/// Keeps the items that `keep` accepts, in order, without a branch on its answers.
#[inline]
pub fn sift<T: Copy>(items: &mut Vec<T>, mut keep: impl FnMut(&mut T) -> bool) {
    let mut kept = 0;
    for index in 0..items.len() {
        let mut item = items[index];
        let is_kept = keep(&mut item);
        items[kept] = item;
        kept += usize::from(is_kept);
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
        while let Some(left) = frontier.take(&mut batch) {
            let children = batch.iter().flat_map(|node| (0..3).map(move |turn| 3 * node + turn));
            if left == 1 { &mut leaves } else { frontier.level(left - 1) }.extend(children);
            most_waiting = most_waiting.max(frontier.levels.iter().map(Vec::len).sum());
        }
        leaves.sort_unstable();
        assert!(leaves.into_iter().eq(0..3_u32.pow(10)));
        assert!(most_waiting < 10 * 3 * BATCH);
    }

    #[test]
    fn sifting_keeps_order_and_changes() {
        let mut items = vec![1, 2, 3, 4, 5, 6];
        sift(&mut items, |item| {
            *item *= 5;
            *item % 2 == 0
        });
        assert_eq!(items, [10, 20, 30]);
    }
}
