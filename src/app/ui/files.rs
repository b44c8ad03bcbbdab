//! Files in and out, and the clipboard.

use codec::link;
use codec::saves::decode_text;
use errors::Report;
use errors::file::{FileError, in_file};
use errors::page::PageError;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::buttons::{Button, Icon};
use super::messages::toast;
use super::text::Text;
use crate::routing;
use crate::store::Bind;
use crate::wording::shared as say;

const LARGEST_FILE_MEGABYTES: u32 = 32;

#[wasm_bindgen(raw_module = "./exports.js")]
extern "C" {
    fn download(name: &str, media_type: &str, content: &str);

    #[wasm_bindgen(js_name = downloadPng)]
    fn render_and_download(name: &str, svg: &str) -> Promise;

    fn copy(text: &str) -> Promise;
}

/// Saves a text file. `name` has its extension, here and in the other downloads.
pub(crate) fn download_text(name: &str, text: &str) {
    download(name, "text/plain;charset=utf-8", text);
}

/// Saves what `codec::saves::Csv` wrote, with the mark that makes spreadsheets read UTF-8.
pub(crate) fn download_csv(name: &str, csv: &str) {
    let mark = if csv.is_ascii() { "" } else { "\u{feff}" };
    download(name, "text/csv;charset=utf-8", &[mark, csv].concat());
}

pub(crate) fn download_svg(name: &str, svg: &str) {
    download(name, "image/svg+xml", svg);
}

fn download_png(name: &str, svg: &str) {
    toast_outcome(render_and_download(name, svg), say::PICTURE_SAVED, PageError::NoPng);
}

fn toast_outcome(attempt: Promise, success: &'static str, error: PageError) {
    spawn_local(async move {
        match JsFuture::from(attempt).await {
            Ok(_) => toast(success),
            Err(_) => toast(&error.to_string()),
        }
    });
}

#[derive(PartialEq, Properties)]
pub(crate) struct PictureProps {
    pub(crate) stem: Text,
    pub(crate) svg: Callback<(), String>,
}

/// Two buttons that save a picture as `stem.svg` and `stem.png`.
#[component]
pub(crate) fn PictureButtons(PictureProps { stem, svg }: &PictureProps) -> Html {
    let save = |extension, download: fn(&str, &str)| {
        let name = format!("{stem}.{extension}");
        svg.bind(move |svg, ()| download(&name, &svg.emit(())))
    };
    html! {
        <>
            <Button label="SVG" icon="download" on_click={save("svg", download_svg)} />
            <Button label="PNG" icon="download" on_click={save("png", download_png)} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct CopyProps {
    pub(crate) label: Text,
    pub(crate) text: Callback<(), String>,
    #[prop_or_default]
    pub(crate) class: Classes,
    #[prop_or_default]
    pub(crate) disabled: bool,
}

/// A button that puts a text on the clipboard.
#[component]
pub(crate) fn CopyButton(CopyProps { label, text, class, disabled }: &CopyProps) -> Html {
    let on_click = text.bind(|text, ()| copy_text(&text.emit(())));
    html! { <Button {label} icon="copy" class={class.clone()} {disabled} {on_click} /> }
}

pub(super) fn copy_text(text: &str) {
    toast_outcome(copy(text), say::COPIED, PageError::NotCopied);
}

/// A file that the user chose.
pub(crate) struct File {
    pub(crate) name: String,
    /// Decoded by `codec::saves::decode_text`.
    pub(crate) text: String,
}

#[derive(PartialEq, Properties)]
pub(crate) struct FileProps {
    pub(crate) on_file: Callback<Result<File, Report>>,
}

/// A button that reads a text file, or says why not. A file that stands in for a link is opened.
#[component]
pub(crate) fn FileButton(FileProps { on_file }: &FileProps) -> Html {
    let onchange = on_file.bind(|on_file, event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
        spawn_local(deliver(file, on_file.clone()));
    });
    html! {
        <label class="button">
            <input type="file" class="visually-hidden" {onchange} />
            <Icon name="open" />{say::OPEN_A_FILE}
        </label>
    }
}

async fn read(file: &web_sys::File) -> Result<String, FileError> {
    if file.size() > 1e6 * f64::from(LARGEST_FILE_MEGABYTES) {
        return Err(FileError::TooLarge { megabytes: LARGEST_FILE_MEGABYTES });
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| FileError::Unreadable)?;
    decode_text(&Uint8Array::new(&buffer).to_vec())
}

async fn deliver(file: web_sys::File, on_file: Callback<Result<File, Report>>) {
    let name = file.name();
    match read(&file).await {
        Err(error) => on_file.emit(Err(in_file(&name, error))),
        Ok(text) => match link::from_file(&text) {
            Some(Ok(route)) => routing::open(&route),
            Some(Err(error)) => on_file.emit(Err(error.into())),
            None => on_file.emit(Ok(File { name, text })),
        },
    }
}
