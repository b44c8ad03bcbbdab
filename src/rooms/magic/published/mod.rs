//! Cubes from the literature, with their credit.

use crate::{Cube, text};

const R_MAGIC: &str = "numbers from Robin Hankin's R package “magic”";
const TURNED: &str = "a turned copy of the numbers in Robin Hankin's R package “magic”";
const NAKAMURA: &str = "computed from his published formula";

/// A cube that someone else found.
pub struct Published {
    pub title: &'static str,
    pub credit: &'static str,
    /// Where these numbers were taken from.
    pub source: &'static str,
    text: &'static str,
}

impl Published {
    pub fn cube(&self) -> Cube {
        text::read(self.text).expect("the published cubes are well formed").cube
    }
}

/// Links name these by position, so new ones go at the end.
pub const ALL: [Published; 11] = [
    Published {
        title: "Order 3, number 1 of 4",
        credit: "J. R. Hendricks",
        source: R_MAGIC,
        text: include_str!("order3-a1.txt"),
    },
    Published {
        title: "Order 3, number 2 of 4",
        credit: "J. R. Hendricks",
        source: R_MAGIC,
        text: include_str!("order3-a2.txt"),
    },
    Published {
        title: "Order 3, number 3 of 4",
        credit: "J. R. Hendricks",
        source: R_MAGIC,
        text: include_str!("order3-a3.txt"),
    },
    Published {
        title: "Order 3, number 4 of 4",
        credit: "J. R. Hendricks",
        source: R_MAGIC,
        text: include_str!("order3-a4.txt"),
    },
    Published {
        title: "Hendricks, order 4",
        credit: "J. R. Hendricks",
        source: R_MAGIC,
        text: include_str!("hendricks-4.txt"),
    },
    Published {
        title: "Trump and Boyer, order 5",
        credit: "Walter Trump and Christian Boyer, 2003",
        source: TURNED,
        text: include_str!("trump-boyer-5.txt"),
    },
    Published {
        title: "Trump, order 6",
        credit: "Walter Trump, 2003",
        source: R_MAGIC,
        text: include_str!("trump-6.txt"),
    },
    Published {
        title: "Frankenstein, order 8",
        credit: "Gustavus Frankenstein, 1875",
        source: R_MAGIC,
        text: include_str!("frankenstein-8.txt"),
    },
    Published {
        title: "Hendricks, order 8",
        credit: "J. R. Hendricks",
        source: R_MAGIC,
        text: include_str!("hendricks-8.txt"),
    },
    Published {
        title: "Nakamura's pandiagonal, order 8",
        credit: "Mitsutoshi Nakamura",
        source: NAKAMURA,
        text: include_str!("nakamura-pandiagonal-8.txt"),
    },
    Published {
        title: "Nakamura's Nasik, order 8",
        credit: "Mitsutoshi Nakamura",
        source: NAKAMURA,
        text: include_str!("nakamura-nasik-8.txt"),
    },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Class, Family, Inventory, Sums};

    #[test]
    fn the_checker_agrees_with_an_independent_classifier() {
        let expected = [
            ("order3-a1", Class::Simple, [27, 6, 4, 6, 14], true),
            ("order3-a2", Class::Simple, [27, 6, 4, 6, 14], true),
            ("order3-a3", Class::Simple, [27, 6, 4, 6, 14], true),
            ("order3-a4", Class::Simple, [27, 6, 4, 6, 14], true),
            ("hendricks-4", Class::Pantriagonal, [48, 0, 4, 0, 60], false),
            ("trump-boyer-5", Class::Diagonal, [75, 30, 4, 0, 1], false),
            ("trump-6", Class::Diagonal, [108, 36, 4, 0, 1], false),
            ("frankenstein-8", Class::Diagonal, [192, 48, 4, 80, 28], true),
            ("hendricks-8", Class::Nasik, [192, 48, 4, 336, 252], false),
            ("nakamura-pandiagonal-8", Class::Pandiagonal, [192, 48, 4, 336, 96], false),
            ("nakamura-nasik-8", Class::Nasik, [192, 48, 4, 336, 252], false),
        ];
        for (published, (name, class, correct, associated)) in ALL.iter().zip(expected) {
            let cube = published.cube();
            let (order, sums) = (cube.order() as i64, Sums::of(&cube));
            assert_eq!(cube.class(), class, "{name}");
            assert_eq!(Family::ALL.map(|family| sums.correct(family)), correct, "{name}");
            assert_eq!(cube.associated_sum(), associated.then_some(order.pow(3) + 1), "{name}");
            assert_eq!(sums.magic, order * (order.pow(3) + 1) / 2, "{name}");
            assert!(Inventory::of(&cube).is_consecutive(), "{name}");
        }
    }
}
