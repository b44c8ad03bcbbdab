//! Room for a large table, which other threads may be reading and filling too.

use std::sync::RwLock;

/// Shared memory is copied several times faster from a multiple of this.
pub(crate) const ALIGNMENT: usize = 8;

/// Bytes that start as 0. A browser's workers cannot share their own memory, so nothing here lends
/// a slice. Threads that write at the same time write different bytes.
pub trait TableMemory: Send + Sync {
    fn read(&self, at: usize, bytes: &mut [u8]);
    fn write(&self, at: usize, bytes: &[u8]);

    /// Reads the byte at each place. This is most of a search's time.
    fn gather(&self, places: &[u32], bytes: &mut [u8]);
}

/// Memory of this process's own.
pub(crate) struct OwnMemory(RwLock<Vec<u8>>);

const UNPOISONED: &str = "no panic while the table is locked";

impl OwnMemory {
    pub(crate) fn new(size: usize) -> Self {
        Self(RwLock::new(vec![0; size]))
    }
}

impl TableMemory for OwnMemory {
    fn read(&self, at: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.0.read().expect(UNPOISONED)[at..][..bytes.len()]);
    }

    fn write(&self, at: usize, bytes: &[u8]) {
        self.0.write().expect(UNPOISONED)[at..][..bytes.len()].copy_from_slice(bytes);
    }

    fn gather(&self, places: &[u32], bytes: &mut [u8]) {
        let table: &[u8] = &self.0.read().expect(UNPOISONED);
        let ((runs, last_places), (bytes, last)) = (places.as_chunks(), bytes.as_chunks_mut());
        // The fewer instructions a read takes, the more reads wait for memory together.
        for (bytes, places) in bytes.iter_mut().zip(runs) {
            *bytes =
                std::array::from_fn::<_, 16, _>(|at| table[(places as &[u32; 16])[at] as usize]);
        }
        last.iter_mut().zip(last_places).for_each(|(byte, &place)| *byte = table[place as usize]);
    }
}
