//! The envelopes that carry jobs to the worker and back.

use errors::Report;
use serde::{Deserialize, Serialize};

use crate::{Progress, Reply, Request};

/// Numbers the jobs of one worker.
pub type JobId = u32;

#[derive(Serialize, Deserialize)]
pub enum ToWorker {
    Start(JobId, Request),
    Cancel(JobId),
    /// Asks for [`FromWorker::Alive`].
    Ping,
}

#[derive(Serialize, Deserialize)]
pub enum FromWorker {
    /// The first message, with the id of the worker's build. Nothing may be sent before it.
    Ready(String),
    Progress(JobId, Progress),
    Reply(JobId, Reply),
    /// The last message of a job, cancelled or not.
    Ended(JobId, Option<Report>),
    /// The size of the worker's memory, in bytes. It also comes just before each `Ended`.
    Alive(u32),
}
