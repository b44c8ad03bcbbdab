//! The Count tab: the census of almost perfect cubes, browsing it, and completing a cube.

use errors::english::grouped;
use magic::census::Filter;
use magic::messages::{Census, Request};
use magic::state::View;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::desk::Desk;
use super::tiles::menu;
use super::{shelf, toolbar};
use crate::ui;

const FILTERS: [&str; 5] = [
    "All cubes",
    "Reached by the construction",
    "Not reached by it",
    "Nearest to perfect",
    "Not sums of binary cubes",
];

const METHOD: &str = "The 72 line sums leave 11 of the 64 numbers free. Five of those fix the \
    corners and the core, and split the other cells into twelve fours, each placed by its least \
    number. The search tries every way to fit the fours together, for one cube out of each 192 \
    that are rearrangements of one another. A class is a cube with its 47 rotations and \
    reflections. Cubes are numbered in dictionary order, and one misses by the distance of its \
    worst space diagonal from 130.";

pub(super) fn view(desk: &Desk) -> Html {
    let view = desk.view();
    let choose = desk.editor(|view, index| (view.filter, view.index) = (Filter::ALL[index], 0));
    let browse = [
        toolbar(desk, "Browse"),
        ui::group("row", [menu("Among", &FILTERS, view.filter as usize, choose)]),
        givens(desk),
        shelf::view(desk, view.index, |view, index| view.index = index),
    ];
    let census = desk.census().map(|census| figures(desk, census)).unwrap_or_default();
    Html::from_iter([census, desk.errand().view(), ui::card("", browse)])
}

fn figures(desk: &Desk, Census { summary, search_ms }: Census) -> Html {
    let stat = |count: u32, meaning: &str| ui::stat(&grouped(count as usize), meaning);
    let stats = [
        stat(summary.cubes, "almost perfect cubes"),
        stat(summary.classes, "classes"),
        stat(summary.reached, "reached by the construction"),
        stat(summary.nearest, &format!("nearest to perfect, missing by {}", summary.nearest_miss)),
        stat(summary.with_space_diagonal, "with a correct space diagonal"),
    ];
    let mut finding = search_ms.map_or_else(
        || "Computed on this device by an earlier exhaustive search.".to_owned(),
        |ms| format!("Computed just now by exhaustive search, in {ms} ms."),
    );
    if summary.with_space_diagonal == 0 {
        finding += " A perfect cube of order 4 would be among these, so there is none.";
    }
    let again = cloned!([desk], move || desk.run_errand(Request::Count));
    let again =
        ui::button("Search again", again).icon("reset").disabled(desk.errand().is_running());
    let parts = [
        ui::group("stats", stats),
        ui::group("spread", [ui::text("p", "muted grow", &finding), again.view()]),
        ui::disclosure("How they are counted", ui::paragraph(METHOD)),
    ];
    ui::card("Every almost perfect cube of order 4", parts)
}

/// Boxes for the cells that the user fixes. Cells that those decide show through in grey.
fn givens(desk: &Desk) -> Html {
    let (givens, draft) = (desk.view().givens, desk.draft().filter(|draft| draft.field < 64));
    let shelf = desk.shelf();
    let written = |number: u8| if number == 0 { String::new() } else { number.to_string() };
    let cell = |position: usize| {
        let draft = draft.as_ref().filter(|draft| draft.field == position);
        let value = draft.map_or_else(|| written(givens[position]), |draft| draft.text.clone());
        let invalid = draft.and_then(|draft| draft.fault.as_ref()).map(|_| "true");
        let forced = shelf.as_ref().and_then(|shelf| shelf.forced.get(position).copied());
        let oninput = cloned!([desk], move |event: InputEvent| {
            typed(&desk, position, event.target_unchecked_into::<HtmlInputElement>().value());
        });
        html! {
            <input inputmode="numeric" autocomplete="off" aria-label={place(position)} {value}
                placeholder={written(forced.unwrap_or(0))} aria-invalid={invalid} {oninput} />
        }
    };
    let plane = |plane: usize| {
        let cells: Vec<_> = (16 * plane..16 * (plane + 1)).map(cell).collect();
        let legend = ui::text("legend", "", &format!("Plane {}", plane + 1));
        ui::element("fieldset", "field", [legend, ui::group("magic-boxes", cells)])
    };
    let clear =
        cloned!([desk], move || desk.edit(&|view| (view.givens, view.index) = ([0; 64], 0)));
    let count = givens.iter().filter(|&&given| given > 0).count();
    let hint = "Type any of 1 to 64. Numbers that yours decide appear in grey.";
    let clear = ui::button("Clear cells", clear).icon("delete").disabled(count == 0).view();
    let content = [
        ui::group("spread", [ui::text("p", "muted grow", hint), clear]),
        ui::group("magic-givens", (0..4).map(plane).collect::<Vec<_>>()),
        draft.and_then(|draft| draft.fault).as_deref().map(ui::alert).unwrap_or_default(),
    ];
    let filled = if count > 0 { format!(" ({count} filled)") } else { String::new() };
    ui::disclosure(&["Fill in cells to complete", &filled].concat(), Html::from_iter(content))
}

fn place(position: usize) -> String {
    format!(
        "Plane {}, row {}, column {}",
        position / 16 + 1,
        position / 4 % 4 + 1,
        position % 4 + 1
    )
}

fn typed(desk: &Desk, position: usize, text: String) {
    let mut view = View { index: 0, ..desk.view() };
    let number = match text.trim() {
        "" => Some(0),
        digits => digits.parse().ok().filter(|number| (1..=64).contains(number)),
    };
    // A faulty cell counts as empty, or the first digit of "99" would stay behind as a given.
    view.givens[position] = number.unwrap_or(0);
    desk.typed(position, text.clone(), Ok(view));
    if number.is_none() {
        desk.typed(position, text, Err(place(position) + ": give a whole number from 1 to 64."));
    }
}
