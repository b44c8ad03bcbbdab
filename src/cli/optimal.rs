//! `cubarium solve 3x3x3 --optimal`: a thread for each core, all sharing one table.

use std::num::NonZero;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::task::Poll;
use std::time::Instant;
use std::{future, thread};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use errors::Report;
use errors::command::{CommandError, CommandNote};
use futures_util::future::{Either, LocalBoxFuture, select};
use indicatif::{ProgressBar, ProgressStyle};
use jobs::RoomRequest;
use jobs::{Host, Tables};
use solvers::proof::{ProofState, Task};
use solvers::proof::{Reply, Request, TableSize};
use twisty::{Metric, Turn};

use crate::host::{Session, Stop};
use crate::output::print_note;

const BAR_STEPS: f32 = 1000.0;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    /// The size of the 3x3x3's table for --optimal: a larger one takes longer to build, and then
    /// searches faster
    #[arg(long, value_name = "MB", value_parser = table_size(), default_value = "30", requires = "optimal")]
    table: TableSize,
    /// How many threads search for --optimal [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024), requires = "optimal")]
    threads: Option<u16>,
}

fn table_size() -> impl TypedValueParser<Value = TableSize> {
    PossibleValuesParser::new(["30", "200", "700"]).map(|megabytes| {
        let is_named = |size: &TableSize| size.megabytes().to_string() == megabytes;
        TableSize::OFFERED.into_iter().find(is_named).expect("an offered size")
    })
}

/// What a thread, known by its number, tells the main one.
enum Event {
    Reply(Reply, Task, Instant),
    Ended(usize, Result<(), Report>),
}

/// A shortest solution of what `first` solves, replayed.
pub(crate) fn prove(
    first: Vec<Turn>,
    metric: Metric,
    options: &Options,
    session: &Session,
) -> Result<Vec<Turn>, Stop> {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let (table, threads) = (options.table, options.threads.map_or_else(cores, usize::from));
    let mut state = ProofState::new(metric, first);
    session.ask(Request::new(Task::Prepare, &state, table), |reply| match reply {
        Reply::Prepared(size) if size < table => print_note(size.instead_of(table)),
        _ => {}
    })?;

    let (share_tables, is_over) = (&session.tables.sharer(), &AtomicBool::new(false));
    thread::scope(|scope| {
        let (sender, events) = mpsc::channel();
        let start = |number| {
            let ((queue, requests), events) = (mpsc::channel(), sender.clone());
            let run = move || serve(number, &share_tables(), requests, &events, is_over);
            thread::Builder::new().spawn_scoped(scope, run).map(|_| queue)
        };
        let mut queues = vec![start(0).map_err(|error| CommandError::NoThread(error.to_string()))?];
        queues.extend((1..threads).map_while(|number| start(number).ok()));
        if queues.len() < threads {
            print_note(CommandNote::FewerThreads { started: queues.len(), wanted: threads });
        }
        let outcome = distribute(&mut state, table, &queues, &events);
        is_over.store(true, Ordering::Relaxed);
        outcome
    })?;
    Ok(state.best().to_vec())
}

/// Keeps the threads busy until the proof is complete.
fn distribute(
    state: &mut ProofState,
    table: TableSize,
    queues: &[Sender<Request>],
    events: &Receiver<Event>,
) -> Result<(), Report> {
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {percent}%").expect("a valid template");
    let bar = ProgressBar::new(BAR_STEPS as u64)
        .with_style(style)
        .with_finish(indicatif::ProgressFinish::AndClear);
    let mut idle: Vec<usize> = (0..queues.len()).collect();
    while !state.is_proved() {
        idle.retain(|&number| {
            let task = state.next_task(number == 0);
            task.is_none_or(|task| queues[number].send(Request::new(task, state, table)).is_err())
        });
        match events.recv().or(Err(CommandError::ThreadsStopped))? {
            Event::Reply(Reply::Shorter(turns), ..) => drop(state.offer(&turns)),
            Event::Reply(Reply::Searched { is_ruled_out: true, .. }, task, start) => {
                state.rule_out(task, start.elapsed().as_millis() as u32);
            }
            Event::Reply(..) => {}
            Event::Ended(number, outcome) => outcome.map(|()| idle.push(number))?,
        }
        if let Some(forecast) = state.forecast() {
            bar.set_message(format!(
                "Best {}. {}",
                state.best_length(),
                forecast.in_words(queues.len())
            ));
            bar.set_position((state.fraction() * BAR_STEPS) as u64);
        }
    }
    Ok(())
}

/// Runs one thread's tasks, and drops the last of them as soon as the proof is over.
fn serve(
    number: usize,
    tables: &Tables,
    requests: Receiver<Request>,
    events: &Sender<Event>,
    is_over: &AtomicBool,
) {
    for request in requests {
        let (host, task) = (Stopwatch(Instant::now()), request.task);
        let reply = |reply| {
            _ = Request::reply(reply).map(|reply| events.send(Event::Reply(reply, task, host.0)))
        };
        let job = pin!(jobs::run(request.into(), tables, &host, &reply));
        let end = future::poll_fn(|_| {
            if is_over.load(Ordering::Relaxed) { Poll::Ready(()) } else { Poll::Pending }
        });
        if let Either::Left((outcome, _)) = meter::finish(select(job, end)) {
            // Once the proof is over, nobody is listening.
            _ = events.send(Event::Ended(number, outcome));
        }
    }
}

struct Stopwatch(Instant);

impl Host for Stopwatch {
    fn now_ms(&self) -> f64 {
        self.0.elapsed().as_secs_f64() * 1000.0
    }

    /// Pauses once, so that the end of the proof is noticed.
    fn yield_now(&self) -> LocalBoxFuture<'_, ()> {
        let mut has_paused = false;
        Box::pin(future::poll_fn(move |_| {
            if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }
        }))
    }
}
