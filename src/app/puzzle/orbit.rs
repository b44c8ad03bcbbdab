//! Looking round any 3D picture by dragging it or with the arrow keys.

use draw::shapes::{Camera, Picture};
use yew::prelude::*;

use super::cursor;
use super::gesture::{Gesture, NUDGE, Recogniser};
use super::render::svg;
use crate::store::{Bind, Store, use_store};
use crate::wording::shared as say;

/// A camera that the user moves. Draw with `*orbit.camera`, and show the picture with `view`.
#[derive(Clone)]
pub(crate) struct Orbit {
    pub(crate) camera: UseStateHandle<Camera>,
    recogniser: Store<Recogniser>,
    node: NodeRef,
}

#[hook]
pub(crate) fn use_orbit(home: Camera) -> Orbit {
    Orbit {
        camera: use_state(|| home),
        recogniser: use_store(Recogniser::default),
        node: use_node_ref(),
    }
}

impl Orbit {
    /// The picture, listening for drags. `on_tap` gets the hit id of a shape that is tapped.
    pub(crate) fn view(&self, picture: &Picture, on_tap: Callback<u32>) -> Html {
        let onpointer =
            self.bind(
                move |Self { camera, recogniser, node }, event: PointerEvent| match recogniser
                    .update_silently(|it| it.follow(&event, node, **camera, None))
                {
                    Some(Gesture::Orbit(reached)) => camera.set(reached),
                    Some(Gesture::Tap(id)) => on_tap.emit(id),
                    _ => {}
                },
            );
        let onkeydown = self.camera.bind(|camera, event: KeyboardEvent| {
            if let Some(direction) = cursor::arrow(&event) {
                event.prevent_default();
                camera.set(camera.orbited(direction * NUDGE));
            }
        });
        html! {
            <div class="surface orbiting" ref={&self.node} tabindex="0" role="application"
                {onkeydown}
                aria-label={say::N_3D_VIEW_DRAG}
                onpointerdown={&onpointer} onpointermove={&onpointer} onpointerup={&onpointer}
                onpointercancel={onpointer}>
                {svg(picture)}
            </div>
        }
    }
}
