//! Saved work: [`use_saved`] gives a room undo, saving and links over one value.
//!
//! Nothing is overwritten unseen. A save that cannot be read, that another tab wrote, or that a
//! link replaces is first kept aside, where the settings page can restore or export it.

pub(crate) mod backup;
mod document;
mod history;
mod records;
mod saved;
pub(crate) mod versions;
mod web;

pub(crate) use records::{load, restore, save};
pub(crate) use saved::{Saved, use_saved};
