//! The Solve room's jobs.

#[cfg(test)]
mod tests;

use errors::Report;
use solvers::teach::{scramble_for_stage, teach};
use solvers::{Effort, Goal, all_optimal, scrambles, solve};
use twisty::notation::Dialect;
use twisty::{Painting, PuzzleKind};

use crate::messages::{Reply, Request};
use crate::reader::{Pasted, Problem};

type Job<'a> = solvers::Job<'a, Reply>;

pub async fn run(request: Request, job: &Job<'_>) -> Result<(), Report> {
    match request {
        Request::Solve { position, pattern, known, effort } => {
            let goal = Goal::pattern(position, pattern)?.with_known(&known[0], &known[1]);
            let reply = &mut |solution: &_| job.reply(Reply::Solution(Clone::clone(solution)));
            if effort.time_ms.is_some() {
                solve(job, &goal, effort, reply).await?;
            } else {
                reply(&solve(job, &goal, effort, &mut |_| {}).await?);
            }
        }
        Request::Batch { puzzle, lines, dialect, effort } => {
            batch(job, puzzle, &lines, dialect, effort).await
        }
        Request::AllOptimal { position, pattern, metric } => {
            let goal = Goal::pattern(position, pattern)?;
            job.reply(Reply::AllOptimal(all_optimal(job, &goal, metric).await?));
        }
        Request::Scramble { puzzle, count, seed } => {
            scrambles(job, puzzle, count, seed, &|turns| job.reply(Reply::Scramble(turns))).await?
        }
        Request::FindFaces { puzzle, image, corners } => job.reply(Reply::Faces(match corners {
            Some(corners) => vec![scan::sample_face(puzzle, &image, &corners)?],
            None => scan::find_faces(puzzle, &image)?,
        })),
        Request::NameColours { puzzle, faces, palette } => {
            job.reply(Reply::Scan(scan::name_colours(puzzle, &faces, &palette, &job.meter).await?));
        }
        Request::Repairs(painting) => repairs(job, &painting).await,
        Request::Teach { position, method, bottom } => {
            job.reply(Reply::Lesson(teach(job, &position, method, bottom).await?));
        }
        Request::Practise { puzzle, method, stage, seed } => {
            let stage = (&puzzle.definition().methods[method], stage);
            job.reply(Reply::Scramble(scramble_for_stage(job, puzzle, stage, 0, seed).await?));
        }
    }
    Ok(())
}

async fn batch(
    job: &Job<'_>,
    puzzle: PuzzleKind,
    lines: &[String],
    dialect: Dialect,
    effort: Effort,
) {
    for line in lines {
        let mut notes = Vec::new();
        let answer = async {
            let problem = Problem::new(puzzle, Pasted::read(puzzle, line, dialect))?;
            notes = problem.notes;
            let (pattern, moves) =
                problem.pattern.map(|given| (given.position, given.moves)).unzip();
            let goal = Goal::pattern(problem.start.position, pattern)?;
            let goal = goal.with_known(&problem.start.moves, &moves.unwrap_or_default());
            solve(job, &goal, effort, &mut |_| {}).await
        };
        let outcome = answer.await;
        job.reply(Reply::Line { outcome, notes });
        job.meter.spend(1_000 + line.len() as u64).await;
    }
}

async fn repairs(job: &Job<'_>, painting: &Painting) {
    let candidates = painting.candidate_repairs();
    let mut repairs = Vec::new();
    for (tried, &repair) in (0..).zip(&candidates) {
        job.meter.report("Looking for a repair", tried, candidates.len() as u64);
        job.meter.spend(2_000.max(20 * painting.colours().len() as u64)).await;
        if painting.repaired(repair).read().is_ok() {
            repairs.push(repair);
        }
    }
    job.reply(Reply::Repairs(repairs));
}
