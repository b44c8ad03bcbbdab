//! The solution, turn by turn.

use codec::link::Screen;
use draw::puzzle::words::hold_for_turning;
use solve::{Answer, Entry};
use twisty::{Painting, Position, Turn};
use yew::prelude::*;

use super::controller::Controller;
use super::{answer, slips, start};
use crate::puzzle::{Player, use_position_at};
use crate::store::Bind;
use crate::ui::{Button, IconButton, LinkButton};
use crate::wording::solve as say;

#[derive(PartialEq, Properties)]
pub(super) struct GuideProps {
    pub(super) room: Controller,
    pub(super) answer: Answer,
    pub(super) turns: Vec<Turn>,
}

#[component]
pub(super) fn Guide(GuideProps { room, answer, turns }: &GuideProps) -> Html {
    let (preview, made) = (&room.preview, answer.step.min(turns.len()));
    let now = use_position_at(&preview.position, turns, &[], made);
    let on_step = room.bind(|room, step| {
        room.search.reset();
        room.amend_answer(|answer| answer.step = step);
    });
    let leave = room.bind(|room, ()| room.amend_answer(|answer| answer.is_followed = false));
    let ending = if preview.pattern().is_some() {
        say::THAT_IS_THE_PATTERN
    } else {
        say::YOUR_PUZZLE_IS_SOLVED
    };
    let is_under_way = (1..turns.len()).contains(&made);
    let learn = (room.clone(), now.clone()).bind(move |(room, now), ()| match is_under_way {
        true => room.take_position(now, |state| state.learn(0)),
        false => room.learn(),
    });
    let teach_me = html! {
        if room.has_lessons() && !turns.is_empty() { <Button label={say::TEACH_ME} icon="hint" on_click={learn} /> }
    };
    let is_done = made == turns.len();
    html! {
        <section class="stack following" aria-label={say::THE_SOLUTION}>
            <div class="row tight following-head">
                <h2>{room.headline(turns, answer.optimal)}</h2>
                {slips::button(room, &now, turns, made)}
                <IconButton label={say::CHANGE_THE_POSITION} icon="pencil" on_click={leave} />
            </div>
            if is_done {
                <div class="row following-hold">{another_puzzle()}{teach_me.clone()}</div>
            } else {
                <p class="following-hold small">{hold(room, &now, made == 0)}</p>
            }
            <Player start={preview.position.clone()} turns={turns.clone()} skin={preview.skin.clone()}
                painted={room.case.entry == Entry::Stickers} step={answer.step} {on_step}
                stages={answer.stages.clone()} solution=true net=true {ending}>
                <div class="stack">
                    {answer::small_print(room, answer, turns)}
                    if !is_done { <div class="row">{teach_me}</div> }
                    {answer::actions(room, answer, turns)}
                </div>
            </Player>
        </section>
    }
}

/// How to hold the puzzle when it is in this position.
pub(super) fn hold(room: &Controller, now: &Position, is_first: bool) -> String {
    match room.case.entry {
        Entry::Stickers => {
            hold_for_turning(&Painting::of(now, &room.preview.scheme), &room.palette, is_first)
        }
        Entry::Moves => room.kind().definition().guide.hold_after_scramble.to_owned(),
    }
}

pub(super) fn another_puzzle() -> Html {
    html! { <LinkButton label={say::SOLVE_ANOTHER} href={Screen::Solve.route(start::PATH, &[])} /> }
}
