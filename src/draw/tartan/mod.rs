//! The tartan module.
