//! The page's side of the web worker: [`use_job`] for a room, and [`Worker`] beneath it.

mod job;
mod owner;
mod shared;

pub(crate) use job::{Job, use_job};
#[allow(unused_imports, reason = "the proof is moving to the new name")]
pub(crate) use owner::{Event, JobHandle, JobHandle as Ticket, Worker};
pub(crate) use shared::replace_if_large;
