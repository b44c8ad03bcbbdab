//! A method as a whole: its stages on the screen, and on one sheet of paper.

use std::rc::Rc;

use solve::messages::{Reply, Request};
use solve::{Case, SolveState};
use solvers::teach::Lesson;
use twisty::notation;
use yew::prelude::*;

use super::{colour_name, pictures};
use crate::entropy::fresh_seed;
use crate::rooms::solve::controller::Controller;
use crate::store::Bind;
use crate::ui::{self, Button, Disclosure, Segmented};
use crate::wording::solve as say;

#[derive(PartialEq, Properties)]
pub(super) struct StagesProps {
    pub(super) room: Controller,
    pub(super) lesson: Rc<Lesson>,
    /// Hears how many turns come before the stage that was chosen.
    pub(super) on_jump: Callback<usize>,
}

#[component]
pub(super) fn Stages(StagesProps { room, lesson, on_jump }: &StagesProps) -> Html {
    let methods = room.kind().definition().methods;
    // The pictures are many, and the lesson is redrawn at every move.
    let described = use_memo((lesson.clone(), room.palette.clone()), |(lesson, _)| {
        (0..lesson.method().stages.len())
            .map(|stage| describe(room, lesson, stage))
            .collect::<Vec<_>>()
    });
    let item = |(stage, (picture, words)): (usize, &(Html, Html))| {
        let first = lesson.steps.iter().position(|step| step.stage == stage);
        let made = lesson.turns_before(first.unwrap_or(0));
        let jump = on_jump.reform(move |()| {
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
            made
        });
        let (method, title) = (lesson.method, lesson.method().stages[stage].title);
        html! {
            <li>
                {picture.clone()}
                <div class="stack tight">
                    <h3>{title}</h3>
                    <div class="row">
                        <Button label={if first.is_some() { say::GO_TO_IT } else { say::DONE_ALREADY }} disabled={first.is_none()} on_click={jump} />
                        <Button label={say::PRACTISE} icon="shuffle" on_click={room.bind(move |room, ()| practise(room, method, stage))} />
                    </div>
                </div>
                <Disclosure summary={say::HOW_IT_IS_DONE}>{words.clone()}</Disclosure>
            </li>
        }
    };
    let print = (lesson.clone(), described.clone())
        .bind(|(lesson, described), ()| ui::print(sheet(lesson, described)));
    html! {
        <>
            <div class="spread end">
                if methods.len() > 1 {
                    <Segmented label={say::METHOD} options={methods.iter().map(|it| it.title).collect::<Vec<_>>()} chosen={lesson.method}
                        on_choice={room.saved.on_edit(SolveState::learn)} />
                }
                <Button label={say::PRINT_THE_METHOD} icon="print" on_click={print} />
            </div>
            {room.scrambler.view()}
            <ol class="lesson-stages">{for described.iter().enumerate().map(item)}</ol>
        </>
    }
}

/// A stage's goal, and its rule and algorithms.
fn describe(room: &Controller, lesson: &Lesson, index: usize) -> (Html, Html) {
    let (stage, coloured) =
        (&lesson.method().stages[index], |words| lesson.with_colours(words, &colour_name(room)));
    let words = html! {
        <>
            <p>{coloured(stage.rule)}{" "}<strong>{stage.warning}</strong></p>
            <ul class="lesson-algorithms">
                for algorithm in stage.algorithms {
                    <li>
                        {pictures::case(room, lesson, index, algorithm)}
                        <p><b class="code">{algorithm.moves}</b>{format!(" ({}) ", algorithm.name)}{coloured(algorithm.case)}</p>
                    </li>
                }
            </ul>
        </>
    };
    (pictures::goal(room, lesson, index), words)
}

fn sheet(lesson: &Lesson, described: &[(Html, Html)]) -> Html {
    let key = match lesson.puzzle.cube_size() {
        Some(_) => say::R_L_U,
        None => say::U_L_R,
    };
    html! {
        <div class="method-sheet">
            <h1>{say::the(&lesson.puzzle.title(), &(lesson.method().title))}</h1>
            <p>{key}</p>
            <ol>
                for (stage, (picture, words)) in lesson.method().stages.iter().zip(described) {
                    <li>{picture.clone()}<h2>{stage.title}</h2>{words.clone()}</li>
                }
            </ol>
        </div>
    }
}

/// Starts a lesson of its own, on a fresh position in which this stage is next.
fn practise(room: &Controller, method: usize, stage: usize) {
    let request = Request::Practise { puzzle: room.kind(), method, stage, seed: fresh_seed() };
    let (saved, puzzle) = (room.saved.clone(), room.puzzle());
    room.scrambler.start(request, move |reply| {
        let Reply::Scramble(turns) = reply else { return };
        saved.start(|state| {
            *state = SolveState::new(Case::of_moves(puzzle.kind, notation::spell(puzzle, &turns)));
            state.learn(method);
        });
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        ui::toast(say::FRESH_POSITION_UNDO);
    });
}
