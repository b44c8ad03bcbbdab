//! Upper bounds: a solution in stages is never longer than the sum of their worst cases.

use draw::charts::{Row, Span, Spans, Style};
use draw::puzzle::Skin;
use draw::shapes::Picture;
use errors::english::grouped;
use numbers::short;
use solvers::Solution;
use twisty::{Position, PuzzleKind};
use yew::prelude::*;

use super::page::Page;
use super::parts::{self, Sheet, fact};
use super::state::State;
use super::{cited, first_step};
use crate::entropy::fresh_number;
use crate::puzzle::{Player, svg, use_palette};
use crate::ui;

const PUZZLES: [PuzzleKind; 2] = [PuzzleKind::Cube4, PuzzleKind::Megaminx];

pub(super) fn view(page: &Page, state: &State) -> Html {
    let puzzle = state.staged_puzzle();
    let is_cube = puzzle == PuzzleKind::Cube4;
    let on_puzzle = cloned!([page], move |index| page.choose(|view| view.puzzle = PUZZLES[index]));
    let choice =
        ui::segmented("Puzzle", &PUZZLES.map(PuzzleKind::title), (!is_cube).into(), on_puzzle);
    let draw = cloned!([page], move || {
        page.update(|state| state.seed = fresh_number().max(1));
    });
    let solve =
        ui::button(&format!("Solve a random {}", puzzle.title()), draw).icon("shuffle").primary();
    let comparison = [
        svg(&chart(state, parts::chart_width())),
        ui::group("spread", [solve.view(), parts::exports(page, "upper-bound", chart, sheet)]),
        page.second_job().view(),
        ui::text("p", "muted small", CAUTION),
    ];
    let idea = [
        ui::paragraph(IDEA),
        if is_cube { steps() } else { Html::default() },
        fact(false, cited::of(puzzle).source),
    ];
    let sides =
        [ui::group("stage", [ui::card("", comparison)]), ui::card("One stage at a time", idea)];
    let player = state.staged.as_ref().map(|(start, solution)| {
        let on_step = cloned!([page], move |step| page.update(|state| state.step = step));
        let (start, solution, step) = (start.clone(), solution.clone(), state.step);
        ui::card(
            "Our solver, stage by stage",
            [html! { <Staged {start} {solution} {step} {on_step} /> }],
        )
    });
    Html::from_iter([
        parts::toolbar(page, vec![choice]),
        ui::group("workbench", sides),
        player.unwrap_or_default(),
        if is_cube { first_step::view(page, state) } else { Html::default() },
        if is_cube { growth_law() } else { Html::default() },
    ])
}

const IDEA: &str = "No computer can visit every position of this puzzle. But split the solution \
    into stages, each of which looks at only part of it, and each stage is small enough to study. \
    Whatever the position, the stages together need no more than their worst cases added up.";

const CAUTION: &str = "Grey is cited; blue is our solver’s answer, found just now. It may spend \
    more on one stage to save more on the next. Solving one position, or a million, proves no \
    bound: only the worst case of every stage does.";

fn steps() -> Html {
    let row = |step: usize| {
        let (goal, states) = cited::CUBE4_STEPS[step];
        let cells = [
            format!("{}. {goal}", step + 1),
            if step == 0 { grouped(states) } else { short(states) },
            cited::CUBE4_PROVED[step].to_string(),
        ];
        cells.map(Html::from).into()
    };
    ui::table(
        "The four steps, as cited",
        "figures",
        &["Step", "States", "Worst"],
        (0..4).map(row).collect(),
    )
}

/// Each way of solving: its name, its stages' lengths, and where they come from.
fn methods(state: &State) -> Vec<(&'static str, Vec<u32>, Style)> {
    let mut methods = match state.staged_puzzle() {
        PuzzleKind::Cube4 => vec![
            ("Worst cases, proved", cited::CUBE4_PROVED.into(), Style::Cited),
            ("Worst cases, as reported", cited::CUBE4_REPORTED.into(), Style::Cited),
        ],
        _ => vec![
            ("Older bound, as reported", vec![cited::MEGAMINX_OLDER], Style::Cited),
            ("Bound of 2025", vec![cited::MEGAMINX_NEWER], Style::Cited),
        ],
    };
    if let Some((_, Solution { stages, turns, .. })) = &state.staged {
        let mut lengths: Vec<u32> = stages.iter().map(|stage| stage.turn_count as u32).collect();
        if lengths.is_empty() {
            lengths.push(turns.len() as u32);
        }
        methods.push(("Our solver, on this position", lengths, Style::Computed));
    }
    methods
}

fn chart(state: &State, width: f32) -> Picture {
    let puzzle = state.staged_puzzle();
    let mut title = format!("{} in {}:", puzzle.title(), cited::metric(puzzle));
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

fn sheet(state: &State) -> Sheet {
    let mut sheet = vec![parts::cells(&["method", "stage", "moves"])];
    for (name, lengths, _) in methods(state) {
        for (stage, length) in (1u32..).zip(lengths) {
            sheet.push(vec![name.to_owned(), stage.to_string(), length.to_string()]);
        }
    }
    sheet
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

fn growth_law() -> Html {
    let law = "On an n×n×n cube, God’s number grows in proportion to n² / log n (Demaine \
               and others, 2011). There are about n² pieces to place, and a clever solver can \
               mend about log n of them with each move.";
    let estimate = "The law fixes no constant, so it gives no number for any one cube. A Wikipedia \
                    draft suggests 45 for the 4x4x4. That lies between the bounds, but it is an \
                    estimate, and nothing proves it.";
    let estimate =
        [ui::text("span", "badge", "Estimate"), " ".into(), ui::text("span", "", estimate)];
    ui::card("Larger cubes", [fact(false, law), ui::element("p", "fact", estimate)])
}
