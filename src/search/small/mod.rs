//! The small module.
