//! The saves module.
