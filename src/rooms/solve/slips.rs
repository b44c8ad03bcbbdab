//! The mistakes that people make, in turning and in painting, the likeliest first.

use draw::puzzle::Palette;
use twisty::painting::Repair;
use twisty::{Painting, Position, Turn, sequence};

/// A slip usually shows within so many moves.
const MOVES_BACK: usize = 3;

/// One thing that may have gone wrong. Moves are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Missed(usize),
    Reversed(usize),
    Doubled(usize),
    /// The same turn of the face, or the corner, with this grip.
    WrongFace(usize, u8),
    /// The same turn of so many layers, one more or fewer than it should have.
    WrongDepth(usize, usize),
    /// The next move has been made already.
    Ahead(usize),
    HeldAnotherWay,
}

/// What the puzzle would look like after each slip, with no picture twice. It should look like
/// `expected`, once `made` of the turns are made.
pub fn slips(expected: &Position, turns: &[Turn], made: usize) -> Vec<(Slip, Position)> {
    let puzzle = expected.puzzle();
    let with = |at: usize, instead: &[Turn]| {
        let undone = sequence::invert(puzzle, &turns[at..made]);
        expected.after(&[&undone, instead, &turns[at + 1..made]].concat())
    };
    let miscounted = |at: usize| {
        let turn = turns[at];
        // A half turn goes wrong by stopping half way, in either direction.
        let (short, long) = match turn.inverse(puzzle) == turn {
            true => (turn.with_amount(-1, puzzle), turn.with_amount(1, puzzle)),
            false => (turn.inverse(puzzle), turn.with_amount(2 * i64::from(turn.amount), puzzle)),
        };
        [
            (Slip::Reversed(at), with(at, &[short])),
            (Slip::Missed(at), with(at, &[])),
            (Slip::Doubled(at), with(at, &[long])),
        ]
    };
    let mut recent = (made.saturating_sub(MOVES_BACK)..made).rev();
    let mut all: Vec<_> = recent.next().into_iter().flat_map(miscounted).collect();
    if let Some(last) = made.checked_sub(1).filter(|_| puzzle.kind.is_big_cube()) {
        let depths = [turns[last].layers >> 1, turns[last].layers << 1 | 1].into_iter();
        all.extend(depths.filter(|&layers| layers != 0).map(|layers| {
            let slip = Slip::WrongDepth(last, layers.count_ones() as usize);
            (slip, with(last, &[Turn { layers, ..turns[last] }]))
        }));
    }
    all.extend(turns.get(made).map(|&next| (Slip::Ahead(made), expected.after(&[next]))));
    if let Some(last) = made.checked_sub(1) {
        let grips = puzzle
            .opposite_grip(turns[last].grip)
            .into_iter()
            .chain(0..puzzle.definition.solving_grips);
        all.extend(grips.map(|grip| {
            (Slip::WrongFace(last, grip), with(last, &[Turn { grip, ..turns[last] }]))
        }));
    }
    let holds = sequence::all_holds(puzzle).into_iter().filter(|(_, turns)| turns.len() == 1);
    all.extend(holds.take(9).map(|(hold, _)| (Slip::HeldAnotherWay, expected.held(hold))));
    all.extend(recent.flat_map(miscounted));

    let mut seen = vec![expected.clone()];
    all.retain(|(_, position)| {
        let is_new = !seen.iter().any(|known| known.looks_like(position));
        seen.push(position.clone());
        is_new
    });
    all
}

/// People confuse colours that look alike, and stickers that lie side by side.
pub fn likeliest_first(repairs: &mut [Repair], painting: &Painting, palette: &Palette) {
    let unlikeness = |first: Option<u8>, second: Option<u8>| {
        let [first, second] =
            [first, second].map(|it| palette.colours[usize::from(it.unwrap_or(0))].0.to_le_bytes());
        first.into_iter().zip(second).map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>()
    };
    let (colours, stickers) = (painting.colours(), &painting.puzzle().stickers);
    repairs.sort_by_key(|&repair| match repair {
        Repair::Recolour { sticker, colour } => (0, unlikeness(colours[sticker], Some(colour))),
        Repair::Swap(first, second) if stickers[first].face == stickers[second].face => {
            (1, (100.0 * stickers[first].centre.distance(stickers[second].centre)) as u32)
        }
        Repair::Swap(first, second) => (2, unlikeness(colours[first], colours[second])),
    });
}

#[cfg(test)]
mod tests {
    use twisty::PuzzleKind::Cube3;
    use twisty::notation::turns;
    use twisty::painting::Scheme;

    use super::*;

    #[test]
    fn each_kind_of_slip_is_offered() {
        let start = Position::from_turns(Cube3, &turns(Cube3, "F2 L D' B"));
        let offered = slips(&start.after(&turns(Cube3, "R2 U")), &turns(Cube3, "R2 U F"), 2);
        for (really, slip) in [
            ("R2 U'", Slip::Reversed(1)),
            ("R2", Slip::Missed(1)),
            ("R2 U2", Slip::Doubled(1)),
            ("R2 D", Slip::WrongFace(1, 3)),
            ("R2 U F", Slip::Ahead(2)),
            ("R2 U y", Slip::HeldAnotherWay),
            ("R U", Slip::Doubled(0)),
        ] {
            assert!(offered.contains(&(slip, start.after(&turns(Cube3, really)))), "{really}");
        }
    }

    #[test]
    fn a_big_cubes_layers_may_be_miscounted() {
        let kind = twisty::PuzzleKind::cube(7).unwrap();
        let after = |moves| Position::from_turns(kind, &turns(kind, moves));
        let offered = slips(&after("U 3Rw"), &turns(kind, "U 3Rw F"), 2);
        for (really, layers) in [("U Rw", 2), ("U 4Rw", 4)] {
            assert!(offered.contains(&(Slip::WrongDepth(1, layers), after(really))), "{really}");
        }
    }

    #[test]
    fn red_for_orange_is_likelier_than_red_for_blue() {
        let painting = Painting::of(&Position::solved(Cube3), &Scheme::standard(Cube3));
        let [blue, orange] = [5, 4].map(|colour| Repair::Recolour { sticker: 9, colour });
        let mut repairs = [Repair::Swap(0, 20), blue, orange];
        likeliest_first(&mut repairs, &painting, &Palette::standard(Cube3));
        assert_eq!(repairs, [orange, blue, Repair::Swap(0, 20)]);
    }
}
