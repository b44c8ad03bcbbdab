//! Owns one web worker: starts it when first asked, and replaces it when it dies or hangs.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use errors::Report;
use errors::page::PageError;
use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use jobs::messages::{FromWorker, JobId, ToWorker};
use jobs::{Progress, Reply, RoomRequest};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

const PING_INTERVAL_MS: u32 = 1_000;

/// Silence is counted in pings, not time, so a sleeping phone does not look like a hung worker.
const PINGS_TO_LOAD: u32 = 180;
const PINGS_TO_ANSWER: u32 = 20;

/// What a job tells its listener. `Ended` comes last, unless its handle is dropped first.
pub(crate) enum Event<R> {
    Progress(Progress),
    Reply(R),
    Ended(Result<(), Report>),
}

type Listener = Rc<dyn Fn(Event<Reply>)>;

/// A handle to a worker, which is terminated when the last handle to it or to a job in it is dropped.
#[derive(Clone, Default)]
pub(crate) struct Worker(Rc<Owner>);

/// A job in a worker. Dropping it cancels the job, and its listener hears no more.
pub(crate) struct JobHandle {
    owner: Rc<Owner>,
    job: JobId,
}

impl Worker {
    /// One that shares this memory, if there is any, with others.
    pub(crate) fn sharing(shared_memory: Option<Uint8Array>) -> Self {
        Self(Rc::new(Owner { shared_memory, ..Owner::default() }))
    }

    /// Starts a job, beside any others. The listener is never called before this returns.
    pub(crate) fn ask<Q: RoomRequest>(
        &self,
        request: Q,
        listener: impl Fn(Event<Q::Reply>) + 'static,
    ) -> JobHandle {
        let listener: Listener = Rc::new(move |event| match event {
            Event::Progress(progress) => listener(Event::Progress(progress)),
            Event::Reply(reply) => Q::reply(reply).map_or((), |r| listener(Event::Reply(r))),
            Event::Ended(outcome) => listener(Event::Ended(outcome)),
        });
        let owner = Rc::clone(&self.0);
        let job = owner.last_job.get() + 1;
        owner.last_job.set(job);
        let start = encode(&ToWorker::Start(job, request.into()));
        owner.post(&start);
        let entry = Entry { job, start, listener: Some(listener), may_restart: true };
        owner.jobs.borrow_mut().push(entry);
        owner.spawn();
        JobHandle { owner, job }
    }

    /// The size of the worker's memory when it last said, in bytes.
    pub(crate) fn memory(&self) -> u32 {
        self.0.memory.get()
    }
}

impl Drop for JobHandle {
    fn drop(&mut self) {
        if self.owner.with_entry(self.job, |entry| entry.listener.take()).is_some() {
            self.owner.post(&encode(&ToWorker::Cancel(self.job)));
        }
    }
}

/// A job that has not ended. A cancelled one stays, without a listener, until the worker agrees.
struct Entry {
    job: JobId,
    start: JsValue,
    listener: Option<Listener>,
    /// A job gets a second try in a fresh worker, unless that would repeat a reply.
    may_restart: bool,
}

#[derive(Default)]
struct Owner {
    process: RefCell<Option<Process>>,
    ready: Cell<bool>,
    jobs: RefCell<Vec<Entry>>,
    last_job: Cell<JobId>,
    unanswered_pings: Cell<u32>,
    memory: Cell<u32>,
    shared_memory: Option<Uint8Array>,
}

struct Process {
    /// Missing if the browser refused to make one, which the first ping reports.
    worker: Option<(web_sys::Worker, [EventListener; 2])>,
    _watchdog: Interval,
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some((worker, _)) = &self.worker {
            worker.terminate();
        }
    }
}

impl Owner {
    fn spawn(self: &Rc<Self>) {
        if self.process.borrow().is_some() {
            return;
        }
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let script = ["build-", &build_id(), "/worker-start.js"].concat();
        let worker = web_sys::Worker::new_with_options(&script, &options).ok().map(|worker| {
            let listeners = ["message", "error"].map(|kind| {
                let owner = Rc::downgrade(self);
                EventListener::new(&worker, kind, move |event| {
                    if let Some(owner) = owner.upgrade() {
                        owner.hear(event);
                    }
                })
            });
            (worker, listeners)
        });
        self.unanswered_pings.set(if worker.is_some() { 0 } else { PINGS_TO_LOAD });
        let owner = Rc::downgrade(self);
        let watchdog = Interval::new(PING_INTERVAL_MS, move || {
            if let Some(owner) = owner.upgrade() {
                owner.ping();
            }
        });
        self.process.replace(Some(Process { worker, _watchdog: watchdog }));
    }

    fn post(&self, message: &JsValue) {
        if let Some(Process { worker: Some((worker, _)), .. }) = &*self.process.borrow()
            && self.ready.get()
        {
            // A lost message shows up as silence.
            let _ = worker.post_message(message);
        }
    }

    fn ping(self: &Rc<Self>) {
        if self.jobs.borrow().is_empty() {
            return;
        }
        let patience = if self.ready.get() { PINGS_TO_ANSWER } else { PINGS_TO_LOAD };
        if self.unanswered_pings.replace(self.unanswered_pings.get() + 1) < patience {
            self.post(&encode(&ToWorker::Ping));
        } else {
            self.replace(None);
        }
    }

    fn hear(self: &Rc<Self>, event: &web_sys::Event) {
        self.unanswered_pings.set(0);
        let data = event.dyn_ref().map(MessageEvent::data);
        match data.and_then(|data| serde_wasm_bindgen::from_value(data).ok()) {
            None => self.replace(None),
            Some(FromWorker::Ready(build)) if build == build_id() => self.begin(),
            Some(FromWorker::Ready(_)) => self.replace(Some(PageError::OtherBuild)),
            Some(FromWorker::Alive(memory)) => self.memory.set(memory),
            Some(FromWorker::Progress(job, progress)) => self.tell(job, Event::Progress(progress)),
            Some(FromWorker::Reply(job, reply)) => self.tell(job, Event::Reply(reply)),
            Some(FromWorker::Ended(job, error)) => self.end(job, error),
        }
    }

    /// Sends the jobs that waited for the worker to load.
    fn begin(&self) {
        self.ready.set(true);
        self.shared_memory.iter().for_each(|memory| self.post(memory));
        self.jobs.borrow_mut().retain(|entry| entry.listener.is_some());
        for entry in self.jobs.borrow().iter() {
            self.post(&entry.start);
        }
    }

    fn tell(&self, job: JobId, event: Event<Reply>) {
        let listener = self.with_entry(job, |entry| {
            entry.may_restart &= !matches!(event, Event::Reply(_));
            entry.listener.clone()
        });
        if let Some(listener) = listener {
            listener(event);
        }
    }

    fn end(&self, job: JobId, error: Option<Report>) {
        let listener = self.with_entry(job, |entry| entry.listener.take());
        self.jobs.borrow_mut().retain(|entry| entry.job != job);
        if let Some(listener) = listener {
            listener(Event::Ended(error.map_or(Ok(()), Err)));
        }
    }

    /// Terminates the worker. Its jobs restart in a new one if they may, and otherwise fail.
    fn replace(self: &Rc<Self>, cause: Option<PageError>) {
        self.process.take();
        self.memory.set(0);
        let usual_cause = if self.ready.replace(false) {
            PageError::WorkerDied
        } else {
            PageError::WorkerNotLoaded
        };
        let mut failed = Vec::new();
        for entry in self.jobs.borrow_mut().iter_mut() {
            if !std::mem::take(&mut entry.may_restart) || entry.listener.is_none() {
                failed.push(entry.job);
            }
        }
        for job in failed {
            self.end(job, Some(cause.unwrap_or(usual_cause).into()));
        }
        if !self.jobs.borrow().is_empty() {
            self.spawn();
        }
    }

    /// Listeners start and cancel jobs, so they are called and dropped outside this borrow.
    fn with_entry(
        &self,
        job: JobId,
        act: impl FnOnce(&mut Entry) -> Option<Listener>,
    ) -> Option<Listener> {
        self.jobs.borrow_mut().iter_mut().find(|entry| entry.job == job).and_then(act)
    }
}

fn encode(message: &ToWorker) -> JsValue {
    serde_wasm_bindgen::to_value(message).ok().unwrap_throw()
}

fn build_id() -> String {
    gloo::utils::document_element().get_attribute("data-build").unwrap_or_default()
}
