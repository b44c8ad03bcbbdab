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
fn stickers_are_known_with_or_without_their_flag() {
    let stickers = prints(&["show", "3x3x3", "R"]);
    assert_eq!(stickers, "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB\n");
    assert_eq!(prints(&["solve", "3x3x3", &stickers, "--stickers"]), "R'\n");
    assert_eq!(prints(&["solve", "3x3x3", &stickers]), "R'\n");
    let (status, output, _) =
        cubarium(&["solve", "3x3x3", "-", "--stickers"], format!("\n1. {stickers}").as_bytes());
    assert_eq!((status, output.as_str()), (0, "\nR'\n"));
    let (status, output, _) = cubarium(&["solve", "3x3x3", &stickers[1..]], b"");
    assert!(status == 1 && output.contains("53 stickers"), "{output}");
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
        &["solve", "51x51x51", "R"][..],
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

#[test]
fn a_batch_is_read_as_other_tools_write_it() {
    let export =
        b"No.;Time;Comment;Scramble;Date\n1;25.10;;B L';2026-01-02\n// done\n2;9.00;;U;2026-01-02";
    assert_eq!(cubarium(&["solve", "3x3x3"], export).1, "L B'\nU'\n");
    let (status, output, notes) =
        cubarium(&["solve", "2x2x2"], b"1. 3.10  R\n2. 4.00+  U\n#/solve/2x2x2?moves=R&pattern=R2");
    assert_eq!((status, output.as_str(), notes.lines().count()), (0, "R'\nU'\nR\n", 1));
    assert_eq!(
        prints(&["show", "megaminx", "-+ -- U"]),
        prints(&["show", "megaminx", "R-- D++ R-- D-- U"])
    );
}

#[test]
fn no_line_is_cut() {
    // More than the limit for one line, had the carriage returns not ended them.
    let lines = "R U // with a comment to fill it\r".repeat(50_000);
    let (status, output, _) = cubarium(&["solve", "2x2x2"], lines.as_bytes());
    assert!(status == 0 && output == "U' R'\n".repeat(50_000));
    let long = format!("R\nR{}U\nF", " ".repeat(1 << 20));
    let (status, output, _) = cubarium(&["solve", "2x2x2"], long.as_bytes());
    assert_eq!(
        (status, output.as_str()),
        (1, "R'\nerror: Line 2 is longer than the limit of 1 MB.\nF'\n")
    );
}

#[test]
fn options_take_either_case_and_none_is_silently_ignored() {
    let (status, output, notes) = cubarium(
        &[
            "solve",
            "2x2x2",
            "R",
            "--metric",
            "QTM",
            "--dialect",
            "Sign",
            "--optimal",
            "--time",
            "5",
        ],
        b"",
    );
    assert_eq!((status, output.as_str()), (0, "R'\n"));
    assert!(notes.contains("--time has no effect"), "{notes}");
}

#[test]
fn a_big_cube_gets_its_short_solution_which_can_be_pasted_back() {
    let scramble = "(Rw U2 Fw' L Dw B' Uw2 R)40 [Lw F, 2D Bw]11 (Fw R' Dw2 U)17";
    let moves = prints(&["solve", "5x5x5", scramble, "--time", "0"]);
    assert!((40..120).contains(&moves.split_whitespace().count()), "{moves}");
    assert_eq!(prints(&["solve", "5x5x5", &format!("{scramble} {moves}")]), "\n");
}

#[test]
fn the_string_of_another_big_cube_is_never_read_as_moves() {
    let stickers = prints(&["show", "5x5x5", "Rw U"]);
    let spaced: String = stickers.chars().flat_map(|letter| [letter, ' ']).collect();
    for text in [&stickers, &spaced] {
        let (status, output, _) = cubarium(&["solve", "9x9x9", text], b"");
        assert!(status == 1 && output.contains("5x5x5"), "{output}");
    }
}
