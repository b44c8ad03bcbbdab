//! What a player can do to a game.

use sudoku::messages::{Hint, Reply, Request, Step};
use sudoku::state::{Game, Games, Preferences};
use sudoku::{Cube, Geometry, Sheet, cell_name, text};
use twisty::{Position, Turn};
use web_sys::Element;
use yew::prelude::*;

use super::super::grid::Digits;
use crate::storage::Saved;
use crate::store::Store;
use crate::ui;
use crate::worker::Job;

pub(super) struct OpenHint {
    /// The game as it was when the hint was asked for. The hint holds for no other.
    pub(super) game: Game,
    pub(super) hint: Hint,
    /// The step on show, once the player has asked for more than the nudge.
    pub(super) shown: Option<usize>,
}

impl OpenHint {
    pub(super) fn step(&self) -> Option<&Step> {
        self.hint.steps.get(self.shown?)
    }
}

/// What the player is in the middle of. None of it is saved.
#[derive(Default)]
pub(super) struct Transient {
    /// The printed cell by which a piece has been picked up.
    pub(super) held: Option<usize>,
    /// The printed cell that was last chosen.
    pub(super) printed_cursor: Option<usize>,
    /// A cell of the answer.
    pub(super) selected: Option<usize>,
    pub(super) pencil: bool,
    pub(super) zoom: bool,
    /// Which net the 3D view follows, and a narrow screen shows.
    pub(super) shows_answer: bool,
    /// Why the last action did nothing.
    pub(super) remark: String,
    pub(super) hint: Option<OpenHint>,
    /// A cube, and the route that unscrambles it.
    pub(super) route: Option<(Cube, Position)>,
    pub(super) guess: String,
    pub(super) is_accepted: Option<bool>,
    digits: Digits,
    /// The sheet before the last number, for when a second digit turns a 1 into something else.
    before_number: Option<Sheet>,
}

impl Transient {
    pub(super) fn hint_for(&self, game: &Game) -> Option<&OpenHint> {
        self.hint.as_ref().filter(|open| open.game == *game)
    }
}

#[derive(Clone)]
pub(super) struct Controller {
    pub(super) games: Saved<Games>,
    pub(super) preferences: Saved<Preferences>,
    pub(super) transient: Store<Transient>,
    /// For a hint.
    pub(super) hinting: Job,
    pub(super) underlining: Job,
}

impl Controller {
    pub(super) fn game(&self) -> Game {
        self.games.get().current().clone()
    }

    pub(super) fn is_turning(&self, game: &Game) -> bool {
        self.preferences.get().turning && game.puzzle.cube.scrambled
    }

    /// The sheet as it is on show: while turning, the cube itself holds the pieces.
    pub(super) fn sheet(&self, game: &Game) -> Sheet {
        if self.is_turning(game) { game.sheet.on_cube(&game.turned) } else { game.sheet.clone() }
    }

    pub(super) fn open(&self, game: Game) {
        self.games.edit(|games| games.open(game));
        self.hinting.reset();
        self.transient.update(|to| {
            *to = Transient { route: to.route.take(), zoom: to.zoom, ..Transient::default() }
        });
    }

    pub(super) fn write(&self, sheet: Sheet) {
        self.games.edit(|games| games.current_mut().sheet = sheet);
        self.put_down();
    }

    pub(super) fn put_down(&self) {
        self.transient.update(|to| (to.held, to.remark) = (None, String::new()));
    }

    fn remark(&self, remark: String) {
        self.transient.update(|to| to.remark = remark);
    }

    pub(super) fn turn(&self, turn: Turn) {
        self.games.edit(|games| games.current_mut().turned.turn(turn));
        self.put_down();
    }

    pub(super) fn pick_up(&self, cell: usize) {
        self.transient.update(|to| {
            (to.held, to.printed_cursor, to.shows_answer) = (Some(cell), Some(cell), false);
            to.remark.clear();
        });
    }

    /// Selects a cell of the answer. A press also puts the held piece there.
    pub(super) fn choose(&self, cell: usize, is_press: bool) {
        self.transient.update(|to| {
            (to.selected, to.shows_answer) = (Some(cell), true);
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
            self.write(sheet);
        } else if geometry.kind(piece) == geometry.kind(geometry.slot(cell)) {
            self.remark(format!("Its numbers would not be upright at {}.", cell_name(cell)));
        } else {
            self.remark(format!("No {} fits at {}.", geometry.kind(piece).name(), cell_name(cell)));
        }
    }

    /// Writes a number or a pencil mark. With `over`, it does so on that sheet in place of the last
    /// edit.
    pub(super) fn enter(&self, number: u8, over: Option<Sheet>) {
        let Transient { selected: Some(cell), pencil, .. } = *self.transient.get() else { return };
        let game = self.game();
        if !self.sheet(&game).givens(&game.puzzle.cube).stickers[cell].is_blank() {
            return self.remark(format!("The number at {} is printed.", cell_name(cell)));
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
            true => self.games.amend(|games| games.current_mut().sheet = sheet),
            false => self.write(sheet),
        }
    }

    /// Takes away the top thing in the selected cell: its entry, its marks, or its piece.
    pub(super) fn erase(&self) {
        let Some(cell) = self.transient.get().selected else { return };
        let game = self.game();
        let is_blank = self.sheet(&game).givens(&game.puzzle.cube).stickers[cell].is_blank();
        let is_loose = game.puzzle.cube.scrambled && !self.is_turning(&game);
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
                ui::announce(if self.transient.get().pencil { "Pencil marks" } else { "Numbers" });
            }
            _ => return false,
        }
        true
    }

    /// Which way up a 6, 8 or 9 goes is known only from the solution.
    pub(super) fn find_underlines(&self) {
        let (puzzle, transient) = (self.game().puzzle, self.transient.clone());
        if !self.preferences.get().underlines || puzzle.hides_help {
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
