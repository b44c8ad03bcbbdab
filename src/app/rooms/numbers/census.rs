//! A census as it grows: its chart, its table and what it shows.

use codec::saves::Csv;
use draw::charts::Columns;
use draw::shapes::{Picture, decimal};
use errors::english::{excerpt, grouped};
use numbers::{Section, Selection, brief, smallest_turns};
use twisty::{Metric, PuzzleKind};
use yew::prelude::*;

use super::charts::Chart;
use super::choices::{metric_bar, puzzle_bar, tips_switch, toolbar};
use super::controller::Controller;
use super::examples;
use super::figures::{exact, verdict};
use super::transient::Transient;
use crate::puzzle::hit;
use crate::store::Bind;
use crate::ui::{self, Button, Card, Disclosure, Note, Segmented, Stat, Table};
use crate::wording::numbers as say;

const CHART: Chart = Chart { topic: "census", caption, picture, table: write_counts };

const METHOD: &str = say::START_SOLVED_PUZZLE;

pub(super) fn view(room: &Controller, state: &Transient) -> Html {
    let puzzle = state.selection().puzzle;
    let small = PuzzleKind::ALL.into_iter().filter(|puzzle| puzzle.is_small()).collect();
    let on_puzzle = room.on_choose(|selection, puzzle| {
        *selection = Selection { logarithmic: selection.logarithmic, ..Selection::of(puzzle) };
    });
    let metric =
        smallest_turns(puzzle).map(|_| metric_bar(room, [say::ANY_TURN, say::A_QUARTER_TURN]));
    let puzzles = puzzle_bar(small, puzzle, &on_puzzle);
    html! {
        <>
            {toolbar(room, [puzzles, metric.unwrap_or_default(), tips_switch(room)])}
            {results(room, state)}
            <Disclosure summary={say::HOW_CENSUS_PROVES}><p>{METHOD}</p></Disclosure>
        </>
    }
}

/// Everything below the choices.
pub(super) fn results(room: &Controller, state: &Transient) -> Html {
    let Some(group) = &state.results.group else { return room.progress() };
    let notes = html! { for message in &group.notes { <Note {message} /> } };
    if !group.fits && !state.partial {
        let on_click = room.bind(|room, ()| {
            room.store.update(|state| state.partial = true);
            room.adjust(|selection| selection.partial = true);
        });
        return html! {
            <Card>
                {figures(state, &group.positions)}
                <div class="stack">
                    {notes}
                    <div class="row">
                        <Button label={say::COUNT_THE_FIRST_DISTANCES} class="primary" {on_click} />
                    </div>
                </div>
            </Card>
        };
    }
    let on_choice =
        room.bind(|room, scale| room.adjust(|selection| selection.logarithmic = scale == 1));
    let onclick = room.bind(|room, event: MouseEvent| {
        hit(&event).inspect(|&distance| examples::show(room, distance));
    });
    html! {
        <>
            <div class={classes!("workbench", (state.section == Section::Census).then_some("leads"))}>
                <div class="stage">
                    <Card>
                        {figures(state, &group.positions)}
                        <div class="columns" {onclick}>{CHART.view(state)}</div>
                        <div class="spread end">
                            <Segmented label={say::SCALE} options={[say::LINEAR, say::LOG]} {on_choice}
                                chosen={usize::from(state.selection().logarithmic)} />
                            {CHART.exports(room)}
                        </div>
                        <div class="stack">{notes}</div>
                        {room.progress()}
                        {status(room, state, &group.moves)}
                    </Card>
                </div>
                <Card>{table(room, state)}</Card>
            </div>
            {examples::view(room, state)}
        </>
    }
}

fn figures(state: &Transient, positions: &str) -> Html {
    let counts = state.counts();
    let total: u64 = counts.iter().sum();
    let moves: u64 = (0..).zip(counts).map(|(distance, count)| distance * count).sum();
    html! {
        <>
            <div class="stats">
                <Stat figure={brief(positions)} meaning={say::POSITIONS} />
                if state.end().is_some_and(|end| end.complete) {
                    <Stat figure={decimal((moves as f64 / total as f64) as f32, 3)}
                        meaning={say::MEAN_DISTANCE} />
                    {verdict(counts.len() - 1, say::GODS_NUMBER)}
                } else if total > 0 {
                    <Stat figure={grouped(total)}
                        meaning={say::within_distance(&(counts.len() - 1))} />
                }
            </div>
            if positions.len() > 12 { {exact(positions)} }
        </>
    }
}

fn status(room: &Controller, state: &Transient, moves: &str) -> Html {
    let (label, icon, on_click) = match state.end() {
        Some(_) => (say::COUNT_AGAIN, "reset", room.bind(|room, ()| room.repeat())),
        None => {
            (say::SHOW_ALL, "last", room.store.on(|state, ()| state.results.revealed = usize::MAX))
        }
    };
    let outcome = state.end().map_or_else(String::new, |end| {
        let limit = end.limit.as_ref().map_or("", |limit| &limit.message);
        say::counted_just_now(&grouped(end.milliseconds), &limit)
    });
    html! {
        <div class="row">
            <p class="muted small grow">{say::each_these_one(&outcome, &moves)}</p>
            <Button {label} {icon} {on_click} />
        </div>
    }
}

fn table(room: &Controller, state: &Transient) -> Html {
    let mut total = 0;
    let row = |(distance, positions): (u32, &u64)| {
        total += positions;
        let on_click = room.bind(move |room, ()| examples::show(room, distance));
        let pressed = state.distance() == Some(distance);
        let button = html! { <Button label={distance} class="quiet" {pressed} {on_click} /> };
        // Without a key, a new row would take over the button that is being pressed.
        let row = ui::row([button, grouped(positions).into(), grouped(total).into()]);
        html! { <key={distance}>{row}</> }
    };
    html! {
        <Table caption={say::PRESS_DISTANCE_SEE}
            class="figures distances" headings={[say::DISTANCE, say::POSITIONS_2, say::SO_FAR]}>
            {for (0..).zip(state.counts()).map(row)}
        </Table>
    }
}

/// What counts as one move.
fn metric(state: &Transient) -> String {
    let Selection { section, puzzle, metric, moves, .. } = state.selection();
    match metric {
        _ if *section == Section::Subgroup => say::the_moves(&excerpt(moves, 40)),
        _ if smallest_turns(*puzzle).is_none() => puzzle.definition().turns_name.to_owned(),
        Metric::Qtm => "quarter turns".to_owned(),
        Metric::Htm => "face turns".to_owned(),
    }
}

/// Whether so many distances are all that there are.
pub(super) fn coverage(state: &Transient, distances: usize) -> String {
    let is_whole = state.results.end.as_ref().is_some_and(|end| end.complete);
    match is_whole && distances == state.results.counts.len() {
        true => "complete".to_owned(),
        false => say::incomplete_only_to_distance(&distances.saturating_sub(1)),
    }
}

fn caption(state: &Transient) -> [String; 2] {
    let &Selection { section, puzzle, .. } = state.selection();
    let name = numbers::title(puzzle, section == Section::Census && state.has_tips());
    [
        say::positions_each_distance(&name, &metric(state)),
        say::computed_and(&coverage(state, state.counts().len())),
    ]
}

fn picture(state: &Transient, width: f32) -> Picture {
    let [subject, _] = caption(state);
    let (title, logarithmic) = (&say::chart_table(&subject), state.selection().logarithmic);
    let chosen = state.distance().map(|distance| distance as usize);
    Columns { title, counts: state.counts(), logarithmic, chosen, pressable: true }.picture(width)
}

fn write_counts(state: &Transient, csv: &mut Csv) {
    write_counts_in(&metric(state), state, csv);
}

pub(super) fn write_counts_in(metric: &str, state: &Transient, csv: &mut Csv) {
    let coverage = coverage(state, state.results.counts.len());
    csv.row(&["distance", "positions", "metric", "census"]);
    for (distance, positions) in state.results.counts.iter().enumerate() {
        csv.row(&[&distance.to_string(), &positions.to_string(), metric, &coverage]);
    }
}
