//! What other people's programs see: the npm package's calls, and the results that it shares with
//! the command's `--json`.
//!
//! The names and meanings in [`arguments`] and [`results`] are stable. Add to them, and change none.

#[cfg(feature = "search")]
pub mod arguments;
#[cfg(feature = "search")]
mod jobs;
#[cfg(feature = "search")]
mod number_cubes;
#[cfg(feature = "search")]
pub mod results;
#[cfg(test)]
mod tests;
#[cfg(feature = "search")]
mod twisty_puzzles;

#[cfg(feature = "search")]
pub use {
    jobs::run, twisty_puzzles::colours_on, twisty_puzzles::face_in, twisty_puzzles::scan_faces,
};

/// One call, as JSON, and any pictures. Text keeps these types out of the page, which shares the worker's messages.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Request(pub String, pub Vec<scan::Image>);

/// The call's result, as JSON. A later one takes the place of an earlier.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Reply(pub String);
