//! Asks the browser not to clear the user's work, and tells whether it still may.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

const REFUSED: &str = "cubarium-not-persistent";

// Plain HTTP has no `navigator.storage`, which this binding turns into an error.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

thread_local! {
    static WAS_ASKED: Cell<bool> = Cell::default();
    static WAS_REFUSED: Cell<bool> = Cell::default();
}

/// Asks once, which is when there is first some work to lose.
pub(super) fn ask() {
    if WAS_ASKED.replace(true) {
        return;
    }
    spawn_local(async {
        if async { JsFuture::from(persist()?).await }.await != Ok(JsValue::TRUE) {
            WAS_REFUSED.set(true);
            let _ = Event::new(REFUSED).and_then(|event| window().dispatch_event(&event));
        }
    });
}

/// Whether the user has worked on something that the browser has not promised to keep.
#[hook]
pub(crate) fn use_may_be_cleared() -> bool {
    let redraw = use_force_update();
    use_memo((), |()| EventListener::new(&window(), REFUSED, move |_| redraw.force_update()));
    WAS_REFUSED.get()
}
