//! Positions that agree with a drawing of some of their squares.

use errors::tartan::TartanError;
use meter::Meter;
use twisty::{Position, PuzzleKind, Rotation};

use super::family::Family;
use super::slots::{RotationSets, SLOTS, free_choices, rotations_where};
use crate::symmetry::{CLASSES, Isometry, conjugates};
use crate::{Hue, PlaidError, plaid, puzzle};

/// The work of counting one family, at most.
const UNITS_PER_FAMILY: u64 = 50_000;

pub struct Completions {
    /// How many positions agree with the drawing, over all 24 ways of holding the cube.
    pub count: u128,
    /// Some of them, the most symmetric first.
    pub examples: Vec<Position>,
}

/// Completes a drawing, which has a colour or none for each square, or says why nothing can.
pub async fn complete(
    drawing: &[Option<Hue>],
    limit: usize,
    meter: &Meter,
) -> Result<Completions, PlaidError> {
    let fitting = fitting_rotations(drawing)?;
    let (group, free) = (&puzzle().rotations, free_choices());
    let mut count = 0;
    let mut holdings = Vec::new();
    for holding in group.all() {
        let choices: RotationSets = std::array::from_fn(|slot| {
            free[slot]
                & rotations_where(|turned| {
                    fitting[slot] >> group.then(holding, turned).index() & 1 == 1
                })
        });
        let here = Family::within(&[Isometry::default()], &choices).count();
        holdings.extend((here > 0).then_some((holding, choices)));
        count += here;
        meter.report("Counting the positions that fit", holding.index() as u64, 24);
        meter.spend(UNITS_PER_FAMILY).await;
    }
    if count == 0 {
        return Err(PlaidError::new(TartanError::Unreachable, &[]));
    }
    Ok(Completions { count, examples: most_symmetric(&holdings, limit, meter).await })
}

async fn most_symmetric(
    holdings: &[(Rotation, RotationSets)],
    limit: usize,
    meter: &Meter,
) -> Vec<Position> {
    let mut examples: Vec<Position> = Vec::new();
    for class in 0..CLASSES.len() {
        meter.report("Looking for the most symmetric", class as u64, CLASSES.len() as u64);
        for subgroup in conjugates(class) {
            for (holding, choices) in holdings {
                let family = Family::within(&subgroup, choices);
                for held in (0..).map_while(|number| family.nth(number)).take(2 * limit) {
                    // A recolouring of an earlier example would show nothing new.
                    if examples.iter().all(|known| known.as_held() != held) {
                        examples.push(Position::rotated(PuzzleKind::Tartan, *holding).then(&held));
                    }
                    if examples.len() == limit {
                        return examples;
                    }
                }
                meter.spend(UNITS_PER_FAMILY / subgroup.len() as u64).await;
            }
        }
    }
    examples
}

/// The rotations with which each slot's cubie shows what is drawn on it.
fn fitting_rotations(drawing: &[Option<Hue>]) -> Result<RotationSets, PlaidError> {
    let mut fitting = [u32::MAX; SLOTS];
    for (square, &drawn) in drawing.iter().enumerate() {
        let Some(hue) = drawn else { continue };
        let slot = puzzle().stickers[square / 4].piece;
        fitting[slot] &=
            rotations_where(|rotation| plaid(rotation, square / 36)[square % 4] == hue);
        if fitting[slot] == 0 {
            let cause = TartanError::NoCubieFits { slot: puzzle().slot_words(slot) };
            return Err(PlaidError::new(cause, &[slot]));
        }
    }
    Ok(fitting)
}
