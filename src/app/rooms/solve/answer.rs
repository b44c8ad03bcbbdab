//! The solution: at a glance, and turn by turn.

use solve::Answer;
use solvers::Solution;
use twisty::{Metric, PuzzleKind, Turn, notation};
use yew::prelude::*;

use super::proof::Proof;
use super::shortest::AllShortest;
use super::{Desk, counted, share};
use crate::puzzle::Player;
use crate::ui;

pub(super) fn headline(desk: &Desk, turns: &[Turn], optimal: bool) -> String {
    let has_pattern = matches!(desk.shown.pattern, Ok(Some(_)));
    let metric = desk.case().metric;
    let length = metric.length(desk.shown.drawn.puzzle(), turns);
    let amount = counted(length, if metric == Metric::Qtm { "quarter turn" } else { "move" });
    match (length, optimal, has_pattern) {
        (0, _, false) => "Already solved".to_owned(),
        (0, _, true) => "Already at the pattern".to_owned(),
        (_, true, _) => format!("{amount}, optimal"),
        _ => amount,
    }
}

fn summary(desk: &Desk, answer: &Answer, turns: &[Turn]) -> Html {
    let counting = match (desk.case().metric, desk.kind().plain()) {
        (Metric::Qtm, _) => "Quarter turn metric: a half turn counts 2.",
        (_, PuzzleKind::Pyraminx) => "Each turn of a corner or a tip counts 1.",
        (_, PuzzleKind::Skewb) => "Each turn of a corner counts 1.",
        (_, PuzzleKind::Cube4) => "Outer block turn metric: any face or wide turn counts 1.",
        _ => "Face turn metric: any turn of a face counts 1.",
    };
    let proof =
        if answer.optimal { " That is the exact distance: nothing shorter exists." } else { "" };
    let small_print = if turns.is_empty() {
        "No moves are needed.".to_owned()
    } else {
        [counting, proof].concat()
    };
    ui::group(
        "answer-summary",
        [
            ui::text("h2", "", &headline(desk, turns, answer.optimal)),
            ui::text("p", "muted small", &small_print),
        ],
    )
}

fn actions(desk: &Desk, answer: &Answer, turns: &[Turn]) -> Vec<Html> {
    let moves = answer.moves.clone();
    let mut actions = vec![
        ui::copy_button("Copy", move || moves.clone()).view(),
        share::button(desk, Some(turns)),
    ];
    if !answer.optimal {
        let label = format!("Search {} s longer", desk.next_search_seconds());
        let is_in_use = answer.is_followed && answer.step > 0;
        let longer = ui::button(&label, cloned!([desk], move || desk.search_longer()));
        actions.push(longer.disabled(desk.search.is_running() || is_in_use).view());
    }
    actions
}

/// Ways to know that nothing is shorter.
fn proofs(desk: &Desk, answer: &Answer, turns: &[Turn]) -> Html {
    match desk.kind() {
        kind if kind.is_small() && !turns.is_empty() => {
            html! { <AllShortest desk={desk.clone()} /> }
        }
        PuzzleKind::Cube3 if !answer.optimal => {
            let on_better = cloned!([desk], move |(turns, optimal): (Vec<Turn>, bool)| {
                let moves = notation::spell(desk.shown.drawn.puzzle(), &turns);
                desk.offer(Solution { turns, moves, stages: Vec::new(), optimal });
            });
            html! { <Proof turns={turns.to_vec()} metric={desk.case().metric} {on_better} /> }
        }
        _ => Html::default(),
    }
}

/// The answer as text, and the search that is going on.
pub(super) fn card(desk: &Desk) -> Html {
    let Some((answer, turns)) = desk.answer() else {
        let cancelled = desk
            .search
            .was_cancelled()
            .then(|| ui::note("The search was cancelled. Press Solve to start again."));
        return ui::group(
            "stack answer-waiting",
            [desk.search.view(), cancelled.unwrap_or_default()],
        );
    };
    let mut actions = actions(desk, answer, &turns);
    if !turns.is_empty() {
        let follow = cloned!([desk], move || desk.amend_answer(|answer| answer.is_followed = true));
        actions.insert(0, ui::button("Follow turn by turn", follow).primary().view());
    }
    let moves = html! { <p class="solution code" data-testid="solution">{&answer.moves}</p> };
    ui::card(
        "",
        [
            summary(desk, answer, &turns),
            moves,
            ui::group("row", actions),
            desk.search.view(),
            proofs(desk, answer, &turns),
        ],
    )
}

/// The player, if the user is following the answer.
pub(super) fn follow(desk: &Desk) -> Option<Html> {
    let (answer, turns) = desk.answer().filter(|(answer, _)| answer.is_followed)?;
    let on_step = cloned!([desk], move |step| {
        desk.search.reset();
        desk.amend_answer(|answer| answer.step = step);
    });
    let leave = cloned!([desk], move || desk.amend_answer(|answer| answer.is_followed = false));
    let heading = [
        summary(desk, answer, &turns),
        ui::button("Change the position", leave).icon_only("pencil").view(),
    ];
    let ending = if matches!(desk.shown.pattern, Ok(Some(_))) {
        "That is the pattern."
    } else {
        "Your puzzle is solved."
    };
    let more = [
        ui::group("row", actions(desk, answer, &turns)),
        desk.search.view(),
        proofs(desk, answer, &turns),
    ];
    Some(html! {
        <section class="stack following" aria-label="The solution">
            {ui::group("spread", heading)}
            {ui::text("p", "small", "Hold your puzzle just as the picture shows.")}
            <Player start={desk.shown.drawn.clone()} {turns} skin={desk.shown.skin.clone()}
                step={answer.step} {on_step}
                stages={answer.stages.clone()} solution=true net=true {ending}>
                {ui::group("stack", more)}
            </Player>
        </section>
    })
}
