//! Upper bounds: a solution in stages is never longer than the sum of their worst cases.

use codec::saves::Csv;
use draw::charts::{Row, Span, Spans, Style};
use draw::puzzle::Skin;
use draw::shapes::Picture;
use errors::english::grouped;
use numbers::{Cited, Section, short, staged_puzzles};
use solvers::Solution;
use twisty::Position;
use yew::prelude::*;

use super::charts::Chart;
use super::choices::{puzzle_bar, toolbar};
use super::controller::Controller;
use super::figures::{Origin, fact};
use super::first_step;
use super::transient::Transient;
use crate::entropy::fresh_number;
use crate::puzzle::{Player, use_palette};
use crate::store::Bind;
use crate::ui::{self, Button, Card, Table};
use crate::wording::numbers as say;

const CHART: Chart = Chart { topic: "upper-bound", caption, picture, table: write_stages };

const IDEA: &str = say::NO_COMPUTER_CAN;

const CAUTION: &str = say::GREY_CITED_BLUE;

pub(super) fn view(room: &Controller, state: &Transient) -> Html {
    let (puzzle, cited) = state.staged_puzzle();
    let puzzles = staged_puzzles().into_iter().map(|(puzzle, _)| puzzle).collect();
    let on_puzzle = room.on_choose(|selection, puzzle| selection.puzzle = puzzle);
    let on_click = room.bind(|room, ()| {
        room.view.update(|view| view.1 = 0);
        room.adjust(|selection| selection.seed = fresh_number().max(1));
    });
    html! {
        <>
            {toolbar(room, [puzzle_bar(puzzles, puzzle, &on_puzzle)])}
            <div class="workbench">
                <div class="stage">
                    <Card>
                        {CHART.view(state)}
                        <div class="spread">
                            <Button label={say::solve_a_random(&puzzle.title())}
                                icon="shuffle" class="primary" {on_click} />
                            {CHART.exports(room)}
                        </div>
                        {room.second_job.view()}
                        <p class="muted small">{CAUTION}</p>
                    </Card>
                </div>
                <Card heading={say::ONE_STAGE_TIME}>
                    <p>{IDEA}</p>
                    if !cited.steps.is_empty() { {steps(cited)} }
                    {fact(Origin::Cited, cited.source)}
                </Card>
            </div>
            if let Some((start, solution)) = state.staged.clone() {
                <Card heading={say::OUR_SOLVER_STAGE}>
                    <Staged {start} {solution} step={room.view.get().1}
                        on_step={room.view.on(|view, step| view.1 = step)} />
                </Card>
            }
            if !cited.steps.is_empty() { {first_step::view(room, state)} }
            if puzzle.cube_size().is_some() {
                <Card heading={say::LARGER_CUBES}>
                    {fact(Origin::Cited, say::GROWTH)}
                    {fact(Origin::Estimate, say::UPPER_ESTIMATE)}
                    <div class="row">
                        <Button label={say::SEE_EVERY_SIZE} on_click={room.bind(|room, ()| room.open(Section::Sizes))} />
                    </div>
                </Card>
            }
        </>
    }
}

fn steps(cited: &Cited) -> Html {
    let row = |(step, &(goal, states)): (usize, &(&str, &str))| {
        let states = if step == 0 { grouped(states) } else { short(states) };
        ui::row([format!("{}. {goal}", step + 1), states, cited.methods[0].1[step].to_string()])
    };
    html! {
        <Table caption={say::FOUR_STEPS_CITED} class="figures"
            headings={[say::STEP, say::STATES, say::WORST]}>
            {for cited.steps.iter().enumerate().map(row)}
        </Table>
    }
}

/// Each way of solving: its name, its stages' lengths, and where they come from.
fn methods(state: &Transient) -> Vec<(&'static str, Vec<u32>, Style)> {
    let cited = state.staged_puzzle().1.methods.iter();
    let mut methods: Vec<_> =
        cited.map(|&(name, lengths)| (name, lengths.to_vec(), Style::Cited)).collect();
    if let Some((_, Solution { stages, turns, .. })) = &state.staged {
        let mut lengths: Vec<u32> = stages.iter().map(|stage| stage.turn_count as u32).collect();
        if lengths.is_empty() {
            lengths.push(turns.len() as u32);
        }
        methods.push((say::OUR_SOLVER_POSITION, lengths, Style::Computed));
    }
    methods
}

fn picture(state: &Transient, width: f32) -> Picture {
    let (puzzle, _) = state.staged_puzzle();
    let mut title = say::in_metric(&puzzle.title(), &(puzzle.definition().turns_name));
    let row = |(name, lengths, style): (&str, Vec<u32>, Style)| {
        let mut total = 0;
        let span = |length| {
            total += length;
            Span { from: total - length, to: total, style }
        };
        let spans = lengths.into_iter().map(span).collect();
        title += &format!(" {name}, {total}.");
        Row { name: name.to_owned(), figures: total.to_string(), spans }
    };
    let rows: Vec<Row> = methods(state).into_iter().map(row).collect();
    Spans { title: &title, rows: &rows, lengths: true }.picture(width)
}

fn origin(style: Style) -> &'static str {
    if style == Style::Cited { "cited" } else { "computed" }
}

fn caption(state: &Transient) -> [String; 2] {
    let ((puzzle, _), methods) = (state.staged_puzzle(), methods(state));
    let cited: Vec<_> =
        methods.iter().filter(|method| method.2 == Style::Cited).map(|method| method.0).collect();
    let cited = if cited.is_empty() { "none".to_owned() } else { cited.join("; ") };
    [
        say::stages_in_metric(&puzzle.title(), &(puzzle.definition().turns_name)),
        say::cited_rows(&cited),
    ]
}

fn write_stages(state: &Transient, csv: &mut Csv) {
    let metric = state.staged_puzzle().0.definition().turns_name;
    csv.row(&["method", "stage", "moves", "metric", "origin"]);
    for (name, lengths, style) in methods(state) {
        for (stage, length) in (1u32..).zip(lengths) {
            csv.row(&[name, &stage.to_string(), &length.to_string(), metric, origin(style)]);
        }
    }
}

#[derive(PartialEq, Properties)]
struct StagedProps {
    start: Position,
    solution: Solution,
    step: usize,
    on_step: Callback<usize>,
}

#[component]
fn Staged(StagedProps { start, solution, step, on_step }: &StagedProps) -> Html {
    let skin = Skin::standard(start.kind(), &use_palette(start.kind()));
    let stages: Vec<_> =
        solution.stages.iter().map(|stage| (stage.label.clone(), stage.turn_count)).collect();
    let (start, turns, step) = (start.clone(), solution.turns.clone(), *step);
    html! { <Player {start} {turns} {skin} {stages} {step} {on_step} /> }
}
