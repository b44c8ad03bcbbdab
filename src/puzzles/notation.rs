//! The names of a puzzle's moves.

use errors::notation::Unreadable;

use crate::solid::{Grip, Layers};

#[derive(Clone, Debug, Default)]
pub struct Notation {
    pub names: Vec<MoveName>,
    /// Each of Pochmann's scrambling moves, such as `R++`, and the grip whose two layers it turns.
    pub pochmann: &'static [(&'static str, &'static str)],
    /// Names that could also be two moves, so that they count only as words of their own.
    pub two_move_names: &'static [&'static str],
    pub other_faces: Option<OtherFaces>,
    /// The moves, as a list in a sentence.
    pub summary: &'static str,
    /// A paragraph for a reader who knows no notation.
    pub explanation: &'static str,
}

#[derive(Clone, Debug)]
pub struct MoveName {
    pub text: String,
    pub grip: &'static str,
    pub meaning: Meaning,
    /// Whether we write it, as well as read it. Of two that fit a turn, the later is written.
    pub is_strict: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    /// The outer layer, or with a number that layer alone.
    Layer,
    /// Two outer layers, or as many as a number says.
    Wide,
    /// Two layers or the inner one, as the dialect says.
    ByDialect,
    /// `Rr`: two layers, which only the slice dialect writes so.
    SliceDialectWide,
    /// As `Wide`, and with a 1 the tip alone.
    Vertex,
    /// These layers, with no number allowed.
    Fixed(Layers),
    /// As `Layer`, but counted and seen from the far end of the axis.
    FarLayer,
    /// A half turn of the whole puzzle about no grip, made of these rotations.
    HalfRotation(&'static [(&'static str, i8)]),
    /// Known only so that it can be refused with its reason.
    Refused(Unreadable),
}

/// Another system of face names, in which some of ours mean other faces.
#[derive(Clone, Copy, Debug)]
pub struct OtherFaces {
    /// Whose it is.
    pub owner: &'static str,
    /// Names that only it has, each with ours. One of them switches the whole text to it.
    pub own: &'static [(&'static str, &'static str)],
    /// Names that both have, each with ours for the face that it means by them.
    pub shared: &'static [(&'static str, &'static str)],
}

impl Notation {
    /// Whether some move means one thing in the sign dialect and another in the slice dialect.
    pub fn has_dialects(&self) -> bool {
        self.names.iter().any(|name| name.meaning == Meaning::ByDialect)
    }

    pub(crate) fn reads(&mut self, text: impl Into<String>, grip: &'static str, meaning: Meaning) {
        self.names.push(MoveName { text: text.into(), grip, meaning, is_strict: false });
    }

    pub(crate) fn writes(&mut self, text: impl Into<String>, grip: &'static str, meaning: Meaning) {
        self.names.push(MoveName { text: text.into(), grip, meaning, is_strict: true });
    }

    /// Reads a name in either case.
    pub(crate) fn reads_either_case(&mut self, text: &str, grip: &'static str, meaning: &Meaning) {
        self.reads(text.to_ascii_lowercase(), grip, meaning.clone());
        self.reads(text.to_ascii_uppercase(), grip, meaning.clone());
    }

    /// Writes `R`, and reads `r`, `Rw` or `RW`, and the rotation `Rv`.
    pub(crate) fn add_grip(&mut self, grip: &Grip, [upper, lower, wide]: [Meaning; 3]) {
        let name = grip.name;
        self.writes(name, name, upper);
        self.reads(format!("{name}v"), name, Meaning::Fixed(grip.all_layers()));
        self.reads(name.to_ascii_lowercase(), name, lower);
        self.reads(format!("{name}w"), name, wide.clone());
        self.reads(format!("{name}W"), name, wide);
    }
}

pub(crate) const NO_WIDE_MOVES: Meaning = Meaning::Refused(Unreadable::NoWideMoves);
