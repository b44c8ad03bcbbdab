//! A Tartan as it is entered, one rotation for each slot, and the laws that it must keep.

use twisty::{Layout, PieceKind, Position, PuzzleKind, Rotation};

use crate::puzzle;

/// Why some letters or plaids are not a Tartan.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Refusal {
    /// Sentences for the user.
    pub reason: String,
    /// The facelets at fault, where they can be known.
    pub places: Vec<usize>,
}

impl Refusal {
    pub(crate) fn new(reason: impl Into<String>, slots: &[usize]) -> Self {
        let places = slots.iter().flat_map(|&slot| &puzzle().pieces[slot].stickers);
        Self { reason: reason.into(), places: places.copied().collect() }
    }
}

/// The rotation of the cubie in each slot, where it is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cubies(pub [Option<Rotation>; 26]);

impl Cubies {
    pub fn of(position: &Position) -> Self {
        let mut cubies = Self::default();
        for (piece, &rotation) in position.rotations().iter().enumerate() {
            cubies.0[position.slot_of(piece)] = Some(rotation);
        }
        cubies
    }

    /// The home of the cubie in a slot.
    pub fn home(&self, slot: usize) -> Option<usize> {
        let group = &puzzle().rotations;
        self.0[slot].map(|rotation| group.slot(group.inverse(rotation), slot))
    }

    /// Refuses two slots that hold the same cubie, even if others are still unknown.
    pub fn check_distinct(&self) -> Result<(), Refusal> {
        for second in 0..self.0.len() {
            let home = self.home(second);
            if let Some(first) = (0..second).find(|&slot| home.is_some() && self.home(slot) == home)
            {
                let (one, other) = (slot_name(first), slot_name(second));
                let reason = format!(
                    "The {one} and the {other} are the same cubie, and a Tartan has only one of each."
                );
                return Err(Refusal::new(reason, &[first, second]));
            }
        }
        Ok(())
    }

    /// The position, if every cubie is known and turning can bring them there.
    pub fn position(&self) -> Result<Position, Refusal> {
        self.check_distinct()?;
        let mut rotations = vec![Rotation::IDENTITY; self.0.len()];
        for (slot, &rotation) in self.0.iter().enumerate() {
            let missing =
                || Refusal::new(format!("The {} has no plaid.", slot_name(slot)), &[slot]);
            let (home, rotation) = self.home(slot).zip(rotation).ok_or_else(missing)?;
            rotations[home] = rotation;
        }
        let position = Position::assemble(PuzzleKind::Tartan, rotations).expect("distinct cubies");
        check_laws(&position.as_held()).map(|()| position)
    }
}

/// A slot in words, such as "up-front-right corner".
pub fn slot_name(slot: usize) -> String {
    let sides = [(0, "up"), (3, "down"), (2, "front"), (5, "back"), (4, "left"), (1, "right")];
    let touched = sides.iter().filter(|side| puzzle().faces_of(slot).any(|face| face == side.0));
    let words: Vec<&str> = touched.map(|side| side.1).collect();
    format!("{} {}", words.join("-"), puzzle().pieces[slot].kind.name())
}

fn check_laws(held: &Position) -> Result<(), Refusal> {
    let centre_slots: Vec<usize> = puzzle().slots(PieceKind::Centre).collect();
    if centre_slots.iter().any(|&centre| held.slot_of(centre) != centre) {
        let reason = "The centres are not in an order that any way of holding the cube gives.";
        return Err(Refusal::new(reason, &centre_slots));
    }
    let [corners, edges, centres] = [PieceKind::Corner, PieceKind::Edge, PieceKind::Centre]
        .map(|kind| Layout::of(puzzle(), kind).read(held));
    let (reason, slots): (_, &[usize]) = if corners.total_twist() % 3 != 0 {
        ("A corner is twisted in its place. Which one cannot be known.", &[])
    } else if edges.total_twist() % 2 != 0 {
        ("An edge is flipped in its place. Which one cannot be known.", &[])
    } else if corners.is_odd() != edges.is_odd() {
        ("Two cubies are swapped. Which two cannot be known.", &[])
    } else if corners.is_odd() != (centres.total_twist() % 2 == 1) {
        ("A centre is a quarter turn off. Which one cannot be known.", &centre_slots)
    } else {
        return Ok(());
    };
    Err(Refusal::new(reason, slots))
}
