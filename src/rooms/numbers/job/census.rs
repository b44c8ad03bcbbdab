//! Censuses, and positions drawn from them.

use std::cell::Cell;

use crate::messages::{EXAMPLES_PER_PAGE, Reply, Space};
use errors::Failure;
use search::counting::{Census, Group, MAX_DEPTH, MEMORY_LIMIT, Plan, Stop};
use twisty::random;

use super::Job;
use super::generators;

const MEGABYTES: usize = MEMORY_LIMIT / 1_000_000;

/// The latest census, for examples. A job takes it away while it works, so that a cancelled job
/// leaves none rather than half of one.
#[derive(Default)]
struct Latest(Cell<Option<(Space, Census)>>);

pub(super) async fn count(
    job: &Job<'_>,
    space: Space,
    depth: Option<u32>,
    only_whole: bool,
) -> Result<(), Failure> {
    let (meter, start) = (&job.meter, job.host.now_ms());
    let latest = job.tables.get_or_build(async { Latest::default() }).await;
    let generators = generators(&space)?;
    latest.0.take();
    let group = Group::new(&generators, meter).await;
    let (moves, positions) = (group.spell_moves(space.metric), group.positions().to_string());
    let mut notes: Vec<String> = generators.note.into_iter().chain(surprises(&group)).collect();
    let plan = Plan::new(group, space.metric);
    let fits = plan.fits();
    if !fits {
        notes.push(format!(
            "This group is too large to count whole within the memory limit of {MEGABYTES} MB. \
             Only the first distances can be counted."
        ));
    }
    job.reply(Reply::Group(crate::messages::Group { moves, positions, fits, notes }));
    if only_whole && !fits {
        return Ok(());
    }
    let mut census = plan.start(meter).await;
    job.reply(Reply::Depth(census.counts()[0]));
    let limit = loop {
        if depth.is_some_and(|depth| census.counts().len() > depth as usize) {
            break None;
        }
        match census.deepen(meter).await {
            Ok(count) => job.reply(Reply::Depth(count)),
            Err(stop) => break limit(stop, census.counts().len()),
        }
    };
    let milliseconds = (job.host.now_ms() - start).ceil() as u32;
    job.reply(Reply::End { complete: census.is_complete(), limit, milliseconds });
    latest.0.set(Some((space, census)));
    Ok(())
}

/// Why the count may differ from one that the user knows.
fn surprises(group: &Group) -> Vec<String> {
    let (positions, holdings) = (group.positions(), group.holdings());
    let mut notes = Vec::new();
    if group.order() != positions {
        notes.push(format!(
            "Centres of one colour count as alike. Told apart, they make a group of order {}.",
            group.order()
        ));
    }
    if holdings > 1 {
        notes.push(format!(
            "These moves can turn the whole puzzle round, so each position is counted in \
             {holdings} ways of holding it. Without that there are {}.",
            &positions / holdings
        ));
    }
    notes
}

fn limit(stop: Stop, distance: usize) -> Option<String> {
    match stop {
        Stop::Complete => None,
        Stop::Memory => {
            Some(format!("Distance {distance} would pass the memory limit of {MEGABYTES} MB."))
        }
        Stop::Depth => Some(format!("Distances are counted only up to {MAX_DEPTH}.")),
    }
}

pub(super) async fn examples(
    job: &Job<'_>,
    space: Space,
    distance: usize,
    page: u32,
) -> Result<(), Failure> {
    let meter = &job.meter;
    let latest = job.tables.get_or_build(async { Latest::default() }).await;
    let mut census = match latest.0.take().filter(|(counted, _)| *counted == space) {
        Some((_, census)) => census,
        None => {
            let group = Group::new(&generators(&space)?, meter).await;
            Plan::new(group, space.metric).start(meter).await
        }
    };
    while census.counts().len() <= distance {
        if let Err(stop) = census.deepen(meter).await {
            let beyond = || format!("No position is {distance} moves from solved.");
            return Err(Failure(limit(stop, census.counts().len()).unwrap_or_else(beyond)));
        }
    }
    let (listed, per_page) = (census.can_list(distance), EXAMPLES_PER_PAGE as usize);
    let mut scrambles = Vec::new();
    if listed {
        let all = census.list(distance, meter).await;
        let mut pages = all.chunks(per_page).take((page as usize).saturating_add(1));
        scrambles.extend_from_slice(pages.next_back().unwrap_or_default());
    } else {
        let mut source = random::seeded(page.into());
        while scrambles.len() < per_page {
            let scramble = census.sample(distance, &mut source, meter).await;
            if !scrambles.contains(&scramble) {
                scrambles.push(scramble);
            }
        }
    }
    job.reply(Reply::Examples { scrambles, listed });
    latest.0.set(Some((space, census)));
    Ok(())
}
