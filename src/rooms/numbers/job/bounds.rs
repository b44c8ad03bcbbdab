//! The counts behind the lower and upper bounds.

use errors::Report;
use num_bigint::BigUint;
use search::counting::Group;
use search::counting::bound::{Commutations, Rule};
use solvers::{Effort, FirstStep, Goal, Job, solve};
use twisty::{PuzzleKind, random};

use super::space::generators;
use crate::messages::{Bound, Count, Reply, Space};

/// Long enough to show the solver fairly, and short enough to press the button again and again.
const SHORTENING_MS: f64 = 500.0;

pub(super) async fn lower(job: &Job<'_, Reply>, space: &Space) -> Result<(), Report> {
    let group = Group::new(&generators(space)?, &job.meter).await;
    let (positions, commutations) = (group.positions(), Commutations::of(&group));
    let count = |&rule: &Rule| {
        let sequences = commutations.sequences(rule, &positions);
        let totals = (1..=sequences.len()).map(|end| sequences[..end].iter().sum::<BigUint>());
        Count {
            rule: name(rule).to_owned(),
            sequences: sequences.iter().map(BigUint::to_string).collect(),
            totals: totals.map(|total| total.to_string()).collect(),
        }
    };
    job.reply(Reply::Bound(Bound {
        positions: positions.to_string(),
        commuting_sets: commutations.set_counts().into_iter().map(|sets| sets as u32).collect(),
        turns_per_layer: commutations.turns_per_layer() as u32,
        counts: commutations.rules().iter().map(count).collect(),
    }));
    Ok(())
}

fn name(rule: Rule) -> &'static str {
    match rule {
        Rule::NoRepeats => "No layer twice running",
        Rule::Chains => "Kociemba's count",
        Rule::EveryCommutation => "Every commutation",
    }
}

pub(super) async fn first_step(job: &Job<'_, Reply>) {
    let step = FirstStep::new(&job.meter).await;
    step.census(&mut |count| job.reply(Reply::Depth(count)), &job.meter).await;
    for (size, count) in step.fold(&job.meter).await {
        job.reply(Reply::Classes { count, size: size as u32 });
    }
}

pub(super) async fn staged(
    job: &Job<'_, Reply>,
    puzzle: PuzzleKind,
    seed: u32,
) -> Result<(), Report> {
    let start = random::position(puzzle, &mut random::seeded(seed.into()));
    let effort = Effort { time_ms: Some(SHORTENING_MS), ..Effort::default() };
    let solution = solve(job, &Goal::pattern(start.clone(), None)?, effort, &mut |_| {}).await?;
    job.reply(Reply::Staged { start, solution });
    Ok(())
}
