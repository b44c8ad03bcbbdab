//! Other ways to look at a cube: its canonical form, and its digit and bit layers.

use crate::{Cube, Inventory};

/// What is shown of a cube. Layers count from the least significant, and from the cube's first
/// number: in a cube of 1 to n³ they are the digits of the number less 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Numbers,
    Canonical,
    /// One digit in base n.
    Digit(u8),
    Bit(u8),
}

impl Form {
    /// Every form of this cube. Links name one by its place here.
    pub fn all(cube: &Cube) -> Vec<Self> {
        let greatest = cube.numbers().iter().copied().max().map_or(0, i64::from) - origin(cube);
        let places = |base: i64| 0..=greatest.max(1).ilog(base) as u8;
        let digits = places(cube.order() as i64).map(Self::Digit);
        [Self::Numbers, Self::Canonical]
            .into_iter()
            .chain(digits)
            .chain(places(2).map(Self::Bit))
            .collect()
    }

    pub fn of(self, cube: &Cube) -> Cube {
        let (base, place) = match self {
            Self::Numbers => return cube.clone(),
            Self::Canonical => return cube.canonical(),
            Self::Digit(place) => (cube.order() as i64, place),
            Self::Bit(place) => (2, place),
        };
        let (origin, weight) = (origin(cube), base.saturating_pow(place.into()));
        cube.map(|number| ((i64::from(number) - origin) / weight % base) as i32)
    }

    pub fn name(self, order: usize) -> String {
        match self {
            Self::Numbers => "Numbers".to_owned(),
            Self::Canonical => "Canonical form".to_owned(),
            Self::Digit(place) => {
                format!("Base-{order} digit worth {}", (order as u64).saturating_pow(place.into()))
            }
            Self::Bit(place) => format!("Bit worth {}", 2_u64.saturating_pow(place.into())),
        }
    }
}

/// The number whose digits are all 0.
fn origin(cube: &Cube) -> i64 {
    cube.numbers().iter().copied().map(i64::from).fold(Inventory::of(cube).first, i64::min)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Class, construct::construct};

    #[test]
    fn the_layers_add_up_to_the_cube() {
        let cube = construct(crate::Kind::any(5, Class::Diagonal)).unwrap().cube;
        let (mut from_digits, mut from_bits) = (vec![1; 125], vec![1; 125]);
        for form in Form::all(&cube) {
            let (total, weight) = match form {
                Form::Digit(place) => (&mut from_digits, 5_i32.pow(place.into())),
                Form::Bit(place) => (&mut from_bits, 1 << place),
                Form::Numbers | Form::Canonical => continue,
            };
            for (total, digit) in total.iter_mut().zip(form.of(&cube).numbers()) {
                *total += weight * digit;
            }
        }
        assert_eq!([from_digits, from_bits], [cube.numbers(); 2]);
        assert_eq!(Form::all(&cube).len(), 2 + 3 + 7);
    }

    #[test]
    fn counting_from_zero_or_from_one_gives_the_same_layers() {
        let cube = construct(crate::Kind::any(4, Class::Simple)).unwrap().cube;
        assert_eq!(Form::Digit(1).of(&cube.map(|number| number - 1)), Form::Digit(1).of(&cube));
    }
}
