//! The magic module.
