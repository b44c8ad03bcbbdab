//! What is known of each class at each order.

use errors::magic::Impossibility;

use crate::Class;

/// A kind of cube that can be asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Kind {
    pub order: usize,
    pub class: Class,
    pub associated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existence {
    Built,
    /// Mitsutoshi Nakamura has published one, by a method that Cubarium lacks.
    Known,
    Impossible(Impossibility),
    /// Neither a cube nor a proof that there is none is known to us.
    Open,
}

/// Orders at which every class stands alike: their name, and the least of them.
pub const ORDER_GROUPS: [(&str, usize); 10] = [
    ("3", 3),
    ("4", 4),
    ("5", 5),
    ("6", 6),
    ("7", 7),
    ("8", 8),
    ("9, 11, 13…", 9),
    ("10, 14, 18…", 10),
    ("12, 20, 28…", 12),
    ("16, 24, 32…", 16),
];

/// The least order of an order's group.
pub fn group_of(order: usize) -> usize {
    match order % 8 {
        _ if order <= 8 => order,
        0 => 16,
        4 => 12,
        2 | 6 => 10,
        _ => 9,
    }
}

impl Kind {
    /// Associated or not, as it comes.
    pub fn any(order: usize, class: Class) -> Self {
        Self { order, class, associated: false }
    }

    pub fn existence(self) -> Existence {
        if let Some(proof) = self.impossibility() {
            return Existence::Impossible(proof);
        }
        match (group_of(self.order), self.associated) {
            (7, _) if self.needs(Class::PantriagonalDiagonal) => Existence::Open,
            (_, false) => Existence::Built,
            (5, _) if self.needs(Class::Diagonal) => Existence::Open,
            (8, _) if self.needs(Class::Pandiagonal) => Existence::Open,
            (12, _) if self.needs(Class::PantriagonalDiagonal) => Existence::Open,
            (8 | 16, _) if self.needs(Class::PantriagonalDiagonal) => Existence::Known,
            (16, _) if self.needs(Class::Pandiagonal) => Existence::Known,
            _ => Existence::Built,
        }
    }

    /// Such as "associated diagonal".
    pub fn name(self) -> String {
        [if self.associated { "associated " } else { "" }, self.class.name()].concat()
    }

    fn needs(self, class: Class) -> bool {
        // Opposite cells pair up along a space diagonal, so association makes those correct.
        let gains_space_diagonals = self.associated && self.class == Class::AlmostPerfect;
        if gains_space_diagonals { Class::Diagonal } else { self.class }.serves_for(class)
    }

    /// Why no cube of 1 to n³ is of this kind, if that has been proved.
    fn impossibility(self) -> Option<Impossibility> {
        use Class::{AlmostPerfect, Diagonal, Nasik, Pandiagonal, Pantriagonal};
        let is_strong = self.needs(Pandiagonal) || self.needs(Class::PantriagonalDiagonal);
        Some(match group_of(self.order) {
            3 if self.needs(AlmostPerfect) || self.needs(Pantriagonal) => Impossibility::EqualCells,
            4 if self.needs(Diagonal) => Impossibility::EqualCells,
            5 if is_strong => Impossibility::EqualCells,
            7 if self.needs(Nasik) => Impossibility::EqualCells,
            6 | 10 if is_strong => Impossibility::OddMagicSum,
            6 | 10 if self.associated && self.needs(Diagonal) => Impossibility::OddQuarters,
            8 if self.associated && self.needs(Nasik) => Impossibility::Cited,
            12 if self.needs(Pandiagonal) => Impossibility::NotMultipleOfEight,
            _ => return None,
        })
    }
}
