//! How far a census goes.

/// The most bytes that a census keeps.
pub const MEMORY_LIMIT: usize = 128_000_000;
/// The furthest distance that is counted.
pub const MAX_DEPTH: usize = 1000;
/// A distance with no more positions than this can be listed whole.
pub(super) const LISTED: usize = 3000;
