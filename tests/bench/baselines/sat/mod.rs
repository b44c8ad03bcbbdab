//! The sat module.
