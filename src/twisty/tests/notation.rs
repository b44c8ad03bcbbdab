//! Moves as people really write them.

#[expect(dead_code, reason = "each test file uses its own part")]
mod common;

use common::position;
use errors::notation::NotationError;
use twisty::PuzzleKind::{self, *};
use twisty::notation::{Dialect, parse, spell, turns};
use twisty::{Metric, Position, Puzzle, analysis, sequence};

#[track_caller]
fn reads(kind: PuzzleKind, text: &str, strict: &str) {
    let sequence =
        parse(kind, text, Dialect::Sign).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(spell(Puzzle::get(kind), &sequence.turns().unwrap()), strict, "{text}");
    assert_eq!(sequence.position(), position(kind, strict), "{text}");
}

#[track_caller]
fn refuses(kind: PuzzleKind, text: &str, place: &str, reason: &str) {
    let error = parse(kind, text, Dialect::Sign).expect_err(text);
    assert_eq!(&text[error.place.span.clone()], place, "{error}");
    assert!(error.cause.to_string().contains(reason), "{error}");
}

#[track_caller]
fn notes(kind: PuzzleKind, text: &str, strict: &str, words: &str) {
    reads(kind, text, strict);
    let note = parse(kind, text, Dialect::Sign).unwrap().note().unwrap_or_default();
    assert!(note.contains(words) && note.is_empty() == words.is_empty(), "{text}: {note}");
}

fn changed_stickers(position: &Position) -> usize {
    let solved = Position::solved(position.kind()).colours();
    position.colours().iter().zip(solved).filter(|&(&colour, home)| colour != home).count()
}

#[test]
fn every_kind_of_prime_and_separator() {
    reads(Cube3, "F’ D′ L‘ Bʼ R` U´ Ri", "F' D' L' B' R' U' R'");
    reads(Cube3, "\u{feff}F\tD\u{a0}L\r\nB, R,U\u{200b}", "F D L B R U");
    reads(Cube3, "F D// it's step 1\nL /* it’s [odd */ B", "F D L B");
    reads(Cube3, "12. R U²", "R U2");
}

#[test]
fn moves_without_spaces() {
    reads(Cube3, "F2D'L", "F2 D' L");
    reads(Cube3, "[F,D][L,B]", "F D F' D' L B L' B'");
    reads(Cube3, "FFBBUUDDLLRR", "F F B B U U D D L L R R");
    reads(Cube4, "U2R", "U2 R");
    reads(Megaminx, "BL", "BL");
    reads(Skewb, "R'UL'B", "R' U L' B");
    reads(Pyraminx, "UBLu", "U B L u");
}

#[test]
fn amounts() {
    reads(Cube3, "D'2 D2' D3 D4 R0 D2147483647", "D2 D2 D' D'");
    reads(Megaminx, "D2' D2 D'2 D3", "D2' D2 D2' D2'");
    reads(Cube3, "l' D l z' F y2 M2' X", "Lw' D Lw z' F y2 M2 x");
    reads(Pyraminx, "U2 u2 l'", "U' u' l'");
}

#[test]
fn brackets() {
    reads(Cube3, "[R: U] [F: D, L]", "R U R' F D L D' L' F'");
    reads(Cube3, "(R U)2' (F, D)' [R U]2", "U' R' U' R' D' F' R U R U");
    reads(Cube3, "(R U)*2 (F) x2", "R U R U F x2");
    refuses(Cube3, "(R U)x3", "x3", "repeat or a rotation");
    refuses(Cube3, "R [u] F", "[u]", "rotation");
    refuses(Cube3, "[R, U, F]", ",", "Expected ]");
    refuses(Cube3, "R U)", ")", "closes nothing");
    refuses(Cube3, "R /* U", "/*", "never closed");
}

#[test]
fn a_bracketed_group_is_one_part() {
    let parts = parse(Cube3, "U, R2 [R, U]", Dialect::Sign).unwrap().parts();
    assert_eq!(parts.iter().map(|part| part.turns().unwrap().len()).collect::<Vec<_>>(), [1, 1, 4]);
}

#[test]
fn other_solvers_output() {
    reads(Cube3, "L3 U1 B1 (19f)", "L' U B");
    reads(Cube3, "R U . F2 (3f*)", "R U F2");
    reads(Cube3, "R U (2f)", "R U");
    reads(Cube4, "R (2f) U", "R Fw U");
}

#[test]
fn errors_point_at_the_text() {
    refuses(Cube3, "F D 2'", "2", "belongs to no move");
    refuses(Cube3, "4F", "4F", "from 1 to 3");
    refuses(Cube4, "R 5Uw", "5Uw", "from 1 to 4");
    refuses(Cube3, "3Rw", "3Rw", "fewer than all 3");
    refuses(Cube4, "1Rw", "1Rw", "more than 1");
    refuses(Cube2, "Rw", "Rw", "no wide moves");
    refuses(Cube2, "M", "M", "no middle layer");
    refuses(Cube3, "(R U", "(", "never closed");
    refuses(Cube3, "R''", "'", "one prime");
    refuses(Cube3, "R++", "R++", "Megaminx");
    refuses(Cube3, "R Q", "Q", "not a move");
    refuses(Cube3, "R2147483648", "2147483648", "at most");
    refuses(Skewb, "R r", "r", "algorithm sheets");
    refuses(Cube4, "3-2Rw", "3-2Rw", "as in 2-3");
    refuses(Cube3, "R-1 U", "R-1", "with a prime, as in R'");
    refuses(Megaminx, "R++2 U", "R++2", "no number follows");
    refuses(Megaminx, "x", "x", "only by a half turn");
    refuses(Cube3, "R(2)", "2", "belongs to no move");
    let error = parse(Cube3, "R’ U\nF’ é", Dialect::Sign).unwrap_err();
    assert!(error.to_string().starts_with("At line 2, character 4: "), "{error}");
}

#[test]
fn the_two_dialects_of_the_4x4x4() {
    reads(Cube4, "Ff2 M' 2-3r 3Rw 3R", "Fw2 2-3Lw' 2-3Rw 3Rw 2L'");
    reads(Cube4, "r2 (Uu)2", "2R2 Uw Uw");
    let parity = "r2 B2 U2 l U2 r' U2 r U2 F2 r F2 l' B2 r2";
    for (dialect, changed) in [(Dialect::Slice, 4), (Dialect::Sign, 14)] {
        let sequence = parse(Cube4, parity, dialect).unwrap();
        assert_eq!(changed_stickers(&sequence.position()), changed);
        assert!(sequence.note().unwrap().contains(&format!("(the {} dialect)", dialect.name())));
    }
    assert_eq!(parse(Cube4, "Rr", Dialect::Sign).unwrap().dialect, Dialect::Slice);
    assert_eq!(parse(Cube4, "Rw 2R", Dialect::Sign).unwrap().note(), None);
}

#[test]
fn pochmanns_moves_carry_the_centres() {
    reads(Megaminx, "R++ D-- U' R— D−−", "R++ D-- U' R-- D--");
    assert_eq!(position(Megaminx, "R++ D++"), position(Megaminx, "L2 Lv2' U2 Uv2'"));
    assert_eq!(position(Megaminx, "R+ R+"), position(Megaminx, "R++"));
    assert_ne!(position(Megaminx, "R++ D-- U'").colours()[0], 0);
}

#[test]
fn a_name_that_could_be_two_moves_gets_a_note() {
    assert!(parse(Skewb, "R UL'", Dialect::Sign).unwrap().note().unwrap().contains("U L"));
}

#[test]
fn huge_sequences_are_exact_or_refused() {
    let sequence = parse(Cube3, "((((R U)9999)9999)9999)9999", Dialect::Sign).unwrap();
    assert_eq!(
        sequence.position(),
        position(Cube3, &"R U ".repeat((9999u64.pow(4) % 420) as usize))
    );
    assert_eq!(sequence.turns(), Err(NotationError::TooManyMoves(100_000)));
    reads(Cube3, "(((R U)99999999)99999999)0 (()999999999)999999999", "");
    refuses(Cube3, &format!("{}R{}", "(".repeat(10_000), ")".repeat(10_000)), "(", "100 deep");
    refuses(Cube3, &"R ".repeat(100_001), "", "200000 bytes");
}

#[test]
fn cancelling_moves_and_rotations_leave_it_solved() {
    assert!(position(Cube3, "F D D' F'").is_solved());
    assert!(position(Cube3, "R M' L' y").is_solved());
    assert!(position(Cube2, "R L'").is_solved());
    assert!(!position(Cube3, "M").is_solved());
}

#[test]
fn lengths_orders_and_cycles() {
    let (cube3, mixed) = (Puzzle::get(Cube3), turns(Cube3, "R2 M x Uw'"));
    assert_eq!(Metric::ALL.map(|metric| metric.length(cube3, &mixed)), [4, 5]);
    assert_eq!(spell(cube3, &sequence::mirror(cube3, &turns(Cube3, "R U' M x"))), "L' U M x");
    assert_eq!(spell(cube3, &sequence::simplify(cube3, &turns(Cube3, "R L R U U' L'"))), "R2");
    let order = analysis::order(&position(Cube4, "F D"));
    assert_eq!((order.by_colours, order.by_pieces), (105, 420));
    let cycles = analysis::cycles(&position(Cube3, "R2 U R U R' U' R' U' R' U R'"));
    let edges = cycles.iter().find(|cycle| cycle.slots.len() > 1).unwrap();
    assert_eq!(
        edges.slots.iter().map(|&slot| cube3.slot_name(slot)).collect::<Vec<_>>(),
        ["UL", "UR", "UF"]
    );
}

#[test]
fn lengths_and_labels_are_no_moves() {
    let lengths = ["(4)", "(3 HTM)", "(4q*, 3f)", "(3f*,4q)", "[3 moves]", "(12 stm; 14 ETM)"];
    for length in lengths {
        notes(Cube3, &format!("R U2 F {length}"), "R U2 F", "");
        notes(Cube4, &format!("{length} R U2 F"), "R U2 F", "");
    }
    notes(Cube3, "E1. R U", "R U", "");
    notes(Cube3, "E2) R U", "R U", "");
    notes(Cube3, "E2 . R", "E2 R", "");
    notes(Cube4, "(2R) (2-3Fw)", "2R 2-3Fw", "");
    notes(Cube4, "(2f) R U", "Fw R U", "If it is the length");
}

#[test]
fn a_word_is_never_silently_moves() {
    for word in ["Sexy", "Ua", "Rb", "sexy", "Sune"] {
        refuses(Cube3, &format!("R U R' U' ({word})"), word, "looks like a name");
    }
    notes(Cube3, "R Sexy", "R S E x y", "\"Sexy\" was read as moves");
    notes(Cube3, "R (F2L)", "R F2 L", "\"F2L\"");
    notes(Cube3, "R (LSE)", "R L S E", "\"LSE\"");
    notes(Cube3, "(Rw) (Ri) (RU)2 Rwi", "Rw R' R U R U Rw'", "");
    notes(Pyraminx, "U (ulr)2", "U u l r u l r", "");
}

#[test]
fn singmasters_pairs() {
    notes(Cube3, "Fs", "F B'", "Fs was read as Singmaster's pair F B'");
    notes(Cube3, "Fa Ra' Us2 D2s L's", "F B R' L' U2 D2 D2 U2 L' R", "pair F B");
    notes(Cube4, "FsRs⁻¹", "F B' R' L", "Singmaster");
    notes(Cube3, "F s R^-1", "F S R'", "");
}

#[test]
fn round_brackets_group_with_a_note_where_they_might_be_niss() {
    notes(Cube3, "L D B\nB' // normal\n(L) // inverse", "L D B B' L", "NISS");
    notes(Cube3, "F (R U) // EO", "F R U", "NISS");
    notes(Cube3, "F (R U) (3/3)", "F R U", "NISS");
    notes(Cube3, "F (R U) // insert", "F R U", "");
    notes(Cube3, "(R U)' // the inverse", "U' R'", "");
}

#[test]
fn other_names_for_the_megaminx_and_the_pyraminx() {
    notes(Megaminx, "DR DBR2 DL' DBL R++", "FR DR2 FL' DL R++", "names of TNoodle");
    notes(Megaminx, "U DR", "U DR", "Twizzle calls FR");
    notes(Megaminx, "+- ++ U\n-+ — U'", "R++ D-- R++ D++ U R-- D++ R-- D-- U'", "");
    assert!(position(Megaminx, "x2").is_solved());
    assert_eq!(position(Megaminx, "x2 U x2'"), position(Megaminx, "D"));
    notes(Pyraminx, "2U 1U 2u 2D 2-3U", "U u 2u 2u' 2-3U", "");
    assert_eq!(position(Pyraminx, "2u"), position(Pyraminx, "U u'"));
}

#[test]
fn big_cubes_count_their_layers() {
    let [five, fifty] = [5, 50].map(|size| PuzzleKind::cube(size).unwrap());
    reads(five, "3Rw 2-4Lw M m 3R 4R 4Uw x", "3Rw 2-4Lw M 2-4Lw M' 2L' 4Uw x");
    reads(fifty, "25Rw2 49U 9-33Fw' y", "25Rw2 2D' 9-33Fw' y");
    refuses(fifty, "51R", "51R", "from 1 to 50");
}
