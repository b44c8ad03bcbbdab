//! From the raw colours of every face to the likeliest legal puzzle, and how sure that is.
//!
//! Costs are minus logarithms of likelihoods, so a difference of 1 is a factor of e.

mod arrangement;
mod assignment;
mod colours;
mod pieces;
mod schemes;

use errors::scan::ScanError;
use glam::Vec3;
use meter::Meter;
use twisty::{Puzzle, PuzzleKind};

use self::arrangement::{Arrangement, arrangements};
use self::colours::{Costs, Fit, Samples};
use self::pieces::{Colouring, Fillings};
use self::schemes::{Scheme, schemes};
use crate::{Doubt, Face, Layout, Reading, Rgb, Scan};

/// A reading is sure only if every other legal one costs this much more.
const SURE_MARGIN: f32 = 5.0;
/// The laws may overrule the pictures by this much. Beyond it, the puzzle itself is impossible.
const MOST_OVERRULED: f32 = 7.0;
/// How many arrangements of each scheme are filled with pieces.
const FILLED: usize = 40;
const MOST_READINGS: usize = 4;

#[derive(Clone)]
struct Candidate {
    scheme: Scheme,
    samples: Vec<usize>,
    colouring: Colouring,
    is_legal: bool,
}

impl Candidate {
    fn cost(&self) -> f32 {
        self.colouring.cost + self.scheme.cost + if self.is_legal { 0.0 } else { MOST_OVERRULED }
    }

    /// The colour of each sample.
    fn labels(&self) -> Vec<usize> {
        let mut labels = vec![0; self.samples.len()];
        self.samples
            .iter()
            .zip(&self.colouring.colours)
            .for_each(|(&sample, &colour)| labels[sample] = colour);
        labels
    }
}

struct Namer<'a> {
    puzzle: &'static Puzzle,
    layout: Layout,
    samples: Samples,
    palette: &'a [Rgb],
    /// The faces as they lie if the pictures were taken in the order of the sticker string.
    as_shown: Arrangement,
}

/// `palette` has the usual colour of each face. The paintings are in its numbers.
pub async fn name_colours(
    kind: PuzzleKind,
    faces: &[Face],
    palette: &[Rgb],
    meter: &Meter,
) -> Result<Scan, ScanError> {
    let namer = Namer::new(kind, faces, palette)?;
    let mut best: Option<(f32, Fit, Vec<Candidate>)> = None;
    for mut fit in namer.samples.groupings(palette).into_iter().take(3) {
        let mut candidates = namer.candidates(&fit, meter).await;
        // Whole pieces correct some labels, which sharpens the colours.
        for _ in 0..2 {
            let labels = candidates[0].labels();
            let refit = namer.samples.fit(&labels);
            let is_settled =
                refit.means.iter().zip(&fit.means).all(|(new, old)| new.distance(*old) < 0.01);
            if !is_settled {
                (candidates, fit) = (namer.candidates(&refit, meter).await, refit);
            }
        }
        let cost = candidates[0].cost() + fit.costs.iter().map(|row| least(row)).sum::<f32>();
        let is_plain = candidates[0].cost() < SURE_MARGIN;
        best = best.filter(|best| best.0 <= cost).or(Some((cost, fit, candidates)));
        if is_plain {
            break;
        }
    }
    let (_, fit, candidates) = best.expect("a grouping from each start");
    Ok(namer.conclude(&fit, candidates))
}

fn least(row: &[f32]) -> f32 {
    row.iter().copied().fold(f32::MAX, f32::min)
}

fn over_least(costs: &Costs) -> Costs {
    costs.iter().map(|row| row.iter().map(|cost| cost - least(row)).collect()).collect()
}

impl<'a> Namer<'a> {
    fn new(kind: PuzzleKind, faces: &[Face], palette: &'a [Rgb]) -> Result<Self, ScanError> {
        let (puzzle, layout) = (Puzzle::get(kind), Layout::of(kind));
        let (face_count, cells) = (puzzle.faces.len(), layout.cells.len());
        if faces.len() != face_count || faces.iter().any(|face| face.colours.len() != cells) {
            return Err(ScanError::FaceCount {
                found: faces.len(),
                wanted: face_count,
                puzzle: kind.title(),
            });
        }
        let values = faces
            .iter()
            .flat_map(|face| &face.colours)
            .map(|it| Vec3::from(it.map(f32::from)))
            .collect();
        let orbit = |cell: usize| {
            let turned: std::collections::BTreeSet<usize> =
                layout.turns().iter().map(|turn| turn[cell]).collect();
            let samples =
                (0..face_count).flat_map(|face| turned.iter().map(move |cell| face * cells + cell));
            (turned.first() == Some(&cell)).then(|| samples.collect())
        };
        let samples =
            Samples { values, face_count, orbits: (0..cells).filter_map(orbit).collect() };
        let mut as_shown = Arrangement::new(puzzle);
        (0..face_count).for_each(|face| as_shown.place(face, &layout.places[face][0]));
        Ok(Self { puzzle, layout, samples, palette, as_shown })
    }

    /// The colours are fitted to the best reading, which flatters it the more as there are fewer samples.
    fn margin(&self) -> f32 {
        SURE_MARGIN * (1.0 + 4.0 / self.layout.cells.len() as f32)
    }

    fn names(&self, fit: &Fit) -> (Vec<usize>, Costs) {
        let costs = self.samples.naming_costs(&fit.means, self.palette);
        (assignment::cheapest(&costs), costs)
    }

    fn is_legal(&self, colouring: &Colouring) -> bool {
        colouring.painting(self.puzzle, &(0..self.palette.len()).collect::<Vec<_>>()).read().is_ok()
    }

    /// The cheapest first. Of equals, that in the order shown is first.
    async fn candidates(&self, fit: &Fit, meter: &Meter) -> Vec<Candidate> {
        let (costs, (names, naming)) = (over_least(&fit.costs), self.names(fit));
        let (mut all, mut limit) = (Vec::new(), f32::MAX);
        for scheme in schemes(self.puzzle, &names, &naming, &self.as_shown.samples, &costs) {
            let found = arrangements(
                self.puzzle,
                &self.layout,
                &costs,
                &scheme.colours,
                limit - scheme.cost,
            );
            for arrangement in [&self.as_shown].into_iter().chain(found.iter().take(FILLED)) {
                if arrangement.bound + scheme.cost > limit {
                    break;
                }
                let fillings =
                    Fillings::new(self.puzzle, &arrangement.samples, &costs, &scheme.colours);
                let mut colouring = fillings.cheapest();
                meter.spend(100 * costs.len() as u64).await;
                if colouring.cost + scheme.cost > limit {
                    continue;
                }
                let mut is_legal = self.is_legal(&colouring);
                let bound = (colouring.cost + MOST_OVERRULED).min(limit - scheme.cost);
                let mended =
                    (!is_legal).then(|| fillings.runners_up(&colouring)).into_iter().flatten();
                if let Some(legal) =
                    mended.take_while(|it| it.cost < bound).find(|it| self.is_legal(it))
                {
                    (colouring, is_legal) = (legal, true);
                }
                let candidate = Candidate {
                    scheme: scheme.clone(),
                    samples: arrangement.samples.clone(),
                    colouring,
                    is_legal,
                };
                limit = limit.min(candidate.cost() + self.margin());
                all.push(candidate);
            }
        }
        let rank = |it: &Candidate| {
            it.cost() - if it.samples == self.as_shown.samples { 0.5 } else { 0.0 }
        };
        all.retain(|it| it.cost() <= limit);
        all.sort_by(|first, second| rank(first).total_cmp(&rank(second)));
        all
    }

    fn conclude(&self, fit: &Fit, mut candidates: Vec<Candidate>) -> Scan {
        let (costs, (names, _)) = (over_least(&fit.costs), self.names(fit));
        let mut seen = std::collections::HashSet::new();
        let is_legal = candidates[0].is_legal;
        candidates.retain(|it| {
            seen.insert(self.pattern(&it.colouring.colours)) && it.is_legal == is_legal
        });
        candidates.truncate(if is_legal { MOST_READINGS } else { 1 });
        let reading = |it: &Candidate| Reading {
            painting: it.colouring.painting(self.puzzle, &names),
            doubtful: self.doubtful(it, &costs),
        };
        let mut readings: Vec<Reading> = candidates.iter().map(reading).collect();
        let unmirrored = self.mirrored(&readings[0]);
        let is_mirrored = candidates[0].scheme.is_mirrored
            && is_legal
            && !unmirrored.painting.read().is_ok_and(|it| it.position.is_solved());
        let doubt = match () {
            () if !is_legal => Some(Doubt::Impossible),
            () if is_mirrored => Some(Doubt::Mirrored),
            () if candidates.len() > 1 => Some(Doubt::Arrangement),
            () => (!readings[0].doubtful.is_empty()).then_some(Doubt::Colours),
        };
        if is_mirrored {
            readings.insert(0, unmirrored);
        }
        Scan { readings, doubt }
    }

    /// The stickers that a legal reading nearly as cheap has otherwise, or that the pieces overruled by far.
    fn doubtful(&self, candidate: &Candidate, costs: &Costs) -> Vec<usize> {
        let Candidate { samples, colouring: own, scheme, .. } = candidate;
        let fillings = Fillings::new(self.puzzle, samples, costs, &scheme.colours);
        let cheapest = fillings.cheapest();
        let mut others = fillings.runners_up(&cheapest);
        others.dedup_by(|second, first| second.colours == first.colours);
        // Two changes that each break a law may keep it together.
        let first_rise = others[0].cost - cheapest.cost;
        let is_rival = |(index, other): &(usize, &Colouring)| {
            other.cost < own.cost + self.margin()
                && (self.is_legal(other)
                    || *index > 0 && other.cost + first_rise < own.cost + self.margin())
        };
        let mut rivals: Vec<&Colouring> =
            others.iter().enumerate().filter(is_rival).map(|it| it.1).collect();
        rivals.push(&cheapest);
        let is_doubtful = |&place: &usize| {
            costs[samples[place]][own.colours[place]] > 2.0 * SURE_MARGIN
                || rivals.iter().any(|it| it.colours[place] != own.colours[place])
        };
        (0..samples.len()).filter(is_doubtful).collect()
    }

    /// What is left of a colouring when its hold and the names of its colours are forgotten.
    fn pattern(&self, colours: &[usize]) -> Vec<usize> {
        let group = &self.puzzle.rotations;
        let held = |rotation| {
            let mut order = Vec::new();
            let renumber = |colour: usize| {
                order.extend((!order.contains(&colour)).then_some(colour));
                order.iter().take_while(|&&known| known != colour).count()
            };
            (0..colours.len())
                .map(|place| colours[group.sticker(rotation, place)])
                .map(renumber)
                .collect::<Vec<_>>()
        };
        group.all().map(held).min().unwrap_or_default()
    }

    fn mirrored(&self, reading: &Reading) -> Reading {
        let image = |place: usize| {
            schemes::mirror_image(
                self.puzzle,
                self.puzzle.stickers[place].centre,
                self.puzzle.stickers.iter().map(|it| it.centre),
            )
        };
        let mut painting = reading.painting.clone();
        reading
            .painting
            .colours()
            .iter()
            .enumerate()
            .for_each(|(place, &colour)| painting.paint(image(place), colour));
        Reading { painting, doubtful: reading.doubtful.iter().map(|&place| image(place)).collect() }
    }
}
