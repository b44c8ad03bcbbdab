//! What solving a puzzle found: the answer and how to reach it, or what is wrong.

use std::rc::Rc;

use codec::link::{self, Page};
use sudoku::messages::{Bits, Reply, Request, Step, Verdict};
use sudoku::pictures::{Frame, Looks};
use sudoku::state::Game;
use sudoku::{KIND, Puzzle, Solution};
use twisty::{Position, Turn};
use yew::prelude::*;

use super::local::{Local, use_local};
use super::{exports, grid, steps};
use crate::puzzle::Player;
use crate::worker::{Job, use_job};
use crate::{routing, ui};

/// Give it a new key with each text, so that nothing found for another puzzle stays on show.
#[derive(Properties)]
pub(super) struct OutcomeProps {
    pub(super) text: String,
    pub(super) verdict: Rc<Verdict>,
}

impl PartialEq for OutcomeProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.verdict, &other.verdict)
    }
}

#[derive(Default)]
struct Findings {
    level: String,
    steps: Vec<Step>,
    step: usize,
    turns: Option<Vec<Turn>>,
    turn: usize,
}

fn ask(job: &Job, request: Request, findings: &Local<Findings>) {
    job.start(
        request,
        cloned!([findings], move |reply| findings.change(|found| match reply {
            Reply::Steps(level, steps) => (found.level, found.steps) = (level, steps),
            Reply::Turns(turns) => found.turns = Some(turns),
            _ => {}
        })),
    );
}

#[component]
pub(super) fn Outcome(OutcomeProps { text, verdict }: &OutcomeProps) -> Html {
    let (findings, explaining, turning) = (use_local::<Findings>(), use_job(), use_job());
    use_effect_with(Rc::as_ptr(verdict), {
        let request = (verdict.count == 1).then(|| Request::Explain(text.clone()));
        cloned!([explaining, findings], move |_| {
            request.into_iter().for_each(|request| ask(&explaining, request, &findings));
        })
    });
    let Bits(puzzle) = &verdict.puzzle;
    let cards = match &verdict.solutions[..] {
        [Bits(solution)] => vec![
            answer(puzzle, solution),
            explanation(puzzle, &findings, &explaining),
            turns(text, puzzle, &findings, &turning),
        ],
        _ => vec![fault(verdict)],
    };
    ui::group("stack", cards)
}

fn answer(puzzle: &Puzzle, solution: &Solution) -> Html {
    let link = link::pack(Page::Sudoku, &Game::new(puzzle.clone()));
    let buttons = [
        ui::button("Play it", move || routing::go(&link)).icon("play").view(),
        exports::button(puzzle, Some(solution)),
    ];
    let nets = [
        grid::figure(&Looks::solved(solution, None), "Completed, with the givens shaded"),
        grid::figure(&Looks::solved(solution, Some(&puzzle.alphabet)), "In letters"),
    ];
    let count =
        format!("The {} blanks, read by {}, spell:", solution.blanks.len(), puzzle.order.name());
    let words = [ui::paragraph(&count), message(puzzle, solution), ui::group("row", buttons)];
    let columns = [ui::group("stack", words), ui::group("sudoku-nets", nets)];
    ui::card("Unique: one solution", [ui::group("sudoku-columns", columns)])
}

pub(super) fn message(puzzle: &Puzzle, solution: &Solution) -> Html {
    ui::text("p", "moves message", &solution.letters(puzzle.order, &puzzle.alphabet))
}

fn explanation(puzzle: &Puzzle, findings: &Local<Findings>, job: &Job) -> Html {
    let Findings { ref level, ref steps, step: shown, .. } = *findings.get();
    let Some(step) = steps.get(shown) else { return job.view() };
    let mut printed = Looks::of(&puzzle.cube);
    let mut answer = printed.on_sheet(&step.sheet.0);
    steps::light(&mut printed, &step.printed);
    steps::light(&mut answer, &step.cells);
    let on_step = Callback::from(cloned!([findings], move |to| findings.change(|at| at.step = to)));
    let slide = cloned!([on_step], move |to| on_step.emit(to));
    let save = cloned!([findings], move || {
        let line =
            |(number, step): (usize, &Step)| format!("{number}. {}. {}\n", step.title, step.text);
        let lines: String = (1..).zip(&findings.get().steps).map(line).collect();
        ui::download_text("sudorubikube-steps.txt", &lines);
    });
    let words = [
        ui::text("p", "muted", level),
        steps::pager(shown, steps.len(), &on_step),
        ui::slider("Step", &step.title, 0..=steps.len() - 1, shown, slide),
        html! { <div class="step-words" aria-live="polite">{steps::words(step)}</div> },
        ui::group("row", [ui::button("Save all the steps", save).icon("download").view()]),
    ];
    let nets = [grid::figure(&printed, "The puzzle"), grid::figure(&answer, "After this step")];
    let columns = [ui::group("stack", words), ui::group("sudoku-nets", nets)];
    ui::card("Step by step", [ui::group("sudoku-columns", columns)])
}

fn turns(text: &str, puzzle: &Puzzle, findings: &Local<Findings>, job: &Job) -> Html {
    if !puzzle.cube.scrambled {
        return Html::default();
    }
    let Findings { ref turns, turn: step, .. } = *findings.get();
    let content = match turns.clone() {
        Some(turns) => {
            let start = Position::solved(KIND);
            let skin = Looks::of(&puzzle.cube).skin(&start);
            let on_step = cloned!([findings], move |to| findings.change(|at| at.turn = to));
            let ending = "Every number is upright, as in the completed net.";
            html! { <Player {start} {turns} {skin} {step} {on_step} {ending} solution=true /> }
        }
        None => {
            let request = Request::Unscramble(text.to_owned());
            let find = cloned!([job, findings], move || ask(&job, request.clone(), &findings));
            ui::group("row", [ui::button("Find the turns", find).disabled(job.is_running()).view()])
        }
    };
    let holding = "Hold the real cube with U on top and F towards you, as in the puzzle's net.";
    ui::card("Unscramble a real cube", [ui::text("p", "muted", holding), content, job.view()])
}

fn fault(verdict: &Verdict) -> Html {
    let Bits(puzzle) = &verdict.puzzle;
    let mut nets = Vec::new();
    let heading = if let [Bits(first), Bits(second)] = &verdict.solutions[..] {
        for solution in [first, second] {
            let mut looks = Looks::solved(solution, None);
            looks.each(first.differences(second), |look| look.frame = Frame::Selected);
            nets.push(grid::figure(&looks, &solution.letters(puzzle.order, &puzzle.alphabet)));
        }
        format!("Several solutions: {}", verdict.count_in_words())
    } else if verdict.impossible.is_empty() {
        "No solution".to_owned()
    } else {
        let mut looks = Looks::of(&puzzle.cube);
        looks.each(grid::cells(&verdict.impossible), |look| look.is_wrong = true);
        nets.push(grid::figure(&looks, "The puzzle, with the fault marked"));
        "An impossible piece".to_owned()
    };
    let columns = [ui::alert(&verdict.remark), ui::group("sudoku-nets", nets)];
    ui::card(&heading, [ui::group("sudoku-columns", columns)])
}
