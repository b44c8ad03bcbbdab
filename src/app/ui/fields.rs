//! Text boxes and sliders.

use std::ops::RangeInclusive;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::layout::{element, group, text};

/// A labelled text box, until [`Field::view`] draws it.
#[must_use]
pub(crate) struct Field {
    label: String,
    value: String,
    on_input: Callback<String>,
    on_enter: Option<Callback<()>>,
    lines: u32,
    class: &'static str,
    mode: Option<&'static str>,
    placeholder: Option<&'static str>,
    hint: String,
    invalid: bool,
}

pub(crate) fn field(label: &str, value: &str, on_input: impl Fn(String) + 'static) -> Field {
    Field::new(label, value, on_input.into())
}

impl Field {
    fn new(label: &str, value: &str, on_input: Callback<String>) -> Self {
        Self {
            label: label.to_owned(),
            value: value.to_owned(),
            on_input,
            on_enter: None,
            lines: 1,
            class: "",
            mode: None,
            placeholder: None,
            hint: String::new(),
            invalid: false,
        }
    }

    /// Makes it this many lines tall, and lets it hold line breaks.
    pub(crate) fn lines(mut self, lines: u32) -> Self {
        self.lines = lines;
        self
    }

    /// Sets it in fixed-width type, for moves and grids.
    pub(crate) fn code(mut self) -> Self {
        self.class = "code";
        self
    }

    /// Asks a phone for its digit keys.
    pub(crate) fn numeric(mut self) -> Self {
        self.mode = Some("numeric");
        self
    }

    pub(crate) fn placeholder(mut self, example: &'static str) -> Self {
        self.placeholder = Some(example);
        self
    }

    /// Small print under the box.
    pub(crate) fn hint(mut self, hint: &str) -> Self {
        hint.clone_into(&mut self.hint);
        self
    }

    pub(crate) fn invalid(mut self, invalid: bool) -> Self {
        self.invalid = invalid;
        self
    }

    /// Runs the main action at Enter, or at Ctrl+Enter in a box of several lines.
    pub(crate) fn on_enter(mut self, action: impl Fn() + 'static) -> Self {
        self.on_enter = Some(Callback::from(move |()| action()));
        self
    }

    pub(crate) fn view(self) -> Html {
        let is_tall = self.lines > 1;
        let oninput = self.on_input.reform(move |event: InputEvent| match is_tall {
            true => event.target_unchecked_into::<HtmlTextAreaElement>().value(),
            false => event.target_unchecked_into::<HtmlInputElement>().value(),
        });
        let onkeydown = self.on_enter.map(|action| {
            Callback::from(move |event: KeyboardEvent| {
                if event.key() == "Enter" && (event.ctrl_key() || event.meta_key() || !is_tall) {
                    action.emit(());
                }
            })
        });
        let input = html! {
            <@{if is_tall { "textarea" } else { "input" }}
                class={self.class}
                rows={is_tall.then(|| self.lines.to_string())}
                value={self.value}
                inputmode={self.mode}
                placeholder={self.placeholder}
                aria-label={self.label.clone()}
                aria-description={(!self.hint.is_empty()).then(|| self.hint.clone())}
                aria-invalid={self.invalid.then_some("true")}
                autocapitalize="off"
                autocomplete="off"
                autocorrect="off"
                spellcheck="false"
                {oninput}
                {onkeydown}
            />
        };
        let label = element("label", "field", [text("span", "", &self.label), input]);
        group("field", [label, text("small", "", &self.hint)])
    }
}

/// A slider over whole numbers. `meaning` says its value in words, such as `2 seconds`.
pub(crate) fn slider(
    label: &str,
    meaning: &str,
    range: RangeInclusive<usize>,
    value: usize,
    on_input: impl Fn(usize) + 'static,
) -> Html {
    fn build(label: &str, meaning: &str, numbers: [usize; 3], on_input: &Callback<usize>) -> Html {
        let [min, max, value] = numbers.map(|number| number.to_string());
        let oninput = on_input.reform(|event: InputEvent| {
            event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
        });
        let (name, spoken) = (label.to_owned(), meaning.to_owned());
        let input = html! {
            <input type="range" aria-label={name} aria-valuetext={spoken} {min} {max} {value}
                {oninput} />
        };
        let caption = element("span", "spread", [label.into(), text("span", "muted", meaning)]);
        element("label", "field", [caption, input])
    }
    build(label, meaning, [*range.start(), *range.end(), value], &on_input.into())
}

/// Whether a key goes to a text box, a menu or a dialog, and so is no shortcut.
pub(crate) fn is_typing(event: &KeyboardEvent) -> bool {
    let boxes = "textarea, select, dialog, input:not([type=radio], [type=checkbox], [type=range])";
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(boxes), Ok(Some(_))))
}
