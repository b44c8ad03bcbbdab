//! `solve`, `show` and `scramble`.

use crate::{cubarium, prints};

#[test]
fn each_line_gets_one_line() {
    let (status, output, _) = cubarium(&["solve", "3x3x3"], b"R U\n\nR Q\nF F'\nD2");
    let lines: Vec<&str> = output.lines().collect();
    assert_eq!((status, lines.len()), (1, 5));
    assert_eq!([lines[0], lines[1], lines[3], lines[4]], ["U' R'", "", "", "D2"]);
    assert!(lines[2].starts_with("error: At character 3:"), "{output}");
}

#[test]
fn files_from_windows_read_like_clean_ones() {
    let text = "\u{feff}U’ l\r\nR\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.as_bytes(), &utf16, b"U\x92 l\rR"] {
        assert_eq!(
            cubarium(&["solve", "pyraminx"], input),
            (0, "U l'\nR'\n".to_owned(), String::new())
        );
    }
}

#[test]
fn stickers_need_their_flag() {
    let stickers = prints(&["show", "3x3x3", "R"]);
    assert_eq!(stickers, "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB\n");
    assert_eq!(prints(&["solve", "3x3x3", &stickers, "--stickers"]), "R'\n");
    let (status, output, _) = cubarium(&["solve", "3x3x3", &stickers[1..]], b"");
    assert!(status == 1 && output.contains("looks like a sticker string"), "{output}");
}

#[test]
fn every_puzzle_is_shown() {
    let lengths = [
        ("2x2x2", 24),
        ("3x3x3", 54),
        ("4x4x4", 96),
        ("pyraminx", 36),
        ("skewb", 30),
        ("megaminx", 132),
        ("tartan", 216),
        ("4x4x4-super", 120),
    ];
    for (puzzle, length) in lengths {
        assert_eq!(prints(&["show", puzzle, "R U"]).trim_end().len(), length, "{puzzle}");
        assert!(prints(&["show", puzzle, "R U", "--svg"]).contains("<svg"), "{puzzle}");
    }
}

#[test]
fn a_dialect_is_noted_apart_from_the_result() {
    let (_, output, notes) = cubarium(&["show", "4x4x4", "r", "--dialect", "slice"], b"");
    assert_eq!(output, prints(&["show", "4x4x4", "2R"]));
    assert!(notes.contains("slice dialect"), "{notes}");
}

#[test]
fn quarter_turns_are_a_metric_of_their_own() {
    let quarter_turns =
        |moves: String| moves.split_whitespace().count() + moves.matches('2').count();
    let [halves, quarters] = ["htm", "qtm"].map(|metric| {
        prints(&["solve", "2x2x2", "R U R' F U2 F' R U' F2 R F", "--metric", metric])
    });
    assert!(quarter_turns(quarters) < quarter_turns(halves));
}

/// The browser tests expect this same scramble from wasm.
#[test]
fn a_seed_pins_its_scrambles() {
    let scrambles = prints(&["scramble", "3x3x3", "--seed", "42", "--count", "2"]);
    assert_eq!(scrambles, include_str!("../../../../tests/data/scrambles-seed-42.txt"));
    assert_ne!(prints(&["scramble", "3x3x3"]), prints(&["scramble", "3x3x3"]));
}

#[test]
fn wrong_usage_has_its_own_status() {
    for arguments in [
        &["solve", "5x5x5", "R"][..],
        &["solve", "megaminx", "R", "--optimal"],
        &["show", "3x3x3"],
        &[],
    ] {
        assert_eq!(cubarium(arguments, b"").0, 2, "{arguments:?}");
    }
}

#[test]
fn a_proof_in_threads_gives_the_shortest_solution() {
    // This swap of two corners and two edges is known to need 11 face turns.
    let scramble = "R U R' U' R' F R2 U' R' U' R U R' F'";
    let moves = prints(&["solve", "3x3x3", scramble, "--optimal", "--threads", "2"]);
    assert_eq!(moves.split_whitespace().count(), 11);
    assert_eq!(prints(&["solve", "3x3x3", &format!("{scramble} {moves}")]), "\n");
}
