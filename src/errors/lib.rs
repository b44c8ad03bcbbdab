//! Every error and note: its type, its stable code, its place and its English.
//!
//! Each area has one module, whose enums hold the facts of a fault and, beside them, its sentence.
//! The other crates build these values and write no sentence of their own. At a program's edge any
//! of them becomes a [`Report`].

pub mod command;
pub mod english;
pub mod file;
pub mod find;
pub mod input;
pub mod link;
pub mod magic;
pub mod notation;
pub mod numbers;
pub mod page;
pub mod painting;
mod place;
mod report;
pub mod scan;
pub mod solve;
pub mod solver;
pub mod stickers;
pub mod sudoku;
pub mod tartan;

pub use place::{Located, Place};
pub use report::Report;

/// A fault, or a note on how an input was read.
pub trait Cause: std::error::Error {
    /// A name such as `notation/unknown-move`, which stays the same when the English changes.
    fn code(&self) -> String;
}

/// Declares an enum of causes. A code is the area and then the variant's name, so a released
/// variant is never renamed. `#[error("...")]` gives each one its sentence.
macro_rules! causes {
    ($(#[$attribute:meta])* pub enum $name:ident in $area:literal $variants:tt) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr)]
        #[strum(serialize_all = "kebab-case")]
        pub enum $name $variants

        impl $crate::Cause for $name {
            fn code(&self) -> String {
                format!("{}/{}", $area, <&str>::from(self))
            }
        }
    };
}
pub(crate) use causes;
