//! Containers.

use codec::link::Page;
use gloo::utils::document;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::HtmlTemplateElement;
use yew::prelude::*;
use yew::virtual_dom::VTag;

/// An element with a class, which may be empty, and children.
pub(crate) fn element(
    tag: &'static str,
    class: &'static str,
    children: impl Into<Vec<Html>>,
) -> Html {
    labelled(tag, &[("class", class)], children.into())
}

/// A `div` of a class, such as `row`, `stack` or `grid`.
pub(crate) fn group(class: &'static str, children: impl Into<Vec<Html>>) -> Html {
    element("div", class, children)
}

/// An element that holds only text: `text("p", "muted", "...")`.
pub(crate) fn text(tag: &'static str, class: &'static str, text: &str) -> Html {
    element(tag, class, vec![text.into()])
}

pub(crate) fn paragraph(words: &str) -> Html {
    text("p", "", words)
}

/// An element with those of the attributes that are not empty.
pub(super) fn tag(name: &'static str, attributes: &[(&'static str, &str)]) -> VTag {
    let mut tag = VTag::new(name);
    for (name, value) in attributes.iter().filter(|(_, value)| !value.is_empty()) {
        tag.add_attribute(name, (*value).to_owned());
    }
    tag
}

pub(super) fn labelled(
    name: &'static str,
    attributes: &[(&'static str, &str)],
    children: Vec<Html>,
) -> Html {
    let mut tag = tag(name, attributes);
    tag.add_children(children);
    tag.into()
}

/// A whole room, under the heading that `index.html` has for it.
pub(crate) fn room(room: Page, content: Html) -> Html {
    let template = document().get_element_by_id(&["heading-", room.name()].concat());
    let heading = template.unwrap_throw().unchecked_into::<HtmlTemplateElement>().content();
    let words = |tag| heading.query_selector(tag).ok().flatten()?.text_content();
    page(&words("h1").unwrap_or_default(), &words("p").unwrap_or_default(), content)
}

/// A whole page: its name, two or three sentences about it, and its content.
pub(crate) fn page(title: &str, introduction: &str, content: Html) -> Html {
    let heading =
        element("header", "room-heading", [text("h1", "", title), text("p", "", introduction)]);
    group("room", [heading, content])
}

/// A sheet of paper, with a heading unless that is empty.
pub(crate) fn card(heading: &str, children: impl Into<Vec<Html>>) -> Html {
    fn build(heading: &str, mut children: Vec<Html>) -> Html {
        if !heading.is_empty() {
            children.insert(0, text("h2", "", heading));
        }
        element("section", "card", children)
    }
    build(heading, children.into())
}

/// Content that is folded away until asked for.
pub(crate) fn disclosure(summary: &str, content: Html) -> Html {
    element("details", "", [text("summary", "", summary), group("stack", [content])])
}

/// One large figure over its meaning. Several go in a `group("stats", ..)`.
pub(crate) fn stat(figure: &str, meaning: &str) -> Html {
    element("p", "stat", [text("strong", "", figure), " ".into(), text("span", "", meaning)])
}

/// A table that scrolls sideways by itself. The class `figures` aligns its columns to the right.
pub(crate) fn table(
    caption: &str,
    class: &'static str,
    headings: &[&str],
    rows: Vec<Vec<Html>>,
) -> Html {
    let cell = |name, scope, content| labelled(name, &[("scope", scope)], vec![content]);
    let headings: Vec<_> = headings.iter().map(|&text| cell("th", "col", text.into())).collect();
    let row = |contents: Vec<Html>| {
        let cells = contents.into_iter().enumerate().map(|(column, content)| match column {
            0 => cell("th", "row", content),
            _ => cell("td", "", content),
        });
        element("tr", "", cells.collect::<Vec<_>>())
    };
    let parts = [
        text("caption", "", caption),
        element("thead", "", [element("tr", "", headings)]),
        element("tbody", "", rows.into_iter().map(row).collect::<Vec<_>>()),
    ];
    let scroller =
        [("class", "scroll"), ("role", "group"), ("aria-label", caption), ("tabindex", "0")];
    labelled("div", &scroller, vec![element("table", class, parts)])
}
