//! What a room tells the layer that saves its work, undoes it and opens its links.

use errors::Report;
use errors::english;
use twisty::PuzzleKind;

use super::value::decode;
use crate::link::{LinkError, Pack, Route};

/// One piece of a user's work: a painting, a game, a batch.
pub trait Work: Pack + Clone + 'static {
    /// Names its records, with the puzzle after it where each puzzle has its own.
    const KIND: &'static str;

    /// A few words by which its owner knows it in a list.
    fn title(&self) -> String;

    /// The plain route at which it is worked on.
    fn address(&self) -> String;

    /// What a link shows, if it holds any such work. What it is silent on comes from `own`.
    fn linked(_route: &Route, _own: &Self) -> Result<Option<Self>, Report> {
        Ok(None)
    }

    /// Turns to the part that an address names, such as a tab.
    fn turn_to(&mut self, _route: &Route) {}

    /// Whether to show this, from a link, is to hide some of the user's own work.
    fn hides(&self, _own: &Self) -> bool {
        true
    }

    /// Whether this only goes on with the other, as a game does, and so may take its place.
    fn continues(&self, _other: &Self) -> bool {
        false
    }

    /// The work in a save of format 1, which had one save for each kind. The last was on show.
    fn from_single_save(text: &str, _puzzle: PuzzleKind) -> Result<Vec<Self>, LinkError> {
        Ok(vec![decode(text)?])
    }
}

/// The start of a user's text, on one line, for a title.
pub fn excerpt(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().take(40).collect();
    if words.is_empty() { "empty".to_owned() } else { english::excerpt(&words.join(" "), 40) }
}
