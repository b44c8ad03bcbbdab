//! One job at a time for a component, in the shared worker.

use errors::Report;
use jobs::{Progress, RoomRequest};
use yew::prelude::*;

use super::owner::{Event, JobHandle};
use super::shared::shared;
use crate::store::{Bind, Store, use_store};
use crate::ui::{self, Alert, ProgressBar};
use crate::wording::shared as say;

/// How many lengths of a progress bar are told apart.
const BAR_STEPS: f32 = 100.0;

/// A component's current job. Starting another, or leaving the page, cancels it.
#[derive(Clone, PartialEq)]
pub(crate) struct Job(Store<State>);

enum State {
    Idle,
    Running { progress: Option<Progress>, _handle: JobHandle },
    Cancelled,
    Failed(Report),
}

/// A slot for jobs. The component is redrawn at each report, reply and ending.
#[hook]
pub(crate) fn use_job() -> Job {
    let store = use_store(|| State::Idle);
    use_effect_with(
        (),
        cloned!([store], |()| move || {
            drop(store.update_silently(|state| std::mem::replace(state, State::Idle)));
        }),
    );
    Job(store)
}

impl Job {
    /// Starts a job. No reply to an earlier one arrives after this.
    pub(crate) fn start<Q: RoomRequest>(&self, request: Q, on_reply: impl Fn(Q::Reply) + 'static) {
        self.start_then(request, on_reply, || ());
    }

    /// As [`Job::start`], and calls `on_success` if the job ends without failing or being cancelled.
    pub(crate) fn start_then<Q: RoomRequest>(
        &self,
        request: Q,
        on_reply: impl Fn(Q::Reply) + 'static,
        on_success: impl Fn() + 'static,
    ) {
        self.reset();
        let job = self.clone();
        let listener = move |event| match event {
            Event::Progress(report) => job.note(report),
            Event::Reply(reply) => {
                on_reply(reply);
                job.0.update(|_| ());
            }
            Event::Ended(Err(error)) => job.set(State::Failed(error)),
            Event::Ended(Ok(())) => {
                job.reset();
                on_success();
            }
        };
        let handle = shared().ask(request, listener);
        self.set(State::Running { progress: None, _handle: handle });
    }

    /// Stops the job because the user asked.
    pub(crate) fn cancel(&self) {
        if self.is_running() {
            self.set(State::Cancelled);
            ui::announce(say::CANCELLED);
        }
    }

    /// Stops the job and forgets how the last one ended, as when its input has changed.
    pub(crate) fn reset(&self) {
        if !matches!(*self.0.get(), State::Idle) {
            self.set(State::Idle);
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        matches!(*self.0.get(), State::Running { .. })
    }

    pub(crate) fn was_cancelled(&self) -> bool {
        matches!(*self.0.get(), State::Cancelled)
    }

    /// Why the last job failed, if it did.
    pub(crate) fn error(&self) -> Option<Report> {
        match &*self.0.get() {
            State::Failed(error) => Some(error.clone()),
            _ => None,
        }
    }

    /// A progress bar with a Cancel button while the job runs, and an alert if it failed.
    pub(crate) fn view(&self) -> Html {
        match &*self.0.get() {
            State::Running { progress, .. } => {
                let stage = progress.as_ref().map_or(say::WORKING, |progress| &progress.stage);
                let fraction = progress.as_ref().and_then(|progress| progress.fraction);
                let on_cancel = self.bind(|job, ()| job.cancel());
                html! { <ProgressBar {stage} {fraction} {on_cancel} /> }
            }
            State::Failed(error) => html! { <Alert message={error} /> },
            State::Idle | State::Cancelled => Html::default(),
        }
    }

    /// A report redraws the whole component, so one that would hardly move the bar is passed over.
    fn note(&self, report: Progress) {
        let shown =
            |it: &Progress| (it.stage.clone(), it.fraction.map(|share| (share * BAR_STEPS) as u32));
        if matches!(&*self.0.get(), State::Running { progress, .. } if progress.as_ref().map(shown) != Some(shown(&report)))
        {
            self.0.update(|state| {
                if let State::Running { progress, .. } = state {
                    *progress = Some(report);
                }
            });
        }
    }

    fn set(&self, state: State) {
        // The old job's listener is dropped outside the borrow, since it may hold this job.
        drop(self.0.update(|current| std::mem::replace(current, state)));
    }
}
