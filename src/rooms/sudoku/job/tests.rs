use crate::messages::{Bits, Fit, Reply, Request, Verdict};
use crate::state::{Made, Wish, gallery};
use crate::text;
use errors::Failure;
use twisty::random::widen_seed;

use solvers::Tables;
use solvers::testing::TestHost;

const GANDALF: &str = "BLADEGANDALFPICKEDJABBEDMADGOBLINCHIEF";

fn ask(request: Request) -> Result<Reply, Failure> {
    Ok(TestHost::default().ask(&Tables::default(), crate::job::run, request)?.pop().unwrap())
}

fn verdict(puzzle: &str) -> Verdict {
    match ask(Request::Solve { puzzle: puzzle.to_owned(), most: 50 }) {
        Ok(Reply::Verdict(verdict)) => *verdict,
        other => panic!("{other:?}"),
    }
}

fn wish(message: &str, level: u8) -> Wish {
    Wish { message: message.to_owned(), level, ..Wish::default() }
}

fn make(wish: Wish, seconds: u32) -> Result<(Made, String), Failure> {
    match ask(Request::Make { wish, seed: widen_seed(1), seconds })? {
        Reply::Made(made, text) => Ok((made.0, text)),
        other => panic!("{other:?}"),
    }
}

fn fit(wish: Wish) -> Fit {
    let Ok(Reply::Fit(fit)) = ask(Request::Check(wish)) else { panic!() };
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
        assert!(verdict.remark.contains(remark), "{}", verdict.remark);
        assert!(ask(Request::Explain(puzzle.to_owned())).is_err());
    }
    let empty = text::write(&crate::Puzzle::default());
    assert_eq!(verdict(&empty).count_in_words(), "at least 50");
}

#[test]
fn a_made_puzzle_hides_its_message_and_checks_guesses() {
    let answers = "Glamdring, foe hammer".to_owned();
    let (made, puzzle) = make(Wish { answers, ..wish(GANDALF, 3) }, 10).unwrap();
    let Verdict { solutions, puzzle: Bits(read), .. } = verdict(&puzzle);
    assert_eq!((made.level, solutions.len(), &read), (3, 1, &made.puzzle));
    assert_eq!(solutions[0].0.letters(read.order, &read.alphabet), GANDALF);
    for (guess, right) in [("FOEHAMMER", true), ("Sting", false)] {
        let reply = ask(Request::Guess { puzzle: puzzle.clone(), guess: guess.to_owned() });
        assert!(matches!(reply, Ok(Reply::Accepted(accepted)) if accepted == right));
    }
}

#[test]
fn running_out_of_time_is_not_called_impossible() {
    let Failure(reason) = make(wish("A", 5), 0).unwrap_err();
    assert!(reason.contains("ran out of time") && reason.contains("may still exist"), "{reason}");
}

#[test]
fn a_message_is_checked_as_it_is_typed() {
    let good = fit(wish("old mag", 0));
    assert_eq!((good.is_refused, &*good.remark), (false, "6 letters: it fits."));
    assert!(good.words.contains(&"MAGIC".to_owned()));
    let bad = fit(wish("old wizard", 0));
    assert_eq!((bad.is_refused, bad.obstacles), (true, vec![4, 6, 8]));
}

#[test]
fn the_ready_puzzles_rise_through_the_levels_and_one_has_the_2013_message() {
    let (mut levels, mut messages) = (Vec::new(), Vec::new());
    for puzzle in gallery().map(|game| game.puzzle) {
        let Ok(Reply::Steps(level, steps)) = ask(Request::Explain(text::write(&puzzle))) else {
            panic!("{}", puzzle.title)
        };
        assert!(puzzle.title.starts_with(&level[..7]), "{} is {level}", puzzle.title);
        let solution = steps.last().unwrap().sheet.0.completed(&puzzle.cube).unwrap();
        messages.push(solution.letters(puzzle.order, &puzzle.alphabet));
        levels.push(level.as_bytes()[6] - b'0');
    }
    levels.dedup();
    assert_eq!(levels, [1, 2, 3, 4, 5]);
    assert!(messages.iter().any(|message| message == GANDALF));
}
