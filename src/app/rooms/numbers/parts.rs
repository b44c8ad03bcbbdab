//! Controls and figures that the sections share.

use codec::saves::Csv;
use draw::shapes::Picture;
use errors::english::grouped;
use numbers::short;
use twisty::PuzzleKind;
use yew::prelude::*;

use super::page::Page;
use super::state::State;
use crate::ui;

/// The width of a chart in a file, and the most that one is drawn for on screen.
const FILE_WIDTH: f32 = 620.0;

/// The width that charts are drawn for. They are scaled from it, text and all.
pub(super) fn chart_width() -> f32 {
    let window = gloo::utils::window().inner_width().ok().and_then(|width| width.as_f64());
    (window.unwrap_or(0.0) as f32 - 50.0).clamp(310.0, FILE_WIDTH)
}

pub(super) fn count(number: u64) -> String {
    grouped(number)
}

/// In full while that is readable at a glance.
pub(super) fn brief(digits: &str) -> String {
    if digits.len() > 12 { short(digits) } else { grouped(digits) }
}

/// Every digit, with a chance to break the line at each comma.
pub(super) fn exact(digits: &str) -> Html {
    let grouped = grouped(digits);
    let groups = grouped.split_inclusive(',');
    let parts = groups.flat_map(|group| [group.into(), ui::element("wbr", "", [])]);
    ui::element("p", "exact", parts.collect::<Vec<_>>())
}

/// A statement, after a badge that says whether it was computed here or is cited.
pub(super) fn fact(computed: bool, text: &str) -> Html {
    let (class, origin) = if computed { ("badge good", "Computed") } else { ("badge", "Cited") };
    ui::element(
        "p",
        "fact",
        [ui::text("span", class, origin), " ".into(), ui::text("span", "", text)],
    )
}

pub(super) fn name(puzzle: PuzzleKind, tips: bool) -> String {
    [puzzle.title(), if tips { " with tips" } else { "" }].concat()
}

/// A menu of every puzzle.
pub(super) fn puzzle_menu(chosen: PuzzleKind, on_choice: impl Fn(PuzzleKind) + 'static) -> Html {
    let titles = PuzzleKind::ALL.map(PuzzleKind::title);
    ui::select("Puzzle", &titles, chosen.index(), move |index| on_choice(PuzzleKind::ALL[index]))
}

/// A switch for the tips, if the puzzle has any.
pub(super) fn tips_switch(page: &Page, state: &State) -> Html {
    if state.view().puzzle != PuzzleKind::Pyraminx {
        return Html::default();
    }
    let on_change = cloned!([page], move |tips| page.choose(|view| view.tips = tips));
    ui::checkbox("With tips", state.has_tips(), on_change)
}

/// The rows of a table as plain text, headings first.
pub(super) type Sheet = Vec<Vec<String>>;

pub(super) fn cells(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}

/// Buttons that save a chart and its table, and share the view.
pub(super) fn exports(
    page: &Page,
    topic: &'static str,
    chart: fn(&State, f32) -> Picture,
    sheet: fn(&State) -> Sheet,
) -> Html {
    let file = move |state: &State, extension| {
        [state.view().puzzle.name(), "-", topic, extension].concat()
    };
    let save_chart = cloned!([page], move || {
        let state = &page.state();
        ui::download_svg(&file(state, ".svg"), &chart(state, FILE_WIDTH).to_svg());
    });
    let save_sheet = cloned!([page], move || {
        let (state, mut csv) = (&page.state(), Csv::default());
        for row in sheet(state) {
            row.iter().for_each(|cell| csv.cell(cell));
            csv.end_row();
        }
        ui::download_csv(&file(state, ".csv"), &csv.finish());
    });
    ui::group(
        "row",
        [
            ui::button("SVG", save_chart).icon("download").view(),
            ui::button("CSV", save_sheet).icon("download").view(),
        ],
    )
}

/// The section's choices, and buttons that show them to others.
pub(super) fn toolbar(page: &Page, mut choices: Vec<Html>) -> Html {
    let share = ui::share_button("Share", cloned!([page], move || page.state().view().link()));
    let project = ui::button("Full screen", toggle_full_screen).icon("eye").class("project");
    choices.push(ui::group("row audience", [project.view(), share.view()]));
    ui::group("row end choices", choices)
}

fn toggle_full_screen() {
    let document = gloo::utils::document();
    if document.fullscreen_element().is_some() {
        document.exit_fullscreen();
    } else if let Ok(Some(room)) = document.query_selector(".numbers") {
        // A browser that refuses leaves the room as it is, which is all that could be done.
        let _ = room.request_fullscreen();
    }
}

/// A job's progress, or a way to start it again after it was cancelled.
pub(super) fn main_progress(page: &Page) -> Html {
    if !page.main_job().was_cancelled() {
        return page.main_job().view();
    }
    let again = ui::button("Start again", cloned!([page], move || page.repeat())).icon("reset");
    ui::group("row", [ui::text("p", "muted", "Cancelled."), again.view()])
}
