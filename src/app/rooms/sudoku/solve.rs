//! The Solve tab: anyone's puzzle, as text or entered on the net.

use std::rc::Rc;

use errors::Report;
use sudoku::messages::{MOST_SOLUTIONS, Reply, Request, Verdict};
use sudoku::pictures::{NetDrawing, Outline};
use sudoku::state::{Preferences, PuzzleText, example};
use sudoku::text::{self, Reading};
use sudoku::{Geometry, Puzzle, Sticker};
use yew::prelude::*;

use super::grid::{self, Digits, Grid, NumberPad};
use super::verdict::Outcome;
use crate::routing::use_visit;
use crate::storage::{Saved, Setting, use_saved, use_setting};
use crate::store::{Bind, Store, use_store};
use crate::ui::{Alert, Button, Card, Checkbox, Field, File, FileButton, IconButton, Note};
use crate::wording::sudoku as say;
use crate::worker::{Job, use_job};

#[derive(Default)]
struct Transient {
    /// From the last text that could be read.
    puzzle: Puzzle,
    selected: Option<usize>,
    digits: Digits,
    file_error: Option<Report>,
    /// The text that was solved, and the outcome.
    verdict: Option<(Rc<PuzzleText>, Rc<Verdict>)>,
}

#[derive(Clone)]
struct Controller {
    saved: Saved<PuzzleText>,
    preferences: Setting<Preferences>,
    transient: Store<Transient>,
    job: Job,
}

/// An empty box is an empty net.
fn read(PuzzleText(text): &PuzzleText) -> Result<Reading, Report> {
    if text.is_empty() { Ok(Reading::default()) } else { Ok(text::read_with_notes(text)?) }
}

#[component]
pub(super) fn Solve() -> Html {
    let example =
        || PuzzleText(example().map(|game| text::write(&game.puzzle)).unwrap_or_default());
    let saved = use_saved(example);
    let preferences = use_setting(grid::PREFERENCES);
    let room =
        Controller { saved, preferences, transient: use_store(Transient::default), job: use_job() };
    let typed = room.saved.get();
    let reading = use_memo(typed.clone(), |typed| read(typed));
    if let Ok(reading) = &*reading {
        room.transient.update_silently(|transient| transient.puzzle = reading.puzzle.clone());
    }
    use_effect_with(
        typed.clone(),
        cloned!([room], move |_| {
            room.job.reset();
            room.transient.update(|transient| transient.file_error = None);
        }),
    );
    let visit = use_visit();
    use_effect_with(visit, cloned!([room], move |_| room.solve()));
    let verdict = room.transient.get().verdict.clone().filter(|(solved, _)| *solved == typed);
    let verdict = verdict.map(|(_, verdict)| verdict);
    html! {
        <div class="stack">
            {room.saved.link_notice()}
            <div class="panes sudoku-columns">
                {room.text_card(&reading, verdict.as_deref())}
                {room.net_card(reading.is_ok())}
            </div>
            <div class="stack">
                if let (Some(verdict), Ok(Reading { puzzle, .. })) = (verdict, &*reading) {
                    <Outcome key={&*typed.0} puzzle={puzzle.clone()} {verdict} />
                }
            </div>
        </div>
    }
}

impl Controller {
    fn solve(&self) {
        let (typed, transient) = (self.saved.get(), self.transient.clone());
        let request = Request::Solve { puzzle: typed.0.clone(), most: MOST_SOLUTIONS };
        self.job.start(request, move |reply| {
            if let Reply::Verdict(verdict) = reply {
                transient.update(|to| to.verdict = Some((typed.clone(), verdict.into())));
            }
        });
    }

    /// Changes the selected sticker. Text that cannot be read is never written over.
    fn change_sticker(&self, change: impl Fn(Sticker) -> Sticker) {
        let Some(cell) = self.transient.get().selected else { return };
        if let Ok(Reading { mut puzzle, .. }) = read(&self.saved.get()) {
            puzzle.cube.stickers[cell] = change(puzzle.cube.stickers[cell]);
            self.saved.edit(|typed| typed.0 = text::write(&puzzle));
        }
    }

    fn enter(&self, number: u8) {
        self.change_sticker(|old| Sticker::new(number, old.spin()));
    }

    fn on_key(&self, event: KeyboardEvent) -> bool {
        let number = self.transient.update(|to| to.digits.read(&event, to.selected.unwrap_or(0)));
        let key = event.key();
        let spin = ["^", ">", "v", "<"].iter().position(|arrow| *arrow == key);
        match (number, spin, &*key) {
            (Some(number), ..) => self.enter(number),
            (_, Some(spin), _) => self.change_sticker(|old| Sticker::new(old.number(), spin as u8)),
            (.., "r" | "R") => self.change_sticker(|old| old.turned(1)),
            (.., "Delete" | "Backspace" | ".") => self.change_sticker(|_| Sticker::BLANK),
            _ => return false,
        }
        true
    }

    fn open(&self, file: Result<File, Report>) {
        match file {
            Ok(file) => self.saved.start(|text| text.0 = file.text),
            Err(error) => self.transient.update(|transient| transient.file_error = Some(error)),
        }
    }

    fn text_card(&self, reading: &Result<Reading, Report>, verdict: Option<&Verdict>) -> Html {
        let on_input = self.saved.bind(|saved, text| saved.edit_run("typing", |to| to.0 = text));
        let solve = self.bind(|room, ()| room.solve());
        let hint = "16 rows: U, then L F R, then D, then B. Write 12^ 12> 12v 12< for the way a \
                    number's top points, and a dot for a blank. A puzzle's link will do too.";
        // The outcome in a line, since its pictures may be off the screen.
        let summary = verdict.map(|it| say::solutions_details_below(&it.count_in_words()));
        let error = self.transient.get().file_error.clone().or(reading.as_ref().err().cloned());
        html! {
            <section class="card sudoku-text">
                <Field label={say::THE_PUZZLE_AS_TEXT} value={&self.saved.get().0} lines=17 class="code"
                    {hint} invalid={reading.is_err()} {on_input} on_enter={&solve} />
                <div class="row">
                    <Button label={say::SOLVE} class="primary" on_click={solve} />
                    <FileButton on_file={self.bind(Self::open)} />
                    <Button label={say::CLEAR} on_click={self.saved.on_edit(|to, ()| to.0.clear())} />
                    {self.saved.undo_buttons()}
                </div>
                <p class="fits" role="status">{summary}</p>
                for note in reading.iter().flat_map(|reading| &reading.notes) {
                    <Note message={note.to_string()} />
                }
                if error.is_some() { <Alert message={error} /> } else { {self.job.view()} }
            </section>
        }
    }

    fn net_card(&self, is_readable: bool) -> Html {
        let Transient { ref puzzle, selected, .. } = *self.transient.get();
        let zoom = self.preferences.value.zoom;
        let (geometry, mut drawing) = (Geometry::get(), NetDrawing::of(&puzzle.cube));
        if let Some(cell) = selected {
            drawing
                .each(geometry.slot_set(geometry.slot(cell)), |at| at.outline = Outline::Partner);
            drawing.0[cell].outline = Outline::Selected;
        }
        let on_cell = self.transient.on(|to, (cell, _)| to.selected = Some(cell));
        let disabled = selected.is_none() || !is_readable;
        let turn = self.bind(|room, ()| room.change_sticker(|old| old.turned(1)));
        let help = say::CHOOSE_CELL_THEN;
        html! {
            <Card>
                <div class="panes sudoku-nets" onkeydown={grid::keys(self.bind(Self::on_key))}>
                    <Grid {drawing} name={say::OR_ENTER_IT} {zoom} {selected} {on_cell} />
                    <div class="stack">
                        <NumberPad on_number={self.bind(Self::enter)} {disabled}>
                            <IconButton label={say::TURN_IT} icon="redo" {disabled} on_click={turn} />
                            <IconButton label={say::BLANK} icon="delete" {disabled}
                                on_click={self.bind(|room, ()| room.enter(0))} />
                        </NumberPad>
                        <p class="muted small">{help}</p>
                        <Checkbox label={say::ONE_FACE_TIME} checked={zoom}
                            on_change={self.preferences.on(|to, zoom| to.zoom = zoom)} />
                    </div>
                </div>
            </Card>
        }
    }
}
