//! `cubarium magic`: check, build and count magic cubes.

use std::path::PathBuf;

use api::results::{MagicCube, MagicVerdict};
use magic::messages::{CheckedCube, Reply, Request, Source};
use magic::{Class, Cube, Inventory, Kind, text};
use serde_json::json;

use crate::host::{Session, Stop};
use crate::input;
use crate::output::{print_note, print_remark, print_result};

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
        session.ask(Request::Show { source, form: 0 }, |reply| match reply {
            Reply::Checked(checked) => {
                print(&checked);
                print_remark(&checked.origin);
                checked.notes.iter().for_each(print_note);
            }
            Reply::Square(square, notes) => {
                print_verdict(&MagicVerdict::from(&square), square.numbers(), None);
                print_remark("Read as one square.");
                notes.iter().for_each(print_note);
            }
            _ => {}
        })
    };
    match arguments.command {
        Command::Check { ref file, canonical } => {
            show(Source::Text(input::read_text(file)?), &|checked| {
                print_verdict(
                    &checked.into(),
                    checked.cube.numbers(),
                    canonical.then(|| checked.cube.canonical()),
                );
            })
        }
        Command::Build { order, class, associated } => show(
            Source::Constructed(Kind { order, class, associated }),
            &|CheckedCube { cube, .. }| {
                print_result(&MagicCube::from(cube), |_| text::write(cube).trim_end().to_owned());
            },
        ),
        Command::Count => session.ask(Request::Count, |reply| {
            if let Reply::Census(census) = reply {
                let (cubes, classes) = (census.summary.cubes, census.summary.classes);
                print_result(&json!({ "cubes": cubes, "classes": classes }), |_| {
                    format!("cubes: {cubes}\nclasses: {classes}")
                });
            }
        }),
    }
}

fn print_verdict(verdict: &MagicVerdict, numbers: &[i32], canonical: Option<Cube>) {
    let yes_or_no = |is_so| if is_so { "yes" } else { "no" };
    let mut lines = vec![format!("order: {}\nclass: {}", verdict.order, verdict.class)];
    lines.extend(
        verdict.lines.iter().map(|it| format!("{}: {} of {}", it.name, it.correct, it.total)),
    );
    lines.push(format!(
        "magic sum: {}\nassociated: {}",
        verdict.magic_sum,
        yes_or_no(verdict.associated)
    ));
    lines.push(format!("numbers: {}", Inventory::of_numbers(numbers)));
    lines.push(format!("bimagic: {}\nshape: {}", yes_or_no(verdict.bimagic), verdict.shape));
    let mut result = json!(verdict);
    if let Some(cube) = canonical {
        lines.push(format!("canonical form:\n{}", text::write(&cube).trim_end()));
        result["canonical"] = json!(MagicCube::from(&cube).cells);
    }
    print_result(&result, |_| lines.join("\n"));
}
