//! Lower bounds: too few sequences for so many positions.

use draw::charts::{Crossing, Curve};
use draw::shapes::Picture;
use numbers::logarithm;
use numbers::messages::{Bound, Count};
use yew::prelude::*;

use super::cited;
use super::page::Page;
use super::parts::{self, Sheet, brief};
use super::state::State;
use crate::puzzle::svg;
use crate::ui;

pub(super) fn view(page: &Page, state: &State) -> Html {
    let puzzle = state.view().puzzle;
    let on_puzzle = cloned!([page], move |puzzle| page.choose(|view| view.puzzle = puzzle));
    let choices = vec![parts::puzzle_menu(puzzle, on_puzzle), parts::tips_switch(page, state)];
    let found = state.results.bound.as_ref().and_then(|bound| Some((bound, bound.counts.last()?)));
    let results = found.map(|(bound, sharpest)| {
        let verdict = format!("{}, at least", cited::metric(puzzle));
        let figures = [
            ui::stat(&brief(&bound.positions), "positions"),
            ui::group("verdict", [ui::stat(&sharpest.bound().to_string(), &verdict)]),
        ];
        let stage = [
            ui::group("stats", figures),
            svg(&chart(state, parts::chart_width())),
            parts::exports(page, "lower-bound", chart, sheet),
            ui::disclosure("The table", table(bound)),
        ];
        let reasons = [argument(state, bound, sharpest), refinements(bound)];
        ui::group(
            "workbench",
            [ui::group("stage", [ui::card("", stage)]), ui::group("stack", reasons)],
        )
    });
    Html::from_iter([
        parts::toolbar(page, choices),
        parts::main_progress(page),
        results.unwrap_or_default(),
    ])
}

fn argument(state: &State, bound: &Bound, sharpest: &Count) -> Html {
    let (moves, positions) = (sharpest.bound(), brief(&bound.positions));
    let (fewer, too_few) = (moves - 1, brief(&sharpest.totals[moves - 1]));
    let proof = format!(
        "Only {too_few} sequences have {fewer} moves or fewer, and each ends in one position. The \
         puzzle has {positions}, which is more. So some position is missed, and it needs at least \
         {moves} moves."
    );
    let caution = format!(
        "At {moves} moves the sequences catch up, but that does not make {moves} enough. Many \
         of them end in the same place, so other positions may still be left out. Counting proves \
         “at least”, and never “at most”."
    );
    let source = cited::of(state.view().puzzle).source;
    let known = match source {
        "" => {
            ui::paragraph("This puzzle is small enough for a census, which finds the true number.")
        }
        _ => parts::fact(false, source),
    };
    ui::card(
        "Why this proves “at least”",
        [parts::fact(true, &proof), ui::paragraph(&caution), known],
    )
}

fn refinements(bound: &Bound) -> Html {
    let (layers, amounts) = (bound.commuting_sets[1], bound.turns_per_layer);
    let mut model = format!(
        "The puzzle has {layers} layers to turn, each by {amounts} amounts. Turning one layer \
         twice running is never needed. "
    );
    model += &match bound.commuting_sets[2..] {
        [] => "No two of its layers commute, so there is nothing more to weed out.".to_owned(),
        [pairs, ref larger @ ..] => format!(
            "Two layers commute if the order of their turns makes no difference. The model finds \
             {pairs} such pairs and {} such triples. The more reorderings we count only once, the \
             fewer sequences there are, and the higher the bound.",
            larger.first().unwrap_or(&0)
        ),
    };
    let row = |count: &Count| {
        vec![
            count.rule.as_str().into(),
            brief(&count.sequences[2]).into(),
            count.bound().to_string().into(),
        ]
    };
    let headings = ["Rule", "Sequences of 2", "Bound"];
    let table =
        ui::table("Ways of counting", "figures", &headings, bound.counts.iter().map(row).collect());
    ui::card("Counting the sequences", [ui::paragraph(&model), table])
}

fn table(bound: &Bound) -> Html {
    let mut headings = vec!["Moves"];
    headings.extend(bound.counts.iter().map(|count| count.rule.as_str()));
    let row = |moves: usize| {
        let total =
            |count: &Count| count.totals.get(moves).map(|total| brief(total)).unwrap_or_default();
        let cells = std::iter::once(moves.to_string()).chain(bound.counts.iter().map(total));
        cells.map(Html::from).collect()
    };
    let lengths = bound.counts.last().map_or(0, |count| count.totals.len());
    ui::table(
        "Sequences of at most so many moves",
        "figures",
        &headings,
        (0..lengths).map(row).collect(),
    )
}

fn chart(state: &State, width: f32) -> Picture {
    let Some(bound) = &state.results.bound else { return Picture::default() };
    let mut curves = Vec::new();
    for count in &bound.counts {
        let heights = count.totals.iter().map(|total| logarithm(total)).collect();
        curves.push(Curve { name: &count.rule, heights });
    }
    let name = parts::name(state.view().puzzle, state.has_tips());
    let moves = bound.counts.last().map_or(0, Count::bound);
    Crossing {
        title: &format!(
            "Sequences on the {name}: they first outnumber the positions at {moves} moves"
        ),
        curves: &curves,
        level: logarithm(&bound.positions),
        level_label: &(brief(&bound.positions) + " positions"),
    }
    .picture(width)
}

fn sheet(state: &State) -> Sheet {
    let mut sheet =
        vec![parts::cells(&["rule", "moves", "sequences", "sequences so far", "positions"])];
    let Some(bound) = &state.results.bound else { return sheet };
    for Count { rule, sequences, totals } in &bound.counts {
        for (moves, (sequences, total)) in sequences.iter().zip(totals).enumerate() {
            sheet.push(parts::cells(&[
                rule,
                &moves.to_string(),
                sequences,
                total,
                &bound.positions,
            ]));
        }
    }
    sheet
}
