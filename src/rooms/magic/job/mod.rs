//! Jobs of the Magic cubes room: finding a cube, checking it, and putting the result into words.

mod census;
mod galleries;
#[cfg(test)]
mod tests;

use crate::construct::construct;
use crate::four::{self, Recipe, Square, search};
use crate::messages::{Exhibit, Reply, Request, Source};
use crate::{Class, Cube, Form, Inventory, Sums, text};
use codec::saves::Csv;
use errors::Failure;

/// A cube, before it is checked.
struct Specimen {
    title: String,
    origin: String,
    cube: Cube,
    /// Whether it holds digits, so that nobody expects 1 to n³ of it.
    holds_digits: bool,
}

impl Specimen {
    fn new(title: impl Into<String>, origin: impl Into<String>, cube: impl Into<Cube>) -> Self {
        Self { title: title.into(), origin: origin.into(), cube: cube.into(), holds_digits: false }
    }
}

type Job<'a> = solvers::Job<'a, Reply>;

pub async fn run(request: Request, job: &Job<'_>) -> Result<(), Failure> {
    let reply = match request {
        Request::Show { source, form } => Reply::Exhibit(exhibit(find(source, job).await?, form)),
        Request::List(source) => Reply::Csv(list(source, job).await?),
        Request::Count => Reply::Census(census::count(job).await?),
    };
    job.reply(reply);
    Ok(())
}

async fn find(source: Source, job: &Job<'_>) -> Result<Specimen, Failure> {
    Ok(match source {
        Source::Built { square, sudoku } => {
            let (square, sudoku) = ingredients(&square, sudoku)?;
            let cube = four::combine(&square, &search::sudoku_cubes()[usize::from(sudoku)]);
            Specimen::new("Cube A", recipe(&square, sudoku), cube)
        }
        Source::Gallery { gallery, square, sudoku, index } => {
            let (square, sudoku) = ingredients(&square, sudoku)?;
            let (shelf, specimen) = galleries::find(gallery, &square, sudoku).open_at(index);
            job.reply(Reply::Shelf(shelf));
            specimen
        }
        Source::Census { filter, givens, index } => {
            census::browse(job, filter, &givens, index).await?
        }
        Source::Text(text) => {
            let reading = text::read(&text)?;
            Specimen::new("Your cube", reading.description(), reading.cube)
        }
        Source::Cube(cube) => Specimen::new("Your cube", "", cube),
        Source::Constructed { order, class } => constructed(order, class)?,
    })
}

/// One cube a row: its name, then its numbers in reading order.
async fn list(source: Source, job: &Job<'_>) -> Result<String, Failure> {
    let mut csv = Csv::default();
    let mut add = |name: &str, cube: &Cube| {
        csv.cell(name);
        cube.numbers().iter().for_each(|number| csv.cell(&number.to_string()));
        csv.end_row();
    };
    match source {
        Source::Gallery { gallery, square, sudoku, .. } => {
            let (square, sudoku) = ingredients(&square, sudoku)?;
            galleries::find(gallery, &square, sudoku).list(&mut add);
        }
        Source::Census { filter, givens, index } => {
            census::list(job, filter, &givens, index, &mut add).await?;
        }
        single => {
            let Specimen { title, cube, .. } = find(single, job).await?;
            add(&title, &cube);
        }
    }
    Ok(csv.finish())
}

fn ingredients(square: &[u8], sudoku: u8) -> Result<(Square, u8), Failure> {
    let square = Square::try_from(square).ok().filter(four::holds_1_to_16);
    let square = square.ok_or_else(|| Failure("The square must hold 1 to 16.".to_owned()))?;
    let known = (sudoku < four::SUDOKU_CUBES).then_some((square, sudoku));
    known.ok_or_else(|| Failure("There is no such Sudoku cube.".to_owned()))
}

/// How a cube of the construction is made.
fn recipe(square: &Square, sudoku: u8) -> String {
    let square = match Recipe::of(square) {
        Some(recipe) => format!("the pan magic square {}", recipe.name()),
        None if four::is_magic(square) => "a square that is magic, but not pan magic".to_owned(),
        None => "a square that is not magic".to_owned(),
    };
    format!("Built from {square}, and the Sudoku cube {}.", four::sudoku_name(sudoku))
}

fn constructed(order: usize, wanted: Class) -> Result<Specimen, Failure> {
    let built = construct(order, wanted)?;
    let mut origin = built.method;
    if built.class != wanted {
        let (has, asked) = (built.class.name(), wanted.name());
        origin +=
            &format!(" It is {has}, so it has all the lines that “{asked}” asks for, and more.");
    }
    Ok(Specimen::new(format!("A cube of order {order}"), origin, built.cube))
}

fn exhibit(specimen: Specimen, form: usize) -> Exhibit {
    let Specimen { mut title, origin, cube, mut holds_digits } = specimen;
    let (order, forms) = (cube.order(), Form::all(&cube));
    let (cube, original) = match forms.get(form) {
        None | Some(Form::Numbers) => (cube, None),
        Some(&form) => {
            title = format!("{title}: {}", form.name(order).to_ascii_lowercase());
            holds_digits |= form != Form::Canonical;
            (form.of(&cube), Some(cube))
        }
    };
    let inventory = Inventory::of(&cube);
    let mut facts = Vec::new();
    if !holds_digits {
        facts.push(format!("Its numbers are {inventory}."));
    }
    facts.push(match cube.associated_sum() {
        Some(sum) => format!("It is associated: cells opposite through the centre sum to {sum}."),
        None => "It is not associated.".to_owned(),
    });
    let forms = forms.iter().map(|form| form.name(order)).collect();
    let (sums, normal) = (Sums::of(&cube), inventory.is_consecutive());
    Exhibit { title, origin, cube, original, sums, normal, facts, forms }
}
