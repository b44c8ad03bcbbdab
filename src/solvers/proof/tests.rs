use twisty::{Metric, PuzzleKind, Turn, notation};

use super::*;
use codec::saves::{decode, encode};

const EIGHTEEN: &str = "R U F2 L' D B R2 U' F L D2 B' R U F L D B2";

fn turns(moves: &str) -> Vec<Turn> {
    notation::turns(PuzzleKind::Cube3, moves)
}

/// Does tasks of 50 ms, finding nothing, until the search of `length` is about to begin.
fn searched_up_to(metric: Metric, length: u8) -> (ProofState, Vec<Task>) {
    let (mut state, mut tasks) = (ProofState::new(metric, turns(EIGHTEEN)), Vec::new());
    while state.least_length() < length {
        let task = state.next_task(false).unwrap();
        state.rule_out(task, 50);
        tasks.push(task);
    }
    (state, tasks)
}

#[test]
fn a_proof_takes_every_share_of_every_shorter_length() {
    for (metric, lengths) in [(Metric::Htm, (0..18).step_by(1)), (Metric::Qtm, (0..22).step_by(2))]
    {
        let (mut state, tasks) =
            searched_up_to(metric, if metric == Metric::Htm { 18 } else { 22 });
        assert!(state.is_proved() && state.next_task(true).is_none());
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
    let (mut state, earlier) = searched_up_to(Metric::Htm, 15);
    let tasks: Vec<Task> = std::iter::from_fn(|| state.next_task(false)).collect();
    let others = tasks.iter().filter(|&&task| task != tasks[4]);
    others.clone().chain(others).chain(&earlier).for_each(|&task| state.rule_out(task, 1));
    assert_eq!((state.least_length(), state.next_task(false)), (15, None));

    let mut reloaded: ProofState = decode(&encode(&state)).unwrap();
    assert_eq!(reloaded.next_task(false), Some(tasks[4]));
    let mut recalled = state.clone();
    recalled.recall_tasks();
    assert_eq!(recalled.next_task(false), Some(tasks[4]));
    state.rule_out(tasks[4], 1);
    assert_eq!(state.least_length(), 16);
}

#[test]
fn a_solution_of_the_length_being_searched_ends_the_proof() {
    let (mut state, _) = searched_up_to(Metric::Htm, 16);
    assert!(!state.offer(&turns(EIGHTEEN)));
    assert!(state.offer(&turns(EIGHTEEN)[..17]) && !state.is_proved());
    assert!(state.offer(&turns(EIGHTEEN)[..16]) && state.is_proved());
}

#[test]
fn the_forecast_follows_the_pace_and_sets_the_time_for_shortening() {
    let (mut state, _) = searched_up_to(Metric::Htm, 15);
    assert_eq!(state.forecast(), None, "short lengths say nothing of the pace");
    while state.least_length() < 16 {
        let task = state.next_task(false).unwrap();
        state.rule_out(task, 100);
    }
    let Forecast { length_ms, proof_ms, .. } = state.forecast().unwrap();
    assert!((11_900..12_100).contains(&length_ms) && (170_000..175_000).contains(&proof_ms));
    assert_eq!(state.next_task(true), Some(Task::Shorten { aim: 16, ms: length_ms as u32 / 8 }));
    assert!(matches!(state.next_task(true), Some(Task::Search { share: 0, .. })));
}

#[test]
fn a_saved_proof_is_frozen() {
    let (mut state, _) = searched_up_to(Metric::Htm, 16);
    for _ in 0..40 {
        let task = state.next_task(false).unwrap();
        state.rule_out(task, 1);
    }
    state.recall_tasks();
    assert_eq!(
        (state.name(), encode(&state)),
        ("proof-htm-32984ae7".to_owned(), "AAEJDAdyXkEZiojAZiYQKPC80NQ".to_owned())
    );
    assert_eq!(decode("AAEJDAdyXkEZiojAZiYQKPC80NQ"), Ok(state));
}

#[test]
fn a_save_that_claims_the_impossible_is_refused() {
    let changes: [fn(&mut ProofState); 3] =
        [|state| state.length = 24, |state| state.length = 17, |state| state.handed_out = 1];
    for change in changes {
        let mut state = ProofState::new(Metric::Qtm, turns(EIGHTEEN));
        change(&mut state);
        assert!(decode::<ProofState>(&encode(&state)).is_err());
    }
}

#[test]
fn a_proof_is_about_a_position_and_a_metric() {
    let state = |metric, moves| ProofState::new(metric, turns(moves));
    let (first, same) = (state(Metric::Htm, "R2 L2 U2 D2"), state(Metric::Htm, "L2 R R D2 U2"));
    assert!(first.is_about(&same) && first.name() == same.name());
    assert!(!first.is_about(&state(Metric::Qtm, "R2 L2 U2 D2")));
    assert!(!first.is_about(&state(Metric::Htm, "R2 L2 U2")));
}
