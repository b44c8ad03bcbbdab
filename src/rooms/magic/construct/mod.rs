//! Builds a cube of a given order and class, or says why it cannot.

mod digits;
mod singly_even;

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

/// Why there is no cube to show.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConstructError {
    #[error("The order must be from {} to {}, not {}.", ORDERS.start(), ORDERS.end(), .0)]
    Order(usize),
    #[error("None exists: there is no {} cube of order {order}, as {reason}.", class.name())]
    NoneExists { order: usize, class: Class, reason: &'static str },
    #[error(
        "No construction here gives a {} cube of order {order}. That does not mean that there is \
         none. For this order, try “simple”.",
        class.name()
    )]
    NoConstruction { order: usize, class: Class },
    #[error("The cube that was built failed its check. This is a fault in Cubarium.")]
    FailedCheck,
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
pub fn construct(order: usize, wanted: Class) -> Result<Construction, ConstructError> {
    if !ORDERS.contains(&order) {
        return Err(ConstructError::Order(order));
    }
    if let Some(reason) = obstacle(order, wanted) {
        return Err(ConstructError::NoneExists { order, class: wanted, reason });
    }
    let (cube, method) = by_formula(order, wanted)
        .or_else(|| from_the_literature(order, wanted))
        .ok_or(ConstructError::NoConstruction { order, class: wanted })?;
    let class = cube.class();
    if !class.serves_for(wanted) || !Inventory::of(&cube).is_consecutive() {
        return Err(ConstructError::FailedCheck);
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
fn obstacle(order: usize, class: Class) -> Option<&'static str> {
    const REPEATS: &str = "its line equations force two cells to be equal";
    let needs = |weaker| class.serves_for(weaker);
    match order {
        3 if needs(Class::AlmostPerfect) || needs(Class::Pantriagonal) => Some(REPEATS),
        4 if needs(Class::Diagonal) => Some(REPEATS),
        5 if needs(Class::Pandiagonal) || needs(Class::PantriagonalDiagonal) => Some(REPEATS),
        7 if needs(Class::Nasik) => Some(REPEATS),
        _ if order % 4 == 2
            && (needs(Class::Pandiagonal) || needs(Class::PantriagonalDiagonal)) =>
        {
            Some("it would hold a pandiagonal square of order 4k + 2 with an odd magic sum")
        }
        _ if order % 8 == 4 && needs(Class::Pandiagonal) => {
            Some("an even order must be a multiple of 8 for that")
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests;
