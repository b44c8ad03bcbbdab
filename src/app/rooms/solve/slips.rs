//! "My cube looks different": the likeliest slips, as pictures to compare with the real puzzle.

use draw::puzzle::{Solid, is_crowded};
use errors::english::counted;
use solve::{Slip, slips};
use twisty::notation::spell_turn;
use twisty::{Position, Turn};
use yew::prelude::*;

use super::controller::Controller;
use crate::puzzle::decoration;
use crate::store::Bind;
use crate::ui::{self, Button};
use crate::wording::solve as say;

/// Pictures of a large cube are slow to draw, so only its likeliest slips are shown.
const MOST_CROWDED_SLIPS: usize = 5;

pub(super) fn button(room: &Controller, expected: &Position, turns: &[Turn], made: usize) -> Html {
    let on_click = (room.clone(), expected.clone(), turns.to_vec()).bind(
        move |(room, expected, turns), ()| {
            ui::dialog(say::WHICH_ONE_IS_YOURS, choices(room, expected, turns, made));
        },
    );
    html! { <Button label={say::MY_CUBE_LOOKS_DIFFERENT} class="looks-different" {on_click} /> }
}

fn choices(room: &Controller, expected: &Position, turns: &[Turn], made: usize) -> Html {
    let most =
        if is_crowded(room.puzzle().stickers.len()) { MOST_CROWDED_SLIPS } else { usize::MAX };
    let correct = (room.clone(), expected.clone()).bind(|(room, expected), ()| {
        ui::close_dialog();
        room.take_position(expected, |state| state.learning = None);
    });
    let choice = |(slip, position): (Slip, Position)| {
        let pictures = pictures(room, &position);
        let onclick = room.bind(move |room, _| {
            ui::close_dialog();
            room.solve_from(&position);
            ui::announce(say::GOING_FROM_PUZZLE);
        });
        html! { <button type="button" {onclick}>{pictures}{words(room, slip, turns)}</button> }
    };
    html! {
        <>
            <p class="small">{say::KEEP_HOLD_EACH}</p>
            <Button label={say::NONE_THEM_LET} icon="pencil" on_click={correct} />
            <div class="tiles slips">
                <button type="button" onclick={|_| ui::close_dialog()}>{pictures(room, expected)}{say::AS_IT_SHOULD_BE}</button>
                {for slips(expected, turns, made).into_iter().take(most).map(choice)}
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
            say::move_only_half_made(&(at + 1))
        }
        Slip::Missed(at) => say::move_missed(&(at + 1)),
        Slip::Reversed(at) => say::move_the_wrong_way(&(at + 1)),
        Slip::Doubled(at) => say::move_made_twice(&(at + 1)),
        Slip::Ahead(at) => say::move_made_already(&(at + 1)),
        Slip::WrongFace(at, grip) => {
            let made = spell_turn(room.puzzle(), Turn { grip, ..turns[at] });
            say::move_wrong_face(&(at + 1), &made)
        }
        Slip::WrongDepth(at, layers) => say::move_wrong_depth(&(at + 1), &counted(layers, "layer")),
        Slip::HeldAnotherWay => say::RIGHT_BUT_HELD.to_owned(),
    }
}
