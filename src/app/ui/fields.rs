//! Text boxes and sliders.

use std::ops::RangeInclusive;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::text::Text;

#[derive(PartialEq, Properties)]
pub(crate) struct FieldProps {
    pub(crate) label: Text,
    pub(crate) value: Text,
    pub(crate) on_input: Callback<String>,
    /// The main action, run at Enter, or at Ctrl+Enter in a box of several lines.
    #[prop_or_default]
    pub(crate) on_enter: Callback<()>,
    /// How many lines tall it is. With more than one it holds line breaks.
    #[prop_or(1)]
    pub(crate) lines: u32,
    /// `code` sets it in fixed-width type, for moves and grids.
    #[prop_or_default]
    pub(crate) class: Classes,
    /// Asks a phone for its digit keys.
    #[prop_or_default]
    pub(crate) numeric: bool,
    #[prop_or_default]
    pub(crate) placeholder: Text,
    /// Small print under the box.
    #[prop_or_default]
    pub(crate) hint: Text,
    #[prop_or_default]
    pub(crate) invalid: bool,
}

/// A labelled text box.
#[component]
pub(crate) fn Field(props: &FieldProps) -> Html {
    let is_tall = props.lines > 1;
    let oninput = props.on_input.reform(move |event: InputEvent| match is_tall {
        true => event.target_unchecked_into::<HtmlTextAreaElement>().value(),
        false => event.target_unchecked_into::<HtmlInputElement>().value(),
    });
    let onkeydown = props.on_enter.filter_reform(move |event: KeyboardEvent| {
        (event.key() == "Enter" && (event.ctrl_key() || event.meta_key() || !is_tall)).then_some(())
    });
    html! {
        <div class="field">
            <label class="field">
                <span>{&props.label}</span>
                <@{if is_tall { "textarea" } else { "input" }}
                    class={props.class.clone()}
                    rows={is_tall.then(|| props.lines.to_string())}
                    value={props.value.to_string()}
                    inputmode={props.numeric.then_some("numeric")}
                    placeholder={&props.placeholder}
                    aria-label={&props.label}
                    aria-description={&props.hint}
                    aria-invalid={props.invalid.then_some("true")}
                    autocapitalize="off"
                    autocomplete="off"
                    autocorrect="off"
                    spellcheck="false"
                    {oninput}
                    onkeydown={move |event| { onkeydown.emit(event); }}
                />
            </label>
            <small>{&props.hint}</small>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct SliderProps {
    pub(crate) label: Text,
    /// The value in words, such as `2 seconds`.
    pub(crate) meaning: Text,
    pub(crate) range: RangeInclusive<usize>,
    pub(crate) value: usize,
    pub(crate) on_input: Callback<usize>,
}

/// A slider over whole numbers.
#[component]
pub(crate) fn Slider(SliderProps { label, meaning, range, value, on_input }: &SliderProps) -> Html {
    let [min, max, value] = [range.start(), range.end(), value].map(usize::to_string);
    let oninput = on_input.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    html! {
        <label class="field">
            <span class="spread">{label}<span class="muted">{meaning}</span></span>
            <input type="range" aria-label={label} aria-valuetext={meaning} {min} {max} {value}
                {oninput} />
        </label>
    }
}

/// Whether a key goes to a text box, a menu or a dialog, and so is no shortcut.
pub(crate) fn is_typing(event: &KeyboardEvent) -> bool {
    let boxes = "textarea, select, dialog, input:not([type=radio], [type=checkbox], [type=range])";
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(boxes), Ok(Some(_))))
}
