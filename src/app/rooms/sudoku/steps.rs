//! Deductions, one at a time.

use sudoku::messages::Step;
use sudoku::pictures::{Looks, Wash};
use yew::prelude::*;

use super::grid::cells;
use crate::ui;

/// Lights some of a step's cells.
pub(super) fn light(looks: &mut Looks, listed: &[u8]) {
    looks.each(cells(listed), |look| look.wash = Wash::Lit);
}

pub(super) fn words(step: &Step) -> Html {
    let parts = [ui::text("strong", "", &step.title), ". ".into(), (&*step.text).into()];
    ui::element("p", "", parts)
}

/// Buttons to go back and on, if there is more than one step.
pub(super) fn pager(shown: usize, count: usize, on_step: &Callback<usize>) -> Html {
    if count < 2 {
        return Html::default();
    }
    let button = |label, icon, to: usize| {
        let go = cloned!([on_step], move || on_step.emit(to));
        ui::button(label, go).icon_only(icon).disabled(to >= count).view()
    };
    let parts = [
        button("Previous step", "previous", shown.wrapping_sub(1)),
        button("Next step", "next", shown + 1),
        ui::text("span", "muted", &format!("Step {} of {count}", shown + 1)),
    ];
    ui::group("row", parts)
}
