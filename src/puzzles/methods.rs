//! Ways to solve a puzzle that a person can learn.

use crate::goals::Part;

#[derive(Clone, Copy, Debug)]
pub struct Method {
    /// On the command line and in saves. A released one never changes.
    pub name: &'static str,
    pub title: &'static str,
    pub stages: &'static [Stage],
}

/// A mask, and the algorithms that reach it. `{top}` and `{bottom}` in its words are colours.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub title: &'static str,
    /// What it adds to the earlier stages' mask.
    pub parts: &'static [Part],
    /// Slots that it adds too, and fills one name at a time, the easiest first.
    pub one_by_one: &'static [&'static str],
    /// Turns and rotations that may come between the algorithms.
    pub moves: &'static str,
    pub algorithms: &'static [Algorithm],
    /// The rule to learn.
    pub rule: &'static str,
    /// Why an algorithm is used that does not finish the piece or the stage; or else what to do.
    pub on_the_way: &'static str,
    /// Said before a stage that seems to undo the others.
    pub warning: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub struct Algorithm {
    pub name: &'static str,
    pub moves: &'static str,
    /// How many times running it may be done.
    pub repeats: &'static [u8],
    /// How to hold the puzzle for it, and how to know the case that it finishes.
    pub case: &'static str,
}

impl Stage {
    pub(crate) const EMPTY: Self = Self {
        title: "",
        parts: &[],
        one_by_one: &[],
        moves: "U",
        algorithms: &[],
        rule: "",
        on_the_way: "",
        warning: "",
    };
}

impl Algorithm {
    pub(crate) const fn new(name: &'static str, moves: &'static str, case: &'static str) -> Self {
        Self { name, moves, repeats: &[1], case }
    }

    pub(crate) const fn repeated(self, repeats: &'static [u8]) -> Self {
        Self { repeats, ..self }
    }
}
