//! The ready puzzles.

use codec::link;

use super::game::Game;

/// One link a line, easiest first. Cubarium's own maker made them; the tests check their levels.
const LINKS: &str = include_str!("gallery.txt");

pub fn gallery() -> impl Iterator<Item = Game> {
    LINKS.lines().filter_map(|line| link::unpack(line).ok())
}

/// The Solve tab's worked example, which spoils none of the others.
pub fn example() -> Option<Game> {
    link::unpack(include_str!("example.txt").trim_end()).ok()
}

/// The guided first puzzle. Each of its loose pieces has one open home, so no move is wrong.
pub fn guided() -> Option<Game> {
    link::unpack(include_str!("guided.txt").trim_end()).ok()
}
