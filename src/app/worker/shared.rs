//! The one worker that the rooms share.

use std::cell::RefCell;

use super::owner::Worker;

/// Wasm memory never shrinks, so a worker past this size is not kept for the next puzzle.
const LARGE_BYTES: u32 = 48 << 20;

thread_local! {
    static SHARED: RefCell<Worker> = RefCell::default();
}

/// The worker that the rooms share, with the tables that it has built.
pub(crate) fn shared() -> Worker {
    SHARED.with_borrow(Worker::clone)
}

/// Gives later jobs a fresh worker if the shared one is large. It ends with its last job.
pub(crate) fn replace_if_large() {
    if shared().memory() > LARGE_BYTES {
        SHARED.take();
    }
}
