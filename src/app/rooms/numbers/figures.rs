//! Large numbers, and statements that say where they come from.

use errors::english::grouped;
use yew::prelude::*;

use crate::ui::Stat;
use crate::wording::numbers as say;

/// Every digit, with a chance to break the line at each comma.
pub(super) fn exact(digits: &str) -> Html {
    html! { <p class="exact">for group in grouped(digits).split_inclusive(',') { {group}<wbr /> }</p> }
}

/// The figure that a section is about.
pub(super) fn verdict(moves: usize, meaning: &str) -> Html {
    html! { <div class="verdict"><Stat figure={grouped(moves)} {meaning} /></div> }
}

#[derive(Clone, Copy)]
pub(super) enum Origin {
    Computed,
    Cited,
    Estimate,
}

/// A statement, after a badge that says where it comes from.
pub(super) fn fact(origin: Origin, text: &str) -> Html {
    let (class, badge) = match origin {
        Origin::Computed => ("badge good", say::COMPUTED),
        Origin::Cited => ("badge", say::CITED),
        Origin::Estimate => ("badge", say::ESTIMATE),
    };
    html! { <p class="fact"><span {class}>{badge}</span>{" "}<span>{text}</span></p> }
}
