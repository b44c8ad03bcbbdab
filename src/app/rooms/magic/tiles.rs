//! Choosing one of several things.

use yew::prelude::*;

use crate::ui;

/// One choice among [`tiles`].
pub(super) struct Tile {
    /// What the callback is given.
    pub(super) id: usize,
    /// What it is called in speech and in its tooltip.
    pub(super) name: String,
    pub(super) class: &'static str,
    pub(super) content: Html,
}

/// Radio buttons that look like their content, so that any number of them are one stop for Tab.
pub(super) fn tiles(
    label: &str,
    class: &'static str,
    tiles: Vec<Tile>,
    chosen: Option<usize>,
    on_choice: &Callback<usize>,
) -> Html {
    let group = AttrValue::from(label.to_owned());
    let tile = |Tile { id, name, class, content }| {
        let (onchange, checked) = (on_choice.reform(move |_| id), chosen == Some(id));
        let name = AttrValue::from(name);
        let radio = html! {
            <input type="radio" name={&group} aria-label={&name} title={name} {checked}
                {onchange} />
        };
        ui::element("label", class, [radio, content])
    };
    let tiles: Vec<_> = tiles.into_iter().map(tile).collect();
    ui::element(
        "fieldset",
        "field magic-tiles",
        [ui::text("legend", "", label), ui::group(class, tiles)],
    )
}

pub(super) fn menu(
    label: &str,
    options: &[&str],
    chosen: usize,
    on_choice: Callback<usize>,
) -> Html {
    ui::select(label, options, chosen, move |choice| on_choice.emit(choice))
}

/// A menu whose options are made from their places.
pub(super) fn numbered_menu(
    label: &str,
    count: usize,
    option: &dyn Fn(usize) -> String,
    chosen: usize,
    on_choice: Callback<usize>,
) -> Html {
    let options: Vec<_> = (0..count).map(option).collect();
    menu(label, &options.iter().map(String::as_str).collect::<Vec<_>>(), chosen, on_choice)
}
