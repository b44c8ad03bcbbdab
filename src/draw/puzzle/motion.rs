//! Layers on the move: after a change of position, or under a finger.

use glam::Vec2;
use twisty::{Grip, Layers, Position, Puzzle, Rotation, Turn};

use super::projection::Projection;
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
        let pieces = || puzzle.pieces.iter().zip(change.rotations());
        let moved_layers = |(index, grip): (u8, &Grip)| {
            let moved = pieces().filter(|(_, rotation)| **rotation != Rotation::IDENTITY);
            let layers = moved.fold(0, |all, (piece, _)| all | 1 << grip.layer_at(piece.centre));
            (layers != 0).then_some(Turn { grip: index, layers, amount: 1 })
        };
        let turns = (0..).zip(&puzzle.grips).filter_map(moved_layers);
        let fitting = turns.flat_map(|turn| turn.powers(puzzle)).filter(fits);
        let turn = fitting.min_by_key(|turn| turn.layers)?;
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
        let (projection, sticker) = (Projection::new(puzzle, camera), &puzzle.stickers[place]);
        let normal = puzzle.faces[sticker.face].normal;
        let mut best = (0.55, None);
        for (index, grip) in (0..).zip(&puzzle.grips) {
            let layer = grip.layer_at(sticker.centre);
            let crosses_face = !grip.cuts.is_empty() && normal.dot(grip.axis).abs() < 0.99;
            let Some(layers) = gripped(puzzle, grip, layer).filter(|_| crosses_face) else {
                continue;
            };
            let ahead = sticker.centre + normal.cross(grip.axis) * 0.1;
            let clockwise = (projection.project(ahead) - projection.project(sticker.centre))
                .normalize_or_zero();
            // Of two layers that run the same way, the thinner is meant.
            let fit = clockwise.dot(moved.normalize_or_zero()).abs() - 0.001 * f32::from(layer);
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

/// What a finger on a layer turns: a cube's slice, or else the thinnest move that holds the layer.
fn gripped(puzzle: &Puzzle, grip: &Grip, layer: u8) -> Option<Layers> {
    if grip.order == 4 {
        return (2 * layer < grip.layer_count()).then_some(1 << layer);
    }
    let moves = puzzle.definition.solving_layers.iter().copied();
    moves.filter(|layers| layers >> layer & 1 == 1).min()
}
