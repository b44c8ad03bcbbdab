//! `cubarium magic`: check, build and count magic cubes.

use std::path::PathBuf;

use magic::messages::{CheckedCube, Reply, Request, Source};
use magic::{Class, Family, Inventory, text};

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
    /// Print a cube's order, class and line counts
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
            }
        })
    };
    match arguments.command {
        Command::Check { ref file, canonical } => {
            show(Source::Text(input::read_text(file)?), &|checked| print_check(checked, canonical))
        }
        Command::Build { order, class } => show(Source::Constructed { order, class }, &|checked| {
            print_line(text::write(&checked.cube).trim_end());
        }),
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
    let associated = if cube.associated_sum().is_some() { "yes" } else { "no" };
    print_line(format_args!("magic sum: {}\nassociated: {associated}", sums.magic));
    print_line(format_args!("numbers: {}", Inventory::of(cube)));
    if canonical {
        print_line(format_args!("canonical form:\n{}", text::write(&cube.canonical()).trim_end()));
    }
}
