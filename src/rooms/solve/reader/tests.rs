use twisty::PuzzleKind::{self, *};
use twisty::notation::{self, Dialect};
use twisty::{Position, random};

use super::*;
use crate::sticker_string;

const ROWS: [&str; 2] =
    ["R++ D-- R-- D++ R++ D++ R-- D-- R++ D++ U", "R-- D++ R++ D-- R-- D-- R++ D++ R-- D-- U'"];

fn position(kind: PuzzleKind, moves: &str) -> Position {
    Position::from_turns(kind, &notation::turns(kind, moves))
}

fn read(kind: PuzzleKind, text: &str) -> Result<Problem, errors::Report> {
    Problem::new(kind, Pasted::read(kind, text, Dialect::Sign))
}

/// The text gives the position of these moves, with just these notes.
#[track_caller]
fn reads(kind: PuzzleKind, text: &str, moves: &str, notes: &str) {
    let problem = read(kind, text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert!(
        problem.start.position.as_held().looks_like(&position(kind, moves).as_held()),
        "{text}"
    );
    let codes: Vec<_> = problem.notes.iter().map(|note| note.code.as_str()).collect();
    assert_eq!(codes.join(" "), notes, "{text}");
}

#[track_caller]
fn refuses(kind: PuzzleKind, text: &str, words: &str) {
    let error = read(kind, text).expect_err(text).to_string();
    assert!(error.contains(words), "{text}: {error}");
}

fn split(kind: PuzzleKind, text: &str) -> Vec<(usize, String)> {
    BatchSplitter::split(kind, text).into_iter().map(|entry| (entry.line, entry.text)).collect()
}

#[test]
fn stickers_are_found_whatever_stands_beside_them() {
    for kind in PuzzleKind::ALL {
        let stickers = sticker_string(&position(kind, "R U' L"));
        reads(kind, &stickers, "R U' L", "");
        for line in ["1. $", "E2) $", "$ // Sam’s cube", "/* 2 */ $ # next", "// mine\n$\n"] {
            reads(kind, &line.replace('$', &stickers), "R U' L", "input/annotation");
        }
        for line in ["12 $", "$ (kitchen cube)", "cube: $", "7;\"$\""] {
            reads(kind, &line.replace('$', &stickers), "R U' L", "input/left-out");
        }
    }
    reads(Cube2, "3 UFUF RRRR FDFD DBDB LLLL UBUB mine", "R", "input/left-out");
    reads(Cube2, "1313,2222,3434,4646,5555,1616", "R", "");
}

#[test]
fn stickers_are_never_taken_for_moves() {
    let text = sticker_string(&position(Cube3, "R U F"));
    refuses(Cube3, &text[1..], "53 stickers");
    refuses(Cube3, &format!("1. {} // é", &text[1..]), "53 stickers");
    refuses(Cube3, &format!("/* é */ {}X{}", &text[..5], &text[6..]), "At character 14: \"X\"");
    refuses(Cube3, &format!("{text} R U'"), "both a sticker string and moves");
    refuses(Cube4, &text, "Is this a 3x3x3?");
    refuses(Cube4, &format!("1. {text}"), "Is this a 3x3x3?");
    reads(Cube3, &format!("({text})"), &text, "");
}

#[test]
fn moves_are_never_taken_for_stickers() {
    let moves = "R F D2 B x ".repeat(4);
    reads(Cube2, &moves, &moves, "");
    for kind in PuzzleKind::ALL {
        let generator = &mut random::seeded(1);
        let puzzle = twisty::Puzzle::get(kind);
        let all: Vec<_> =
            puzzle.generators().into_iter().flat_map(|turn| turn.powers(puzzle)).collect();
        for length in 0..150 {
            let mut pick = || all[rand::Rng::random_range(generator, 0..all.len() as u32) as usize];
            let moves = notation::spell(puzzle, &(0..length).map(|_| pick()).collect::<Vec<_>>());
            assert_eq!(read(kind, &moves).unwrap().start.position, position(kind, &moves));
        }
    }
}

#[test]
fn cubie_strings() {
    let after_r = "UF FR UB UL DF BR DB DL DR FL UR BL FDR FRU UBL ULF BRD DFL DLB BUR";
    reads(Cube3, after_r, "R", "input/cubie-string");
    reads(Cube3, &format!("1. {} // one turn", after_r.to_lowercase()), "R", "input/cubie-string");
    refuses(Cube3, &after_r[3..], "has 11 and 8");
    refuses(Cube3, &after_r.replacen("UF", "FU", 1), "edge is flipped");
    refuses(Cube4, after_r, "not a 4x4x4");
}

#[test]
fn other_sites_links_open_where_those_sites_open_them() {
    const SETUP: &str = "input/link-setup";
    let sign = "https://alg.cubing.net/?puzzle=4x4x4&setup=F-_D2_2%26%2345%3B3Rw-&alg=U";
    reads(Cube4, sign, "F' D2 2-3Rw'", SETUP);
    reads(Cube3, "alg.cubing.net/?alg=R_U_%2F%2F_a&type=alg", "U' R'", "");
    let twizzle = |query| format!("https://alpha.twizzle.net/edit/?{query}");
    reads(
        Megaminx,
        &twizzle("puzzle=megaminx&setup-alg=R%2B%2B+D--+U%27&alg=F"),
        "R++ D-- U'",
        SETUP,
    );
    reads(Tartan, &twizzle("experimental-setup-alg=F&alg=R+U&setup-anchor=end"), "F U' R'", "");
    reads(Cube3, &format!("3. {} // nice", twizzle("alg=R+U")), "R U", "");
    let [scramble, solution] = ["R U'", "U R'"].map(|moves| notation::turns(Skewb, moves));
    for scramble in [Some(&scramble[..]), None] {
        reads(Skewb, &twizzle_link(Skewb, scramble, &solution), "R U'", SETUP);
    }
    reads(Cube3, "https://cubedb.net/?puzzle=3x3&scramble=L_D-", "L D'", "");
    reads(Cube2, "www.cubedb.net/?puzzle=2x2&scramble=R&alg=R-%0A", "R", SETUP);
    let visual = |query| format!("https://cube.rider.biz/visualcube.php?fmt=svg&{query}");
    reads(Cube3, &visual("alg=RUR'U'"), "R U R' U'", "");
    reads(Cube4, &visual("pzl=4&case=Rw U2"), "U2 Rw'", "");
    reads(Cube2, &visual("pzl=2&fd=ufufrrrrfdfddbdbllllubub"), "R", "");
    refuses(Cube3, &visual("alg=R&case=U"), "both alg and case");
    refuses(Cube3, sign, "to a 4x4x4");
    refuses(Cube3, "https://cubedb.net/?puzzle=99x99&scramble=R", "limit is the 50x50x50");
    refuses(Cube3, "https://example.org/?alg=R", "Only links");
}

#[test]
fn a_link_keeps_its_pattern() {
    let problem = read(Cube3, "#/solve/3x3x3?moves=R&pattern=U2").unwrap();
    assert_eq!(problem.pattern.unwrap().position, position(Cube3, "U2"));
    refuses(Cube3, "#/solve/3x3x3?moves=R&pattern=Q", "pattern cannot be read");
}

#[test]
fn a_timers_rows() {
    for row in [
        "1. 21.40   L D' B2",
        "2. (1:02.33+)   L D' B2   @2026-01-02 09:00:00",
        "3. DNF(12.34)[so close]   L D' B2",
        "4. (DNF(9,87))\tL D' B2",
        "12.34 L D' B2",
        "\"25.10\";\"L D' B2\";\"2026-01-02T09:00:00.000+01:00\";\"DNF\"",
        "1,25.10+,\"good, I think\",L D' B2",
        "1\t25.10\tL D' B2\t2026-01-02",
        "\"L D' B2\"",
        "No.;Time;Comment;Scramble;Date;P.1\n1;25.10;U;L D' B2;2026-01-02 09:00:00;25.10\n",
    ] {
        reads(Cube3, row, "L D' B2", "input/timer-row");
    }
    refuses(Cube3, "1. 21.40   L Q B2", "At character 14:");
    refuses(Cube3, "1;25.10;U;L Q B2 F", "At character 13:");
    refuses(Cube3, "1;25.10;U;L D' B2", "could be the scramble");
    refuses(Cube3, "1. 21.40  R\n2. 19.00  U", "holds 2 positions");
    refuses(Cube3, "R, U, 2", "belongs to no move");
    refuses(Cube3, "R U, 2", "belongs to no move");
    refuses(Cube3, "R U\nF Q", "At line 2, character 3");
}

#[test]
fn a_batch_drops_comments_and_headers() {
    let text = "// warm-up\nR\n\n# later\n/* x */\n#/solve?moves=U\n;;\n";
    assert_eq!(split(Cube3, text), [(2, "R".to_owned()), (6, "#/solve?moves=U".to_owned())]);
    let list = "Generated By csTimer on 2026-01-02\nsolves/total: 1/1\n\nsingle\n    best: 9.1\n\n\
        Time List:\n1. 9.10   R U\n";
    assert_eq!(split(Cube3, list), [(8, "1. 9.10   R U".to_owned())]);
    let backup = "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n\
        \"333\";\"Normal\";\"9100\";\"1767344400000\";\"R U\";\"0\";\"F, then B\"";
    assert_eq!(split(Cube3, backup), [(2, "R U".to_owned())]);
}

#[test]
fn the_rows_of_a_megaminx_scramble_are_one_position() {
    let lines =
        |text: &str| split(Megaminx, text).into_iter().map(|(line, _)| line).collect::<Vec<_>>();
    let (two, seven) = (ROWS.join("\n"), [ROWS[0]; 7].join("\n"));
    assert_eq!(split(Megaminx, &two), [(1, two.clone())]);
    assert_eq!(lines(&format!("{seven}\n{seven}\nR U\n{two}\n\n{two}")), [1, 8, 15, 16, 19]);
    assert_eq!(lines(&format!("1. 59.10  {two}\n2. {two}\nR++ D--\nR++ D--")), [1, 3, 5, 6]);
    assert_eq!(lines("+- ++ -- -+ ++ U\n++ -- +- -- -- U'"), [1]);
    reads(Megaminx, &format!("1. 59.10  {two}"), &two, "input/timer-row");
    let export = format!("No.;Time;Scramble\n1;59.10;\"{two}\"\n2;58.00;R U");
    assert_eq!(split(Megaminx, &export), [(2, two), (4, "R U".to_owned())]);
}
