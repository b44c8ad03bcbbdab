//! Runs a proof in workers of its own, and saves it as it goes.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use jobs::{Failure, Progress};
use js_sys::Date;
use solvers::proof::{Ledger, Task};
use solvers::proof::{Reply, Request, TableSize};
use twisty::Turn;
use yew::prelude::*;

use crate::storage;
use crate::worker::{Event, Ticket, Worker};

const SAVE_INTERVAL_MS: f64 = 1_000.0;
/// More workers than this are left to the user's choice, as each needs its own table.
const MOST_BY_DEFAULT: usize = 4;

type OnBetter = Callback<(Vec<Turn>, bool)>;

pub(super) enum Phase {
    Stopped,
    /// One worker builds the table, so that the others can load it.
    Preparing(Progress),
    Searching,
}

/// A worker, and its task if it has one.
#[derive(Default)]
struct Hand {
    worker: Worker,
    ticket: Option<Ticket>,
}

pub(super) struct Run {
    pub(super) ledger: RefCell<Ledger>,
    pub(super) phase: RefCell<Phase>,
    pub(super) table: Cell<TableSize>,
    pub(super) workers: Cell<usize>,
    /// A note, or why the proof stopped.
    pub(super) remark: RefCell<Option<Result<String, String>>>,
    hands: RefCell<Vec<Hand>>,
    last_saved_ms: Cell<f64>,
    panel: RefCell<Option<(UseForceUpdateHandle, OnBetter)>>,
}

pub(super) fn cores() -> usize {
    (gloo::utils::window().navigator().hardware_concurrency() as usize).max(1)
}

impl Run {
    /// Takes up the saved proof of the same position, if there is one.
    pub(super) fn new(fresh: Ledger) -> Rc<Self> {
        let saved = storage::load::<Ledger>(&fresh.name()).filter(|saved| saved.is_about(&fresh));
        Rc::new(Self {
            ledger: RefCell::new(saved.unwrap_or(fresh)),
            phase: RefCell::new(Phase::Stopped),
            table: Cell::default(),
            workers: Cell::new(1 << cores().min(MOST_BY_DEFAULT).ilog2()),
            remark: RefCell::default(),
            hands: RefCell::default(),
            last_saved_ms: Cell::default(),
            panel: RefCell::default(),
        })
    }

    pub(super) fn show_in(&self, redraw: UseForceUpdateHandle, on_better: OnBetter) {
        self.panel.replace(Some((redraw, on_better)));
    }

    pub(super) fn redraw(&self) {
        let panel = self.panel.borrow().clone();
        panel.inspect(|(redraw, _)| redraw.force_update());
    }

    pub(super) fn start(self: &Rc<Self>) {
        self.remark.take();
        self.prepare();
    }

    /// Ends the workers, and so frees their memory.
    pub(super) fn pause(self: &Rc<Self>) {
        self.hands.take();
        self.ledger.borrow_mut().recall_tasks();
        self.save();
        self.enter(Phase::Stopped);
    }

    /// Stops, and forgets all but the best solution.
    pub(super) fn cancel(self: &Rc<Self>) {
        self.pause();
        let old = self.ledger.replace_with(|old| Ledger::new(old.metric(), old.best().to_vec()));
        if old.is_under_way() {
            storage::save(&old.name(), &*self.ledger.borrow());
        }
        self.remark.take();
        self.redraw();
    }

    fn prepare(self: &Rc<Self>) {
        if self.ledger.borrow().is_proved() {
            return self.report();
        }
        self.hands.replace(vec![Hand::default()]);
        self.assign(0, Task::Prepare);
        self.enter(Phase::Preparing(Progress { stage: "Starting".to_owned(), fraction: None }));
    }

    fn enter(&self, phase: Phase) {
        self.phase.replace(phase);
        self.redraw();
    }

    fn save(&self) {
        let ledger = self.ledger.borrow();
        if ledger.is_under_way() {
            storage::save(&ledger.name(), &*ledger);
            self.last_saved_ms.set(Date::now());
        }
    }

    fn assign(self: &Rc<Self>, hand: usize, task: Task) {
        let request = Request::new(task, &self.ledger.borrow(), self.table.get());
        let (run, start_ms) = (Rc::downgrade(self), Date::now());
        let listener = move |event| {
            if let Some(run) = run.upgrade() {
                run.hear(hand, task, (Date::now() - start_ms) as u32, event);
            }
        };
        let hand = &mut self.hands.borrow_mut()[hand];
        hand.ticket = Some(hand.worker.ask(request, listener));
    }

    fn hear(self: &Rc<Self>, hand: usize, task: Task, ms: u32, event: Event<Reply>) {
        let is_preparing = matches!(*self.phase.borrow(), Phase::Preparing(_));
        match event {
            Event::Progress(progress) if is_preparing => self.enter(Phase::Preparing(progress)),
            Event::Reply(Reply::Prepared(size)) if size < self.table.get() => {
                self.remark.replace(Some(Ok(size.in_place_of(self.table.get()))));
            }
            Event::Reply(Reply::Shorter(turns)) => {
                if self.ledger.borrow_mut().offer(&turns) {
                    self.report();
                }
            }
            Event::Reply(Reply::Searched { is_ruled_out: true, .. }) => {
                self.ledger.borrow_mut().rule_out(task, ms)
            }
            Event::Progress(_) | Event::Reply(_) => {}
            Event::Ended(Err(failure)) => self.fail(failure),
            Event::Ended(Ok(())) => {
                self.hands.borrow_mut()[hand].ticket = None;
                if is_preparing {
                    self.hands.borrow_mut().resize_with(self.workers.get(), Hand::default);
                    (1..self.workers.get()).for_each(|hand| self.assign(hand, Task::Prepare));
                }
                self.go_on();
            }
        }
    }

    /// Gives every idle worker something to do.
    fn go_on(self: &Rc<Self>) {
        if self.ledger.borrow().is_proved() {
            return self.report();
        }
        for hand in 0..self.workers.get() {
            let is_idle = self.hands.borrow()[hand].ticket.is_none();
            let task = is_idle.then(|| self.ledger.borrow_mut().next_task(hand == 0)).flatten();
            task.inspect(|&task| self.assign(hand, task));
        }
        if Date::now() - self.last_saved_ms.get() >= SAVE_INTERVAL_MS {
            self.save();
        }
        self.enter(Phase::Searching);
    }

    /// Tells the room of the best solution, and stops if it is proved.
    fn report(self: &Rc<Self>) {
        let ledger = self.ledger.borrow().clone();
        if ledger.is_proved() {
            self.pause();
        }
        let panel = self.panel.borrow().clone();
        panel
            .inspect(|(_, on_better)| on_better.emit((ledger.best().to_vec(), ledger.is_proved())));
    }

    /// A browser may end a large worker without refusing it first, so a smaller table is tried.
    fn fail(self: &Rc<Self>, Failure(reason): Failure) {
        let wanted = self.table.get();
        let smaller = wanted.smaller().filter(|_| wanted > TableSize::Standard);
        self.remark.replace(Some(smaller.map(|size| size.in_place_of(wanted)).ok_or(reason)));
        self.pause();
        if let Some(size) = smaller {
            self.table.set(size);
            self.prepare();
        }
    }
}
