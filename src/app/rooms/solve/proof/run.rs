//! Runs a proof in workers of its own, and saves it as it goes.

use errors::Report;
use errors::solver::SolverNote;
use jobs::Progress;
use js_sys::Date;
use solvers::proof::{ProofOptions, ProofState, Reply, Request, TableBuild, TableSize, Task};
use yew::Callback;

use super::device;
use crate::storage::settings;
use crate::wording::solve as say;
use crate::worker::{Event, JobHandle, Worker};

const OPTIONS: &str = "proof-options";
const SAVE_INTERVAL_MS: f64 = 1_000.0;
const MOST_WORKERS: usize = 16;

#[derive(PartialEq)]
pub(crate) enum Phase {
    Stopped,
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
    pub(super) notes: Vec<SolverNote>,
    /// Why the proof stopped.
    pub(super) error: Option<Report>,
    workers: Vec<Member>,
    build: TableBuild,
    last_saved_ms: f64,
    /// Must lead to [`Run::hear`].
    on_event: Callback<WorkerEvent>,
}

struct Member {
    worker: Worker,
    task: Option<JobHandle>,
    is_prepared: bool,
}

impl Run {
    /// Takes up the saved proof of the same position, if there is one.
    pub(super) fn new(fresh: ProofState, on_event: Callback<WorkerEvent>) -> Self {
        let saved =
            settings::load::<ProofState>(&fresh.name()).filter(|saved| saved.is_about(&fresh));
        let options =
            settings::load(OPTIONS).unwrap_or_else(|| device::usual_options(fresh.best_length()));
        Self {
            state: saved.unwrap_or(fresh),
            phase: Phase::Stopped,
            table: options.table,
            worker_count: 1 << options.workers.min(device::cores()).min(MOST_WORKERS).ilog2(),
            notes: Vec::new(),
            error: None,
            workers: Vec::new(),
            build: TableBuild::new(false),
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
        (self.notes, self.error) = (Vec::new(), None);
        if !self.state.is_proved() {
            let memory = device::shared_memory(self.state.metric().name(), self.table.bytes());
            let member = |_| Member {
                worker: Worker::sharing(memory.clone()),
                task: None,
                is_prepared: false,
            };
            // A browser that refuses one shared table has no room for several.
            let count = if memory.is_none() && device::can_share() { 1 } else { self.worker_count };
            (self.workers, self.build) =
                ((0..count).map(member).collect(), TableBuild::new(memory.is_some()));
            self.phase =
                Phase::Preparing(Progress { stage: say::STARTING.to_owned(), fraction: None });
            self.go_on();
        }
    }

    /// Ends the workers, and so frees their memory.
    pub(super) fn pause(&mut self) {
        self.workers.clear();
        device::ask_for_collection();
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
        (self.state, self.notes, self.error) = (fresh, Vec::new(), None);
    }

    pub(super) fn hear(&mut self, WorkerEvent { worker, task, elapsed_ms, event }: WorkerEvent) {
        let is_preparing =
            matches!(self.phase, Phase::Preparing(_)) && !matches!(task, Task::Build { .. });
        match event {
            Event::Progress(progress) if is_preparing => self.phase = Phase::Preparing(progress),
            Event::Reply(Reply::Prepared(size)) if size < self.table => {
                self.note(size.instead_of(self.table));
            }
            Event::Reply(Reply::NotKept) => self.note(SolverNote::TableNotKept),
            Event::Reply(Reply::Missing(table)) => self.build.add_missing(table),
            Event::Reply(Reply::Building) => {
                let (stage, fraction) = (say::BUILDING_THE_TABLE.to_owned(), self.build.fraction());
                self.phase = Phase::Preparing(Progress { stage, fraction });
            }
            Event::Reply(Reply::Shorter(turns)) => drop(self.state.offer(&turns)),
            Event::Reply(Reply::Searched { is_ruled_out: true, .. }) => {
                self.state.rule_out(task, elapsed_ms);
            }
            Event::Progress(_) | Event::Reply(_) => {}
            Event::Ended(Err(error)) => self.fail(error),
            Event::Ended(Ok(())) => {
                self.workers[worker].task = None;
                self.workers[worker].is_prepared |= task == Task::Prepare;
                if !self.build.is_finished() {
                    self.build.finish(task);
                }
                self.go_on();
            }
        }
        if self.state.is_proved() {
            self.pause();
        }
    }

    fn note(&mut self, note: SolverNote) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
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
        let handle = self.workers[worker].worker.ask(request, move |event| {
            let elapsed_ms = (Date::now() - start_ms) as u32;
            on_event.emit(WorkerEvent { worker, task, elapsed_ms, event });
        });
        self.workers[worker].task = Some(handle);
    }

    /// Gives every idle worker something to do.
    fn go_on(&mut self) {
        for worker in 0..self.workers.len() {
            let task = match self.workers[worker] {
                Member { task: Some(_), .. } => None,
                _ if !self.build.is_finished() => self.build.next_task(),
                Member { is_prepared: false, .. } => Some(Task::Prepare),
                _ => {
                    self.phase = Phase::Searching;
                    self.state.next_task(worker == 0)
                }
            };
            task.into_iter().for_each(|task| self.assign(worker, task));
        }
        if Date::now() - self.last_saved_ms >= SAVE_INTERVAL_MS {
            self.save();
        }
    }

    /// A browser may end a large worker without refusing it first, so a smaller table is tried.
    fn fail(&mut self, error: Report) {
        self.pause();
        let wanted = self.table;
        match wanted.smaller().filter(|_| wanted > TableSize::Standard) {
            Some(smaller) => {
                self.table = smaller;
                self.start();
                self.note(smaller.instead_of(wanted));
            }
            None => self.error = Some(error),
        }
    }
}
