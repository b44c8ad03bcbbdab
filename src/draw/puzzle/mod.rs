//! The puzzle module.
