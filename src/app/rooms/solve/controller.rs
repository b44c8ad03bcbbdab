//! One puzzle's state in the room, and everything that changes it. The views only call these.

use std::rc::Rc;

use codec::link::Screen;
use draw::puzzle::Palette;
use errors::english::counted;
use gloo::timers::callback::Timeout;
use solve::messages::Reply;
use solve::{Answer, Case, Entry, SolveState};
use solvers::{Effort, Solution};
use twisty::notation::{self, Dialect};
use twisty::{Metric, Painting, Position, Puzzle, PuzzleKind, Turn};
use yew::prelude::*;

use super::preview::Preview;
use super::proof::run::Run;
use crate::puzzle::use_palette;
use crate::routing::use_visit;
use crate::storage::{Saved, use_saved_for};
use crate::store::{Store, use_store};
use crate::ui;
use crate::wording::solve as say;
use crate::worker::{Job, use_job};

/// How long each press of "Search longer" searches, in seconds. The last one repeats.
const LONGER_SEARCHES: [u32; 3] = [5, 20, 60];

#[derive(Clone)]
pub(super) struct Controller {
    pub(super) saved: Saved<SolveState>,
    pub(super) transient: Store<Transient>,
    pub(super) search: Job,
    pub(super) scrambler: Job,
    pub(super) palette: Palette,
    /// The case at this render, with its painting in that palette's numbering.
    pub(super) case: Rc<Case>,
    pub(super) preview: Rc<Preview>,
    /// Whether it is shown in Analyse, with the experts' tools.
    pub(super) is_expert: bool,
    /// Whether the next case is to be solved at once, though it is painted.
    solves_next: Store<bool>,
    /// Whether the answer is the one that came in a link.
    is_sent: bool,
    /// The answer's turns, if they solve what is shown.
    turns: Rc<Option<Vec<Turn>>>,
    /// The state at this render.
    state: Rc<SolveState>,
}

/// It is made anew at each render of the room, and its views follow.
impl PartialEq for Controller {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// What lasts only as long as the case.
#[derive(Default)]
pub(super) struct Transient {
    longer_searches: usize,
    /// A better solution than the one in use, which waits to be asked for.
    pub(super) shorter: Option<Solution>,
    /// A far too long solution that stands in until there is an answer. It is never saved.
    pub(super) provisional: Option<(AttrValue, usize)>,
    /// The solution in use, if the worker has replayed it, so that the page need not.
    replayed: Option<(String, Vec<Turn>)>,
    pub(super) proof: Option<Run>,
}

#[hook]
pub(super) fn use_controller(kind: PuzzleKind) -> Controller {
    let solving = &kind.definition().solving;
    let example = || SolveState::new(Case::of_moves(kind, solving.example.to_owned()));
    let (saved, visit) = (use_saved_for(Some(kind), example), use_visit());

    let (state, palette) = (saved.get(), use_palette(kind.plain()));
    let case = Rc::new(state.case_in(&palette));
    let preview =
        use_memo((case.clone(), palette.clone()), |(case, palette)| Preview::of(case, palette));
    let transient = use_store(Transient::default);
    use_memo(state.case.clone(), |_| transient.update_silently(std::mem::take));
    let moves = state.answer.as_ref().map(|answer| answer.moves.clone());
    let turns = use_memo((moves, case.clone()), |(moves, _)| {
        let moves = moves.as_ref().filter(|_| preview.is_solvable())?;
        let replayed = transient.update_silently(|it| it.replayed.take());
        replayed.filter(|it| it.0 == *moves).map(|it| it.1).or_else(|| preview.replay(moves))
    });
    let (search, scrambler) = (use_job(), use_job());
    let arrived = use_memo(visit.clone(), |_| (!visit.route.is_bare()).then(|| Rc::clone(&state)));
    let linked = arrived.as_ref().as_ref().filter(|linked| linked.case == state.case);
    let is_linked = linked.is_some();
    let is_sent = linked.is_some_and(|linked| linked.answer.is_some());
    let (is_expert, solves_next) = (visit.route.screen == Screen::Analyse, use_store(|| false));
    let controller = Controller {
        saved,
        transient,
        search,
        scrambler,
        palette,
        case,
        preview,
        is_expert,
        solves_next,
        is_sent,
        turns,
        state,
    };

    let room = controller.clone();
    use_effect_with((room.state.case.clone(), visit), move |_| {
        room.search.reset();
        if room.state.colours.is_empty() && room.case.is_painted() {
            room.saved.annotate(|state| state.colours.clone_from(&room.palette.colours));
        }
        // Painting passes through many positions that nobody wants solved. A link's answer is
        // searched for again, since it cannot be trusted to say whether it is optimal.
        let is_asked = room.solves_next.update_silently(std::mem::take) || is_linked;
        let is_wanted = is_asked || (room.answer().is_none() && room.case.entry == Entry::Moves);
        let pause_ms = if is_asked { 0 } else { solving.typing_pause_ms };
        let timer = is_wanted.then(|| Timeout::new(pause_ms, move || room.solve_unless_busy()));
        || drop(timer)
    });
    controller
}

impl Controller {
    pub(super) fn kind(&self) -> PuzzleKind {
        self.case.kind()
    }

    pub(super) fn puzzle(&self) -> &'static Puzzle {
        self.case.painting.puzzle()
    }

    /// The saved answer and its turns, replayed on the position that is shown.
    pub(super) fn answer(&self) -> Option<(&Answer, Vec<Turn>)> {
        Some((self.state.answer.as_ref()?, Option::clone(&self.turns)?))
    }

    fn turns_of(&self, answer: &Answer) -> Option<Vec<Turn>> {
        notation::parse(self.kind(), &answer.moves, Dialect::Sign).ok()?.turns().ok()
    }

    /// "18 moves", "3 quarter turns, optimal".
    pub(super) fn headline(&self, turns: &[Turn], optimal: bool) -> String {
        let unit = if self.case.metric == Metric::Qtm { "quarter turn" } else { "move" };
        match (self.case.metric.length(self.puzzle(), turns), optimal) {
            (0, _) if self.preview.pattern().is_some() => say::ALREADY_AT_THE_PATTERN.to_owned(),
            (0, _) => say::ALREADY_SOLVED.to_owned(),
            (length, true) => say::optimal(&counted(length, unit)),
            (length, false) => counted(length, unit),
        }
    }

    /// Changes the case and drops its answer. Changes in one `run` are undone together.
    pub(super) fn change(&self, run: Option<&'static str>, change: impl FnOnce(&mut Case)) {
        let before = self.saved.get().case_in(&self.palette);
        let mut case = before.clone();
        change(&mut case);
        if case != before {
            let replace = |state: &mut SolveState| state.change_to(case, &self.palette);
            match run {
                Some(run) => self.saved.edit_run(run, replace),
                None => self.saved.edit(replace),
            }
        }
    }

    /// Goes on from a position that the user's puzzle has really reached, in its own colours.
    pub(super) fn take_position(&self, position: &Position, then: impl FnOnce(&mut SolveState)) {
        let painting = Painting::of(position, &self.preview.scheme);
        let case = Case { entry: Entry::Stickers, painting, ..Case::clone(&self.case) };
        self.saved.edit(|state| {
            state.change_to(case, &self.palette);
            then(state);
        });
    }

    pub(super) fn solve_from(&self, position: &Position) {
        self.solves_next.update_silently(|solves| *solves = self.state.lesson().is_none());
        self.take_position(position, |_| ());
    }

    /// Leaves this puzzle in its record, and starts to paint another.
    pub(super) fn start_painting(&self) {
        let case = Case { entry: Entry::Stickers, ..Case::of_moves(self.kind(), String::new()) };
        self.saved.start(|state| *state = SolveState::new(case));
    }

    pub(super) fn has_lessons(&self) -> bool {
        !self.kind().definition().methods.is_empty()
            && self.preview.pattern().is_none()
            && !self.is_expert
    }

    /// Opens the lesson that was last open, or the first.
    pub(super) fn learn(&self) {
        self.saved.amend(|state| state.learn(state.learning.map_or(0, |it| it.method)));
    }

    /// A callback that changes the case.
    pub(super) fn on_change<I>(&self, change: impl Fn(&mut Case, I) + 'static) -> Callback<I> {
        let room = self.clone();
        Callback::from(move |input| room.change(None, |case| change(case, input)))
    }

    pub(super) fn amend_answer(&self, amend: impl FnOnce(&mut Answer)) {
        self.saved.amend(|state| state.answer.as_mut().map_or((), amend));
    }

    fn annotate_answer(&self, annotate: impl FnOnce(&mut Answer)) {
        self.saved.annotate(|state| state.answer.as_mut().map_or((), annotate));
    }

    pub(super) fn open_guide(&self) {
        self.amend_answer(|answer| answer.is_followed = true);
    }

    /// Opens the guide without waiting for the search to end.
    pub(super) fn follow_now(&self) {
        self.search.reset();
        self.open_guide();
    }

    fn solve_unless_busy(&self) {
        match self.answer() {
            _ if self.search.is_running() || self.search.was_cancelled() => {}
            // A big cube's search takes too long to repeat for the rare chance of a proof.
            Some((answer, _)) if answer.optimal || self.kind().is_big_cube() => {}
            Some(_) => self.start(0, false, || ()),
            None => self.solve(),
        }
    }

    /// Whoever painted their puzzle goes on to the guide, once the answer has stopped changing.
    pub(super) fn solve(&self) {
        let (room, is_painted) = (self.clone(), self.case.entry == Entry::Stickers);
        if is_painted && self.answer().is_some() {
            return self.open_guide();
        }
        self.start(self.kind().definition().solving.shortening_ms, false, move || {
            if is_painted {
                room.annotate_answer(|answer| answer.is_followed = true);
            }
        });
    }

    /// Whether the guide is about to open.
    pub(super) fn is_preparing_guide(&self) -> bool {
        self.case.entry == Entry::Stickers
            && self.search.is_running()
            && self.transient.get().longer_searches == 0
    }

    /// A search starts afresh, so it must be well longer than the first to do better.
    pub(super) fn next_search_seconds(&self) -> u32 {
        let press = self.transient.get().longer_searches.min(LONGER_SEARCHES.len() - 1);
        let first = self.kind().definition().solving.shortening_ms / 1000;
        LONGER_SEARCHES[press].max(2 * first * (press as u32 + 1))
    }

    pub(super) fn search_longer(&self) {
        self.start(1000 * self.next_search_seconds(), true, || ());
        self.transient.update(|transient| transient.longer_searches += 1);
    }

    fn start(&self, time_ms: u32, thorough: bool, on_success: impl Fn() + 'static) {
        let effort = Effort { metric: self.case.metric, time_ms: Some(time_ms.into()), thorough };
        let Some(request) = self.preview.request(effort) else { return };
        let room = self.clone();
        let on_reply = move |reply| {
            if let Reply::Solution(solution) = reply {
                room.offer(solution);
            }
        };
        self.search.start_then(request, on_reply, on_success);
    }

    /// Takes a replayed solution, if it is to this case and better than the best so far. Moves
    /// that are being read or made never change, so then it only waits to be asked for.
    pub(super) fn offer(&self, solution: Solution) {
        let latest = self.saved.get();
        if latest.case != self.state.case {
            return;
        }
        let length = |turns: &[Turn]| self.case.metric.length(self.puzzle(), turns);
        // Short solutions have almost a move a sticker. A first answer with fewer, such as a
        // competition's scramble undone, may never be bettered by much.
        if solution.is_provisional && length(&solution.turns) > self.puzzle().stickers.len() {
            let provisional = (solution.moves.into(), length(&solution.turns));
            return self.transient.update(|transient| transient.provisional = Some(provisional));
        }
        let rank = |solution: &Solution| (length(&solution.turns), !solution.optimal);
        let held = latest.answer.as_ref();
        let held_length = held.and_then(|held| self.turns_of(held)).map(|turns| length(&turns));
        let headline = self.headline(&solution.turns, solution.optimal);
        let is_best =
            self.transient.get().shorter.as_ref().is_none_or(|it| rank(&solution) < rank(it));
        match (held_length, length(&solution.turns)) {
            (Some(held), new) if held == new && solution.optimal => {
                self.annotate_answer(|answer| answer.optimal = true);
            }
            (Some(held), new) if held <= new || !is_best => return,
            (Some(_), _)
                if held.is_some_and(|held| held.is_followed || held.step > 0 || self.is_sent) =>
            {
                self.transient.update(|transient| transient.shorter = Some(solution));
                return ui::announce(&say::there_shorter_solution_2(&headline));
            }
            _ => self.adopt(solution),
        }
        ui::announce(&headline);
    }

    pub(super) fn adopt(&self, Solution { turns, moves, stages, optimal, .. }: Solution) {
        let stages = stages.into_iter().map(|stage| (stage.label, stage.turn_count)).collect();
        self.transient.update(|transient| {
            (transient.shorter, transient.provisional) = (None, None);
            transient.replayed = Some((moves.clone(), turns));
        });
        self.saved.annotate(|state| {
            let is_followed = state.answer.as_ref().is_some_and(|held| held.is_followed);
            state.answer = Some(Answer { moves, stages, optimal, is_followed, step: 0 });
        });
    }
}
