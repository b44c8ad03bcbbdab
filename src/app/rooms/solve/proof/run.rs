//! Runs a proof in workers of its own, and saves it as it goes.

use errors::Report;
use errors::solver::SolverNote;
use jobs::Progress;
use js_sys::Date;
use solvers::proof::{ProofOptions, ProofState, Reply, Request, TableSize, Task};
use yew::Callback;

use crate::storage::settings;
use crate::wording::solve as say;
use crate::worker::{Event, JobHandle, Worker};

const OPTIONS: &str = "proof-options";
const SAVE_INTERVAL_MS: f64 = 1_000.0;
/// More workers than this are left to the user's choice, as each needs its own table.
const MOST_BY_DEFAULT: usize = 4;

#[derive(PartialEq)]
pub(crate) enum Phase {
    Stopped,
    /// One worker builds the table, so that the others can load it.
    Preparing(Progress),
    Searching,
}

/// What one worker has to say of its task.
pub(crate) struct WorkerEvent {
    worker: usize,
    task: Task,
    elapsed_ms: u32,
    event: Event<Reply>,
}

pub(crate) struct Run {
    pub(super) state: ProofState,
    pub(super) phase: Phase,
    pub(super) table: TableSize,
    pub(super) worker_count: usize,
    /// That a smaller table is in use.
    pub(super) note: Option<SolverNote>,
    /// Why the proof stopped.
    pub(super) error: Option<Report>,
    /// Each worker, and its task if it has one.
    workers: Vec<(Worker, Option<JobHandle>)>,
    last_saved_ms: f64,
    /// Must lead to [`Run::hear`].
    on_event: Callback<WorkerEvent>,
}

pub(super) fn cores() -> usize {
    (gloo::utils::window().navigator().hardware_concurrency() as usize).max(1)
}

impl Run {
    /// Takes up the saved proof of the same position, if there is one.
    pub(super) fn new(fresh: ProofState, on_event: Callback<WorkerEvent>) -> Self {
        let saved =
            settings::load::<ProofState>(&fresh.name()).filter(|saved| saved.is_about(&fresh));
        let usual = ProofOptions { table: TableSize::default(), workers: MOST_BY_DEFAULT };
        let options = settings::load(OPTIONS).unwrap_or(usual);
        Self {
            state: saved.unwrap_or(fresh),
            phase: Phase::Stopped,
            table: options.table,
            worker_count: 1 << options.workers.min(cores()).ilog2(),
            note: None,
            error: None,
            workers: Vec::new(),
            last_saved_ms: 0.0,
            on_event,
        }
    }

    /// Changes the table or the workers, for this proof and later ones.
    pub(super) fn configure(&mut self, table: TableSize, workers: usize) {
        (self.table, self.worker_count) = (table, workers);
        settings::save(OPTIONS, &ProofOptions { table, workers });
    }

    pub(super) fn start(&mut self) {
        (self.note, self.error) = (None, None);
        if !self.state.is_proved() {
            self.workers = vec![Default::default()];
            self.assign(0, Task::Prepare);
            self.phase =
                Phase::Preparing(Progress { stage: say::STARTING.to_owned(), fraction: None });
        }
    }

    /// Ends the workers, and so frees their memory.
    pub(super) fn pause(&mut self) {
        self.workers.clear();
        self.state.recall_tasks();
        self.save();
        self.phase = Phase::Stopped;
    }

    /// Stops, and forgets all but the best solution.
    pub(super) fn cancel(&mut self) {
        self.pause();
        let fresh = ProofState::new(self.state.metric(), self.state.best().to_vec());
        if self.state.is_under_way() {
            settings::save(&self.state.name(), &fresh);
        }
        (self.state, self.note, self.error) = (fresh, None, None);
    }

    pub(super) fn hear(&mut self, WorkerEvent { worker, task, elapsed_ms, event }: WorkerEvent) {
        let is_preparing = matches!(self.phase, Phase::Preparing(_));
        match event {
            Event::Progress(progress) if is_preparing => self.phase = Phase::Preparing(progress),
            Event::Reply(Reply::Prepared(size)) if size < self.table => {
                self.note = Some(size.instead_of(self.table));
            }
            Event::Reply(Reply::Shorter(turns)) => drop(self.state.offer(&turns)),
            Event::Reply(Reply::Searched { is_ruled_out: true, .. }) => {
                self.state.rule_out(task, elapsed_ms);
            }
            Event::Progress(_) | Event::Reply(_) => {}
            Event::Ended(Err(error)) => self.fail(error),
            Event::Ended(Ok(())) => {
                self.workers[worker].1 = None;
                if is_preparing {
                    self.workers.resize_with(self.worker_count, Default::default);
                    (1..self.worker_count).for_each(|worker| self.assign(worker, Task::Prepare));
                }
                self.go_on();
            }
        }
        if self.state.is_proved() {
            self.pause();
        }
    }

    fn save(&mut self) {
        if self.state.is_under_way() {
            settings::save(&self.state.name(), &self.state);
            self.last_saved_ms = Date::now();
        }
    }

    fn assign(&mut self, worker: usize, task: Task) {
        let request = Request::new(task, &self.state, self.table);
        let (on_event, start_ms) = (self.on_event.clone(), Date::now());
        let handle = self.workers[worker].0.ask(request, move |event| {
            let elapsed_ms = (Date::now() - start_ms) as u32;
            on_event.emit(WorkerEvent { worker, task, elapsed_ms, event });
        });
        self.workers[worker].1 = Some(handle);
    }

    /// Gives every idle worker something to do.
    fn go_on(&mut self) {
        for worker in 0..self.worker_count {
            if self.workers[worker].1.is_none()
                && let Some(task) = self.state.next_task(worker == 0)
            {
                self.assign(worker, task);
            }
        }
        if Date::now() - self.last_saved_ms >= SAVE_INTERVAL_MS {
            self.save();
        }
        self.phase = Phase::Searching;
    }

    /// A browser may end a large worker without refusing it first, so a smaller table is tried.
    fn fail(&mut self, error: Report) {
        self.pause();
        let wanted = self.table;
        match wanted.smaller().filter(|_| wanted > TableSize::Standard) {
            Some(smaller) => {
                self.table = smaller;
                self.start();
                self.note = Some(smaller.instead_of(wanted));
            }
            None => self.error = Some(error),
        }
    }
}
