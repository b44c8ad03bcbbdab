//! The Sudorubikube: a Sudoku of 16 numbers wrapped round a 4x4x4, which is then scrambled.
//!
//! Turn the cube until every number is upright on the net, then fill in the blanks so that each
//! face and each band holds 1 to 16. The blanks spell a message.
//!
//! # Numbering
//!
//! ```text
//!        U          cells   face by face in the order U L F R D B, then row by row as drawn
//!      L F R        units   the six faces, then the four bands round each of three axes
//!        D          pieces  as in `twisty`: each has the number of the slot it is printed in
//!        B
//! ```
//!
//! The solver, the deductions and the maker need the feature `search`, which the page lacks.

mod alphabet;
pub mod answers;
mod cells;
mod cube;
#[cfg(feature = "search")]
pub mod deduce;
mod geometry;
pub mod guide;
#[cfg(feature = "search")]
pub mod job;
mod letters;
#[cfg(feature = "search")]
pub mod make;
pub mod messages;
pub mod pictures;
mod puzzle;
mod sheet;
mod solution;
#[cfg(feature = "search")]
pub mod solver;
pub mod state;
mod sticker;
pub mod text;
mod wording;

pub use alphabet::Alphabet;
pub use cells::{CELLS, Cells, FACES, Order, cell_name, net_place};
pub use cube::Cube;
pub use geometry::{Geometry, KIND, PIECES, UNITS};
pub use puzzle::{Answers, LEVELS, Puzzle};
pub use sheet::Sheet;
pub use solution::Solution;
pub use sticker::Sticker;
pub use wording::{Ending, Wording};
