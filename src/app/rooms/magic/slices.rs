//! The flat view of a cube, and choosing a cell in it by pointer or keyboard.

use magic::pictures::{Scene, Window};
use magic::{Axis, Cube, Line};
use web_sys::Element;
use yew::prelude::*;

use super::desk::Desk;
use crate::puzzle::{hit, svg};
use crate::ui;

/// Above this order, one slice is shown at a time.
pub(super) const LARGEST_WHOLE: usize = 8;

/// Selects a cell, or none. A selected line stays only if it passes through that cell.
pub(super) fn select(desk: &Desk, cube: &Cube, position: Option<usize>) {
    Frame::of(&Scene::plain(cube)).select(desk, position.map(|position| cube.cell(position)));
}

pub(super) fn view(desk: &Desk, scene: &Scene) -> Html {
    let (order, window) = (scene.cube.order(), scene.window());
    if order <= LARGEST_WHOLE {
        let slice = |slice| svg(&scene.slice(slice, window, &scene.slice_name(slice)));
        let class = if order <= 4 { "magic-slices" } else { "magic-slices wide" };
        return surface(desk, scene, class, "The slices", (0..order).map(slice).collect(), false);
    }
    let frame = Frame::of(scene);
    let [slice, down, across] = frame.focus;
    let mut caption = scene.slice_name(slice);
    let turn = cloned!([desk], move |slice| frame
        .select(&desk, Some(frame.axis.cell([slice, down, across]))));
    let mut parts = vec![ui::slider("Slice", &caption, 0..=order - 1, slice, turn)];
    if window.side < order {
        let [top, left] = window.corner;
        caption += &format!(", from {} down and {} across", top + 1, left + 1);
        let whole = Frame { window: Window::whole(order), ..frame };
        let label = "The map of the slice";
        parts.push(whole.surface(desk, "magic-map", label, vec![svg(&scene.map(slice))], false));
    }
    let numbers = vec![svg(&scene.slice(slice, window, &caption))];
    parts.push(ui::group(
        "scroll",
        [frame.surface(desk, "magic-window", "The slice", numbers, false)],
    ));
    ui::group("stack", parts)
}

/// Pictures of slices, listening. If it `traces`, a mouse need only point at a cell.
pub(super) fn surface(
    desk: &Desk,
    scene: &Scene,
    class: &'static str,
    label: &str,
    pictures: Vec<Html>,
    traces: bool,
) -> Html {
    Frame::of(scene).surface(desk, class, label, pictures, traces)
}

/// What a callback needs to know of a scene.
#[derive(Clone, Copy)]
struct Frame {
    order: usize,
    axis: Axis,
    window: Window,
    /// Slice, down and across.
    focus: [usize; 3],
    has_cell: bool,
}

impl Frame {
    fn of(scene: &Scene) -> Self {
        let (order, axis, has_cell) = (scene.cube.order(), scene.axis, scene.cell.is_some());
        Self { order, axis, window: scene.window(), focus: axis.place(scene.focus()), has_cell }
    }

    fn position(self, cell: [usize; 3]) -> usize {
        cell.iter().fold(0, |position, coordinate| position * self.order + coordinate)
    }

    fn select(self, desk: &Desk, cell: Option<[usize; 3]>) {
        let passes = |&number: &usize| {
            Line::new(self.order, number).zip(cell).is_some_and(|(line, cell)| line.contains(cell))
        };
        desk.point_at(None);
        desk.amend(&|view| {
            view.look.cell = cell.map(|cell| self.position(cell));
            view.look.line = view.look.line.filter(passes);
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

    fn surface(
        self,
        desk: &Desk,
        class: &'static str,
        label: &str,
        pictures: Vec<Html>,
        traces: bool,
    ) -> Html {
        let onclick =
            cloned!([desk], move |event: MouseEvent| self.select(&desk, self.cell_under(&event)));
        let onpointer = traces.then(|| {
            Callback::from(cloned!([desk], move |event: PointerEvent| {
                let is_over = event.type_() == "pointermove" && event.pointer_type() == "mouse";
                let cell = self.cell_under(&event).filter(|_| is_over);
                desk.point_at(cell.map(|cell| self.position(cell)));
            }))
        });
        let onkeydown = cloned!([desk], move |event: KeyboardEvent| {
            let cell = self.cell_after(&event.key());
            if !(event.alt_key() || event.ctrl_key() || event.meta_key())
                && (cell.is_some() || event.key() == "Escape")
            {
                event.prevent_default();
                self.select(&desk, cell);
            }
        });
        let label = [label, ". Arrow keys choose a cell, Page Up and Page Down a slice."].concat();
        html! {
            <div class="surface" tabindex="0" role="application" aria-label={label} {onclick}
                {onkeydown}
                onpointermove={onpointer.clone()} onpointerleave={onpointer}>
                {ui::group(class, pictures)}
            </div>
        }
    }
}
