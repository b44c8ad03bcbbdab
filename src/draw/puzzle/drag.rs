//! Which layer a finger turns.

use glam::Vec2;
use twisty::{Puzzle, PuzzleKind, Turn};

use super::Turning;
use super::solid::Lens;
use crate::shapes::Camera;

/// How far a finger moves in the picture to turn a layer right round.
const FULL_TURN: f32 = 720.0;

/// A layer that follows a finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    turn: Turn,
    /// Clockwise steps for each unit of the picture that the finger moves right and down.
    gearing: Vec2,
}

impl Drag {
    /// The layer through a sticker's place that runs most nearly along a finger's first movement,
    /// if any runs near it.
    pub fn begin(puzzle: &Puzzle, camera: Camera, place: usize, moved: Vec2) -> Option<Self> {
        let (lens, sticker) = (Lens::new(puzzle, camera), &puzzle.stickers[place]);
        let normal = puzzle.faces[sticker.face].normal;
        let mut best = (0.55, None);
        for (index, grip) in (0..).zip(&puzzle.grips) {
            let layers = match (puzzle.kind, grip.layer_at(sticker.centre)) {
                _ if grip.cuts.is_empty() || normal.dot(grip.axis).abs() > 0.99 => continue,
                (_, 0) => 0b1,
                (PuzzleKind::Pyraminx, 1) => 0b11,
                (kind, 1) if kind.cube_size() > Some(2) => 0b10,
                _ => continue,
            };
            let ahead = sticker.centre + normal.cross(grip.axis) * 0.1;
            let clockwise =
                (lens.project(ahead) - lens.project(sticker.centre)).normalize_or_zero();
            // Of two layers that run the same way, the thinner is meant.
            let fit = clockwise.dot(moved.normalize_or_zero()).abs() - 0.001 * f32::from(layers);
            if fit > best.0 {
                let gearing = clockwise * f32::from(grip.order) / FULL_TURN;
                best = (fit, Some(Self { turn: Turn { grip: index, layers, amount: 1 }, gearing }));
            }
        }
        best.1
    }

    /// The layer once the finger is this far from where it started.
    pub fn turning(self, moved: Vec2) -> Turning {
        Turning { turn: self.turn, steps: moved.dot(self.gearing) }
    }
}

impl Turning {
    /// The whole steps to which a layer settles when it is let go. A flick is enough for one.
    pub fn settled(self) -> f32 {
        if self.steps.abs() < 0.16 {
            0.0
        } else {
            self.steps.abs().round().max(1.0).copysign(self.steps)
        }
    }
}
