//! Telling the user things.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use yew::prelude::*;

use super::buttons::{Button, Icon};
use super::text::Text;
use crate::wording::shared as say;

const TOAST_MS: u32 = 3_000;
const TOAST_WITH_UNDO_MS: u32 = 10_000;

#[derive(PartialEq, Properties)]
pub(crate) struct MessageProps {
    /// Nothing is drawn for `None`.
    pub(crate) message: Text,
}

/// A message about bad input or a failure.
#[component]
pub(crate) fn Alert(MessageProps { message }: &MessageProps) -> Html {
    html! {
        if !message.is_empty() {
            <div class="alert" role="alert"><Icon name="warning" /><p>{message}</p></div>
        }
    }
}

/// A remark that is no error.
#[component]
pub(crate) fn Note(MessageProps { message }: &MessageProps) -> Html {
    html! { if !message.is_empty() { <p class="note">{message}</p> } }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ProgressProps {
    pub(crate) stage: Text,
    pub(crate) fraction: Option<f32>,
    pub(crate) on_cancel: Callback<()>,
}

/// A bar for long work, with its stage in words and a Cancel button.
#[component]
pub(crate) fn ProgressBar(ProgressProps { stage, fraction, on_cancel }: &ProgressProps) -> Html {
    let value = fraction.map(|share| ((share * 1000.0) as u32).to_string());
    html! {
        <div class="progress">
            <span>{stage}</span>
            <progress max="1000" {value} aria-label={stage} />
            <Button label={say::CANCEL} on_click={on_cancel} />
        </div>
    }
}

/// Shows a few words for a moment, such as "Copied", and speaks them.
pub(crate) fn toast(message: &str) {
    show_toast(message, None);
}

/// Says what was just taken away, beside a button that brings it back.
pub(crate) fn toast_with_undo(message: &str, undo: Callback<()>) {
    show_toast(message, Some(undo));
}

fn show_toast(message: &str, undo: Option<Callback<()>>) {
    thread_local! {
        static SHOWN: Cell<Option<(Timeout, Option<EventListener>)>> = Cell::default();
    }
    // A modal dialog covers and silences the page, so it has a toast of its own.
    let find = |selector| document().query_selector(selector).ok().flatten();
    let Some(toast) = find("dialog[open] .toast").or_else(|| find("#toast")) else { return };
    toast.set_text_content(Some(message));
    let listener = undo.zip(document().create_element("button").ok()).map(|(undo, button)| {
        button.set_text_content(Some(say::BRING_IT_BACK));
        let _ = toast.append_child(&button);
        EventListener::once(
            &button,
            "click",
            cloned!([toast], move |_: &Event| {
                toast.set_text_content(None);
                undo.emit(());
            }),
        )
    });
    let lasts_ms = if listener.is_some() { TOAST_WITH_UNDO_MS } else { TOAST_MS };
    SHOWN.set(Some((Timeout::new(lasts_ms, move || toast.set_text_content(None)), listener)));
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
