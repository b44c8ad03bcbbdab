//! The arguments of each call. Their comments are the package's documentation too.

use serde::Deserialize;
use solvers::find::Counting;
use sudoku::state::Length;
use twisty::Metric;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Call {
    /// With the number of positions that have been asked for so far.
    Solve(String, Position, SolveOptions, usize),
    Prove(String, Position, ProveOptions),
    Find(String, Position, FindOptions),
    Teach(String, Position, TeachOptions),
    /// With random bytes, for when no seed is given.
    Scramble(String, ScrambleOptions, [u8; 32]),
    Apply(String, Position),
    Validate(String, Position),
    Draw(String, Position, DrawOptions),
    Scan(String),
    SolveSudoku(String),
    MakeSudoku(String, SudokuOptions, [u8; 32]),
    CheckMagic(String),
    BuildMagic(usize, String, MagicOptions),
}

/// Stickers, or moves from solved, or moves made after the stickers.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Position {
    /// Such as `R U R' U'`.
    pub moves: Option<String>,
    /// A sticker string, face by face.
    pub stickers: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct SolveOptions {
    /// Whether a half turn counts 1, the default, or 2.
    #[cfg_attr(test, ts(optional, type = r#""htm" | "qtm""#))]
    pub metric: Option<Metric>,
    /// Go on shortening the answer for this many milliseconds.
    pub time_ms: Option<f64>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ProveOptions {
    #[cfg_attr(test, ts(optional, type = r#""htm" | "qtm""#))]
    pub metric: Option<Metric>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct FindOptions {
    /// A step such as `cross`, or a subgroup such as `<R,U>`. The default is `solved`.
    pub goal: Option<String>,
    /// In place of a goal: a sticker string in which `-` marks a sticker that does not matter.
    pub mask: Option<String>,
    /// The faces whose colours the goal may be on, or `all`.
    pub on: Option<String>,
    /// The moves to use, such as `R U`.
    pub moves: Option<String>,
    /// Turns that are free before and after, such as `U`.
    pub adjust: Option<String>,
    #[cfg_attr(test, ts(optional, type = r#""stm" | "htm" | "qtm""#))]
    pub metric: Option<Counting>,
    /// How many answers. The default is 1.
    pub count: Option<u32>,
    pub max_length: Option<u8>,
    /// Allow moves on the inverse, which are written in `^( )`.
    pub niss: Option<bool>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TeachOptions {
    #[cfg_attr(test, ts(optional, type = r#""beginner" | "cfop""#))]
    pub method: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ScrambleOptions {
    /// A whole number that gives the same position every time.
    #[cfg_attr(test, ts(optional, type = "number"))]
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    Net,
    Solid,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct DrawOptions {
    /// The default is the net.
    #[cfg_attr(test, ts(optional, type = r#""net" | "solid""#))]
    pub view: Option<View>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct SudokuOptions {
    /// How long it should take: a few minutes, a quarter of an hour or, by default, the full puzzle.
    #[cfg_attr(test, ts(optional, type = r#""minutes" | "quarter" | "full""#))]
    pub length: Option<Length>,
    /// From 1 to 6. By default, any.
    pub level: Option<u8>,
    pub title: Option<String>,
    /// The accepted answers, if the message is a riddle.
    pub answers: Option<Vec<String>>,
    /// A whole number that gives the same puzzle every time.
    #[cfg_attr(test, ts(optional, type = "number"))]
    pub seed: Option<u64>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct MagicOptions {
    /// Give all pairs of cells opposite through the centre one sum.
    pub associated: Option<bool>,
}
