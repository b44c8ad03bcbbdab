//! A step tried on the screen, before it is seen.

use std::rc::Rc;

use solvers::teach::Lesson;
use twisty::Turn;
use yew::prelude::*;

use super::{colour_name, marks};
use crate::puzzle::{SolidView, TurnPad};
use crate::rooms::solve::controller::Controller;
use crate::storage::use_view;
use crate::ui::Button;
use crate::wording::solve as say;

#[derive(PartialEq, Properties)]
pub(super) struct AttemptProps {
    pub(super) room: Controller,
    pub(super) lesson: Rc<Lesson>,
    pub(super) step: usize,
    /// Hears how many of the lesson's turns are behind the learner.
    pub(super) on_done: Callback<usize>,
}

#[component]
pub(super) fn Attempt(AttemptProps { room, lesson, step, on_done }: &AttemptProps) -> Html {
    let tried = use_view(&format!("attempt-{}-{step}", room.kind()), Vec::<Turn>::new);
    let (turns, this, goal) = (lesson.turns(), &lesson.steps[*step], lesson.goal_of(*step));
    let at = |step: usize| room.preview.position.after(&turns[..lesson.turns_before(step)]);
    let now = at(*step).after(&tried.get());
    let is_same = now.shows(&at(step + 1));
    let is_met = now.in_any_hold(|held| goal.is_met_by(held));
    // A way of their own may finish the piece, which the lesson does only some steps on.
    let is_finished = |&later: &usize| at(later).in_any_hold(|held| goal.is_met_by(held));
    let next = (step + 1..=lesson.steps.len()).find(|later| is_same || is_finished(later));
    let made = lesson.turns_before(next.unwrap_or(step + 1));
    let words = match (is_same, is_met) {
        (true, _) => say::THATS_JUST_WHAT.to_owned(),
        (false, true) => say::WORKS_TOO_LESSON.to_owned(),
        _ => lesson.with_colours(lesson.method().stages[this.stage].rule, &colour_name(room)),
    };
    let on_turn = tried.on(|tried, turn| tried.push(turn));
    html! {
        <div class="player">
            <div class="player-stage">
                <SolidView marks={marks(this, &tried.get(), &now)} position={now} skin={room.preview.skin.clone()}
                    labels=true on_turn={&on_turn} />
            </div>
            <div class="player-panel">
                <p class="lesson-words" role="status">{words}</p>
                <div class="row">
                    <Button label={say::TAKE_ONE_BACK} disabled={tried.get().is_empty()} on_click={tried.on(|tried, ()| _ = tried.pop())} />
                    <Button label={say::NEXT_STEP} class="primary" disabled={!is_same && !is_met} on_click={on_done.reform(move |()| made)} />
                </div>
                <p class="muted small">{say::DRAG_LAYER_ROUND}</p>
                <TurnPad kind={room.kind()} {on_turn} />
            </div>
        </div>
    }
}
