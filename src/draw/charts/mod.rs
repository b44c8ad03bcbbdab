//! The charts module.
