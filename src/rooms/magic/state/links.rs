//! What a link takes from the room, and what it brings.

use codec::link::{BitReader, BitWriter, LinkError, Pack, Route, Screen};
use codec::saves::{Work, excerpt};
use errors::Report;

use super::choices::{MagicState, Tab};
use super::user_cube::{self, UserCube};
use crate::Cube;

/// The room's state, with the user's cube if that is on show. Others are named by their parameters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub state: MagicState,
    pub cube: Option<Cube>,
    /// The text of a square that is on show in place of a cube.
    pub square: Option<String>,
}

impl Pack for Link {
    const VERSION: u8 = 2;

    fn version(&self) -> u8 {
        self.state.version().max(1 + u8::from(self.square.is_some()))
    }

    fn pack(&self, bits: &mut BitWriter) {
        let is_later = self.version() > 1;
        if is_later {
            self.state.pack_versioned(bits)
        } else {
            self.state.pack(bits)
        }
        bits.optional(self.cube.as_ref(), |bits, cube| user_cube::pack_cube(cube, bits));
        if is_later {
            bits.optional(self.square.as_deref(), BitWriter::text);
        }
    }

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        Ok(Self {
            state: if version > 1 {
                MagicState::unpack_versioned(bits)
            } else {
                MagicState::unpack(version, bits)
            }?,
            cube: bits.optional(user_cube::unpack_cube)?,
            square: if version > 1 { bits.optional(BitReader::text)? } else { None },
        })
    }
}

impl Link {
    /// The link to the open tab. It leaves out the work in the others.
    pub fn new(state: MagicState, cube: Option<Cube>) -> Self {
        Self { state: MagicState::default().showing(state), cube, square: None }
    }

    fn of(route: &Route) -> Result<Option<Self>, LinkError> {
        route.packed.as_ref().map(|packed| packed.open()).transpose()
    }
}

impl MagicState {
    /// The tab that another state has open, with this one's own work in the others.
    fn showing(self, other: Self) -> Self {
        let Self { tab, form, appearance, square, sudoku, gallery, item, .. } = other;
        let Self { filter, givens, index, order, class, associated, .. } = other;
        let own = Self { tab, form, appearance, ..self };
        match tab {
            Tab::Build => Self { square, sudoku, ..own },
            Tab::Galleries => Self { square, sudoku, gallery, item, ..own },
            Tab::Count => Self { filter, givens, index, ..own },
            Tab::Construct => Self { order, class, associated, ..own },
            Tab::Check => own,
        }
    }
}

fn address(tab: Tab) -> String {
    Screen::Magic.route(&Tab::NAMES[tab as usize].to_ascii_lowercase(), &[])
}

impl Work for MagicState {
    const KIND: &'static str = "magic";

    fn title(&self) -> String {
        let [a, b, c, d, ..] = self.square;
        let filled = self.givens.iter().filter(|&&given| given > 0).count();
        format!("Magic cubes: the square {a} {b} {c} {d}…, and {filled} of 64 cells filled")
    }

    fn address(&self) -> String {
        address(self.tab)
    }

    fn linked(route: &Route, own: &Self) -> Result<Option<Self>, Report> {
        Ok(Link::of(route)?.map(|link| own.showing(link.state)))
    }

    fn turn_to(&mut self, route: &Route) {
        let named = Tab::NAMES.iter().position(|name| name.eq_ignore_ascii_case(&route.path));
        named.into_iter().for_each(|tab| self.open(Tab::ALL[tab]));
    }

    fn hides(&self, own: &Self) -> bool {
        (self.square, self.givens) != (own.square, own.givens)
    }
}

impl Work for UserCube {
    const KIND: &'static str = "magic-cube";

    fn title(&self) -> String {
        match self {
            Self::Text(text) => format!("A cube to check: {}", excerpt(text)),
            Self::Cube(cube) => format!("A cube to check, of order {}", cube.order()),
        }
    }

    fn address(&self) -> String {
        address(Tab::Check)
    }

    /// A damaged link is reported with the rest of the room's state.
    fn linked(route: &Route, _: &Self) -> Result<Option<Self>, Report> {
        let link = Link::of(route).ok().flatten();
        Ok(link.and_then(|link| link.cube.map(Self::from).or(link.square.map(Self::Text))))
    }
}
