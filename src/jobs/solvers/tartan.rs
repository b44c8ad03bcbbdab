//! The Tartan is solved as the 3x3x3 is.

pub(crate) use super::cube3::{prepare, solve};
