//! The parts module.
