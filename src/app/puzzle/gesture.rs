//! What a pointer means on a 3D picture.

use draw::puzzle::{Drag, Turning};
use draw::shapes::{Camera, Targets};
use twisty::Puzzle;
use yew::prelude::*;

use super::pointer::Press;

/// The angle through which a drag across the whole picture turns it.
const SWEEP: f32 = 3.4;
/// The angle through which an arrow key turns it.
pub(super) const NUDGE: f32 = 0.2;

pub(super) enum Gesture {
    /// The hit id of the shape that was tapped.
    Tap(u32),
    Orbit(Camera),
    Drag(Turning),
    /// A layer was let go: by the user, or because the browser took the pointer.
    Drop {
        turning: Turning,
        is_meant: bool,
    },
}

#[derive(Default)]
pub(super) struct Recogniser {
    press: Option<Press>,
    drag: Option<Drag>,
    /// Where the press has taken the camera: events can come faster than renders.
    camera: Camera,
}

impl Recogniser {
    /// Says which target a press has just gone down on, if its shape stands for many.
    pub(super) fn settle_hit(&mut self, nearest: impl FnOnce() -> Option<u32>) {
        if let Some(press) = self.press.as_mut().filter(|press| press.hit == Some(Targets::MANY)) {
            press.hit = nearest();
        }
    }

    pub(super) fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    /// Takes any pointer event. With no puzzle to turn, every drag moves the camera.
    pub(super) fn follow(
        &mut self,
        event: &PointerEvent,
        surface: &NodeRef,
        camera: Camera,
        turnable: Option<&Puzzle>,
    ) -> Option<Gesture> {
        let kind = event.type_();
        if kind == "pointerdown" && self.drag.is_none() {
            self.press = Press::begin(event, surface);
            return None;
        }
        let press = self.press.as_mut().filter(|press| press.owns(event))?;
        if kind != "pointermove" {
            let (press, is_meant) = (self.press.take()?, kind == "pointerup");
            return match self.drag.take() {
                Some(drag) => {
                    Some(Gesture::Drop { turning: drag.turning(press.travel()), is_meant })
                }
                None => press.hit.filter(|_| is_meant && press.is_tap).map(Gesture::Tap),
            };
        }
        let (was_tap, movement) = (press.is_tap, press.advance(event)?);
        if was_tap {
            let begin = |(puzzle, hit)| Drag::begin(puzzle, camera, hit as usize, press.travel());
            (self.camera, self.drag) = (camera, turnable.zip(press.hit).and_then(begin));
        }
        self.camera = self.camera.orbited(movement * SWEEP);
        let dragged = self.drag.map(|drag| Gesture::Drag(drag.turning(press.travel())));
        Some(dragged.unwrap_or(Gesture::Orbit(self.camera)))
    }
}
