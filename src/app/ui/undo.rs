//! Undo and Redo, as buttons and as keys.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::buttons::IconButton;
use super::fields::is_typing;
use crate::wording::shared as say;

#[derive(PartialEq, Properties)]
pub(crate) struct UndoProps {
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
    /// Is told -1 to undo, and 1 to redo.
    pub(crate) on_step: Callback<isize>,
}

/// While they are shown, Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y work too.
#[component]
pub(crate) fn UndoButtons(UndoProps { can_undo, can_redo, on_step }: &UndoProps) -> Html {
    use_effect_with(on_step.clone(), |on_step| {
        let on_key = cloned!([on_step], move |event: &Event| {
            if let Some(direction) = event.dyn_ref().and_then(shortcut) {
                event.prevent_default();
                on_step.emit(direction);
            }
        });
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&gloo::utils::window(), "keydown", options, on_key);
        || drop(listener)
    });
    let [undo, redo] = [-1, 1].map(|direction| on_step.reform(move |()| direction));
    html! {
        <div class="row tight">
            <IconButton label={say::UNDO} icon="undo" disabled={!can_undo} on_click={undo} />
            <IconButton label={say::REDO} icon="redo" disabled={!can_redo} on_click={redo} />
        </div>
    }
}

/// The direction that a key asks for. A text box keeps its own undo.
fn shortcut(event: &KeyboardEvent) -> Option<isize> {
    if !(event.ctrl_key() || event.meta_key()) || event.alt_key() || is_typing(event) {
        return None;
    }
    match event.key().as_str() {
        "z" | "Z" if !event.shift_key() => Some(-1),
        "z" | "Z" | "y" => Some(1),
        _ => None,
    }
}
