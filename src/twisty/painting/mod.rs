//! Stickers as the user painted them, which may be unfinished or impossible.
//!
//! A colour is a number below the number of faces. Colour `i` is the usual colour of face `i`, but
//! reading assumes nothing about which colours are neighbours.

mod colours;
mod fault;
mod forced;
mod inference;
mod reading;
mod repair;
mod scheme;
mod skeleton;

pub use colours::{Painting, has_fixed_centres};
pub use fault::{Fault, FaultKind};
pub use reading::Reading;
pub use repair::Repair;
pub use scheme::Scheme;
