//! Sending a view to someone else.

use codec::link::{self, LONGEST_FRAGMENT, LONGEST_SHARED_LINK};
use wasm_bindgen::prelude::*;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::buttons::Button;
use super::layout::labelled;
use super::{alert, button, copy_button, dialog, download_text, group, text};
use crate::routing;

#[wasm_bindgen(raw_module = "./exports.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasShareSheet)]
    fn has_share_sheet() -> bool;

    #[wasm_bindgen(js_name = openShareSheet)]
    fn open_share_sheet(address: &str);
}

/// A button that offers a fragment from `codec::link::pack` as a link, a QR code or a file.
pub(crate) fn share_button(label: &str, fragment: impl Fn() -> String + 'static) -> Button {
    share_button_with(label, move || (fragment(), Html::default()))
}

/// As [`share_button`], with more buttons at the foot of the dialog, such as exports.
pub(crate) fn share_button_with(
    label: &str,
    offer: impl Fn() -> (String, Html) + 'static,
) -> Button {
    let title = label.to_owned();
    button(label, move || open(&title, offer())).icon("share")
}

fn open(title: &str, (fragment, more): (String, Html)) {
    let address = routing::address(&fragment);
    let offer = match address.len() {
        length if length <= LONGEST_SHARED_LINK => as_link(address),
        length if length < LONGEST_FRAGMENT => as_file(address),
        _ => alert("This is too large to share from here. Export it as text instead."),
    };
    dialog(title, Html::from_iter([offer, group("row", [more])]));
}

fn as_link(address: String) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let value = address.clone();
    let field = html! {
        <input class="code" aria-label="Link" data-testid="link" readonly=true {value} {onfocus} />
    };
    let code = qr_code(&address).unwrap_or_default();
    let mut actions = vec![
        copy_button("Copy link", cloned!([address], move || address.clone())).primary().view(),
    ];
    if has_share_sheet() {
        actions.push(button("Send…", move || open_share_sheet(&address)).icon("share").view());
    }
    let about = text("p", "muted small", "The link itself holds everything. Nothing is uploaded.");
    Html::from_iter([code, field, about, group("row", actions)])
}

fn as_file(address: String) -> Html {
    let about = "This is too much for a link, so send it as a file. To open it, choose \
                 Open a file in Settings.";
    let save = move || download_text("cubarium-link.txt", &link::to_file(&address));
    let save = button("Save as a file", save).icon("download").primary().view();
    Html::from_iter([text("p", "", about), group("row", [save])])
}

fn qr_code(address: &str) -> Option<Html> {
    let code = draw::qr::code(address)?;
    let view_box = format!("0 0 {0} {0}", code.size);
    let attributes =
        [("class", "qr"), ("viewBox", &view_box), ("role", "img"), ("aria-label", "QR code")];
    Some(labelled("svg", &attributes, vec![labelled("path", &[("d", &code.path)], Vec::new())]))
}
