//! Steps and algorithms: a question in a cuber's terms, put to the finder, and answered as text.

mod cases;
mod question;

pub use cases::{NamedCase, cases};
pub use question::{Counting, Drill, Finding, Found, Question, Target, Variant};

#[cfg(feature = "search")]
mod ease;
#[cfg(feature = "search")]
pub(crate) mod moves;
#[cfg(feature = "search")]
mod practice;
#[cfg(feature = "search")]
mod search;
#[cfg(feature = "search")]
mod task;
#[cfg(test)]
mod tests;
#[cfg(feature = "search")]
mod variants;

#[cfg(feature = "search")]
pub use {self::search::find, practice::practice};
