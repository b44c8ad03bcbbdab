//! The steps of solving that have names, and the sets of cases that people learn algorithms for.

use crate::definition::PieceKind;

/// Something that a mask asks for. Slots are named by their faces, as in `DF DFR`; `D*` is every
/// slot on D, and `*` every slot.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    Solved(&'static str),
    /// Each is home, but may be twisted.
    Placed(&'static str),
    /// On this face, these slots show its colour.
    Shows(&'static str, &'static str),
    /// Every piece of a kind could be solved by these moves, if it were alone.
    Oriented(PieceKind, &'static str),
}

/// How a goal is brought to another colour or slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    /// The puzzle stays as it is held.
    AsItIs,
    /// It is first rotated until the colour is at the bottom.
    BottomDown,
    /// It is first rotated until the pieces belong just where the goal names them.
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub struct NamedGoal {
    /// On the command line and in saves. A released one never changes.
    pub name: &'static str,
    pub title: &'static str,
    /// For a subgroup, these only say which stickers are drawn.
    pub parts: &'static [Part],
    /// The moves that generate the goal, if it is a subgroup.
    pub subgroup: Option<&'static str>,
    /// The faces whose colours tell its variants apart. Those of the first word are its colour.
    pub named_by: &'static str,
    pub holding: Holding,
    /// Whether it may end up on any side of the puzzle.
    pub is_anywhere: bool,
    /// The moves that it is solved with, if not the usual ones.
    pub moves: Option<&'static str>,
    /// The turns that people do not count before and after it.
    pub adjust: &'static str,
    /// The goal that is met when it starts, which says how to hold the puzzle.
    pub after: Option<&'static str>,
    /// The slot whose piece says which colours belong where, if the centres do not.
    pub held_by: Option<&'static str>,
    /// Slots that stay solved, on each side on which they all are already.
    pub keeps: &'static str,
    pub next: Option<&'static str>,
}

impl NamedGoal {
    pub const SOLVED: Self =
        Self { is_anywhere: true, ..Self::new("solved", "Solved", "", &[Part::Solved("*")]) };

    pub(crate) const fn new(
        name: &'static str,
        title: &'static str,
        named_by: &'static str,
        parts: &'static [Part],
    ) -> Self {
        Self {
            name,
            title,
            parts,
            subgroup: None,
            named_by,
            holding: Holding::AsItIs,
            is_anywhere: false,
            moves: None,
            adjust: "",
            after: None,
            held_by: None,
            keeps: "",
            next: None,
        }
    }

    pub(crate) const fn subgroup(self, moves: &'static str) -> Self {
        Self { subgroup: Some(moves), ..self }
    }

    pub(crate) const fn held(self, holding: Holding) -> Self {
        Self { holding, ..self }
    }

    pub(crate) const fn anywhere(self) -> Self {
        Self { is_anywhere: true, ..self }
    }

    pub(crate) const fn by(self, moves: &'static str) -> Self {
        Self { moves: Some(moves), ..self }
    }

    pub(crate) const fn adjusting(self, adjust: &'static str) -> Self {
        Self { adjust, ..self }
    }

    pub(crate) const fn after(self, goal: &'static str) -> Self {
        Self { after: Some(goal), ..self }
    }

    pub(crate) const fn held_by(self, slot: &'static str) -> Self {
        Self { held_by: Some(slot), ..self }
    }

    pub(crate) const fn keeping(self, keeps: &'static str) -> Self {
        Self { keeps, ..self }
    }

    pub(crate) const fn then(self, goal: &'static str) -> Self {
        Self { next: Some(goal), ..self }
    }
}

/// The cases of one step of the last layer, up to turns of U.
#[derive(Clone, Copy, Debug)]
pub struct CaseSet {
    pub title: &'static str,
    pub goal: &'static str,
    /// Each case's name, and an algorithm that solves it.
    pub cases: &'static [(&'static str, &'static str)],
    /// Where those leave something to do: algorithms that may follow, each making another case.
    pub sequels: &'static [&'static str],
}
