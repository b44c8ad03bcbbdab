//! How a puzzle is drawn, held, turned from a keyboard and offered for solving.

use crate::colours::Preset;

/// Lengths are those of the solid, whose faces lie 1 from its middle.
#[derive(Clone, Debug)]
pub struct Appearance {
    /// The standard colours, and then the others.
    pub presets: &'static [Preset],
    /// The camera's angles to the right and upwards, in radians. The front face must be foremost.
    pub yaw: f32,
    pub pitch: f32,
    /// Whether a layer can be wholly out of sight, so that the camera must go and find it.
    pub hides_layers: bool,
    /// Whether its layers are so many that an arrow alone does not show which of them turn.
    pub outlines_layers: bool,
    /// The plastic round a sticker, and the radius of the sticker's corners.
    pub margin_and_rounding: (f32, f32),
    pub badge_radius: f32,
    /// How far a face's name stands from its centre, as a share of the way to the nearest join.
    pub badge_reach: f32,
    pub arrow_width: f32,
    /// How far down an outer block its arrows run, as a share of its depth.
    pub arrow_depth: f32,
}

/// What someone with the real puzzle in their hands is told.
#[derive(Clone, Debug)]
pub struct Guide {
    /// How to hold it for the first face that is painted.
    pub first_hold: &'static str,
    /// The order in which the faces are painted.
    pub tour: &'static [Stop],
    /// How to paint what a supercube's centres show.
    pub centre_marks: Option<&'static str>,
    /// "The U colour" and its like are shown as the colours' names.
    pub hold_for_scramble: &'static str,
    /// How to get from there to the hold that the words for turns assume.
    pub hold_after_scramble: &'static str,
}

/// One face of the painting tour.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub face: &'static str,
    /// Says which way up the face is held.
    pub neighbour: Neighbour,
    /// The earlier face from which it is found, unless it is a side of the first hold.
    pub from: Option<&'static str>,
}

#[derive(Clone, Copy, Debug)]
pub enum Neighbour {
    Above(&'static str),
    Below(&'static str),
}

impl Stop {
    pub(crate) const fn side(face: &'static str, neighbour: Neighbour) -> Self {
        Self { face, neighbour, from: None }
    }

    pub(crate) const fn beside(
        from: &'static str,
        face: &'static str,
        above: &'static str,
    ) -> Self {
        Self { face, neighbour: Neighbour::Above(above), from: Some(from) }
    }
}

/// A move, its key, and the key of its inverse.
pub type Key = (&'static str, char, char);

#[derive(Clone, Debug)]
pub struct Controls {
    /// Moves that get buttons, besides those that solutions hold.
    pub more_moves: &'static str,
    /// csTimer's keys.
    pub keys: Vec<Key>,
}

/// The keys that csTimer gives to every puzzle.
pub(crate) const HOME_KEYS: &[Key] = &[("R", 'i', 'k'), ("L", 'd', 'e'), ("U", 'j', 'f')];

#[derive(Clone, Debug)]
pub struct Solving {
    /// The scramble that is shown first.
    pub example: &'static str,
    /// Each pattern's name, and moves that make it.
    pub patterns: &'static [(&'static str, &'static str)],
    /// How a solution's length is counted, in a sentence.
    pub counting: &'static str,
    /// Whether its solver can count quarter turns instead.
    pub has_quarter_turns: bool,
    /// Whether a long search can prove a solution shortest.
    pub has_prover: bool,
    /// How long to wait for more typing before a search.
    pub typing_pause_ms: u32,
    /// How long to go on shortening a first answer.
    pub shortening_ms: u32,
}

impl Solving {
    /// For a puzzle whose first answer comes at once, and is optimal.
    pub(crate) const INSTANT: Self = Self {
        example: "",
        patterns: &[],
        counting: "Face turn metric: any turn of a face counts 1.",
        has_quarter_turns: false,
        has_prover: false,
        typing_pause_ms: 0,
        shortening_ms: 0,
    };
    pub(crate) const SLOW: Self =
        Self { typing_pause_ms: 500, shortening_ms: 1500, ..Self::INSTANT };
}
