use std::sync::Arc;

use twisty::notation;

use super::*;
use crate::proof::{ProofState, TableBuild, TableSize};
use crate::table_memory::OwnMemory;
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
fn workers_build_one_table_unless_a_sound_one_is_stored() {
    const PIECE: &str = "3x3x3-optimal-qtm-28mb-v1#3";
    let request = |task| Request::new(task, &state(Metric::Qtm, "R"), TableSize::Standard);
    let mut host = TestHost::default();
    let share_anew = |host: &mut TestHost| {
        host.shared_memory = Some(Arc::new(OwnMemory::new(TableSize::Standard.bytes())));
    };
    share_anew(&mut host);
    let (workers, mut build) = ([Tables::default(), Tables::default()], TableBuild::new(true));
    while !build.is_finished() {
        let tasks = workers.each_ref().map(|worker| Some((worker, build.next_task()?)));
        for (worker, task) in tasks.into_iter().flatten().rev() {
            if let [Reply::Missing(table)] = host.ask(worker, run, request(task)).unwrap()[..] {
                build.add_missing(table);
            }
            build.finish(task);
        }
    }
    assert_eq!(build.fraction(), Some(1.0));
    assert!(host.storage.borrow().values().all(|record| record.len() <= 2_000_000));

    let load = |host: &mut TestHost| {
        share_anew(host);
        host.ask(&Tables::default(), run, request(Task::Load)).unwrap()
    };
    assert_eq!(load(&mut host), []);
    // Wrong counts, despite a right checksum.
    meter::finish(Context::new(&workers[0], &host).save(PIECE, &vec![242; 2_000_000]));
    assert_eq!(load(&mut host), [Reply::Missing(0)]);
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
