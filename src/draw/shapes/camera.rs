//! A camera that orbits the origin.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Mat3, Quat, Vec2, Vec3, vec2};

/// How far the eye is from the origin, in radii of the model: enough for a gentle perspective.
const DISTANCE: f32 = 5.5;

/// Looks at a model that fits in the unit sphere, with x right, y up and z towards the viewer.
///
/// The model stands on a turntable, so orbiting never rolls it and its top stays on top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// How the model is stood on the turntable.
    pub hold: Quat,
    /// How far the eye has gone round to the right, in radians.
    pub yaw: f32,
    /// How far the eye has risen, in radians.
    pub pitch: f32,
}

impl Default for Camera {
    /// Shows the front, the top and the right.
    fn default() -> Self {
        Self::new(0.56, 0.48)
    }
}

impl Camera {
    /// The unit sphere's picture lies within this distance of the origin.
    pub const REACH: f32 = 1.02;

    pub const fn new(yaw: f32, pitch: f32) -> Self {
        Self { hold: Quat::IDENTITY, yaw, pitch }
    }

    /// The same view of the model, held so that `front` points forwards and `up` upwards.
    pub fn holding(self, front: Vec3, up: Vec3) -> Self {
        let front = front.normalize();
        let right = up.cross(front).normalize();
        let hold = Quat::from_mat3(&Mat3::from_cols(right, front.cross(right), front).transpose());
        Self { hold, ..self }
    }

    /// The camera after the model is dragged right and down by these angles.
    pub fn orbited(self, drag: Vec2) -> Self {
        let pitch = (self.pitch + drag.y).clamp(-FRAC_PI_2, FRAC_PI_2);
        Self { yaw: self.yaw - drag.x, pitch, ..self }
    }

    /// The view from the other side, which shows all that this one hides.
    pub fn opposite(self) -> Self {
        Self { yaw: self.yaw + PI, pitch: -self.pitch, ..self }
    }

    /// The camera a share (0 to 1) of the shortest way to another.
    pub fn towards(self, goal: Self, share: f32) -> Self {
        let yaw = goal.yaw - self.yaw;
        Self {
            hold: self.hold.lerp(goal.hold, share),
            yaw: self.yaw + (yaw - TAU * (yaw / TAU).round()) * share,
            pitch: self.pitch + (goal.pitch - self.pitch) * share,
        }
    }

    /// Takes the model's coordinates to the viewer's. Work it out once a picture.
    pub fn view(self) -> Mat3 {
        let orbit = Quat::from_rotation_x(self.pitch) * Quat::from_rotation_y(-self.yaw);
        Mat3::from_quat(orbit * self.hold)
    }

    /// Where a point in the viewer's coordinates lands in the picture, whose y grows downwards.
    /// Points with a greater z are nearer, so paint them later.
    pub fn project(point: Vec3) -> Vec2 {
        vec2(point.x, -point.y) * Self::magnification(point)
    }

    /// How much larger a thing looks at this point than at the origin.
    pub fn magnification(point: Vec3) -> f32 {
        DISTANCE / (DISTANCE - point.z)
    }

    /// The eye, in the viewer's coordinates.
    pub const EYE: Vec3 = Vec3::new(0.0, 0.0, DISTANCE);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_view_shows_front_top_and_right_and_its_opposite_the_rest() {
        for normal in [Vec3::X, Vec3::Y, Vec3::Z] {
            assert!((Camera::default().view() * normal).z > 0.3);
            assert!((Camera::default().opposite().view() * -normal).z > 0.3);
        }
    }

    #[test]
    fn holding_brings_a_face_to_the_front_the_right_way_up() {
        let view = Camera::new(0.0, 0.0).holding(Vec3::Y, Vec3::NEG_Z).view();
        assert!((view * Vec3::Y).abs_diff_eq(Vec3::Z, 1e-6));
        assert!((view * Vec3::NEG_Z).abs_diff_eq(Vec3::Y, 1e-6));
    }

    #[test]
    fn dragging_right_and_down_takes_the_front_right_and_down() {
        let view = Camera::new(0.0, 0.0).orbited(vec2(0.3, 0.3)).view();
        assert!(Camera::project(view * Vec3::Z).min_element() > 0.2);
    }
}
