//! What every tab of the room reads, and the changes that several of them make.

use std::cell::RefCell;
use std::rc::Rc;

use draw::puzzle::plaids::{self, Look};
use draw::puzzle::{Net, Palette, Skin};
use draw::shapes::{Picture, Shape};
use errors::english::counted;
use serde::{Deserialize, Serialize};
use solvers::Effort;
use tartan::messages::{Reply, Request};
use tartan::pictures::seam_marks;
use tartan::state::{Playback, Tab, TartanState};
use tartan::theorems::{self, Tally};
use twisty::{Position, PuzzleKind, Turn};
use yew::prelude::*;

use crate::puzzle::{Picker, use_palette, use_picker};
use crate::routing::use_visit;
use crate::storage::{Saved, use_saved, use_view};
use crate::store::Store;
use crate::ui;
use crate::wording::tartan as say;
use crate::worker::{Job, use_job};

/// How long the solver goes on shortening its first answer.
const SHORTENING_MS: f64 = 400.0;

/// Where the user is looking, and what the worker has answered.
#[derive(Default, Deserialize, Serialize)]
pub(super) struct Transient {
    /// The facelet that is asked about in Play, or being entered.
    pub(super) selected: Option<usize>,
    /// Whether it was chosen on the net, so that the answer appears there.
    pub(super) is_on_net: bool,
    /// The last scramble's position and moves.
    pub(super) scramble: Option<(Position, String)>,
    /// An index into the four colours, or 4 for the eraser.
    pub(super) brush: usize,
    /// 0 for the whole net, or one more than the face that is drawn on.
    pub(super) zoom: usize,
    /// How often Pons Asinorum has been started.
    #[serde(skip)]
    pub(super) showings: u32,
    #[serde(skip)]
    pub(super) found: Option<(Request, Rc<Reply>)>,
}

/// The room at one render, with handles that stay good after it.
#[derive(Clone)]
pub(super) struct Controller {
    pub(super) saved: Saved<TartanState>,
    pub(super) state: Rc<TartanState>,
    pub(super) transient: Store<Transient>,
    pub(super) hues: Palette,
    pub(super) faces: Palette,
    /// The stickers, in the chosen look.
    skin: Rc<Skin>,
    pub(super) tallies: [Tally; 6],
    pub(super) solver: Job,
    pub(super) searcher: Job,
    pub(super) picker: Picker,
}

#[hook]
pub(super) fn use_controller() -> Controller {
    let saved = use_saved(TartanState::example);
    let state = saved.get();
    let (hues, faces) = (use_palette(PuzzleKind::Tartan), use_palette(PuzzleKind::Cube3));
    let skin = use_memo((state.look, hues.clone(), faces.clone()), |(look, hues, faces)| {
        plaids::skin(Look::ALL[*look], hues, faces)
    });
    let (solver, searcher, picker) = (use_job(), use_job(), use_picker());
    let visit = use_visit();
    // An answer must not arrive in the work that a link has just opened.
    use_effect_with(visit, cloned!([solver], move |_| solver.reset()));
    let (transient, tallies) =
        (use_view("tartan", Transient::default), *use_memo((), |()| theorems::check()));
    Controller { saved, state, transient, hues, faces, skin, tallies, solver, searcher, picker }
}

impl Controller {
    /// Makes a change that can be undone, and drops any solution that is on its way.
    pub(super) fn edit(&self, change: impl FnOnce(&mut TartanState)) {
        self.solver.reset();
        self.saved.edit(change);
    }

    pub(super) fn select(&self, place: Option<usize>) {
        self.transient.update(|transient| transient.selected = place);
    }

    pub(super) fn open(&self, tab: Tab) {
        self.solver.reset();
        self.select(None);
        self.saved.amend(|state| state.tab = tab);
    }

    /// Puts a position into play.
    pub(super) fn play_with(&self, position: Position) {
        self.select(None);
        self.edit(|state| (state.tab, state.play) = (Tab::Play, Playback::at_rest(position)));
    }

    /// Solves the cube in play.
    pub(super) fn solve(&self) {
        self.find_solution(self.saved.get().play.position(), |room, start, turns| {
            // Undo may have changed the cube meanwhile.
            if room.saved.get().play.position() == start {
                ui::announce(&say::found_a_solution_of(&counted(turns.len(), "face turn")));
                room.select(None);
                room.edit(|state| state.play = Playback { start, turns, step: 0 });
            }
        });
    }

    /// Finds a short solution, and gives it to `keep` with the position.
    pub(super) fn find_solution(&self, position: Position, keep: fn(&Self, Position, Vec<Turn>)) {
        let effort = Effort { time_ms: Some(SHORTENING_MS), ..Effort::default() };
        let request = solve::messages::Request::solve(position.clone().into(), None, effort);
        let (room, best) = (self.clone(), Rc::new(RefCell::new(Vec::new())));
        let on_reply = cloned!([best], move |reply| {
            if let solve::messages::Reply::Solution(solution) = reply {
                best.replace(solution.turns);
            }
        });
        let on_success = move || keep(&room, position.clone(), best.take());
        self.solver.start_then(request, on_reply, on_success);
    }

    pub(super) fn skin(&self) -> Skin {
        Skin::clone(&self.skin)
    }

    /// The marks on a position's lined-up seams, if they are wanted.
    pub(super) fn seams(&self, position: &Position) -> Vec<Shape> {
        let hues = (Look::ALL[self.state.look] != Look::Colours).then_some(&self.hues);
        if self.state.marks_seams { seam_marks(position, hues) } else { Vec::new() }
    }

    /// A position's net as it is shown, for a file.
    pub(super) fn net(&self, position: &Position) -> Picture {
        let mut picture = Net::new(position, &self.skin).picture();
        picture.shapes.extend(self.seams(position));
        picture
    }
}
