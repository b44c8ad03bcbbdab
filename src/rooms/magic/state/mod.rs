//! The Magic cubes room's links and saves. `docs/formats.md` specifies their bits.

mod choices;
#[cfg(test)]
mod tests;
mod user_cube;

use crate::Cube;

pub use choices::{Appearance, Filter, Gallery, Light, MagicState, Tab};
pub use user_cube::UserCube;

use codec::link::{BitReader, BitWriter, LinkError, Pack};

/// The room's state, with the user's cube if that is on show. Others are named by their parameters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub state: MagicState,
    pub cube: Option<Cube>,
}

impl Pack for Link {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        self.state.pack(bits);
        bits.flag(self.cube.is_some());
        if let Some(cube) = &self.cube {
            user_cube::pack_cube(cube, bits);
        }
    }

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let state = MagicState::unpack(version, bits)?;
        Ok(Self {
            state,
            cube: if bits.flag()? { Some(user_cube::unpack_cube(bits)?) } else { None },
        })
    }
}
