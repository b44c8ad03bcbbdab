//! Jobs of the Magic cubes room.

mod census;
mod checked;
mod galleries;
#[cfg(test)]
mod tests;

use codec::saves::Csv;
use errors::Report;
use errors::magic::MagicError;
use solvers::Job;

use self::checked::NamedCube;
use crate::construct::construct;
use crate::four::{self, Square, search};
use crate::messages::{Reply, Request, Source};
use crate::{Cube, Kind, text};

pub async fn run(request: Request, job: &Job<'_, Reply>) -> Result<(), Report> {
    let reply = match request {
        Request::Show { source, form } => match (find(source.clone(), job).await, source) {
            (Ok(named), _) => Reply::Checked(named.check(form).into()),
            (Err(error), Source::Text(text)) => {
                let (square, notes) = text::read_square(&text).ok_or(error)?;
                Reply::Square(square, notes.into_iter().map(Report::from).collect())
            }
            (Err(error), _) => return Err(error),
        },
        Request::List(source) => Reply::Csv(list(source, job).await?),
        Request::Count => Reply::Census(census::count(job).await?),
    };
    job.reply(reply);
    Ok(())
}

async fn find(source: Source, job: &Job<'_, Reply>) -> Result<NamedCube, Report> {
    Ok(match source {
        Source::Built { square, sudoku } => {
            check_ingredients(&square, sudoku)?;
            let cube = four::combine(&square, &search::sudoku_cubes()[usize::from(sudoku)]);
            galleries::built("Cube A".to_owned(), cube, sudoku)
        }
        Source::Gallery { gallery, square, sudoku, index } => {
            check_ingredients(&square, sudoku)?;
            let (listing, named) = galleries::find(gallery, &square, sudoku).open_at(index);
            job.reply(Reply::Listing(listing));
            named
        }
        Source::Census { filter, givens, index } => {
            census::browse(job, filter, &givens, index).await?
        }
        Source::Text(text) => {
            let reading = text::read(&text)?;
            let notes = reading.notes.iter().cloned().map(Report::from).collect();
            NamedCube { notes, ..NamedCube::new("Your cube", reading.description(), reading.cube) }
        }
        Source::Cube(cube) => NamedCube::new("Your cube", "", cube),
        Source::Constructed(kind) => constructed(kind)?,
    })
}

/// One cube a row: its name, then its numbers in reading order.
async fn list(source: Source, job: &Job<'_, Reply>) -> Result<String, Report> {
    let mut csv = Csv::default();
    let mut add = |name: &str, cube: &Cube| {
        csv.cell(name);
        cube.numbers().iter().for_each(|number| csv.cell(&number.to_string()));
        csv.end_row();
    };
    match source {
        Source::Gallery { gallery, square, sudoku, .. } => {
            check_ingredients(&square, sudoku)?;
            galleries::find(gallery, &square, sudoku).list(&mut add);
        }
        Source::Census { filter, givens, index } => {
            census::list(job, filter, &givens, index, &mut add).await?;
        }
        single => {
            let NamedCube { title, cube, .. } = find(single, job).await?;
            add(&title, &cube);
        }
    }
    Ok(csv.finish())
}

fn check_ingredients(square: &Square, sudoku: u8) -> Result<(), MagicError> {
    four::holds_1_to_16(square).then_some(()).ok_or(MagicError::BadSquare)?;
    (sudoku < four::SUDOKU_CUBES).then_some(()).ok_or(MagicError::NoSuchSudoku)
}

fn constructed(kind @ Kind { order, class: wanted, .. }: Kind) -> Result<NamedCube, Report> {
    let built = construct(kind)?;
    let mut origin = built.method;
    if built.class != wanted {
        let (has, asked) = (built.class.name(), wanted.name());
        origin +=
            &format!(" It is {has}, so it has all the lines that “{asked}” asks for, and more.");
    }
    Ok(NamedCube::new(format!("A cube of order {order}"), origin, built.cube))
}
