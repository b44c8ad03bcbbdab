//! Censuses, and positions drawn from them.

use errors::Report;
use errors::numbers::{CensusNote, NumbersError};
use search::counting::{Census, Group, MAX_DEPTH, MEMORY_LIMIT, Plan, Stop};
use solvers::Job;
use twisty::random;

use super::space::generators;
use crate::messages::{EXAMPLES_PER_PAGE, Reply, Space};

const MEGABYTES: usize = MEMORY_LIMIT / 1_000_000;

/// The latest census, for examples. A job takes it away while it works, so that a cancelled job
/// leaves none rather than half of one.
const LATEST: &str = "latest-census";

pub(super) async fn count(
    job: &Job<'_, Reply>,
    space: Space,
    depth: Option<u32>,
    only_whole: bool,
) -> Result<(), Report> {
    let (meter, start) = (&job.meter, job.host.now_ms());
    let generators = generators(&space)?;
    job.tables.remove::<(Space, Census)>(LATEST);
    let group = Group::new(&generators, meter).await;
    let (moves, positions) = (group.spell_moves(space.metric), group.positions().to_string());
    let mut notes: Vec<Report> = generators.notes.into_iter().chain(surprises(&group)).collect();
    let plan = Plan::new(group, space.metric);
    let fits = plan.fits();
    if !fits {
        notes.push(CensusNote::TooLarge { megabytes: MEGABYTES }.into());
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
            Err(stop) => break limit(stop, census.counts().len()).map(Report::from),
        }
    };
    let milliseconds = (job.host.now_ms() - start).ceil() as u32;
    job.reply(Reply::End { complete: census.is_complete(), limit, milliseconds });
    job.tables.insert(LATEST, (space, census));
    Ok(())
}

/// Why the count may differ from one that the user knows.
fn surprises(group: &Group) -> Vec<Report> {
    let (positions, holdings) = (group.positions(), group.holdings());
    let mut notes = Vec::new();
    if group.order() != positions {
        notes.push(CensusNote::AlikeCentres { order: group.order().to_string() }.into());
    }
    if holdings > 1 {
        let positions = (positions / holdings).to_string();
        notes.push(CensusNote::Holdings { holdings, positions }.into());
    }
    notes
}

fn limit(stop: Stop, distance: usize) -> Option<NumbersError> {
    match stop {
        Stop::Complete => None,
        Stop::Memory => Some(NumbersError::MemoryLimit { distance, megabytes: MEGABYTES }),
        Stop::Depth => Some(NumbersError::DepthLimit { limit: MAX_DEPTH }),
    }
}

pub(super) async fn examples(
    job: &Job<'_, Reply>,
    space: Space,
    distance: usize,
    page: u32,
) -> Result<(), Report> {
    let meter = &job.meter;
    let latest = job.tables.remove::<(Space, Census)>(LATEST);
    let mut census = match latest.filter(|(counted, _)| *counted == space) {
        Some((_, census)) => census,
        None => {
            let group = Group::new(&generators(&space)?, meter).await;
            Plan::new(group, space.metric).start(meter).await
        }
    };
    while census.counts().len() <= distance {
        if let Err(stop) = census.deepen(meter).await {
            let beyond = NumbersError::NoSuchDistance { distance };
            return Err(limit(stop, census.counts().len()).unwrap_or(beyond).into());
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
    job.tables.insert(LATEST, (space, census));
    Ok(())
}
