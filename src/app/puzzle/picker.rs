//! Choosing and painting the shapes of a flat picture, by touch, mouse or keyboard.

use draw::shapes::{Picture, Targets};
use yew::prelude::*;

use super::cursor;
use super::pointer::{Press, hit, hit_under};
use super::render::svg;
use crate::store::{Store, use_store};

/// A shape that the brush has touched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stroke {
    /// The shape's hit id, which for a sticker is its place.
    pub(crate) place: usize,
    /// Whether the same drag has touched others, so that one undo should take back all.
    pub(crate) continued: bool,
}

/// A picture, and what its shapes do.
pub(crate) struct Surface {
    pub(crate) picture: Picture,
    pub(crate) targets: Targets,
    /// The shape at the cursor, in words.
    pub(crate) spoken: String,
    /// Called for a tap, and for each shape that the arrow keys reach.
    pub(crate) on_pick: Option<Callback<usize>>,
    /// Called for a tap, for each shape under a drag, and for Enter and Space.
    pub(crate) on_paint: Option<Callback<Stroke>>,
}

/// A press, and the last shape that it painted.
type Sweep = (Press, Option<u32>);

/// The keyboard's cursor and the drag in progress.
#[derive(Clone, PartialEq)]
pub(crate) struct Picker {
    cursor: UseStateHandle<Option<usize>>,
    drag: Store<Option<Sweep>>,
    node: NodeRef,
}

#[hook]
pub(crate) fn use_picker() -> Picker {
    Picker { cursor: use_state_eq(|| None), drag: use_store(|| None), node: use_node_ref() }
}

impl Picker {
    /// The target that the keyboard is on: the selected one, if there is one.
    pub(crate) fn cursor(&self, targets: &Targets, selected: Option<usize>) -> Option<usize> {
        targets.or_first(selected.or(*self.cursor))
    }

    pub(crate) fn view(&self, surface: Surface, cursor: Option<usize>) -> Html {
        let Surface { picture, targets, spoken, on_pick, on_paint } = surface;
        let class = if on_paint.is_some() { "surface paintable" } else { "surface" };
        let verb = if on_paint.is_some() { "move, and Enter paints" } else { "choose" };
        let pick = on_pick.clone().unwrap_or_default();
        // A brush takes over the pointer, so it reports the taps too.
        let (onpointer, pick) = match on_paint.clone() {
            Some(paint) => (self.brush(paint, pick), Callback::noop()),
            None => (Callback::noop(), pick),
        };
        let onclick = move |event: MouseEvent| {
            if let Some(id) = hit(&event) {
                pick.emit(id as usize);
            }
        };
        let moved = self.cursor.setter();
        let onkeydown = move |event: KeyboardEvent| {
            let Some(mut place) = cursor else { return };
            if let Some(direction) = cursor::arrow(&event) {
                place = targets.step(place, direction);
                moved.set(Some(place));
            } else if !cursor::is_press(&event) {
                return;
            } else if let Some(paint) = &on_paint {
                paint.emit(Stroke { place, continued: false });
            }
            event.prevent_default();
            on_pick.iter().for_each(|pick| pick.emit(place));
        };
        html! {
            <div {class} ref={&self.node} tabindex="0" role="application" {onclick} {onkeydown}
                aria-label={format!("{}. Arrow keys {verb}.", picture.title)}
                onpointerdown={&onpointer} onpointermove={&onpointer} onpointerup={&onpointer}
                onpointercancel={onpointer}>
                {svg(&picture)}
                <span class="visually-hidden" aria-live="polite">{spoken}</span>
            </div>
        }
    }

    fn brush(&self, paint: Callback<Stroke>, pick: Callback<usize>) -> Callback<PointerEvent> {
        let Self { cursor, drag, node } = self.clone();
        Callback::from(move |event: PointerEvent| {
            let (press, painted) = match (event.type_().as_str(), *drag.get()) {
                ("pointerdown", _) => (Press::begin(&event, &node), None),
                ("pointermove", Some((press, painted))) if press.owns(&event) => {
                    (Some(press), painted)
                }
                ("pointermove", _) => return,
                _ => (None, None),
            };
            let under = press.and_then(|_| hit_under(&event, &node));
            drag.update_silently(|drag| *drag = press.map(|press| (press, under.or(painted))));
            if let Some(id) = under.filter(|_| under != painted) {
                cursor.set(Some(id as usize));
                paint.emit(Stroke { place: id as usize, continued: painted.is_some() });
                pick.emit(id as usize);
            }
        })
    }
}
