//! Values that several commands take.

use std::ffi::{OsStr, OsString};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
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

/// What the help says before its list of names.
pub(crate) const PUZZLE_HELP: &str = "A puzzle that is listed, or any cube up to 50x50x50";

/// Parses any puzzle's name. The help and the shells list only the cubes that are commonly sold.
#[derive(Clone)]
pub(crate) struct PuzzleParser;

impl TypedValueParser for PuzzleParser {
    type Value = PuzzleKind;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        name: &OsStr,
    ) -> Result<PuzzleKind, clap::Error> {
        str::parse::<PuzzleKind>.parse_ref(command, argument, name)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(PuzzleKind::common().map(|kind| PossibleValue::new(kind.name()))))
    }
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
