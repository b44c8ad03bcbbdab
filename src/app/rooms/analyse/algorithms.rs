//! The Algorithms tab: many answers for one case, or for each case of a set.

use analyse::messages::{Reply, Request};
use analyse::{AlgorithmSearch, Linked, play_route};
use draw::puzzle::Solid;
use errors::Report;
use gloo::timers::callback::Timeout;
use solvers::find::{Found, NamedCase, Question};
use twisty::{Puzzle, PuzzleKind, notation, sequence};
use yew::prelude::*;

use super::cases;
use super::options::Form;
use super::steps::read_position;
use crate::puzzle::{decoration, solved_skin, use_palette};
use crate::routing::use_visit;
use crate::storage::{Saved, use_saved_for};
use crate::store::{Bind, Store, use_store};
use crate::ui::{self, Alert, Button, Disclosure, Field, Note, Segmented, ShareButton};
use crate::wording::analyse as say;
use crate::worker::{Job, use_job};

const EASE: &str = say::EASE_ADDS_2;
/// Saving a long list at every answer would take longer than finding it.
const SAVE_INTERVAL_MS: u32 = 300;

#[derive(PartialEq, Properties)]
pub(super) struct AlgorithmsProps {
    pub(super) kind: PuzzleKind,
}

#[derive(Clone)]
struct Controller {
    saved: Saved<AlgorithmSearch>,
    job: Job,
    /// The answers that are not saved yet, and the timer that will save them.
    unsaved: Store<(Vec<Answer>, Option<Timeout>)>,
}

type Answer = (usize, Result<Found, String>);

#[component]
pub(super) fn Algorithms(&AlgorithmsProps { kind }: &AlgorithmsProps) -> Html {
    let (saved, palette) =
        (use_saved_for(Some(kind), || AlgorithmSearch::new(kind)), use_palette(kind.plain()));
    let (state, visit) = (saved.get(), use_visit());
    let room = Controller { saved, job: use_job(), unsaved: use_store(Default::default) };
    let cases = use_memo((state.set, palette.clone()), |(set, palette)| {
        cases::pictures(kind, *set, palette)
    });
    let questions = questions(&state, cases.iter().map(|(case, _)| case));
    // A tap on a case, a link or Undo may change what is asked.
    let is_wanted = state.is_unfinished && state.answers.is_empty();
    use_effect_with(
        (questions.clone().ok(), visit.number),
        cloned!([room], move |(asked, _): &(Option<Vec<_>>, u32)| {
            match asked.clone().filter(|_| is_wanted) {
                Some(questions) => room.start(questions),
                None => room.abandon(),
            }
        }),
    );

    let sets = kind.definition().case_sets;
    let on_set = room.on(move |state, at: usize| {
        (state.set, state.case) = ((at < sets.len()).then_some(at), Some(0))
    });
    let on_case = room.bind(|room, case| room.choose(case));
    let form = Form {
        kind,
        options: state.search.clone(),
        on_change: room.on(|state, search| state.search = search),
    };
    let own = read_position(kind, &state.own).ok().map(|(position, _)| position);
    let own_picture = own
        .as_ref()
        .map(|position| decoration(&Solid::new(position, &solved_skin(kind, &palette)).picture()));
    let find = (room.clone(), questions.clone().ok())
        .bind(|(room, asked), ()| asked.iter().for_each(|it| room.start(it.clone())));
    let list = list(&state, &cases, own_picture.clone());
    html! {
        <>
            {room.saved.link_notice()}
            <div class="workbench analyse-algorithms">
                <div class="stack">
                    if !sets.is_empty() {
                        <Segmented label={say::CASES} chosen={state.set.unwrap_or(sets.len())} on_choice={on_set}
                            options={sets.iter().map(|set| set.title).chain([say::MY_OWN]).collect::<Vec<_>>()} />
                    }
                    if cases.is_empty() {
                        <Field label={say::THE_CASE} value={&state.own} lines=2 class="code" invalid={own.is_none()} on_enter={&find}
                            hint={say::MOVES_MAKE_STICKERS} on_input={room.on(|state, text| state.own = text)} />
                        <div class="row">{form.goal()}</div>
                        {form.own_goal(&palette, own.as_ref())}
                    } else {
                        {cases::grid(&cases, state.case, &on_case.reform(Some))}
                    }
                    <Alert message={questions.as_ref().err()} />
                    <Disclosure summary={say::MOVES_AND_METRIC}>{form.moves()}</Disclosure>
                </div>
                <div class="stack">
                    <div class="row">
                        <Button label={say::FIND} class="primary" disabled={questions.is_err()} on_click={find} />
                        if !cases.is_empty() {
                            <Button label={say::THE_WHOLE_SET} pressed={state.case.is_none()} on_click={on_case.reform(|()| None)} />
                        }
                    </div>
                    {room.job.view()}
                    if state.is_unfinished && !room.job.is_running() && !state.answers.is_empty() {
                        <Note message={say::SEARCH_STOPPED_BEFORE} />
                    }
                    if !state.answers.is_empty() { {room.results(&state, list)} }
                </div>
            </div>
        </>
    }
}

fn questions<'a>(
    state: &AlgorithmSearch,
    cases: impl Iterator<Item = &'a NamedCase>,
) -> Result<Vec<(usize, Question)>, Report> {
    if state.set.is_none() {
        return Ok(vec![(0, state.search.question(read_position(state.puzzle, &state.own)?.0)?)]);
    }
    let chosen =
        cases.enumerate().filter(|(index, _)| state.case.is_none_or(|case| case == *index));
    Ok(chosen.map(|(index, case)| (index, state.search.applied_to(case.question()))).collect())
}

impl Controller {
    /// A callback that changes what is asked, which outdates the answers.
    fn on<I>(&self, change: impl Fn(&mut AlgorithmSearch, I) + 'static) -> Callback<I> {
        self.saved.on_edit(move |state, input| {
            (state.answers, state.is_unfinished) = Default::default();
            change(state, input);
        })
    }

    /// Searches for a case, or with none for the whole set, unless its answers are on show.
    fn choose(&self, case: Option<usize>) {
        let state = self.saved.get();
        if state.case != case {
            self.saved.edit(|state| {
                (state.case, state.answers, state.is_unfinished) = (case, Vec::new(), true)
            });
        } else if state.answers.is_empty() && !self.job.is_running() {
            questions(&state, state.cases().iter())
                .into_iter()
                .for_each(|questions| self.start(questions));
        }
    }

    fn abandon(&self) {
        self.job.reset();
        self.unsaved.update_silently(std::mem::take);
    }

    fn start(&self, questions: Vec<(usize, Question)>) {
        self.abandon();
        self.saved.annotate(|state| (state.answers, state.is_unfinished) = (Vec::new(), true));
        let (room, ended) = (self.clone(), self.clone());
        let on_reply = move |reply| {
            let Reply::Case(case, outcome) = reply else { return };
            room.unsaved.update_silently(|(answers, timer)| {
                answers.push((case, outcome.map_err(|error: Report| error.to_string())));
                timer.get_or_insert_with(|| {
                    Timeout::new(SAVE_INTERVAL_MS, cloned!([room], move || room.flush(true)))
                });
            });
        };
        self.job.start_then(Request::Cases(questions), on_reply, move || ended.flush(false));
    }

    fn flush(&self, is_unfinished: bool) {
        let (answers, _) = self.unsaved.update_silently(std::mem::take);
        self.saved.amend(|state| {
            state.answers.extend(answers);
            state.is_unfinished &= is_unfinished;
        });
    }

    fn results(&self, state: &AlgorithmSearch, list: Html) -> Html {
        let about = say::lengths_leave_out(&state.search.counting.name().to_uppercase(), &EASE);
        let sheet =
            html! { <><h1>{codec::saves::Work::title(state)}</h1><p>{&about}</p>{list.clone()}</> };
        html! {
            <>
                <Segmented label={say::SORT_BY} options={[say::LENGTH, say::EASE]} chosen={usize::from(state.by_ease)}
                    on_choice={self.saved.on_amend(|state, at: usize| state.by_ease = at == 1)} />
                {list}
                <p class="muted small">{about}</p>
                <div class="row">
                    <Button label={say::SAVE_AS_CSV} icon="download"
                        on_click={self.saved.bind(|saved, ()| ui::download_csv("algorithms.csv", &saved.get().csv()))} />
                    <Button label={say::PRINT} icon="print" on_click={move |()| ui::print(sheet.clone())} />
                    <ShareButton link={self.saved.bind(|saved, ()| Linked::Algorithms(AlgorithmSearch::clone(&saved.get())).link())} />
                    {self.saved.undo_buttons()}
                </div>
            </>
        }
    }
}

fn list(state: &AlgorithmSearch, cases: &[(NamedCase, Html)], own_picture: Option<Html>) -> Html {
    let (kind, sorted) = (state.puzzle, state.sorted());
    let row = |(_, outcome): &&Answer| match outcome {
        Ok(Found { moves, length, ease, .. }) => {
            let undone = || {
                let turns = notation::parse(kind, moves, Default::default()).ok()?.turns().ok()?;
                Some(notation::spell(
                    Puzzle::get(kind),
                    &sequence::invert(Puzzle::get(kind), &turns),
                ))
            };
            let setup =
                if cases.is_empty() { state.own.clone() } else { undone().unwrap_or_default() };
            let name = if moves.is_empty() { say::NO_MOVES_ARE_NEEDED } else { moves };
            html! { <tr><td class="code"><a href={play_route(kind, &setup, moves)}>{name}</a></td><td>{length}</td><td>{ease}</td></tr> }
        }
        Err(error) => html! { <tr><td colspan="3">{error}</td></tr> },
    };
    html! {
        <ul class="algorithms">
            for answers in sorted.chunk_by(|a, b| a.0 == b.0) {
                <li>
                    {cases.get(answers[0].0).map(|(_, picture)| picture.clone()).or(own_picture.clone())}
                    <table class="figures">
                        <thead><tr>
                            <th scope="col">{cases.get(answers[0].0).map_or(say::YOUR_CASE, |(case, _)| &case.name)}</th>
                            <th scope="col">{say::LENGTH}</th><th scope="col">{say::EASE}</th>
                        </tr></thead>
                        <tbody>{for answers.iter().map(row)}</tbody>
                    </table>
                </li>
            }
        </ul>
    }
}
