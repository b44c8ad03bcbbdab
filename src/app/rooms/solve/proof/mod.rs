//! "Prove it shortest".

mod device;
pub(super) mod panel;
pub(super) mod run;
