//! What moves in a 3D view: its camera, and the layers that are turning.

use draw::puzzle::Turning;
use draw::shapes::Camera;
use twisty::Turn;

use super::tween::Tween;

/// How long the camera takes to swing round.
const GLIDE_MS: f32 = 420.0;
/// How long a movement takes that the user's hands are to copy.
const TO_COPY_MS: f32 = 950.0;

#[derive(Default)]
pub(super) struct Animation {
    pub(super) camera: Camera,
    /// The camera's flight, from one view to another. It waits for layers to come to rest.
    glide: Option<(Tween, Camera, Camera)>,
    /// Where it goes after that.
    onward: Option<Camera>,
    /// The layers that are out of line with the position.
    pub(super) turning: Option<Turning>,
    /// Their way from some steps to others, after which they are in line.
    settling: Option<(Tween, f32, f32)>,
}

impl Animation {
    pub(super) fn is_running(&self) -> bool {
        self.settling.is_some() || self.glide.is_some()
    }

    pub(super) fn look_from(&mut self, camera: Camera) {
        (self.camera, self.glide, self.onward) = (camera, None, None);
    }

    pub(super) fn glide_to(&mut self, goal: Camera) {
        match Tween::lasting(GLIDE_MS) {
            Some(tween) => (self.glide, self.onward) = (Some((tween, self.camera, goal)), None),
            None => self.look_from(goal),
        }
    }

    /// Shows the way from one hold to another, slowly.
    pub(super) fn lead_to(&mut self, via: Option<Camera>, goal: Camera) {
        let Some(tween) = Tween::lasting(TO_COPY_MS) else { return self.look_from(goal) };
        self.glide = Some((tween, self.camera, via.unwrap_or(goal)));
        self.onward = via.map(|_| goal);
    }

    /// Makes a turn slowly, and then takes it back at once.
    pub(super) fn demonstrate(&mut self, turn: Turn) {
        let steps = f32::from(turn.amount);
        self.turning = Some(Turning { turn, steps: 0.0 });
        self.settling = Some((Tween::asked_for(TO_COPY_MS * (1.0 + steps.abs())), 0.0, steps));
    }

    pub(super) fn glide_round(&mut self) {
        self.glide_to(self.glide.map_or(self.camera, |(.., goal)| goal).opposite());
    }

    /// Keeps some layers where a finger has them.
    pub(super) fn hold(&mut self, turning: Turning) {
        (self.turning, self.settling, self.glide) = (Some(turning), None, None);
    }

    /// Lets some layers run back into line, at `turn_ms` for a whole step.
    pub(super) fn settle(&mut self, turning: Option<Turning>, turn_ms: f32) {
        self.settling = turning.and_then(|Turning { steps, .. }| {
            Some((Tween::lasting(turn_ms * (0.45 + 0.55 * steps.abs()))?, steps, 0.0))
        });
        self.turning = self.settling.and(turning);
    }

    pub(super) fn advance(&mut self, now_ms: f64) {
        if let (Some((tween, start, end)), Some(turning)) = (&mut self.settling, &mut self.turning)
        {
            match tween.share(now_ms) {
                Some(share) => turning.steps = *start + (*end - *start) * share,
                None => (self.settling, self.turning) = (None, None),
            }
        } else if let Some((tween, start, goal)) = &mut self.glide {
            match tween.share(now_ms) {
                Some(share) => self.camera = start.towards(*goal, share),
                None => {
                    (self.camera, self.glide) = (*goal, None);
                    self.onward.take().into_iter().for_each(|goal| self.lead_to(None, goal));
                }
            }
        }
    }
}
