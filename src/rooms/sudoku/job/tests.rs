use errors::Report;
use solvers::testing::TestHost;
use solvers::{Host, Tables};
use twisty::random::widen_seed;

use crate::messages::{MessageCheck, Reply, Request, Verdict};
use crate::state::{Made, MakeOptions, gallery};
use crate::{answers, text};

const GANDALF: &str = "BLADEGANDALFPICKEDJABBEDMADGOBLINCHIEF";

fn ask(request: Request) -> Result<Reply, Report> {
    Ok(TestHost::default().ask(&Tables::default(), crate::job::run, request)?.pop().unwrap())
}

fn verdict(puzzle: &str) -> Verdict {
    match ask(Request::Solve { puzzle: puzzle.to_owned(), most: 50 }) {
        Ok(Reply::Verdict(verdict)) => verdict,
        other => panic!("{other:?}"),
    }
}

fn options(message: &str, level: u8) -> MakeOptions {
    MakeOptions { message: message.to_owned(), level, ..MakeOptions::default() }
}

fn make(options: MakeOptions, seconds: u32) -> Result<(Made, String), Report> {
    match ask(Request::Make { options, seed: widen_seed(1), seconds })? {
        Reply::Made(made, text) => Ok((*made, text)),
        other => panic!("{other:?}"),
    }
}

fn fit(options: MakeOptions) -> MessageCheck {
    let Ok(Reply::Checked(fit)) = ask(Request::Check(options)) else { panic!() };
    fit
}

#[test]
fn a_bad_puzzle_is_told_what_is_wrong_with_it() {
    let cases = [
        (include_str!("../tests/samples/bad-1-no-solution.txt"), "none", "no arrangement"),
        (include_str!("../tests/samples/bad-2-several.txt"), "several", "at R23, D23."),
        (
            include_str!("../tests/samples/bad-3-impossible-piece.txt"),
            "impossible piece",
            "corner U44/R11/F14",
        ),
        (include_str!("../tests/samples/bad-4-twisted-corner.txt"), "none", "twisted"),
    ];
    for (puzzle, status, remark) in cases {
        let verdict = verdict(puzzle);
        assert!(verdict.status() == status && verdict.is_exact, "{verdict:?}");
        assert!(verdict.flaw.as_ref().unwrap().message.contains(remark), "{verdict:?}");
        assert!(ask(Request::Explain(puzzle.to_owned())).is_err());
    }
    let empty = text::write(&crate::Puzzle::default());
    assert_eq!(verdict(&empty).count_in_words(), "at least 50");
}

#[test]
fn a_made_puzzle_hides_its_message_and_checks_guesses() {
    let answers = "Glamdring, foe hammer".to_owned();
    let (made, puzzle) = make(MakeOptions { answers, ..options(GANDALF, 3) }, 10).unwrap();
    let (solutions, read) = (verdict(&puzzle).solutions, text::read(&puzzle).unwrap());
    assert_eq!((made.level, solutions.len(), &read), (3, 1, &made.puzzle));
    assert_eq!(solutions[0].letters(read.order, &read.alphabet), GANDALF);
    for (guess, right) in [("FOEHAMMER", true), ("Sting", false)] {
        assert_eq!(answers::accepts(&read.answers, guess), right);
    }
}

#[test]
fn running_out_of_time_is_not_called_impossible() {
    let reason = make(options("A", 5), 0).unwrap_err().message;
    assert!(reason.contains("ran out of time") && reason.contains("may still exist"), "{reason}");
}

#[test]
fn the_search_runs_for_as_long_as_the_hosts_clock_allows() {
    let (host, request) = (TestHost::default(), options("A", 5));
    let request = Request::Make { options: request, seed: widen_seed(1), seconds: 1 };
    let error = host.ask(&Tables::default(), crate::job::run, request).unwrap_err();
    assert_eq!((&*error.code, host.now_ms() as u32 / 100), ("sudoku/level-not-reached", 10));
}

#[test]
fn a_message_is_checked_as_it_is_typed() {
    let good = fit(options("old mag", 0));
    assert_eq!((good.error, &*good.outlook), (None, "6 letters: it fits."));
    assert!(good.words.contains(&"MAGIC".to_owned()));
    let bad = fit(options("old wizard", 0));
    assert_eq!((bad.error.is_some(), bad.obstacles), (true, vec![4, 6, 8]));
}

#[test]
fn the_ready_puzzles_rise_through_the_levels_and_one_has_the_2013_message() {
    let (mut levels, mut messages) = (Vec::new(), Vec::new());
    for puzzle in gallery().map(|game| game.puzzle) {
        let Ok(Reply::Explanation { level, steps }) = ask(Request::Explain(text::write(&puzzle)))
        else {
            panic!("{}", puzzle.title)
        };
        assert!(puzzle.title.starts_with(&format!("Level {level}")), "{} is {level}", puzzle.title);
        let solution = steps.last().unwrap().sheet.completed(&puzzle.cube).unwrap();
        messages.push(solution.letters(puzzle.order, &puzzle.alphabet));
        levels.push(level);
    }
    levels.dedup();
    assert_eq!(levels, [1, 2, 3, 4, 5]);
    assert!(messages.iter().any(|message| message == GANDALF));
}
