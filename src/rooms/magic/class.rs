//! The classes of magic cube.

use serde::{Deserialize, Serialize};

use crate::Family;

/// Which families of line all have the magic sum. Each class comes after those that it implies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Class {
    NotMagic,
    Semimagic,
    AlmostPerfect,
    Simple,
    Diagonal,
    Pantriagonal,
    PantriagonalDiagonal,
    Pandiagonal,
    Nasik,
}

impl Class {
    /// The classes that can be asked for, weakest first.
    pub const MAGIC: [Self; 8] = [
        Self::Semimagic,
        Self::AlmostPerfect,
        Self::Simple,
        Self::Diagonal,
        Self::Pantriagonal,
        Self::PantriagonalDiagonal,
        Self::Pandiagonal,
        Self::Nasik,
    ];

    /// The strongest class whose families are all correct.
    pub(crate) fn of(correct: impl Fn(Family) -> bool) -> Self {
        let fits = |class: &Self| class.families().iter().all(|&family| correct(family));
        Self::MAGIC.into_iter().rfind(fits).unwrap_or(Self::NotMagic)
    }

    /// The class of this name, in any case and with spaces, hyphens or nothing between its words.
    pub fn named(name: &str) -> Option<Self> {
        let letters = |text: &str| text.replace([' ', '-', '_'], "").to_ascii_lowercase();
        Self::MAGIC.into_iter().find(|class| letters(class.name()) == letters(name))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::NotMagic => "not magic",
            Self::Semimagic => "semimagic",
            Self::AlmostPerfect => "almost perfect",
            Self::Simple => "simple",
            Self::Diagonal => "diagonal",
            Self::Pantriagonal => "pantriagonal",
            Self::PantriagonalDiagonal => "pantriagonal diagonal",
            Self::Pandiagonal => "pandiagonal",
            Self::Nasik => "nasik",
        }
    }

    /// The families whose lines must all have the magic sum.
    pub fn families(self) -> &'static [Family] {
        use Family::{
            BrokenPlaneDiagonal, BrokenSpaceDiagonal, PlaneDiagonal, SpaceDiagonal, Straight,
        };
        match self {
            Self::NotMagic => &[],
            Self::Semimagic => &[Straight],
            Self::AlmostPerfect => &[Straight, PlaneDiagonal],
            Self::Simple => &[Straight, SpaceDiagonal],
            Self::Diagonal => &[Straight, PlaneDiagonal, SpaceDiagonal],
            Self::Pantriagonal => &[Straight, SpaceDiagonal, BrokenSpaceDiagonal],
            Self::PantriagonalDiagonal => {
                &[Straight, PlaneDiagonal, SpaceDiagonal, BrokenSpaceDiagonal]
            }
            Self::Pandiagonal => &[Straight, PlaneDiagonal, SpaceDiagonal, BrokenPlaneDiagonal],
            Self::Nasik => &Family::ALL,
        }
    }

    /// Whether a cube of this class has every line that the other asks for.
    pub fn serves_for(self, other: Self) -> bool {
        other.families().iter().all(|family| self.families().contains(family))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_is_recognised_from_its_own_families() {
        for class in Class::MAGIC {
            assert_eq!(Class::of(|family| class.families().contains(&family)), class);
        }
        assert_eq!(Class::of(|family| family != Family::Straight), Class::NotMagic);
        assert_eq!(Class::of(|family| family != Family::SpaceDiagonal), Class::AlmostPerfect);
    }

    #[test]
    fn names_are_read_as_people_type_them() {
        for name in ["almost perfect", "Almost-Perfect", "almost_perfect"] {
            assert_eq!(Class::named(name), Some(Class::AlmostPerfect));
        }
        assert_eq!(Class::named("perfect"), None);
    }
}
