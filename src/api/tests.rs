use solvers::Tables;
use solvers::testing::TestHost;
use ts_rs::TS;

use crate::Request;
use crate::arguments::*;
use crate::results::*;

macro_rules! declarations {
    ($($name:ty),*) => {
        [$(format!("{}export {}\n", <$name>::docs().unwrap_or_default(), <$name>::decl())),*]
    };
}

/// `UPDATE=1 cargo test --package api` writes the file.
#[test]
fn the_packages_types_are_those_of_the_rust() {
    let all = declarations!(
        Position,
        SolveOptions,
        ProveOptions,
        FindOptions,
        TeachOptions,
        ScrambleOptions,
        DrawOptions,
        SudokuOptions,
        MagicOptions,
        Fault,
        Place,
        Solution,
        Sequence,
        Step,
        Stickers,
        Validity,
        Scanned,
        SudokuVerdict,
        SudokuSolution,
        Sudoku,
        MagicVerdict,
        Lines,
        MagicCube
    );
    let types =
        format!("// Written by a test in src/api, from the Rust types.\n\n{}", all.join("\n"))
            .replace(" \n", "\n");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../js/types.d.ts");
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(path, &types).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), types);
}

#[test]
fn calls_results_and_codes_are_frozen() {
    for (call, expected) in [
        (
            r#"{"solve":["3x3x3",{"moves":"R U2"},{"metric":"qtm"},1]}"#,
            r#"{"moves":"U2 R'","length":3,"optimal":true}"#,
        ),
        (r#"{"find":["3x3x3",{"moves":"R U"},{"goal":"cross"}]}"#, r#"{"moves":"R'","length":1}"#),
        (
            r#"{"apply":["2x2x2",{"stickers":"UFUF RRRR FDFD DBDB LLLL UBUB","moves":"R'"}]}"#,
            r#"{"stickers":"UUUURRRRFFFFDDDDLLLLBBBB","solved":true}"#,
        ),
        (r#"{"validate":["skewb",{"moves":""}]}"#, r#"{"valid":true}"#),
        (r#"{"apply":["3x3x3",{"moves":"R Q"}]}"#, "notation/unknown-move"),
        (r#"{"apply":["3x3x3",{}]}"#, "argument/no-position"),
        (r#"{"apply":["3x3x3",{"move":"R"}]}"#, "argument/bad-argument"),
        (r#"{"buildMagic":[6,"nasik",{}]}"#, "magic/none-exists"),
    ] {
        let outcome = TestHost::default().ask(
            &Tables::default(),
            crate::run,
            Request(call.into(), Vec::new()),
        );
        assert_eq!(
            outcome.map_or_else(|error| error.code, |mut replies| replies.pop().unwrap().0),
            expected
        );
    }
}
