//! Choosing the shapes of a flat picture, by touch, mouse or keyboard. A swipe only ever scrolls.

use std::rc::Rc;

use draw::shapes::{Picture, Targets};
use yew::prelude::*;

use super::cursor;
use super::pointer::{hit, nearest_target};
use super::render::svg;
use crate::wording::shared as say;

/// A picture, and what its shapes do. A shape is known by its hit id, which for a sticker is its
/// place.
pub(crate) struct Surface {
    pub(crate) picture: Picture,
    pub(crate) targets: Targets,
    /// The shape at the cursor, in words.
    pub(crate) spoken: String,
    /// Called for a tap, and for each shape that the arrow keys reach.
    pub(crate) on_pick: Option<Callback<usize>>,
    /// Called for a tap, and for Enter and Space.
    pub(crate) on_press: Option<Callback<usize>>,
}

/// The keyboard's cursor.
#[derive(Clone, PartialEq)]
pub(crate) struct Picker(UseStateHandle<Option<usize>>);

#[hook]
pub(crate) fn use_picker() -> Picker {
    Picker(use_state_eq(|| None))
}

impl Picker {
    /// The target that the keyboard is on: the selected one, if there is one.
    pub(crate) fn cursor(&self, targets: &Targets, selected: Option<usize>) -> Option<usize> {
        targets.or_first(selected.or(*self.0))
    }

    pub(crate) fn view(&self, surface: Surface, cursor: Option<usize>) -> Html {
        let Surface { picture, targets, spoken, on_pick, on_press } = surface;
        let verb = if on_press.is_some() { say::MOVE_AND_ENTER_PAINTS } else { "choose" };
        let moved = self.0.setter();
        let visit = Callback::from(move |(place, is_pressed): (usize, bool)| {
            moved.set(Some(place));
            on_press.iter().filter(|_| is_pressed).chain(&on_pick).for_each(|on| on.emit(place));
        });
        let (targets, middle, size) =
            (Rc::new(targets), picture.origin + picture.size / 2.0, picture.size);
        let onclick = cloned!([visit, targets], move |event: MouseEvent| {
            let pressed = match hit(&event) {
                Some(Targets::MANY) => nearest_target(&event, middle, size, &targets),
                own => own,
            };
            pressed.into_iter().for_each(|id| visit.emit((id as usize, true)));
        });
        let onkeydown = move |event: KeyboardEvent| {
            match (cursor, cursor::arrow(&event)) {
                (Some(place), Some(direction)) => {
                    visit.emit((targets.step(place, direction), false))
                }
                (Some(place), None) if cursor::is_press(&event) => visit.emit((place, true)),
                _ => return,
            }
            event.prevent_default();
        };
        html! {
            <div class="surface" tabindex="0" role="application" {onclick} {onkeydown}
                aria-label={format!("{}. Arrow keys {verb}.", picture.title)}>
                {svg(&picture)}
                <span class="visually-hidden" aria-live="polite">{spoken}</span>
            </div>
        }
    }
}
