//! Looking round any 3D picture by dragging it or with the arrow keys.

use std::cell::Cell;
use std::rc::Rc;

use draw::shapes::{Camera, Picture};
use glam::Vec2;
use yew::prelude::*;

use super::pointer::Press;
use super::{cursor, svg};

/// The angle through which a drag across the whole picture turns it.
const SWEEP: f32 = 3.4;
/// The angle through which an arrow key turns it.
const NUDGE: f32 = 0.2;

pub(super) fn dragged(camera: Camera, press: &Press, movement: Vec2) -> Camera {
    camera.orbited(movement * SWEEP / press.width)
}

pub(super) fn nudged(camera: Camera, direction: Vec2) -> Camera {
    camera.orbited(direction * NUDGE)
}

/// A camera that the user moves. Draw with `*orbit.camera`, and show the picture with `view`.
#[derive(Clone)]
pub(crate) struct Orbit {
    pub(crate) camera: UseStateHandle<Camera>,
    /// The press, and where it has taken the camera: events can come faster than renders.
    drag: Rc<Cell<Option<(Press, Camera)>>>,
    node: NodeRef,
}

#[hook]
pub(crate) fn use_orbit(home: Camera) -> Orbit {
    Orbit {
        camera: use_state(|| home),
        drag: use_memo((), |()| Cell::default()),
        node: use_node_ref(),
    }
}

impl Orbit {
    /// The picture, listening for drags. `on_tap` gets the hit id of a shape that is tapped.
    pub(crate) fn view(&self, picture: &Picture, on_tap: Callback<u32>) -> Html {
        let Self { camera, drag, node } = self.clone();
        let onpointer =
            Callback::from(move |event: PointerEvent| match (event.type_().as_str(), drag.get()) {
                ("pointerdown", _) => drag.set(Press::begin(&event, &node).zip(Some(*camera))),
                ("pointermove", Some((mut press, reached))) => {
                    if let Some(movement) = press.advance(&event) {
                        let reached = dragged(reached, &press, movement);
                        drag.set(Some((press, reached)));
                        camera.set(reached);
                    }
                }
                (ending, Some((press, _))) => {
                    drag.set(None);
                    if let Some(id) = press.hit.filter(|_| press.is_tap && ending == "pointerup") {
                        on_tap.emit(id);
                    }
                }
                _ => {}
            });
        let camera = self.camera.clone();
        let onkeydown = move |event: KeyboardEvent| {
            if let Some(direction) = cursor::arrow(&event) {
                event.prevent_default();
                camera.set(nudged(*camera, direction));
            }
        };
        html! {
            <div class="surface orbiting" ref={&self.node} tabindex="0" role="application"
                {onkeydown}
                aria-label="3D view. Drag it or use the arrow keys to look round."
                onpointerdown={&onpointer} onpointermove={&onpointer} onpointerup={&onpointer}
                onpointercancel={onpointer}>
                {svg(picture)}
            </div>
        }
    }
}
