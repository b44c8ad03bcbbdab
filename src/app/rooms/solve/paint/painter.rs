//! Which sticker is painted next, and what a colour does to the painting.

use draw::puzzle::Hold;
use serde::{Deserialize, Serialize};
use solve::SolveState;
use twisty::Painting;

use crate::rooms::solve::controller::Controller;
use crate::store::Store;
use crate::ui;
use crate::wording::solve as say;

/// Where the user is in the tour of the faces. One stop past the last is the whole puzzle.
#[derive(Clone, Copy, Default, Deserialize, PartialEq, Serialize)]
pub(super) struct Tour {
    pub(super) stop: usize,
    /// The stop before this one.
    pub(super) from: usize,
    /// How many times they have asked for a stop.
    pub(super) visits: u32,
    /// The sticker that they have tapped. Otherwise the first blank one is next.
    selected: Option<usize>,
    /// Whether a tap steps a supercube's centre through its four marks.
    pub(super) sets_centres: bool,
    /// Whether they came to this face from the whole net, to correct it.
    #[serde(default)]
    pub(super) is_correcting: bool,
    /// Whether every sticker had a colour when the painting was last seen.
    was_whole: bool,
    was_blank: bool,
}

impl Tour {
    /// At the first face that is not finished.
    pub(super) fn resuming(painting: &Painting) -> Self {
        let puzzle = painting.puzzle();
        let faces: Vec<_> = painting.colours().chunks(puzzle.stickers_per_face()).collect();
        let is_finished = |&stop: &usize| !faces[Hold::at_stop(puzzle, stop).face].contains(&None);
        let stop = (0..faces.len()).take_while(is_finished).count();
        Self { stop, from: stop, ..Self::default() }.seeing(painting)
    }

    fn seeing(self, painting: &Painting) -> Self {
        let colours = painting.colours();
        Self {
            was_whole: !colours.contains(&None),
            was_blank: colours.iter().all(Option::is_none),
            ..self
        }
    }
}

#[derive(Clone)]
pub(super) struct Painter {
    pub(super) room: Controller,
    pub(super) tour: Store<Tour>,
}

impl Painter {
    /// A painting that has become blank, or whole at one stroke, is not where the tour was.
    pub(super) fn new(room: &Controller, tour: Store<Tour>) -> Self {
        tour.update_silently(|tour| {
            let now = tour.seeing(&room.case.painting);
            let has_jumped =
                (now.was_blank && !tour.was_blank) || (now.was_whole && tour.was_blank);
            *tour = if has_jumped {
                Tour { visits: tour.visits + 1, ..Tour::resuming(&room.case.painting) }
            } else {
                now
            };
        });
        Self { room: room.clone(), tour }
    }

    pub(super) fn hold(&self) -> Option<Hold> {
        let (puzzle, stop) = (self.room.puzzle(), self.tour.get().stop);
        (stop < puzzle.faces.len()).then(|| Hold::at_stop(puzzle, stop))
    }

    pub(super) fn go_to(&self, stop: usize) {
        self.tour.update(|tour| {
            *tour = Tour {
                stop,
                from: tour.stop,
                visits: tour.visits + 1,
                selected: None,
                sets_centres: false,
                is_correcting: false,
                ..*tour
            };
        });
    }

    pub(super) fn select(&self, place: usize) {
        self.tour.update(|tour| tour.selected = Some(place));
    }

    /// Turns from the whole net to a sticker's own face.
    pub(super) fn correct(&self, place: usize) {
        let puzzle = self.room.puzzle();
        let is_elsewhere =
            |&stop: &usize| Hold::at_stop(puzzle, stop).face != puzzle.stickers[place].face;
        self.go_to((0..).take_while(is_elsewhere).count());
        self.tour.update(|tour| (tour.selected, tour.is_correcting) = (Some(place), true));
    }

    /// The sticker that the next colour goes on. Taps may come faster than renders.
    pub(super) fn cursor(&self) -> Option<usize> {
        let (puzzle, state) = (self.room.puzzle(), self.room.saved.get());
        let order = self
            .hold()
            .map_or((0..puzzle.stickers.len()).collect(), |hold| hold.reading_order(puzzle));
        let first_blank =
            || order.into_iter().find(|&at| state.case.painting.colours()[at].is_none());
        self.tour.get().selected.or_else(first_blank)
    }

    /// Colours or erases the sticker at the cursor, and fills in whatever then follows.
    pub(super) fn paint(&self, colour: Option<u8>) {
        let Some(place) = self.cursor() else {
            return ui::toast(say::CHANGE_STICKER_TAP_FIRST);
        };
        let (puzzle, palette, tour) = (self.room.puzzle(), &self.room.palette, *self.tour.get());
        let stop = if tour.is_correcting { puzzle.faces.len() } else { tour.stop };
        let unchecked: Vec<_> =
            (stop..puzzle.faces.len()).map(|stop| Hold::at_stop(puzzle, stop).face).collect();
        self.room.saved.edit(|state: &mut SolveState| {
            let mut case = state.case_in(palette);
            // What was forced on earlier faces has been checked against the puzzle, and stays.
            let (again, mut forced): (Vec<usize>, Vec<usize>) = state
                .forced
                .iter()
                .partition(|&&at| at == place || unchecked.contains(&puzzle.stickers[at].face));
            again.into_iter().for_each(|at| case.painting.paint(at, None));
            case.painting.paint(place, colour);
            if colour.is_some() {
                let filled = case.painting.with_forced();
                let is_new = |&at: &usize| filled.colours()[at] != case.painting.colours()[at];
                forced.extend((0..puzzle.stickers.len()).filter(is_new));
                case.painting = filled;
            }
            state.change_to(case, palette);
            state.forced = forced;
        });
        self.tour.update(|tour| tour.selected = None);
    }

    pub(super) fn step_mark(&self, place: usize) {
        let forced = self.room.saved.get().forced.clone();
        self.room.change(None, |case| case.painting.set_mark(place, case.painting.mark(place) + 1));
        self.room.saved.amend(|state| state.forced = forced);
    }
}
