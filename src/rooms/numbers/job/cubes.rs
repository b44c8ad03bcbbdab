//! The n x n x n cubes as a family: their positions, their bounds, and our solver's lengths.

use errors::Report;
use meter::Meter;
use num_bigint::BigUint;
use solvers::{Effort, Goal, Job, solve};
use twisty::{Metric, PuzzleKind, random};

use crate::messages::{CubeBound, Reply};

/// A count of sequences is rounded up to about so many bits. The 50x50x50's have 31,000.
const PRECISION: u64 = 256;

pub(super) async fn bounds(job: &Job<'_, Reply>, sizes: &[u8]) {
    for (done, &size) in (0..).zip(sizes).filter(|(_, size)| PuzzleKind::cube(**size).is_some()) {
        job.meter.report("Counting sequences", done, sizes.len() as u64);
        let positions = positions(size.into());
        let counted = counting_bound(size.into(), &positions, PRECISION, &job.meter).await;
        job.reply(Reply::CubeBound(CubeBound { size, positions: positions.to_string(), counted }));
    }
}

pub(super) async fn measure(
    job: &Job<'_, Reply>,
    puzzle: PuzzleKind,
    seed: u32,
) -> Result<(), Report> {
    let start = random::position(puzzle, &mut random::seeded(seed.into()));
    let model = start.puzzle();
    let solution = solve(job, &Goal::pattern(start, None)?, Effort::default(), &mut |_| {}).await?;
    job.reply(Reply::Length(Metric::Htm.length(model, &solution.turns) as u32));
    Ok(())
}

fn factorial(number: u32) -> BigUint {
    (1..=number).map(BigUint::from).product()
}

/// The corners with one held still, each orbit of wings, each orbit of centres, and on an odd cube
/// the middle edges and the 24 ways to hold the core, which share a parity with the corners.
pub(super) fn positions(size: u32) -> BigUint {
    let corners = factorial(7) * 3_u32.pow(6);
    let wings = factorial(24).pow((size - 2) / 2);
    let centres = (factorial(24) / factorial(4).pow(6)).pow((size - 2).pow(2) / 4);
    let middle = if size % 2 == 1 { factorial(12) * (24_u32 << 10) } else { 1_u32.into() };
    corners * wings * centres * middle
}

/// The least length at which the sequences of outer block turns catch up with the positions.
///
/// An axis has `size - 1` cuts, so `C(size - 1, k) 3^k` runs of `k` commuting turns, and the next
/// run is on one of the other two axes. Rounding the counts up can only lower the bound, so it stays
/// proved.
pub(super) async fn counting_bound(
    size: u32,
    positions: &BigUint,
    precision: u64,
    meter: &Meter,
) -> u32 {
    let mut runs = vec![BigUint::from(3 * (size - 1))];
    for length in 2..size {
        runs.push(&runs[runs.len() - 1] * (3 * (size - length)) / length);
    }
    // For each length, the sequences times the axes that may follow each, in units of 2^shift.
    let (mut openings, mut total, mut shift) = (vec![BigUint::from(3_u8)], BigUint::from(1_u8), 0);
    while total < ((positions - 1_u8) >> shift) + 1_u8 {
        let sequences: BigUint =
            openings.iter().rev().zip(&runs).map(|(before, run)| before * run).sum();
        total += &sequences;
        openings.push(sequences << 1);
        // The oldest count that is still needed is the smallest.
        let oldest = openings.len().saturating_sub(runs.len());
        if openings[oldest].bits() > 2 * precision {
            for count in openings[oldest..].iter_mut().chain([&mut total]) {
                *count = (&*count >> precision) + 1_u8;
            }
            shift += precision;
        }
        meter.spend(20 * u64::from(size)).await;
    }
    openings.len() as u32 - 1
}
