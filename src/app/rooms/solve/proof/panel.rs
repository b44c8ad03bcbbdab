//! A proof's controls and progress, and its tie to the room's answer.

use errors::english::counted;
use solvers::Solution;
use solvers::proof::{ProofState, TableSize, duration};
use twisty::{Metric, notation};
use yew::prelude::*;

use super::device;
use super::run::{Phase, Run};
use crate::rooms::solve::controller::{Controller, Transient};
use crate::store::Bind;
use crate::ui::{Alert, Button, Disclosure, Note, Segmented, Stat};
use crate::wording::solve as say;

/// For each offered table: how long one worker takes to build it, and what it gains. See `docs/performance.md`.
const TABLE_FACTS: [(u64, &str); 3] = [
    (3_000, say::RANDOM_CUBE_THEN),
    (20_000, say::SEARCHES_A_LITTLE_FASTER),
    (50_000, say::SEARCHES_THREE_TIMES),
];
const WORKER_COUNTS: [usize; 5] = [1, 2, 4, 8, 16];

/// Keeps a proof for the room's answer while there is something to prove, and says if it is running.
#[hook]
pub(crate) fn use_proof(room: &Controller) -> bool {
    // A running proof's listeners hold the room, which would keep it alive.
    let transient = room.transient.clone();
    use_effect_with((), move |()| move || drop(transient.update_silently(std::mem::take)));

    let is_proved = room.transient.get().shorter.as_ref().is_some_and(|shorter| shorter.optimal);
    let is_open = room.is_expert && room.kind().definition().solving.has_prover && !is_proved;
    let unproved = room.answer().filter(|(answer, _)| is_open && !answer.optimal);
    room.transient.update_silently(|Transient { proof, .. }| {
        *proof = unproved.map(|(_, turns)| {
            let fresh = ProofState::new(room.case.metric, turns.clone());
            let same = proof.take().filter(|run| run.state.is_about(&fresh));
            let mut run = same.unwrap_or_else(|| Run::new(fresh, on(room, Run::hear)));
            run.state.offer(&turns);
            run
        });
        proof.as_ref().is_some_and(|run| run.phase != Phase::Stopped)
    })
}

/// A callback that acts on the proof, and then offers the room the best that the proof has.
fn on<I>(room: &Controller, act: impl Fn(&mut Run, I) + 'static) -> Callback<I> {
    room.bind(move |room, input| {
        let best = room.transient.update(|Transient { proof, .. }| {
            let run = proof.as_mut()?;
            act(run, input);
            let (turns, optimal) = (run.state.best().to_vec(), run.state.is_proved());
            let moves = notation::spell(room.puzzle(), &turns);
            Some(Solution { turns, moves, optimal, ..Solution::default() })
        });
        best.into_iter().for_each(|best| room.offer(best));
    })
}

pub(crate) fn view(room: &Controller) -> Html {
    let transient = room.transient.get();
    let Some(run @ Run { state, phase, .. }) = &transient.proof else { return Html::default() };
    let (is_stopped, is_under_way) = (*phase == Phase::Stopped, state.is_under_way());
    // One button throughout, so that the keyboard's focus stays on it.
    let (label, icon, act): (_, _, fn(&mut Run)) = match (is_stopped, is_under_way) {
        (true, true) => (say::RESUME_THE_PROOF, "play", Run::start),
        (true, false) => (say::PROVE_IT_SHORTEST, "check", Run::start),
        (false, _) => (say::PAUSE, "pause", Run::pause),
    };
    let notes = Vec::from_iter(run.notes.iter().map(ToString::to_string));
    html! {
        <div class="stack">
            <div class="row">
                <Button {label} {icon} on_click={on(room, move |run, ()| act(run))} />
                if !is_stopped || is_under_way {
                    <Button label={say::CANCEL_THE_PROOF} class="quiet"
                        on_click={on(room, |run, ()| run.cancel())} />
                }
            </div>
            if !is_stopped || is_under_way { {status(run)} }
            <Note message={(!notes.is_empty()).then(|| notes.join(" "))} />
            <Alert message={&run.error} />
            if is_stopped { {settings(room, run)} }
        </div>
    }
}

/// The two bounds, which the proof brings together, over a bar.
fn status(Run { state, phase, worker_count, .. }: &Run) -> Html {
    let (words, fraction) = match phase {
        Phase::Stopped => (say::PAUSED_WORK_FAR.to_owned(), Some(state.fraction())),
        Phase::Preparing(progress) => (progress.stage.clone(), progress.fraction),
        Phase::Searching => {
            let forecast = state.forecast().map(|forecast| forecast.in_words(*worker_count));
            (forecast.unwrap_or(say::MEASURING_THE_PACE.to_owned()), Some(state.fraction()))
        }
    };
    let unit = if state.metric() == Metric::Qtm { "quarter turns" } else { "moves" };
    html! {
        <div class="stack">
            <div class="stats">
                <Stat figure={usize::from(state.least_length())} meaning={say::at_least(&unit)} />
                <Stat figure={state.best_length()} meaning={say::at_most(&unit)} />
            </div>
            <progress value={fraction.map(|fraction| fraction.to_string())}
                aria-label={say::PROGRESS_PRESENT_STEP} />
            <p class="muted small">{words}</p>
        </div>
    }
}

fn settings(room: &Controller, &Run { table, worker_count, .. }: &Run) -> Html {
    let chosen_table = TableSize::OFFERED.iter().position(|&size| size == table).unwrap_or(0);
    let counts: Vec<usize> =
        WORKER_COUNTS.into_iter().filter(|&count| count <= device::cores()).collect();
    let ((build_ms, gain), megabytes) = (TABLE_FACTS[chosen_table], table.megabytes() as usize);
    let (is_shared, total) = (device::can_share(), device::total_megabytes(table, worker_count));
    let builders = if is_shared { worker_count } else { 1 };
    let cost = say::built_once_about(&duration(build_ms / builders as u64), &gain);
    let memory = match is_shared {
        true => say::memory_shared(&total),
        false => say::memory_not_shared(&total),
    };
    let summary = say::proof_mb_table(&megabytes, &counted(worker_count, "worker"));
    html! {
        <Disclosure {summary}>
            <div class="row">
                <Segmented label={say::TABLE} chosen={chosen_table}
                    options={TableSize::OFFERED.map(|size| format!("{} MB", size.megabytes()))}
                    on_choice={on(room, |run, at: usize| run.configure(TableSize::OFFERED[at], run.worker_count))} />
                <Segmented label={say::WORKERS} options={counts} chosen={worker_count.ilog2() as usize}
                    on_choice={on(room, |run, at: usize| run.configure(run.table, WORKER_COUNTS[at]))} />
            </div>
            <p class="muted small">{cost}</p>
            <p class="muted small">{memory}</p>
            if !is_shared && device::could_share_after_reload() {
                <div class="row">
                    <Button label={say::RELOAD_TO_SHARE} class="quiet"
                        on_click={|()| drop(gloo::utils::window().location().reload())} />
                </div>
            }
        </Disclosure>
    }
}
