//! The shapes module.
