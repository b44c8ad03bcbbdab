//! Moving through a list, one item at a time.

use std::ops::Range;

use yew::prelude::*;

use super::buttons::IconButton;
use super::text::Text;
use crate::wording::shared as say;

#[derive(PartialEq, Properties)]
pub(crate) struct PagerProps {
    /// What is counted, which names the buttons: "page" gives Previous page and Next page.
    pub(crate) item: &'static str,
    /// The item on show, counted from 0.
    pub(crate) index: usize,
    pub(crate) count: usize,
    pub(crate) on_change: Callback<usize>,
    /// Words for the place, such as "2 of 5", which stand between the buttons.
    #[prop_or_default]
    pub(crate) label: Text,
    /// Adds buttons for the first item and the last.
    #[prop_or_default]
    pub(crate) ends: bool,
    /// For items shown a page at a time, those on this page. Adds buttons that turn it.
    #[prop_or_default]
    pub(crate) page: Option<Range<usize>>,
    /// More controls, after the buttons.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Pager(props: &PagerProps) -> Html {
    let &PagerProps { item, index, count, ends, .. } = props;
    let button = |label: String, icon: &'static str, target: Option<usize>| {
        let target = target.filter(|&target| target < count && target != index);
        let on_click = props.on_change.reform(move |()| target.unwrap_or(index));
        html! { <IconButton {label} {icon} disabled={target.is_none()} {on_click} /> }
    };
    html! {
        <div class="row tight pager">
            if let Some(page) = &props.page {
                {button(say::PREVIOUS_PAGE.into(), "first", page.start.checked_sub(1))}
            } else if ends {
                {button(say::first(&item), "first", Some(0))}
            }
            {button(say::previous(&item), "previous", index.checked_sub(1))}
            if !props.label.is_empty() { <span>{&props.label}</span> }
            {button(say::next_2(&item), "next", Some(index + 1))}
            if let Some(page) = &props.page {
                {button(say::NEXT_PAGE.into(), "last", Some(page.end))}
            } else if ends {
                {button(say::last(&item), "last", count.checked_sub(1))}
            }
            {props.children.clone()}
        </div>
    }
}
