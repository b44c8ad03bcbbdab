//! One puzzle's state in the room, and everything that changes it. The views only call these.

use std::cell::Cell;
use std::rc::Rc;

use draw::puzzle::Palette;
use gloo::timers::callback::Timeout;
use solve::messages::{Reply, Request};
use solve::{Answer, Case, Entry, Work};
use solvers::{Effort, Solution};
use twisty::notation::{self, Dialect};
use twisty::{PuzzleKind, Turn};
use yew::prelude::*;

use super::shown::Shown;
use super::{answer, examples};
use crate::puzzle::use_palette;
use crate::rooms::RoomProps;
use crate::storage::{Saved, use_saved};
use crate::ui;
use crate::worker::{Job, use_job};

/// How long each press of "Search longer" searches, in seconds. The last one repeats.
const LONGER_SEARCHES: [u32; 3] = [5, 20, 60];

#[derive(Clone)]
pub(super) struct Desk {
    pub(super) work: Saved<Work>,
    pub(super) shown: Rc<Shown>,
    pub(super) palette: Palette,
    pub(super) search: Job,
    pub(super) scrambler: Job,
    /// The state at this render.
    now: Rc<Work>,
    longer_searches: Rc<Cell<usize>>,
}

/// A desk is made anew at each render of the room, and its views follow.
impl PartialEq for Desk {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[hook]
pub(super) fn use_desk(kind: PuzzleKind, room: &RoomProps) -> Desk {
    let example =
        || Work { case: Case::of_moves(kind, examples::scramble(kind).to_owned()), answer: None };
    let work = use_saved(&["solve-", kind.name()].concat(), example);
    let linked = use_memo(room.visit, |_| {
        Case::kind_of_route(&room.route).and_then(|_| Case::from_route(&room.route))
    });
    work.follow(room, |_| Ok((*linked).clone()?.map(|case| Work { case, answer: None })));

    let (now, palette) = (work.get(), use_palette(kind.plain()));
    let shown =
        use_memo((now.case.clone(), palette.clone()), |(case, palette)| Shown::of(case, palette));
    let longer_searches = use_memo(now.case.clone(), |_| Cell::default());
    let desk = Desk {
        work,
        shown,
        palette,
        search: use_job(),
        scrambler: use_job(),
        now,
        longer_searches,
    };

    let is_linked = matches!(&*linked, Ok(Some(case)) if case == desk.case());
    let starter = desk.clone();
    use_effect_with((desk.case().clone(), room.visit), move |_| {
        starter.search.reset();
        // Painting passes through many positions that nobody wants solved.
        let is_wanted =
            starter.answer().is_none() && (is_linked || starter.case().entry == Entry::Moves);
        let pause_ms = if is_linked { 0 } else { pace(kind).0 };
        let timer = is_wanted.then(|| Timeout::new(pause_ms, move || starter.solve_unless_busy()));
        || drop(timer)
    });
    desk
}

/// How long to wait for more typing, and how long to shorten a first answer, in milliseconds.
fn pace(kind: PuzzleKind) -> (u32, u32) {
    match kind {
        _ if kind.is_small() => (0, 0),
        PuzzleKind::Cube3 => (120, 400),
        _ => (500, 1500),
    }
}

impl Desk {
    pub(super) fn case(&self) -> &Case {
        &self.now.case
    }

    pub(super) fn kind(&self) -> PuzzleKind {
        self.case().kind()
    }

    /// The saved answer and its turns, replayed on the position that is shown.
    pub(super) fn answer(&self) -> Option<(&Answer, Vec<Turn>)> {
        let answer = self.now.answer.as_ref()?;
        let (position, pattern) = self.shown.task()?;
        let turns = self.turns_of(answer)?;
        let end = position.after(&turns);
        pattern
            .map_or_else(|| end.is_solved(), |pattern| end.shows(pattern))
            .then_some((answer, turns))
    }

    fn turns_of(&self, answer: &Answer) -> Option<Vec<Turn>> {
        notation::parse(self.kind(), &answer.moves, Dialect::Sign).ok()?.turns().ok()
    }

    /// Changes the case and drops its answer. Changes in one `run` are undone together.
    pub(super) fn change(&self, run: Option<&'static str>, change: impl FnOnce(&mut Case)) {
        let mut case = self.work.get().case.clone();
        change(&mut case);
        self.set_case(run, case);
    }

    fn set_case(&self, run: Option<&'static str>, case: Case) {
        if case != self.work.get().case {
            let replace = |work: &mut Work| *work = Work { case, answer: None };
            match run {
                Some(run) => self.work.edit_run(run, replace),
                None => self.work.edit(replace),
            }
        }
    }

    pub(super) fn amend_answer(&self, amend: impl FnOnce(&mut Answer)) {
        self.work.amend(|work| work.answer.as_mut().map_or((), amend));
    }

    fn solve_unless_busy(&self) {
        if !self.search.is_running() && !self.search.was_cancelled() {
            self.solve();
        }
    }

    pub(super) fn solve(&self) {
        if self.case().entry == Entry::Stickers && self.answer().is_some() {
            return self.amend_answer(|answer| answer.is_followed = true);
        }
        self.start(pace(self.kind()).1, false);
    }

    pub(super) fn next_search_seconds(&self) -> u32 {
        LONGER_SEARCHES[self.longer_searches.get().min(LONGER_SEARCHES.len() - 1)]
    }

    pub(super) fn search_longer(&self) {
        self.start(1000 * self.next_search_seconds(), true);
        self.longer_searches.update(|count| count + 1);
    }

    fn start(&self, time_ms: u32, thorough: bool) {
        let Some((position, pattern)) = self.shown.task() else { return };
        let effort = Effort { metric: self.case().metric, time_ms: Some(time_ms.into()), thorough };
        let request =
            Request::Solve { position: position.clone(), pattern: pattern.cloned(), effort };
        let desk = self.clone();
        self.search.start(request, move |reply| {
            if let Reply::Solution(solution) = reply {
                desk.offer(solution);
            }
        });
    }

    /// Takes a replayed solution, if it is to this case and better than the one in hand.
    pub(super) fn offer(&self, solution: Solution) {
        let latest = self.work.get();
        let rank = |turns: &[Turn], optimal: bool| {
            (self.case().metric.length(self.shown.drawn.puzzle(), turns), !optimal)
        };
        let is_worse = |held: &Answer| {
            self.turns_of(held).is_none_or(|turns| {
                rank(&solution.turns, solution.optimal) < rank(&turns, held.optimal)
            })
        };
        // Nobody wants the moves to change while they are making them.
        let is_in_use =
            |held: &Answer| held.is_followed && held.step > 0 && held.moves != solution.moves;
        if latest.case == *self.case()
            && latest.answer.as_ref().is_none_or(|held| is_worse(held) && !is_in_use(held))
        {
            ui::announce(&answer::headline(self, &solution.turns, solution.optimal));
            self.adopt(solution);
        }
    }

    pub(super) fn adopt(&self, Solution { moves, stages, optimal, .. }: Solution) {
        let stages = stages.into_iter().map(|stage| (stage.label, stage.turn_count)).collect();
        self.work.amend(|work| {
            let held = work.answer.take();
            let is_followed =
                held.as_ref().map_or(work.case.entry == Entry::Stickers, |held| held.is_followed);
            let step = held.filter(|held| held.moves == moves).map_or(0, |held| held.step);
            work.answer = Some(Answer { moves, stages, optimal, is_followed, step });
        });
    }
}
