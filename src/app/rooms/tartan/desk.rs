//! What every tab of the room works with.

use std::cell::RefCell;
use std::rc::Rc;

use draw::puzzle::plaids::Look;
use draw::puzzle::{Net, Palette, Skin};
use draw::shapes::{Picture, Shape};
use solvers::Effort;
use tartan::messages::{Reply, Request};
use tartan::pictures::seam_marks;
use tartan::state::Work;
use tartan::theorems::Tally;
use twisty::{Position, PuzzleKind, Turn};
use yew::prelude::*;

use crate::puzzle::{ColourEditor, Picker};
use crate::storage::Saved;
use crate::ui;
use crate::worker::Job;

/// How long the solver goes on shortening its first answer.
const SHORTENING_MS: f64 = 400.0;

/// What is forgotten when the room is left.
#[derive(Default)]
pub(super) struct Passing {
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
    pub(super) page: u32,
    pub(super) seed: Option<u32>,
    /// How often Pons Asinorum has been started.
    pub(super) showings: u32,
    pub(super) found: Option<(Request, Rc<Reply>)>,
}

/// One render's view of the room, with handles that stay good after it.
pub(super) struct Desk {
    pub(super) saved: Saved<Work>,
    pub(super) work: Rc<Work>,
    pub(super) hues: Palette,
    pub(super) faces: Palette,
    /// The stickers, in the chosen look.
    pub(super) skin: Skin,
    pub(super) tallies: [Tally; 6],
    pub(super) passing: Rc<RefCell<Passing>>,
    pub(super) redraw: UseForceUpdateHandle,
    pub(super) solver: Job,
    pub(super) searcher: Job,
    pub(super) picker: Picker,
}

impl Desk {
    /// Makes a change that can be undone, and drops any solution that is on its way.
    pub(super) fn edit(&self, change: &dyn Fn(&mut Work)) {
        self.solver.reset();
        self.saved.edit(change);
    }

    /// Makes a change that is no step to undo.
    pub(super) fn amend(&self, change: &dyn Fn(&mut Work)) {
        self.saved.amend(change);
    }

    pub(super) fn note(&self, change: &dyn Fn(&mut Passing)) {
        change(&mut self.passing.borrow_mut());
        self.redraw.force_update();
    }

    /// A handler for a choice. Plain function pointers let all handlers share one closure type.
    pub(super) fn choice(self: &Rc<Self>, choose: fn(&Rc<Self>, usize)) -> impl Fn(usize) + use<> {
        let desk = Rc::clone(self);
        move |index| choose(&desk, index)
    }

    /// A handler for a choice that is saved.
    pub(super) fn setting(self: &Rc<Self>, set: fn(&mut Work, usize)) -> impl Fn(usize) + use<> {
        let desk = Rc::clone(self);
        move |index| desk.amend(&|work| set(work, index))
    }

    /// A handler for a button.
    pub(super) fn action(self: &Rc<Self>, act: fn(&Rc<Self>)) -> impl Fn() + use<> {
        let desk = Rc::clone(self);
        move || act(&desk)
    }

    /// Finds a short solution, and gives it to `keep` with the position.
    pub(super) fn solve(self: &Rc<Self>, position: Position, keep: fn(&Desk, &Position, &[Turn])) {
        let effort = Effort { time_ms: Some(SHORTENING_MS), ..Effort::default() };
        let request =
            solve::messages::Request::Solve { position: position.clone(), pattern: None, effort };
        let (desk, best) = (Rc::clone(self), Rc::new(RefCell::new(Vec::new())));
        let on_reply = cloned!([best], move |reply| {
            if let solve::messages::Reply::Solution(solution) = reply {
                best.replace(solution.turns);
            }
        });
        self.solver.start_then(request, on_reply, move || keep(&desk, &position, &best.take()));
    }

    /// The marks on a position's lined-up seams, if they are wanted.
    pub(super) fn seams(&self, position: &Position) -> Vec<Shape> {
        let hues = (Look::ALL[self.work.look] != Look::Colours).then_some(&self.hues);
        if self.work.marks_seams { seam_marks(position, hues) } else { Vec::new() }
    }

    /// A position's net as it is shown, for a file.
    pub(super) fn net(&self, position: &Position) -> Picture {
        let mut picture = Net::new(position, &self.skin).picture();
        picture.shapes.extend(self.seams(position));
        picture
    }

    /// Shares the open tab, and offers its picture as a file.
    pub(super) fn share_button(self: &Rc<Self>, picture: fn(&Desk) -> Picture) -> Html {
        let desk = Rc::clone(self);
        let offer = move || {
            let files =
                ui::picture_buttons("tartan", cloned!([desk], move || picture(&desk).to_svg()));
            (desk.work.link(), files)
        };
        ui::share_button_with("Share", offer).view()
    }

    /// The choice of stickers, seam marks and colours.
    pub(super) fn looks(self: &Rc<Self>) -> Html {
        let looks = ["Plaids", "Colours", "Both"];
        let on_seams = self.setting(|work, marks| work.marks_seams = marks == 1);
        let parts = [
            ui::segmented(
                "Stickers",
                &looks,
                self.work.look,
                self.setting(|work, look| work.look = look),
            ),
            ui::checkbox("Mark lined-up seams on the net", self.work.marks_seams, move |marks| {
                on_seams(marks.into())
            }),
            colour_editor("Edit the four colours", PuzzleKind::Tartan),
            if self.work.look == 0 {
                Html::default()
            } else {
                colour_editor("Edit the six colours", PuzzleKind::Cube3)
            },
        ];
        ui::card("", parts)
    }
}

pub(super) fn colour_editor(summary: &str, kind: PuzzleKind) -> Html {
    ui::disclosure(summary, html! { <ColourEditor {kind} /> })
}

/// A position's lined-up seams and its symmetries.
pub(super) fn figures(position: &Position) -> Html {
    let seams = format!("{} of {}", tartan::lined_up(position).len(), tartan::SEAMS);
    let symmetries = format!("{} of 48", tartan::symmetry::count(position));
    ui::group("stats", [ui::stat(&seams, "seams lined up"), ui::stat(&symmetries, "symmetries")])
}
