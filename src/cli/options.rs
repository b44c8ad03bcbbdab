//! Values that several commands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};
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

pub(crate) fn metric() -> impl TypedValueParser<Value = Metric> {
    one_of(Metric::ALL, Metric::name)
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
