//! Paintings and long texts of the cubes past the 4x4x4.

use twisty::notation::{self, Dialect};
use twisty::painting::{FaultKind, Repair, Scheme};
use twisty::{Painting, Position, Puzzle, PuzzleKind, Turn, stickers};

fn cube(size: u8) -> PuzzleKind {
    PuzzleKind::cube(size).unwrap()
}

fn scrambled(kind: PuzzleKind) -> Painting {
    let turns = notation::turns(kind, kind.definition().solving.example).repeat(3);
    Painting::of(&Position::from_turns(kind, &turns), &Scheme::standard(kind))
}

fn legal(painting: &Painting, candidates: impl IntoIterator<Item = Repair>) -> Vec<Repair> {
    let mut repairs: Vec<_> =
        candidates.into_iter().filter(|&it| painting.repaired(it).read().is_ok()).collect();
    repairs.sort_by_key(|repair| repair.stickers());
    repairs
}

#[test]
fn the_short_list_of_repairs_misses_none() {
    let whole = scrambled(cube(5));
    // Two corners' stickers, two middle edges', two wings', two fixed centres, two unlike
    // centres, and a centre with a wing.
    for (first, second) in [(0, 100), (22, 52), (21, 51), (12, 37), (6, 57), (6, 26)] {
        let mut swaps = (second..150).step_by(25).map(|at| whole.repaired(Repair::Swap(first, at)));
        let broken = swaps.find(|broken| broken.read().is_err()).unwrap();
        let colours = broken.colours();
        let pairs = (0..colours.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let all = pairs.filter(|&(a, b)| colours[a] != colours[b]).map(|(a, b)| Repair::Swap(a, b));
        assert_eq!(legal(&broken, broken.candidate_repairs()), legal(&broken, all), "{first}");
    }
}

#[test]
fn a_slip_on_the_largest_cube_has_few_candidates() {
    let whole = scrambled(cube(50));
    let unlike = |from: usize, step: usize| {
        (from..).step_by(step).find(|&at| whole.colours()[at] != whole.colours()[from]).unwrap()
    };
    let recolour = |sticker: usize, shift| Repair::Recolour {
        sticker,
        colour: (whole.colours()[sticker].unwrap() + shift) % 6,
    };
    let swaps =
        [(0, 2500), (7, 2500), (707, 1)].map(|(at, step)| Repair::Swap(at, unlike(at, step)));
    let slips = swaps.map(|swap| (swap, swap)).into_iter();
    for (slip, repair) in slips.chain([0, 7, 707].map(|at| (recolour(at, 1), recolour(at, 0)))) {
        let candidates = whole.repaired(slip).candidate_repairs();
        assert!(candidates.contains(&repair) && candidates.len() < 400, "{slip:?}");
    }
}

#[test]
fn centres_in_the_wrong_orbit_are_all_marked() {
    let solved = Painting::of(&Position::solved(cube(5)), &Scheme::standard(cube(5)));
    let painting = solved.repaired(Repair::Swap(6, 57));
    let fault = painting.read().unwrap_err();
    assert!(matches!(fault.kind, FaultKind::TooManyCentres(_)), "{fault:?}");
    assert!(fault.stickers.len() == 10 && [6, 57].iter().all(|at| fault.stickers.contains(at)));
    let message = fault.report(&painting, &|colour| format!("colour {colour}")).message;
    assert!(message.contains("more than 4 that lie like the up centre"), "{message}");
}

#[test]
fn the_last_piece_of_every_orbit_is_forced() {
    for kind in [5, 6, 7, 12].map(cube) {
        let (whole, puzzle) = (scrambled(kind), Puzzle::get(kind));
        let mut partial = whole.clone();
        let gaps = puzzle.orbits.iter().flat_map(|orbit| &puzzle.pieces[orbit.slots[3]].stickers);
        gaps.for_each(|&sticker| partial.paint(sticker, None));
        assert_eq!(partial.with_forced(), whole, "{kind}");
        assert_eq!(Painting::blank(kind).with_forced(), Painting::blank(kind));
    }
}

#[test]
fn the_limits_on_a_text_grow_with_the_cube() {
    let longest = Turn { grip: 0, layers: (1 << 25) - 1, amount: -1 };
    let text = notation::spell(Puzzle::get(cube(50)), &[longest]) + " ";
    let read = |kind, count| notation::parse(kind, &text.repeat(count), Dialect::Sign);
    assert_eq!(read(cube(50), 160_000).unwrap().turns().unwrap(), vec![longest; 160_000]);
    assert!(read(cube(50), 170_000).unwrap_err().to_string().contains("1000000 bytes"));
}

#[test]
fn another_cubes_string_is_named() {
    let text = stickers::write(&Position::solved(cube(6)));
    let message = stickers::read(cube(7), &text).unwrap_err().to_string();
    assert!(message.contains("6x6x6"), "{message}");
}
