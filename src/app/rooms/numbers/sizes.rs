//! Big cubes: how the bound and our solver's lengths grow with the size.

use codec::saves::Csv;
use draw::charts::{Growth, Series, Stroke};
use draw::shapes::Picture;
use errors::english::{counted, grouped};
use numbers::brief;
use numbers::messages::CubeBound;
use yew::prelude::*;

use super::charts::Chart;
use super::choices::{puzzle_menu, toolbar};
use super::controller::Controller;
use super::figures::{Origin, exact, fact, verdict};
use super::transient::{SIZES, Transient, cube};
use crate::entropy::fresh_number;
use crate::store::Bind;
use crate::ui::{self, Button, Card, Disclosure, Stat, Table};
use crate::wording::numbers as say;

const CHART: Chart = Chart { topic: "sizes", caption, picture, table: write_sizes };

/// Enough to show the curve, in a few minutes.
const SERIES: [u8; 12] = [2, 3, 4, 5, 6, 7, 9, 12, 17, 25, 35, 50];

pub(super) fn view(room: &Controller, state: &Transient) -> Html {
    let size = state.size();
    let found = state.results.cubes.iter().find(|bound| bound.size == size);
    html! {
        <div class="workbench">
            <div class="stage">
                <Card>
                    <div class="stats">
                        if let Some(bound) = found {
                            <Stat figure={brief(&bound.positions)} meaning={say::positions_of(&cube(size))} />
                            {verdict(bound.counted as usize, say::MOVES_AT_LEAST)}
                        }
                    </div>
                    {CHART.view(state)}
                    {room.progress()}
                    {measuring(room, state)}
                    {toolbar(room, [CHART.exports(room)])}
                    <Disclosure summary={say::THE_TABLE} is_lazy=true>{table(state)}</Disclosure>
                </Card>
            </div>
            <div class="stack">
                if let Some(bound) = found { {argument(bound)} }
                <Card heading={say::HOW_IT_GROWS}>
                    {fact(Origin::Cited, say::GROWTH)}
                    <p>{say::CURVE_HAS_NO_CONSTANT}</p>
                    <p>{say::DOTS_ARE_MEASURED}</p>
                </Card>
            </div>
        </div>
    }
}

/// The choice of size, the buttons that add dots to the chart, and what they are doing.
fn measuring(room: &Controller, state: &Transient) -> Html {
    let measure = |sizes: Vec<u8>| {
        room.store.on(move |state, ()| {
            (state.to_measure, state.measuring_seed) = (sizes.clone(), fresh_number())
        })
    };
    let on_puzzle = room.bind(|room, puzzle| room.adjust(|selection| selection.puzzle = puzzle));
    let in_hand = state.to_measure.first().filter(|_| room.second_job.is_running());
    let status = match (in_hand, state.lengths.last()) {
        (Some(&size), _) => Some(say::solving_a_random(&cube(size))),
        (None, Some(&(size, length))) => {
            Some(say::random_cube_took(&cube(size), &counted(length as usize, "move")))
        }
        (None, None) => None,
    };
    html! {
        <div class="stack tight">
            <div class="row end">
                {puzzle_menu(SIZES.map(cube), cube(state.size()), &on_puzzle)}
                <Button label={say::SOLVE_ONE} icon="shuffle" class="primary"
                    on_click={measure(vec![state.size()])} />
                <Button label={say::solve_sizes(&SERIES.len(), &SIZES.end())} on_click={measure(SERIES.into())} />
            </div>
            if let Some(status) = status { <p class="small">{status}</p> }
            {room.second_job.view()}
        </div>
    }
}

fn argument(&CubeBound { size, ref positions, counted }: &CubeBound) -> Html {
    let proof = say::too_few_block_sequences(
        &cube(size),
        &brief(positions),
        &grouped(counted - 1),
        &grouped(counted),
    );
    html! {
        <Card heading={say::WHY_PROVES_LEAST}>
            {fact(Origin::Computed, &proof)}
            <Disclosure summary={say::all_digits(&grouped(positions.len()))} is_lazy=true>{exact(positions)}</Disclosure>
        </Card>
    }
}

/// The mean of the lengths that were measured at a size, rounded.
fn mean_length(state: &Transient, size: u8) -> Option<u32> {
    let lengths =
        state.lengths.iter().filter(|measured| measured.0 == size).map(|measured| measured.1);
    let count = lengths.clone().count() as u32;
    (lengths.sum::<u32>() + count / 2).checked_div(count)
}

/// N²/log N, scaled to meet the bound of the largest cube, once that is counted.
fn law(state: &Transient, size: u8) -> Option<f32> {
    let shape = |size: u8| f32::from(size).powi(2) / f32::from(size).log10();
    let last = state.results.cubes.last().filter(|bound| bound.size == *SIZES.end())?;
    Some(last.counted as f32 * shape(size) / shape(last.size))
}

fn table(state: &Transient) -> Html {
    let row = |bound: &CubeBound| {
        let ours = mean_length(state, bound.size).map(grouped).unwrap_or_default();
        ui::row([bound.size.to_string(), brief(&bound.positions), grouped(bound.counted), ours])
    };
    html! {
        <Table caption={say::IN_OUTER_BLOCK_TURNS} class="figures" headings={["N", say::POSITIONS_HEADING, say::BOUND, say::OUR_SOLVER]}>
            {for state.results.cubes.iter().map(row)}
        </Table>
    }
}

fn picture(state: &Transient, width: f32) -> Picture {
    let point = |size: u8, moves: u32| (f32::from(size), moves as f32);
    let bounds = state.results.cubes.iter().map(|bound| point(bound.size, bound.counted));
    let curve = SIZES.filter_map(|size| Some((f32::from(size), law(state, size)?)));
    let lengths = state.lengths.iter().map(|&(size, length)| point(size, length.max(1)));
    let series = [
        Series { name: say::LOWER_BOUND_COMPUTED, stroke: Stroke::Solid, points: bounds.collect() },
        Series { name: say::LAW_CITED, stroke: Stroke::Dashed, points: curve.collect() },
        Series { name: say::OUR_SOLVER_MEASURED, stroke: Stroke::Dots, points: lengths.collect() },
    ];
    let (last, chosen) = (f32::from(*SIZES.end()), f32::from(state.size()));
    Growth { title: say::TURNS_AGAINST_SIZE, foot: say::SIZE_N, series: &series, last, chosen }
        .picture(width)
}

fn write_sizes(state: &Transient, csv: &mut Csv) {
    csv.row(&["size", "positions", "lower bound", "scaled N^2/log N", "our mean length", "metric"]);
    for &CubeBound { size, ref positions, counted } in &state.results.cubes {
        let [law, ours] =
            [law(state, size).map(|moves| moves.round() as u32), mean_length(state, size)]
                .map(|moves| moves.map(|it| it.to_string()).unwrap_or_default());
        csv.row(&[
            &size.to_string(),
            positions,
            &counted.to_string(),
            &law,
            &ours,
            cube(size).definition().turns_name,
        ]);
    }
}

fn caption(_: &Transient) -> [String; 2] {
    [say::CUBES_IN_BLOCK_TURNS, say::CURVE_IS_CITED].map(str::to_owned)
}
