//! Builds a cube of a given order and class, or says why it cannot.

mod digits;
mod doubling;
mod singly_even;

use errors::magic::MagicError;

use crate::{Class, Cube, Existence, Inventory, Kind, ORDERS, four, published};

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

const ODD_SIMPLE: Method = Method {
    name: "three linear forms as base-n digits",
    gives: |order| {
        let class = if order % 3 == 0 { Class::Simple } else { Class::Pantriagonal };
        (order % 2 == 1).then_some(class)
    },
    build: digits::odd_simple,
};

const EVEN_DIAGONAL: Method = Method {
    name: "Mitsutoshi Nakamura's formula for associated diagonal cubes",
    gives: |order| (order % 4 == 0 && order >= 8).then_some(Class::Diagonal),
    build: digits::even_diagonal,
};

const ODD_NASIK: Method = Method {
    name: "three linear forms with steps 1, 2 and 4 as base-n digits",
    gives: |order| {
        let class = if order == 7 { Class::Pandiagonal } else { Class::Nasik };
        (order % 2 == 1 && order >= 7).then_some(class)
    },
    build: |order| digits::odd_nasik(order, false),
};

/// The first that serves is used. Links name a cube by order and class, so keep this order.
const METHODS: [Method; 10] = [
    Method {
        name: "the sum of a pan magic square and a Sudoku cube",
        gives: |order| (order == 4).then_some(Class::AlmostPerfect),
        build: |_| four::search::example().into(),
    },
    ODD_SIMPLE,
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
    EVEN_DIAGONAL,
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
    ODD_NASIK,
    Method {
        name: "eight copies of a cube of half the order",
        gives: |order| (order % 4 == 2).then_some(Class::Pantriagonal),
        build: doubling::pantriagonal,
    },
    Method {
        name: "eight mirror images of a diagonal cube of half the order",
        gives: |order| (order % 4 == 2 && order >= 10).then_some(Class::Diagonal),
        build: |order| doubling::diagonal(&half(order, Class::Diagonal, false)),
    },
];

/// The same, for associated cubes.
const ASSOCIATED_METHODS: [Method; 6] = [
    ODD_SIMPLE,
    Method {
        name: "six parities as binary digits",
        gives: |order| (order == 4).then_some(Class::Pantriagonal),
        build: |_| digits::associated_four(),
    },
    Method {
        name: "eight rearranged copies of a cube of half the order",
        gives: |order| {
            (order % 4 == 2).then_some(if order == 6 { Class::Pantriagonal } else { Class::Simple })
        },
        build: doubling::associated_simple,
    },
    Method {
        name: "eight copies of an associated pantriagonal cube of half the order",
        gives: |order| (order % 2 == 0 && order >= 8).then_some(Class::Pantriagonal),
        build: |order| doubling::associated_pantriagonal(&half(order, Class::Pantriagonal, true)),
    },
    EVEN_DIAGONAL,
    Method { build: |order| digits::odd_nasik(order, true), ..ODD_NASIK },
];

fn half(order: usize, class: Class, associated: bool) -> Cube {
    let kind = Kind { order: order / 2, class, associated };
    construct(kind).expect("the tests build every order").cube
}

/// Builds a cube with every line that the class asks for, and checks it.
pub fn construct(kind: Kind) -> Result<Construction, MagicError> {
    let Kind { order, class: wanted, associated } = kind;
    if !ORDERS.contains(&order) {
        return Err(MagicError::Order(order));
    }
    let class = kind.name();
    match kind.existence() {
        Existence::Built => {}
        Existence::Known => return Err(MagicError::NoConstruction { order, class }),
        Existence::Open => return Err(MagicError::OpenQuestion { order, class }),
        Existence::Impossible(proof) => return Err(MagicError::NoneExists { order, class, proof }),
    }
    let (cube, method) = by_formula(kind)
        .or_else(|| from_the_literature(order, wanted))
        .ok_or(MagicError::FailedConstruction)?;
    let class = cube.class();
    let is_right = class.serves_for(wanted)
        && Inventory::of(&cube).is_consecutive()
        && (!associated || cube.associated_sum().is_some());
    is_right.then_some(Construction { cube, class, method }).ok_or(MagicError::FailedConstruction)
}

fn by_formula(Kind { order, class: wanted, associated }: Kind) -> Option<(Cube, String)> {
    let methods = if associated { &ASSOCIATED_METHODS[..] } else { &METHODS };
    let serves = |class: Class| class.serves_for(wanted);
    let method = methods.iter().find(|method| (method.gives)(order).is_some_and(serves))?;
    Some(((method.build)(order), format!("Built by {}.", method.name)))
}

fn from_the_literature(order: usize, wanted: Class) -> Option<(Cube, String)> {
    published::ALL.iter().find_map(|published| {
        let cube = published.cube();
        (cube.order() == order && cube.class().serves_for(wanted))
            .then(|| (cube, format!("No formula gives this one: found by {}.", published.credit)))
    })
}

#[cfg(test)]
mod tests;
