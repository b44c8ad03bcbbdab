//! Saxe and Hoey's five points, and their claim that no two positions look alike.
//!
//! Each is checked on the pictures themselves, square by square.

use twisty::{PieceKind, Position, PuzzleKind, Rotation};

use crate::symmetry::Isometry;
use crate::{Hue, orders, plaid, puzzle, squares};

/// What blue, green, red and yellow each become.
pub type Recolouring = [Hue; 4];

/// How many cases of a claim were tried, and in how many it held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub held: usize,
    pub tried: usize,
}

impl Tally {
    fn of(cases: &mut dyn Iterator<Item = bool>) -> Self {
        let add =
            |sum: Self, held| Self { held: sum.held + usize::from(held), tried: sum.tried + 1 };
        cases.fold(Self { held: 0, tried: 0 }, add)
    }
}

/// The squares of the solved cube, held as its authors drew it.
pub fn solved() -> Vec<Hue> {
    squares(&Position::solved(PuzzleKind::Tartan))
}

pub fn recoloured(hues: &[Hue], recolouring: Recolouring) -> Vec<Hue> {
    hues.iter().map(|&hue| recolouring[hue as usize]).collect()
}

/// The recolouring that takes one picture to another, if any does.
pub fn recolouring_between(before: &[Hue], after: &[Hue]) -> Option<Recolouring> {
    let mut recolouring = Hue::ALL;
    for (&old, &new) in before.iter().zip(after).take(4) {
        recolouring[old as usize] = new;
    }
    (recoloured(before, recolouring) == after).then_some(recolouring)
}

/// The recolouring that a rotation of the solved cube looks like, read off one plaid.
pub fn recolouring_of(rotation: Rotation) -> Recolouring {
    recolouring_between(&plaid(Rotation::IDENTITY, 0), &plaid(rotation, 0)).expect("one plaid")
}

/// The rotation of the solved cube that a recolouring looks like.
pub fn rotation_for(recolouring: Recolouring) -> Option<Rotation> {
    puzzle().rotations.all().find(|&rotation| recolouring_of(rotation) == recolouring)
}

/// The 24 rotations, in the alphabetical order of their recolourings.
pub fn rotations() -> Vec<Rotation> {
    orders().into_iter().filter_map(rotation_for).collect()
}

/// The faces and corners of the solved cube from which an order of colours is read clockwise.
pub fn readings(order: [Hue; 4]) -> Vec<(usize, usize)> {
    let reads = |&(face, corner): &(usize, usize)| {
        let mut read = plaid(Rotation::IDENTITY, face);
        read.rotate_left(corner);
        read == order
    };
    (0..24).map(|start| (start / 4, start % 4)).filter(reads).collect()
}

/// The slot about which a rotation turns the cube clockwise, and by how many degrees.
pub fn axis(rotation: Rotation) -> Option<(usize, u16)> {
    use PieceKind::*;
    [(Centre, 4), (Centre, 2), (Edge, 2), (Corner, 3)].into_iter().find_map(|(kind, order)| {
        let about = |slot: usize| puzzle().rotations.about(puzzle().pieces[slot].centre, order);
        let slot = puzzle().slots(kind).find(|&slot| about(slot) == Some(rotation))?;
        Some((slot, 360 / u16::from(order)))
    })
}

/// A rotation in words, such as "a turn of 90° clockwise about the up centre".
pub fn rotation_words(rotation: Rotation) -> String {
    let Some((slot, degrees)) = axis(rotation) else { return "no rotation".to_owned() };
    let way = if degrees == 180 { "" } else { " clockwise" };
    format!("a turn of {degrees}°{way} about the {}", puzzle().slot_words(slot))
}

/// Checks the five points, and then that one facelet tells its cubie's rotation.
pub fn check() -> [Tally; 6] {
    let (group, solved) = (&puzzle().rotations, solved());
    let moved = |inverts| -> Vec<Vec<Hue>> {
        group.all().map(|rotation| Isometry { rotation, inverts }.picture(&solved)).collect()
    };
    let (rotated, reflected) = (moved(false), moved(true));
    let recolourings: Vec<_> =
        rotated.iter().map(|picture| recolouring_between(&solved, picture)).collect();
    // A recolouring acts on the cube and a rotation on its place, so they compose in opposite
    // orders.
    let multiplies = |first: Rotation, second: Rotation| {
        let [first, second, product] = [first, second, group.then(first, second)]
            .map(|rotation| recolourings[rotation.index()]);
        let is_alone = recolourings.iter().filter(|&&other| other == product).count() == 1;
        is_alone
            && first.zip(second).map(|(first, second)| second.map(|hue| first[hue as usize]))
                == product
    };
    let tells = |face: usize| {
        let plaids: Vec<_> = group.all().map(|rotation| plaid(rotation, face)).collect();
        (0..24)
            .map(move |index| plaids.iter().filter(|&&other| other == plaids[index]).count() == 1)
    };
    [
        Tally::of(&mut orders().into_iter().map(|order| readings(order).len() == 1)),
        Tally::of(&mut recolourings.iter().map(Option::is_some)),
        Tally::of(
            &mut group
                .all()
                .flat_map(|first| group.all().map(move |second| multiplies(first, second))),
        ),
        Tally::of(
            &mut orders().into_iter().map(|order| rotated.contains(&recoloured(&solved, order))),
        ),
        Tally::of(&mut reflected.iter().map(|picture| rotated.contains(picture))),
        Tally::of(&mut (0..6).flat_map(tells)),
    ]
}
