//! The memory that the page has given to all the workers of a proof.

use std::cell::RefCell;
use std::sync::Arc;

use jobs::TableMemory;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./gather.js")]
extern "C" {
    fn gather(table: &Uint8Array, places: &[u32], bytes: &mut [u8]);
}

thread_local! {
    /// A JavaScript value cannot be `Sync`, so it is kept apart from its handle.
    static MEMORY: RefCell<Option<Uint8Array>> = const { RefCell::new(None) };
}

struct SharedMemory;

pub(crate) fn set(memory: Uint8Array) {
    MEMORY.set(Some(memory));
}

pub(crate) fn get() -> Option<Arc<dyn TableMemory>> {
    MEMORY.with_borrow(Option::is_some).then(|| Arc::new(SharedMemory) as _)
}

fn with<T>(act: impl FnOnce(&Uint8Array) -> T) -> T {
    MEMORY.with_borrow(|memory| act(memory.as_ref().unwrap_throw()))
}

fn part(at: usize, size: usize) -> Uint8Array {
    with(|memory| memory.subarray(at as u32, (at + size) as u32))
}

impl TableMemory for SharedMemory {
    fn read(&self, at: usize, bytes: &mut [u8]) {
        part(at, bytes.len()).copy_to(bytes);
    }

    fn write(&self, at: usize, bytes: &[u8]) {
        part(at, bytes.len()).copy_from(bytes);
    }

    fn gather(&self, places: &[u32], bytes: &mut [u8]) {
        with(|memory| gather(memory, places, bytes));
    }
}
