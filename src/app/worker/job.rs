//! One job at a time for a component, in the shared worker.

use std::cell::RefCell;
use std::rc::Rc;

use jobs::{Failure, Progress, Reply, Request, RoomRequest};
use yew::prelude::*;

use super::{Event, Ticket};
use crate::ui;

/// A component's current job. Starting another, or leaving the page, cancels it.
#[derive(Clone)]
pub(crate) struct Job(Rc<Slot>);

struct Slot {
    state: RefCell<State>,
    redraw: UseForceUpdateHandle,
}

enum State {
    Idle,
    Running { progress: Option<Progress>, _ticket: Ticket },
    Cancelled,
    Failed(Failure),
}

/// A slot for jobs. The component is redrawn at each report, reply and ending.
#[hook]
pub(crate) fn use_job() -> Job {
    let redraw = use_force_update();
    let job = Job(use_ref(|| Slot { state: RefCell::new(State::Idle), redraw }));
    let slot = Rc::clone(&job.0);
    use_effect_with((), move |()| move || drop(slot.state.replace(State::Idle)));
    job
}

impl Job {
    /// Starts a job. No reply to an earlier one arrives after this.
    pub(crate) fn start<Q: RoomRequest>(&self, question: Q, on_reply: impl Fn(Q::Reply) + 'static) {
        self.start_then(question, on_reply, || ());
    }

    /// As [`Job::start`], and calls `on_success` if the job ends without failing or being cancelled.
    pub(crate) fn start_then<Q: RoomRequest>(
        &self,
        question: Q,
        on_reply: impl Fn(Q::Reply) + 'static,
        on_success: impl Fn() + 'static,
    ) {
        let on_reply = move |reply| Q::reply(reply).map_or((), &on_reply);
        self.run(question.into(), Box::new(on_reply), Box::new(on_success));
    }

    fn run(&self, request: Request, on_reply: Box<dyn Fn(Reply)>, on_success: Box<dyn Fn()>) {
        self.reset();
        let job = self.clone();
        let listener = move |event| {
            match event {
                Event::Progress(report) => {
                    if let State::Running { progress, .. } = &mut *job.0.state.borrow_mut() {
                        *progress = Some(report);
                    }
                }
                Event::Reply(reply) => on_reply(reply),
                Event::Ended(Err(failure)) => job.set(State::Failed(failure)),
                Event::Ended(Ok(())) => {
                    job.reset();
                    on_success();
                }
            }
            job.0.redraw.force_update();
        };
        let ticket = super::shared().start(request, Rc::new(listener));
        self.set(State::Running { progress: None, _ticket: ticket });
    }

    /// Stops the job at the user's wish.
    pub(crate) fn cancel(&self) {
        if self.is_running() {
            self.set(State::Cancelled);
            ui::announce("Cancelled");
        }
    }

    /// Stops the job and forgets how the last one ended, as when its input has changed.
    pub(crate) fn reset(&self) {
        if !matches!(*self.0.state.borrow(), State::Idle) {
            self.set(State::Idle);
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        matches!(*self.0.state.borrow(), State::Running { .. })
    }

    pub(crate) fn was_cancelled(&self) -> bool {
        matches!(*self.0.state.borrow(), State::Cancelled)
    }

    pub(crate) fn failure(&self) -> Option<String> {
        match &*self.0.state.borrow() {
            State::Failed(failure) => Some(failure.0.clone()),
            _ => None,
        }
    }

    /// A progress bar with a Cancel button while the job runs, and an alert if it failed.
    pub(crate) fn view(&self) -> Html {
        match &*self.0.state.borrow() {
            State::Running { progress, .. } => {
                let job = self.clone();
                let stage = progress.as_ref().map_or("Working", |progress| &progress.stage);
                let fraction = progress.as_ref().and_then(|progress| progress.fraction);
                ui::progress(stage, fraction, move || job.cancel())
            }
            State::Failed(failure) => ui::alert(&failure.0),
            State::Idle | State::Cancelled => Html::default(),
        }
    }

    fn set(&self, state: State) {
        self.0.state.replace(state);
        self.0.redraw.force_update();
    }
}
