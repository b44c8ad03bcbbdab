//! The deductions that a person can make with a pencil, graded by difficulty.
//!
//! One set of rules serves grading, hints and explanations. A rule looks at one subject, such as a
//! piece or a unit, and either settles a fact or rules some out. No rule ever undoes what another
//! could have found, so a puzzle's level does not depend on the order in which they are tried.

mod chain;
mod deduction;
mod grade;
mod hint;
mod layouts;
mod rule;
mod simple;
mod subsets;
mod suppose;
mod words;

pub use grade::level;
pub(crate) use grade::{SEARCH_LEVEL, advance, doubt};
pub use hint::{explain, hint};

#[cfg(test)]
mod tests;
