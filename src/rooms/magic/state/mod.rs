//! The Magic cubes room's links, saves and CSV. `docs/formats.md` specifies their bits.

mod own;
#[cfg(test)]
mod tests;
mod view;

use crate::Cube;

pub use own::Own;
pub use view::{Gallery, Light, Look, Tab, View};

use codec::link::{BitReader, BitWriter, LinkError, Pack};
use codec::saves::Csv;

/// A view, with the user's cube if the view is of that. Any other cube is named by its parameters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub view: View,
    pub cube: Option<Cube>,
}

impl Pack for Link {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        self.view.pack(bits);
        bits.flag(self.cube.is_some());
        if let Some(cube) = &self.cube {
            own::pack_cube(cube, bits);
        }
    }

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let view = View::unpack(version, bits)?;
        Ok(Self { view, cube: if bits.flag()? { Some(own::unpack_cube(bits)?) } else { None } })
    }
}

/// The planes one below another, with an empty row between them.
pub fn csv(cube: &Cube) -> String {
    let mut csv = Csv::default();
    for (index, row) in cube.numbers().chunks(cube.order()).enumerate() {
        if index > 0 && index % cube.order() == 0 {
            csv.end_row();
        }
        row.iter().for_each(|number| csv.cell(&number.to_string()));
        csv.end_row();
    }
    csv.finish()
}
