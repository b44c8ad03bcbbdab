//! The rigid parts into which a turn splits a puzzle.

use glam::{Mat3, Vec3};
use twisty::Puzzle;

use super::motion::Turning;
use super::polygon::{TOLERANCE, below, crossing};

/// The part of the solid between two parallel planes. It is convex, so it never hides itself.
pub(super) struct Slab {
    axis: Vec3,
    top: f32,
    bottom: f32,
    pub(super) is_turning: bool,
    /// How far it has been turned.
    pub(super) motion: Mat3,
}

impl Slab {
    /// The puzzle's parts, each after those that it may hide from `eye`.
    pub(super) fn split(puzzle: &Puzzle, turning: Option<Turning>, eye: Vec3) -> Vec<Self> {
        let Some(Turning { turn, steps }) = turning else {
            return vec![Self {
                axis: Vec3::Y,
                top: f32::MAX,
                bottom: f32::MIN,
                is_turning: false,
                motion: Mat3::IDENTITY,
            }];
        };
        let grip = puzzle.grip(turn);
        let angle = -steps * std::f32::consts::TAU / f32::from(grip.order);
        let moves = |layer: usize| turn.layers >> layer & 1 == 1;
        let (mut slabs, mut top) = (Vec::new(), f32::MAX);
        for layer in 0..=grip.cuts.len() {
            let cut = grip.cuts.get(layer).copied();
            if cut.is_none() || moves(layer) != moves(layer + 1) {
                let motion =
                    Mat3::from_axis_angle(grip.axis, if moves(layer) { angle } else { 0.0 });
                let bottom = cut.unwrap_or(f32::MIN);
                slabs.push(Self { axis: grip.axis, top, bottom, is_turning: moves(layer), motion });
                top = bottom;
            }
        }
        // From both ends inwards, finishing at the level of the eye.
        let above_eye = slabs.iter().filter(|slab| slab.bottom > eye.dot(grip.axis)).count();
        slabs[above_eye..].reverse();
        slabs
    }

    pub(super) fn holds(&self, point: Vec3) -> bool {
        (self.bottom..self.top).contains(&point.dot(self.axis))
    }

    /// This slab's part of a face's outline. It may have no area.
    pub(super) fn trim(&self, outline: &[Vec3]) -> Vec<Vec3> {
        let height = |height: f32| height.clamp(-100.0, 100.0);
        below(&below(outline, self.axis, height(self.top)), -self.axis, -height(self.bottom))
    }

    /// The inside surface that `eye` can see, if the turn has bared one.
    pub(super) fn bare_cut(&self, puzzle: &Puzzle, eye: Vec3) -> Option<Vec<Vec3>> {
        let level = eye.dot(self.axis);
        let height = if level > self.top { self.top } else { self.bottom };
        (!self.holds(eye)).then(|| section(puzzle, self.axis, height))
    }
}

/// The outline in which a plane cuts the solid.
fn section(puzzle: &Puzzle, axis: Vec3, height: f32) -> Vec<Vec3> {
    let mut sides: Vec<(Vec3, Vec3)> =
        puzzle.faces.iter().filter_map(|face| crossing(&face.outline, axis, height)).collect();
    let mut outline = Vec::new();
    let mut next = (!sides.is_empty()).then_some(0);
    while let Some(index) = next {
        let (start, end) = sides.swap_remove(index);
        outline.push(start);
        next = sides.iter().position(|side| side.0.abs_diff_eq(end, TOLERANCE));
    }
    outline
}
