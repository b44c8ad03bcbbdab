//! Chooses the patterns to show.

use plaid::{Cubies, SQUARES};
use twisty::Position;

use crate::seams::lined_up;
use crate::symmetry::Isometry;

/// The best of some positions, by seams and then by symmetry, without any that is another one
/// turned or mirrored.
pub fn best(positions: &[Position], limit: usize) -> Vec<Position> {
    let mut ranked: Vec<(&Position, usize)> =
        positions.iter().map(|position| (position, lined_up(position).len())).collect();
    ranked.sort_by_key(|entry| std::cmp::Reverse(entry.1));
    let (mut kept, mut seen) = (Vec::new(), Vec::new());
    for (position, seams) in ranked {
        let cubies = Cubies::of(position);
        let is_outranked = kept.get(limit - 1).is_some_and(|&(_, least, _)| seams < least);
        if is_outranked || kept.len() >= 8 * limit {
            break;
        }
        if !seen.contains(&cubies) {
            let copies: Vec<Cubies> =
                Isometry::all().map(|isometry| isometry.pattern(&cubies)).collect();
            let symmetries = copies.iter().filter(|&&copy| copy == cubies).count();
            kept.push((showing_its_flaws(&copies), seams, symmetries));
            seen.extend(copies);
        }
    }
    kept.sort_by_key(|&(_, seams, symmetries)| std::cmp::Reverse((seams, symmetries)));
    kept.into_iter().take(limit).map(|entry| entry.0).collect()
}

/// Of a pattern's copies, one with its broken seams on U, R and F, where a picture shows them.
fn showing_its_flaws(copies: &[Cubies]) -> Position {
    let in_sight = |position: &Position| {
        lined_up(position).iter().filter(|seam| seam.0[0][0] < SQUARES / 2).count()
    };
    let positions = copies.iter().filter_map(|copy| copy.position().ok());
    positions.min_by_key(in_sight).expect("the pattern itself")
}
