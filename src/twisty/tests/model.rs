//! The model derived from geometry: its sizes, its numbering and the group laws.

mod common;

use common::{kind_and_turns, position};
use proptest::prelude::*;
use twisty::PuzzleKind::*;
use twisty::{OrbitLayout, PieceKind, Position, Puzzle, notation, sequence};

#[test]
fn each_solid_has_its_stickers_pieces_and_rotations() {
    let sizes = [
        (Cube2, 24, [8, 0, 0, 0], 24),
        (Cube3, 54, [8, 12, 6, 0], 24),
        (Cube4, 96, [8, 24, 24, 0], 24),
        (Pyraminx, 36, [4, 6, 0, 4], 12),
        (Skewb, 30, [8, 0, 6, 0], 24),
        (Megaminx, 132, [20, 30, 12, 0], 60),
    ];
    for (kind, stickers, pieces, rotations) in sizes {
        let puzzle = Puzzle::get(kind);
        let kinds = [PieceKind::Corner, PieceKind::Edge, PieceKind::Centre, PieceKind::Tip];
        assert_eq!(puzzle.stickers.len(), stickers, "{kind}");
        assert_eq!(kinds.map(|kind| puzzle.slots(kind).count()), pieces, "{kind}");
        assert_eq!(puzzle.rotations.count(), rotations, "{kind}");
    }
}

#[test]
fn every_cube_has_its_stickers_in_rows_and_its_pieces_in_orbits() {
    for size in (2..=17).chain([32, 49, 50]) {
        let puzzle = Puzzle::get(twisty::PuzzleKind::cube(size).unwrap());
        let size = usize::from(size);
        let (inner, odd) = (size - 2, size % 2);
        assert_eq!(
            (puzzle.stickers.len(), puzzle.pieces.len()),
            (6 * size * size, size.pow(3) - inner.pow(3))
        );
        let (edge_orbits, centre_orbits) = (inner / 2 + odd, inner * inner / 4 + odd);
        assert_eq!(puzzle.orbits.len(), 1 + edge_orbits + centre_orbits, "{size}");
        for (number, sticker) in puzzle.stickers.iter().enumerate() {
            let cell =
                (puzzle.faces[sticker.face].flatten(sticker.centre) + 1.0) * size as f32 / 2.0;
            assert_eq!((sticker.face * size + cell.y as usize) * size + cell.x as usize, number);
        }
        let names: std::collections::HashSet<_> =
            (0..puzzle.pieces.len()).map(|slot| puzzle.slot_name(slot)).collect();
        assert_eq!(names.len(), puzzle.pieces.len(), "{size}");
    }
}

#[test]
fn a_long_sequence_does_what_its_turns_do_one_by_one() {
    for (kind, moves) in [
        (Megaminx, "R++ D-- U2 U' F BL2' Uv"),
        (Pyraminx, "U u' l R B' Lv"),
        (Tartan, "R Rw2 x M' U2 U2 F"),
        (twisty::PuzzleKind::cube(9).unwrap(), "4Rw 3Rw' 2-7Uw2 z F Fw2 D'"),
    ] {
        let (turns, start) = (notation::turns(kind, moves).repeat(23), position(kind, "R U"));
        let mut one_by_one = start.clone();
        turns.iter().for_each(|&turn| one_by_one.turn(turn));
        assert_eq!(start.after(&turns), one_by_one, "{kind}");
    }
}

#[test]
fn a_layout_gives_kociembas_arrays() {
    let puzzle = Puzzle::get(Cube3);
    let corners = OrbitLayout::named(puzzle, PieceKind::Corner, "URF UFL ULB UBR DFR DLF DBL DRB");
    let edges = OrbitLayout::named(puzzle, PieceKind::Edge, "UR UF UL UB DR DF DL DB FR FL BL BR");
    let after_f = position(Cube3, "F");
    assert_eq!(corners.read(&after_f).pieces, [1, 5, 2, 3, 0, 4, 6, 7]);
    assert_eq!(corners.read(&after_f).twists, [1, 2, 0, 0, 2, 1, 0, 0]);
    assert_eq!(edges.read(&after_f).pieces, [0, 9, 2, 3, 4, 8, 6, 7, 1, 5, 10, 11]);
    assert_eq!(edges.read(&after_f).twists, [0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0]);
    assert_eq!(
        OrbitLayout::of(puzzle, PieceKind::Centre).read(&after_f).twists,
        [0, 0, 1, 0, 0, 0]
    );
}

#[test]
fn a_turned_face_spins_its_stickers() {
    let puzzle = Puzzle::get(Tartan);
    let centre = position(Tartan, "U'").facelets()[4];
    assert_eq!((centre.sticker, puzzle.spin(centre.rotation, 0)), (4, 270));
}

#[test]
fn only_the_tartan_shows_twisted_centres() {
    assert!(position(Cube3, "(R U)105").is_solved());
    let twisted = position(Megaminx, "(R U)63");
    assert!(twisted.is_solved() && twisted != Position::solved(Megaminx));
    let tartan = position(Tartan, "(R U)105");
    assert!(!tartan.is_solved());
    assert_eq!(
        OrbitLayout::of(tartan.puzzle(), PieceKind::Centre).read(&tartan).twists,
        [1, 1, 0, 0, 0, 0]
    );
}

proptest! {
    #![proptest_config(common::seeded())]

    #[test]
    fn positions_form_a_group((kind, turns) in kind_and_turns()) {
        let third = turns.len() / 3;
        let parts = [&turns[..third], &turns[third..2 * third], &turns[2 * third..]];
        let [a, b, c] = parts.map(|part| Position::from_turns(kind, part));
        let whole = Position::from_turns(kind, &turns);
        prop_assert_eq!(&a.then(&b).then(&c), &whole);
        prop_assert_eq!(&a.then(&b.then(&c)), &whole);
        prop_assert_eq!(whole.then(&whole.inverse()), Position::solved(kind));
        prop_assert_eq!(whole.inverse(), Position::from_turns(kind, &sequence::invert(whole.puzzle(), &turns)));
        prop_assert_eq!(whole.power(-3), whole.then(&whole).then(&whole).inverse());
    }

    #[test]
    fn strict_notation_reads_back_in_both_dialects((kind, turns) in kind_and_turns()) {
        let text = notation::spell(Puzzle::get(kind), &turns);
        for dialect in [notation::Dialect::Sign, notation::Dialect::Slice] {
            let read = notation::parse(kind, &text, dialect).unwrap();
            prop_assert_eq!(read.position(), Position::from_turns(kind, &turns), "{}", text);
        }
    }

    #[test]
    fn holding_a_solved_puzzle_another_way_changes_nothing((kind, turns) in kind_and_turns()) {
        let position = Position::from_turns(kind, &turns);
        for rotation in position.puzzle().rotations.all() {
            let rotated = Position::rotated(kind, rotation);
            prop_assert!(rotated.is_solved());
            prop_assert_eq!(rotated.then(&position).as_held(), position.as_held());
        }
    }

    #[test]
    fn layouts_write_what_they_read((kind, turns) in kind_and_turns()) {
        let position = Position::from_turns(kind, &turns);
        let mut rebuilt = Position::solved(kind);
        for orbit in &position.puzzle().orbits {
            let layout = OrbitLayout::of_orbit(position.puzzle(), orbit);
            rebuilt = layout.write(&rebuilt, &layout.read(&position)).unwrap();
        }
        prop_assert_eq!(rebuilt, position);
    }

    #[test]
    fn sequence_tools_keep_their_meaning((kind, turns) in kind_and_turns()) {
        let puzzle = Puzzle::get(kind);
        let position = Position::from_turns(kind, &turns);
        prop_assert_eq!(&Position::from_turns(kind, &sequence::simplify(puzzle, &turns)), &position);
        let there_and_back = [turns.clone(), sequence::invert(puzzle, &turns)].concat();
        prop_assert_eq!(sequence::simplify(puzzle, &there_and_back), []);
        prop_assert_eq!(&sequence::mirror(puzzle, &sequence::mirror(puzzle, &turns)), &turns);
    }
}

proptest! {
    #![proptest_config(common::seeded())]

    #[test]
    fn a_playhead_agrees_with_a_replay((kind, turns) in common::kind_and_turns(), sides in any::<u64>(), steps in any::<[u8; 6]>()) {
        let start = Position::from_turns(kind, &turns).power(2);
        let on_inverse: Vec<bool> = (0..turns.len()).map(|at| sides >> at & 1 == 1).collect();
        let (mut playhead, mut turns) = (twisty::Playhead::new(&start, &turns, &on_inverse), turns);
        for step in steps.map(|step| usize::from(step) % (turns.len() + 1)) {
            let side = |wanted| (0..step).filter(|&at| on_inverse[at] == wanted).map(|at| turns[at]).collect::<Vec<_>>();
            prop_assert_eq!(playhead.seek(step), &start.after_on_inverse(&side(true)).after(&side(false)));
            turns[step / 2..].reverse();
            playhead.load(&start, &turns, &on_inverse);
        }
    }
}
