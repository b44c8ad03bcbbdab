//! "Prove it shortest" for the 3x3x3.

mod run;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use solvers::proof::TableSize;
use solvers::proof::{Ledger, duration};
use twisty::{Metric, Turn};
use yew::prelude::*;

use crate::ui;
use run::{Phase, Run};

/// For each offered table: how long it takes to build, and what it gains. See `docs/performance.md`.
const TABLE_FACTS: [(u64, &str); 3] = [
    (2_000, "A random cube then takes about two minutes with one worker."),
    (16_000, "It searches about a fifth faster than the smallest."),
    (40_000, "It searches over twice as fast as the smallest."),
];
const WORKER_COUNTS: [usize; 5] = [1, 2, 4, 8, 16];
/// The tables with which one of the workers looks for shorter solutions.
const SHORTENING_MEGABYTES: usize = 80;
/// A proof outlives its panel by this long, in case the panel is only moving to another view.
const GRACE_MS: u32 = 500;

thread_local! {
    static LATEST: RefCell<Weak<Run>> = RefCell::default();
}

#[derive(PartialEq, Properties)]
pub(super) struct ProofProps {
    /// The best solution so far, in face turns. The proof is of the position that it solves.
    pub(super) turns: Vec<Turn>,
    pub(super) metric: Metric,
    /// Takes each shorter solution, and whether it is proved shortest.
    pub(super) on_better: Callback<(Vec<Turn>, bool)>,
}

#[component]
pub(super) fn Proof(props: &ProofProps) -> Html {
    let fresh = Ledger::new(props.metric, props.turns.clone());
    let run = LATEST.with_borrow_mut(|latest| {
        let same = latest.upgrade().filter(|run| run.ledger.borrow().is_about(&fresh));
        let run = same.unwrap_or_else(|| Run::new(fresh));
        *latest = Rc::downgrade(&run);
        run
    });
    // Of two equally short solutions, the one that the user already has is kept.
    let (shown, metric) = (props.turns.clone(), props.metric);
    let on_better = props.on_better.reform(move |(turns, is_proved): (Vec<Turn>, bool)| {
        let mut ledger = Ledger::new(metric, shown.clone());
        ledger.offer(&turns);
        (ledger.best().to_vec(), is_proved)
    });
    run.show_in(use_force_update(), on_better);
    run.ledger.borrow_mut().offer(&props.turns);
    let kept = Rc::clone(&run);
    use_effect_with(Rc::as_ptr(&run), |_| || drop(Timeout::new(GRACE_MS, || drop(kept)).forget()));
    view(&run)
}

fn view(run: &Rc<Run>) -> Html {
    let (ledger, phase) = (run.ledger.borrow(), run.phase.borrow());
    let action = |label, action: fn(&Rc<Run>)| {
        let run = Rc::clone(run);
        ui::button(label, move || action(&run))
    };
    // The room holds on to a solution that is being followed, even if a shorter one has turned up.
    if ledger.is_proved() {
        let length = ledger.best_length();
        let news = format!(
            "The shortest solution is proved to have length {length}. If you are following a \
             longer one, go back to its start first."
        );
        return ui::group(
            "stack",
            [ui::group("row", [action("Use the shortest", Run::start).view()]), ui::note(&news)],
        );
    }
    // One button throughout, so that the keyboard's focus stays on it.
    let main_action = match *phase {
        Phase::Stopped if ledger.is_under_way() => {
            action("Resume the proof", Run::start).icon("play")
        }
        Phase::Stopped => action("Prove it shortest", Run::start).icon("check"),
        _ => action("Pause", Run::pause).icon("pause"),
    };
    let mut parts = vec![main_action.view()];
    let is_stopped = matches!(*phase, Phase::Stopped);
    if !is_stopped || ledger.is_under_way() {
        parts.push(action("Cancel the proof", Run::cancel).quiet().view());
    }
    let status = match &*phase {
        Phase::Stopped if !ledger.is_under_way() => Html::default(),
        Phase::Stopped => {
            status(&ledger, "Paused. The work so far is saved.", Some(ledger.fraction()))
        }
        Phase::Preparing(progress) => status(&ledger, &progress.stage, progress.fraction),
        Phase::Searching => {
            let forecast = ledger.forecast().map(|forecast| forecast.in_words(run.workers.get()));
            status(
                &ledger,
                forecast.as_deref().unwrap_or("Measuring the pace."),
                Some(ledger.fraction()),
            )
        }
    };
    let remark = match &*run.remark.borrow() {
        Some(Ok(note)) => ui::note(note),
        Some(Err(failure)) => ui::alert(failure),
        None => Html::default(),
    };
    let settings = if is_stopped { settings(run) } else { Html::default() };
    ui::group("stack", [ui::group("row", parts), status, remark, settings])
}

/// The two bounds, which the proof brings together, over a bar.
fn status(ledger: &Ledger, words: &str, fraction: Option<f32>) -> Html {
    let unit = if ledger.metric() == Metric::Qtm { "quarter turns" } else { "moves" };
    let bounds = [
        ui::stat(&ledger.least_length().to_string(), &[unit, " at least"].concat()),
        ui::stat(&ledger.best_length().to_string(), &[unit, " at most"].concat()),
    ];
    let value = fraction.map(|fraction| ((fraction * 1000.0) as u32).to_string());
    let bar = html! { <progress max="1000" {value} aria-label="Progress of the present step" /> };
    ui::group("stack", [ui::group("stats", bounds), bar, ui::text("p", "muted small", words)])
}

fn settings(run: &Rc<Run>) -> Html {
    let (table, workers) = (run.table.get(), run.workers.get());
    let chosen_table = TableSize::OFFERED.iter().position(|&size| size == table).unwrap_or(0);
    let counts = WORKER_COUNTS.iter().filter(|&&count| count <= run::cores());
    let counts: Vec<String> = counts.map(usize::to_string).collect();
    let sizes = TableSize::OFFERED.map(|size| format!("{} MB", size.megabytes()));
    let choice = |label, names: &[String], chosen, choose: fn(&Run, usize)| {
        let (run, names): (_, Vec<&str>) =
            (Rc::clone(run), names.iter().map(String::as_str).collect());
        ui::segmented(label, &names, chosen, move |index| {
            choose(&run, index);
            run.redraw();
        })
    };
    let choices = [
        choice("Table", &sizes, chosen_table, |run, index| {
            run.table.set(TableSize::OFFERED[index])
        }),
        choice("Workers", &counts, workers.ilog2() as usize, |run, index| {
            run.workers.set(WORKER_COUNTS[index])
        }),
    ];
    let ((build_ms, gain), megabytes) = (TABLE_FACTS[chosen_table], table.megabytes() as usize);
    let cost = format!(
        "Built once, in about {} on a computer and longer on a phone, and then kept in the \
         browser. {gain} Memory: {megabytes} MB × {workers} = {} MB, and up to \
         {SHORTENING_MEGABYTES} MB more while looking for shorter solutions.",
        duration(build_ms),
        megabytes * workers,
    );
    let summary = format!("Proof: {megabytes} MB table, {}", super::counted(workers, "worker"));
    ui::disclosure(
        &summary,
        ui::group("stack", [ui::group("row", choices), ui::text("p", "muted small", &cost)]),
    )
}
