//! `cubarium magic`: check, build and count magic cubes.

use std::path::PathBuf;

use magic::messages::{CheckedCube, Reply, Request, Source};
use magic::{Class, Family, Inventory, Kind, MagicSquare, SquareLines, text};

use crate::host::{Session, Stop};
use crate::input;
use crate::output::{print_line, print_note, print_remark};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print a cube's or a square's order, class and line counts
    Check {
        /// Planes stacked or side by side, CSV, JSON or an array in code; - reads standard input
        file: PathBuf,
        /// Also print its canonical form, which all its rotations and reflections share
        #[arg(long)]
        canonical: bool,
    },
    /// Print a cube, plane by plane
    Build {
        /// From 3 to 64
        #[arg(long, value_name = "N")]
        order: usize,
        /// semimagic, almost-perfect, simple, diagonal, pantriagonal, pantriagonal-diagonal,
        /// pandiagonal or nasik; a stronger class may serve
        #[arg(long, value_name = "NAME", value_parser = class)]
        class: Class,
        /// Give all pairs of cells opposite through the centre one sum
        #[arg(long)]
        associated: bool,
    },
    /// Count the almost perfect cubes of order 4, by exhaustive search
    Count,
}

fn class(name: &str) -> Result<Class, String> {
    Class::named(name)
        .ok_or_else(|| format!("the classes are {}", Class::MAGIC.map(Class::name).join(", ")))
}

pub(crate) fn run(arguments: &Arguments, session: &Session) -> Result<(), Stop> {
    let show = |source, print: &dyn Fn(&CheckedCube)| {
        session.ask(Request::Show { source, form: 0 }, |reply| {
            if let Reply::Checked(checked) = reply {
                print(&checked);
                print_remark(&checked.origin);
                checked.notes.iter().for_each(print_note);
            } else if let Reply::Square(square, notes) = reply {
                print_square(&square);
                print_remark("Read as one square.");
                notes.iter().for_each(print_note);
            }
        })
    };
    match arguments.command {
        Command::Check { ref file, canonical } => {
            show(Source::Text(input::read_text(file)?), &|checked| print_check(checked, canonical))
        }
        Command::Build { order, class, associated } => {
            show(Source::Constructed(Kind { order, class, associated }), &|checked| {
                print_line(text::write(&checked.cube).trim_end());
            })
        }
        Command::Count => session.ask(Request::Count, |reply| {
            if let Reply::Census(census) = reply {
                print_line(format_args!("cubes: {}", census.summary.cubes));
                print_line(format_args!("classes: {}", census.summary.classes));
            }
        }),
    }
}

fn print_check(CheckedCube { cube, sums, .. }: &CheckedCube, canonical: bool) {
    let order = cube.order();
    print_line(format_args!("order: {order}\nclass: {}", sums.class(order).name()));
    for family in Family::ALL {
        let (correct, size) = (sums.correct(family), family.size(order));
        print_line(format_args!("{}: {correct} of {size}", family.name()));
    }
    let associated = yes_or_no(cube.associated_sum().is_some());
    print_line(format_args!("magic sum: {}\nassociated: {associated}", sums.magic));
    print_line(format_args!("numbers: {}", Inventory::of(cube)));
    print_line(format_args!("bimagic: {}", yes_or_no(cube.is_bimagic())));
    if canonical {
        print_line(format_args!("canonical form:\n{}", text::write(&cube.canonical()).trim_end()));
    }
}

fn print_square(square: &MagicSquare) {
    print_line(format_args!("order: {}\nclass: {}\nshape: square", square.order(), square.class()));
    for lines in SquareLines::ALL {
        let (correct, size) = square.correct(lines);
        print_line(format_args!("{}: {correct} of {size}", lines.name()));
    }
    print_line(format_args!(
        "magic sum: {}\nassociated: {}",
        square.magic_sum(),
        yes_or_no(square.is_associated())
    ));
    print_line(format_args!("numbers: {}", Inventory::of_numbers(square.numbers())));
    print_line(format_args!("bimagic: {}", yes_or_no(square.is_bimagic())));
}

fn yes_or_no(is_so: bool) -> &'static str {
    if is_so { "yes" } else { "no" }
}
