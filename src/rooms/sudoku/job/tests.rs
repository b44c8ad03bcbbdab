use errors::Report;
use solvers::testing::TestHost;
use solvers::{Host, Tables};
use twisty::random::widen_seed;

use crate::messages::{MessageCheck, Reply, Request, Verdict};
use crate::state::{Length, Made, MakeOptions, gallery};
use crate::{Ending, answers, text};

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
    let own = |message| MakeOptions { alphabet: "ABCDEFGHIJKLMNOP".into(), ..options(message, 0) };
    let good = fit(own("old mag"));
    assert_eq!((good.error, &*good.outlook), (None, "6 letters: it fits."));
    assert!(good.words.contains(&"MAGIC".to_owned()));
    let bad = fit(own("old wizard"));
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

/// What a player who has only the puzzle's text is shown at the end.
fn ending(options: MakeOptions) -> Result<Ending, Report> {
    let (_, puzzle) = make(options, 10)?;
    let [solution] = &verdict(&puzzle).solutions[..] else { panic!("{puzzle}") };
    Ok(text::read(&puzzle).unwrap().ending(solution))
}

#[test]
fn any_message_comes_out_as_it_was_written() {
    for message in [
        "Happy birthday",
        "I love you ❤️",
        "Zoë’s cake, 1,000 m",
        "Joyeux Noe\u{308}l",
        "Grüße!",
        "Hahahahahahahaha!",
        "С днём рождения",
        "Σ’ αγαπώ",
        "お誕生日おめでとう",
        "생일 축하해",
        "जन्मदिन मुबारक",
        "สุขสันต์",
        "عيد سعيد",
    ] {
        assert_eq!(ending(options(message, 0)), Ok(Ending::Message(message.into())));
        assert_eq!(
            make(options(message, 0), 10).unwrap().0.puzzle.alphabet.as_str().chars().count(),
            16
        );
    }
    assert_eq!(ending(options("", 0)), Ok(Ending::NoMessage));
    let (made, _) = make(MakeOptions { alphabet: "eta".into(), ..options("tea", 0) }, 10).unwrap();
    assert!(
        made.puzzle.alphabet.as_str().starts_with("ETA")
            && made.puzzle.alphabet.as_str().len() == 16
    );
}

#[test]
fn ordinary_messages_are_made_or_told_which_letters_are_in_the_way() {
    let messages: Vec<_> = include_str!("../../../../tests/data/messages.txt").lines().collect();
    let refused: Vec<_> =
        messages.iter().filter_map(|message| make(options(message, 0), 10).err()).collect();
    assert!(messages.len() == 200 && refused.len() <= 10, "{refused:?}");
    assert!(refused.iter().all(|error| error.code == "sudoku/too-many-letters"), "{refused:?}");
    let check = fit(options("abcdefgh ijklmnop abcdefgh ijklmn z", 0));
    assert!(check.error.unwrap().message.ends_with("without 1 of its rarest: O, P, Z."));
    assert_eq!(check.obstacles, [15, 16, 34]);
}

#[test]
fn a_short_puzzle_is_short_on_paper_and_by_turning() {
    for (length, most_loose, most_turns) in [(Length::Minutes, 12, 3), (Length::Quarter, 27, 4)] {
        let (made, puzzle) = make(MakeOptions { length, ..options("Look up!", 0) }, 10).unwrap();
        assert_eq!(
            (text::read(&puzzle).unwrap(), verdict(&puzzle).count),
            (made.puzzle.clone(), 1)
        );
        let (cube, sheet) = (&made.puzzle.cube, made.puzzle.first_sheet());
        assert!((1..=most_loose).contains(&sheet.loose(cube).len()));
        let Ok(Reply::Turns(turns)) = ask(Request::NextTurns(puzzle)) else { panic!() };
        assert!((1..=most_turns).contains(&turns.len()));
        let turned = cube.after(&twisty::Position::from_turns(crate::KIND, &turns));
        assert_eq!(turned.stickers, made.solution.givens().stickers);
    }
}
