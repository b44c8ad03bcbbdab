//! The optimal module.
