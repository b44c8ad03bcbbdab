//! Photos that are picked, dropped or pasted, which are looked at one after another.

use std::collections::VecDeque;
use std::rc::Rc;

use errors::Report;
use gloo::events::{EventListener, EventListenerOptions};
use scan::Image;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, FileList, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::camera;
use crate::store::Store;
use crate::wording::solve as say;

#[derive(Default)]
pub(super) struct Photos {
    pub(super) waiting: VecDeque<Rc<Image>>,
    /// Whether no face was found in the first of them.
    pub(super) needs_corners: bool,
    /// Counts those that are done with, since two in a row may be alike.
    pub(super) done: usize,
    pub(super) error: Option<Report>,
}

impl Photos {
    pub(super) fn advance(&mut self) {
        self.waiting.pop_front();
        (self.needs_corners, self.done) = (false, self.done + 1);
    }
}

fn add(photos: &Store<Photos>, files: Option<FileList>) {
    let files: Vec<_> =
        files.iter().flat_map(|list| (0..list.length()).filter_map(|at| list.get(at))).collect();
    let photos = photos.clone();
    spawn_local(async move {
        photos.update(|to| to.error = None);
        for file in files {
            match camera::photo(&file).await.map_err(Report::from) {
                Ok(image) => photos.update(|to| to.waiting.push_back(Rc::new(image))),
                Err(error) => photos.update(|to| {
                    to.error =
                        Some(Report { message: format!("{}: {error}", file.name()), ..error })
                }),
            }
        }
    });
}

/// Takes what is dropped or pasted anywhere, for as long as the listeners are kept.
pub(super) fn listen(photos: &Store<Photos>) -> [EventListener; 3] {
    ["dragover", "drop", "paste"].map(|name| {
        let (photos, options) = (photos.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&gloo::utils::document(), name, options, move |event| {
            event.prevent_default();
            let dropped =
                event.dyn_ref().filter(|_| name == "drop").and_then(DragEvent::data_transfer);
            let data = dropped.or_else(|| event.dyn_ref().and_then(ClipboardEvent::clipboard_data));
            data.iter().for_each(|data| add(&photos, data.files()));
        })
    })
}

pub(super) fn button(photos: &Store<Photos>) -> Html {
    let onchange = cloned!([photos], move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        add(&photos, input.files());
        input.set_value("");
    });
    html! {
        <label class="button">
            {say::USE_PHOTOS}
            // Naming these makes iOS convert its own format.
            <input type="file" class="visually-hidden" accept="image/jpeg,image/png,image/webp" multiple=true {onchange} />
        </label>
    }
}
