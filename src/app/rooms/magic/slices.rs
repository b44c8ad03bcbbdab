//! The flat view of a cube, and choosing a cell in it by pointer or keyboard.

use draw::shapes::Picture;
use magic::pictures::{Scene, Window};
use magic::{Axis, Line};
use web_sys::Element;
use yew::prelude::*;

use super::controller::Controller;
use crate::puzzle::{hit, svg};
use crate::store::Bind;
use crate::ui::Slider;
use crate::wording::magic as say;

/// Above this order, one slice is shown at a time.
pub(super) const LARGEST_WHOLE: usize = 8;

pub(super) fn view(room: &Controller, scene: &Scene) -> Html {
    let (order, window, surface) = (scene.cube.order(), scene.window(), SliceSurface::of(scene));
    if order <= LARGEST_WHOLE {
        let slices = (0..order).map(|slice| scene.slice(slice, window, &scene.slice_name(slice)));
        let class = if order <= 4 { "magic-slices" } else { "magic-slices wide" };
        return surface.view(room, class, say::THE_SLICES, &slices.collect::<Vec<_>>());
    }
    let ([slice, down, across], [top, left]) = (surface.focus, window.corner);
    let on_input = room.bind(move |room, slice| {
        surface.select(room, Some(surface.axis.cell([slice, down, across])))
    });
    let (name, is_part) = (scene.slice_name(slice), window.side < order);
    let part = say::from_down_and_across(&name, &(top + 1), &(left + 1));
    let numbers = scene.slice(slice, window, if is_part { &part } else { &name });
    let whole = SliceSurface { window: Window::whole(order), ..surface };
    html! {
        <div class="stack">
            <Slider label={say::SLICE} meaning={name} range={0..=order - 1} value={slice} {on_input} />
            if is_part { {whole.view(room, "magic-map", say::MAP_SLICE, &[scene.map(slice)])} }
            {surface.view(room, "magic-window", say::THE_SLICE, &[numbers])}
        </div>
    }
}

/// Pictures of slices that listen. It holds what their callbacks need to know of a scene.
#[derive(Clone, Copy)]
pub(super) struct SliceSurface {
    order: usize,
    axis: Axis,
    window: Window,
    /// Slice, down and across.
    focus: [usize; 3],
    has_cell: bool,
    /// Whether a mouse need only point at a cell.
    traces: bool,
}

impl SliceSurface {
    pub(super) fn of(scene: &Scene) -> Self {
        let (order, axis, has_cell) = (scene.cube.order(), scene.axis, scene.cell.is_some());
        let (window, focus) = (scene.window(), axis.place(scene.focus()));
        Self { order, axis, window, focus, has_cell, traces: false }
    }

    pub(super) fn tracing(scene: &Scene) -> Self {
        Self { traces: true, ..Self::of(scene) }
    }

    fn position(self, cell: [usize; 3]) -> usize {
        cell.iter().fold(0, |position, coordinate| position * self.order + coordinate)
    }

    /// Selects a cell, or none. A selected line stays only if it passes through that cell.
    pub(super) fn select(self, room: &Controller, cell: Option<[usize; 3]>) {
        let passes = |&number: &usize| {
            Line::new(self.order, number).zip(cell).is_some_and(|(line, cell)| line.contains(cell))
        };
        room.point_at(None);
        room.saved.amend(|state| {
            state.appearance.cell = cell.map(|cell| self.position(cell));
            state.appearance.line = state.appearance.line.filter(passes);
        });
    }

    /// A slice's cells are one shape, so the cell is worked out from the point.
    fn cell_under(self, event: &MouseEvent) -> Option<[usize; 3]> {
        let slice = hit(event)? as usize;
        let bounds = event.target_dyn_into::<Element>()?.get_bounding_client_rect();
        let Window { corner: [top, left], side } = self.window;
        let index =
            |offset: f64, length: f64| ((offset / length * side as f64) as usize).min(side - 1);
        let down = index(f64::from(event.client_y()) - bounds.top(), bounds.height());
        let across = index(f64::from(event.client_x()) - bounds.left(), bounds.width());
        Some(self.axis.cell([slice, top + down, left + across]))
    }

    /// Where a key leads. Left and right run on into the next slice.
    fn cell_after(self, key: &str) -> Option<[usize; 3]> {
        let ([slice, down, across], last) = (self.focus, self.order - 1);
        let place = match key {
            "ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown" | "Enter" | " "
                if !self.has_cell =>
            {
                self.focus
            }
            "ArrowLeft" if across == 0 && slice > 0 => [slice - 1, down, last],
            "ArrowRight" if across == last && slice < last => [slice + 1, down, 0],
            "ArrowLeft" => [slice, down, across.saturating_sub(1)],
            "ArrowRight" => [slice, down, across + 1],
            "ArrowUp" => [slice, down.saturating_sub(1), across],
            "ArrowDown" => [slice, down + 1, across],
            "PageUp" => [slice.saturating_sub(1), down, across],
            "PageDown" => [slice + 1, down, across],
            _ => return None,
        };
        Some(self.axis.cell(place.map(|coordinate| coordinate.min(last))))
    }

    pub(super) fn view(
        self,
        room: &Controller,
        class: &'static str,
        label: &str,
        pictures: &[Picture],
    ) -> Html {
        let onclick =
            room.bind(move |room, event: MouseEvent| self.select(room, self.cell_under(&event)));
        let onpointer = self.traces.then(|| {
            room.bind(move |room, event: PointerEvent| {
                let is_over = event.type_() == "pointermove" && event.pointer_type() == "mouse";
                let cell = self.cell_under(&event).filter(|_| is_over);
                room.point_at(cell.map(|cell| self.position(cell)));
            })
        });
        let onkeydown = room.bind(move |room, event: KeyboardEvent| {
            let cell = self.cell_after(&event.key());
            let is_shortcut = event.alt_key() || event.ctrl_key() || event.meta_key();
            if !is_shortcut && (cell.is_some() || event.key() == "Escape") {
                event.prevent_default();
                self.select(room, cell);
            }
        });
        let label = format!("{label}. Arrow keys choose a cell, Page Up and Page Down a slice.");
        html! {
            <div class="surface" tabindex="0" role="application" aria-label={label} {onclick}
                {onkeydown} onpointermove={onpointer.clone()} onpointerleave={onpointer}>
                <div {class}>{for pictures.iter().map(svg)}</div>
            </div>
        }
    }
}
