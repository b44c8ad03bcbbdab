//! The text format, as people and spreadsheets save it.

use codec::link::{self, Screen};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudoku::state::{Game, MakeOptions};
use sudoku::text::{read, read_with_notes, write};
use sudoku::{Alphabet, Order, Puzzle, answers};

const CLEAN: &str = include_str!("samples/01-hello.txt");

/// The sample with each row's tokens joined anew.
fn rejoined(join: impl Fn(Vec<&str>) -> String) -> String {
    CLEAN.lines().map(|line| join(line.split_whitespace().collect()) + "\n").collect()
}

fn error(text: &str) -> String {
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
fn an_error_names_the_place_and_the_cause() {
    let short = error(&CLEAN.replacen("14^  6> ", "14^ ", 1));
    assert!(short.starts_with("At line 6,"), "{short}");
    assert!(short.contains("11 stickers in row 6 of the net (L21 to R24), which needs 12"));
    assert!(error(&CLEAN.replacen("12^", "17^", 1)).contains("\"17^\" in row 2"));
    assert!(error(&rejoined(|row| row.join(" ")).repeat(2)).contains("this is one more"));
    assert!(
        error(CLEAN.trim_end().rsplit_once('\n').unwrap().0).contains("(B41 to B44) is missing")
    );
    assert!(error(&format!("oder: faces\n{CLEAN}")).contains("\"order:\""));
    assert!(error(&format!("order: rows\norder: faces\n{CLEAN}")).contains("given before"));
    assert!(error("").contains("no net"));
    assert!(error(&" ".repeat(100_001)).contains("100000 bytes"));
}

#[test]
fn each_line_that_is_left_out_gets_a_note() {
    let check = |above: &str, below: &str, title: &str, notes: &[&str]| {
        let reading = read_with_notes(&format!("{above}\n{CLEAN}{below}")).unwrap();
        assert_eq!(reading.puzzle, Puzzle { title: title.into(), ..read(CLEAN).unwrap() });
        assert_eq!(reading.notes.iter().map(ToString::to_string).collect::<Vec<_>>(), notes);
    };
    for (line, key) in [
        ("hint: no", "hints"),
        ("Hints no", "hints"),
        ("scrambeld = no", "scrambled"),
        ("unscrambled: yes", "scrambled"),
        ("titel: Hunt", "title"),
        ("answer hashes: 00", "answer-hashes"),
    ] {
        let note =
            format!("Line 1, “{line}”, is left out. If it is a setting, start it with \"{key}:\".");
        check(line, "", "", &[&note]);
    }
    let stray = |line, text| {
        format!("Line {line}, “{text}”, is left out: it is neither a setting nor a row of the net.")
    };
    let taken = "Line 1, “Hunt”, is taken as the title.";
    check(
        "Hunt\nby me",
        "Good luck!",
        "Hunt",
        &[taken, &stray(2, "by me"), &stray(19, "Good luck!")],
    );
    check("Hunt\ntitle: Chase", "12", "Chase", &[&stray(1, "Hunt"), &stray(19, "12")]);
    check("# see #p/AAAA\nsep=;\n```", "```", "", &[]);
    let notes = read_with_notes(&[CLEAN, &"word\n".repeat(11)].concat()).unwrap().notes;
    assert_eq!((notes.len(), &*notes[10].to_string()), (11, "So is 1 more line."));
}

#[test]
fn a_link_is_read_as_its_puzzle() {
    let puzzle = Puzzle { title: "Hunt".into(), hides_help: true, ..read(CLEAN).unwrap() };
    let packed = link::pack(Screen::Sudoku, &Game::new(puzzle.clone()));
    let plain = Screen::Sudoku.route("solve", &[("puzzle", &write(&puzzle))]);
    for (text, notes) in [
        (format!("{packed}\n"), 0),
        (format!("\u{feff}\"https://example.org/{packed}\"\r\n"), 0),
        (format!("Try this: <https://example.org/{packed}>."), 0),
        (format!("note: Level 1, with one solution.\n{packed}\n"), 1),
        (format!("https://example.org/{plain}"), 0),
    ] {
        let reading = read_with_notes(&text).unwrap();
        assert_eq!((&reading.puzzle, reading.notes.len()), (&puzzle, notes), "{text}");
    }
    assert_eq!(read(&format!("order: faces\n{packed}")).unwrap().order, Order::Faces);
    assert!(error(&packed[..60]).contains("This link is damaged"));
    assert!(error("#/magic").contains("holds no Sudorubikube"));
    assert!(
        error(&format!("{packed}\n{packed}"))
            .starts_with("At line 2, character 1: This is a second")
    );
}

#[test]
fn bad_answer_hashes_get_their_own_reasons() {
    let with = |words: usize, last: &str| {
        error(&format!("answer-hashes: {}{last}\n{CLEAN}", "0123456789abcdef ".repeat(words)))
    };
    assert!(with(41, "").ends_with("A puzzle accepts at most 32 answers, and this has 40."));
    assert!(with(1, "").ends_with("write the salt, and then at least one hash."));
    assert!(with(2, "abc").ends_with("each has 16 hexadecimal digits."));
}

#[test]
fn a_setters_options_that_have_no_effect_get_notes() {
    use errors::sudoku::SudokuNote::{AlphabetWithoutLetters, EmptyAnswer, MessageWithoutLetters};
    let notes = |texts: [&str; 3]| {
        let [message, alphabet, answers] = texts.map(str::to_owned);
        MakeOptions { message, alphabet, answers, ..Default::default() }.notes().collect::<Vec<_>>()
    };
    assert_eq!(
        notes(["!!!", "-", "a,,b"]),
        [MessageWithoutLetters, AlphabetWithoutLetters, EmptyAnswer]
    );
    assert_eq!([notes(["Hello!", "", "a, "]), notes(["", "", ""])], [[], []]);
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
