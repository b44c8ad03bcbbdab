//! The parts that every room is built from. `static/styles/base/` gives them their look.
//!
//! They are plain functions, not components, and each erases its closure's type at once: a call
//! then adds far less to the page's size than the same markup written out.

mod buttons;
mod choices;
mod fields;
mod files;
mod layout;
mod messages;
mod overlay;
mod share;

pub(crate) use buttons::{button, icon, link_button};
pub(crate) use choices::{checkbox, segmented, select, tabs};
pub(crate) use fields::{field, is_typing, slider};
pub(crate) use files::{
    File, copy_button, download_csv, download_svg, download_text, file_button, picture_buttons,
};
pub(crate) use layout::{
    card, disclosure, element, group, page, paragraph, room, stat, table, text,
};
pub(crate) use messages::{alert, announce, note, progress, show_notice, toast};
pub(crate) use overlay::{Overlay, close_dialog, dialog, print};
pub(crate) use share::{share_button, share_button_with};
