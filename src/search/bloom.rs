//! A blocked Bloom filter: each key sets up to four bits of one 64-bit word, so a look-up reads
//! memory once. At 12 bits a key, one answer in a hundred is a false positive.

use crate::hash::scatter;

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

/// Little-endian 64-bit words.
#[derive(Default)]
pub struct BloomFilter {
    bytes: Vec<u8>,
}

/// Where a key lies in one filter.
pub trait Probe: Copy {
    fn word(self) -> usize;
    fn bits(self) -> u64;
}

/// The word, the pattern, and a tag for the caller's own use.
#[derive(Clone, Copy, Default)]
pub struct TaggedProbe(u64);

impl Probe for TaggedProbe {
    #[inline]
    fn word(self) -> usize {
        (self.0 >> 32) as usize
    }

    #[inline]
    fn bits(self) -> u64 {
        PATTERNS[(self.0 as u32 >> (32 - PATTERN_BITS)) as usize]
    }
}

impl TaggedProbe {
    #[inline]
    pub fn tag(self) -> usize {
        (self.0 % (1 << TAG_BITS)) as usize
    }
}

impl BloomFilter {
    pub fn empty(bytes: usize) -> Self {
        Self { bytes: vec![0; bytes.next_multiple_of(8)] }
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Self {
        Self { bytes }
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    #[inline]
    fn words(&self) -> &[[u8; 8]] {
        self.bytes.as_chunks().0
    }

    #[inline]
    pub fn probe(&self, key: u64, tag: usize) -> TaggedProbe {
        const WORD: u64 = u64::MAX << 32;
        const PATTERN: u64 = (u32::MAX << (32 - PATTERN_BITS)) as u64;
        let hash = scatter(key);
        let word = (hash >> 32) * self.words().len() as u64;
        TaggedProbe(word & WORD | hash >> 4 & PATTERN | tag as u64)
    }

    #[inline]
    pub fn may_hold(&self, key: u64) -> bool {
        self.is_hit(self.probe(key, 0))
    }

    #[inline]
    pub fn is_hit(&self, probe: impl Probe) -> bool {
        holds(self.words(), probe)
    }

    /// Brings the probes' words into the cache. A read from memory waits a hundred nanoseconds,
    /// and only in a loop as short as this does the processor wait for dozens at once.
    #[inline(never)]
    pub fn fetch(&self, probes: &[impl Probe]) {
        if self.bytes.len() > CACHED_BYTES {
            let words = self.words();
            let (groups, _) = probes.as_chunks::<8>();
            let bytes = groups.iter().flatten().map(|probe| words[probe.word()][0]);
            std::hint::black_box(bytes.fold(0, |sum, byte| sum ^ byte));
        }
    }

    /// Which of up to 64 probes may be of members, as a mask.
    #[inline(never)]
    pub fn hits(&self, probes: &[impl Probe]) -> u64 {
        let words = self.words();
        probes.iter().rfold(0, |hits, &probe| hits << 1 | u64::from(holds(words, probe)))
    }

    #[inline(never)]
    pub fn insert(&mut self, probes: &[impl Probe]) {
        self.fetch(probes);
        let (words, _) = self.bytes.as_chunks_mut();
        for probe in probes {
            let word = &mut words[probe.word()];
            *word = (u64::from_le_bytes(*word) | probe.bits()).to_le_bytes();
        }
    }
}

#[inline]
fn holds(words: &[[u8; 8]], probe: impl Probe) -> bool {
    probe.bits() & !u64::from_le_bytes(words[probe.word()]) == 0
}

#[cfg(test)]
mod tests {
    use rand::RngCore;

    use super::*;

    #[test]
    fn there_are_no_false_negatives_and_few_false_positives() {
        let (mut filter, mut rng) = (BloomFilter::empty(15_000), twisty::random::seeded(1));
        let keys = [(); 20_000].map(|()| rng.next_u64());
        let (members, others) = keys.split_at(10_000);
        filter.insert(&members.iter().map(|&key| filter.probe(key, 0)).collect::<Vec<_>>());
        assert!(members.iter().all(|&key| filter.may_hold(key)));
        assert!(others.iter().filter(|&&key| filter.may_hold(key)).count() < 200);
    }
}
