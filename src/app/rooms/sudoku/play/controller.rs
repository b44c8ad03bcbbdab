//! What a player can do to a game.

use serde::{Deserialize, Serialize};
use sudoku::messages::{Hint, Reply, Request, Step};
use sudoku::state::{Game, Preferences};
use sudoku::{Cube, Geometry, Sheet, cell_name, text};
use twisty::{Position, Turn};
use web_sys::Element;
use yew::prelude::*;

use super::super::grid::Digits;
use crate::storage::{Saved, Setting};
use crate::store::Store;
use crate::ui;
use crate::wording::sudoku as say;
use crate::worker::Job;

pub(super) struct OpenHint {
    /// The game as it was when the hint was asked for. The hint holds for no other.
    pub(super) game: Game,
    /// The sheet that it goes on from.
    pub(super) sheet: Sheet,
    pub(super) hint: Hint,
    /// The step on show, once the player has asked for more than the nudge.
    pub(super) shown: Option<usize>,
}

impl OpenHint {
    pub(super) fn step(&self) -> Option<&Step> {
        self.hint.steps.get(self.shown?)
    }
}

/// Turns that lead home. They are kept, as a second search might start off another way.
pub(super) struct Plan {
    pub(super) cube: Cube,
    pub(super) turns: Vec<Turn>,
    /// The player's turns at the time that the hint on show was asked for.
    pub(super) shown_at: Position,
}

impl Plan {
    /// What is left of it, if a cube is on its way.
    pub(super) fn rest(&self, cube: &Cube) -> Option<&[Turn]> {
        let after =
            |made: usize| self.cube.after(&Position::from_turns(sudoku::KIND, &self.turns[..made]));
        (0..self.turns.len()).rfind(|&made| after(made) == *cube).map(|made| &self.turns[made..])
    }
}

/// What the player is in the middle of.
#[derive(Default, Deserialize, Serialize)]
pub(super) struct Transient {
    /// The printed cell by which a piece has been picked up.
    pub(super) held: Option<usize>,
    /// The printed cell that was last chosen.
    pub(super) printed_cursor: Option<usize>,
    /// A cell of the answer.
    pub(super) selected: Option<usize>,
    pub(super) pencil: bool,
    /// Which net the 3D view follows. In close-up, whether the number pad is out.
    pub(super) shows_answer: bool,
    /// Why the last action did nothing.
    pub(super) remark: String,
    #[serde(skip)]
    pub(super) hint: Option<OpenHint>,
    /// The link to the game that the guide was opened from.
    pub(super) waiting: Option<String>,
    #[serde(skip)]
    pub(super) plan: Option<Plan>,
    /// A cube, and the route that unscrambles it.
    #[serde(skip)]
    pub(super) route: Option<(Cube, Position)>,
    /// Whether the guess has been checked since it last changed.
    pub(super) is_checked: bool,
    #[serde(skip)]
    digits: Digits,
    /// The sheet before the last number, for when a second digit turns a 1 into something else.
    #[serde(skip)]
    before_number: Option<Sheet>,
}

impl Transient {
    pub(super) fn hint_for(&self, game: &Game) -> Option<&OpenHint> {
        self.hint.as_ref().filter(|open| open.game == *game)
    }

    /// The turns that a hint on show points to.
    pub(super) fn turns_for(&self, game: &Game) -> Option<&[Turn]> {
        let plan =
            self.plan.as_ref().filter(|plan| game.is_turning && plan.shown_at == game.turned)?;
        plan.rest(&game.puzzle.cube.after(&game.turned))
    }
}

#[derive(Clone)]
pub(super) struct Controller {
    pub(super) saved: Saved<Game>,
    pub(super) preferences: Setting<Preferences>,
    pub(super) transient: Store<Transient>,
    /// For a hint.
    pub(super) hinting: Job,
    pub(super) underlining: Job,
    pub(super) is_narrow: bool,
}

impl Controller {
    pub(super) fn game(&self) -> Game {
        Game::clone(&self.saved.get())
    }

    /// Whether one face is shown with its bands, in place of the nets.
    pub(super) fn is_close_up(&self) -> bool {
        self.is_narrow || self.preferences.value.zoom
    }

    /// The cells to which the held sticker could go, in reading order.
    pub(super) fn homes(&self, game: &Game, held: usize) -> Vec<usize> {
        let geometry = Geometry::get();
        let homes = game.sheet.open_homes(&game.puzzle.cube, geometry.slot(held)).into_iter();
        homes.map(|home| geometry.carry(home, held).0).collect::<sudoku::Cells>().iter().collect()
    }

    /// Lets go of whatever belonged to the last game.
    pub(super) fn clear_table(&self) {
        self.hinting.reset();
        self.transient
            .update(|to| *to = Transient { route: to.route.take(), ..Transient::default() });
    }

    pub(super) fn write(&self, sheet: Sheet) {
        self.saved.edit(|game| game.sheet = sheet);
        self.put_down();
    }

    pub(super) fn put_down(&self) {
        self.transient.update(|to| (to.held, to.remark) = (None, String::new()));
    }

    fn remark(&self, remark: String) {
        self.transient.update(|to| to.remark = remark);
    }

    pub(super) fn turn(&self, turn: Turn) {
        self.saved.edit(|game| game.turned.turn(turn));
        let game = self.game();
        self.transient
            .update(|to| to.shows_answer = game.puzzle.cube.after(&game.turned).askew() == 0);
        self.put_down();
    }

    pub(super) fn pick_up(&self, cell: usize) {
        let home = self.homes(&self.game(), cell).first().copied().filter(|_| self.is_close_up());
        self.transient.update(|to| {
            to.selected = home.or(to.selected);
            (to.held, to.printed_cursor, to.shows_answer) = (Some(cell), Some(cell), false);
            to.remark.clear();
        });
    }

    /// Selects a cell of the answer. A press also puts the held piece there.
    pub(super) fn choose(&self, cell: usize, is_press: bool) {
        self.transient.update(|to| {
            to.selected = Some(cell);
            // In close-up, the pieces stay out while one is in hand or a face is being chosen.
            to.shows_answer |= !self.is_close_up() || is_press && to.held.is_none();
            to.remark.clear();
        });
        let Some(held) = self.transient.get().held.filter(|_| is_press) else { return };
        let (geometry, Game { puzzle, mut sheet, .. }) = (Geometry::get(), self.game());
        let piece = geometry.slot(held);
        // A press on any cell of the right slot will do, unless the piece fits it in two ways.
        let exact =
            geometry.rotation_between(held, cell).filter(|&at| puzzle.cube.is_home(piece, at));
        let is_here = |&home: &_| geometry.rotations().slot(home, piece) == geometry.slot(cell);
        if let Some(home) = exact.or(puzzle.cube.homes(piece).find(is_here)) {
            sheet.place(piece, home);
            let is_last = sheet.loose(&puzzle.cube).is_empty();
            self.transient.update(|to| to.shows_answer |= is_last);
            self.write(sheet);
        } else if geometry.kind(piece) == geometry.kind(geometry.slot(cell)) {
            self.remark(say::numbers_would_not(&cell_name(cell)));
        } else {
            self.remark(say::no_fits_at(&geometry.kind(piece).name(), &cell_name(cell)));
        }
    }

    /// Writes a number or a pencil mark. With `over`, it does so on that sheet in place of the last
    /// edit.
    pub(super) fn enter(&self, number: u8, over: Option<Sheet>) {
        let Transient { selected: Some(cell), pencil, .. } = *self.transient.get() else { return };
        let game = self.game();
        if !game.shown_sheet().givens(&game.puzzle.cube).stickers[cell].is_blank() {
            return self.remark(say::number_printed(&cell_name(cell)));
        }
        if game.is_turning && game.puzzle.cube.after(&game.turned).askew() > 0 {
            return self.remark(say::GET_EVERY_NUMBER.to_owned());
        }
        let replaces_edit = over.as_ref().is_some_and(|before| *before != game.sheet);
        let mut sheet = over.unwrap_or(game.sheet);
        self.transient
            .update(|to| (to.before_number, to.shows_answer) = (Some(sheet.clone()), true));
        if pencil {
            sheet.entries[cell] = 0;
            sheet.marks[cell] ^= 1 << (number - 1);
        } else {
            sheet.write(cell, number);
        }
        match replaces_edit {
            true => self.saved.amend(|game| game.sheet = sheet),
            false => self.write(sheet),
        }
    }

    /// Takes back the piece that was last chosen in the puzzle; or, if a cell of the answer was
    /// chosen since, the top thing there: its entry, its marks, or its piece.
    pub(super) fn erase(&self) {
        let Transient { held, selected, shows_answer, .. } = *self.transient.get();
        let mut game = self.game();
        if let Some(held) = held.filter(|_| !shows_answer) {
            game.sheet.placed[Geometry::get().slot(held)] = None;
            return self.write(game.sheet);
        }
        let Some(cell) = selected else { return };
        let is_blank = game.shown_sheet().givens(&game.puzzle.cube).stickers[cell].is_blank();
        let is_loose = game.puzzle.cube.scrambled && !game.is_turning;
        let mut sheet = game.sheet;
        if is_blank && sheet.entries[cell] != 0 {
            sheet.entries[cell] = 0;
        } else if is_blank && sheet.marks[cell] != 0 {
            sheet.marks[cell] = 0;
        } else if let Some(piece) = sheet.piece_at(cell).filter(|_| is_loose) {
            sheet.placed[piece] = None;
        }
        self.write(sheet);
    }

    pub(super) fn on_key(&self, event: KeyboardEvent) -> bool {
        let (number, before) = self.transient.update(|to| {
            (to.selected.and_then(|cell| to.digits.read(&event, cell)), to.before_number.take())
        });
        // Space belongs to a button or a checkbox that has the focus.
        let is_on_net =
            || event.target_unchecked_into::<Element>().class_list().contains("surface");
        match (number, &*event.key()) {
            (Some(0), _) | (_, "Delete" | "Backspace") => self.erase(),
            (Some(number), _) => self.enter(number, before.filter(|_| number > 9)),
            (_, "Escape") => self.put_down(),
            (_, " ") if is_on_net() => {
                self.transient.update(|to| to.pencil = !to.pencil);
                ui::announce(if self.transient.get().pencil {
                    say::PENCIL_MARKS
                } else {
                    say::NUMBERS
                });
            }
            _ => return false,
        }
        true
    }

    /// Which way up a 6, 8 or 9 goes is known only from the solution.
    pub(super) fn find_underlines(&self) {
        let (puzzle, transient) = (self.game().puzzle, self.transient.clone());
        if !self.preferences.value.underlines || puzzle.hides_help {
            return self.underlining.reset();
        }
        self.underlining.start(
            Request::Solve { puzzle: text::write(&puzzle), most: 2 },
            move |reply| {
                if let Reply::Verdict(verdict) = reply
                    && let [solution] = &verdict.solutions[..]
                {
                    let route =
                        puzzle.cube.route(solution).map(|route| (puzzle.cube.clone(), route));
                    transient.update(|to| to.route = route);
                }
            },
        );
    }
}
