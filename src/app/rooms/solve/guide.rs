//! The solution, turn by turn.

use draw::puzzle::words::hold_for_turning;
use solve::{Answer, Entry};
use twisty::{Painting, Turn};
use yew::prelude::*;

use super::answer;
use super::controller::Controller;
use crate::puzzle::Player;
use crate::store::Bind;
use crate::ui::IconButton;

pub(super) fn view(room: &Controller, answer: &Answer, turns: Vec<Turn>) -> Html {
    let (preview, painted) = (&room.preview, room.case.entry == Entry::Stickers);
    let hold = if painted {
        let now = preview.position.after(&turns[..answer.step.min(turns.len())]);
        hold_for_turning(&Painting::of(&now, &preview.scheme), &room.palette, answer.step == 0)
    } else {
        room.kind().definition().guide.hold_after_scramble.to_owned()
    };
    let on_step = room.bind(|room, step| {
        room.search.reset();
        room.amend_answer(|answer| answer.step = step);
    });
    let leave = room.bind(|room, ()| room.amend_answer(|answer| answer.is_followed = false));
    let ending =
        if preview.pattern().is_some() { "That is the pattern." } else { "Your puzzle is solved." };
    html! {
        <section class="stack following" aria-label="The solution">
            <div class="spread">
                <h2>{room.headline(&turns, answer.optimal)}</h2>
                <IconButton label="Change the position" icon="pencil" on_click={leave} />
            </div>
            <p class="following-hold small">{hold}</p>
            <Player start={preview.position.clone()} turns={turns.clone()} {painted}
                skin={preview.skin.clone()} step={answer.step} {on_step}
                stages={answer.stages.clone()} solution=true net=true {ending}>
                <div class="stack">
                    {answer::small_print(room, answer, &turns)}
                    {answer::actions(room, answer, &turns)}
                </div>
            </Player>
        </section>
    }
}
