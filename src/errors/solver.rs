//! Solving and proving.
