//! The Sudorubikube's jobs.

mod make;
mod solve;
#[cfg(test)]
mod tests;
mod turns;

use crate::messages::{Bits, Reply, Request, Step};
use crate::{Cells, LEVELS, Sheet, answers, deduce, text};
use errors::Failure;

/// The meter's units in a second, roughly. Budgets are in units so that a seed always gives the
/// same outcome.
const SECOND: u64 = 40_000_000;

type Job<'a> = solvers::Job<'a, Reply>;

pub async fn run(request: Request, job: &Job<'_>) -> Result<(), Failure> {
    let meter = &job.meter;
    let reply = match request {
        Request::Read(puzzle) => Reply::Read(Box::new(Bits(text::read(&puzzle)?))),
        Request::Solve { puzzle, most } => {
            Reply::Verdict(Box::new(solve::judge(text::read(&puzzle)?, most, meter).await?))
        }
        Request::Explain(puzzle) => {
            let cube = text::read(&puzzle)?.cube;
            let solution = solve::only_solution(&cube, meter).await?;
            let level = usize::from(deduce::level(&cube, meter).await);
            let steps = deduce::explain(&cube, &solution, meter).await;
            Reply::Steps(format!("Level {level}: {}", LEVELS[level - 1]), sendable(steps))
        }
        Request::Unscramble(puzzle) => {
            let cube = text::read(&puzzle)?.cube;
            let solution = solve::only_solution(&cube, meter).await?;
            Reply::Turns(turns::unscramble(&cube, &solution, job).await?)
        }
        Request::Hint { puzzle, sheet } => {
            let cube = text::read(&puzzle)?.cube;
            let sheet = sheet.map_or_else(|| Sheet::new(&cube), |sheet| sheet.0);
            let solution = solve::only_solution(&cube, meter).await?;
            match deduce::hint(&cube, &solution, &sheet, meter).await {
                Some(hint) => Reply::Steps(hint.nudge, sendable(hint.steps)),
                None => Reply::Steps("There is nothing left to do.".to_owned(), Vec::new()),
            }
        }
        Request::Guess { puzzle, guess } => {
            Reply::Accepted(answers::accepts(&text::read(&puzzle)?.answers, &guess))
        }
        Request::Check(wish) => Reply::Fit(make::check(&wish, job).await),
        Request::Make { wish, seed, seconds } => make::make(&wish, seed, seconds, job).await?,
    };
    job.reply(reply);
    Ok(())
}

fn listed(cells: Cells) -> Vec<u8> {
    cells.iter().map(|cell| cell as u8).collect()
}

fn sendable(steps: Vec<deduce::Step>) -> Vec<Step> {
    let step = |deduce::Step { title, text, cells, printed, sheet }| Step {
        title,
        text,
        cells: listed(cells),
        printed: listed(printed),
        sheet: Bits(sheet),
    };
    steps.into_iter().map(step).collect()
}

fn failed_check() -> Failure {
    let fault = "The answer failed its check, so it is not shown. This is a fault in Cubarium.";
    Failure(fault.to_owned())
}
