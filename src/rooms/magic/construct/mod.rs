//! Builds a cube of a given order and class, or says why it cannot.

mod digits;
mod singly_even;

use errors::magic::{Impossibility, MagicError};

use crate::{Class, Cube, Inventory, ORDERS, four, published};

/// A checked cube of the numbers 1 to n³.
#[derive(Debug)]
pub struct Construction {
    pub cube: Cube,
    /// The class asked for, or a stronger one.
    pub class: Class,
    /// How it was made, or by whom.
    pub method: String,
}

/// One way to make cubes.
struct Method {
    name: &'static str,
    /// The class that it gives at an order, if it works there.
    gives: fn(usize) -> Option<Class>,
    build: fn(usize) -> Cube,
}

/// The first that serves is used. Links name a cube by order and class, so keep this order.
const METHODS: [Method; 8] = [
    Method {
        name: "the sum of a pan magic square and a Sudoku cube",
        gives: |order| (order == 4).then_some(Class::AlmostPerfect),
        build: |_| four::search::example().into(),
    },
    Method {
        name: "three linear forms as base-n digits",
        gives: |order| {
            let class = if order % 3 == 0 { Class::Simple } else { Class::Pantriagonal };
            (order % 2 == 1).then_some(class)
        },
        build: digits::odd_simple,
    },
    Method {
        name: "Marián Trenkler's formula",
        gives: |order| (order % 4 == 2).then_some(Class::Simple),
        build: singly_even::simple,
    },
    Method {
        name: "Mitsutoshi Nakamura's pantriagonal formula",
        gives: |order| (order % 4 == 0).then_some(Class::Pantriagonal),
        build: digits::even_pantriagonal,
    },
    Method {
        name: "Mitsutoshi Nakamura's formula for associated diagonal cubes",
        gives: |order| (order % 4 == 0 && order >= 8).then_some(Class::Diagonal),
        build: digits::even_diagonal,
    },
    Method {
        name: "Mitsutoshi Nakamura's pantriagonal diagonal formula",
        gives: |order| (order % 4 == 0 && order >= 12).then_some(Class::PantriagonalDiagonal),
        build: digits::even_pantriagonal_diagonal,
    },
    Method {
        name: "Mitsutoshi Nakamura's Nasik formula",
        gives: |order| (order % 8 == 0).then_some(Class::Nasik),
        build: digits::even_nasik,
    },
    Method {
        name: "three linear forms with steps 1, 2 and 4 as base-n digits",
        gives: |order| {
            let class = if order == 7 { Class::Pandiagonal } else { Class::Nasik };
            (order % 2 == 1 && order >= 7).then_some(class)
        },
        build: digits::odd_nasik,
    },
];

/// Builds a cube with every line that the class asks for, and checks it.
pub fn construct(order: usize, wanted: Class) -> Result<Construction, MagicError> {
    if !ORDERS.contains(&order) {
        return Err(MagicError::Order(order));
    }
    if let Some(proof) = impossibility(order, wanted) {
        return Err(MagicError::NoneExists { order, class: wanted.name(), proof });
    }
    let (cube, method) = by_formula(order, wanted)
        .or_else(|| from_the_literature(order, wanted))
        .ok_or(MagicError::NoConstruction { order, class: wanted.name() })?;
    let class = cube.class();
    if !class.serves_for(wanted) || !Inventory::of(&cube).is_consecutive() {
        return Err(MagicError::FailedConstruction);
    }
    Ok(Construction { cube, class, method })
}

fn by_formula(order: usize, wanted: Class) -> Option<(Cube, String)> {
    let serves = |class: Class| class.serves_for(wanted);
    let method = METHODS.iter().find(|method| (method.gives)(order).is_some_and(serves))?;
    Some(((method.build)(order), format!("Built by {}.", method.name)))
}

fn from_the_literature(order: usize, wanted: Class) -> Option<(Cube, String)> {
    published::ALL.iter().find_map(|published| {
        let cube = published.cube();
        (cube.order() == order && cube.class().serves_for(wanted))
            .then(|| (cube, format!("No formula gives this one: found by {}.", published.credit)))
    })
}

/// Why no cube of 1 to n³ has all the lines of this class, if that has been proved.
fn impossibility(order: usize, class: Class) -> Option<Impossibility> {
    use Impossibility::{EqualCells, NotMultipleOfEight, OddMagicSum};
    let needs = |weaker| class.serves_for(weaker);
    match order {
        3 if needs(Class::AlmostPerfect) || needs(Class::Pantriagonal) => Some(EqualCells),
        4 if needs(Class::Diagonal) => Some(EqualCells),
        5 if needs(Class::Pandiagonal) || needs(Class::PantriagonalDiagonal) => Some(EqualCells),
        7 if needs(Class::Nasik) => Some(EqualCells),
        _ if order % 4 == 2
            && (needs(Class::Pandiagonal) || needs(Class::PantriagonalDiagonal)) =>
        {
            Some(OddMagicSum)
        }
        _ if order % 8 == 4 && needs(Class::Pandiagonal) => Some(NotMultipleOfEight),
        _ => None,
    }
}

#[cfg(test)]
mod tests;
