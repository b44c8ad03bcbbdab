//! The Tartan: Jim Saxe and Dan Hoey's four-colour 3x3x3, on which every position looks different.
//!
//! Each long diagonal of the cube has a colour, and every cubie is a small copy of that cube. So a
//! facelet shows four squares, its *plaid*, and a cubie's rotation is a permutation of the colours.
//!
//! A *place* is a facelet's position, numbered as in [`twisty`]. Square `4 * place + corner` is one
//! of its corners, counted clockwise from the top left in the frame of its [`twisty::Face`].

mod cubies;
mod error;
mod squares;
mod text;

pub use cubies::Cubies;
pub use error::PlaidError;
pub use squares::{
    Hue, Plaid, SQUARES, orders, plaid, puzzle, rotation_showing, square, square_at, square_centre,
    squares, word,
};
pub use text::{MAX_TEXT_BYTES, letter_net, letters, read, salvage};
