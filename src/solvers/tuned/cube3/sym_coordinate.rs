//! Kociemba's sym-coordinates: a class under the 16 symmetries that keep the U-D axis, and one of
//! those symmetries.

use meter::Meter;

use super::coordinates::Coordinate;
use super::group::UD_SYMMETRIES;
use super::{CubeGroup, CubieCube};
use search::{SymmetryClasses, members};

/// A value's class, of up to 4,096, and a symmetry that takes it to the class's representative.
#[derive(Clone, Copy)]
pub(super) struct SymCoordinate(pub(super) u16);

impl SymCoordinate {
    #[inline]
    pub(super) fn new(class: usize, symmetry: usize) -> Self {
        Self((class * UD_SYMMETRIES + symmetry) as u16)
    }

    #[inline]
    pub(super) fn class(self) -> usize {
        usize::from(self.0) / UD_SYMMETRIES
    }

    #[inline]
    pub(super) fn symmetry(self) -> usize {
        usize::from(self.0) % UD_SYMMETRIES
    }
}

pub(super) struct SymClasses {
    coordinate: &'static Coordinate,
    classes: SymmetryClasses,
    /// [`SymmetryClasses::reduce`] in half the room.
    reductions: Vec<SymCoordinate>,
}

impl SymClasses {
    pub(super) async fn new(coordinate: &'static Coordinate, meter: &Meter) -> Self {
        let (group, &Coordinate { size, encode, decode }) = (CubeGroup::get(), coordinate);
        let conjugate = |cube: &CubieCube, symmetry| encode(&group.conjugate(cube, symmetry));
        let inverses = &group.inverse_symmetries[..UD_SYMMETRIES];
        let classes = SymmetryClasses::new(size, inverses, decode, conjugate, meter).await;
        let reductions = (0..size).map(|value| classes.reduce(value));
        let reductions =
            reductions.map(|(class, symmetry)| SymCoordinate::new(class, symmetry)).collect();
        Self { coordinate, classes, reductions }
    }

    pub(super) fn count(&self) -> usize {
        self.classes.count()
    }

    pub(super) fn representative(&self, class: usize) -> CubieCube {
        (self.coordinate.decode)(self.classes.representative(class))
    }

    #[inline]
    pub(super) fn reduce(&self, value: usize) -> SymCoordinate {
        self.reductions[value]
    }

    pub(super) fn read(&self, cube: &CubieCube) -> SymCoordinate {
        self.reduce((self.coordinate.encode)(cube))
    }

    /// The value with each other symmetry that takes it to its representative. Most have none.
    #[inline]
    pub(super) fn equivalents(
        &self,
        value: SymCoordinate,
        group: &CubeGroup,
    ) -> impl Iterator<Item = SymCoordinate> {
        let products = &group.products[value.symmetry()];
        let equivalent =
            move |fixing: usize| SymCoordinate::new(value.class(), products[fixing].into());
        members(self.classes.stabilizer(value.class()) & !1).map(equivalent)
    }
}
