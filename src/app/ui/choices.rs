//! Choosing one of a few.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::buttons::truth;
use super::layout::{element, group, labelled, tag, text};

/// Radio buttons drawn as one bar, under a label that is unique on the page.
pub(crate) fn segmented(
    label: &str,
    options: &[&str],
    chosen: usize,
    on_choice: impl Fn(usize) + 'static,
) -> Html {
    fn build(label: &str, options: &[&str], chosen: usize, on_choice: &Callback<usize>) -> Html {
        let option = |(index, &option): (usize, &&str)| {
            let onchange = on_choice.reform(move |_| index);
            let (name, checked) = (label.to_owned(), index == chosen);
            let radio = html! { <input type="radio" {name} {checked} {onchange} /> };
            element("label", "", [radio, text("span", "", option)])
        };
        let options: Vec<_> = options.iter().enumerate().map(option).collect();
        element("fieldset", "field", [text("legend", "", label), group("segmented", options)])
    }
    build(label, options, chosen, &on_choice.into())
}

/// A menu, for more options than [`segmented`] has room for.
pub(crate) fn select(
    label: &str,
    options: &[&str],
    chosen: usize,
    on_choice: impl Fn(usize) + 'static,
) -> Html {
    fn build(label: &str, options: &[&str], chosen: usize, on_choice: &Callback<usize>) -> Html {
        let options = options.iter().enumerate().map(|(index, &name)| {
            let mut option = tag("option", &[]);
            // Once the user has chosen, the attribute no longer counts.
            option.add_property("selected", index == chosen);
            option.add_child(name.into());
            Html::from(option)
        });
        let onchange = on_choice.reform(|event: Event| {
            event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
        });
        let menu =
            html! { <select aria-label={label.to_owned()} {onchange}>{for options}</select> };
        element("label", "field", [text("span", "", label), menu])
    }
    build(label, options, chosen, &on_choice.into())
}

pub(crate) fn checkbox(label: &str, checked: bool, on_change: impl Fn(bool) + 'static) -> Html {
    fn build(label: &str, checked: bool, on_change: &Callback<bool>) -> Html {
        let onchange = on_change
            .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
        let input = html! { <input type="checkbox" {checked} {onchange} /> };
        element("label", "check", [input, text("span", "", label)])
    }
    build(label, checked, &on_change.into())
}

/// A row of tabs over the chosen one's panel. Arrow keys, Home and End move among them.
pub(crate) fn tabs(
    label: &str,
    names: &[&str],
    chosen: usize,
    on_choice: impl Fn(usize) + 'static,
    panel: Html,
) -> Html {
    fn build(
        label: &str,
        names: &[&str],
        chosen: usize,
        on: &Callback<usize>,
        panel: Html,
    ) -> Html {
        let tab = |(index, &name): (usize, &&str)| {
            html! {
                <button
                    type="button"
                    role="tab"
                    aria-selected={truth(index == chosen)}
                    tabindex={if index == chosen { "0" } else { "-1" }}
                    onclick={on.reform(move |_| index)}
                    onkeydown={|event| { move_among_tabs(&event); }}
                >
                    {name}
                </button>
            }
        };
        let tabs = names.iter().enumerate().map(tab).collect();
        let name = names.get(chosen).copied().unwrap_or_default();
        let list = labelled("div", &[("role", "tablist"), ("aria-label", label)], tabs);
        let attributes = [("role", "tabpanel"), ("class", "stack"), ("aria-label", name)];
        group("stack", [list, labelled("div", &attributes, vec![panel])])
    }
    build(label, names, chosen, &on_choice.into(), panel)
}

fn move_among_tabs(event: &KeyboardEvent) -> Option<()> {
    let tab: Element = event.target_unchecked_into();
    let list = tab.parent_element()?;
    let next = match event.key().as_str() {
        "ArrowRight" => tab.next_element_sibling().or(list.first_element_child()),
        "ArrowLeft" => tab.previous_element_sibling().or(list.last_element_child()),
        "Home" => list.first_element_child(),
        "End" => list.last_element_child(),
        _ => None,
    };
    let next: HtmlElement = next?.unchecked_into();
    event.prevent_default();
    event.stop_propagation();
    next.click();
    next.focus().ok()
}
