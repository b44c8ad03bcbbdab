//! The page's side of the web worker: [`use_job`] for a room, and [`Worker`] beneath it.

mod job;
mod owner;

use std::cell::RefCell;

pub(crate) use job::{Job, use_job};
pub(crate) use owner::{Event, Ticket, Worker};

/// Wasm memory never shrinks, so a worker past this size is not kept for the next puzzle.
const LARGE_BYTES: u32 = 48 << 20;

thread_local! {
    static SHARED: RefCell<Worker> = RefCell::default();
}

/// The worker that the rooms share, with the tables that it has built.
pub(crate) fn shared() -> Worker {
    SHARED.with_borrow(Worker::clone)
}

/// Gives later jobs a fresh worker if the shared one is large. It ends with its last ticket.
pub(crate) fn replace_if_large() {
    if shared().memory() > LARGE_BYTES {
        SHARED.take();
    }
}
