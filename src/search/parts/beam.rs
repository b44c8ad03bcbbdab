//! The best few of many candidates.

/// Keeps the `width` distinct keys of lowest score. Of equal scores, the earlier offer wins.
pub(crate) struct Beam<Key, Item> {
    width: usize,
    /// Candidates pile up past the width and are weeded out in bulk.
    candidates: Vec<(u32, Key, Item)>,
    cutoff: u32,
}

impl<Key: Ord, Item> Beam<Key, Item> {
    pub(crate) fn new(width: usize) -> Self {
        Self { width, candidates: Vec::new(), cutoff: u32::MAX }
    }

    /// Scores of this or more can no longer get in. It falls in steps, not at every offer.
    #[inline]
    pub(crate) fn cutoff(&self) -> u32 {
        self.cutoff
    }

    /// Offers a candidate. `item` is called only if it stands a chance.
    #[inline]
    pub(crate) fn offer(&mut self, score: u32, key: Key, item: impl FnOnce() -> Item) {
        if score < self.cutoff {
            self.candidates.push((score, key, item()));
            if self.candidates.len() > self.width + self.width / 2 {
                self.weed();
            }
        }
    }

    /// The survivors with their scores and keys, best first.
    pub(crate) fn into_sorted(mut self) -> Vec<(u32, Key, Item)> {
        self.weed();
        self.candidates
    }

    #[inline(never)]
    fn weed(&mut self) {
        let candidates = &mut self.candidates;
        candidates.sort_by_key(|&(score, ..)| score);
        let mut order: Vec<usize> = (0..candidates.len()).collect();
        order.sort_unstable_by_key(|&place| (&candidates[place].1, place));
        let mut is_repeat = vec![false; order.len()];
        for pair in order.windows(2) {
            is_repeat[pair[1]] = candidates[pair[0]].1 == candidates[pair[1]].1;
        }
        let mut is_repeat = is_repeat.into_iter();
        candidates.retain(|_| is_repeat.next() == Some(false));
        if candidates.len() >= self.width {
            candidates.truncate(self.width);
            self.cutoff = candidates.last().map_or(0, |&(score, ..)| score);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_keeps_its_best_and_earliest_offer() {
        let mut beam = Beam::new(3);
        let offers =
            [(9, 'a'), (5, 'b'), (7, 'c'), (2, 'a'), (5, 'b'), (5, 'd'), (5, 'e'), (8, 'f')];
        for (place, (score, key)) in offers.into_iter().enumerate() {
            beam.offer(score, key, || place);
        }
        assert_eq!(beam.into_sorted(), [(2, 'a', 3), (5, 'b', 1), (5, 'd', 5)]);
    }
}
