//! Reads a call, and hands it to the function that answers it.

use errors::Report;
use errors::command::ArgumentError;
use serde::Serialize;

use crate::arguments::Call;
use crate::results::{Fault, Stickers, Validity};
use crate::{Reply, Request, number_cubes, twisty_puzzles as twisty};

pub(crate) type Job<'a> = solvers::Job<'a, Reply>;

pub async fn run(Request(json, images): Request, job: &Job<'_>) -> Result<(), Report> {
    // The caller never saw the JSON, so a place in it would only mislead.
    let unreadable = |error: serde_json::Error| {
        ArgumentError::BadArgument(
            error.to_string().split(" at line ").next().unwrap_or_default().to_owned(),
        )
    };
    match serde_json::from_str(&json).map_err(unreadable)? {
        Call::Solve(puzzle, position, options, count) => {
            twisty::solve(twisty::read(&puzzle, &position)?, &options, count, job).await?;
        }
        Call::Prove(puzzle, position, options) => {
            twisty::prove(
                twisty::read(&puzzle, &position)?,
                options.metric.unwrap_or_default(),
                job,
            )
            .await?;
        }
        Call::Find(puzzle, position, options) => {
            twisty::find(twisty::read(&puzzle, &position)?.position, options, job).await?;
        }
        Call::Teach(puzzle, position, options) => {
            send(
                job,
                &twisty::teach(&twisty::read(&puzzle, &position)?.position, &options, job).await?,
            );
        }
        Call::Scramble(puzzle, options, seed) => {
            twisty::scramble(twisty::kind(&puzzle)?, &options, seed, job).await?
        }
        Call::Apply(puzzle, position) => {
            send(job, &Stickers::from(&twisty::read(&puzzle, &position)?.position))
        }
        Call::Validate(puzzle, position) => {
            twisty::kind(&puzzle)?;
            let error = twisty::read(&puzzle, &position).err();
            send(job, &Validity { valid: error.is_none(), error: error.as_ref().map(Fault::from) });
        }
        Call::Draw(puzzle, position, options) => {
            send(job, &twisty::draw(&twisty::read(&puzzle, &position)?.position, &options));
        }
        Call::Scan(puzzle) => {
            let kind = twisty::kind(&puzzle)?;
            let faces = (1..).zip(&images).map(|(number, image): (usize, _)| {
                twisty::face_in(kind, image).map_err(|error| Report {
                    message: format!("Picture {number}: {error}"),
                    ..error
                })
            });
            send(
                job,
                &twisty::scan_faces(kind, &faces.collect::<Result<Vec<_>, _>>()?, &job.meter)
                    .await?,
            );
        }
        Call::SolveSudoku(text) => number_cubes::solve_sudoku(text, job).await?,
        Call::MakeSudoku(message, options, seed) => {
            number_cubes::make_sudoku(message, options, seed, job).await?
        }
        Call::CheckMagic(text) => number_cubes::check_magic(text, job).await?,
        Call::BuildMagic(order, class, options) => {
            send(job, &number_cubes::build_magic(order, &class, &options)?)
        }
    }
    Ok(())
}

pub(crate) fn send(job: &Job<'_>, result: &impl Serialize) {
    job.reply(Reply(serde_json::to_string(result).expect("results have only text for keys")));
}
