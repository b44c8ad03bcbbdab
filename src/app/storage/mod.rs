//! The one layer that saves work, undoes it and opens links. `docs/architecture.md` has its rules.
//!
//! A room keeps what its user makes in [`use_saved`], where they are looking in [`use_view`], and
//! what they prefer in [`use_setting`].

pub(crate) mod aside;
pub(crate) mod backup;
mod document;
mod entries;
mod history;
mod migration;
mod persistence;
pub(crate) mod records;
mod saved;
pub(crate) mod settings;
mod snapshot;
mod view;
mod web;

pub(crate) use entries::show;
pub(crate) use migration::migrate;
pub(crate) use persistence::use_may_be_cleared;
pub(crate) use saved::{Saved, use_saved, use_saved_for};
pub(crate) use settings::{Setting, use_setting};
pub(crate) use view::use_view;
