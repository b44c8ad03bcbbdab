//! The components that every room is built from. `static/styles/base/` gives them their look.

mod buttons;
mod choices;
mod fields;
mod files;
mod layout;
mod messages;
mod overlay;
mod pager;
mod share;
mod text;
mod undo;
mod viewport;

pub(crate) use buttons::{Button, Icon, IconButton, LinkButton};
pub(crate) use choices::{Checkbox, ChoiceProps, Segmented, Select, Tabs};
pub(crate) use fields::{Field, Slider, is_typing};
pub(crate) use files::{
    CopyButton, File, FileButton, PictureButtons, download_csv, download_svg, download_text,
};
pub(crate) use layout::{Card, Disclosure, Layout, MovesText, RoomLayout, Stat, Table, row};
pub(crate) use messages::{
    Alert, Note, ProgressBar, announce, show_notice, toast, toast_with_undo,
};
pub(crate) use overlay::{Overlay, close_dialog, dialog, print};
pub(crate) use pager::Pager;
pub(crate) use share::ShareButton;
pub(crate) use undo::UndoButtons;
pub(crate) use viewport::{is_narrow, use_is_narrow};
