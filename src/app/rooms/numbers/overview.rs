//! Every puzzle at a glance: its positions, where they come from, and its bounds.

use codec::saves::Csv;
use draw::charts::{Row, Span, Spans, Style};
use draw::shapes::Picture;
use numbers::messages::Summary;
use numbers::{Selection, cited, short};
use twisty::PuzzleKind;
use yew::prelude::*;

use super::charts::Chart;
use super::choices::{puzzle_menu, toolbar};
use super::controller::Controller;
use super::figures::{Origin, exact, fact};
use super::playground::Playground;
use super::transient::Transient;
use crate::store::Bind;
use crate::ui::{Card, LinkButton, Stat};
use crate::wording::numbers as say;

const CHART: Chart = Chart { topic: "overview", caption, picture, table: write_summaries };

const KEY: &str = say::SOLID_DOT_COMPUTED;

const METHOD: &str = say::POSITIONS_COUNTED_FROM;

pub(super) fn view(room: &Controller, state: &Transient) -> Html {
    let puzzle = state.selection().puzzle;
    let on_puzzle = room.bind(|room, puzzle| room.adjust(|selection| selection.puzzle = puzzle));
    html! {
        <>
            <div class="workbench">
                <div class="stage">
                    <Card>
                        {CHART.view(state)}
                        <p class="muted small">{KEY}</p>
                        {room.progress()}
                        {toolbar(room, [CHART.exports(room)])}
                    </Card>
                </div>
                <Card heading={say::MOVES_AND_METRICS}>
                    {puzzle_menu(PuzzleKind::defined(), puzzle, &on_puzzle)}
                    <Playground key={puzzle.name()} {puzzle} />
                </Card>
            </div>
            <p class="narrow">{METHOD}</p>
            <div class="grid summaries">{for state.results.summaries.iter().map(card)}</div>
        </>
    }
}

/// The best lower bound, and the best upper bound if there is one.
fn bounds(summary: &Summary) -> (u32, Option<u32>) {
    let (lower, upper) = cited(summary.puzzle).map_or((None, None), |by| (by.lower, by.upper));
    (summary.exact.or(lower).unwrap_or(summary.counted), summary.exact.or(upper))
}

fn range(summary: &Summary) -> String {
    match bounds(summary) {
        (lower, Some(upper)) if lower == upper => lower.to_string(),
        (lower, Some(upper)) => say::to(&lower, &upper),
        (lower, None) => say::at_least_2(&lower),
    }
}

fn card(summary: &Summary) -> Html {
    let &Summary { puzzle, tips, ref positions, counted, .. } = summary;
    let proof = match summary.exact {
        Some(moves) if tips => say::gods_number_census(&moves),
        Some(moves) => say::gods_number_census_every(&moves),
        None => say::least_counting_sequences(&counted),
    };
    let label = if summary.exact.is_some() { say::WATCH_THE_CENSUS } else { say::SEE_THE_COUNT };
    html! {
        <Card heading={numbers::title(puzzle, tips)}>
            <div class="stats">
                <Stat figure={short(positions)} meaning={say::POSITIONS} />
                <Stat figure={range(summary)} meaning={puzzle.definition().turns_name} />
            </div>
            {exact(positions)}
            <dl class="formula">
                for (term, meaning) in summary.formula.iter().zip(&summary.meanings) {
                    <dt>{term}</dt><dd>{meaning}</dd>
                }
            </dl>
            {fact(Origin::Computed, &proof)}
            {cited(puzzle).map(|cited| fact(Origin::Cited, cited.source))}
            <LinkButton {label} href={Selection { tips, ..Selection::of(puzzle) }.route()} />
        </Card>
    }
}

fn picture(state: &Transient, width: f32) -> Picture {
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
        Row { name: numbers::title(summary.puzzle, summary.tips), figures: range(summary), spans }
    };
    let rows: Vec<Row> = state.results.summaries.iter().map(row).collect();
    let title = say::WHAT_KNOWN_GODS;
    Spans { title, rows: &rows, lengths: false }.picture(width)
}

fn write_summaries(state: &Transient, csv: &mut Csv) {
    ["puzzle", "positions", "formula", "metric"].iter().for_each(|heading| csv.cell(heading));
    csv.row(&["counting bound", "lower bound", "upper bound", "cited"]);
    for summary in &state.results.summaries {
        let (lower, upper) = bounds(summary);
        csv.row(&[
            &numbers::title(summary.puzzle, summary.tips),
            &summary.positions,
            &summary.formula.join(" "),
            summary.puzzle.definition().turns_name,
            &summary.counted.to_string(),
            &lower.to_string(),
            &upper.map(|upper| upper.to_string()).unwrap_or_default(),
            cited(summary.puzzle).map_or("", |cited| cited.source),
        ]);
    }
}

fn caption(_: &Transient) -> [String; 2] {
    [say::GODS_NUMBER_TURNS, say::EACH_RANGE_CITED].map(str::to_owned)
}
