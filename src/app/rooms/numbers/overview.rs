//! Every puzzle at a glance: its positions, where they come from, and its bounds.

use draw::charts::{Row, Span, Spans, Style};
use draw::shapes::Picture;
use numbers::messages::Summary;
use numbers::{View, short};
use yew::prelude::*;

use super::cited;
use super::notation::Playground;
use super::page::Page;
use super::parts::{self, Sheet};
use super::state::State;
use crate::puzzle::svg;
use crate::ui;

pub(super) fn view(page: &Page, state: &State) -> Html {
    let key = "A solid dot was computed just now: the answer of a census, or a lower bound by \
               counting. A ring is a cited result, a bar ends at a cited upper bound, and dashes \
               mean that no upper bound is known.";
    let ranges = [
        svg(&chart(state, parts::chart_width())),
        ui::text("p", "muted small", key),
        parts::main_progress(page),
        parts::toolbar(page, vec![parts::exports(page, "overview", chart, sheet)]),
    ];
    let puzzle = state.view().puzzle;
    let on_puzzle = cloned!([page], move |puzzle| page.adjust(|view| view.puzzle = puzzle));
    let playground = [
        parts::puzzle_menu(puzzle, on_puzzle),
        html! { <Playground key={puzzle.name()} {puzzle} /> },
    ];
    let sides =
        [ui::group("stage", [ui::card("", ranges)]), ui::card("Moves and metrics", playground)];
    let method = "The positions are counted from each puzzle’s own moves by the Schreier-Sims \
                  algorithm: count the places that one piece can reach, hold it still, count \
                  again for the next piece, and multiply. Positions that differ only in look-alike \
                  centres, or in how the puzzle is held, count once.";
    Html::from_iter([
        ui::group("workbench", sides),
        ui::text("p", "narrow", method),
        ui::group("grid summaries", state.results.summaries.iter().map(card).collect::<Vec<_>>()),
    ])
}

/// The best lower bound, and the best upper bound if there is one.
fn bounds(summary: &Summary) -> (u32, Option<u32>) {
    let cited = cited::of(summary.puzzle);
    (summary.exact.or(cited.lower).unwrap_or(summary.counted), summary.exact.or(cited.upper))
}

fn range(summary: &Summary) -> String {
    match bounds(summary) {
        (lower, Some(upper)) if lower == upper => lower.to_string(),
        (lower, Some(upper)) => format!("{lower} to {upper}"),
        (lower, None) => format!("at least {lower}"),
    }
}

fn card(summary: &Summary) -> Html {
    let &Summary { puzzle, tips, ref positions, counted, exact, .. } = summary;
    let term = |(term, meaning): (&String, &String)| {
        Html::from_iter([ui::text("dt", "", term), ui::text("dd", "", meaning)])
    };
    let terms: Vec<Html> = summary.formula.iter().zip(&summary.meanings).map(term).collect();
    let proof = match exact {
        Some(moves) if tips => {
            format!("God’s number is {moves}: the census, and a turn for each tip.")
        }
        Some(moves) => format!("God’s number is {moves}, by a census of every position."),
        None => format!("At least {counted}, by counting sequences."),
    };
    let source = cited::of(puzzle).source;
    let figures = [
        ui::stat(&short(positions), "positions"),
        ui::stat(&range(summary), cited::metric(puzzle)),
    ];
    let label = if exact.is_some() { "Watch the census" } else { "See the count" };
    let content = [
        ui::group("stats", figures),
        parts::exact(positions),
        ui::element("dl", "formula", terms),
        parts::fact(true, &proof),
        if source.is_empty() { Html::default() } else { parts::fact(false, source) },
        ui::link_button(label, &View { tips, ..View::of(puzzle) }.route()),
    ];
    ui::card(&parts::name(puzzle, tips), content)
}

fn chart(state: &State, width: f32) -> Picture {
    let row = |summary: &Summary| {
        let ((from, upper), computed) = (bounds(summary), summary.exact.unwrap_or(summary.counted));
        let to = upper.unwrap_or(from);
        let mut spans = vec![
            Span { from, to, style: Style::Cited },
            Span { from: computed, to: computed, style: Style::Computed },
        ];
        if upper.is_none() {
            spans.insert(0, Span { from, to, style: Style::Open });
        }
        Row { name: parts::name(summary.puzzle, summary.tips), figures: range(summary), spans }
    };
    let rows: Vec<Row> = state.results.summaries.iter().map(row).collect();
    let title = "What is known of God’s number: a range for each puzzle, as listed below";
    Spans { title, rows: &rows, lengths: false }.picture(width)
}

fn sheet(state: &State) -> Sheet {
    let names = [
        "puzzle",
        "positions",
        "formula",
        "metric",
        "counting bound",
        "lower bound",
        "upper bound",
        "cited",
    ];
    let mut sheet = vec![parts::cells(&names)];
    for summary in &state.results.summaries {
        let (lower, upper) = bounds(summary);
        sheet.push(vec![
            parts::name(summary.puzzle, summary.tips),
            summary.positions.clone(),
            summary.formula.join(" "),
            cited::metric(summary.puzzle).to_owned(),
            summary.counted.to_string(),
            lower.to_string(),
            upper.map(|upper| upper.to_string()).unwrap_or_default(),
            cited::of(summary.puzzle).source.to_owned(),
        ]);
    }
    sheet
}
