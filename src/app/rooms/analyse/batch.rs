//! The Batch tab: many positions, one a line, to a table of solutions.

use std::rc::Rc;

use codec::saves::Csv;
use errors::Report;
use errors::english::{counted, grouped};
use errors::solve::SolveError;
use js_sys::Date;
use solve::messages::{Reply, Request};
use solve::{BATCH_TIMES, BatchEntry, BatchSolution, BatchSplitter, BatchState};
use solvers::Effort;
use twisty::notation::Dialect;
use twisty::{Metric, Puzzle, PuzzleKind};
use yew::prelude::*;

use crate::storage::{Saved, use_saved_for, use_view};
use crate::store::{Bind, Store, use_store};
use crate::ui::{
    self, Alert, Button, Checkbox, Field, File, FileButton, Note, Pager, ProgressBar, Segmented,
    Table,
};
use crate::wording::analyse as say;
use crate::worker::{Job, use_job};

const MAX_LINES: usize = 10_000;
const MAX_BYTES: usize = 2_000_000;
const PAGE_ROWS: usize = 50;
/// In characters, on screen.
const LONGEST_CELL: usize = 600;
/// Saving a long batch at every answer would take longer than solving it.
const SAVE_INTERVAL_MS: f64 = 500.0;

#[derive(Clone)]
struct Controller {
    saved: Saved<BatchState>,
    job: Job,
    run: Store<Run>,
    entries: Rc<Vec<BatchEntry>>,
}

#[derive(Default)]
struct Run {
    /// Why the last text or file was not taken.
    error: Option<Report>,
    unsaved: Vec<Result<BatchSolution, String>>,
    saved_ms: f64,
    /// The first note of each kind, its line, and how many more lines have one.
    notes: Vec<(Report, usize, usize)>,
}

#[derive(PartialEq, Properties)]
pub(super) struct BatchProps {
    pub(super) kind: PuzzleKind,
}

#[component]
pub(super) fn Batch(&BatchProps { kind }: &BatchProps) -> Html {
    let saved = use_saved_for(Some(kind), || BatchState { puzzle: kind, ..BatchState::default() });
    let (state, page) = (saved.get(), use_view(&format!("batch-{kind}"), || 0));
    let entries = use_memo(state.text.clone(), |text| BatchSplitter::split(kind, text));
    let room = Controller { saved, job: use_job(), run: use_store(Run::default), entries };
    // Undo, or another tab, may change what is being solved.
    let question = (state.text.clone(), state.metric, state.dialect);
    use_effect_with(question, cloned!([room], move |_| room.abandon()));
    let start = room.bind(|room, ()| room.start(0));
    let on_input = room.bind(|room, text| room.take(Ok(text), false));
    let on_file = room.bind(|room, file: Result<File, _>| room.take(file.map(|it| it.text), true));
    let save = room.bind(|room, ()| ui::download_csv("solutions.csv", &room.csv()));
    let (done, total) = (state.outcomes.len(), room.entries.len());
    html! {
        <div class="stack">
            <Field label={say::POSITIONS_ONE_A_LINE} value={&state.text} lines=8 class="code"
                hint={say::MOVES_STICKER_STRINGS}
                {on_input} on_enter={&start} />
            <Alert message={&room.run.get().error} />
            {room.settings(&state)}
            <div class="row">
                <Button label={say::SOLVE_ALL} class="primary" disabled={state.text.trim().is_empty()}
                    on_click={start} />
                <FileButton {on_file} />
                <Button label={say::SAVE_AS_CSV} icon="download" disabled={done == 0} on_click={save} />
                {room.saved.undo_buttons()}
            </div>
            if room.job.is_running() && done > 0 {
                <ProgressBar stage={say::of_solved(&done, &total)} fraction={done as f32 / total as f32}
                    on_cancel={room.bind(|room, ()| room.cancel())} />
            } else if (1..total).contains(&done) {
                <div class="note spread">
                    <p>{say::stopped_after_of_positions(&grouped(done), &grouped(total))}</p>
                    <Button label={say::GO_ON} on_click={room.bind(move |room, ()| room.start(done))} />
                </div>
            }
            if done == 0 || !room.job.is_running() { {room.job.view()} }
            if done > 0 { {room.table(&state, &page)} }
        </div>
    }
}

impl Controller {
    /// Changes what is to be solved, which outdates the answers.
    fn ask(&self, run: &'static str, change: impl FnOnce(&mut BatchState)) {
        self.saved.edit_run(run, |state| {
            change(state);
            (state.outcomes, state.notes) = Default::default();
        });
    }

    fn take(&self, text: Result<String, Report>, is_file: bool) {
        let fits = |text: &String| text.len() <= MAX_BYTES && text.lines().count() <= MAX_LINES;
        let text =
            text.and_then(|text| Some(text).filter(fits).ok_or(SolveError::BatchTooLarge.into()));
        self.run.update(|run| run.error = text.as_ref().err().cloned());
        match text {
            Ok(text) if is_file => self.saved.start(|state| {
                (state.text, state.outcomes, state.notes) = (text, Vec::new(), Vec::new());
            }),
            Ok(text) => self.ask("typing", |state| state.text = text),
            Err(_) => {}
        }
    }

    fn start(&self, first: usize) {
        self.saved.amend(|state| state.outcomes.truncate(first));
        let state = self.saved.get();
        let entries = BatchSplitter::split(state.puzzle, &state.text);
        let lines: Vec<_> = entries.iter().skip(first).map(|entry| entry.text.clone()).collect();
        let error = entries.is_empty().then(|| SolveError::EmptyBatch.into());
        self.run.update(|run| *run = Run { error, ..Run::default() });
        let effort = Effort::for_batch(state.metric, BATCH_TIMES[state.time], lines.len());
        let request =
            Request::Batch { puzzle: state.puzzle, lines, dialect: state.dialect, effort };
        let room = Self { entries: entries.into(), ..self.clone() };
        let ended = room.clone();
        self.job.start_then(request, move |reply| room.record(reply), move || ended.flush());
    }

    fn record(&self, reply: Reply) {
        let Reply::Line { outcome, notes } = reply else { return };
        let state = self.saved.get();
        let outcome = outcome.map_err(|error| error.to_string()).map(|solution| BatchSolution {
            length: state.metric.length(Puzzle::get(state.puzzle), &solution.turns),
            moves: solution.moves,
            optimal: solution.optimal,
        });
        self.run.update_silently(|run| {
            let line =
                self.entries.get(state.outcomes.len() + run.unsaved.len()).map_or(0, |it| it.line);
            for note in notes {
                match run.notes.iter_mut().find(|(first, ..)| first.code == note.code) {
                    Some((.., more)) => *more += 1,
                    None => run.notes.push((note, line, 0)),
                }
            }
            run.unsaved.push(outcome);
        });
        if Date::now() - self.run.get().saved_ms >= SAVE_INTERVAL_MS {
            self.flush();
        }
    }

    fn flush(&self) {
        let words = |(note, line, more): &(Report, usize, usize)| match more {
            0 => say::line(&line, &note.message),
            _ => say::line_and_more(&line, &more, &note.message),
        };
        let notes: Vec<_> = self.run.get().notes.iter().map(words).collect();
        let outcomes = self.run.update(|run| std::mem::take(&mut run.unsaved));
        self.saved.amend(|state| {
            state.outcomes.extend(outcomes);
            if !notes.is_empty() {
                state.notes = notes;
            }
        });
        self.run.update(|run| run.saved_ms = Date::now());
    }

    fn cancel(&self) {
        self.job.cancel();
        self.flush();
    }

    fn abandon(&self) {
        self.job.reset();
        self.run.update_silently(|run| run.unsaved.clear());
    }

    fn settings(&self, state: &BatchState) -> Html {
        let definition = state.puzzle.definition();
        let on_metric = self.bind(|room, on: bool| {
            room.ask("metric", |it| it.metric = Metric::ALL[usize::from(on)])
        });
        let on_dialect = self.bind(|room, on: bool| {
            room.ask("dialect", |it| it.dialect = Dialect::ALL[usize::from(on)])
        });
        html! {
            <div class="row">
                if !definition.is_small {
                    <Segmented label={say::TIME_FOR_EACH} options={[say::FIRST_ANSWER, "0.1 s", "1 s"]}
                        chosen={state.time} on_choice={self.saved.on_amend(|it, time| it.time = time)} />
                }
                if definition.solving.has_quarter_turns {
                    <Checkbox label={say::COUNT_QUARTER_TURNS} checked={state.metric == Metric::Qtm} on_change={on_metric} />
                }
                if definition.notation.has_dialects() {
                    <Checkbox label={say::R_INNER_LAYER} checked={state.dialect == Dialect::Slice}
                        on_change={on_dialect} />
                }
            </div>
        }
    }

    fn table(&self, state: &BatchState, page: &Store<usize>) -> Html {
        let count = state.outcomes.len().div_ceil(PAGE_ROWS);
        let index = count.saturating_sub(1).min(*page.get());
        let rows = self.entries.iter().zip(&state.outcomes).skip(index * PAGE_ROWS).take(PAGE_ROWS);
        let label = say::range(&(index * PAGE_ROWS + 1), &(index * PAGE_ROWS + rows.len()));
        let clipped = |mut cell: String| {
            if let Some((end, _)) = cell.char_indices().nth(LONGEST_CELL) {
                cell.replace_range(end.., say::REST_IN_CSV);
            }
            cell
        };
        html! {
            <>
                for message in &state.notes { <Note {message} /> }
                if count > 1 {
                    <Pager item={say::PAGE} {index} {count} ends=true {label} on_change={page.on(|page, to| *page = to)} />
                }
                <Table caption={summary(state)} class="batch" headings={[say::LINE_2, say::POSITION, say::SOLUTION, say::LENGTH]}>
                    {for rows.map(|row| ui::row(cells(row).map(clipped)))}
                </Table>
            </>
        }
    }

    fn csv(&self) -> String {
        let (mut csv, state) = (Csv::default(), self.saved.get());
        csv.row(&["line", "position", "solution", "length", "metric", "optimal"]);
        let unsolved = Err(say::LINE_NOT_REACHED.to_owned());
        for row in
            self.entries.iter().zip(state.outcomes.iter().chain(std::iter::repeat(&unsolved)))
        {
            cells(row).iter().for_each(|cell| csv.cell(cell));
            let is_optimal = row.1.as_ref().is_ok_and(|solution| solution.optimal);
            csv.row(&[state.metric.name(), if is_optimal { "proved" } else { "" }]);
        }
        csv.finish()
    }
}

fn summary(state: &BatchState) -> String {
    let solutions = state.outcomes.iter().flatten();
    let solved = solutions.clone().count();
    let total: usize = solutions.map(|solution| solution.length).sum();
    say::solved_mean_refused(
        &counted(solved, "position"),
        &(total as f64 / solved.max(1) as f64),
        &(if state.metric == Metric::Qtm { "quarter turns" } else { "moves" }),
        &(state.outcomes.len() - solved),
    )
}

fn cells((entry, outcome): (&BatchEntry, &Result<BatchSolution, String>)) -> [String; 4] {
    let (solution, length) = match outcome {
        Ok(solution) => (solution.moves.clone(), solution.length.to_string()),
        Err(error) => (format!("error: {error}"), String::new()),
    };
    [entry.line.to_string(), entry.text.clone(), solution, length]
}
