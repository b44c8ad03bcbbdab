//! Keeps a phone from sleeping while its owner's hands are on the puzzle, or a proof is running.

use gloo::events::EventListener;
use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

// web-sys has these only among its unstable APIs.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type WakeLockSentinel;

    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel);
}

#[hook]
pub(super) fn use_wake_lock(is_wanted: bool) {
    // A browser takes the lock back from a hidden tab, and gives none to one.
    let is_visible = use_state_eq(|| !document().hidden());
    let setter = is_visible.setter();
    use_memo((), |()| {
        EventListener::new(&document(), "visibilitychange", move |_| {
            setter.set(!document().hidden())
        })
    });
    use_effect_with(is_wanted && *is_visible, |&is_held| {
        // With no such API, or a low battery, the screen just sleeps as usual.
        let granted = is_held.then(|| request("screen").ok()).flatten().map(JsFuture::from);
        || {
            spawn_local(async {
                if let Some(granted) = granted
                    && let Ok(lock) = granted.await
                {
                    lock.unchecked_into::<WakeLockSentinel>().release();
                }
            });
        }
    });
}
