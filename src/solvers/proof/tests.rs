use twisty::{Metric, PuzzleKind, Turn, notation};

use super::*;
use codec::saves::{decode, encode};

const EIGHTEEN: &str = "R U F2 L' D B R2 U' F L D2 B' R U F L D B2";

fn turns(moves: &str) -> Vec<Turn> {
    notation::turns(PuzzleKind::Cube3, moves)
}

/// Does tasks of 50 ms, finding nothing, until the search of `length` is about to begin.
fn searched_up_to(metric: Metric, length: u8) -> (Ledger, Vec<Task>) {
    let (mut ledger, mut tasks) = (Ledger::new(metric, turns(EIGHTEEN)), Vec::new());
    while ledger.least_length() < length {
        let task = ledger.next_task(false).unwrap();
        ledger.rule_out(task, 50);
        tasks.push(task);
    }
    (ledger, tasks)
}

#[test]
fn a_proof_takes_every_share_of_every_shorter_length() {
    for (metric, lengths) in [(Metric::Htm, (0..18).step_by(1)), (Metric::Qtm, (0..22).step_by(2))]
    {
        let (mut ledger, tasks) =
            searched_up_to(metric, if metric == Metric::Htm { 18 } else { 22 });
        assert!(ledger.is_proved() && ledger.next_task(true).is_none());
        let mut tasks = tasks.into_iter().peekable();
        for length in lengths {
            let Some(&Task::Search { shares, .. }) = tasks.peek() else {
                panic!("{length} is missing")
            };
            assert!(
                (0..shares)
                    .all(|share| tasks.next() == Some(Task::Search { length, share, shares }))
            );
        }
        assert_eq!(tasks.next(), None);
    }
}

#[test]
fn one_share_that_is_still_out_holds_the_length_open() {
    let (mut ledger, earlier) = searched_up_to(Metric::Htm, 15);
    let tasks: Vec<Task> = std::iter::from_fn(|| ledger.next_task(false)).collect();
    let others = tasks.iter().filter(|&&task| task != tasks[4]);
    others.clone().chain(others).chain(&earlier).for_each(|&task| ledger.rule_out(task, 1));
    assert_eq!((ledger.least_length(), ledger.next_task(false)), (15, None));

    let mut reloaded: Ledger = decode(&encode(&ledger)).unwrap();
    assert_eq!(reloaded.next_task(false), Some(tasks[4]));
    let mut recalled = ledger.clone();
    recalled.recall_tasks();
    assert_eq!(recalled.next_task(false), Some(tasks[4]));
    ledger.rule_out(tasks[4], 1);
    assert_eq!(ledger.least_length(), 16);
}

#[test]
fn a_solution_of_the_length_being_searched_ends_the_proof() {
    let (mut ledger, _) = searched_up_to(Metric::Htm, 16);
    assert!(!ledger.offer(&turns(EIGHTEEN)));
    assert!(ledger.offer(&turns(EIGHTEEN)[..17]) && !ledger.is_proved());
    assert!(ledger.offer(&turns(EIGHTEEN)[..16]) && ledger.is_proved());
}

#[test]
fn the_forecast_follows_the_pace_and_sets_the_time_for_shortening() {
    let (mut ledger, _) = searched_up_to(Metric::Htm, 15);
    assert_eq!(ledger.forecast(), None, "short lengths say nothing of the pace");
    while ledger.least_length() < 16 {
        let task = ledger.next_task(false).unwrap();
        ledger.rule_out(task, 100);
    }
    let Forecast { length_ms, proof_ms, .. } = ledger.forecast().unwrap();
    assert!((11_900..12_100).contains(&length_ms) && (170_000..175_000).contains(&proof_ms));
    assert_eq!(ledger.next_task(true), Some(Task::Shorten { aim: 16, ms: length_ms as u32 / 8 }));
    assert!(matches!(ledger.next_task(true), Some(Task::Search { share: 0, .. })));
}

#[test]
fn a_saved_proof_is_frozen() {
    let (mut ledger, _) = searched_up_to(Metric::Htm, 16);
    for _ in 0..40 {
        let task = ledger.next_task(false).unwrap();
        ledger.rule_out(task, 1);
    }
    ledger.recall_tasks();
    assert_eq!(
        (ledger.name(), encode(&ledger)),
        ("proof-htm-32984ae7".to_owned(), "AAEJDAdyXkEZiojAZiYQKPC80NQ".to_owned())
    );
    assert_eq!(decode("AAEJDAdyXkEZiojAZiYQKPC80NQ"), Ok(ledger));
}

#[test]
fn a_save_that_claims_the_impossible_is_refused() {
    let changes: [fn(&mut Ledger); 3] =
        [|ledger| ledger.length = 24, |ledger| ledger.length = 17, |ledger| ledger.handed_out = 1];
    for change in changes {
        let mut ledger = Ledger::new(Metric::Qtm, turns(EIGHTEEN));
        change(&mut ledger);
        assert!(decode::<Ledger>(&encode(&ledger)).is_err());
    }
}

#[test]
fn a_proof_is_about_a_position_and_a_metric() {
    let ledger = |metric, moves| Ledger::new(metric, turns(moves));
    let (first, same) = (ledger(Metric::Htm, "R2 L2 U2 D2"), ledger(Metric::Htm, "L2 R R D2 U2"));
    assert!(first.is_about(&same) && first.name() == same.name());
    assert!(!first.is_about(&ledger(Metric::Qtm, "R2 L2 U2 D2")));
    assert!(!first.is_about(&ledger(Metric::Htm, "R2 L2 U2")));
}
