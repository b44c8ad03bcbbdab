//! "Prove it shortest".

pub(super) mod panel;
pub(super) mod run;
