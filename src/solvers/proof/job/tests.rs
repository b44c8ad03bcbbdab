use crate::proof::ProofState;
use crate::proof::TableSize;
use twisty::notation;

use super::*;
use crate::testing::TestHost;
use crate::{Context, Tables};

fn state(metric: Metric, moves: &str) -> ProofState {
    ProofState::new(metric, notation::turns(PuzzleKind::Cube3, moves))
}

#[test]
fn a_state_and_its_tasks_end_in_a_shortest_solution() {
    let (tables, host) = (Tables::default(), TestHost::default());
    for (metric, shortest) in [(Metric::Htm, 9), (Metric::Qtm, 12)] {
        let mut state = state(metric, "R U' R U R U R U' R' U' R2 U2 U2");
        while let Some(task) = state.next_task(false) {
            for reply in
                host.ask(&tables, run, Request::new(task, &state, TableSize::Tiny)).unwrap()
            {
                match reply {
                    Reply::Shorter(turns) => assert!(state.offer(&turns)),
                    Reply::Searched { is_ruled_out: true, .. } => state.rule_out(task, 1),
                    _ => {}
                }
            }
        }
        assert_eq!((state.is_proved(), state.best_length()), (true, shortest));
    }
}

#[test]
fn shortening_reports_only_what_beats_the_best() {
    let ask = |moves| {
        let task = Task::Shorten { aim: 0, ms: 1000 };
        let request = Request::new(task, &state(Metric::Htm, moves), TableSize::Tiny);
        TestHost::default().ask(&Tables::default(), run, request).unwrap()
    };
    assert_eq!(ask("R U U"), [Reply::Shorter(notation::turns(PuzzleKind::Cube3, "R U2"))]);
    assert_eq!(ask("R U2"), []);
}

#[test]
fn a_stored_table_with_wrong_counts_is_rebuilt_despite_its_checksum() {
    let (tables, host) = (Tables::default(), TestHost::default());
    let (key, wrong) = ("3x3x3-optimal-qtm-28mb-v1", vec![242; 28_220_340]);
    meter::finish(Context::new(&tables, &host).save(key, &wrong));
    let request = Request::new(Task::Prepare, &state(Metric::Qtm, "R"), TableSize::Standard);
    assert_eq!(host.ask(&tables, run, request).unwrap(), [Reply::Prepared(TableSize::Standard)]);
    assert!(host.storage.borrow()[key] != wrong);
}

#[test]
fn refused_memory_leads_to_the_next_smaller_table() {
    let within =
        |limit: usize| prover::largest_that_fits(TableSize::Huge, |bytes| bytes <= limit << 20);
    let expected = [TableSize::Huge, TableSize::Large, TableSize::Standard, TableSize::Tiny];
    assert_eq!([1024, 512, 64, 0].map(within), expected);
}

#[test]
fn a_request_outside_the_search_is_refused() {
    let search = |length, share| Task::Search { length, share, shares: 1 };
    for (moves, task) in [("M", search(1, 0)), ("R", search(27, 0)), ("R", search(1, 1))] {
        let request = Request::new(task, &state(Metric::Htm, moves), TableSize::Tiny);
        assert!(TestHost::default().ask(&Tables::default(), run, request).is_err());
    }
}
