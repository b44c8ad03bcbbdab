//! The two meanings of a lower-case letter on a big cube.

use serde::{Deserialize, Serialize};

/// What a lower-case letter means on the 4x4x4 and larger cubes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dialect {
    /// `r` turns two layers.
    #[default]
    Sign,
    /// `r` turns the inner layer alone, and `Rr` turns two.
    Slice,
}

impl Dialect {
    /// Links number them in this order.
    pub const ALL: [Self; 2] = [Self::Sign, Self::Slice];

    /// The name in links and on the command line.
    pub fn name(self) -> &'static str {
        ["sign", "slice"][self as usize]
    }
}
