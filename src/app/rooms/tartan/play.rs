//! Turning, scrambling and solving.

use std::rc::Rc;

use draw::puzzle::Mark;
use solve::messages::{Reply, Request};
use tartan::state::Playback;
use tartan::theorems::rotation_words;
use tartan::{Cubies, puzzle};
use twisty::{Position, PuzzleKind, Rotation, notation};
use yew::prelude::*;

use super::desk::{Desk, figures};
use crate::entropy::fresh_seed;
use crate::puzzle::{NetView, Player, SolidView, TurnPad};
use crate::ui;

pub(super) fn view(desk: &Rc<Desk>) -> Html {
    let position = desk.work.play.position();
    let selected = desk.passing.borrow().selected;
    let (marks, about) = selected.map(|place| cubie(desk, &position, place)).unwrap_or_default();
    let (by_solid, by_net) = if desk.passing.borrow().is_on_net {
        (Html::default(), about)
    } else {
        (about, Html::default())
    };
    let on_pick = |is_on_net: bool| {
        Callback::from(cloned!([desk], move |place| {
            desk.note(&|passing| (passing.selected, passing.is_on_net) = (Some(place), is_on_net));
        }))
    };
    let net = html! {
        <NetView position={position.clone()} skin={desk.skin.clone()}
            overlay={desk.seams(&position)}
            marks={marks.clone()} {selected} on_pick={on_pick(true)} />
    };
    let net = ui::group("stack", [net, by_net, figures(&position)]);
    let share = desk.share_button(|desk| desk.net(&desk.work.play.position()));
    if !desk.work.play.turns.is_empty() {
        return Html::from_iter([
            ui::group("tartan-player", [solution(desk, share), net]),
            desk.looks(),
        ]);
    }
    let on_turn =
        Callback::from(cloned!([desk], move |turn| desk.edit(&|work| work.play.start.turn(turn))));
    let solid = html! {
        <SolidView position={position.clone()} skin={desk.skin.clone()} {marks} {selected}
            on_pick={on_pick(false)} on_turn={on_turn.clone()} />
    };
    let hint = "Drag a layer to turn it. Tap a facelet to see where its cubie belongs.";
    let pad = [
        ui::text("p", "muted small", hint),
        html! { <TurnPad kind={PuzzleKind::Tartan} {on_turn} /> },
    ];
    let reset = desk.action(|desk| hold(desk, &Position::solved(PuzzleKind::Tartan)));
    let copy =
        ui::copy_button("Copy letters", cloned!([position], move || tartan::letter_net(&position)));
    let files = ui::group("row", [share, copy.view(), ui::button("Reset", reset).view()]);
    let controls =
        ui::group("stack", [actions(desk, &position), ui::card("", pad), desk.looks(), files]);
    ui::group("tartan-play", [ui::group("stack", [solid, by_solid]), controls, net])
}

/// Scramble and Solve. Whichever makes sense next is the main action.
fn actions(desk: &Rc<Desk>, position: &Position) -> Html {
    let is_solved = position.is_solved();
    let weight = |is_main: bool| if is_main { "primary" } else { "" };
    let buttons = [
        ui::button("Scramble", desk.action(scramble)).class(weight(is_solved)).view(),
        ui::button("Solve", desk.action(solve))
            .class(weight(!is_solved))
            .disabled(is_solved)
            .view(),
        desk.saved.undo_buttons(),
    ];
    let scramble =
        desk.passing.borrow().scramble.clone().filter(|scramble| scramble.0 == *position);
    let scramble = scramble.map(|scramble| ui::note(&format!("Scramble: {}", scramble.1)));
    Html::from_iter([
        ui::group("tartan-actions", buttons),
        desk.solver.view(),
        scramble.unwrap_or_default(),
    ])
}

/// Puts a position into play.
pub(super) fn hold(desk: &Desk, position: &Position) {
    desk.passing.borrow_mut().selected = None;
    desk.edit(&|work| {
        work.tab = tartan::state::Tab::Play;
        work.play = Playback::at_rest(position.clone());
    });
}

fn scramble(desk: &Rc<Desk>) {
    let request = Request::Scramble { puzzle: PuzzleKind::Tartan, count: 1, seed: fresh_seed() };
    let on_reply = cloned!([desk], move |reply| {
        if let Reply::Scramble(turns) = reply {
            let position = Position::from_turns(PuzzleKind::Tartan, &turns);
            desk.passing.borrow_mut().scramble =
                Some((position.clone(), notation::spell(puzzle(), &turns)));
            hold(&desk, &position);
            ui::announce("Scrambled");
        }
    });
    desk.solver.start(request, on_reply);
}

pub(super) fn solve(desk: &Rc<Desk>) {
    desk.solve(desk.saved.get().play.position(), |desk, position, turns| {
        // Undo may have changed the cube meanwhile.
        if desk.saved.get().play.position() == *position {
            desk.passing.borrow_mut().selected = None;
            desk.edit(&|work| {
                work.play = Playback { start: position.clone(), turns: turns.to_vec(), step: 0 }
            });
            ui::announce(&format!("Found a solution of {} face turns", turns.len()));
        }
    });
}

fn solution(desk: &Rc<Desk>, share: Html) -> Html {
    let Playback { start, turns, step } = desk.work.play.clone();
    let on_step = desk.setting(|work, step| work.play.step = step.min(work.play.turns.len()));
    let leave = desk.action(|desk| hold(desk, &desk.work.play.position()));
    let length = ui::text(
        "p",
        "muted small",
        &format!("{} face turns, found just now. A half turn counts as one.", turns.len()),
    );
    let actions = [ui::button("Turn it yourself", leave).view(), share, desk.saved.undo_buttons()];
    html! {
        <Player {start} {turns} {step} {on_step} skin={desk.skin.clone()} solution=true
            ending="Solved: each face shows one plaid, nine times the same way up.">
            {Html::from_iter([length, ui::group("row", actions)])}
        </Player>
    }
}

/// The marks and the words that tell where the cubie at a facelet belongs.
fn cubie(desk: &Rc<Desk>, position: &Position, place: usize) -> (Vec<(usize, Mark)>, Html) {
    let (slot, cubies) = (puzzle().stickers[place].piece, Cubies::of(position));
    let (home, rotation) = cubies.home(slot).zip(cubies.0[slot]).unwrap_or_default();
    let whereabouts = match home == slot {
        true => "is at home".to_owned(),
        false => format!("comes from the {}, framed in white", puzzle().slot_words(home)),
    };
    let turned = match rotation {
        Rotation::IDENTITY => "It is not rotated.".to_owned(),
        _ => format!("Its rotation is {}.", rotation_words(rotation)),
    };
    let words = format!("The cubie in the {} {whereabouts}. {turned}", puzzle().slot_words(slot));
    let close = ui::button(
        "Clear the selection",
        desk.action(|desk| desk.note(&|passing| passing.selected = None)),
    );
    let about = html! {
        <div class="tartan-cubie" role="status">
            {ui::paragraph(&words)}
            {close.icon_only("close").quiet().view()}
        </div>
    };
    (puzzle().pieces[home].stickers.iter().map(|&place| (place, Mark::Lit)).collect(), about)
}
