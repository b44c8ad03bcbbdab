//! Files in and out, and the clipboard.

use std::rc::Rc;

use codec::link;
use codec::saves::decode_text;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::buttons::Button;
use super::{button, element, icon, toast};
use crate::routing;

const LARGEST_FILE_BYTES: f64 = 32_000_000.0;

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
    report(render_and_download(name, svg), "Picture saved", "No PNG could be made. Try SVG.");
}

/// Two buttons that save a picture as `stem.svg` and `stem.png`.
pub(crate) fn picture_buttons(stem: &str, svg: impl Fn() -> String + 'static) -> Html {
    fn build(stem: &str, svg: &Rc<dyn Fn() -> String>) -> Html {
        let format = |label, extension, save: fn(&str, &str)| {
            let (name, svg) = ([stem, extension].concat(), Rc::clone(svg));
            button(label, move || save(&name, &svg())).icon("download").view()
        };
        Html::from_iter([format("SVG", ".svg", download_svg), format("PNG", ".png", download_png)])
    }
    build(stem, &(Rc::new(svg) as _))
}

/// A button that puts a text on the clipboard.
pub(crate) fn copy_button(label: &str, text: impl Fn() -> String + 'static) -> Button {
    let refused = "The browser would not copy. Select the text and copy it by hand.";
    button(label, move || report(copy(&text()), "Copied", refused)).icon("copy")
}

fn report(attempt: Promise, success: &'static str, failure: &'static str) {
    spawn_local(async move {
        toast(if JsFuture::from(attempt).await.is_ok() { success } else { failure });
    });
}

/// A file that the user chose.
pub(crate) struct File {
    pub(crate) name: String,
    /// Decoded by `codec::saves::decode_text`.
    pub(crate) text: String,
}

/// A button that reads a text file, or says why not. A file that stands in for a link is opened.
pub(crate) fn file_button(label: &str, on_file: impl Fn(Result<File, String>) + 'static) -> Html {
    fn build(label: &str, on_file: Callback<Result<File, String>>) -> Html {
        let onchange = move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
            // Otherwise choosing the same file again would be no change.
            input.set_value("");
            let on_file = on_file.clone();
            spawn_local(async move { deliver(read(&file).await, &on_file) });
        };
        let input = html! { <input type="file" class="visually-hidden" {onchange} /> };
        element("label", "button", [input, icon("open"), label.into()])
    }
    build(label, on_file.into())
}

async fn read(file: &web_sys::File) -> Result<File, String> {
    let name = file.name();
    let fault = |cause: &str| [&name, ": ", cause].concat();
    if file.size() > LARGEST_FILE_BYTES {
        return Err(fault("This file is too large to open: the limit is 32 MB."));
    }
    let buffer = JsFuture::from(file.array_buffer()).await;
    let buffer = buffer.map_err(|_| fault("The browser could not read this file."))?;
    let text = decode_text(&Uint8Array::new(&buffer).to_vec());
    Ok(File { text: text.map_err(|error| fault(&error.to_string()))?, name })
}

fn deliver(file: Result<File, String>, on_file: &Callback<Result<File, String>>) {
    match file.as_ref().ok().and_then(|file| link::from_file(&file.text)) {
        Some(Ok(route)) => routing::open(route),
        Some(Err(error)) => on_file.emit(Err(error.to_string())),
        None => on_file.emit(file),
    }
}
