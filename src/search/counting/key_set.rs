//! A set of byte strings of one length, numbered in the order of their arrival.
//!
//! The keys lie end to end and the index costs 6 bytes a key, about a third of the memory that a
//! `HashMap` would take. Memory is what ends a count.

use crate::hash::scatter;

/// The low bits of a bucket hold a key's number plus one, and the rest hold bits of its hash.
const NUMBER_BITS: u32 = 24;
const NUMBER_MASK: u32 = (1 << NUMBER_BITS) - 1;

pub(super) struct KeySet {
    width: usize,
    capacity: usize,
    len: usize,
    keys: Vec<u8>,
    buckets: Vec<u32>,
}

impl KeySet {
    /// Room for `capacity` keys of `width` bytes. It never grows.
    pub(super) fn new(width: usize, capacity: usize) -> Self {
        let buckets = vec![0; capacity + capacity / 2 + 1];
        Self { width, capacity, len: 0, keys: Vec::with_capacity(width * capacity), buckets }
    }

    /// How many keys of this width fit in so many bytes.
    pub(super) fn capacity_within(bytes: usize, width: usize) -> usize {
        (bytes / (width + 6)).min(NUMBER_MASK as usize)
    }

    pub(super) fn bytes(&self) -> usize {
        self.keys.capacity() + 4 * self.buckets.len()
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(super) fn key(&self, number: usize) -> &[u8] {
        &self.keys[number * self.width..][..self.width]
    }

    #[inline]
    pub(super) fn find(&self, key: &[u8]) -> Option<usize> {
        self.probe(key).ok()
    }

    /// The key's number, which is new if the key is. None if there is no room for it.
    #[inline]
    pub(super) fn insert(&mut self, key: &[u8]) -> Option<usize> {
        let (bucket, tag) = match self.probe(key) {
            Ok(number) => return Some(number),
            Err(_) if self.len == self.capacity => return None,
            Err(vacancy) => vacancy,
        };
        self.keys.extend_from_slice(key);
        self.len += 1;
        self.buckets[bucket] = tag | self.len as u32;
        Some(self.len - 1)
    }

    /// Gives back unused room. No more keys can be added.
    pub(super) fn seal(&mut self) {
        self.keys.shrink_to_fit();
        if 2 * self.len < self.capacity {
            self.buckets = Vec::new();
            self.buckets = vec![0; 2 * self.len + 1];
            for number in 0..self.len {
                if let Err((bucket, tag)) = self.probe(self.key(number)) {
                    self.buckets[bucket] = tag | (number as u32 + 1);
                }
            }
        }
        self.capacity = self.len;
    }

    /// The key's number, or else the empty bucket where it belongs and the tag to put there.
    #[inline]
    fn probe(&self, key: &[u8]) -> Result<usize, (usize, u32)> {
        let hash = hash(key);
        let tag = hash as u32 & !NUMBER_MASK;
        let mut bucket = (((hash >> 32) * self.buckets.len() as u64) >> 32) as usize;
        loop {
            let entry = self.buckets[bucket];
            if entry == 0 {
                return Err((bucket, tag));
            }
            let number = (entry & NUMBER_MASK) as usize - 1;
            if entry & !NUMBER_MASK == tag && self.key(number) == key {
                return Ok(number);
            }
            bucket = if bucket + 1 == self.buckets.len() { 0 } else { bucket + 1 };
        }
    }
}

#[inline]
fn hash(key: &[u8]) -> u64 {
    let mix = |hash: u64, word: u64| {
        let product = scatter(hash ^ word);
        product ^ product >> 29
    };
    let (words, rest) = key.as_chunks::<8>();
    let tail = rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    words.iter().fold(mix(0, tail), |hash, &word| mix(hash, u64::from_le_bytes(word)))
}
