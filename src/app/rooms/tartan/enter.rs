//! Entering a real Tartan, plaid by plaid or as letters.

use std::rc::Rc;

use draw::puzzle::plaids::painted;
use draw::puzzle::{Mark, Net};
use tartan::{Cubies, Plaid, Refusal, orders, puzzle, rotation_showing, word};
use twisty::{Position, PuzzleKind, Rotation};
use yew::prelude::*;

use super::desk::Desk;
use super::play;
use crate::puzzle::{NetView, decoration};
use crate::ui;

const BACK: usize = 5;
/// Longer text is cut here, just past what is read, so that it is refused and still fits a save.
const KEPT_CHARACTERS: usize = tartan::MAX_TEXT_BYTES + 1;

pub(super) fn view(desk: &Rc<Desk>) -> Html {
    let entry = desk.work.entry;
    let place = selected(desk);
    let known = entry.0.iter().flatten().count();
    let verdict = verdict(desk, known);
    let faults = verdict.as_ref().err().map_or(&[][..], |refusal| &refusal.places);
    let marks: Vec<_> = faults.iter().map(|&place| (place, Mark::Wrong)).collect();
    let on_pick = desk.choice(|desk, place| desk.note(&|passing| passing.selected = Some(place)));
    let net = html! {
        <NetView position={Position::solved(PuzzleKind::Tartan)}
            skin={painted(&entry.squares(), &desk.hues)}
            labels=true {marks} selected={place} on_pick={Callback::from(on_pick)} />
    };
    let outcome = match verdict {
        Err(refusal) => ui::alert(&refusal.reason),
        Ok(Some(position)) => accepted(desk, &position),
        Ok(None) => ui::text(
            "p",
            "muted small",
            &format!("{known} of 26 cubies are known. One facelet fixes its whole cubie."),
        ),
    };
    let question = format!(
        "Which plaid is on the {}?",
        puzzle().sticker_words(place).replace("sticker", "facelet")
    );
    let choices: Vec<Html> = orders().into_iter().map(|plaid| choice(desk, place, plaid)).collect();
    let clear = desk.action(|desk| set(desk, selected(desk), None));
    let clear_all = desk.action(|desk| {
        desk.passing.borrow_mut().selected = None;
        desk.edit(&|work| (work.entry, work.pasted) = Default::default());
    });
    let tools = [
        ui::button("Clear cubie", clear).view(),
        ui::button("Clear all", clear_all).view(),
        desk.saved.undo_buttons(),
        desk.share_button(|desk| {
            let skin = painted(&desk.work.entry.squares(), &desk.hues);
            Net::new(&Position::solved(PuzzleKind::Tartan), &skin).picture()
        }),
    ];
    let chooser = [
        ui::text("h2", "tartan-question", &question),
        ui::group("tartan-plaids", choices),
        outcome,
        ui::group("row", tools),
    ];
    let side = ui::group("stack", [ui::card("", chooser), letters(desk)]);
    ui::group("workbench tartan-enter", [ui::group("stage", [net]), side])
}

/// The chosen facelet, or else the first on the net whose cubie is unknown.
fn selected(desk: &Desk) -> usize {
    desk.passing.borrow().selected.or_else(|| next_unknown(&desk.work.entry)).unwrap_or(0)
}

fn next_unknown(entry: &Cubies) -> Option<usize> {
    let on_face =
        |face: usize| (0..9).map(move |cell| 9 * face + if face == BACK { 8 - cell } else { cell });
    let mut places = [0, 4, 2, 1, 3, BACK].into_iter().flat_map(on_face);
    places.find(|&place| entry.0[puzzle().stickers[place].piece].is_none())
}

/// The position once it is whole, or the first thing that is wrong so far.
fn verdict(desk: &Desk, known: usize) -> Result<Option<Position>, Refusal> {
    let entry = &desk.work.entry;
    match desk.work.pasted.trim() {
        "" if known < entry.0.len() => entry.check_distinct().map(|()| None),
        "" => entry.position().map(Some),
        _ => tartan::read(&desk.work.pasted).map(Some),
    }
}

fn accepted(desk: &Rc<Desk>, position: &Position) -> Html {
    let open = desk.action(|desk| {
        desk.work.entry.position().iter().for_each(|position| play::hold(desk, position))
    });
    let solve = desk.action(|desk| {
        if let Ok(position) = desk.work.entry.position() {
            play::hold(desk, &position);
            play::solve(desk);
        }
    });
    let is_solved = position.is_solved();
    let words =
        if is_solved { "This Tartan is already solved." } else { "This is a possible Tartan." };
    let buttons = [
        ui::button("Solve it", solve).primary().disabled(is_solved).view(),
        ui::button("Play with it", open).view(),
    ];
    let parts = [ui::text("p", "note good", words), ui::group("row", buttons)];
    html! { <div class="stack tight" role="status">{Html::from_iter(parts)}</div> }
}

/// A plaid as it stands on the net. One whose cubie is already elsewhere is faint, but may be
/// chosen.
fn choice(desk: &Rc<Desk>, place: usize, plaid: Plaid) -> Html {
    let (slot, face) = (puzzle().stickers[place].piece, place / 9);
    let mut on_face = plaid;
    on_face.rotate_left(if face == BACK { 2 } else { 0 });
    let rotation = rotation_showing(on_face, face);
    let mut tried = desk.work.entry;
    let is_chosen = std::mem::replace(&mut tried.0[slot], rotation) == rotation;
    let is_taken =
        (0..tried.0.len()).any(|other| other != slot && tried.home(other) == tried.home(slot));
    let label = word(plaid) + if is_taken { ", already used" } else { "" };
    html! {
        <button type="button" class={is_taken.then_some("taken")} aria-label={label}
            aria-pressed={is_chosen.to_string()}
            onclick={cloned!([desk], move |_| set(&desk, place, rotation))}>
            {decoration(&tartan::pictures::plaid(plaid, &desk.hues))}
        </button>
    }
}

fn set(desk: &Desk, place: usize, rotation: Option<Rotation>) {
    let mut entry = desk.work.entry;
    entry.0[puzzle().stickers[place].piece] = rotation;
    let moves_on = rotation.is_some() && entry.check_distinct().is_ok();
    desk.passing.borrow_mut().selected = next_unknown(&entry).filter(|_| moves_on).or(Some(place));
    desk.edit(&|work| (work.entry, work.pasted) = (entry, String::new()));
}

fn letters(desk: &Rc<Desk>) -> Html {
    let on_input = cloned!([desk], move |text: String| {
        desk.saved.edit_run("letters", |work| {
            work.entry = tartan::salvage(&text).unwrap_or(work.entry);
            work.pasted = text.chars().take(KEPT_CHARACTERS).collect();
        });
    });
    let hint = "216 of B, G, R and Y, row by row across the net, spaced or not.";
    let field = ui::field("Letter net", &desk.work.pasted, on_input).lines(6).code().hint(hint);
    let example = desk.action(|desk| {
        let position = desk.work.play.position();
        desk.edit(&|work| {
            (work.entry, work.pasted) = (Cubies::of(&position), tartan::letter_net(&position))
        });
    });
    let holding = "Hold the cube any way up. The left, front and right faces have their top edges \
        towards U. Roll the cube away from you to see D below the front, and once more for B.";
    let parts = [
        field.view(),
        ui::group("row", [ui::button("Start from the cube in Play", example).view()]),
        ui::disclosure("How to hold the cube", ui::paragraph(holding)),
    ];
    ui::card("Or paste its letters", parts)
}
