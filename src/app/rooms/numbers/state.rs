//! What the room shows and what it has been told, and the jobs that keep the two in step.
//!
//! Controls change only the state. Each render then works out which requests that state needs,
//! and starts those that differ from the last, so no answer can outlive its question.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use formats::numbers::{Section, View};
use gloo::timers::callback::Timeout;
use protocol::numbers::{Bound, Group, Reply, Request, Space, Summary};
use protocol::solve::Solution;
use twisty::{Position, PuzzleKind, Turn};
use yew::prelude::*;

use super::subgroup;
use crate::puzzle::prefers_less_motion;
use crate::rooms::RoomProps;
use crate::worker::{self, Job, use_job};
use crate::{routing, ui};

/// A census is over too soon to be seen, so its distances are shown at this pace.
const PACE_MS: u32 = 240;
/// Past this many distances, the rest are shown at once.
const MOST_PACED: usize = 26;

pub(super) struct End {
    pub(super) complete: bool,
    pub(super) limit: Option<String>,
    pub(super) milliseconds: u32,
}

/// The replies to the section's main request.
#[derive(Default)]
pub(super) struct Results {
    pub(super) summaries: Vec<Summary>,
    pub(super) group: Option<Group>,
    pub(super) counts: Vec<u64>,
    /// How many of the counts may be shown so far.
    pub(super) revealed: usize,
    pub(super) end: Option<End>,
    pub(super) bound: Option<Bound>,
    /// The size of each kind of symmetry class, and the number of such classes.
    pub(super) classes: Vec<(u32, u32)>,
    timer: Option<Timeout>,
}

pub(super) struct State {
    /// Each section keeps its own choices.
    views: [View; 5],
    section: Section,
    visit: Option<u32>,
    pub(super) link_error: Option<String>,
    /// The moves in the box, which count only once they are sent.
    pub(super) draft: String,
    /// Whether the user has agreed to count a group that will not fit.
    pub(super) partial: bool,
    /// What draws random examples, or a random position to solve. Zero until one is asked for.
    pub(super) seed: u32,
    /// How many turns of the staged solution have been played.
    pub(super) step: usize,
    pub(super) results: Results,
    /// The reply to the section's second request.
    pub(super) examples: Option<(Rc<[Vec<Turn>]>, bool)>,
    pub(super) staged: Option<(Position, Solution)>,
    asked: [Option<Request>; 2],
}

impl State {
    fn new() -> Self {
        let mut views = Section::ALL.map(|section| View { section, ..View::of(PuzzleKind::Cube3) });
        views[Section::Census as usize] = View::default();
        views[Section::Upper as usize].puzzle = PuzzleKind::Cube4;
        let draft = subgroup::examples(PuzzleKind::Cube3)[0].to_owned();
        views[Section::Subgroup as usize].moves.clone_from(&draft);
        Self {
            views,
            section: Section::Census,
            visit: None,
            link_error: None,
            draft,
            partial: false,
            seed: 0,
            step: 0,
            results: Results::default(),
            examples: None,
            staged: None,
            asked: [None, None],
        }
    }

    pub(super) fn view(&self) -> &View {
        &self.views[self.section as usize]
    }

    /// The counts that may be shown so far.
    pub(super) fn counts(&self) -> &[u64] {
        let Results { counts, revealed, .. } = &self.results;
        &counts[..counts.len().min(*revealed)]
    }

    /// How the census ended, once all of it is shown.
    pub(super) fn end(&self) -> Option<&End> {
        self.results.end.as_ref().filter(|_| self.results.revealed >= self.results.counts.len())
    }

    /// The distance whose positions are shown: the chosen one, or else the furthest of all.
    pub(super) fn distance(&self) -> Option<u32> {
        let furthest =
            || self.end().filter(|end| end.complete).map(|_| self.counts().len() as u32 - 1);
        self.view().distance.or_else(furthest)
    }

    pub(super) fn has_tips(&self) -> bool {
        self.view().tips && self.view().puzzle == PuzzleKind::Pyraminx
    }

    /// The puzzle that the upper bounds are shown for.
    pub(super) fn staged_puzzle(&self) -> PuzzleKind {
        if self.view().puzzle == PuzzleKind::Megaminx {
            PuzzleKind::Megaminx
        } else {
            PuzzleKind::Cube4
        }
    }

    fn space(&self) -> Space {
        let View { puzzle, metric, ref moves, .. } = *self.view();
        let moves = (self.section == Section::Subgroup).then(|| moves.clone());
        Space { puzzle, tips: moves.is_none() && self.has_tips(), moves, metric }
    }

    fn main_request(&self) -> Option<Request> {
        Some(match self.section {
            Section::Overview => Request::Overview,
            Section::Census | Section::Subgroup => {
                Request::Census { space: self.space(), depth: None, only_whole: !self.partial }
            }
            Section::Lower => Request::Bound { puzzle: self.view().puzzle, tips: self.has_tips() },
            Section::Upper if self.staged_puzzle() == PuzzleKind::Cube4 => Request::FirstStep,
            Section::Upper => return None,
        })
    }

    fn second_request(&self, counting: bool) -> Option<Request> {
        let seed = self.seed;
        if self.section == Section::Upper {
            return (seed > 0).then(|| Request::Staged { puzzle: self.staged_puzzle(), seed });
        }
        let (distance, page) = (self.distance()?, self.view().page.wrapping_add(seed));
        let reached = self.results.end.is_some() || (distance as usize) < self.results.counts.len();
        (reached && !counting).then(|| Request::Examples { space: self.space(), distance, page })
    }

    fn receive(&mut self, reply: Reply) {
        let results = &mut self.results;
        match reply {
            Reply::Summary(summary) => results.summaries.push(summary),
            Reply::Group(group) => results.group = Some(group),
            Reply::Depth(count) => results.counts.push(count),
            Reply::End { complete, limit, milliseconds } => {
                let last = results.counts.len() - 1;
                let outcome = if complete { "God’s number is" } else { "Counted up to distance" };
                ui::announce(&format!("{outcome} {last}."));
                results.end = Some(End { complete, limit, milliseconds });
            }
            Reply::Examples { scrambles, listed } => {
                self.examples = Some((scrambles.into(), listed))
            }
            Reply::Bound(bound) => {
                let moves = bound.counts.last().map_or(0, |count| count.bound());
                ui::announce(&format!("Some position needs at least {moves} moves."));
                results.bound = Some(bound);
            }
            Reply::Classes { count, size } => results.classes.push((size, count)),
            Reply::Staged { start, solution } => {
                ui::announce(&format!("Solved in {} moves.", solution.turns.len()));
                self.staged = Some((start, solution));
            }
        }
    }
}

/// A handle to the room, for its controls to hold.
#[derive(Clone)]
pub(super) struct Page(Rc<Shared>);

struct Shared {
    state: RefCell<State>,
    redraw: UseForceUpdateHandle,
    jobs: [Job; 2],
}

#[hook]
pub(super) fn use_page(props: &RoomProps) -> Page {
    let (redraw, jobs) = (use_force_update(), [use_job(), use_job()]);
    let page = Page(use_ref(|| Shared { state: RefCell::new(State::new()), redraw, jobs }));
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
