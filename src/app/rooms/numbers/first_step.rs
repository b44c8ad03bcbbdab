//! Step 1 of the 4x4x4, counted live and folded by symmetry.

use codec::saves::Csv;
use draw::charts::Columns;
use draw::shapes::Picture;
use errors::english::grouped;
use yew::prelude::*;

use super::census::{coverage, write_counts_in};
use super::charts::Chart;
use super::controller::Controller;
use super::figures::{Origin, fact, verdict};
use super::transient::Transient;
use crate::ui::{self, Card, Disclosure, Stat, Table};

const CHART: Chart = Chart { topic: "step-1", caption, picture, table: write_counts };

const FOLDING: &str = "Step 1 cares only which 8 of the 24 centre slots hold the right and left \
    colours. Turn the whole cube, or see it in a mirror, and the task is the same but for the axis \
    on which it ends. The cube has 48 such symmetries, so a solver keeps one state of each class. \
    A state that is itself symmetric has a smaller class.";

const REPORTED: &str = "The reported 55 allows step 1 only 7 moves. For one given pair of colours \
    on one given axis, the count here shows that it can take 8.";

pub(super) fn view(room: &Controller, state: &Transient) -> Html {
    let (counts, classes) = (state.counts(), &state.results.classes);
    let distance = |(distance, states)| ui::row([format!("{distance}"), grouped(states)]);
    let class =
        |&(size, classes): &(u32, u32)| ui::row([size, classes, size * classes].map(grouped));
    html! {
        <div class="workbench">
            <div class="stage">
                <Card heading="Step 1, counted">
                    <div class="stats">
                        <Stat figure={grouped(counts.iter().sum::<u64>())}
                            meaning="states counted just now" />
                        if !classes.is_empty() && counts.len() == state.results.counts.len() {
                            <Stat figure={grouped(classes.iter().map(|class| class.1).sum::<u32>())}
                                meaning="classes" />
                            {verdict(counts.len() - 1, "moves at worst")}
                        }
                    </div>
                    {CHART.view(state)}
                    {room.progress()}
                    {CHART.exports(room)}
                    <Disclosure summary="The table">
                        <Table caption="States at each distance" class="figures"
                            headings={["Distance", "States"]}>
                            {for counts.iter().enumerate().map(distance)}
                        </Table>
                    </Disclosure>
                </Card>
            </div>
            <Card heading="Folding by symmetry">
                <p>{FOLDING}</p>
                <Table caption="Computed just now" class="figures"
                    headings={["Class size", "Classes", "States"]}>
                    {for classes.iter().map(class)}
                </Table>
                {fact(Origin::Cited, REPORTED)}
            </Card>
        </div>
    }
}

fn picture(state: &Transient, width: f32) -> Picture {
    let title = "States of step 1, outer block turns: a chart of the table of distances";
    Columns { title, counts: state.counts(), logarithmic: false, chosen: None, pressable: false }
        .picture(width)
}

fn caption(state: &Transient) -> [String; 2] {
    [
        "States of the 4x4x4's step 1 at each distance, in outer block turns".to_owned(),
        format!("Computed, and {}.", coverage(state, state.counts().len())),
    ]
}

fn write_counts(state: &Transient, csv: &mut Csv) {
    write_counts_in("outer block turns", state, csv);
}
