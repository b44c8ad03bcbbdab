//! The timing of an animation.

pub(crate) fn prefers_less_motion() -> bool {
    let query = gloo::utils::window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// An animation that starts with its first frame.
#[derive(Clone, Copy)]
pub(super) struct Tween {
    start_ms: Option<f64>,
    length_ms: f32,
}

impl Tween {
    /// An animation of this length, unless the user has asked for less motion.
    pub(super) fn lasting(length_ms: f32) -> Option<Self> {
        (length_ms > 0.0 && !prefers_less_motion()).then_some(Self::asked_for(length_ms))
    }

    /// An animation that the user has asked to see.
    pub(super) fn asked_for(length_ms: f32) -> Self {
        Self { start_ms: None, length_ms }
    }

    /// How far it has come at a frame's time, eased at both ends, until it is over.
    pub(super) fn share(&mut self, now_ms: f64) -> Option<f32> {
        let time = (now_ms - *self.start_ms.get_or_insert(now_ms)) as f32 / self.length_ms;
        (time < 1.0).then_some(time * time * (3.0 - 2.0 * time))
    }
}
