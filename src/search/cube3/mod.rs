//! The cube3 module.
