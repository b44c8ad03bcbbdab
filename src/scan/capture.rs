//! When a live view has seen enough of a face, and whether it has that face already.

use glam::{Vec2, Vec3};

use crate::{Face, Layout, Rgb};

/// How many frames in a row must agree.
const STEADY_FRAMES: u8 = 4;
const LEAST_RADIUS: f32 = 0.12;
/// How far the face's middle may move between frames, as a share of the picture.
const STEADY_SHIFT: f32 = 0.04;
/// The difference between colours that is noise within a moment, and across changes of light.
const SAME_MOMENT: f32 = 0.12;
const SAME_FACE: f32 = 0.16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capture {
    Searching,
    Steadying,
    Steady,
}

#[derive(Debug, Default)]
pub struct Steadiness {
    last: Option<Face>,
    frames: u8,
}

impl Steadiness {
    pub fn observe(&mut self, face: Option<&Face>, layout: &Layout) -> Capture {
        // Small things in the background line up by chance.
        let face =
            face.filter(|face| Vec2::from(face.corners[0]).distance(face.middle()) > LEAST_RADIUS);
        let agrees = |(last, face): (&Face, &Face)| {
            last.middle().distance(face.middle()) < STEADY_SHIFT
                && last.difference(face, layout) < SAME_MOMENT
        };
        self.frames = if self.last.as_ref().zip(face).is_some_and(agrees) {
            self.frames.saturating_add(1)
        } else {
            1
        };
        self.last = face.cloned();
        match face {
            None => Capture::Searching,
            Some(_) if self.frames < STEADY_FRAMES => Capture::Steadying,
            Some(_) => Capture::Steady,
        }
    }
}

impl Face {
    /// Whether it shows the same stickers as another, any way up.
    pub fn repeats(&self, other: &Self, layout: &Layout) -> bool {
        self.difference(other, layout) < SAME_FACE
    }

    fn middle(&self) -> Vec2 {
        self.corners.iter().copied().map(Vec2::from).sum::<Vec2>() / self.corners.len() as f32
    }

    /// The largest difference of hue between cells, in the best way up. Glare may spoil one in nine.
    fn difference(&self, other: &Self, layout: &Layout) -> f32 {
        let hue = |colour: Rgb| {
            let colour = Vec3::from(colour.map(f32::from)) + 20.0;
            colour / colour.max_element()
        };
        let worst = |turn: &Vec<usize>| {
            let cells = self.colours.iter().zip(turn);
            let mut gaps: Vec<f32> =
                cells.map(|(&own, &at)| hue(own).distance(hue(other.colours[at]))).collect();
            gaps.sort_unstable_by(f32::total_cmp);
            gaps[gaps.len() - 1 - gaps.len() / 9]
        };
        layout.turns().iter().map(worst).fold(f32::MAX, f32::min)
    }
}
