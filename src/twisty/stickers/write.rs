//! A position as its sticker string.

use super::tokens::{face_letters, has_numbers};
use crate::painting::Scheme;
use crate::{Painting, Position};

pub fn write(position: &Position) -> String {
    let painting = Painting::of(position, &Scheme::standard(position.kind()));
    let letters = face_letters(position.puzzle());
    let mut text = String::new();
    for (sticker, colour) in position.colours().into_iter().enumerate() {
        text.push(letters[usize::from(colour)]);
        if has_numbers(position.kind()) && painting.takes_mark(sticker) {
            text.push(char::from(b'1' + painting.mark(sticker)));
        }
    }
    text
}
