//! The Batch tab: many positions, one a line, to a table of solutions.

use std::rc::Rc;

use codec::saves::{Csv, Typed};
use solve::messages::{Reading, Reply, Request};
use solvers::{Effort, Solution};
use twisty::notation::Dialect;
use twisty::{Metric, Puzzle, PuzzleKind};
use yew::prelude::*;

use super::counted;
use crate::storage::use_saved;
use crate::ui;
use crate::worker::use_job;

const MAX_LINES: usize = 10_000;
const MAX_BYTES: usize = 2_000_000;
const PAGE_ROWS: usize = 50;
const TIMES: [(&str, Option<f64>); 3] =
    [("First answer", None), ("0.1 s", Some(100.0)), ("1 s", Some(1000.0))];
const HEADINGS: [&str; 4] = ["Line", "Position", "Solution", "Length"];

/// One run: its lines with their numbers, and the answers so far.
#[derive(Default)]
struct Run {
    lines: Vec<(usize, String)>,
    metric: Metric,
    outcomes: Vec<Result<Solution, String>>,
    note: Option<String>,
}

#[derive(Clone, Copy, Default)]
struct Settings {
    time: usize,
    quarter_turns: bool,
    slice_dialect: bool,
    page: usize,
}

#[derive(PartialEq, Properties)]
pub(super) struct BatchProps {
    pub(super) kind: PuzzleKind,
}

#[component]
pub(super) fn Batch(&BatchProps { kind }: &BatchProps) -> Html {
    let saved = use_saved(&["batch-", kind.name()].concat(), Typed::default);
    let (job, run) = (use_job(), use_mut_ref(Run::default));
    let (settings, refusal) = (use_state(Settings::default), use_state(|| None::<String>));
    let take = Rc::new(cloned!([saved, refusal], move |text: Result<String, String>| {
        match text.and_then(within_limits) {
            Ok(text) => {
                refusal.set(None);
                saved.amend(|saved| saved.0 = text);
            }
            Err(reason) => refusal.set(Some(reason)),
        }
    }));
    let start = cloned!([saved, job, run, settings], move || {
        settings.set(Settings { page: 0, ..*settings });
        let request = run.borrow_mut().begin(kind, &saved.get().0, *settings);
        job.start(request, cloned!([run], move |reply| run.borrow_mut().record(reply)));
    });
    let field = ui::field(
        "Positions, one a line",
        &saved.get().0,
        cloned!([take], move |text| take(Ok(text))),
    );
    let field = field
        .lines(8)
        .code()
        .hint("Moves, sticker strings or links. A bad line gets its own error and stops nothing.")
        .on_enter(start.clone());
    let buttons = [
        ui::button("Solve all", start).primary().disabled(saved.get().0.trim().is_empty()).view(),
        ui::file_button("Open a file", move |file| take(file.map(|file| file.text))),
        ui::button(
            "Save as CSV",
            cloned!([run], move || ui::download_csv("solutions.csv", &run.borrow().csv(kind))),
        )
        .icon("download")
        .disabled(run.borrow().outcomes.is_empty())
        .view(),
    ];
    let (done, total) = (run.borrow().outcomes.len(), run.borrow().lines.len());
    let progress = match job.is_running() && done > 0 {
        true => ui::progress(
            &format!("{done} of {total} solved"),
            Some(done as f32 / total as f32),
            cloned!([job], move || job.cancel()),
        ),
        false => job.view(),
    };
    let refusal = refusal.as_deref().map(ui::alert).unwrap_or_default();
    let results = results(kind, &run.borrow(), &settings);
    ui::group(
        "stack",
        [
            field.view(),
            refusal,
            choices(kind, &settings),
            ui::group("row", buttons),
            progress,
            results,
        ],
    )
}

fn within_limits(text: String) -> Result<String, String> {
    let too_much =
        "A batch may have 10,000 lines and 2 MB at most. For more, use the cubarium command.";
    let fits = text.len() <= MAX_BYTES && text.lines().count() <= MAX_LINES;
    if fits { Ok(text) } else { Err(too_much.to_owned()) }
}

fn choices(kind: PuzzleKind, settings: &UseStateHandle<Settings>) -> Html {
    let mut choices = Vec::new();
    if !kind.is_small() {
        let choose = cloned!([settings], move |time| settings.set(Settings { time, ..*settings }));
        choices.push(ui::segmented(
            "Time for each",
            &TIMES.map(|time| time.0),
            settings.time,
            choose,
        ));
    }
    if matches!(kind, PuzzleKind::Cube2 | PuzzleKind::Cube3) {
        let choose = cloned!([settings], move |quarter_turns| settings
            .set(Settings { quarter_turns, ..*settings }));
        choices.push(ui::checkbox("Count quarter turns", settings.quarter_turns, choose));
    }
    if kind.plain() == PuzzleKind::Cube4 {
        let choose = cloned!([settings], move |slice_dialect| settings
            .set(Settings { slice_dialect, ..*settings }));
        choices.push(ui::checkbox("r is the inner layer alone", settings.slice_dialect, choose));
    }
    ui::group("row", choices)
}

fn results(kind: PuzzleKind, run: &Run, settings: &UseStateHandle<Settings>) -> Html {
    let count = run.outcomes.len();
    if count == 0 {
        return Html::default();
    }
    let lengths = run
        .outcomes
        .iter()
        .flatten()
        .map(|solution| run.metric.length(Puzzle::get(kind), &solution.turns));
    let (solved, total) =
        lengths.fold((0, 0), |(solved, total), length| (solved + 1, total + length));
    let hundredths = (200 * total + solved) / (2 * solved).max(1);
    let unit = if run.metric == Metric::Qtm { "quarter turns" } else { "moves" };
    let caption = format!(
        "{} solved, in a mean of {}.{:02} {unit}; {} refused",
        counted(solved, "position"),
        hundredths / 100,
        hundredths % 100,
        count - solved
    );
    let first = settings.page * PAGE_ROWS;
    let row = |index| {
        run.cells(kind, index)
            .map(|cell| Html::from(cell.chars().take(600).collect::<String>()))
            .to_vec()
    };
    let rows = (first..count.min(first + PAGE_ROWS)).map(row).collect();
    let turn = cloned!([settings], move |page| settings.set(Settings { page, ..*settings }));
    let shown = format!("{} to {}", first + 1, count.min(first + PAGE_ROWS));
    let pager = (count > PAGE_ROWS)
        .then(|| ui::slider("Rows", &shown, 0..=(count - 1) / PAGE_ROWS, settings.page, turn));
    let note = run.note.as_deref().map(ui::note);
    Html::from_iter([
        note.unwrap_or_default(),
        pager.unwrap_or_default(),
        ui::table(&caption, "batch", &HEADINGS, rows),
    ])
}

impl Run {
    fn begin(&mut self, puzzle: PuzzleKind, text: &str, settings: Settings) -> Request {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let metric = if settings.quarter_turns { Metric::Qtm } else { Metric::Htm };
        *self = Self {
            lines: lines.map(|(number, line)| (number, line.to_owned())).collect(),
            metric,
            ..Self::default()
        };
        let reading =
            Reading::Anything(if settings.slice_dialect { Dialect::Slice } else { Dialect::Sign });
        let effort = Effort::for_batch(metric, TIMES[settings.time].1, self.lines.len());
        Request::Batch {
            puzzle,
            lines: self.lines.iter().map(|(_, line)| line.clone()).collect(),
            reading,
            effort,
        }
    }

    fn record(&mut self, reply: Reply) {
        if let Reply::Line { outcome, note } = reply {
            self.outcomes.push(outcome);
            self.note = self.note.take().or(note);
        }
    }

    fn cells(&self, kind: PuzzleKind, index: usize) -> [String; 4] {
        let (number, line) = &self.lines[index];
        let (solution, length) = match &self.outcomes[index] {
            Ok(solution) => (
                solution.moves.clone(),
                self.metric.length(Puzzle::get(kind), &solution.turns).to_string(),
            ),
            Err(reason) => (["error: ", reason].concat(), String::new()),
        };
        [number.to_string(), line.clone(), solution, length]
    }

    fn csv(&self, kind: PuzzleKind) -> String {
        let mut csv = Csv::default();
        csv.row(&["line", "position", "solution", "length", "metric", "optimal"]);
        for (index, outcome) in self.outcomes.iter().enumerate() {
            self.cells(kind, index).iter().for_each(|cell| csv.cell(cell));
            let is_optimal = outcome.as_ref().is_ok_and(|solution| solution.optimal);
            csv.row(&[self.metric.name(), if is_optimal { "proved" } else { "" }]);
        }
        csv.finish()
    }
}
