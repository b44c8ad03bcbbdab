//! The text format, as people and spreadsheets save it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudoku::text::{read, write};
use sudoku::{Alphabet, Order, Puzzle, answers};

const CLEAN: &str = include_str!("samples/01-hello.txt");

/// The sample with each row's tokens joined anew.
fn rejoined(join: impl Fn(Vec<&str>) -> String) -> String {
    CLEAN.lines().map(|line| join(line.split_whitespace().collect()) + "\n").collect()
}

fn refusal(text: &str) -> String {
    read(text).unwrap_err().to_string()
}

#[test]
fn every_way_of_saving_gives_the_same_cube() {
    let padded = |tokens: Vec<&str>| {
        let pad = if tokens.len() == 4 { ",,,," } else { "" };
        format!("{pad}{}{pad}", tokens.join(","))
    };
    let arrows = CLEAN.replace('^', "↑").replace('>', "→").replace('v', "⬇️").replace('<', "←");
    let variants = [
        rejoined(|tokens| tokens.join("\t")),
        rejoined(|tokens| format!("\"{}\"", tokens.join("\";\""))),
        rejoined(|tokens| format!("| {} |", tokens.join(" | "))),
        format!("sep=,\n,,,,\n{}", rejoined(padded)),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        format!("# a comment\n{}\nGood luck!", CLEAN.replace('\n', " # 1 2 3\n\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace('^', "").replace('v', "V").replace('<', " <"),
        CLEAN.replace(" 9^", " 6v").replace(" 8>", " 8<"),
        CLEAN.replace('.', "0"),
        CLEAN.replace('.', "-"),
        CLEAN.replace('.', "_"),
        arrows,
    ];
    for variant in variants {
        assert_eq!(read(&variant), read(CLEAN), "{variant}");
    }
}

#[test]
fn lines_above_the_net_are_read_from_text_and_from_cells() {
    let above = |lines: &str| read(&format!("{lines}\n{CLEAN}")).unwrap();
    assert_eq!(above("Puzzle 3,,,").title, "Puzzle 3");
    assert_eq!(above("\"Title: Hunt #3, \"\"final\"\"\",,,").title, "Hunt #3, \"final\"");
    assert_eq!(above("Hunt\ntitle: <b>=1+1").title, "<b>=1+1");
    for line in ["order: faces", "Order:,Faces,,", "order\tfaces", "\"order:\";\"faces\";\"\""] {
        assert_eq!(above(line).order, Order::Faces, "{line}");
    }
    assert_eq!(above("alphabet: e,t,a # short").alphabet.as_str(), "ETA");
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    let short = refusal(&CLEAN.replacen("14^  6> ", "14^ ", 1));
    assert!(short.starts_with("At line 6,"), "{short}");
    assert!(short.contains("11 stickers in row 6 of the net (L21 to R24), which needs 12"));
    assert!(refusal(&CLEAN.replacen("12^", "17^", 1)).contains("\"17^\" in row 2"));
    assert!(refusal(&rejoined(|row| row.join(" ")).repeat(2)).contains("this is one more"));
    assert!(
        refusal(CLEAN.trim_end().rsplit_once('\n').unwrap().0).contains("(B41 to B44) is missing")
    );
    assert!(refusal(&format!("oder: faces\n{CLEAN}")).contains("\"order:\""));
    assert!(refusal(&format!("order: rows\norder: faces\n{CLEAN}")).contains("given before"));
    assert!(refusal("").contains("no net"));
    assert!(refusal(&" ".repeat(100_001)).contains("100000 bytes"));
}

#[test]
fn every_setting_survives_a_round_trip() {
    let mut puzzle = Puzzle {
        title: "\"Odd\", #1; \"even\"".to_owned(),
        order: Order::Faces,
        alphabet: Alphabet::read("ÅETAOIN5").unwrap(),
        answers: answers::seal(["one", "two"].into_iter(), [7; 8]),
        hides_help: true,
        ..read(CLEAN).unwrap()
    };
    puzzle.cube.scrambled = false;
    assert_eq!(read(&write(&puzzle)), Ok(puzzle));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn damaged_text_is_refused_or_read_back_the_same(
        at in 0..CLEAN.len(),
        cut in 0..6usize,
        inserted in "([ -~\t\r\n↑→é\u{fe0f}]|title:|order:|alphabet:){0,6}",
    ) {
        let rest = CLEAN.get(at + cut..).unwrap_or("");
        if let Ok(puzzle) = read(&[&CLEAN[..at], &inserted, rest].concat()) {
            prop_assert_eq!(read(&write(&puzzle)).map(|again| again.cube), Ok(puzzle.cube));
        }
    }
}
