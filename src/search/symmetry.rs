//! Values of a coordinate that symmetries of the puzzle turn into one another.

use meter::Meter;

const SYMMETRY_BITS: u32 = 7;

/// Sorts a coordinate's values into classes. The smallest value of a class represents it.
pub struct SymmetryClasses {
    /// For each value, its class and, in the low bits, a symmetry that takes it to the
    /// representative.
    reductions: Vec<u32>,
    representatives: Vec<u32>,
    stabilizers: Vec<u64>,
}

impl SymmetryClasses {
    /// `inverses` has the inverse of each of up to 64 symmetries, of which the first is the
    /// identity. Only representatives are decoded, and `conjugate` gives their value under a
    /// symmetry.
    pub async fn new<State>(
        size: usize,
        inverses: &[u8],
        decode: impl Fn(usize) -> State,
        conjugate: impl Fn(&State, usize) -> usize,
        meter: &Meter,
    ) -> Self {
        let reductions = vec![u32::MAX; size];
        let mut classes = Self { reductions, representatives: Vec::new(), stabilizers: Vec::new() };
        let mut value = 0;
        while let Some(gap) = classes.reductions[value..].iter().position(|&old| old == u32::MAX) {
            value += gap;
            let state = decode(value);
            classes.add_class(value, inverses, |symmetry| conjugate(&state, symmetry));
            meter.spend(inverses.len() as u64).await;
        }
        classes
    }

    #[inline(never)]
    fn add_class(
        &mut self,
        representative: usize,
        inverses: &[u8],
        image: impl Fn(usize) -> usize,
    ) {
        let class = self.count() as u32;
        let mut stabilizer = 0;
        // Backwards, so that the identity is the one kept for the representative itself.
        for (symmetry, &inverse) in inverses.iter().enumerate().rev() {
            let value = image(symmetry);
            self.reductions[value] = class << SYMMETRY_BITS | u32::from(inverse);
            stabilizer |= u64::from(value == representative) << symmetry;
        }
        self.representatives.push(representative as u32);
        self.stabilizers.push(stabilizer);
    }

    /// The number of classes.
    pub fn count(&self) -> usize {
        self.representatives.len()
    }

    /// A value's class, and a symmetry that takes the value to that class's representative.
    #[inline]
    pub fn reduce(&self, value: usize) -> (usize, usize) {
        let reduction = self.reductions[value] as usize;
        (reduction >> SYMMETRY_BITS, reduction % (1 << SYMMETRY_BITS))
    }

    #[inline]
    pub fn representative(&self, class: usize) -> usize {
        self.representatives[class] as usize
    }

    /// The symmetries that leave a class's representative as it is, as a mask.
    #[inline]
    pub fn stabilizer(&self, class: usize) -> u64 {
        self.stabilizers[class]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_fourteen_necklaces_of_six_beads() {
        let rotate = |&beads: &usize, by: usize| (beads << by | beads >> (6 - by)) % 64;
        let meter = Meter::default();
        let classes = SymmetryClasses::new(64, &[0, 5, 4, 3, 2, 1], |beads| beads, rotate, &meter);
        let classes = meter::finish(classes);
        assert_eq!(classes.count(), 14);
        for beads in 0..64 {
            let (class, symmetry) = classes.reduce(beads);
            assert_eq!(rotate(&beads, symmetry), classes.representative(class));
        }
        assert_eq!(classes.stabilizer(classes.reduce(0b001001).0), 0b001001);
    }
}
