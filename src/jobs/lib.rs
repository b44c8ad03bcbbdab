//! The requests, progress and results that pass between the page and the worker.
//!
//! They are internal: the page and its worker always come from one build.

pub mod messages;
mod rooms;
#[cfg(feature = "search")]
mod run;

pub use rooms::{Reply, Request, RoomRequest};
#[cfg(feature = "search")]
pub use run::run;
pub use solvers::Progress;
#[cfg(feature = "search")]
pub use solvers::{Host, TableMemory, Tables};
