//! Lower bounds: too few sequences for so many positions.

use codec::saves::Csv;
use draw::charts::{Crossing, Curve};
use draw::shapes::Picture;
use numbers::messages::{Bound, Count};
use numbers::{brief, cited, logarithm};
use twisty::PuzzleKind;
use yew::prelude::*;

use super::charts::Chart;
use super::choices::{puzzle_menu, tips_switch, toolbar};
use super::controller::Controller;
use super::figures::{Origin, fact, verdict};
use super::transient::Transient;
use crate::ui::{self, Card, Disclosure, Stat, Table};
use crate::wording::numbers as say;

const CHART: Chart = Chart { topic: "lower-bound", caption, picture, table: write_sequences };

pub(super) fn view(room: &Controller, state: &Transient) -> Html {
    let puzzle = state.selection().puzzle;
    let on_puzzle = room.on_choose(|selection, puzzle| selection.puzzle = puzzle);
    let found = state.results.bound.as_ref().and_then(|bound| Some((bound, bound.counts.last()?)));
    let meaning = say::at_least(&(puzzle.definition().turns_name));
    html! {
        <>
            {toolbar(room, [puzzle_menu(PuzzleKind::ALL, puzzle, &on_puzzle), tips_switch(room)])}
            {room.progress()}
            if let Some((bound, sharpest)) = found {
                <div class="workbench leads">
                    <div class="stage">
                        <Card>
                            <div class="stats">
                                <Stat figure={brief(&bound.positions)} meaning={say::POSITIONS} />
                                {verdict(sharpest.bound(), &meaning)}
                            </div>
                            {CHART.view(state)}
                            {CHART.exports(room)}
                            <Disclosure summary={say::THE_TABLE}>{table(bound)}</Disclosure>
                        </Card>
                    </div>
                    <div class="stack">{argument(state, bound, sharpest)}{refinements(bound)}</div>
                </div>
            }
        </>
    }
}

fn argument(state: &Transient, bound: &Bound, sharpest: &Count) -> Html {
    let (moves, positions) = (sharpest.bound(), brief(&bound.positions));
    let (fewer, too_few) = (moves - 1, brief(&sharpest.totals[moves - 1]));
    let proof = say::only_sequences_moves(&too_few, &fewer, &positions, &moves);
    let caution = say::moves_sequences_catch(&moves);
    html! {
        <Card heading={say::WHY_PROVES_LEAST}>
            {fact(Origin::Computed, &proof)}
            <p>{caution}</p>
            if let Some(cited) = cited(state.selection().puzzle) {
                {fact(Origin::Cited, cited.source)}
            } else {
                <p>{say::PUZZLE_SMALL_ENOUGH}</p>
            }
        </Card>
    }
}

fn refinements(bound: &Bound) -> Html {
    let (layers, amounts) = (bound.commuting_sets[1], bound.turns_per_layer);
    let mut model = say::puzzle_layers_turn(&layers, &amounts);
    model += &match bound.commuting_sets[2..] {
        [] => say::NO_TWO_LAYERS.to_owned(),
        [pairs, ref larger @ ..] => say::two_layers_commute(&pairs, &larger.first().unwrap_or(&0)),
    };
    let row = |count: &Count| {
        ui::row([count.rule.clone(), brief(&count.sequences[2]), count.bound().to_string()])
    };
    html! {
        <Card heading={say::COUNTING_THE_SEQUENCES}>
            <p>{model}</p>
            <Table caption={say::WAYS_OF_COUNTING} class="figures"
                headings={[say::RULE, say::SEQUENCES_OF_2, say::BOUND]}>
                {for bound.counts.iter().map(row)}
            </Table>
        </Card>
    }
}

fn table(bound: &Bound) -> Html {
    let mut headings = vec![say::MOVES];
    headings.extend(bound.counts.iter().map(|count| count.rule.as_str()));
    let row = |moves: usize| {
        let total =
            |count: &Count| count.totals.get(moves).map(|total| brief(total)).unwrap_or_default();
        ui::row(std::iter::once(moves.to_string()).chain(bound.counts.iter().map(total)))
    };
    let lengths = bound.counts.last().map_or(0, |count| count.totals.len());
    html! {
        <Table caption={say::SEQUENCES_MOST_MANY} class="figures" {headings}>
            {for (0..lengths).map(row)}
        </Table>
    }
}

fn picture(state: &Transient, width: f32) -> Picture {
    let Some(bound) = &state.results.bound else { return Picture::default() };
    let mut curves = Vec::new();
    for count in &bound.counts {
        let heights = count.totals.iter().map(|total| logarithm(total)).collect();
        curves.push(Curve { name: &count.rule, heights });
    }
    let name = numbers::title(state.selection().puzzle, state.has_tips());
    let moves = bound.counts.last().map_or(0, Count::bound);
    Crossing {
        title: &say::sequences_they_first(&name, &moves),
        curves: &curves,
        level: logarithm(&bound.positions),
        level_label: &(brief(&bound.positions) + " positions"),
    }
    .picture(width)
}

fn write_sequences(state: &Transient, csv: &mut Csv) {
    csv.row(&["rule", "moves", "sequences", "sequences so far", "positions", "metric"]);
    let Some(bound) = &state.results.bound else { return };
    let metric = state.selection().puzzle.definition().turns_name;
    for Count { rule, sequences, totals } in &bound.counts {
        for (moves, (sequences, total)) in sequences.iter().zip(totals).enumerate() {
            csv.row(&[rule, &moves.to_string(), sequences, total, &bound.positions, metric]);
        }
    }
}

fn caption(state: &Transient) -> [String; 2] {
    let puzzle = state.selection().puzzle;
    let (name, metric) = (numbers::title(puzzle, state.has_tips()), puzzle.definition().turns_name);
    [say::sequences_most_each(&name, &metric), say::COMPUTED_2.to_owned()]
}
