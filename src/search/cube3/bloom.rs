//! A Bloom filter: a set of numbers at about 12 bits each, which takes one stranger in a hundred
//! for a member but never refuses a member. Each member sets four bits of one word.

/// A filter of up to this many bytes stays in the cache.
const CACHED_BYTES: usize = 1 << 18;
const PATTERN_BITS: u32 = 11;
const TAG_BITS: u32 = 16;

/// Words with up to four bits set. Reading one is quicker than making one.
static PATTERNS: [u64; 1 << PATTERN_BITS] = {
    let (mut patterns, mut random, mut draw) = ([0; 1 << PATTERN_BITS], 1, 0);
    while draw < 4 * patterns.len() {
        random = scatter(random).rotate_left(29);
        patterns[draw / 4] |= 1 << (random % 64);
        draw += 1;
    }
    patterns
};

/// Spreads the bits of a key over the high bits of the result.
#[inline]
pub(super) const fn scatter(key: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    key.wrapping_mul(GOLDEN_RATIO)
}

/// Little-endian 64-bit words.
pub(super) struct Bloom {
    bytes: Vec<u8>,
}

/// Where a key is in one filter: the word, the pattern, and a tag for the caller's own use.
#[derive(Clone, Copy, Default)]
pub(super) struct Probe(u64);

impl Probe {
    #[inline]
    fn word(self) -> usize {
        (self.0 >> 32) as usize
    }

    #[inline]
    fn pattern(self) -> u64 {
        PATTERNS[(self.0 as u32 >> (32 - PATTERN_BITS)) as usize]
    }

    #[inline]
    pub(super) fn tag(self) -> usize {
        (self.0 % (1 << TAG_BITS)) as usize
    }
}

impl Bloom {
    pub(super) fn empty(bytes: usize) -> Self {
        Self { bytes: vec![0; bytes.next_multiple_of(8)] }
    }

    pub(super) fn from_bytes(bytes: Vec<u8>) -> Self {
        Self { bytes }
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    #[inline]
    fn words(&self) -> &[[u8; 8]] {
        self.bytes.as_chunks().0
    }

    #[inline]
    pub(super) fn probe(&self, key: u64, tag: usize) -> Probe {
        const WORD: u64 = u64::MAX << 32;
        const PATTERN: u64 = (u32::MAX << (32 - PATTERN_BITS)) as u64;
        let hash = scatter(key);
        let word = (hash >> 32) * self.words().len() as u64;
        Probe(word & WORD | hash >> 4 & PATTERN | tag as u64)
    }

    #[inline]
    pub(super) fn may_hold(&self, key: u64) -> bool {
        holds(self.words(), self.probe(key, 0))
    }

    /// Brings the probes' words into the cache. A read from memory waits a hundred nanoseconds,
    /// and only in a loop as short as this does the processor wait for dozens at once.
    #[inline(never)]
    pub(super) fn fetch(&self, probes: &[Probe]) {
        if self.bytes.len() > CACHED_BYTES {
            let words = self.words();
            let read = |probe: &Probe| words[probe.word()][0];
            let (groups, _) = probes.as_chunks::<8>();
            std::hint::black_box(groups.iter().flatten().fold(0, |sum, probe| sum ^ read(probe)));
        }
    }

    /// Which of up to 64 probes may be of members, as a mask.
    #[inline(never)]
    pub(super) fn hits(&self, probes: &[Probe]) -> u64 {
        let words = self.words();
        probes.iter().rfold(0, |hits, &probe| hits << 1 | u64::from(holds(words, probe)))
    }

    #[inline(never)]
    pub(super) fn insert(&mut self, probes: &[Probe]) {
        self.fetch(probes);
        let (words, _) = self.bytes.as_chunks_mut();
        for probe in probes {
            let word = &mut words[probe.word()];
            *word = (u64::from_le_bytes(*word) | probe.pattern()).to_le_bytes();
        }
    }
}

#[inline]
fn holds(words: &[[u8; 8]], probe: Probe) -> bool {
    probe.pattern() & !u64::from_le_bytes(words[probe.word()]) == 0
}

#[cfg(test)]
mod tests {
    use rand::RngCore;

    use super::*;

    #[test]
    fn members_are_never_refused_and_strangers_mostly_are() {
        let (mut filter, mut rng) = (Bloom::empty(15_000), twisty::random::seeded(1));
        let keys = [(); 20_000].map(|()| rng.next_u64());
        let (members, strangers) = keys.split_at(10_000);
        filter.insert(&members.iter().map(|&key| filter.probe(key, 0)).collect::<Vec<_>>());
        assert!(members.iter().all(|&key| filter.may_hold(key)));
        assert!(strangers.iter().filter(|&&key| filter.may_hold(key)).count() < 200);
    }
}
