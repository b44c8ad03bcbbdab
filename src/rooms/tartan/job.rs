//! The Tartan room's searches.

use crate::messages::{PAGE_SIZE, Pattern, Reply, Request};
use crate::search::{self, Family, SeamFilter};
use crate::symmetry::{self, CLASSES};
use crate::{Hue, SQUARES};
use errors::Report;
use errors::tartan::TartanError;
use meter::Meter;
use twisty::{Position, random};

/// The fewest seams of the gallery's patterns that are there for their seams.
const GALLERY_SEAMS: u8 = 64;
/// The class of the gallery's other patterns: a tetrahedron's rotations, which 288 positions have.
const GALLERY_CLASS: usize = 5;

type Job<'a> = solvers::Job<'a, Reply>;

pub async fn run(request: Request, job: &Job<'_>) -> Result<(), Report> {
    let meter = &job.meter;
    job.reply(match request {
        Request::Gallery => gallery(meter).await,
        Request::Seams(least) => {
            seams(least.map_or(SeamFilter::Borders, SeamFilter::AtLeast), meter).await
        }
        Request::Symmetric { class, page, seed } => symmetric(class.into(), page, seed)?,
        Request::Complete(drawing) => complete(&drawing, meter).await?,
    });
    Ok(())
}

fn patterns(positions: Vec<Position>) -> Vec<Pattern> {
    let pattern = |position| Pattern { symmetries: symmetry::count(&position), position };
    positions.into_iter().map(pattern).collect()
}

async fn gallery(meter: &Meter) -> Reply {
    let mut chosen =
        search::census(SeamFilter::AtLeast(GALLERY_SEAMS), meter).await.examples(PAGE_SIZE / 2);
    let family = Family::symmetric(&symmetry::subgroup(GALLERY_CLASS));
    let mut others: Vec<Position> = (0..).map_while(|number| family.nth(number)).collect();
    others.retain(|position| crate::lined_up(position).len() < GALLERY_SEAMS.into());
    chosen.extend(search::best(&others, PAGE_SIZE / 2));
    Reply { patterns: patterns(chosen), ..Reply::default() }
}

async fn seams(seam_filter: SeamFilter, meter: &Meter) -> Reply {
    let census = search::census(seam_filter, meter).await;
    Reply {
        count: census.counts.iter().map(|count| count.1).sum::<usize>().to_string(),
        patterns: patterns(census.examples(PAGE_SIZE)),
        by_seams: census.counts,
        ..Reply::default()
    }
}

fn symmetric(class: usize, page: u32, seed: Option<u32>) -> Result<Reply, Report> {
    if class >= CLASSES.len() {
        return Err(TartanError::NoSuchSymmetry { classes: CLASSES.len() }.into());
    }
    let family = Family::symmetric(&symmetry::subgroup(class));
    let [first, end] = [0, 1].map(|step| (u128::from(page) + step) * PAGE_SIZE as u128);
    let positions = match seed {
        Some(seed) => family.sample(PAGE_SIZE, &mut random::seeded(seed.into())),
        None => (first..end).map_while(|number| family.nth(number)).collect(),
    };
    Ok(Reply {
        count: family.count().to_string(),
        ordinary_count: family.ordinary_count().to_string(),
        patterns: patterns(positions),
        has_more: seed.is_none() && end < family.count(),
        ..Reply::default()
    })
}

async fn complete(drawing: &[Option<Hue>], meter: &Meter) -> Result<Reply, Report> {
    if drawing.len() != SQUARES {
        return Err(TartanError::SquareCount { count: drawing.len() }.into());
    }
    Ok(match search::complete(drawing, PAGE_SIZE, meter).await {
        Ok(found) => Reply {
            count: found.count.to_string(),
            patterns: patterns(found.examples),
            ..Reply::default()
        },
        Err(error) => Reply { error: Some(error), ..Reply::default() },
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use solvers::Tables;
    use solvers::testing::TestHost;

    fn ask(request: Request) -> Result<Reply, Report> {
        TestHost::default()
            .ask(&Tables::default(), crate::job::run, request)
            .map(|mut replies| replies.remove(0))
    }

    #[test]
    fn the_gallery_is_full_and_starts_with_pons_asinorum() {
        let patterns = ask(Request::Gallery).unwrap().patterns;
        assert_eq!(patterns.len(), PAGE_SIZE);
        assert_eq!(
            (crate::lined_up(&patterns[0].position).len(), patterns[0].symmetries),
            (72, 48)
        );
    }

    #[test]
    fn a_list_comes_in_pages_and_a_sample_has_no_repeats() {
        let rotations = |page, seed| ask(Request::Symmetric { class: 2, page, seed }).unwrap();
        let (first, second) = (rotations(0, None), rotations(1, None));
        assert_eq!((first.patterns.len(), first.has_more), (PAGE_SIZE, true));
        assert_eq!((second.patterns.len(), second.has_more), (4, false));
        let sample = rotations(0, Some(1)).patterns;
        assert!((1..PAGE_SIZE).all(|index| !sample[..index].contains(&sample[index])));
    }

    #[test]
    fn malformed_requests_fail() {
        assert!(ask(Request::Symmetric { class: 33, page: 0, seed: None }).is_err());
        assert!(ask(Request::Complete(vec![None; 54])).is_err());
    }
}
