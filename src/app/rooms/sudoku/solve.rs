//! The Solve tab: anyone's puzzle, as text or entered on the net.

use codec::saves::Typed;
use sudoku::messages::{MOST_SOLUTIONS, Reply, Request, Verdict};
use sudoku::pictures::Looks;
use sudoku::state::example;
use sudoku::{Puzzle, Sticker, text};
use yew::prelude::*;

use super::grid::{self, Digits, Grid};
use super::local::{Local, use_local};
use super::verdict::Outcome;
use crate::rooms::RoomProps;
use crate::storage::{Saved, use_saved};
use crate::ui;
use crate::worker::{Job, use_job};

#[derive(Default)]
struct Editor {
    /// The last text that could be read, and its puzzle.
    text: String,
    puzzle: Puzzle,
    selected: Option<usize>,
    digits: Digits,
    zoom: bool,
    file_error: Option<String>,
    /// The text that was solved, and the outcome.
    verdict: Option<(String, std::rc::Rc<Verdict>)>,
}

#[derive(Clone)]
struct Desk {
    work: Saved<Typed>,
    editor: Local<Editor>,
    reading: Job,
    solving: Job,
}

#[component]
pub(super) fn Solve(props: &RoomProps) -> Html {
    let example = || Typed(example().map(|game| text::write(&game.puzzle)).unwrap_or_default());
    let work = use_saved("sudoku-solve", example);
    work.follow(props, |route| Ok(route.value("puzzle").map(Typed)));
    let desk = Desk { work, editor: use_local(), reading: use_job(), solving: use_job() };
    let typed = desk.work.get();
    use_effect_with(typed.clone(), cloned!([desk], move |_| desk.read()));
    use_effect_with(props.visit, cloned!([desk], move |_| desk.solve()));
    let verdict = desk.editor.get().verdict.clone().filter(|(text, _)| *text == typed.0);
    let summary = verdict.as_ref().map(|(_, verdict)| summary(verdict)).unwrap_or_default();
    let outcome = verdict
        .map(|(text, verdict)| html! { <Outcome key={&*text} text={text.clone()} {verdict} /> });
    let entry = ui::group("sudoku-columns", [desk.text_card(&typed.0, &summary), desk.net_card()]);
    ui::group("stack", [entry, ui::element("div", "stack", Vec::from_iter(outcome))])
}

/// The outcome in a line, since its pictures may be off the screen.
fn summary(verdict: &Verdict) -> String {
    format!("Solutions: {}. The details are below.", verdict.count_in_words())
}

impl Desk {
    /// Brings the net into line with the text.
    fn read(&self) {
        let (text, editor) = (self.work.get().0.clone(), self.editor.clone());
        self.solving.reset();
        editor.change(|editor| editor.file_error = None);
        if text.is_empty() {
            editor.change(|editor| (editor.text, editor.puzzle) = Default::default());
        }
        if self.is_in_line() {
            return self.reading.reset();
        }
        self.reading.start(Request::Read(text.clone()), move |reply| {
            if let Reply::Read(puzzle) = reply {
                editor.change(|editor| (editor.text, editor.puzzle) = (text.clone(), puzzle.0));
            }
        });
    }

    fn is_in_line(&self) -> bool {
        self.editor.get().text == self.work.get().0
    }

    fn solve(&self) {
        let (text, editor) = (self.work.get().0.clone(), self.editor.clone());
        let request = Request::Solve { puzzle: text.clone(), most: MOST_SOLUTIONS };
        self.solving.start(request, move |reply| {
            if let Reply::Verdict(verdict) = reply {
                editor.change(|editor| editor.verdict = Some((text.clone(), verdict.into())));
            }
        });
    }

    /// Changes the selected sticker. Text that has not been read is never written over.
    fn change_sticker(&self, change: &dyn Fn(Sticker) -> Sticker) {
        let Some(cell) = self.editor.get().selected else { return };
        if self.is_in_line() {
            self.editor.change(|Editor { text, puzzle, .. }| {
                puzzle.cube.stickers[cell] = change(puzzle.cube.stickers[cell]);
                *text = text::write(puzzle);
            });
            let text = self.editor.get().text.clone();
            self.work.edit(|typed| typed.0 = text);
        }
    }

    fn on_key(&self, event: &KeyboardEvent) -> bool {
        let (mut number, key) = (None, event.key());
        self.editor
            .change(|editor| number = editor.digits.read(event, editor.selected.unwrap_or(0)));
        let spin = ["^", ">", "v", "<"].iter().position(|arrow| *arrow == key);
        match (number, spin, &*key) {
            (Some(number), ..) => self.change_sticker(&|old| Sticker::new(number, old.spin())),
            (_, Some(spin), _) => {
                self.change_sticker(&|old| Sticker::new(old.number(), spin as u8))
            }
            (.., "r" | "R") => self.change_sticker(&|old| old.turned(1)),
            (.., "Delete" | "Backspace" | ".") => self.change_sticker(&|_| Sticker::BLANK),
            _ => return false,
        }
        true
    }

    fn text_card(&self, text: &str, summary: &str) -> Html {
        let Self { work, editor, .. } = self;
        let edit = cloned!([work], move |text| work.edit_run("typing", |typed| typed.0 = text));
        let (desk, failure) = (self.clone(), self.reading.failure());
        let solve = move || desk.solve();
        let hint = "16 rows: U, then L F R, then D, then B. Write 12^ 12> 12v 12< for the way a \
                    number's top points, and a dot for a blank.";
        let field = ui::field("The puzzle as text", text, edit).lines(17).code().hint(hint);
        let open = cloned!([work, editor], move |file: Result<ui::File, String>| match file {
            Ok(file) => work.replace(Typed(file.text)),
            Err(reason) => editor.change(|editor| editor.file_error = Some(reason)),
        });
        let clear = cloned!([work], move || work.edit(|typed| typed.0.clear()));
        let buttons = [
            ui::button("Solve", solve.clone()).primary().view(),
            ui::file_button("Open a file", open),
            ui::button("Clear", clear).view(),
            work.undo_buttons(),
        ];
        let parts = [
            field.invalid(failure.is_some()).on_enter(solve).view(),
            ui::group("row", buttons),
            html! { <p class="fits" role="status">{summary}</p> },
            match editor.get().file_error.as_ref().or(failure.as_ref()) {
                Some(reason) => ui::alert(reason),
                None => self.solving.view(),
            },
        ];
        ui::element("section", "card sudoku-text", parts)
    }

    fn net_card(&self) -> Html {
        let (editor, desk) = (&self.editor, self);
        let Editor { ref puzzle, selected, zoom, .. } = *editor.get();
        let mut looks = Looks::of(&puzzle.cube);
        selected.into_iter().for_each(|cell| grid::select(&mut looks, cell));
        let on_cell =
            cloned!([editor], move |(cell, _)| editor.change(|to| to.selected = Some(cell)));
        let on_number = cloned!([desk], move |number| {
            desk.change_sticker(&|old| Sticker::new(number, old.spin()));
        });
        let disabled = selected.is_none() || !self.is_in_line();
        let key = |label, icon, change: fn(Sticker) -> Sticker| {
            let press = cloned!([desk], move || desk.change_sticker(&change));
            ui::button(label, press).icon_only(icon).disabled(disabled).view()
        };
        let more = [
            key("Turn it", "redo", |old| old.turned(1)),
            key("Blank", "delete", |_| Sticker::BLANK),
        ];
        let on_zoom = cloned!([editor], move |zoom| editor.change(|to| to.zoom = zoom));
        let help = "Choose a cell, then its number, and turn it. Keys: digits, R to turn, Delete.";
        let controls = [
            grid::pad(&on_number.into(), disabled, more),
            ui::text("p", "muted small", help),
            ui::checkbox("One face at a time", zoom, on_zoom),
        ];
        let net =
            html! { <Grid {looks} name="Or enter it on the net" {zoom} {selected} {on_cell} /> };
        let parts = ui::group("sudoku-nets", [net, ui::group("stack", controls)]);
        ui::card("", [grid::keys(cloned!([desk], move |event| desk.on_key(event)), parts)])
    }
}
