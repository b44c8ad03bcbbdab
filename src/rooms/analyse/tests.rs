use codec::link::Route;
use codec::saves::{decode, encode};
use solvers::find::{Counting, Drill, Found};
use twisty::PuzzleKind::Cube3;

use super::*;

#[test]
fn the_caret_and_the_counts_follow_the_text() {
    let text = "x2 // é\n(R U)2 M2 // two\n\n^(F) Q R";
    let script = Script::read(Cube3, text, false);
    assert_eq!(script.line_lengths(Counting::Stm), [0, 5, 0, 1]);
    assert_eq!(script.line_lengths(Counting::Qtm), [0, 8, 0, 1]);
    let after = |words: &str| script.step_at(text.find(words).unwrap() + words.len());
    assert_eq!(["", "x2", "(R", "(R U)2", "^(F"].map(after), [0, 1, 2, 5, 7]);
    assert_eq!(script.error.unwrap().place.unwrap().line, 4);
    assert!(Script::read(Cube3, "R (U)", true).turns[1].is_on_inverse);
}

#[test]
fn an_answer_is_appended_with_its_comment_and_suggests_the_next_step() {
    let mut analysis = Analysis {
        brackets_are_niss: true,
        ..Analysis::new(Cube3, "R".into(), "y // look\n".into())
    };
    analysis.append(
        &Found { moves: "F ^(U)".into(), next: Some("dr".into()), ..Found::default() },
        "EO",
    );
    assert_eq!(analysis.moves, "y // look\nF (U) // EO");
    assert_eq!(analysis.search.goal, GoalChoice::Named("dr".into()));
}

#[test]
fn links_and_saves_are_read_back() {
    let open = |link: &str| Linked::from_route(&Route::parse(link).unwrap()).unwrap().unwrap();
    let analysis = Analysis::new(Cube3, "R U".into(), "U' // a & b\nR'".into());
    let linked = Linked::Analysis(analysis.clone());
    assert_eq!(open(&play_route(Cube3, &analysis.setup, &analysis.moves)), linked);
    assert_eq!(open(&linked.link()), linked);
    assert_eq!(open("#p/BgEAiBqRAqhyqTkBeXkDCQExAxBSkTgAArG5N7m5gAGpECqAAAH4TnBzdA"), linked);

    let answers = vec![
        (0, Ok(Found { moves: "R".into(), length: 1, ease: 2, ..Found::default() })),
        (1, Err("=no".into())),
    ];
    let search = AlgorithmSearch { case: None, answers, ..AlgorithmSearch::new(Cube3) };
    assert_eq!(decode("AAEYAAAGc29sdmVkAANSIFUAAAgCAAFSgIEAgZ63N4A4fd5T"), Ok(search.clone()));
    assert_eq!(
        search.csv(),
        "case,algorithm,length,metric,ease\r\nAa,R,1,stm,2\r\nAb,error: =no,,,\r\n"
    );
    let asked = AlgorithmSearch { answers: Vec::new(), is_unfinished: true, ..search.clone() };
    assert_eq!(open(&Linked::Algorithms(search).link()), Linked::Algorithms(asked));

    let drill = Drill::Step { goal: "cross".into(), colour: 5, length: 4 };
    let set = ScrambleSet { drill, ..ScrambleSet::new(Cube3, 7) };
    assert_eq!(decode(&encode(&set)), Ok(set));
}

#[test]
fn a_frame_holds_the_users_text_only_as_text() {
    let html = frame_html(
        "https://example.org/",
        &Analysis::new(Cube3, "R".into(), "U // \"><b>&".into()),
    );
    assert!(html.starts_with(r#"<iframe src="https://example.org/#/embed/3x3x3?setup=R&amp;moves=U+%2F%2F+%22%3E%3Cb%3E%26" "#));
}
