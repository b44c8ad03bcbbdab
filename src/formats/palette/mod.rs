//! The palette module.
