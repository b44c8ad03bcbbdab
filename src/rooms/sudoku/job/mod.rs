//! The Sudorubikube's jobs.

mod make;
mod near;
mod solve;
#[cfg(test)]
mod tests;
mod turns;

use errors::Report;
use solvers::Job;
use twisty::Position;

use crate::messages::{Hint, Reply, Request};
use crate::{KIND, Sheet, deduce, text};

pub async fn run(request: Request, job: &Job<'_, Reply>) -> Result<(), Report> {
    let meter = &job.meter;
    let solved = async |puzzle: &str| {
        let cube = text::read(puzzle)?.cube;
        Ok::<_, Report>((solve::only_solution(&cube, meter).await?, cube))
    };
    let reply = match request {
        Request::Solve { puzzle, most } => {
            Reply::Verdict(solve::judge(&text::read(&puzzle)?.cube, most, meter).await?)
        }
        Request::Explain(puzzle) => {
            let (solution, cube) = solved(&puzzle).await?;
            let level = deduce::level(&cube, meter).await;
            Reply::Explanation { level, steps: deduce::explain(&cube, &solution, meter).await }
        }
        Request::Unscramble(puzzle) => {
            let (solution, cube) = solved(&puzzle).await?;
            Reply::Turns(turns::unscramble(&cube, &solution, job).await?)
        }
        Request::NextTurns(puzzle) => {
            let (solution, cube) = solved(&puzzle).await?;
            let home = solution.givens();
            let is_right = |turns: &Vec<_>| {
                cube.after(&Position::from_turns(KIND, turns)).stickers == home.stickers
            };
            Reply::Turns(match near::turns_home(&cube, &home, meter).await.filter(is_right) {
                Some(turns) => turns,
                None => turns::unscramble(&cube, &solution, job).await?,
            })
        }
        Request::Hint { puzzle, sheet } => {
            let (solution, cube) = solved(&puzzle).await?;
            let sheet = sheet.map_or_else(|| Sheet::new(&cube), |sheet| *sheet);
            let none = || Hint { nudge: "There is nothing left to do.".into(), steps: Vec::new() };
            Reply::Hint(deduce::hint(&cube, &solution, &sheet, meter).await.unwrap_or_else(none))
        }
        Request::Check(options) => Reply::Checked(make::check(&options, job).await),
        Request::Make { options, seed, seconds } => {
            make::make(&options, seed, seconds, job).await?
        }
    };
    job.reply(reply);
    Ok(())
}
