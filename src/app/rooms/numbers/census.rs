//! A census as it grows: its chart, its table and what it shows.

use draw::charts::Columns;
use draw::shapes::{Picture, decimal};
use numbers::{Section, View};
use twisty::{Metric, PuzzleKind};
use yew::prelude::*;

use super::examples;
use super::page::Page;
use super::parts::{self, Sheet, count};
use super::state::State;
use crate::puzzle::{hit, svg};
use crate::ui;

pub(super) fn view(page: &Page, state: &State) -> Html {
    let puzzle = state.view().puzzle;
    let chosen = View::SMALL.iter().position(|&small| small == puzzle).unwrap_or(usize::MAX);
    let on_puzzle = cloned!([page], move |index| page.choose(|view| {
        *view = View { logarithmic: view.logarithmic, ..View::of(View::SMALL[index]) };
    }));
    let mut choices =
        vec![ui::segmented("Puzzle", &View::SMALL.map(PuzzleKind::title), chosen, on_puzzle)];
    if !matches!(puzzle, PuzzleKind::Pyraminx | PuzzleKind::Skewb) {
        choices.push(metric_choice(page, state, ["Any turn", "A quarter turn"]));
    }
    choices.push(parts::tips_switch(page, state));
    let method = ui::paragraph(
        "Start with the solved puzzle. Make every move from it, and you have the positions at \
         distance 1. Make every move from those, set aside what you have seen before, and you \
         have distance 2. This is breadth-first search. When nothing new is left, the last \
         distance is God’s number: every position has been reached within it, and the last ones \
         could not be reached sooner.",
    );
    Html::from_iter([
        parts::toolbar(page, choices),
        results(page, state),
        ui::disclosure("How a census proves God’s number", method),
    ])
}

pub(super) fn metric_choice(page: &Page, state: &State, names: [&str; 2]) -> Html {
    let on_metric = cloned!([page], move |index| {
        page.choose(|view| view.metric = Metric::ALL[index]);
    });
    ui::segmented("One move is", &names, state.view().metric as usize, on_metric)
}

/// Everything below the choices.
pub(super) fn results(page: &Page, state: &State) -> Html {
    let Some(group) = &state.results.group else { return parts::main_progress(page) };
    let mut notes: Vec<Html> = group.notes.iter().map(|note| ui::note(note)).collect();
    if !group.fits && !state.partial {
        let agree = cloned!([page], move || page.update(|state| state.partial = true));
        let button = ui::button("Count the first distances", agree).primary();
        notes.push(ui::group("row", [button.view()]));
        return ui::card("", [figures(state, &group.positions), ui::group("stack", notes)]);
    }
    let on_scale = cloned!([page], move |index| page.adjust(|view| view.logarithmic = index == 1));
    let scale =
        ui::segmented("Scale", &["Linear", "Log"], state.view().logarithmic.into(), on_scale);
    let onclick = cloned!([page], move |event: MouseEvent| {
        hit(&event).inspect(|&distance| examples::show(&page, distance));
    });
    let stage = [
        figures(state, &group.positions),
        html! { <div class="columns" {onclick}>{svg(&chart(state, parts::chart_width()))}</div> },
        ui::group("spread end", [scale, parts::exports(page, "census", chart, sheet)]),
        ui::group("stack", notes),
        parts::main_progress(page),
        status(page, state, &group.moves),
    ];
    let sides = [ui::group("stage", [ui::card("", stage)]), ui::card("", [table(page, state)])];
    Html::from_iter([ui::group("workbench", sides), examples::view(page, state)])
}

fn figures(state: &State, positions: &str) -> Html {
    let counts = state.counts();
    let total: u64 = counts.iter().sum();
    let mut figures = vec![ui::stat(&parts::brief(positions), "positions")];
    if state.end().is_some_and(|end| end.complete) {
        let moves: u64 = (0..).zip(counts).map(|(distance, count)| distance * count).sum();
        let mean = (moves as f64 / total as f64) as f32;
        figures.push(ui::stat(&decimal(mean, 3), "mean distance"));
        figures.push(ui::group(
            "verdict",
            [ui::stat(&(counts.len() - 1).to_string(), "God’s number")],
        ));
    } else if total > 0 {
        figures.push(ui::stat(&count(total), &format!("within distance {}", counts.len() - 1)));
    }
    let digits = if positions.len() > 12 { parts::exact(positions) } else { Html::default() };
    Html::from_iter([ui::group("stats", figures), digits])
}

fn status(page: &Page, state: &State, moves: &str) -> Html {
    let (label, icon) =
        if state.end().is_some() { ("Count again", "reset") } else { ("Show all", "last") };
    let action = cloned!([page], move || {
        if page.state().end().is_some() {
            page.repeat();
        } else {
            page.update(|state| state.results.revealed = usize::MAX);
        }
    });
    let outcome = state.end().map_or_else(String::new, |end| {
        let limit = end.limit.as_deref().unwrap_or_default();
        format!("Counted just now, in {} ms. {limit} ", count(end.milliseconds.into()))
    });
    let text =
        ui::text("p", "muted small grow", &format!("{outcome}Each of these is one move: {moves}"));
    ui::group("row", [text, ui::button(label, action).icon(icon).view()])
}

fn table(page: &Page, state: &State) -> Html {
    let mut total = 0;
    let row = |(distance, &positions): (u32, &u64)| {
        total += positions;
        let button = ui::button(
            &distance.to_string(),
            cloned!([page], move || examples::show(&page, distance)),
        );
        let button = button.quiet().pressed(state.distance() == Some(distance));
        vec![button.view(), count(positions).into(), count(total).into()]
    };
    let rows = (0..).zip(state.counts()).map(row).collect();
    let caption = "Press a distance to see positions that need exactly so many moves.";
    ui::table(caption, "figures distances", &["Distance", "Positions", "So far"], rows)
}

fn chart(state: &State, width: f32) -> Picture {
    let view = state.view();
    let metric = match (view.section, view.puzzle) {
        (Section::Subgroup, _) => ", your moves",
        (_, PuzzleKind::Pyraminx | PuzzleKind::Skewb) => "",
        _ if view.metric == Metric::Qtm => ", quarter turns",
        _ => ", face turns",
    };
    let name = parts::name(view.puzzle, view.section == Section::Census && state.has_tips());
    Columns {
        title: &format!("Positions of the {name}{metric}: a chart of the table of distances"),
        counts: state.counts(),
        logarithmic: view.logarithmic,
        chosen: state.distance().map(|distance| distance as usize),
        pressable: true,
    }
    .picture(width)
}

pub(super) fn sheet(state: &State) -> Sheet {
    let mut sheet = vec![parts::cells(&["distance", "positions"])];
    for (distance, positions) in state.results.counts.iter().enumerate() {
        sheet.push(vec![distance.to_string(), positions.to_string()]);
    }
    sheet
}
