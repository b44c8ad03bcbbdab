//! Buttons and their icons.

use yew::prelude::*;

use super::text::Text;

#[derive(PartialEq, Properties)]
pub(crate) struct ButtonProps {
    pub(crate) label: Text,
    pub(crate) on_click: Callback<()>,
    /// `primary` for the one main action in sight, or `quiet` for a lesser one without a border.
    #[prop_or_default]
    pub(crate) class: Classes,
    /// The name of an [`Icon`].
    #[prop_or_default]
    pub(crate) icon: Option<&'static str>,
    /// Greys the button out. It keeps the focus, so that a keyboard user is not thrown off.
    #[prop_or_default]
    pub(crate) disabled: bool,
    /// Ignores the second half of a double tap, which would fall on whatever comes next.
    #[prop_or_default]
    pub(crate) once: bool,
    /// Makes it a toggle.
    #[prop_or_default]
    pub(crate) pressed: Option<bool>,
}

#[component]
pub(crate) fn Button(props: &ButtonProps) -> Html {
    button(props, true)
}

/// A button that shows its icon alone. The label is its tooltip and its spoken name.
#[component]
pub(crate) fn IconButton(props: &ButtonProps) -> Html {
    button(props, false)
}

fn button(props: &ButtonProps, shows_label: bool) -> Html {
    let hidden_label = (!shows_label).then(|| props.label.to_string());
    let (on_click, once) = (props.on_click.clone(), props.once);
    let onclick = Callback::from(move |event: MouseEvent| {
        if !once || event.detail() < 2 {
            on_click.emit(());
        }
    });
    html! {
        <button
            type="button"
            class={props.class.clone()}
            title={hidden_label.clone()}
            aria-label={hidden_label}
            aria-disabled={props.disabled.then_some("true")}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            onclick={(!props.disabled).then_some(onclick)}
        >
            if let Some(name) = props.icon { <Icon {name} /> }
            if shows_label { {&props.label} }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct LinkButtonProps {
    pub(crate) label: Text,
    pub(crate) href: AttrValue,
}

/// A link that looks like a button. One that leaves the app opens in a new tab.
#[component]
pub(crate) fn LinkButton(LinkButtonProps { label, href }: &LinkButtonProps) -> Html {
    html! {
        if href.starts_with('#') {
            <a class="button" {href}>{label}</a>
        } else {
            <a class="button" {href} target="_blank" rel="noreferrer">
                <Icon name="external" /><span>{label}</span>
            </a>
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct IconProps {
    pub(crate) name: &'static str,
}

/// One of the symbols in `index.html`, by the name after `icon-`.
#[component]
pub(crate) fn Icon(IconProps { name }: &IconProps) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#icon-{name}")} /></svg> }
}
