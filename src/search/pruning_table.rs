//! Pruning tables: how many moves each value of a coordinate is from the goal.

/// Distances packed `BITS` to an entry, the first in the low bits of its byte.
#[derive(Clone)]
pub struct PruningTable<const BITS: usize> {
    bytes: Vec<u8>,
}

/// The quickest to fill and to read, while it fits the cache.
pub type ByteTable = PruningTable<8>;
/// Distances up to 14; 15 means at least that.
pub type NibbleTable = PruningTable<4>;

impl<const BITS: usize> PruningTable<BITS> {
    const PER_BYTE: usize = 8 / BITS;
    /// The largest entry.
    pub const MAX: u8 = u8::MAX >> (8 - BITS);

    /// A table of `size` equal entries.
    pub(crate) fn uniform(size: usize, entry: u8) -> Self {
        Self { bytes: vec![entry * (u8::MAX / Self::MAX); size.div_ceil(Self::PER_BYTE)] }
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Self {
        Self { bytes }
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    #[inline]
    pub fn get(&self, index: usize) -> u8 {
        self.bytes[index / Self::PER_BYTE] >> (index % Self::PER_BYTE * BITS) & Self::MAX
    }

    /// Changes an entry if it is `old`, and says whether it was. No branch depends on the answer.
    #[inline]
    pub(crate) fn replace(&mut self, index: usize, old: u8, new: u8) -> bool {
        let (byte, shift) =
            (&mut self.bytes[index / Self::PER_BYTE], index % Self::PER_BYTE * BITS);
        let matches = *byte >> shift & Self::MAX == old;
        *byte ^= (u8::from(matches) * (old ^ new)) << shift;
        matches
    }

    /// Lists the entries that equal `entry` among `count` from `first`, as offsets from `first`.
    #[inline(never)]
    pub(crate) fn find(&self, entry: u8, first: usize, count: usize, offsets: &mut Vec<u32>) {
        let per_word = 8 * Self::PER_BYTE;
        let low_bits = u64::MAX / u64::from(Self::MAX);
        let top_bits = low_bits << (BITS - 1);
        offsets.clear();
        for word_index in first / per_word..(first + count).div_ceil(per_word) {
            let differences = self.word(word_index) ^ (low_bits * u64::from(entry));
            let mut matches = !(((differences & !top_bits) + !top_bits) | differences) & top_bits;
            while matches != 0 {
                let index = word_index * per_word + matches.trailing_zeros() as usize / BITS;
                let offset = index.wrapping_sub(first);
                if offset < count {
                    offsets.push(offset as u32);
                }
                matches &= matches - 1;
            }
        }
    }

    #[inline]
    fn word(&self, index: usize) -> u64 {
        let rest = &self.bytes[8 * index..];
        match rest.first_chunk() {
            Some(&bytes) => u64::from_le_bytes(bytes),
            None => rest.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)),
        }
    }
}
