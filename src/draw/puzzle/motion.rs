//! Layers on the move: after a change of position, or under a finger.

use glam::Vec2;
use twisty::{Position, Puzzle, PuzzleKind, Rotation, Turn};

use super::solid::Lens;
use crate::shapes::Camera;

/// How far a finger moves to turn a layer right round. Its moves are in widths of the picture.
const FULL_TURN: f32 = 1.75;

/// Some layers, part of the way through a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turning {
    /// The layers. Its amount is not used.
    pub turn: Turn,
    /// How far they have gone from the position, in clockwise steps.
    pub steps: f32,
}

impl Turning {
    /// If one turn leads from `before` to `after`: its layers, wound back from `after` to look as
    /// they did. If they were already on the move, or had an arrow, pass that as `hint`.
    pub fn rewound(before: &Position, after: &Position, hint: Option<Self>) -> Option<Self> {
        let puzzle = after.puzzle();
        if before.kind() != after.kind() {
            return None;
        }
        let change = before.inverse().then(after);
        let fits = |turn: &Turn| {
            let step = puzzle.rotation_of(*turn);
            let mut slots = change.rotations().iter().enumerate();
            slots.all(|(slot, &rotation)| {
                rotation == if puzzle.moves_slot(*turn, slot) { step } else { Rotation::IDENTITY }
            })
        };
        let order = |turn: Turn| f32::from(puzzle.grip(turn).order);
        if let Some(hint) = hint
            && let Some(turn) = hint.turn.powers(puzzle).find(fits)
        {
            // A half turn goes on the way that it was going.
            let (steps, full) = (hint.steps - f32::from(turn.amount), order(turn));
            let laps = if hint.steps == 0.0 { 0.0 } else { (steps / full).round() };
            return Some(Self { turn, steps: steps - laps * full });
        }
        let grips = 0..puzzle.grips.len() as u8;
        let layers = (1..16)
            .flat_map(|layers| grips.clone().map(move |grip| Turn { grip, layers, amount: 1 }));
        let real = layers.filter(|turn| turn.layers <= puzzle.grip(*turn).all_layers());
        let turn = real.flat_map(|turn| turn.powers(puzzle)).find(fits)?;
        Some(Self { turn, steps: -f32::from(turn.amount) })
    }

    /// The whole steps to which a layer settles when it is let go. A flick is enough for one.
    pub fn settled(self) -> f32 {
        if self.steps.abs() < 0.16 {
            0.0
        } else {
            self.steps.abs().round().max(1.0).copysign(self.steps)
        }
    }
}

/// A layer that follows a finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    turn: Turn,
    /// Clockwise steps for each width that the finger moves right and down.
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
            let fit = clockwise.dot(moved.normalize_or_zero()).abs() - 0.001 * layers as f32;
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
