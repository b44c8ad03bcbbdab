//! Checking a cube, and putting the result into words.

use errors::Report;

use crate::messages::CheckedCube;
use crate::{Cube, Form, Inventory, Sums};

/// A cube, before it is checked.
pub(super) struct NamedCube {
    pub(super) title: String,
    pub(super) origin: String,
    pub(super) notes: Vec<Report>,
    pub(super) cube: Cube,
    /// Whether it holds digits, so that nobody expects 1 to n³ of it.
    pub(super) holds_digits: bool,
}

impl NamedCube {
    pub(super) fn new(
        title: impl Into<String>,
        origin: impl Into<String>,
        cube: impl Into<Cube>,
    ) -> Self {
        let (title, origin, cube) = (title.into(), origin.into(), cube.into());
        Self { title, origin, notes: Vec::new(), cube, holds_digits: false }
    }

    pub(super) fn check(self, form: usize) -> CheckedCube {
        let Self { mut title, origin, notes, cube, mut holds_digits } = self;
        let (order, forms) = (cube.order(), Form::all(&cube));
        let (cube, original) = match forms.get(form) {
            None | Some(Form::Numbers) => (cube, None),
            Some(&form) => {
                title = format!("{title}: {}", form.name(order).to_ascii_lowercase());
                holds_digits |= form != Form::Canonical;
                (form.of(&cube), Some(cube))
            }
        };
        let inventory = Inventory::of(&cube);
        let mut facts = Vec::new();
        if !holds_digits {
            facts.push(format!("Its numbers are {inventory}."));
        }
        facts.push(match cube.associated_sum() {
            Some(sum) => {
                format!("It is associated: cells opposite through the centre sum to {sum}.")
            }
            None => "It is not associated.".to_owned(),
        });
        if !holds_digits && cube.is_bimagic() {
            facts.push("It is bimagic: it stays magic when each number is squared.".to_owned());
        }
        let forms = forms.iter().map(|form| form.name(order)).collect();
        let (sums, normal) = (Sums::of(&cube), inventory.is_consecutive());
        CheckedCube { title, origin, notes, cube, original, sums, normal, facts, forms }
    }
}
