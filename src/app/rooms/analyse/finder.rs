//! The next step: its goal and colours, and a table of the shortest ways to it.

use analyse::messages::{Reply, Request};
use analyse::{Analysis, GoalChoice, Reveal, Script};
use draw::puzzle::Palette;
use errors::english::listed;
use gloo::timers::callback::Timeout;
use solvers::find::{Finding, Found, Question, Variant};
use twisty::Position;
use yew::prelude::*;

use super::options::Form;
use crate::puzzle::decoration;
use crate::storage::Saved;
use crate::store::{Bind, Store, use_store};
use crate::ui::{Alert, Button, Disclosure, Segmented};
use crate::wording::analyse as say;
use crate::worker::use_job;

const TYPING_PAUSE_MS: u32 = 120;
const FIRST_ROWS: usize = 6;

#[derive(PartialEq, Properties)]
pub(super) struct FinderProps {
    pub(super) saved: Saved<Analysis>,
    /// After all the moves, unless there is a mistake in them.
    pub(super) position: Option<Position>,
    pub(super) palette: Palette,
    /// Hears which stickers matter to the answer that is looked at. With none, all do.
    pub(super) on_wanted: Callback<Vec<bool>>,
}

/// The answers to one question, and how much of them the user has asked to see.
#[derive(Default)]
struct Findings {
    variants: Vec<Variant>,
    /// Each with the number of its moves that have been uncovered.
    answers: Vec<(Found, usize)>,
    looked_at: usize,
    shows_all: bool,
}

#[component]
pub(super) fn Finder(props: &FinderProps) -> Html {
    let FinderProps { saved, position, palette, on_wanted } = props;
    let (state, job, findings, retries) =
        (saved.get(), use_job(), use_store(Findings::default), use_state(|| 0));
    let colours =
        Some((0..).zip(&state.colours).filter(|(_, on)| **on).map(|(face, _)| face).collect());
    let asked = position
        .clone()
        .filter(|_| state.is_finding)
        .map(|position| state.search.question(position));
    let question = asked.clone().and_then(Result::ok).map(|question| Question {
        colours,
        each: true,
        ..question
    });
    use_memo((question.clone(), *retries), |_| findings.update_silently(std::mem::take));
    use_effect_with(
        (question, *retries),
        cloned!([job, findings], move |(question, _): &(Option<Question>, u32)| {
            job.reset();
            let start = |question| {
                move || job.start(Request::Find(question), move |reply| record(&findings, reply))
            };
            let timer =
                question.clone().map(|question| Timeout::new(TYPING_PAUSE_MS, start(question)));
            || drop(timer)
        }),
    );
    let looked_at =
        findings.get().answers.get(findings.get().looked_at).map(|(found, _)| found.variant);
    let wanted = looked_at
        .map(|variant| findings.get().variants[variant].wanted.clone())
        .unwrap_or_default();
    use_effect_with(
        wanted,
        cloned!([on_wanted], move |wanted: &Vec<bool>| on_wanted.emit(wanted.clone())),
    );

    let on_change =
        saved.bind(|saved, search| saved.edit_run("options", |state| state.search = search));
    let form = Form { kind: state.puzzle, options: state.search.clone(), on_change };
    let is_on = state.is_finding && !job.was_cancelled();
    let toggle = (saved.clone(), retries).bind(move |(saved, retries), ()| {
        saved.amend(|state| state.is_finding = !is_on);
        retries.set(**retries + 1);
    });
    let has_colours = matches!(&state.search.goal, GoalChoice::Named(name)
        if state.puzzle.definition().goal(name).is_some_and(|goal| !goal.named_by.is_empty()));
    html! {
        <div class="stack tight">
            <div class="row end">
                {form.goal()}
                <Button label={if is_on { say::HIDE } else { say::FIND }} class={classes!((!is_on).then_some("primary"))} on_click={toggle} />
            </div>
            if has_colours { {colour_switches(saved, palette)} }
            {form.own_goal(palette, position.as_ref())}
            if state.search.goal != GoalChoice::Mask { <Alert message={asked.and_then(Result::err)} /> }
            {table(props, &findings)}
            {job.view()}
            <Disclosure summary={say::MOVES_METRIC_AND_PRACTICE}>
                <Segmented label={say::SHOW_AN_ANSWERS_MOVES} options={[say::ALL, say::ONE_AT_A_TIME, say::NONE]} chosen={state.reveal as usize}
                    on_choice={saved.on_amend(|state, at: usize| state.reveal = Reveal::ALL[at])} />
                {form.moves()}
            </Disclosure>
        </div>
    }
}

fn record(findings: &Store<Findings>, reply: Reply) {
    findings.update(|findings| match reply {
        Reply::Finding(Finding::Variants(variants)) => findings.variants = variants,
        Reply::Finding(Finding::Found(found)) => findings.answers.push((found, 0)),
        _ => {}
    });
}

fn colour_switches(saved: &Saved<Analysis>, palette: &Palette) -> Html {
    let colours = saved.get().colours.clone();
    let is_all = !colours.contains(&false);
    // From all colours, a tap picks one. After that it adds or removes one.
    let switch = move |state: &mut Analysis, face: usize| match is_all {
        true => state.colours.iter_mut().enumerate().for_each(|(other, on)| *on = other == face),
        false => state.colours[face] ^= true,
    };
    html! {
        <div class="row tight colour-switches" role="group" aria-label={say::ON_THESE_COLOURS}>
            <Button label={say::ALL} pressed={is_all} on_click={saved.on_amend(|state, ()| state.colours.fill(true))} />
            for (face, is_on) in colours.into_iter().enumerate() {
                <button type="button" aria-label={palette.name(face)} title={palette.name(face)} aria-pressed={(is_on && !is_all).to_string()}
                    onclick={saved.on_amend(move |state, _| switch(state, face))}>
                    {decoration(&palette.swatch(face))}
                </button>
            }
        </div>
    }
}

/// Such as "white, green-red".
fn colour_words(variant: &Variant, palette: &Palette) -> String {
    let word = |faces: &Vec<u8>| {
        faces.iter().map(|&face| palette.name(face.into())).collect::<Vec<_>>().join("-")
    };
    listed(variant.colours.iter().map(word), "with")
}

fn table(FinderProps { saved, palette, .. }: &FinderProps, store: &Store<Findings>) -> Html {
    let (state, findings) = (saved.get(), store.get());
    let row = |(index, (found, uncovered)): (usize, &(Found, usize))| {
        let variant = &findings.variants[found.variant];
        let colours = colour_words(variant, palette);
        let comment = if colours.is_empty() {
            variant.title.clone()
        } else {
            format!("{}: {colours}", variant.title)
        };
        let add =
            (saved.clone(), found.clone(), comment.clone()).bind(|(saved, found, comment), ()| {
                saved.edit(|state| {
                    state.append(found, comment);
                    state.step = Script::read(state.puzzle, &state.moves, state.brackets_are_niss)
                        .turns
                        .len();
                });
            });
        let words: Vec<_> = found.moves.split_whitespace().collect();
        let shown =
            if state.reveal == Reveal::All { words.len() } else { words.len().min(*uncovered) };
        let (more, step) = if state.reveal == Reveal::OneAtATime {
            (say::NEXT_MOVE, 1)
        } else {
            (say::SHOW, words.len())
        };
        html! {
            <tr>
                <th scope="row">
                    <button type="button" class="quiet" aria-label={comment.clone()} title={comment}
                        aria-pressed={(index == findings.looked_at).to_string()} onclick={store.on(move |it, _| it.looked_at = index)}>
                        for &face in variant.colours.iter().flatten() { {decoration(&palette.swatch(face.into()))} }
                        <small>{if colours.is_empty() { &variant.title } else { &colours }}</small>
                    </button>
                </th>
                <td><b>{found.length}</b></td>
                <td class="code">{if words.is_empty() { "done".to_owned() } else { words[..shown].join(" ") }}</td>
                <td>
                    if shown < words.len() {
                        <Button label={more} on_click={store.on(move |it, ()| it.answers[index].1 += step)} />
                    } else {
                        <Button label={say::ADD} once=true on_click={add} />
                    }
                </td>
            </tr>
        }
    };
    let (count, most) =
        (findings.answers.len(), if findings.shows_all { usize::MAX } else { FIRST_ROWS });
    html! {
        if count > 0 {
            <table class="findings">
                <caption>{say::shortest_tap_colour(&state.search.counting.name().to_uppercase())}</caption>
                <tbody>{for findings.answers.iter().enumerate().take(most).map(row)}</tbody>
            </table>
            if count > most {
                <Button label={say::show_all(&count)} on_click={store.on(|it, ()| it.shows_all = true)} />
            }
        }
    }
}
