//! The counting module.
