//! What solving a puzzle found: the answer and how to reach it, or what is wrong.

use std::rc::Rc;

use codec::link::{self, Screen};
use errors::english::counted;
use serde::{Deserialize, Serialize};
use sudoku::messages::{Reply, Request, Step, Verdict};
use sudoku::pictures::{NetDrawing, Outline};
use sudoku::state::Game;
use sudoku::{KIND, LEVELS, Puzzle, Solution, text};
use twisty::{Position, Turn};
use yew::prelude::*;

use super::{exports, grid, steps};
use crate::puzzle::Player;
use crate::routing;
use crate::storage::use_view;
use crate::store::{Bind, Store, use_store};
use crate::ui::{self, Alert, Button, Card, Slider};
use crate::wording::sudoku as say;
use crate::worker::{Job, use_job};

/// Give it a new key with each text, so that nothing found for another puzzle stays on show.
#[derive(PartialEq, Properties)]
pub(super) struct OutcomeProps {
    pub(super) puzzle: Puzzle,
    pub(super) verdict: Rc<Verdict>,
}

#[derive(Default)]
struct Findings {
    level: u8,
    steps: Vec<Step>,
    turns: Option<Vec<Turn>>,
}

/// How far the user has read the steps, and followed the turns.
#[derive(Default, Deserialize, Serialize)]
struct Place {
    step: usize,
    turn: usize,
}

fn ask(job: &Job, request: Request, findings: &Store<Findings>) {
    let on_reply = findings.on(|found, reply| match reply {
        Reply::Explanation { level, steps } => (found.level, found.steps) = (level, steps),
        Reply::Turns(turns) => found.turns = Some(turns),
        _ => {}
    });
    job.start(request, move |reply| on_reply.emit(reply));
}

#[component]
pub(super) fn Outcome(OutcomeProps { puzzle, verdict }: &OutcomeProps) -> Html {
    let (findings, explaining, turning) = (use_store(Findings::default), use_job(), use_job());
    let place = use_view(
        &format!("sudoku-{:?}", link::checksum(text::write(puzzle).as_bytes())),
        Place::default,
    );
    use_effect_with(
        Rc::as_ptr(verdict),
        cloned!([puzzle, verdict, explaining, turning, findings, place], move |_| {
            if verdict.count == 1 && place.get().turn > 0 {
                ask(&turning, Request::Unscramble(text::write(&puzzle)), &findings);
            }
            if verdict.count == 1 {
                ask(&explaining, Request::Explain(text::write(&puzzle)), &findings);
            }
        }),
    );
    html! {
        if let [solution] = &verdict.solutions[..] {
            {answer(puzzle, solution)}
            {explanation(puzzle, &findings, &place, &explaining)}
            if puzzle.cube.scrambled { {turns(puzzle, &findings, &place, &turning)} }
        } else {
            {flaw(puzzle, verdict)}
        }
    }
}

fn answer(puzzle: &Puzzle, solution: &Solution) -> Html {
    let link = link::pack(Screen::Sudoku, &Game::new(puzzle.clone()));
    let (count, order) = (solution.blanks.len(), puzzle.order.name());
    let lead = match count {
        0 => say::THERE_NO_BLANKS.to_owned(),
        1 => say::THE_ONE_BLANK_SPELLS.to_owned(),
        _ => say::the_read_by_spell(&counted(count, "blank"), &order),
    };
    let drawing = |alphabet| NetDrawing::solved(solution, alphabet);
    html! {
        <Card heading={say::UNIQUE_ONE_SOLUTION}>
            <div class="panes sudoku-columns">
                <div class="stack">
                    {steps::message(puzzle, solution, &lead)}
                    <div class="row">
                        <Button label={say::PLAY_IT} icon="play" on_click={move |()| routing::go(&link)} />
                        {exports::button(puzzle, Some(solution))}
                    </div>
                </div>
                <div class="panes sudoku-nets">
                    {grid::figure(&drawing(None), say::COMPLETED_GIVENS_SHADED)}
                    {grid::figure(&drawing(Some(&puzzle.alphabet)), say::IN_LETTERS)}
                </div>
            </div>
        </Card>
    }
}

fn explanation(
    puzzle: &Puzzle,
    findings: &Store<Findings>,
    place: &Store<Place>,
    job: &Job,
) -> Html {
    let (Findings { level, steps, .. }, shown) = (&*findings.get(), place.get().step);
    let Some(step) = steps.get(shown) else { return job.view() };
    let mut printed = NetDrawing::of(&puzzle.cube);
    let mut answer = printed.on_sheet(&step.sheet);
    printed.light(step.printed);
    answer.light(step.cells);
    let on_step = place.on(|place, step| place.step = step);
    let save = findings.bind(|findings, ()| {
        let line =
            |(number, step): (usize, &Step)| format!("{number}. {}. {}\n", step.title, step.text);
        let lines: String = (1..).zip(&findings.get().steps).map(line).collect();
        ui::download_text("sudorubikube-steps.txt", &lines);
    });
    html! {
        <Card heading={say::STEP_BY_STEP}>
            <div class="panes sudoku-columns">
                <div class="stack">
                    <p class="muted">{say::level_and_rules(&level, &(LEVELS[usize::from(*level) - 1]))}</p>
                    {steps::pager(shown, steps.len(), on_step.clone())}
                    <Slider label={say::STEP_2} meaning={&step.title} range={0..=steps.len() - 1}
                        value={shown} on_input={on_step} />
                    <div class="step-words" aria-live="polite">{steps::words(step)}</div>
                    <div class="row">
                        <Button label={say::SAVE_ALL_THE_STEPS} icon="download" on_click={save} />
                    </div>
                </div>
                <div class="panes sudoku-nets">
                    {grid::figure(&printed, say::THE_PUZZLE)}
                    {grid::figure(&answer, say::AFTER_THIS_STEP)}
                </div>
            </div>
        </Card>
    }
}

fn turns(puzzle: &Puzzle, findings: &Store<Findings>, place: &Store<Place>, job: &Job) -> Html {
    let (turns, step) = (&findings.get().turns, place.get().turn);
    let find =
        (puzzle.clone(), job.clone(), findings.clone()).bind(|(puzzle, job, findings), ()| {
            ask(job, Request::Unscramble(text::write(puzzle)), findings);
        });
    let start = Position::solved(KIND);
    let holding = say::HOLD_REAL_CUBE;
    html! {
        <Card heading={say::UNSCRAMBLE_A_REAL_CUBE}>
            <p class="muted">{holding}</p>
            if let Some(turns) = turns.clone() {
                <Player start={start.clone()} {turns} skin={NetDrawing::of(&puzzle.cube).skin(&start)}
                    {step} on_step={place.on(|place, turn| place.turn = turn)} solution=true
                    ending={say::EVERY_NUMBER_UPRIGHT_COMPLETED} />
            } else {
                <div class="row">
                    <Button label={say::FIND_THE_TURNS} disabled={job.is_running()} on_click={find} />
                </div>
            }
            {job.view()}
        </Card>
    }
}

fn flaw(puzzle: &Puzzle, verdict: &Verdict) -> Html {
    let mut nets = Vec::new();
    let heading = if let [first, second] = &verdict.solutions[..] {
        for solution in [first, second] {
            let mut drawing = NetDrawing::solved(solution, None);
            drawing.each(first.differences(second), |drawn| drawn.outline = Outline::Selected);
            nets.push(grid::figure(&drawing, &solution.letters(puzzle.order, &puzzle.alphabet)));
        }
        say::several_solutions(&verdict.count_in_words())
    } else if verdict.impossible.is_empty() {
        say::NO_SOLUTION.to_owned()
    } else {
        let mut drawing = NetDrawing::of(&puzzle.cube);
        drawing.each(verdict.impossible, |drawn| drawn.is_wrong = true);
        nets.push(grid::figure(&drawing, say::PUZZLE_FAULT_MARKED));
        say::AN_IMPOSSIBLE_PIECE.to_owned()
    };
    html! {
        <Card {heading}>
            <div class="panes sudoku-columns">
                <Alert message={&verdict.flaw} />
                <div class="panes sudoku-nets">{nets}</div>
            </div>
        </Card>
    }
}
