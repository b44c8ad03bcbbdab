//! The Scrambles tab: random-state scrambles with their pictures, on screen and on paper.

use analyse::messages::{Reply, Request};
use analyse::{SCRAMBLE_COUNTS, ScrambleSet};
use codec::link::Screen;
use draw::puzzle::words::hold_for_scrambling;
use draw::puzzle::{Net, NetLayout, Skin};
use errors::Report;
use errors::solve::SolveError;
use solvers::find::Drill;
use twisty::notation::{self, Dialect};
use twisty::{Puzzle, PuzzleKind, random};
use yew::prelude::*;

use super::drill;
use crate::entropy::fresh_number;
use crate::puzzle::{solved_skin, svg, use_palette};
use crate::storage::{Saved, use_saved_for};
use crate::store::{Bind, use_store};
use crate::ui::{self, Alert, Button, CopyButton, Field, LinkButton, MovesText, Segmented};
use crate::wording::analyse as say;
use crate::worker::{Job, use_job};

const ABOUT: &str = say::POSITIONS_DRAWN_UNIFORMLY;

#[derive(PartialEq, Properties)]
pub(super) struct ScramblesProps {
    pub(super) kind: PuzzleKind,
}

fn fresh_seed() -> u64 {
    u64::from(fresh_number()) << 8 | u64::from(fresh_number() >> 24)
}

#[component]
pub(super) fn Scrambles(&ScramblesProps { kind }: &ScramblesProps) -> Html {
    let saved = use_saved_for(Some(kind), || ScrambleSet::new(kind, fresh_seed()));
    let (job, typed, palette) = (use_job(), use_store(String::new), use_palette(kind.plain()));
    let skin = use_memo(palette.clone(), |palette| solved_skin(kind, palette));
    let set = saved.get();
    use_effect_with(
        (set.seed, set.count, set.drill.clone()),
        cloned!([saved, job], move |_| complete(&saved, &job)),
    );

    let seed = Some(typed.get().trim()).filter(|text| !text.is_empty()).map(str::parse).transpose();
    let error = seed.is_err().then(|| Report::from(SolveError::BadSeed));
    let on_make = (saved.clone(), job.clone()).bind(move |(saved, job), ()| {
        let Ok(seed) = seed else { return };
        saved.edit(|set| (set.seed, set.scrambles) = (seed.unwrap_or_else(fresh_seed), Vec::new()));
        complete(saved, job);
    });
    let list = |drill: Option<Drill>| {
        html! {
            <ol class="scrambles">
                for moves in set.shown().iter().cloned() { <Row {kind} {moves} skin={(*skin).clone()} drill={drill.clone()} /> }
            </ol>
        }
    };
    let about = say::seed(
        &hold_for_scrambling(kind, &palette),
        &drill::words(kind, &set.drill, &palette),
        &set.seed,
    );
    let printed = html! {
        <><h1>{kind.definition().title_in_colours()}{say::PRACTICE_SCRAMBLES}</h1><p>{&about}</p>{list(None)}</>
    };
    let disabled = set.shown().is_empty() || job.is_running();
    html! {
        <div class="stack">
            <drill::Choice {kind} drill={set.drill.clone()} {palette}
                on_change={saved.on_edit(|set, drill| (set.drill, set.scrambles) = (drill, Vec::new()))} />
            <div class="row">
                <Segmented label={say::HOW_MANY} options={SCRAMBLE_COUNTS} chosen={set.count}
                    on_choice={saved.on_amend(|set, count| set.count = count)} />
                <Field label={say::SEED_OPTIONAL} value={&*typed.get()} numeric=true
                    invalid={error.is_some()} on_enter={&on_make}
                    on_input={typed.on(|typed, text| *typed = text)} />
            </div>
            <Alert message={&error} />
            <div class="row">
                <Button label={say::NEW_SCRAMBLES} class="primary" disabled={error.is_some()} on_click={on_make} />
                <CopyButton label={say::COPY_ALL} {disabled} text={set.bind(|set, ()| set.shown().join("\n"))} />
                <Button label={say::PRINT} icon="print" {disabled} on_click={move |()| ui::print(printed.clone())} />
                {saved.undo_buttons()}
            </div>
            <p class="muted small">{about}{" "}{ABOUT}</p>
            {job.view()}
            {list(Some(set.drill.clone()))}
        </div>
    }
}

/// Makes the scrambles that the set lacks. A seed gives the same first ones, however many follow.
fn complete(saved: &Saved<ScrambleSet>, job: &Job) {
    let set = saved.get();
    if set.scrambles.len() >= set.wanted() {
        return job.reset();
    }
    let (puzzle, count, seed) = (set.puzzle, set.wanted() as u32, random::widen_seed(set.seed));
    let (saved, made) = (saved.clone(), std::cell::Cell::new(0));
    job.start(Request::Practice { puzzle, drill: set.drill.clone(), count, seed }, move |reply| {
        if let Reply::Scramble(turns) = reply
            && made.replace(made.get() + 1) == saved.get().scrambles.len()
        {
            saved.amend(|set| set.scrambles.push(notation::spell(Puzzle::get(puzzle), &turns)));
        }
    });
}

#[derive(PartialEq, Properties)]
struct RowProps {
    kind: PuzzleKind,
    moves: String,
    skin: Skin,
    /// For a link to its solution, which paper does without.
    drill: Option<Drill>,
}

/// A component, so that each picture is drawn once while the list grows.
#[component]
fn Row(RowProps { kind, moves, skin, drill }: &RowProps) -> Html {
    let Ok(sequence) = notation::parse(*kind, moves, Dialect::Sign) else { return Html::default() };
    let position = sequence.position();
    let net = Net { layout: NetLayout::Strip, labels: false, ..Net::new(&position, skin) };
    html! {
        <li>
            <MovesText moves={moves.clone()} />
            {svg(&net.picture())}
            {drill.as_ref().map(|drill| solve_link(*kind, moves, drill))}
        </li>
    }
}

fn solve_link(kind: PuzzleKind, moves: &str, drill: &Drill) -> Html {
    let to_goal = |goal| Screen::Analyse.route(kind.name(), &[("setup", moves), ("goal", goal)]);
    let href = match drill {
        Drill::Any => Screen::Solve.route(kind.name(), &[("moves", moves)]),
        Drill::Step { goal, .. } => to_goal(goal),
        Drill::Case { set, .. } => {
            to_goal(kind.definition().case_sets.get(*set).map_or("solved", |set| set.goal))
        }
    };
    html! { <LinkButton label={say::SOLVE_IT} {href} /> }
}
