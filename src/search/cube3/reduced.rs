//! A coordinate known up to the 16 upright symmetries.

use meter::Meter;

use super::coordinates::Coordinate;
use super::group::UPRIGHT;
use super::{Cubies, Group};
use crate::parts::{SymmetryClasses, members};

/// A value's class, of up to 4,096, and a symmetry that takes it to the class's representative.
#[derive(Clone, Copy)]
pub(super) struct Reduced(pub(super) u16);

impl Reduced {
    #[inline]
    pub(super) fn new(class: usize, symmetry: usize) -> Self {
        Self((class * UPRIGHT + symmetry) as u16)
    }

    #[inline]
    pub(super) fn class(self) -> usize {
        usize::from(self.0) / UPRIGHT
    }

    #[inline]
    pub(super) fn symmetry(self) -> usize {
        usize::from(self.0) % UPRIGHT
    }
}

pub(super) struct Classes {
    coordinate: &'static Coordinate,
    classes: SymmetryClasses,
    /// [`SymmetryClasses::reduce`] in half the room.
    reductions: Vec<Reduced>,
}

impl Classes {
    pub(super) async fn new(coordinate: &'static Coordinate, meter: &Meter) -> Self {
        let (group, &Coordinate { size, encode, decode }) = (Group::get(), coordinate);
        let conjugate = |cube: &Cubies, symmetry| encode(&group.conjugate(cube, symmetry));
        let inverses = &group.inverse_symmetries[..UPRIGHT];
        let classes = SymmetryClasses::new(size, inverses, decode, conjugate, meter).await;
        let reductions = (0..size).map(|value| classes.reduce(value));
        let reductions =
            reductions.map(|(class, symmetry)| Reduced::new(class, symmetry)).collect();
        Self { coordinate, classes, reductions }
    }

    pub(super) fn count(&self) -> usize {
        self.classes.count()
    }

    pub(super) fn representative(&self, class: usize) -> Cubies {
        (self.coordinate.decode)(self.classes.representative(class))
    }

    #[inline]
    pub(super) fn reduce(&self, value: usize) -> Reduced {
        self.reductions[value]
    }

    pub(super) fn read(&self, cube: &Cubies) -> Reduced {
        self.reduce((self.coordinate.encode)(cube))
    }

    /// The value with each other symmetry that takes it to its representative. Most have none.
    #[inline]
    pub(super) fn twins(&self, value: Reduced, group: &Group) -> impl Iterator<Item = Reduced> {
        let products = &group.products[value.symmetry()];
        let twin = move |fixing: usize| Reduced::new(value.class(), products[fixing].into());
        members(self.classes.stabilizer(value.class()) & !1).map(twin)
    }
}
