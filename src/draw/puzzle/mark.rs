//! Ways to draw the eye to a sticker, each with a shape of its own as well as a colour.

use glam::{Vec2, vec2};

use super::palette::BODY;
use super::tile::Tile;
use crate::shapes::{Colour, Paint, Shape};

const SELECTION: Colour = Colour(0x38b6ff);
pub const FAULT: Colour = Colour(0xe8115b);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Chosen by the user: a bright double frame.
    Selected,
    /// At fault: a striped frame and an exclamation mark, in black and white to show on any colour.
    Wrong,
    /// Of interest: a thin white frame.
    Lit,
    /// Filled in unasked: a dot.
    Forced,
    /// Of no interest: darkened.
    Dimmed,
    /// Where the keyboard is: a dashed frame, which the page shows only to keyboard users.
    Cursor,
}

impl Mark {
    pub(super) fn shapes(self, tile: &Tile) -> Vec<Shape> {
        let frame = |scale: f32, colour: Colour, width: f32| {
            tile.filled(Paint::None).mapped(&|point| point * scale, 1.0).stroke(colour, width)
        };
        let (white, corner) = (Colour::WHITE, tile.outline[0].normalize() * 30.0);
        match self {
            Self::Selected => {
                vec![frame(0.92, BODY, 15.0), frame(0.96, white, 11.0), frame(1.02, SELECTION, 6.0)]
            }
            Self::Wrong => vec![
                frame(0.94, white, 15.0),
                frame(0.94, BODY, 9.0).dashed(17.0),
                Shape::circle(corner, 19.0).fill(BODY).stroke(white, 4.0),
                Shape::line(&[corner - vec2(0.0, 10.0), corner + Vec2::Y]).stroke(white, 6.0),
                Shape::circle(corner + vec2(0.0, 10.0), 3.4).fill(white),
            ],
            Self::Lit => vec![frame(0.94, BODY, 9.0), frame(1.02, white, 7.0)],
            Self::Forced => vec![Shape::circle(-corner, 9.0).fill(BODY).stroke(white, 4.0)],
            Self::Dimmed => vec![tile.filled(BODY).opacity(0.62)],
            Self::Cursor => vec![
                frame(0.8, BODY, 12.0).class("cursor"),
                frame(0.8, white, 6.0).dashed(13.0).class("cursor"),
            ],
        }
    }
}
