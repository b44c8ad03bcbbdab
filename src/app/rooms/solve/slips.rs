//! "My cube looks different": the likeliest slips, as pictures to compare with the real puzzle.

use draw::puzzle::Solid;
use solve::{Slip, slips};
use twisty::notation::spell_turn;
use twisty::{Position, Turn};
use yew::prelude::*;

use super::controller::Controller;
use crate::puzzle::decoration;
use crate::store::Bind;
use crate::ui::{self, Button};

pub(super) fn button(room: &Controller, turns: &[Turn], made: usize) -> Html {
    let on_click = (room.clone(), turns.to_vec()).bind(move |(room, turns), ()| {
        ui::dialog("Which one is yours?", choices(room, turns, made));
    });
    html! { <Button label="My cube looks different" class="looks-different" {on_click} /> }
}

fn choices(room: &Controller, turns: &[Turn], made: usize) -> Html {
    let expected = room.preview.position.after(&turns[..made]);
    let correct = (room.clone(), expected.clone()).bind(|(room, expected), ()| {
        ui::close_dialog();
        room.take_position(expected, |state| state.learning = None);
    });
    let choice = |(slip, position): (Slip, Position)| {
        let pictures = pictures(room, &position);
        let onclick = room.bind(move |room, _| {
            ui::close_dialog();
            room.solve_from(&position);
            ui::announce("Going on from the puzzle that you hold");
        });
        html! { <button type="button" {onclick}>{pictures}{words(room, slip, turns)}</button> }
    };
    html! {
        <>
            <p class="small">{"Keep it as you hold it. Each pair shows a front, and the back from below. Tap the pair that matches."}</p>
            <Button label="None of them: let me correct the picture" icon="pencil" on_click={correct} />
            <div class="tiles slips">
                <button type="button" onclick={|_| ui::close_dialog()}>{pictures(room, &expected)}{"As it should be"}</button>
                {for slips(&room.preview.position, turns, made).into_iter().map(choice)}
            </div>
        </>
    }
}

fn pictures(room: &Controller, position: &Position) -> Html {
    let front = Solid::new(position, &room.preview.skin);
    let back = Solid { camera: front.camera.opposite(), ..front };
    html! { <span>{decoration(&front.picture())}{decoration(&back.picture())}</span> }
}

fn words(room: &Controller, slip: Slip, turns: &[Turn]) -> String {
    let is_half = |at: usize| turns[at].inverse(room.puzzle()) == turns[at];
    match slip {
        Slip::Reversed(at) | Slip::Doubled(at) if is_half(at) => {
            format!("Move {} only half made", at + 1)
        }
        Slip::Missed(at) => format!("Move {} missed", at + 1),
        Slip::Reversed(at) => format!("Move {} the wrong way", at + 1),
        Slip::Doubled(at) => format!("Move {} made twice", at + 1),
        Slip::Ahead(at) => format!("Move {} made already", at + 1),
        Slip::WrongFace(at, grip) => {
            let made = spell_turn(room.puzzle(), Turn { grip, ..turns[at] });
            format!("Move {} on the wrong face: {made}", at + 1)
        }
        Slip::HeldAnotherWay => "Right, but held another way".to_owned(),
    }
}
