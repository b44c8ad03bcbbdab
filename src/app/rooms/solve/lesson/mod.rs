//! Teach me: the user's own position, solved by a method, a step at a time.

mod attempt;
mod pictures;
mod stages;

use std::rc::Rc;

use draw::puzzle::Mark;
use solve::messages::{Reply, Request};
use solve::{Entry, Learning};
use solvers::teach::{Action, Lesson, Step};
use twisty::{PieceKind, Position};
use yew::prelude::*;

use self::attempt::Attempt;
use super::controller::Controller;
use super::{guide, share, slips};
use crate::puzzle::Player;
use crate::storage::use_view;
use crate::store::Bind;
use crate::ui::{Button, IconButton, Note};
use crate::wording::solve as say;
use crate::worker::use_job;

#[derive(PartialEq, Properties)]
pub(super) struct LessonProps {
    pub(super) room: Controller,
    pub(super) learning: Learning,
}

#[component]
pub(super) fn LessonView(LessonProps { room, learning }: &LessonProps) -> Html {
    let (job, made) = (use_job(), use_state(|| None::<(Request, Rc<Lesson>)>));
    let trying = use_view(&format!("trying-{}", room.kind()), || false);
    let (position, bottom) = (room.preview.position.clone(), room.preview.scheme.face(0));
    let request = Request::Teach { position, method: learning.method, bottom };
    use_effect_with(
        request.clone(),
        cloned!([job, made], move |request: &Request| {
            job.start(
                request.clone(),
                cloned!([request], move |reply| {
                    if let Reply::Lesson(lesson) = reply {
                        made.set(Some((request.clone(), Rc::new(lesson))));
                    }
                }),
            );
        }),
    );
    let leave = room
        .saved
        .on_amend(|state, ()| state.learning.iter_mut().for_each(|it| it.is_open = false));
    let leave =
        html! { <IconButton label={say::LEAVE_THE_LESSON} icon="close" on_click={leave} /> };
    let Some((_, lesson)) = made.as_ref().filter(|(asked, _)| *asked == request) else {
        return html! { <div class="stack"><div class="spread"><h2>{say::YOUR_LESSON}</h2>{leave}</div>{job.view()}</div> };
    };
    let (turns, stages) = (lesson.turns(), lesson.method().stages);
    let (made, step) = (learning.made.min(turns.len()), lesson.step_at(learning.made));
    let title = step.map(|step| lesson.steps[step].stage).map_or(say::SOLVED.to_owned(), |stage| {
        say::of(&(stage + 1), &stages.len(), &(stages[stage].title))
    });
    let to_try = step.filter(|&step| lesson.steps[step].action != Action::Hold);
    let is_trying = to_try.is_some() && *trying.get();
    html! {
        <section class="stack following lesson" aria-label={say::THE_LESSON}>
            <div class="row tight following-head">
                <h2>{title}</h2>
                if to_try.is_some() {
                    <Button label={if is_trying { say::SHOW_ME } else { say::LET_ME_TRY }}
                        on_click={trying.on(move |trying, ()| *trying = !is_trying)} />
                }
                {leave}
            </div>
            if let Some(step) = to_try.filter(|_| is_trying) {
                <Attempt key={step} room={room.clone()} {lesson} {step} on_done={go_to(room)} />
            } else {
                {player(room, lesson, made)}
            }
            <stages::Stages room={room.clone()} {lesson} on_jump={go_to(room)} />
            if room.case.entry == Entry::Moves {
                <p class="small">{say::THE_SCRAMBLE_FROM_SOLVED}<span class="code">{&room.case.moves}</span></p>
            }
            <div class="row">
                <Button label={say::PAINT_ANOTHER_POSITION} on_click={room.bind(|room, ()| room.start_painting())} />
                {share::button(room, Some(&turns))}
                {room.saved.undo_buttons()}
            </div>
        </section>
    }
}

fn go_to(room: &Controller) -> Callback<usize> {
    room.saved.on_amend(|state, made| state.learning.iter_mut().for_each(|it| it.made = made))
}

/// The name of the colour that a home face has on the user's puzzle.
fn colour_name(room: &Controller) -> impl Fn(usize) -> String {
    |face| room.palette.name(room.preview.scheme.colour(face).into())
}

fn player(room: &Controller, lesson: &Lesson, made: usize) -> Html {
    let (turns, index) = (lesson.turns(), lesson.step_at(made));
    let now = room.preview.position.after(&turns[..made]);
    let step = index.map(|index| (&lesson.steps[index], made - lesson.turns_before(index)));
    let stage = step.map(|(step, _)| &lesson.method().stages[step.stage]);
    let is_first_of_stage =
        index.is_some_and(|at| at == 0 || lesson.steps[at - 1].stage != lesson.steps[at].stage);
    let warning = stage.map(|stage| stage.warning).filter(|_| is_first_of_stage);
    let hold = html! { <p class="following-hold small">{guide::hold(room, &now, true)}</p> };
    let above = html! {
        if let Some((step, _)) = step {
            <Note message={warning} />
            <p class="lesson-words">{lesson.words(step, &colour_name(room))}</p>
        } else {
            <div class="row lesson-words">{guide::another_puzzle()}</div>
        }
    };
    let below = html! {
        <>
            <div class="row">{slips::button(room, &room.preview.position.after(&turns[..made]), &turns, made)}</div>
            if made > 0 { {hold.clone()} }
        </>
    };
    let marks =
        step.map(|(step, within)| marks(step, &step.turns[..within], &now)).unwrap_or_default();
    html! {
        <>
            if made == 0 { {hold} }
            <Player start={room.preview.position.clone()} {turns} skin={room.preview.skin.clone()} {marks}
                painted={room.case.entry == Entry::Stickers} step={made} on_step={go_to(room)}
                stages={runs(lesson)} {above} {below} solution=true ending={say::YOUR_PUZZLE_IS_SOLVED} />
        </>
    }
}

/// Lights a step's pieces, frames the places that they go to, and dims all else but the centres.
fn marks(step: &Step, made: &[twisty::Turn], now: &Position) -> Vec<(usize, Mark)> {
    let (puzzle, group) = (now.puzzle(), &now.puzzle().rotations);
    let rotated = |&slot: &usize| {
        let rotations = made.iter().filter(|turn| turn.is_rotation(puzzle));
        rotations.fold(slot, |slot, &turn| group.slot(puzzle.rotation_of(turn), slot))
    };
    let places: Vec<_> = step.places.iter().map(rotated).collect();
    let watched: Vec<_> = step.pieces.iter().map(|&piece| now.slot_of(piece)).collect();
    let mut marks = Vec::new();
    for (slot, piece) in puzzle.pieces.iter().enumerate().filter(|_| !watched.is_empty()) {
        let own = match watched.contains(&slot) {
            true => (!places.is_empty()).then_some(Mark::Lit),
            false => (piece.kind != PieceKind::Centre).then_some(Mark::Dimmed),
        };
        for mark in own.into_iter().chain(places.contains(&slot).then_some(Mark::Selected)) {
            marks.extend(piece.stickers.iter().map(|&place| (place, mark)));
        }
    }
    marks
}

/// The turns in named runs, with each repeat of an algorithm a run of its own.
fn runs(lesson: &Lesson) -> Vec<(String, usize)> {
    let of_step = |step: &Step| {
        let stage = &lesson.method().stages[step.stage];
        let Action::Algorithm { index, repeats, lead, .. } = step.action else {
            let name = if step.action == Action::Hold { say::THE_FIRST_HOLD } else { stage.title };
            return vec![(name.to_lowercase(), step.turns.len())];
        };
        let (name, length) =
            (stage.algorithms[index].name, (step.turns.len() - lead) / usize::from(repeats));
        let run = |count| {
            (
                if repeats == 1 { name.to_owned() } else { say::of_2(&name, &count, &repeats) },
                length,
            )
        };
        [("setting up".to_owned(), lead)].into_iter().chain((1..=repeats).map(run)).collect()
    };
    lesson.steps.iter().flat_map(of_step).collect()
}
