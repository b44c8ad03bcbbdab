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
use crate::wording::numbers as say;

const CHART: Chart = Chart { topic: "step-1", caption, picture, table: write_counts };

const FOLDING: &str = say::STEP_1_CARES;

pub(super) fn view(room: &Controller, state: &Transient) -> Html {
    let (counts, classes) = (state.counts(), &state.results.classes);
    let distance = |(distance, states)| ui::row([format!("{distance}"), grouped(states)]);
    let class =
        |&(size, classes): &(u32, u32)| ui::row([size, classes, size * classes].map(grouped));
    html! {
        <div class="workbench">
            <div class="stage">
                <Card heading={say::STEP_1_COUNTED}>
                    <div class="stats">
                        <Stat figure={grouped(counts.iter().sum::<u64>())}
                            meaning={say::STATES_COUNTED_JUST_NOW} />
                        if !classes.is_empty() && counts.len() == state.results.counts.len() {
                            <Stat figure={grouped(classes.iter().map(|class| class.1).sum::<u32>())}
                                meaning={say::CLASSES} />
                            {verdict(counts.len() - 1, say::MOVES_AT_WORST)}
                        }
                    </div>
                    {CHART.view(state)}
                    {room.progress()}
                    {CHART.exports(room)}
                    <Disclosure summary={say::THE_TABLE}>
                        <Table caption={say::STATES_AT_EACH_DISTANCE} class="figures"
                            headings={[say::DISTANCE, say::STATES]}>
                            {for counts.iter().enumerate().map(distance)}
                        </Table>
                    </Disclosure>
                </Card>
            </div>
            <Card heading={say::FOLDING_BY_SYMMETRY}>
                <p>{FOLDING}</p>
                <Table caption={say::COMPUTED_JUST_NOW} class="figures"
                    headings={[say::CLASS_SIZE, say::CLASSES_2, say::STATES]}>
                    {for classes.iter().map(class)}
                </Table>
                {fact(Origin::Cited, say::REPORTED)}
            </Card>
        </div>
    }
}

fn picture(state: &Transient, width: f32) -> Picture {
    let title = say::STATES_STEP_1;
    Columns { title, counts: state.counts(), logarithmic: false, chosen: None, pressable: false }
        .picture(width)
}

fn caption(state: &Transient) -> [String; 2] {
    [say::STATES_4X4X4S_STEP.to_owned(), say::computed_and(&coverage(state, state.counts().len()))]
}

fn write_counts(state: &Transient, csv: &mut Csv) {
    write_counts_in("outer block turns", state, csv);
}
