//! Moving about a picture with the arrow keys.

use crate::wording::shared as say;
use draw::puzzle::{Mark, Skin};
use glam::Vec2;
use twisty::Position;
use yew::KeyboardEvent;

/// The direction on screen of an arrow key.
pub(super) fn arrow(event: &KeyboardEvent) -> Option<Vec2> {
    if event.ctrl_key() || event.alt_key() || event.meta_key() {
        return None;
    }
    match event.key().as_str() {
        "ArrowLeft" => Some(Vec2::NEG_X),
        "ArrowRight" => Some(Vec2::X),
        "ArrowUp" => Some(Vec2::NEG_Y),
        "ArrowDown" => Some(Vec2::Y),
        _ => None,
    }
}

pub(super) fn is_press(event: &KeyboardEvent) -> bool {
    matches!(event.key().as_str(), "Enter" | " ")
}

/// A sticker's place and what it shows, in words.
pub(super) fn spoken(position: &Position, skin: &Skin, place: usize) -> String {
    let puzzle = position.puzzle();
    let face = puzzle.faces[puzzle.stickers[place].face].name;
    let number = place % puzzle.stickers_per_face() + 1;
    say::face_sticker(&face, &number, &skin.label(position.facelets()[place].sticker))
}

/// A room's marks, with the selection and the keyboard's cursor on top.
pub(super) fn marks(
    marks: &[(usize, Mark)],
    selected: Option<usize>,
    cursor: Option<usize>,
) -> Vec<(usize, Mark)> {
    let mut marks = marks.to_vec();
    marks.extend(selected.map(|place| (place, Mark::Selected)));
    marks.extend(cursor.filter(|_| cursor != selected).map(|place| (place, Mark::Cursor)));
    marks
}
