//! What any room may ask of a position: to solve it, prove a solution shortest, find a step or teach it.
//!
//! Every answer is replayed here. The worker and the command each supply a `Host`, which has the
//! clock and the storage. Without the feature `search` there are only the types of the messages.

pub mod find;
pub mod proof;
mod solution;
pub mod teach;

pub use solution::{Effort, Progress, Solution, Stage};

#[cfg(feature = "search")]
mod context;
#[cfg(feature = "search")]
mod goal;
#[cfg(feature = "search")]
mod rewrite;
#[cfg(feature = "search")]
mod scramble;
#[cfg(feature = "search")]
mod solve;
#[cfg(feature = "search")]
mod solver;
#[cfg(feature = "search")]
mod storage;
#[cfg(feature = "search")]
mod table_memory;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
#[cfg(feature = "search")]
mod tuned;

#[cfg(feature = "search")]
pub use {
    context::{Context, Host, Job},
    goal::Goal,
    scramble::scrambles,
    search::Tables,
    solve::{all_optimal, solve},
    table_memory::TableMemory,
    tuned::cube4::FirstStep,
};
