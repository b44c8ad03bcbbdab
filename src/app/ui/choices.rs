//! Choosing one of a few.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::text::{Labels, Text};

#[derive(PartialEq, Properties)]
pub(crate) struct ChoiceProps {
    pub(crate) label: Text,
    pub(crate) options: Labels,
    /// An index into the options.
    pub(crate) chosen: usize,
    pub(crate) on_choice: Callback<usize>,
    /// For [`Tabs`], the chosen one's panel.
    #[prop_or_default]
    pub(crate) children: Html,
}

/// Radio buttons drawn as one bar, under a label that is unique on the page.
#[component]
pub(crate) fn Segmented(props: &ChoiceProps) -> Html {
    html! {
        <fieldset class="field">
            <legend>{&props.label}</legend>
            <div class="segmented">
                for (index, option) in props.options.0.iter().enumerate() {
                    <label>
                        <input type="radio" name={&props.label} checked={index == props.chosen}
                            onchange={props.on_choice.reform(move |_| index)} />
                        <span>{option}</span>
                    </label>
                }
            </div>
        </fieldset>
    }
}

/// A menu, for more options than [`Segmented`] has room for.
#[component]
pub(crate) fn Select(props: &ChoiceProps) -> Html {
    let onchange = props.on_choice.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    // Once the user has chosen, an option's `selected` attribute no longer counts.
    let (menu, chosen) = (use_node_ref(), props.chosen as i32);
    use_effect(cloned!([menu], move || {
        menu.cast::<HtmlSelectElement>().inspect(|menu| menu.set_selected_index(chosen));
    }));
    html! {
        <label class="field">
            <span>{&props.label}</span>
            <select ref={menu} aria-label={&props.label} {onchange}>
                for option in &props.options.0 { <option>{option}</option> }
            </select>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct CheckboxProps {
    pub(crate) label: Text,
    pub(crate) checked: bool,
    pub(crate) on_change: Callback<bool>,
}

#[component]
pub(crate) fn Checkbox(CheckboxProps { label, checked, on_change }: &CheckboxProps) -> Html {
    let onchange = on_change
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <label class="check">
            <input type="checkbox" checked={*checked} {onchange} /><span>{label}</span>
        </label>
    }
}

/// A row of tabs over the chosen one's panel. Arrow keys, Home and End move among them.
#[component]
pub(crate) fn Tabs(props: &ChoiceProps) -> Html {
    let Labels(names) = &props.options;
    html! {
        <div class="stack">
            <div role="tablist" aria-label={&props.label}>
                for (index, name) in names.iter().enumerate() {
                    <button
                        type="button"
                        role="tab"
                        aria-selected={(index == props.chosen).to_string()}
                        tabindex={if index == props.chosen { "0" } else { "-1" }}
                        onclick={props.on_choice.reform(move |_| index)}
                        onkeydown={|event| { move_among_tabs(&event); }}
                    >
                        {name}
                    </button>
                }
            </div>
            <div role="tabpanel" class="stack"
                aria-label={names.get(props.chosen).map(Text::to_string)}>
                {&props.children}
            </div>
        </div>
    }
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
