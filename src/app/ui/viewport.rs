//! The width of the window.

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

/// Whether the window is a phone's, as in the stylesheets.
pub(crate) fn is_narrow() -> bool {
    window()
        .match_media("(max-width: 39.99rem)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}

/// Draws the component again when [`is_narrow`] changes.
#[hook]
pub(crate) fn use_is_narrow() -> bool {
    let narrow = use_state_eq(is_narrow);
    let setter = narrow.setter();
    use_effect_with((), |()| {
        let listener = EventListener::new(&window(), "resize", move |_| setter.set(is_narrow()));
        || drop(listener)
    });
    *narrow
}
