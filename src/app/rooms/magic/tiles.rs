//! Choosing one of several things.

use yew::prelude::*;

/// One choice among [`tiles`].
pub(super) struct Tile {
    /// What the callback is given.
    pub(super) id: usize,
    /// What it is called in speech and in its tooltip.
    pub(super) name: String,
    pub(super) class: &'static str,
    pub(super) content: Html,
}

/// Radio buttons that appearance like their content, so that any number of them are one stop for Tab.
pub(super) fn tiles(
    label: &str,
    class: &'static str,
    tiles: impl IntoIterator<Item = Tile>,
    chosen: Option<usize>,
    on_choice: &Callback<usize>,
) -> Html {
    let group = AttrValue::from(label.to_owned());
    html! {
        <fieldset class="field magic-tiles">
            <legend>{label}</legend>
            <div {class}>
                for Tile { id, name, class, content } in tiles {
                    <label {class}>
                        <input type="radio" name={&group} aria-label={name.clone()} title={name}
                            checked={chosen == Some(id)} onchange={on_choice.reform(move |_| id)} />
                        {content}
                    </label>
                }
            </div>
        </fieldset>
    }
}
