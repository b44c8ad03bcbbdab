//! The page's side of the web worker: [`use_job`] for a room, and [`Worker`] beneath it.

mod job;
mod owner;
mod shared;

pub(crate) use job::{Job, use_job};
pub(crate) use owner::{Event, JobHandle, Worker};
pub(crate) use shared::replace_if_large;
