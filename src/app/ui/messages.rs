//! Telling the user things.

use std::cell::Cell;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use yew::prelude::*;

use super::layout::{group, labelled, text};
use super::{button, icon};

const TOAST_MS: u32 = 3_000;

/// A message about bad input or a failure.
pub(crate) fn alert(message: &str) -> Html {
    let attributes = [("class", "alert"), ("role", "alert")];
    labelled("div", &attributes, vec![icon("warning"), text("p", "", message)])
}

/// A remark that is no error.
pub(crate) fn note(message: &str) -> Html {
    text("p", "note", message)
}

/// A bar for long work, with its stage in words and a Cancel button.
pub(crate) fn progress(stage: &str, fraction: Option<f32>, on_cancel: impl Fn() + 'static) -> Html {
    fn build(stage: &str, fraction: Option<f32>, cancel: Html) -> Html {
        let done = fraction.map(|share| ((share * 1000.0) as u32).to_string()).unwrap_or_default();
        let attributes = [("max", "1000"), ("value", &*done), ("aria-label", stage)];
        let bar = labelled("progress", &attributes, Vec::new());
        group("progress", [text("span", "", stage), bar, cancel])
    }
    build(stage, fraction, button("Cancel", on_cancel).view())
}

/// Shows a few words for a moment, such as "Copied", and speaks them.
pub(crate) fn toast(message: &str) {
    thread_local! {
        static TIMER: Cell<Option<Timeout>> = Cell::default();
    }
    // A modal dialog covers and silences the page, so it has a toast of its own.
    let find = |selector| document().query_selector(selector).ok().flatten();
    if let Some(toast) = find("dialog[open] .toast").or_else(|| find("#toast")) {
        toast.set_text_content(Some(message));
        TIMER.set(Some(Timeout::new(TOAST_MS, move || toast.set_text_content(None))));
    }
}

/// Speaks a result to a screen reader.
pub(crate) fn announce(message: &str) {
    if let Some(region) = document().get_element_by_id("announcer") {
        region.set_text_content(Some(message));
    }
}

/// Uncovers one of the notices in `index.html`, until the user dismisses it.
pub(crate) fn show_notice(id: &str) {
    if let Some(notice) = document().get_element_by_id(id) {
        let _ = notice.remove_attribute("hidden");
    }
}
