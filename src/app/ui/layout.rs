//! Containers.

use codec::link::Screen;
use gloo::utils::document;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, HtmlTemplateElement};
use yew::prelude::*;

use super::text::{Labels, Text};
use crate::store::Bind;

#[derive(PartialEq, Properties)]
pub(crate) struct LayoutProps {
    pub(crate) title: Text,
    pub(crate) introduction: Text,
    pub(crate) children: Html,
}

/// A whole screen: its name, two or three sentences about it, and its content.
#[component]
pub(crate) fn Layout(LayoutProps { title, introduction, children }: &LayoutProps) -> Html {
    html! {
        <div class="room">
            <header class="room-heading"><h1>{title}</h1><p>{introduction}</p></header>
            {children.clone()}
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct RoomLayoutProps {
    pub(crate) screen: Screen,
    pub(crate) children: Html,
}

/// A whole room, under the heading that `index.html` has for it.
#[component]
pub(crate) fn RoomLayout(RoomLayoutProps { screen, children }: &RoomLayoutProps) -> Html {
    let template = document().get_element_by_id(&format!("heading-{}", screen.name()));
    let heading = template.unwrap_throw().unchecked_into::<HtmlTemplateElement>().content();
    let words = |tag| heading.query_selector(tag).ok().flatten()?.text_content();
    html! { <Layout title={words("h1")} introduction={words("p")}>{children}</Layout> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct CardProps {
    #[prop_or_default]
    pub(crate) heading: Text,
    pub(crate) children: Html,
}

/// A sheet of paper.
#[component]
pub(crate) fn Card(CardProps { heading, children }: &CardProps) -> Html {
    html! {
        <section class="card">
            if !heading.is_empty() { <h2>{heading}</h2> }
            {children.clone()}
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct DisclosureProps {
    pub(crate) summary: Text,
    /// Whether the content is slow to draw, and so waits until it is unfolded.
    #[prop_or_default]
    pub(crate) is_lazy: bool,
    pub(crate) children: Html,
}

/// Content that is folded away until asked for.
#[component]
pub(crate) fn Disclosure(DisclosureProps { summary, is_lazy, children }: &DisclosureProps) -> Html {
    let is_open = use_state_eq(|| false);
    let ontoggle = is_lazy.then(|| {
        is_open.bind(|is_open, event: Event| {
            is_open.set(event.target_unchecked_into::<Element>().has_attribute("open"));
        })
    });
    html! {
        <details {ontoggle}>
            <summary>{summary}</summary>
            <div class="stack">if *is_open || !is_lazy { {children.clone()} }</div>
        </details>
    }
}

/// In bytes. A Megaminx solution has about 250.
const LONGEST_UNBOXED_MOVES: usize = 400;
/// A browser takes a second to lay out the longest, of which only the start is shown.
const LONGEST_SHOWN_MOVES: usize = 100_000;
const SHOWN_START: usize = 2_000;

#[derive(PartialEq, Properties)]
pub(crate) struct MovesTextProps {
    pub(crate) moves: AttrValue,
    #[prop_or_default]
    pub(crate) class: Classes,
    #[prop_or_default]
    pub(crate) testid: Option<&'static str>,
}

/// Moves as text. Long ones scroll in a box, so that what follows them stays in reach.
#[component]
pub(crate) fn MovesText(MovesTextProps { moves, class, testid }: &MovesTextProps) -> Html {
    let is_long = moves.len() > LONGEST_UNBOXED_MOVES;
    let start = moves.get(..SHOWN_START).filter(|_| moves.len() > LONGEST_SHOWN_MOVES);
    let shown =
        start.and_then(|start| start.rsplit_once(' ')).map(|(start, _)| format!("{start} …"));
    let class = classes!("code", class.clone(), is_long.then_some("long-moves"));
    html! {
        if let Some(shown) = shown {
            <p {class} tabindex="0">{shown}</p>
            <p hidden=true data-testid={*testid}>{moves}</p>
        } else {
            <p {class} tabindex={is_long.then_some("0")} data-testid={*testid}>{moves}</p>
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct StatProps {
    pub(crate) figure: Text,
    pub(crate) meaning: Text,
}

/// One large figure over its meaning. Several go in a `<div class="stats">`.
#[component]
pub(crate) fn Stat(StatProps { figure, meaning }: &StatProps) -> Html {
    html! { <p class="stat"><strong>{figure}</strong>{" "}<span>{meaning}</span></p> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct TableProps {
    pub(crate) caption: Text,
    /// `figures` aligns the columns to the right.
    #[prop_or_default]
    pub(crate) class: Classes,
    pub(crate) headings: Labels,
    /// Each a [`row`].
    pub(crate) children: Html,
}

/// A table that scrolls sideways by itself.
#[component]
pub(crate) fn Table(TableProps { caption, class, headings, children }: &TableProps) -> Html {
    html! {
        <div class="scroll" role="group" aria-label={caption} tabindex="0">
            <table class={class.clone()}>
                <caption>{caption}</caption>
                <thead><tr>for heading in &headings.0 { <th scope="col">{heading}</th> }</tr></thead>
                <tbody>{children}</tbody>
            </table>
        </div>
    }
}

/// A row of a [`Table`], headed by its first cell.
pub(crate) fn row(cells: impl IntoIterator<Item = impl Into<Html>>) -> Html {
    let mut cells = cells.into_iter().map(Into::<Html>::into);
    let heading = cells.next();
    html! { <tr><th scope="row">{heading}</th>for cell in cells { <td>{cell}</td> }</tr> }
}
