use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::Class;
use crate::construct::construct;

fn cube(order: usize) -> Cube {
    construct(crate::Kind::any(order, Class::Simple)).unwrap().cube
}

/// A cube with `across` planes side by side in each band, and a separator at each of three levels.
fn spell(cube: &Cube, across: usize, [in_row, in_band, between_bands]: [&str; 3]) -> String {
    let order = cube.order();
    let planes: Vec<_> = (0..order).collect();
    let band = |planes: &[usize]| -> String {
        let row = |row: usize| {
            let part = |&plane: &usize| {
                let numbers = (0..order).map(|column| cube[[plane, row, column]].to_string());
                numbers.collect::<Vec<_>>().join(in_row)
            };
            planes.iter().map(part).collect::<Vec<_>>().join(in_band) + "\n"
        };
        (0..order).map(row).collect()
    };
    planes.chunks(across).map(band).collect::<Vec<_>>().join(between_bands)
}

fn each_line(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    text.lines().enumerate().map(|(index, line)| change(index, line) + "\n").collect()
}

fn each_number(cube: &Cube, separator: &str, spell: impl Fn(i32) -> String) -> String {
    let row =
        |row: &[i32]| row.iter().map(|&number| spell(number)).collect::<Vec<_>>().join(separator);
    cube.numbers().chunks(cube.order()).map(|numbers| row(numbers) + "\n").collect()
}

#[track_caller]
fn check(text: &str, expected: &Cube, layout: Layout) {
    let reading = read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!((&reading.cube, reading.layout), (expected, layout), "{text}");
}

#[track_caller]
fn refuse(text: &str, message: &str) {
    let error = read(text).unwrap_err().to_string();
    assert!(error.starts_with(message), "{error}");
}

#[test]
fn planes_are_read_stacked_side_by_side_and_in_bands() {
    for cube in [3, 4, 5, 9].map(cube) {
        for separator in [" ", "\t", ",", ", ", ";", " | ", " & ", "\u{a0}", ",\t"] {
            let double = separator.repeat(2);
            for gap in ["", "\n", "Plane 2\n", ",,,\n", "z = 1:\n-----\n", "# 1 2 3 4\n"] {
                check(&spell(&cube, 1, [separator, "", gap]), &cube, Layout::Stacked);
            }
            for gap in [separator, &double] {
                check(&spell(&cube, 64, [separator, gap, ""]), &cube, Layout::SideBySide);
            }
            check(&spell(&cube, 2, [separator, &double, "\n"]), &cube, Layout::Bands);
        }
        check(&spell(&cube, 64, [" ", " | ", ""]), &cube, Layout::SideBySide);
        check(&write(&cube).replace('\n', " "), &cube, Layout::List);
        check(&spell(&cube, 1, ["\n", "", ""]), &cube, Layout::List);
    }
}

#[test]
fn headings_labels_and_numbering_are_passed_over() {
    let cube = cube(4);
    let (plain, csv) = (spell(&cube, 1, [" ", "", ""]), spell(&cube, 1, [",", "", ""]));
    let first_of_plane =
        |index: usize, text: String| if index.is_multiple_of(4) { text } else { String::new() };
    for text in [
        format!("A 4 x 4 x 4 cube, sum 130\n\n{plain}\nFound in 1996.\n"),
        format!("4\n{plain}"),
        format!("sep=,\n0,1,2,3\n{csv}"),
        format!(",0,1,2,3\n{}", each_line(&csv, |index, line| format!("{index},{line}"))),
        each_line(&csv, |index, line| format!("{},{line}", index % 4 + 1)),
        each_line(&plain, |index, line| format!("Row {index}: {line}")),
        each_line(&csv, |index, line| first_of_plane(index, "Plane 1".into()) + "," + line),
        each_line(&plain, |index, line| {
            first_of_plane(index, format!("{}\n", index / 4 + 1)) + line
        }),
    ] {
        check(&text, &cube, Layout::Stacked);
    }
    let beside = spell(&cube, 4, [",", ",,", ""]);
    for heading in
        ["Plane 1,,,,,Plane 2,,,,,Plane 3,,,,,Plane 4", "1,,,,,2,,,,,3,,,,,4", "A1 A2 A3 A4"]
    {
        check(&format!("{heading}\n{beside}"), &cube, Layout::SideBySide);
    }
    let reading = read(&format!("My cube\n{beside}")).unwrap();
    assert_eq!(reading.description(), "Read as 4 planes side by side, passing over 1 heading.");
}

#[test]
fn spreadsheet_and_windows_files_read_like_clean_ones() {
    let (small, large) = (cube(4), cube(11));
    let csv = spell(&small, 1, [",", "", ",,,\n"]);
    let grouped = |number: i32, mark: &str| match number {
        ..1000 => number.to_string(),
        _ => format!("{}{mark}{:03}", number / 1000, number % 1000),
    };
    for (cube, text) in [
        (&small, format!("\u{feff}{}", csv.replace('\n', ",,\r\n"))),
        (&small, csv.replace('\n', "\r")),
        (&small, each_number(&small, ",", |number| format!("\"{number}\""))),
        (&small, each_number(&small, ",", |number| format!("{number}.0"))),
        (&small, each_number(&small, ";", |number| format!("{number},00"))),
        (&small, each_number(&small, "\t", |number| format!("{number}.000"))),
        (&small, each_number(&small, " ", |number| format!("{:.6e}", f64::from(number)))),
        (&small, each_number(&small, " ", |number| format!("{number:03}"))),
        (&large, each_number(&large, ",", |number| format!("\"{}\"", grouped(number, ",")))),
        (&large, each_number(&large, ";", |number| grouped(number, "."))),
        (&large, each_number(&large, "\t", |number| grouped(number, "\u{202f}"))),
    ] {
        check(&text, cube, Layout::Stacked);
    }
}

#[test]
fn json_and_printed_arrays_are_read() {
    let cube = cube(3);
    let rows: Vec<_> = cube.numbers().chunks(3).collect();
    let nested = format!("{:?}", rows.chunks(3).collect::<Vec<_>>());
    for text in [
        nested.clone(),
        format!("{rows:#?}").replace(",\n]", "]").replace(",\n    ]", "]"),
        format!("{:?}", cube.numbers()),
        format!("{:?}", cube.numbers().chunks(9).collect::<Vec<_>>()),
        format!(r#"{{"order": 3, "lines": [27, 27], "cells": {nested}}}"#),
        format!(r#"[{{"mine": {nested}}}]"#),
        format!("```json\n// mine\n{{\"cells\": {nested}}}\n```\n"),
    ] {
        check(&text, &cube, Layout::Json);
    }
    check(&nested.replace('[', "{").replace(']', "}"), &cube, Layout::List);
    check(&nested.replace("]],", "]]\n"), &cube, Layout::List);
    check(&nested.replace("],", "]\n").replace(',', ""), &cube, Layout::Stacked);
}

/// The cube that the texts below hold.
const PLANES: [[[i32; 3]; 3]; 3] = [
    [[8, 15, 19], [24, 1, 17], [10, 26, 6]],
    [[12, 25, 5], [7, 14, 21], [23, 3, 16]],
    [[22, 2, 18], [11, 27, 4], [9, 13, 20]],
];

/// Reads a text as [`PLANES`], and gives its notes.
#[track_caller]
fn notes(text: &str) -> String {
    let reading = read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(reading.cube.numbers(), PLANES.as_flattened().as_flattened(), "{text}");
    reading.notes.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_pasted_sample_gives_the_cube_and_its_notes() {
    for sample in include_str!("pasted.txt").split("\n== ").skip(1) {
        let (heading, text) = sample.split_once('\n').unwrap();
        let (_, expected) = heading.split_once(':').unwrap();
        assert_eq!(notes(text), expected.trim(), "{text}");
        assert_eq!(notes(&text.replace('\n', "\r\n")), expected.trim(), "{text}");
    }
}

#[test]
fn margins_are_left_out_in_every_combination() {
    for (order, across) in [(3, 1), (3, 3), (4, 1), (4, 2), (4, 4), (5, 2), (5, 5)] {
        for margins in 1..64 {
            let [from_one, corner, header, label, total, footer] =
                [0, 1, 2, 3, 4, 5].map(|bit| margins >> bit & 1 == 1);
            let (cube, base) = (cube(order), i32::from(from_one));
            let magic = cube.numbers()[..order].iter().sum::<i32>();
            let block = |plane: usize| {
                let corner = corner.then_some(plane as i32 + base);
                let header =
                    header.then(|| corner.into_iter().chain(base..base + order as i32).collect());
                let row = |row: usize| {
                    let cells = (0..order).map(|column| cube[[plane, row, column]]);
                    label
                        .then_some(row as i32 + base)
                        .into_iter()
                        .chain(cells)
                        .chain(total.then_some(magic))
                        .collect()
                };
                let footer = footer.then(|| vec![magic; order + usize::from(total)]);
                header
                    .into_iter()
                    .chain((0..order).map(row))
                    .chain(footer)
                    .collect::<Vec<Vec<i32>>>()
            };
            let blocks: Vec<_> = (0..order).map(block).collect();
            let line = |band: &[Vec<Vec<i32>>], at: usize| {
                band.iter()
                    .flat_map(|block| &block[at])
                    .map(|number| format!("{number}\t"))
                    .collect::<String>()
                    + "\n"
            };
            let band = |band: &[_]| {
                (0..blocks[0].len()).map(|at| line(band, at)).collect::<String>() + "\n"
            };
            let text: String = blocks.chunks(across).map(band).collect();
            check(&text, &cube, Layout::of_bands(order.div_ceil(across), order));
        }
    }
}

#[test]
fn numbers_are_left_out_only_on_evidence() {
    let plain = spell(&Cube::new(PLANES.as_flattened().concat()).unwrap(), 1, [" ", "", ""]);
    let totalled = each_line(&plain, |_, line| format!("{line} 42"));
    assert_eq!(
        notes(&totalled.replace("21 42", "21 41")),
        "Left out 9 totals beside the cube. One total is not the sum of its numbers, on line 5."
    );
    refuse(&totalled.replace("42", "41"), "Lines 1 to 9: 9 rows of 4 numbers.");
    refuse(
        &each_line(&plain, |at, line| format!("{} {line}", at % 2)),
        "Lines 1 to 9: 9 rows of 4",
    );
    refuse(&totalled.replace("14 21 42", "14 21"), "Line 5 has 3 numbers, but most rows have 4.");
}

#[test]
fn two_possible_readings_are_refused() {
    let bordered = Cube::from_fn(4, |cell| match cell.iter().filter(|&&at| at == 3).count() {
        0 => PLANES[cell[0]][cell[1]][cell[2]],
        totals => 14 * 3_i32.pow(totals as u32),
    });
    refuse(&write(&bordered), "This could be a cube of order 4, or one of order 3 with its totals");
    // The first column counts the rows, and the last is the sum of the three before it.
    let both: String = (0..9).map(|row| format!("{row} 5 7 {}\n", row + 12)).collect();
    refuse(&both, "The numbers round this cube could be taken for labels and totals in more");
    let [first, second, third] = PLANES.map(|plane| format!("{plane:?}"));
    let assigned = format!("A[2] = {second}\nA[1] = {first}\nA[3] = {third}");
    refuse(&assigned, "Line 2: this plane's subscript is out of order");
    refuse(
        &format!("a = {PLANES:?}\nb = {PLANES:?}"),
        "In the array, the top level holds 2 × 3 × 3 × 3",
    );
}

#[test]
fn faults_in_code_name_their_place() {
    let with = |old, new| format!("import numpy\ncube = numpy.array({PLANES:?})").replace(old, new);
    refuse(&with("14", "l4"), "Line 2: “l4” stands in the array, and is not a whole number.");
    refuse(
        &with("14", "..."),
        "Line 2: the array was printed with “...” in place of some numbers.",
    );
    refuse(&with("14", "14.5"), "In the array, [1][1][1] is not a whole number");
    refuse(&with("7, 14, 21], [", "7], [14, 21, "), "In the array, [1][1] lists 1 item, but most");
}

#[test]
fn faults_name_their_place() {
    let text = write(&cube(4));
    let with_line = |number: usize, new: &str| {
        each_line(&text, |index, line| if index + 1 == number { new } else { line }.to_owned())
    };
    refuse(&with_line(7, "1 2 3"), "Line 7 has 3 numbers, but most rows have 4.");
    refuse(&with_line(7, "1,,3,4"), "Line 7 has 3 numbers");
    refuse(&with_line(7, "1 2 oops 4"), "Line 7, item 3: “oops” is not a whole number.");
    refuse(&with_line(7, "1 2 3 4 oops"), "Line 7, item 5: “oops”");
    refuse(&with_line(1, "oops 1 2 3 4"), "Line 1, item 1: “oops”");
    refuse(&with_line(7, "#REF!,2,3,4"), "Line 7, item 1: “#REF!”");
    refuse(&with_line(7, "1;2,5;3;4"), "Line 7, item 2: “2,5”");
    refuse(&with_line(7, "1 2.345 3 4"), "Line 7, item 2: “2.345” could be a fraction");
    refuse(&with_line(7, "1 2 3 3000000000"), "Line 7, item 4: 3000000000 is out of range.");
    refuse(&with_line(9, ""), "The plane that starts on line 6 has 3 rows, but a plane of order 4");
    refuse(&format!("{text}65\n"), "Line 20 has 1 number, but most rows have 4.");
    refuse(
        &"1 2 3 5\n".repeat(12),
        "Lines 1 to 12: 12 rows of 4 numbers. A cube of order 4 has 16",
    );
    refuse(
        &"7 ".repeat(63),
        "Line 1: 1 row of 63 numbers. Orders run from 3 to 64. The nearest, 4,",
    );
    refuse(&spell(&cube(4), 2, [" ", " ", ""]), "Lines 1 to 8: 8 rows of 8 numbers. That could be");
    refuse(" \n words only", "There are no rows of numbers here.");
}

#[test]
fn faults_in_json_name_their_place() {
    let plane = "[[1,2,3],[4,5,6],[7,8,9]]";
    let with_last = |last: &str| format!("[{plane},{plane},{last}]");
    refuse(&with_last("[[1,2],[3,4,5,6],[7,8,9]]"), "In the JSON, [2][0] lists 2 items, but most");
    refuse(&with_last("[[1,2,3],[4,null,6],[7,8,9]]"), "In the JSON, [2][1][1] is not a whole");
    refuse(&format!("[{plane},{plane}]"), "In the JSON, the top level holds 2 × 3 × 3 numbers");
    refuse(r#"{"a": [1], "b": [2]}"#, "In the JSON, the top level has no list named “cells”.");
    refuse("{\"cells\":\n[1,}", "This JSON is not well formed: expected value at line 2 column 4");
}

#[test]
fn the_largest_cube_is_read_and_larger_input_is_refused() {
    let largest = cube(64);
    assert!(read(&write(&largest)).unwrap().cube == largest);
    for text in ["1 ".repeat(600_000), " ".repeat(LONGEST_TEXT + 1), "[".repeat(1_000_000)] {
        assert_eq!(read(&text), Err(ReadError::TooLarge));
    }
    assert_eq!(read(&"[".repeat(100_000)), Err(ReadError::Empty));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_cube_is_read_back_from_any_layout(
        numbers in (3..6usize).prop_flat_map(|order| {
            prop::collection::vec(prop_oneof![-5..1200, any::<i32>()], order.pow(3))
        }),
        across in 1..6usize,
        in_row in prop::sample::select(&[" ", "\t", ",", ";"]),
        in_band in prop::sample::select(&["\t", ";", " | "]),
    ) {
        let cube = Cube::new(numbers).unwrap();
        prop_assert_eq!(&read(&write(&cube)).unwrap().cube, &cube);
        prop_assert_eq!(&read(&spell(&cube, across, [in_row, in_band, "\n"])).unwrap().cube, &cube);
    }

    #[test]
    fn the_short_cut_reads_a_line_as_the_long_way_does(
        pieces in prop::collection::vec(("[0-9]{1,3}|[0-9]{9,10}", " {0,2}"), 1..5),
        separator in "[ \t,;]",
        ending in "[ \t,;]{0,2}[0-9]{0,3}",
    ) {
        let pieces: Vec<_> = pieces.into_iter().map(|(digits, spaces)| spaces + &digits).collect();
        let line = pieces.join(&separator) + &ending;
        let (mut numbers, mut split) = (Vec::new(), Vec::new());
        tokens::split(&line, 99, &mut split);
        if tokens::read_plain(&line, 99, &mut numbers) {
            prop_assert!(split.iter().map(|token| token.value).eq(numbers.into_iter().map(tokens::Value::Number)));
        }
    }

    #[test]
    fn a_number_too_many_or_too_few_is_never_accepted(line in 0..19usize, more in any::<bool>()) {
        let text = each_line(&write(&cube(4)), |index, text| match (index == line, more) {
            (false, _) => text.to_owned(),
            (true, false) if !text.is_empty() => text[3..].to_owned(),
            (true, _) => format!("{text} 1"),
        });
        let named = read(&text).unwrap_err().to_string();
        prop_assert!(named.starts_with(&format!("Line {} has", line + 1)), "{}", named);
    }

    #[test]
    fn a_mangled_text_gives_a_cube_or_a_short_message(
        edits in prop::collection::vec((0..90usize, "[-0-9 \t\n\r,;.\"#é\\[\\]{}:e]{0,4}"), 1..5),
        json in any::<bool>(),
    ) {
        let clean = if json { format!("{:?}", cube(3).numbers()) } else { write(&cube(3)) };
        let mut pieces: Vec<_> = clean.chars().map(String::from).collect();
        for (at, new) in edits {
            let at = at % pieces.len();
            pieces[at] = new;
        }
        match read(&pieces.concat()) {
            Ok(reading) => prop_assert_eq!(reading.cube.order(), 3),
            Err(error) => prop_assert!(error.to_string().len() < 250),
        }
    }
}
