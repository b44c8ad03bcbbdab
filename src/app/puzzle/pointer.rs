//! Fingers and mice on a picture.

use draw::shapes::Targets;
use glam::{Vec2, vec2};
use web_sys::Element;
use yew::prelude::*;

/// How far a finger may slide, in pixels, and still be tapping.
const TAP_SLACK: f32 = 7.0;

/// The hit id of the shape that an event happened on.
pub(crate) fn hit(event: &Event) -> Option<u32> {
    hit_of(&event.target_dyn_into::<Element>()?)
}

/// The target that was pressed, where a picture draws many as one shape. The picture shows `size`
/// round `middle`.
pub(super) fn nearest_target(
    event: &MouseEvent,
    middle: Vec2,
    size: Vec2,
    targets: &Targets,
) -> Option<u32> {
    let svg = event.target_dyn_into::<Element>()?.closest("svg").ok()??;
    let frame = svg.get_bounding_client_rect();
    let [left, top, width, height] =
        [frame.left(), frame.top(), frame.width(), frame.height()].map(|it| it as f32);
    let from_middle = location(event) - vec2(left + width / 2.0, top + height / 2.0);
    let point = middle + from_middle * (size / vec2(width, height)).max_element();
    targets.nearest(point).map(|id| id as u32)
}

fn hit_of(element: &Element) -> Option<u32> {
    element.closest("[data-hit]").ok()??.get_attribute("data-hit")?.parse().ok()
}

fn location(event: &MouseEvent) -> Vec2 {
    vec2(event.client_x() as f32, event.client_y() as f32)
}

/// One pointer, from going down to coming up.
#[derive(Clone, Copy)]
pub(super) struct Press {
    pointer: i32,
    start: Vec2,
    last: Vec2,
    /// The width of the surface, in which movements are given.
    width: f32,
    /// The shape on which it went down.
    pub(super) hit: Option<u32>,
    pub(super) is_tap: bool,
}

impl Press {
    /// Starts to follow the main button or the first finger, even off the surface.
    pub(super) fn begin(event: &PointerEvent, surface: &NodeRef) -> Option<Self> {
        let surface =
            surface.cast::<Element>().filter(|_| event.is_primary() && event.button() == 0)?;
        let (pointer, start) = (event.pointer_id(), location(event));
        // Without capture the press merely ends at the surface's edge.
        let _ = surface.set_pointer_capture(pointer);
        let width = surface.client_width().max(1) as f32;
        Some(Self { pointer, start, last: start, width, hit: hit(event), is_tap: true })
    }

    pub(super) fn owns(&self, event: &PointerEvent) -> bool {
        event.pointer_id() == self.pointer
    }

    /// The movement since the last one, once this is more than a tap.
    pub(super) fn advance(&mut self, event: &PointerEvent) -> Option<Vec2> {
        let now = location(event);
        if self.is_tap && now.distance(self.start) < TAP_SLACK {
            return None;
        }
        self.is_tap = false;
        Some((now - std::mem::replace(&mut self.last, now)) / self.width)
    }

    /// The movement since the start.
    pub(super) fn travel(&self) -> Vec2 {
        (self.last - self.start) / self.width
    }
}
