//! Fibonacci hashing, for keys that no user chooses. Stored tables depend on its values.

use std::hash::{BuildHasher, BuildHasherDefault, Hash, Hasher};

/// Spreads the bits of a key over the high bits of the result.
#[inline]
pub const fn scatter(key: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    key.wrapping_mul(GOLDEN_RATIO)
}

#[inline]
pub fn hash(key: impl Hash) -> u64 {
    FastHash::default().hash_one(key)
}

/// For a `HashMap` or a `HashSet`.
pub type FastHash = BuildHasherDefault<FibonacciHasher>;

#[derive(Default)]
pub struct FibonacciHasher(u64);

impl Hasher for FibonacciHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let product = scatter(self.0 ^ u64::from_le_bytes(word));
            self.0 = product ^ product >> 32;
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        scatter(self.0).rotate_left(26)
    }
}
