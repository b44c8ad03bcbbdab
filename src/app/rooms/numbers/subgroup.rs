//! Your own puzzle: any set of moves, its group's order and its distances.

use twisty::PuzzleKind;
use yew::prelude::*;

use super::page::Page;
use super::state::State;
use super::{census, parts};
use crate::ui;

/// Sets of moves worth trying, the first being the worked example.
pub(super) fn examples(puzzle: PuzzleKind) -> &'static [&'static str] {
    match puzzle.plain() {
        PuzzleKind::Cube2 => &["U R", "U R2 F2", "U R F D L B"],
        PuzzleKind::Cube3 => &["U2 R2 F2 D2 L2 B2", "U R", "M U", "M E S", "(R U)", "U R F D L B"],
        PuzzleKind::Cube4 => &["Rw2 Uw2 Fw2", "2R U2", "Rw U"],
        PuzzleKind::Megaminx => &["[R, U] [R', F]", "U R"],
        _ => &["U R", "U L R"],
    }
}

pub(super) fn view(page: &Page, state: &State) -> Html {
    let puzzle = state.view().puzzle;
    let on_puzzle = cloned!([page], move |chosen| {
        // What the user typed is kept; only an example gives way to the new puzzle's own.
        let draft = page.state().draft.clone();
        let is_example = examples(puzzle).contains(&draft.as_str());
        send(&page, chosen, if is_example { examples(chosen)[0] } else { &draft });
    });
    let send_draft = cloned!([page], move || {
        let draft = page.state().draft.clone();
        send(&page, puzzle, &draft);
    });
    let on_input = cloned!([page], move |text| page.update(|state| state.draft = text));
    let field = ui::field("Moves", &state.draft, on_input).code().on_enter(send_draft.clone());
    let field = field.invalid(page.main_job().failure().is_some()).view();
    let example = |&moves: &&'static str| {
        let button = ui::button(moves, cloned!([page], move || send(&page, puzzle, moves)));
        button.class("code").pressed(state.view().moves == moves).view()
    };
    let choices = vec![
        parts::puzzle_menu(puzzle, on_puzzle),
        census::metric_choice(page, state, ["Any multiple", "Once, either way"]),
    ];
    let form = [
        parts::toolbar(page, choices),
        ui::group("row end", [field, ui::button("Count", send_draft).primary().view()]),
        ui::group("row", examples(puzzle).iter().map(example).collect::<Vec<_>>()),
        ui::text(
            "p",
            "muted small",
            "Allow only some moves, and you have a new puzzle inside the old one. Slices and \
             rotations are welcome, and brackets make a sequence into one move. A count may use \
             up to 128 MB of memory.",
        ),
    ];
    Html::from_iter([ui::card("", form), census::results(page, state)])
}

fn send(page: &Page, puzzle: PuzzleKind, moves: &str) {
    page.update(|state| moves.clone_into(&mut state.draft));
    page.choose(|view| (view.puzzle, view.moves) = (puzzle, moves.to_owned()));
}
