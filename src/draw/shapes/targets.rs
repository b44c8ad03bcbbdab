//! The points of a picture that the keyboard can visit.

use glam::Vec2;

/// Hit ids, each with the centre of its shape.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Targets(pub Vec<(usize, Vec2)>);

impl Targets {
    /// The hit id of one shape that stands for many targets, of which the nearest is meant.
    pub const MANY: u32 = u32::MAX;

    pub fn nearest(&self, point: Vec2) -> Option<usize> {
        let distances = self.0.iter().map(|&(id, centre)| (centre.distance_squared(point), id));
        distances.min_by(|a, b| a.0.total_cmp(&b.0)).map(|nearest| nearest.1)
    }

    /// This target if it is in the picture, and otherwise the first.
    pub fn or_first(&self, id: Option<usize>) -> Option<usize> {
        self.0.iter().find(|target| Some(target.0) == id).or(self.0.first()).map(|target| target.0)
    }

    /// The next target in a direction on screen, or the same one at the picture's edge.
    pub fn step(&self, from: usize, direction: Vec2) -> usize {
        let Some(&(_, start)) = self.0.iter().find(|target| target.0 == from) else { return from };
        let ahead = self.0.iter().filter_map(|&(id, centre)| {
            let offset = centre - start;
            let (ahead, aside) = (offset.dot(direction), offset.perp_dot(direction).abs());
            // The nearest in each quarter of the plane makes a Yao graph, which joins every pair.
            (ahead > 0.4 * aside).then_some((aside > ahead, offset.length(), id))
        });
        ahead.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map_or(from, |best| best.2)
    }
}
