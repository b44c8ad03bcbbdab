//! The Batch tab: many positions, one a line, to a table of solutions.

use codec::saves::{Csv, Typed};
use errors::Report;
use errors::english::counted;
use errors::solve::SolveError;
use solve::messages::{Reply, Request};
use solve::{BatchEntry, BatchSplitter};
use solvers::{Effort, Solution};
use twisty::notation::Dialect;
use twisty::{Metric, Puzzle, PuzzleKind};
use yew::prelude::*;

use crate::storage::use_saved;
use crate::store::{Bind, Store, use_store};
use crate::ui::{
    self, Alert, Button, Checkbox, Field, File, FileButton, Note, Pager, ProgressBar, Segmented,
    Table,
};
use crate::worker::use_job;

const MAX_LINES: usize = 10_000;
const MAX_BYTES: usize = 2_000_000;
const PAGE_ROWS: usize = 50;
const TIMES: [(&str, Option<f64>); 3] =
    [("First answer", None), ("0.1 s", Some(100.0)), ("1 s", Some(1000.0))];

#[derive(Default)]
struct Transient {
    /// An index into [`TIMES`].
    time: usize,
    metric: Metric,
    dialect: Dialect,
    /// Why the last text or file was not taken.
    error: Option<Report>,
    results: Results,
}

/// One run: its positions, and the answers so far.
#[derive(Default)]
struct Results {
    entries: Vec<BatchEntry>,
    metric: Metric,
    outcomes: Vec<Result<Solution, Report>>,
    /// The first note of each kind, its line, and how many more lines have one.
    notes: Vec<(Report, usize, usize)>,
    page: usize,
}

#[derive(PartialEq, Properties)]
pub(super) struct BatchProps {
    pub(super) kind: PuzzleKind,
}

#[component]
pub(super) fn Batch(&BatchProps { kind }: &BatchProps) -> Html {
    let saved = use_saved(&format!("batch-{kind}"), Typed::default);
    let (job, store) = (use_job(), use_store(Transient::default));
    let handles = (saved.clone(), job.clone(), store.clone());
    let take = handles.bind(|(saved, _, store), text: Result<String, Report>| {
        let text = text.and_then(within_limits);
        store.update(|transient| transient.error = text.as_ref().err().cloned());
        text.into_iter().for_each(|text| saved.amend(|saved| saved.0 = text));
    });
    let start = handles.bind(move |(saved, job, store), ()| {
        let request = store.update(|transient| transient.begin(kind, &saved.get().0));
        let record = store.on(|transient, reply| transient.results.record(reply));
        job.start(request, move |reply| record.emit(reply));
    });
    let save = store.bind(move |store, ()| {
        ui::download_csv("solutions.csv", &store.get().results.csv(kind));
    });
    let (text, transient) = (saved.get(), store.get());
    let (done, total) = (transient.results.outcomes.len(), transient.results.entries.len());
    html! {
        <div class="stack">
            <Field label="Positions, one a line" value={&text.0} lines=8 class="code"
                hint="Moves, sticker strings, links or a timer's export. A bad line gets its own \
                    error and stops nothing."
                on_input={take.reform(Ok)} on_enter={&start} />
            <Alert message={&transient.error} />
            {settings(kind, &store)}
            <div class="row">
                <Button label="Solve all" class="primary" disabled={text.0.trim().is_empty()}
                    on_click={start} />
                <FileButton on_file={take.reform(|file: Result<File, _>| file.map(|file| file.text))} />
                <Button label="Save as CSV" icon="download" disabled={done == 0} on_click={save} />
            </div>
            if job.is_running() && done > 0 {
                <ProgressBar stage={format!("{done} of {total} solved")}
                    fraction={done as f32 / total as f32}
                    on_cancel={job.bind(|job, ()| job.cancel())} />
            } else {
                {job.view()}
            }
            if done > 0 { {table(kind, &store)} }
        </div>
    }
}

fn within_limits(text: String) -> Result<String, Report> {
    let fits = text.len() <= MAX_BYTES && text.lines().count() <= MAX_LINES;
    if fits { Ok(text) } else { Err(SolveError::BatchTooLarge.into()) }
}

fn settings(kind: PuzzleKind, store: &Store<Transient>) -> Html {
    let (transient, definition) = (store.get(), kind.definition());
    html! {
        <div class="row">
            if !kind.is_small() {
                <Segmented label="Time for each" options={TIMES.map(|time| time.0)}
                    chosen={transient.time} on_choice={store.on(|it, time| it.time = time)} />
            }
            if definition.solving.has_quarter_turns {
                <Checkbox label="Count quarter turns" checked={transient.metric == Metric::Qtm}
                    on_change={store.on(|it, on: bool| it.metric = Metric::ALL[usize::from(on)])} />
            }
            if definition.notation.has_dialects() {
                <Checkbox label="r is the inner layer alone" checked={transient.dialect == Dialect::Slice}
                    on_change={store.on(|it, on: bool| it.dialect = Dialect::ALL[usize::from(on)])} />
            }
        </div>
    }
}

fn table(kind: PuzzleKind, store: &Store<Transient>) -> Html {
    let results = &store.get().results;
    let (count, first) = (results.outcomes.len(), results.page * PAGE_ROWS);
    let end = count.min(first + PAGE_ROWS);
    let clipped = |cell: String| cell.chars().take(600).collect::<String>();
    let note = |(note, line, more): &(Report, usize, usize)| match more {
        0 => format!("Line {line}: {}", note.message),
        _ => format!("Line {line} and {more} more: {}", note.message),
    };
    html! {
        <>
            for message in results.notes.iter().map(note) { <Note {message} /> }
            if count > PAGE_ROWS {
                <Pager item="page" index={results.page} count={count.div_ceil(PAGE_ROWS)} ends=true
                    label={format!("{} to {end}", first + 1)}
                    on_change={store.on(|it, page| it.results.page = page)} />
            }
            <Table caption={results.summary(kind)} class="batch"
                headings={["Line", "Position", "Solution", "Length"]}>
                {for (first..end).map(|index| ui::row(results.cells(kind, index).map(clipped)))}
            </Table>
        </>
    }
}

impl Transient {
    fn begin(&mut self, puzzle: PuzzleKind, text: &str) -> Request {
        let (entries, metric) = (BatchSplitter::split(puzzle, text), self.metric);
        let lines = entries.iter().map(|entry| entry.text.clone()).collect();
        let effort = Effort::for_batch(metric, TIMES[self.time].1, entries.len());
        self.error = entries.is_empty().then(|| SolveError::EmptyBatch.into());
        self.results = Results { entries, metric, ..Results::default() };
        Request::Batch { puzzle, lines, dialect: self.dialect, effort }
    }
}

impl Results {
    fn record(&mut self, reply: Reply) {
        let Reply::Line { outcome, notes } = reply else { return };
        for note in notes {
            match self.notes.iter_mut().find(|(first, ..)| first.code == note.code) {
                Some((.., more)) => *more += 1,
                None => self.notes.push((note, self.entries[self.outcomes.len()].line, 0)),
            }
        }
        self.outcomes.push(outcome);
    }

    fn length(&self, kind: PuzzleKind, solution: &Solution) -> usize {
        self.metric.length(Puzzle::get(kind), &solution.turns)
    }

    fn summary(&self, kind: PuzzleKind) -> String {
        let solutions = self.outcomes.iter().flatten();
        let solved = solutions.clone().count();
        let total: usize = solutions.map(|solution| self.length(kind, solution)).sum();
        format!(
            "{} solved, in a mean of {:.2} {}; {} refused",
            counted(solved, "position"),
            total as f64 / solved.max(1) as f64,
            if self.metric == Metric::Qtm { "quarter turns" } else { "moves" },
            self.outcomes.len() - solved
        )
    }

    fn cells(&self, kind: PuzzleKind, index: usize) -> [String; 4] {
        let BatchEntry { line, text } = &self.entries[index];
        let (solution, length) = match &self.outcomes[index] {
            Ok(solution) => (solution.moves.clone(), self.length(kind, solution).to_string()),
            Err(error) => (format!("error: {error}"), String::new()),
        };
        [line.to_string(), text.clone(), solution, length]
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
