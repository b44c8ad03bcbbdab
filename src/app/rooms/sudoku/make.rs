//! The Make tab: from a message to a puzzle.

use codec::link::{self, Screen};
use codec::saves::Work;
use errors::english::counted;
use sudoku::LEVELS;
use sudoku::messages::{MessageCheck, Reply, Request};
use sudoku::pictures::NetDrawing;
use sudoku::state::{Game, Length, Made, MakeForm, MakeOptions};
use yew::prelude::*;

use super::{exports, grid};
use crate::entropy::fresh_seed;
use crate::routing;
use crate::storage::{Saved, use_saved};
use crate::store::{Bind, use_store};
use crate::ui::{
    self, Alert, Button, Card, Checkbox, Disclosure, Field, Note, Segmented, Select, ShareButton,
};
use crate::wording::sudoku as say;
use crate::worker::{Job, use_job};

/// How long a search may take.
const SECONDS: u32 = 10;

fn example() -> MakeForm {
    let message = say::HAPPY_BIRTHDAY.to_owned();
    MakeForm {
        options: MakeOptions { message, length: Length::Minutes, ..Default::default() },
        ..Default::default()
    }
}

#[component]
pub(super) fn Make() -> Html {
    let saved = use_saved(example);
    let (check, checking, making) = (use_store(MessageCheck::default), use_job(), use_job());
    let form = saved.get();
    use_effect_with(
        form.options.clone(),
        cloned!([check, checking, making], move |options: &MakeOptions| {
            making.reset();
            checking.start(Request::Check(options.clone()), move |reply| {
                if let Reply::Checked(latest) = reply {
                    check.update(|check| *check = latest);
                }
            });
        }),
    );
    // The first visit shows what the example makes.
    use_effect_with(
        (),
        cloned!([saved, making], move |()| {
            if *saved.get() == example() {
                make(&saved, &making);
            }
        }),
    );
    // On a phone a new puzzle would appear below the fold.
    let made = form
        .made
        .as_ref()
        .filter(|_| form.options != example().options)
        .map(|made| made.puzzle.cube.clone());
    let shown = use_mut_ref(|| made.clone());
    use_effect_with(made, move |made| {
        let result = gloo::utils::document().query_selector(".sudoku-columns > :nth-child(2)");
        if shown.replace(made.clone()) != *made
            && made.is_some()
            && ui::is_narrow()
            && let Ok(Some(result)) = result
        {
            result.scroll_into_view();
        }
    });
    let start = (saved.clone(), making.clone()).bind(|(saved, job), ()| make(saved, job));
    html! {
        <div class="panes sudoku-columns">
            <Card>
                {chooser(&saved)}
                {message(&saved, &check.get())}
                {settings(&saved)}
                for note in form.options.notes() { <Note message={note.to_string()} /> }
                <div class="spread">
                    <Button label={say::MAKE_THE_PUZZLE} class="primary" on_click={start}
                        disabled={check.get().error.is_some()} />
                    {saved.undo_buttons()}
                </div>
                {making.view()}
                <Alert message={checking.error()} />
            </Card>
            {form.made.as_ref().map(|made| result(made, form.is_changed))}
        </div>
    }
}

fn make(saved: &Saved<MakeForm>, job: &Job) {
    let (options, saved) = (saved.get().options.clone(), saved.clone());
    job.start(Request::Make { options, seed: fresh_seed(), seconds: SECONDS }, move |reply| {
        if let Reply::Made(made, _) = reply {
            ui::announce(&say::made_puzzle_level(&made.level));
            let keep = |form: &mut MakeForm| (form.made, form.is_changed) = (Some(*made), false);
            match &*saved.get() {
                form if *form == example() => saved.annotate(keep),
                form if is_finished(form) => saved.start(keep),
                _ => saved.edit(keep),
            }
        }
    });
}

fn is_finished(form: &MakeForm) -> bool {
    form.made.is_some() && !form.is_changed
}

/// Changes what the cube must be like. A puzzle that was made stays as it is, in its own record.
fn ask_for(saved: &Saved<MakeForm>, run: &'static str, change: impl FnOnce(&mut MakeOptions)) {
    let change = |form: &mut MakeForm| {
        change(&mut form.options);
        form.is_changed = true;
    };
    if is_finished(&saved.get()) { saved.start(change) } else { saved.edit_run(run, change) }
}

/// A callback for a control that needs another cube. Its changes in a row are undone at one go.
fn on_cube<I: 'static>(
    saved: &Saved<MakeForm>,
    run: &'static str,
    change: fn(&mut MakeOptions, I),
) -> Callback<I> {
    saved.bind(move |saved, input| ask_for(saved, run, |options| change(options, input)))
}

/// A callback for a control that changes only what is said about the cube.
fn on_label<I: 'static>(
    saved: &Saved<MakeForm>,
    run: &'static str,
    change: fn(&mut MakeOptions, I),
) -> Callback<I> {
    saved.bind(move |saved, input| {
        saved.edit_run(run, |form| {
            change(&mut form.options, input);
            form.relabel();
        });
    })
}

/// A menu of the puzzles that were made before, once there are any.
fn chooser(saved: &Saved<MakeForm>) -> Html {
    let mut all = saved.all();
    all.retain(|(form, open)| open.is_none() || is_finished(form));
    let options: Vec<_> = (1..)
        .zip(&all)
        .map(|(at, (form, _)): (u32, _)| format!("{at}. {}", form.title()))
        .collect();
    let chosen = all.iter().take_while(|(_, open)| open.is_some()).count();
    let on_choice = move |at: usize| all[at].1.iter().for_each(|open| open.emit(()));
    html! { if options.len() > 1 { <Select label={say::YOUR_PUZZLES} {options} {chosen} {on_choice} /> } }
}

/// The message, whether it fits, and words to go on with.
fn message(saved: &Saved<MakeForm>, check: &MessageCheck) -> Html {
    let message = &saved.get().options.message;
    let word = |word: &String| {
        let longer = format!("{}{word} ", check.stem);
        let on_click =
            saved.bind(move |saved, ()| ask_for(saved, "word", |it| it.message = longer.clone()));
        html! { <Button label={word} class="word" {on_click} /> }
    };
    html! {
        <>
            <Field label={say::MESSAGE} value={message} lines=2
                hint={say::FRIEND_SEES_WHEN}
                on_input={on_cube(saved, "message", |options, text| options.message = text)} />
            <div class="stack tight">
                if let Some(error) = &check.error {
                    <Alert message={error} />
                } else {
                    <p class="fits" role="status">{&check.outlook}</p>
                }
                if !check.obstacles.is_empty() {
                    <p class="moves">
                        for (at, letter) in message.chars().enumerate() {
                            <@{if check.obstacles.contains(&at) { "mark" } else { "span" }}>{letter}</@>
                        }
                    </p>
                }
                if !check.words.is_empty() {
                    <fieldset class="field">
                        <legend>{say::WORDS_THAT_FIT}</legend>
                        <div class="row tight">{for check.words.iter().map(word)}</div>
                    </fieldset>
                }
            </div>
        </>
    }
}

fn settings(saved: &Saved<MakeForm>) -> Html {
    let options = &saved.get().options;
    let levels = (1..).zip(LEVELS).map(|(level, name): (u8, _)| format!("{level}: {name}"));
    let levels: Vec<String> = std::iter::once(say::ANY.to_owned()).chain(levels).collect();
    html! {
        <>
            <Segmented label={say::HOW_LONG_SHOULD} options={[say::A_FEW_MINUTES, say::QUARTER_HOUR, say::THE_FULL_PUZZLE]}
                chosen={options.length as usize}
                on_choice={on_cube(saved, "length", |options, at: usize| options.length = Length::ALL[at])} />
            <Disclosure summary={say::TITLE_ANSWERS_AND_MORE}>
                <Field label={say::TITLE} value={&options.title}
                    on_input={on_label(saved, "title", |options, text| options.title = text)} />
                <Field label={say::ACCEPTED_ANSWERS} value={&options.answers}
                    hint={say::IF_MESSAGE_RIDDLE}
                    on_input={on_label(saved, "answers", |options, text| options.answers = text)} />
                <Field label={say::ALPHABET} value={&options.alphabet}
                    hint={say::UP_16_LETTERS}
                    on_input={on_cube(saved, "alphabet", |options, text| options.alphabet = text)} />
                <div class="row end">
                    <Select label={say::LEVEL} options={levels} chosen={usize::from(options.level)}
                        on_choice={on_cube(saved, "level", |options, level: usize| options.level = level as u8)} />
                    <Segmented label={say::READ_THE_BLANKS} options={[say::BY_ROWS, say::BY_FACES]}
                        chosen={usize::from(options.by_faces)}
                        on_choice={on_cube(saved, "order", |options, order: usize| options.by_faces = order == 1)} />
                </div>
                <Checkbox label={say::LEAVE_IT_UNSCRAMBLED} checked={options.unscrambled}
                    on_change={on_cube(saved, "unscrambled", |options, on| options.unscrambled = on)} />
                <Checkbox label={say::HIDE_HINTS_AND_SOLVING} checked={options.hides_help}
                    on_change={on_label(saved, "hints", |options, on| options.hides_help = on)} />
            </Disclosure>
        </>
    }
}

fn result(Made { puzzle, solution, level }: &Made, is_stale: bool) -> Html {
    let link = link::pack(Screen::Sudoku, &Game::new(puzzle.clone()));
    let facts = say::proved_one_solution(
        &counted(puzzle.first_sheet().loose(&puzzle.cube).len(), "loose piece"),
        &counted(solution.blanks.len(), "blank"),
        &level,
        &(LEVELS[usize::from(*level) - 1]),
    );
    let stale = say::FORM_CHANGED_SINCE;
    let letters = NetDrawing::solved(solution, Some(&puzzle.alphabet));
    html! {
        <Card heading={puzzle.name()}>
            <Note message={is_stale.then_some(stale)} />
            <p>{facts}</p>
            <div class="row">
                <ShareButton label={say::SHARE_THE_PUZZLE} link={link.bind(|link, ()| link.clone())} />
                <Button label={say::PLAY_IT} icon="play" on_click={move |()| routing::go(&link)} />
                {exports::button(puzzle, Some(solution))}
            </div>
            <div class="panes sudoku-nets">
                {grid::figure(&NetDrawing::of(&puzzle.cube), say::THE_PUZZLE)}
                {grid::figure(&letters, say::ITS_ANSWER_IN_LETTERS)}
            </div>
            <p class="muted small">{puzzle.alphabet.key()}</p>
        </Card>
    }
}
