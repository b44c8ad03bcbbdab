//! The Check tab: the user's own cube, typed, pasted or opened.

use magic::messages::{Reply, Request, Source};
use magic::state::Own;
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use super::desk::Desk;
use super::toolbar;
use crate::ui;

const HINT: &str = "Any order from 3 to 64: planes stacked or side by side, CSV or JSON. Headings \
    are passed over, and numbers may start at 0.";

pub(super) fn view(desk: &Desk) -> Html {
    let own = desk.own();
    let (text, lines, placeholder) = match &*own {
        Own::Text(text) => (text.as_str(), 11, "Type or paste a cube"),
        Own::Cube(_) => {
            ("", 4, "The cube below is too large to edit here. Type or paste to replace it.")
        }
    };
    let typed = cloned!([desk], move |text| desk.type_own(text));
    let field =
        ui::field("Your cube", text, typed).lines(lines).code().placeholder(placeholder).hint(HINT);
    // A long text goes straight to the worker: laying it out in the box would freeze the page.
    let onpaste = cloned!([desk], move |event: Event| {
        let data = event.dyn_ref().and_then(ClipboardEvent::clipboard_data);
        let text = data.and_then(|data| data.get_data("text").ok()).unwrap_or_default();
        if text.len() > Own::LONGEST_TEXT {
            event.prevent_default();
            take(&desk, text);
        }
    });
    let opened = cloned!([desk], move |file: Result<ui::File, String>| match file {
        Ok(file) => take(&desk, file.text),
        Err(fault) => desk.typed(0, String::new(), Err(fault)),
    });
    let clear = cloned!([desk], move || take(&desk, String::new()));
    let actions =
        [ui::file_button("Open a file", opened), ui::button("Clear", clear).icon("delete").view()];
    let parts = [
        toolbar(desk, "Check a cube"),
        html! { <div class="magic-text" {onpaste}>{field.view()}</div> },
        ui::group("row no-print", actions),
        desk.draft_alert(),
        desk.errand().view(),
    ];
    ui::card("", parts)
}

/// Replaces the user's cube. A long text replaces it only once it has been read.
fn take(desk: &Desk, text: String) {
    desk.errand().reset();
    if text.len() <= Own::LONGEST_TEXT {
        return desk.replace_own(Own::Text(text));
    }
    let on_reply = cloned!([desk], move |reply| {
        if let Reply::Exhibit(exhibit) = reply {
            ui::toast(&exhibit.origin);
            desk.replace_own(exhibit.cube.into());
        }
    });
    desk.errand().start(Request::Show { source: Source::Text(text), form: 0 }, on_reply);
}
