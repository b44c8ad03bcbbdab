//! The solution at a glance, and what can be done with it.

use solve::Answer;
use twisty::{Metric, Turn};
use yew::prelude::*;

use super::controller::Controller;
use super::proof::panel;
use super::share;
use super::shortest::AllShortest;
use crate::store::Bind;
use crate::ui::{Button, Card, CopyButton, Note};

/// The answer as text, and the search that is going on.
pub(super) fn card(room: &Controller) -> Html {
    let Some((answer, turns)) = room.answer().filter(|_| !room.is_preparing_guide()) else {
        return html! {
            <div class="stack answer-waiting">
                {room.search.view()}
                if room.search.was_cancelled() {
                    <Note message="The search was cancelled. Press Solve to start again." />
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
            <p class={classes!("solution", "code", room.search.is_running().then_some("muted"))}
                data-testid="solution">
                {&answer.moves}
            </p>
            {actions(room, answer, &turns)}
        </Card>
    }
}

pub(super) fn small_print(room: &Controller, answer: &Answer, turns: &[Turn]) -> Html {
    let counting = match room.case.metric {
        _ if turns.is_empty() => "No moves are needed.",
        Metric::Qtm => "Quarter turn metric: a half turn counts 2.",
        Metric::Htm => room.kind().definition().solving.counting,
    };
    let is_exact = answer.optimal && !turns.is_empty();
    html! {
        <p class="muted small">
            {counting}
            {is_exact.then_some(" That is the exact distance: nothing shorter exists.")}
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
                    <Button label="Follow turn by turn" class="primary"
                        on_click={room.bind(|room, ()| room.open_guide())} />
                }
                if room.has_lessons() && !answer.is_followed && !turns.is_empty() {
                    <Button label="Teach me" icon="hint" on_click={room.bind(|room, ()| room.learn())} />
                }
                <CopyButton label="Copy" text={answer.moves.bind(|moves, ()| moves.clone())} />
                {share::button(room, Some(turns))}
                if !is_proved {
                    <Button label={format!("Search {} s longer", room.next_search_seconds())}
                        disabled={room.search.is_running() || (answer.is_followed && answer.step > 0)}
                        on_click={room.bind(|room, ()| room.search_longer())} />
                }
            </div>
            if let Some(shorter) = shorter {
                <div class="note stack">
                    <p>
                        {"There is a shorter solution: "}
                        {room.headline(&shorter.turns, shorter.optimal)}{"."}
                        {(answer.step > 0).then_some(" To use it, undo the moves that you have made.")}
                    </p>
                    <div class="row">
                        <Button label="Use the shorter one"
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
