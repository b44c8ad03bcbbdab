//! Saved work and users' files: one save, the backup of them all, text in, and CSV out.

pub mod backup;
mod csv;
mod record;
mod text;
mod value;
mod work;

pub use csv::Csv;
pub use record::{Record, Status, WORK};
pub use text::decode_text;
pub use value::{Typed, decode, encode};
pub use work::{Work, excerpt};
