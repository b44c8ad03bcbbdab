//! The cube4 module.
