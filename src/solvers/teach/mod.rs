//! Lessons: a position solved by one of its puzzle's methods, in steps that a person can follow.

mod lesson;

pub use lesson::{Action, Lesson, Step, mask_after, method_named};

#[cfg(feature = "search")]
mod plan;
#[cfg(feature = "search")]
mod stage;
#[cfg(test)]
mod tests;

#[cfg(feature = "search")]
pub use plan::{scramble_for_stage, teach};
