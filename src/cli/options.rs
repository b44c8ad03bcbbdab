//! Values that several commands take.

use std::ffi::OsString;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use errors::input::PuzzleError;
use solvers::find::Counting;
use twisty::notation::Dialect;
use twisty::{Metric, PuzzleKind};

/// Parses one of these values by its name, and lists the names in the help.
fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named = move |text: String| {
        values
            .into_iter()
            .find(|&value| name(value).eq_ignore_ascii_case(&text))
            .expect("a listed name")
    };
    PossibleValuesParser::new(values.map(name)).map(named)
}

pub(crate) fn puzzle() -> impl TypedValueParser<Value = PuzzleKind> {
    one_of(PuzzleKind::ALL, PuzzleKind::name)
}

/// Also the big cubes, which can be turned but not solved.
pub(crate) fn any_puzzle(name: &str) -> Result<PuzzleKind, PuzzleError> {
    PuzzleKind::named(name).map_or_else(|| name.parse(), Ok)
}

pub(crate) fn metric() -> impl TypedValueParser<Value = Metric> {
    one_of(Metric::ALL, Metric::name)
}

pub(crate) fn counting() -> impl TypedValueParser<Value = Counting> {
    one_of(Counting::ALL, Counting::name)
}

pub(crate) fn dialect() -> impl TypedValueParser<Value = Dialect> {
    one_of(Dialect::ALL, Dialect::name)
}

/// The seed that was asked for, or a new one.
pub(crate) fn seed(chosen: Option<u64>) -> [u8; 32] {
    chosen.map_or_else(
        || {
            let mut seed = [0; 32];
            getrandom::fill(&mut seed).expect("the system's random numbers");
            seed
        },
        twisty::random::widen_seed,
    )
}

/// A Megaminx scramble in Carrot notation may start with `-+` or `--`, as no option does.
pub(crate) fn unlike_an_option(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(moves) if moves.starts_with("-+") || moves.starts_with("-- ") => {
            format!(" {moves}").into()
        }
        _ => argument,
    }
}
