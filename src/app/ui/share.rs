//! Sending a view to someone else.

use codec::link::{self, LONGEST_FRAGMENT, LONGEST_SHARED_LINK};
use errors::Report;
use errors::page::PageError;
use wasm_bindgen::prelude::*;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::buttons::Button;
use super::files::{CopyButton, download_text};
use super::messages::Alert;
use super::overlay::dialog;
use crate::routing;
use crate::store::Bind;
use crate::wording::shared as say;

#[wasm_bindgen(raw_module = "./exports.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasShareSheet)]
    fn has_share_sheet() -> bool;

    #[wasm_bindgen(js_name = openShareSheet)]
    fn open_share_sheet(address: &str);
}

#[derive(Clone, PartialEq, Properties)]
pub(crate) struct ShareProps {
    #[prop_or(say::SHARE)]
    pub(crate) label: &'static str,
    /// Gives the fragment to share, as from `codec::link::pack`.
    pub(crate) link: Callback<(), String>,
    #[prop_or_default]
    pub(crate) class: Classes,
    #[prop_or_default]
    pub(crate) disabled: bool,
    /// More buttons for the foot of the dialog, such as exports.
    #[prop_or_default]
    pub(crate) children: Html,
}

/// A button that offers a link as text, a QR code or a file.
#[component]
pub(crate) fn ShareButton(props: &ShareProps) -> Html {
    let ShareProps { label, class, disabled, .. } = props.clone();
    let on_click =
        props.bind(|props, ()| open(props.label, &props.link.emit(()), props.children.clone()));
    html! { <Button {label} icon="share" {class} {disabled} {on_click} /> }
}

pub(super) fn open(title: &str, fragment: &str, more: Html) {
    let address = routing::address(fragment);
    let offer = match address.len() {
        length if length <= LONGEST_SHARED_LINK => as_link(&address),
        length if length < LONGEST_FRAGMENT => as_file(address),
        _ => html! { <Alert message={Report::from(PageError::TooLargeToShare)} /> },
    };
    dialog(title, html! { <>{offer}<div class="row">{more}</div></> });
}

fn as_link(address: &str) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let address = address.to_owned();
    html! {
        <>
            if let Some(code) = draw::qr::code(&address) {
                <svg class="qr" viewBox={format!("0 0 {0} {0}", code.size)} role="img"
                    aria-label={say::QR_CODE}>
                    <path d={code.path} />
                </svg>
            }
            <input class="code" aria-label={say::LINK} data-testid="link" readonly=true
                value={address.clone()} {onfocus} />
            <p class="muted small">{say::LINK_ITSELF_HOLDS}</p>
            <div class="row">
                <CopyButton label={say::COPY_LINK} class="primary"
                    text={address.bind(|address, ()| address.clone())} />
                if has_share_sheet() {
                    <Button label={say::SEND} icon="share"
                        on_click={move |()| open_share_sheet(&address)} />
                }
            </div>
        </>
    }
}

fn as_file(address: String) -> Html {
    let on_click = move |()| download_text("cubarium-link.txt", &link::to_file(&address));
    html! {
        <>
            <p>
                {say::TOO_MUCH_LINK}
            </p>
            <div class="row">
                <Button label={say::SAVE_AS_A_FILE} icon="download" class="primary" {on_click} />
            </div>
        </>
    }
}
