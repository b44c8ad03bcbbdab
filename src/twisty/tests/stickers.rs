//! Positions from stickers: reading, refusing, repairing and completing.

mod common;

use common::{kind_and_turns, position};
use proptest::prelude::*;
use twisty::PuzzleKind::{self, *};
use twisty::painting::{Fault, FaultKind, Repair, Scheme};
use twisty::{
    BrokenLaw, OrbitLayout, Painting, PieceKind, Position, Puzzle, notation, random, stickers,
};

fn painting(kind: PuzzleKind, text: &str) -> Painting {
    stickers::read(kind, text).unwrap_or_else(|error| panic!("{text}: {error}")).painting
}

/// The solved string with some faces replaced.
fn with_faces(kind: PuzzleKind, faces: &[(usize, &str)]) -> Painting {
    let mut text = stickers::write(&Position::solved(kind));
    for &(face, letters) in faces {
        text.replace_range(face * letters.len()..(face + 1) * letters.len(), letters);
    }
    painting(kind, &text)
}

#[track_caller]
fn solves(kind: PuzzleKind, text: &str, solution: &str) {
    let position = painting(kind, text).read().unwrap().position;
    assert!(position.after(&notation::turns(kind, solution)).is_solved());
}

#[track_caller]
fn fault(painting: &Painting, words: &str) -> Fault {
    let fault = painting.read().unwrap_err();
    let sentence =
        fault.report(painting, &|colour| "URFDLB"[colour.into()..][..1].to_owned()).message;
    assert!(sentence.contains(words), "{sentence}");
    fault
}

fn repairs(painting: &Painting) -> Vec<Repair> {
    painting
        .candidate_repairs()
        .into_iter()
        .filter(|&repair| painting.repaired(repair).read().is_ok())
        .collect()
}

#[test]
fn the_standard_strings() {
    let strings = [
        (Cube3, "R", "UUFUUFUUF RRRRRRRRR FFDFFDFFD DDBDDBDDB LLLLLLLLL UBBUBBUBB"),
        (Cube2, "R", "UFUF RRRR FDFD DBDB LLLL UBUB"),
        (
            Cube4,
            "Rw",
            "UUFFUUFFUUFFUUFF RRRRRRRRRRRRRRRR FFDDFFDDFFDDFFDD DDBBDDBBDDBBDDBB LLLLLLLLLLLLLLLL UUBBUUBBUUBBUUBB",
        ),
        (
            Cube4,
            "2R",
            "UUFUUUFUUUFUUUFU RRRRRRRRRRRRRRRR FFDFFFDFFFDFFFDF DDBDDDBDDDBDDDBD LLLLLLLLLLLLLLLL BUBBBUBBBUBBBUBB",
        ),
        (Pyraminx, "U", "RRRRFFFFF LLFFFLLFL LLLRRLRRR DDDDDDDDD"),
    ];
    for (kind, moves, text) in strings {
        assert_eq!(
            stickers::write(&position(kind, moves)),
            text.replace(' ', ""),
            "{kind} {moves}"
        );
    }
}

#[test]
fn any_holding_scheme_and_symbols() {
    let moved_centres = "UUFUULUUF RFRRFRRFR FFDLLDFFD DDBDDRDDB LLLBBBLLL UBBURRUBB";
    assert!(
        painting(Cube3, moved_centres)
            .read()
            .unwrap()
            .position
            .looks_like(&position(Cube3, "E R").as_held())
    );
    solves(Cube3, "yyyyyyrrr yooyooyoo ggggggggg ooowwwwww rrwrrwrrw bbbbbbbbb", "F'");
    solves(Cube3, "wwgwwgwwg rrrrrrrrr ggbggbggb bbybbybby ooooooooo wyywyywyy", "R'");
    solves(Cube2, "\u{feff}1313,2222,3434\r\n4646,5555,1616\r\n", "R'");
    solves(Cube2, "uFuf RRrr FDFD DBDB LLLL UBUB", "R'");
    solves(Cube2, "aAaA bbbb ABAB BCBC cccc aCaC", "R'");
    solves(Cube2, "   UF\n   UF\nLL FD RR UB\nLL FD RR UB\n   DB\n   DB", "R'");
}

#[test]
fn damaged_strings_name_the_place() {
    let refusal = |text: &str| {
        stickers::read(Cube2, text)
            .map(drop)
            .map_err(|error| (text[error.place.span].to_owned(), error.cause.to_string()))
            .unwrap_err()
    };
    let (place, cause) = refusal("UFUF RRRR FDF DBDB LLLL UBUB");
    assert!(place == "FDF" && cause.contains("front face has 3"), "{cause}");
    assert!(refusal("U").1.starts_with("There is 1 sticker here"));
    assert_eq!(refusal("UFUF RRRR FDFD DBDB LLXL UBUB").0, "X");
    assert!(refusal(&"U".repeat(54)).1.contains("Is this a 3x3x3?"));
    assert!(refusal("UFUF LLLL FDFD RRRR UBUB DBDB").1.contains("U L F R B D"));
}

#[test]
fn a_damaged_string_is_not_taken_for_moves() {
    let whole = stickers::write(&position(Cube3, "R U F2 D"));
    let spaced: String = whole.chars().flat_map(|letter| [letter, ' ']).collect();
    for text in [&whole[1..], &spaced[2..], &spaced[4..], &whole[..45]] {
        assert!(stickers::resembles_stickers(Cube3, text), "{text}");
    }
    for text in
        ["FFBBUUDDLLRR".to_owned(), "R U F D ".repeat(14), "R2U2F2D2".repeat(7), "RUF'D".repeat(14)]
    {
        assert!(!stickers::resembles_stickers(Cube3, &text), "{text}");
    }
}

#[test]
fn broken_laws_blame_no_sticker() {
    let cases = [
        (["UUUUUUUUF", "URRRRRRRR", "FFRFFFFFF"], "corner is twisted"),
        (["UUUUUUUFU", "RRRRRRRRR", "FUFFFFFFF"], "edge is flipped"),
        (["UUUUUUUUU", "RFRRRRRRR", "FRFFFFFFF"], "pieces are swapped"),
    ];
    for ([up, right, front], words) in cases {
        assert_eq!(
            fault(&with_faces(Cube3, &[(0, up), (1, right), (2, front)]), words).stickers,
            []
        );
    }
}

#[test]
fn unreal_pieces_are_marked() {
    let mirrored = with_faces(Cube3, &[(1, "FRRRRRRRR"), (2, "FFRFFFFFF")]);
    assert_eq!(
        fault(&mirrored, "up-front-right corner has its colours (U, F and R) in mirror order")
            .stickers,
        [8, 9, 20]
    );
    assert!(repairs(&mirrored).contains(&Repair::Swap(9, 20)));
    let miscounted = with_faces(Cube3, &[(0, "UUUUUUUUD")]);
    assert_eq!(fault(&miscounted, "U has 8 and D has 10").stickers, [8]);
    assert_eq!(repairs(&miscounted), [Repair::Recolour { sticker: 8, colour: 0 }]);
    fault(&with_faces(Cube3, &[(0, "UUUUUUUBU"), (5, "BBBBBBBUB")]), "no piece has those colours");
    fault(
        &with_faces(Cube3, &[(0, "UUUURUUUU"), (1, "RRRRRRRRU")]),
        "twice: the up centre and the right centre",
    );
}

#[test]
fn parities_of_the_4x4x4() {
    assert!(with_faces(Cube4, &[(0, "UUUUUUUUUUUUUFFU"), (2, "FUUFFFFFFFFFFFFF")]).read().is_ok());
    assert!(with_faces(Cube4, &[(2, "FBBFFFFFFFFFFFFF"), (5, "BFFBBBBBBBBBBBBB")]).read().is_ok());
    fault(
        &with_faces(Cube4, &[(0, "UUUUUUUUUUUUUFUU"), (2, "FUFFFFFFFFFFFFFF")]),
        "cannot be reversed alone",
    );
}

#[test]
fn a_picture_cube_with_one_centre_off_is_refused() {
    let mut painting = Painting::of(&Position::solved(Tartan), &Scheme::standard(Tartan));
    painting.set_mark(4, 1);
    assert_eq!(painting.read().unwrap_err().kind, FaultKind::Law(BrokenLaw::CentreTwist));
    painting.set_mark(4, 2);
    assert_eq!(painting.read().unwrap().position, position(Tartan, "(U R L U2 R' L')2"));
}

#[test]
fn one_twist_or_swap_breaks_a_law_unless_the_puzzle_allows_it() {
    use PieceKind::*;
    let allowed_twists =
        [(Cube3, Centre), (Skewb, Centre), (Megaminx, Centre), (Pyraminx, Corner), (Pyraminx, Tip)];
    let allowed_swaps =
        [(Cube2, Corner), (Cube4, Corner), (Cube4, Edge), (Cube4, Centre), (Cube4Super, Edge)];
    for kind in PuzzleKind::ALL {
        let start = random::position(kind, &mut random::seeded(3));
        for pieces in [Corner, Edge, Centre, Tip]
            .into_iter()
            .filter(|&pieces| start.puzzle().slots(pieces).count() > 0)
        {
            let layout = OrbitLayout::of(start.puzzle(), pieces);
            let (mut twisted, mut swapped) = (layout.read(&start), layout.read(&start));
            twisted.twists[0] = (twisted.twists[0] + 1) % layout.twist_count();
            swapped.pieces.swap(0, 1);
            let [twist_is_legal, swap_is_legal] = [twisted, swapped]
                .map(|orbit| layout.write(&start, &orbit).unwrap().check().is_ok());
            assert_eq!(
                twist_is_legal,
                layout.twist_count() == 1 || allowed_twists.contains(&(kind, pieces)),
                "{kind} {pieces:?}"
            );
            assert_eq!(swap_is_legal, allowed_swaps.contains(&(kind, pieces)), "{kind} {pieces:?}");
        }
    }
}

#[test]
fn random_positions_are_pinned_and_even() {
    assert_eq!(
        stickers::write(&random::position(Cube2, &mut random::seeded(1))),
        "LFUBDDDBBRRFFLDLURLURFUB"
    );
    let mut generator = random::seeded(2);
    let mut counts = [0; 24];
    for _ in 0..2400 {
        counts[random::position(Cube3, &mut generator).rotations()[0].index()] += 1;
    }
    assert!(counts.iter().all(|count| (65..135).contains(count)), "{counts:?}");
}

#[test]
fn the_last_piece_is_forced() {
    for kind in [Cube2, Cube3, Cube4, Skewb, Megaminx] {
        let whole =
            Painting::of(&random::position(kind, &mut random::seeded(4)), &Scheme::standard(kind));
        let mut partial = whole.clone();
        Puzzle::get(kind).pieces[0]
            .stickers
            .iter()
            .for_each(|&sticker| partial.paint(sticker, None));
        assert_eq!(partial.with_forced(), whole, "{kind}");
    }
    assert_eq!(Painting::blank(Cube3).with_forced(), Painting::blank(Cube3));
}

fn recoloured(painting: &Painting, swaps: &[u8]) -> Painting {
    let mut colours: Vec<u8> = (0..painting.puzzle().faces.len() as u8).collect();
    (0..colours.len())
        .zip(swaps)
        .for_each(|(at, &other)| colours.swap(at, usize::from(other) % (at + 1)));
    let mut recoloured = painting.clone();
    for (sticker, colour) in painting.colours().iter().enumerate() {
        recoloured.paint(sticker, colour.map(|colour| colours[usize::from(colour)]));
    }
    recoloured
}

proptest! {
    #![proptest_config(common::seeded())]

    #[test]
    fn any_scheme_and_holding_reads_as_the_same_position((kind, turns) in kind_and_turns(), swaps in any::<[u8; 12]>()) {
        let position = Position::from_turns(kind, &turns);
        prop_assert_eq!(position.check(), Ok(()));
        let standard = Painting::of(&position, &Scheme::standard(kind));
        let painting = if kind == Cube4Super { standard } else { recoloured(&standard, &swaps) };
        let reading = painting.read().unwrap();
        prop_assert!(reading.position.as_held().looks_like(&position.as_held()));
        prop_assert_eq!(reading.position.as_kind(kind.supercube()).check(), Ok(()));
        prop_assert_eq!(Painting::of(&reading.position, &reading.scheme), painting);
    }

    #[test]
    fn strings_read_back((kind, turns) in kind_and_turns()) {
        let kind = if kind == Tartan { Cube3 } else { kind };
        let position = Position::from_turns(kind, &turns);
        let text = stickers::write(&position);
        prop_assert!(stickers::resembles_stickers(kind, &text));
        prop_assert_eq!(painting(kind, &text.to_lowercase()), Painting::of(&position, &Scheme::standard(kind)));
    }

    #[test]
    fn forced_stickers_are_true_and_a_slip_can_be_repaired((kind, turns) in kind_and_turns(), noise in any::<[u8; 32]>()) {
        let whole = Painting::of(&Position::from_turns(kind.plain(), &turns), &Scheme::standard(kind));
        let [slip, gaps @ ..] = noise.map(|byte| usize::from(byte) % whole.colours().len());
        let mut partial = whole.clone();
        gaps[..slip % 31].iter().for_each(|&sticker| partial.paint(sticker, None));
        for (forced, truth) in partial.with_forced().colours().iter().zip(whole.colours()) {
            prop_assert!(forced.is_none() || forced == truth);
        }
        let colour = whole.colours()[slip].unwrap();
        let slipped = whole.repaired(Repair::Recolour { sticker: slip, colour: (colour + 1) % 4 });
        let repair = Repair::Recolour { sticker: slip, colour };
        prop_assert!(repairs(&slipped).contains(&repair));
    }
}

#[test]
fn a_net_on_one_line_is_read_with_a_note() {
    let net =
        stickers::read(Cube3, "rrrwwwwwwwoogggrrybbbwoogggrrybbbwoogggrrybbbyyyyyyooo").unwrap();
    assert_eq!(net.painting.read().unwrap().position.colours(), position(Cube3, "B").colours());
    assert!(net.note.is_some());
    assert_eq!(stickers::read(Cube2, "UFUF RRRR FDFD DBDB LLLL UBUB").unwrap().note, None);
}

#[test]
fn moves_with_evenly_shared_symbols_are_still_moves() {
    assert!(!stickers::resembles_stickers(Cube2, &"R F D2 B x ".repeat(4)));
    assert!(stickers::resembles_stickers(Cube2, "U2U2 RRRR 2D2D DBDB LLLL UBUB"));
}

#[test]
fn big_cubes_have_positions_strings_and_laws() {
    for kind in [5, 6, 7, 17].into_iter().filter_map(PuzzleKind::cube) {
        let start = random::position(kind, &mut random::seeded(5));
        let read = painting(kind, &stickers::write(&start)).read().unwrap().position;
        assert!(read.looks_like(&start), "{kind}");
        for orbit in &start.puzzle().orbits {
            let layout = OrbitLayout::of_orbit(start.puzzle(), orbit);
            let mut swapped = layout.read(&start);
            swapped.pieces.swap(0, 1);
            // Only the corners, middle edges and fixed centres of an odd cube are bound by parity.
            let is_free = orbit.slots.len() == 24 || kind.cube_size().unwrap() % 2 == 0;
            assert_eq!(layout.write(&start, &swapped).unwrap().check().is_ok(), is_free, "{kind}");
        }
    }
}
