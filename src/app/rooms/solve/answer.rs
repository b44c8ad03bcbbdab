//! The solution at a glance, and what can be done with it.

use errors::english::counted;
use solve::Answer;
use twisty::{Metric, Turn};
use yew::prelude::*;

use super::controller::Controller;
use super::proof::panel;
use super::share;
use super::shortest::AllShortest;
use crate::store::Bind;
use crate::ui::{Button, Card, CopyButton, MovesText, Note};
use crate::wording::solve as say;

/// The answer as text, and the search that is going on.
pub(super) fn card(room: &Controller) -> Html {
    let Some((answer, turns)) = room.answer().filter(|_| !room.is_preparing_guide()) else {
        return html! {
            <div class="stack answer-waiting">
                {room.search.view()}
                if room.search.was_cancelled() {
                    <Note message={say::SEARCH_CANCELLED_PRESS} />
                }
                if let Some((_, turns)) = room.answer().filter(|_| room.kind().is_big_cube()) {
                    <p class="note">{say::shortest_so_far(&room.headline(&turns, false))}</p>
                    <div class="row">
                        <Button label={say::FOLLOW_THIS_ONE} on_click={room.bind(|room, ()| room.follow_now())} />
                    </div>
                } else if let Some((moves, length)) = &room.transient.get().provisional {
                    {provisional(moves, *length, room.search.is_running())}
                }
            </div>
        };
    };
    html! {
        <Card>
            <div class="answer-summary">
                <h2>{room.headline(&turns, answer.optimal)}</h2>
                {small_print(room, answer, &turns)}
            </div>
            // While it is being shortened, it is not yet something to act on.
            <MovesText moves={answer.moves.clone()} testid="solution"
                class={classes!("solution", room.search.is_running().then_some("muted"))} />
            {actions(room, answer, &turns)}
        </Card>
    }
}

/// A first answer that nobody should start to follow.
fn provisional(moves: &AttrValue, length: usize, is_searching: bool) -> Html {
    html! {
        <Card>
            <div class="answer-summary">
                <h2>{if is_searching { say::FAR_SHORTER_IS_COMING } else { say::SEARCH_STOPPED_EARLY }}</h2>
                <p class="small">{say::first_answer_is_long(&counted(length, "move"))}</p>
            </div>
            <MovesText {moves} class="solution muted" testid="solution" />
            <div class="row"><CopyButton label={say::COPY} text={moves.bind(|moves, ()| moves.to_string())} /></div>
        </Card>
    }
}

pub(super) fn small_print(room: &Controller, answer: &Answer, turns: &[Turn]) -> Html {
    let counting = match room.case.metric {
        _ if turns.is_empty() => say::NO_MOVES_ARE_NEEDED,
        Metric::Qtm => say::QUARTER_TURN_METRIC,
        Metric::Htm => room.kind().definition().solving.counting,
    };
    let is_exact = answer.optimal && !turns.is_empty();
    html! {
        <p class="muted small">
            {counting}
            {is_exact.then_some(say::EXACT_DISTANCE_NOTHING)}
        </p>
    }
}

/// The buttons under a solution, and the ways to better it.
pub(super) fn actions(room: &Controller, answer: &Answer, turns: &[Turn]) -> Html {
    let shorter = room.transient.get().shorter.clone();
    let is_proved = answer.optimal || shorter.as_ref().is_some_and(|shorter| shorter.optimal);
    html! {
        <>
            <div class="row">
                if !answer.is_followed && !turns.is_empty() {
                    <Button label={say::FOLLOW_TURN_BY_TURN} class="primary"
                        on_click={room.bind(|room, ()| room.open_guide())} />
                }
                if room.has_lessons() && !answer.is_followed && !turns.is_empty() {
                    <Button label={say::TEACH_ME} icon="hint" on_click={room.bind(|room, ()| room.learn())} />
                }
                <CopyButton label={say::COPY} text={answer.moves.bind(|moves, ()| moves.clone())} />
                {share::button(room, Some(turns))}
                if !is_proved {
                    <Button label={say::search_s_longer(&room.next_search_seconds())}
                        disabled={room.search.is_running() || (answer.is_followed && answer.step > 0)}
                        on_click={room.bind(|room, ()| room.search_longer())} />
                }
            </div>
            if let Some(shorter) = shorter {
                <div class="note stack">
                    <p>
                        {say::THERE_SHORTER_SOLUTION}
                        {room.headline(&shorter.turns, shorter.optimal)}{"."}
                        {(answer.step > 0).then_some(say::USE_UNDO_MOVES)}
                    </p>
                    <div class="row">
                        <Button label={say::USE_THE_SHORTER_ONE}
                            on_click={room.bind(move |room, ()| room.adopt(shorter.clone()))} />
                    </div>
                </div>
            }
            {room.search.view()}
            {panel::view(room)}
            if room.is_expert && room.kind().is_small() && !turns.is_empty() {
                <AllShortest room={room.clone()} />
            }
        </>
    }
}
