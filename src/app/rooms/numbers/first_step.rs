//! Step 1 of the 4x4x4, counted live and folded by symmetry.

use draw::charts::Columns;
use draw::shapes::Picture;
use yew::prelude::*;

use super::census;
use super::page::Page;
use super::parts::{self, count, fact};
use super::state::State;
use crate::puzzle::svg;
use crate::ui;

pub(super) fn view(page: &Page, state: &State) -> Html {
    let (counts, classes) = (state.counts(), &state.results.classes);
    let mut figures = vec![ui::stat(&count(counts.iter().sum()), "states counted just now")];
    if !classes.is_empty() && counts.len() == state.results.counts.len() {
        figures.push(ui::stat(
            &count(classes.iter().map(|&(_, count)| u64::from(count)).sum()),
            "classes",
        ));
        figures.push(ui::group(
            "verdict",
            [ui::stat(&(counts.len() - 1).to_string(), "moves at worst")],
        ));
    }
    let row = |(distance, &states): (usize, &u64)| {
        vec![distance.to_string().into(), count(states).into()]
    };
    let rows = counts.iter().enumerate().map(row).collect();
    let counting = [
        ui::group("stats", figures),
        svg(&chart(state, parts::chart_width())),
        parts::main_progress(page),
        parts::exports(page, "step-1", chart, census::sheet),
        ui::disclosure(
            "The table",
            ui::table("States at each distance", "figures", &["Distance", "States"], rows),
        ),
    ];
    let row = |&(size, classes): &(u32, u32)| {
        [size, classes, size * classes].map(|number| count(number.into()).into()).into()
    };
    let folding = [
        ui::paragraph(
            "Step 1 cares only which 8 of the 24 centre slots hold the right and left colours. \
             Turn the whole cube, or see it in a mirror, and the task is the same but for the \
             axis on which it ends. The cube has 48 such symmetries, so a solver keeps one state \
             of each class. A state that is itself symmetric has a smaller class.",
        ),
        ui::table(
            "Computed just now",
            "figures",
            &["Class size", "Classes", "States"],
            classes.iter().map(row).collect(),
        ),
        fact(
            false,
            "The reported 55 allows step 1 only 7 moves. For one given pair of colours on one \
             given axis, the count here shows that it can take 8.",
        ),
    ];
    let sides = [
        ui::group("stage", [ui::card("Step 1, counted", counting)]),
        ui::card("Folding by symmetry", folding),
    ];
    ui::group("workbench", sides)
}

fn chart(state: &State, width: f32) -> Picture {
    let title = "States of step 1, outer block turns: a chart of the table of distances";
    Columns { title, counts: state.counts(), logarithmic: false, chosen: None, pressable: false }
        .picture(width)
}
