//! The room's handle, and the jobs that keep its results in step with its choices.
//!
//! Controls change only the state. Each render then works out which requests that state needs,
//! and starts those that differ from the last, so no answer can outlive its question.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use numbers::messages::Request;
use numbers::{Section, View};
use yew::prelude::*;

use super::state::{Results, State};
use crate::puzzle::prefers_less_motion;
use crate::rooms::RoomProps;
use crate::routing;
use crate::worker::{self, Job, use_job};

/// A census is over too soon to be seen, so its distances are shown at this pace.
const PACE_MS: u32 = 240;
/// Past this many distances, the rest are shown at once.
const MOST_PACED: usize = 26;

/// A handle to the room, for its controls to hold.
#[derive(Clone)]
pub(super) struct Page(Rc<Shared>);

struct Shared {
    state: RefCell<State>,
    redraw: UseForceUpdateHandle,
    jobs: [Job; 2],
    /// Charts are drawn for the width of the window.
    _resizes: EventListener,
}

#[hook]
pub(super) fn use_page(props: &RoomProps) -> Page {
    let (redraw, jobs) = (use_force_update(), [use_job(), use_job()]);
    let page = Page(use_ref(|| {
        let on_resize = cloned!([redraw], move |_: &Event| redraw.force_update());
        let _resizes = EventListener::new(&gloo::utils::window(), "resize", on_resize);
        Shared { state: RefCell::new(State::new()), redraw, jobs, _resizes }
    }));
    page.follow(props);
    page.start_jobs();
    page.pace();
    page
}

impl Page {
    pub(super) fn state(&self) -> Ref<'_, State> {
        self.0.state.borrow()
    }

    pub(super) fn main_job(&self) -> &Job {
        &self.0.jobs[0]
    }

    pub(super) fn second_job(&self) -> &Job {
        &self.0.jobs[1]
    }

    /// Changes something that no link holds.
    pub(super) fn update(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.0.state.borrow_mut());
        self.0.redraw.force_update();
    }

    /// Changes how the same results are shown.
    pub(super) fn adjust(&self, change: impl FnOnce(&mut View)) {
        let section = self.state().section;
        change(&mut self.0.state.borrow_mut().views[section as usize]);
        self.publish();
    }

    /// Changes what is counted.
    pub(super) fn choose(&self, change: impl FnOnce(&mut View)) {
        self.start_afresh();
        self.adjust(|view| {
            (view.distance, view.page) = (None, 0);
            change(view);
        });
    }

    pub(super) fn open(&self, section: Section) {
        if section != self.state().section {
            self.start_afresh();
            self.0.state.borrow_mut().section = section;
            self.publish();
        }
    }

    /// Runs the main request again, from its first distance.
    pub(super) fn repeat(&self) {
        self.0.state.borrow_mut().asked[0] = None;
        self.adjust(|view| (view.distance, view.page) = (None, 0));
    }

    pub(super) fn forget_examples(&self) {
        let state = &mut *self.0.state.borrow_mut();
        (state.seed, state.examples, state.asked[1]) = (0, None, None);
    }

    fn start_afresh(&self) {
        self.0.jobs.iter().for_each(Job::reset);
        worker::replace_if_large();
        let state = &mut *self.0.state.borrow_mut();
        (state.partial, state.seed, state.asked) = (false, 0, [None, None]);
        (state.results, state.examples, state.staged) = Default::default();
    }

    fn publish(&self) {
        routing::rewrite(&self.state().view().route());
        self.update(|state| state.link_error = None);
    }

    fn follow(&self, props: &RoomProps) {
        if self.0.state.borrow_mut().visit.replace(props.visit) == Some(props.visit) {
            return;
        }
        self.start_afresh();
        let state = &mut *self.0.state.borrow_mut();
        let view = View::from_route(&props.route);
        state.link_error = view.as_ref().err().cloned();
        if let Ok(view) = view {
            state.section = view.section;
            if view.section == Section::Subgroup {
                state.draft.clone_from(&view.moves);
            }
            state.views[state.section as usize] = view;
        }
    }

    fn start_jobs(&self) {
        let main = self.state().main_request();
        if self.is_new(0, &main) {
            self.0.state.borrow_mut().results = Results::default();
            self.start(0, main);
        }
        let second = self.state().second_request(self.main_job().is_running());
        if self.is_new(1, &second) {
            let mut state = self.0.state.borrow_mut();
            // The old page of examples stays until the new one comes, so that nothing jumps.
            if second.is_none() || state.section == Section::Upper {
                (state.examples, state.staged, state.step) = (None, None, 0);
            }
            drop(state);
            self.start(1, second);
        }
    }

    fn is_new(&self, job: usize, request: &Option<Request>) -> bool {
        let asked = &mut self.0.state.borrow_mut().asked[job];
        std::mem::replace(asked, request.clone()) != *request
    }

    fn start(&self, job: usize, request: Option<Request>) {
        let (job, shared) = (&self.0.jobs[job], Rc::clone(&self.0));
        match request {
            Some(request) => {
                job.start(request, move |reply| shared.state.borrow_mut().receive(reply))
            }
            None => job.reset(),
        }
    }

    /// Shows one more count after a pause, unless the user has asked for a distance or for calm.
    fn pace(&self) {
        let state = &mut *self.0.state.borrow_mut();
        let hurried = state.view().distance.is_some() || prefers_less_motion();
        let results = &mut state.results;
        if results.revealed >= results.counts.len() || results.timer.is_some() {
            return;
        }
        let at_once = hurried || results.revealed >= MOST_PACED;
        let shared = Rc::downgrade(&self.0);
        let reveal = move || {
            let Some(shared) = shared.upgrade() else { return };
            Page(shared).update(|State { results, .. }| {
                let next = if at_once { results.counts.len() } else { results.revealed + 1 };
                (results.revealed, results.timer) = (next.max(results.revealed), None);
            });
        };
        let delay = if hurried || results.revealed == 0 { 0 } else { PACE_MS };
        results.timer = Some(Timeout::new(delay, reveal));
    }
}
