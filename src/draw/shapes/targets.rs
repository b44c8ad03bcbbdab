//! The points of a picture that the keyboard can visit.

use glam::Vec2;

/// Hit ids, each with the centre of its shape.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Targets(pub Vec<(usize, Vec2)>);

impl Targets {
    /// This target if it is in the picture, and otherwise the first.
    pub fn or_first(&self, id: Option<usize>) -> Option<usize> {
        self.0.iter().find(|target| Some(target.0) == id).or(self.0.first()).map(|target| target.0)
    }

    /// The next target in a direction on screen, or the same one at the picture's edge.
    pub fn step(&self, from: usize, direction: Vec2) -> usize {
        let Some(&(_, start)) = self.0.iter().find(|target| target.0 == from) else { return from };
        let mut best = (f32::MAX, from);
        for &(id, centre) in &self.0 {
            let ahead = (centre - start).dot(direction);
            let aside = (centre - start).perp_dot(direction);
            // A sidestep is cheap enough to reach the centre of a Skewb's face, and cheaper on one
            // hand, so that from there the four keys reach four different corners.
            let effort = ahead + 0.9 * aside.abs() + 0.02 * aside;
            if ahead > 0.4 * aside.abs() && effort < best.0 {
                best = (effort, id);
            }
        }
        best.1
    }
}
