//! The numbers module.
