//! The Tartan.
