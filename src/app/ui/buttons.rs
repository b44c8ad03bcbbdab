//! Buttons and their icons.

use yew::prelude::*;

use super::layout::{labelled, text};

/// A button, until [`Button::view`] draws it.
#[must_use]
pub(crate) struct Button {
    label: String,
    on_click: Callback<MouseEvent>,
    class: &'static str,
    icon: &'static str,
    shows_label: bool,
    disabled: bool,
    pressed: Option<bool>,
}

pub(crate) fn button(label: &str, on_click: impl Fn() + 'static) -> Button {
    Button::new(label, Callback::from(move |_| on_click()))
}

impl Button {
    fn new(label: &str, on_click: Callback<MouseEvent>) -> Self {
        let label = label.to_owned();
        Self {
            label,
            on_click,
            class: "",
            icon: "",
            shows_label: true,
            disabled: false,
            pressed: None,
        }
    }

    /// The one main action in sight.
    pub(crate) fn primary(self) -> Self {
        self.class("primary")
    }

    /// A lesser action, without a border.
    pub(crate) fn quiet(self) -> Self {
        self.class("quiet")
    }

    pub(crate) fn class(mut self, class: &'static str) -> Self {
        self.class = class;
        self
    }

    /// Puts an [`icon`] before the label.
    pub(crate) fn icon(mut self, name: &'static str) -> Self {
        self.icon = name;
        self
    }

    /// Shows an icon alone. The label becomes its tooltip and its spoken name.
    pub(crate) fn icon_only(mut self, name: &'static str) -> Self {
        self.shows_label = false;
        self.icon(name)
    }

    /// Greys the button out. It keeps the focus, so that a keyboard user is not thrown off.
    pub(crate) fn disabled(mut self, disabled: bool) -> Self {
        self.disabled = disabled;
        self
    }

    /// Makes it a toggle.
    pub(crate) fn pressed(mut self, pressed: bool) -> Self {
        self.pressed = Some(pressed);
        self
    }

    pub(crate) fn view(self) -> Html {
        let hidden_label = (!self.shows_label).then(|| AttrValue::from(self.label.clone()));
        html! {
            <button
                type="button"
                class={self.class}
                title={hidden_label.clone()}
                aria-label={hidden_label}
                aria-disabled={self.disabled.then_some("true")}
                aria-pressed={self.pressed.map(truth)}
                onclick={(!self.disabled).then_some(self.on_click)}
            >
                if !self.icon.is_empty() { {icon(self.icon)} }
                if self.shows_label { {self.label} }
            </button>
        }
    }
}

/// The value of an ARIA state.
pub(super) fn truth(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

/// A link that looks like a button. One that leaves the app opens in a new tab.
pub(crate) fn link_button(label: &str, address: &str) -> Html {
    if address.starts_with('#') {
        return labelled("a", &[("class", "button"), ("href", address)], vec![label.into()]);
    }
    let attributes =
        [("class", "button"), ("href", address), ("target", "_blank"), ("rel", "noreferrer")];
    labelled("a", &attributes, vec![icon("external"), text("span", "", label)])
}

/// One of the symbols in `index.html`, by the name after `icon-`.
pub(crate) fn icon(name: &str) -> Html {
    let symbol = labelled("use", &[("href", &["#icon-", name].concat())], Vec::new());
    labelled("svg", &[("class", "icon"), ("aria-hidden", "true")], vec![symbol])
}
