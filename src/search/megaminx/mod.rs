//! The megaminx module.
