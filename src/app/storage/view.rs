//! Where the user is looking: a face, a page, a selected cell. It is no work of theirs, so it lasts
//! only as long as its entry in the browser's history.

use js_sys::JSON;
use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use super::entries;
use crate::routing::{self, use_visit};
use crate::store::{Store, use_store};

/// A store that Back, Forward and a reload find as it was. A link starts it afresh.
#[hook]
pub(crate) fn use_view<T, F>(name: &str, initial: F) -> Store<T>
where
    T: Serialize + DeserializeOwned + 'static,
    F: Fn() -> T,
{
    let (visit, name) = (use_visit(), format!("view-{name}"));
    let store = use_store(&initial);
    let entry = use_memo((visit.number, name.clone()), |_| {
        let latest = || entries::latest(&name).filter(|_| visit.route.is_bare());
        let text = entries::get(&name).or_else(latest);
        let read = |text: String| serde_wasm_bindgen::from_value(JSON::parse(&text).ok()?).ok();
        store.update_silently(|view| *view = text.and_then(read).unwrap_or_else(initial));
        routing::entry()
    });
    use_effect(cloned!([store], move || {
        let value = serde_wasm_bindgen::to_value(&*store.get()).ok();
        let text = value.and_then(|value| JSON::stringify(&value).ok()?.as_string());
        if let Some(text) = text.filter(|_| *entry == routing::entry()) {
            entries::set(&name, &text);
            entries::set_latest(&name, &text);
        }
    }));
    store
}
