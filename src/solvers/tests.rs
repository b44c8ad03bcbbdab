use twisty::PuzzleKind::{self, *};
use twisty::{Metric, Position, Puzzle, notation};

use crate::testing::TestHost;
use crate::{Context, Effort, Goal, Solution, Tables, solve};

const SIXTEEN: &str = "R U2 F' L D B2 R' F U' L2 D2 B R2 U F2 L'";

/// Every answer shown for these moves and pattern, each checked on the model.
fn answers(tables: &Tables, kind: PuzzleKind, moves: [&str; 2], effort: Effort) -> Vec<Solution> {
    let [scramble, pattern] = moves.map(|moves| notation::turns(kind, moves));
    let [start, end] = [&scramble, &pattern].map(|turns| Position::from_turns(kind, turns));
    let goal = Goal::pattern(start.clone(), Some(end.clone())).unwrap();
    let (goal, host, mut shown) =
        (goal.with_known(&scramble, &pattern), TestHost::default(), vec![]);
    let context = Context::new(tables, &host);
    let last = meter::finish(solve(&context, &goal, effort, &mut |it| shown.push(it.clone())));
    assert_eq!(last.ok().as_ref(), shown.last());
    assert!(shown.iter().all(|answer| start.after(&answer.turns).shows(&end)));
    shown
}

#[test]
fn no_answer_is_longer_than_the_given_moves_undone() {
    let tables = Tables::default();
    let large = "Rw U2 x F' 2L D Bw2 R' y' F Uw' L2 Dw2 B 3Rw2 U Fw2 L' z Uw R 2F' D' Lw B2 Uw F";
    let megaminx = "R++ D-- R-- D++ R++ D++ R-- D-- R++ D++ U R-- D-- R++ D-- R++ D++ R++ D-- U' \
        F2 L BL' Uv R2 F' BR L2' U2 F R' BL2 L U' BR2' R F2' U L' BL";
    for (kind, moves, pattern) in [
        (Cube2, "R x L' U2 D F y' B2 R", "U F2"),
        (Pyraminx, "U l R' b Uv L B' D r", "u L"),
        (Skewb, "U y L' F R x B' D", "R L'"),
        (Cube3, SIXTEEN, "D'"),
        (Cube3, "Rw U2 x F' M D B2 y' R' F Uw' L2 E2 B z R2 U", "S"),
        (Tartan, "Rw U2 x F' M D B2 y' R' F Uw' L2 E2 B z R2 U", "S"),
        (Cube4, large, "2R U"),
        (Cube4Super, large, "2R U"),
        (Megaminx, megaminx, "R U2"),
    ] {
        for (metric, pattern) in Metric::ALL.into_iter().flat_map(|it| [(it, ""), (it, pattern)]) {
            let length = |turns: &[_]| metric.length(Puzzle::get(kind), turns);
            let given = length(&notation::turns(kind, &format!("{moves} {pattern}")));
            let effort = Effort { metric, ..Effort::default() };
            let [answer] = answers(&tables, kind, [moves, pattern], effort).try_into().unwrap();
            assert!(length(&answer.turns) <= given, "{kind} {metric:?} {}", answer.moves);
            assert_eq!(answer.optimal, kind.is_small(), "{kind} {metric:?} {}", answer.moves);
        }
    }
}

#[test]
fn the_given_moves_come_first_and_give_way_only_to_what_is_shorter_or_proved() {
    let (tables, effort) = (Tables::default(), Effort { time_ms: Some(50.0), ..Effort::default() });
    let [answer] = answers(&tables, Cube3, [SIXTEEN, ""], effort).try_into().unwrap();
    assert_eq!(answer.moves, "L F2 U' R2 B' D2 L2 U F' R B2 D' L' F U2 R'");
    assert!(!answer.optimal);

    let [answer] = answers(&tables, Cube3, ["(R U R' U')5", ""], effort).try_into().unwrap();
    assert_eq!((answer.moves.as_str(), answer.optimal), ("R U R' U'", true));

    let effort = Effort { time_ms: Some(1e6), ..effort };
    let shown = answers(&tables, Cube3, ["R U2 F' L D B2 R' F U' L2 D2 B", ""], effort);
    let (first, last) = (&shown[0], &shown[shown.len() - 1]);
    assert_eq!((first.turns.len(), &first.turns, last.optimal), (12, &last.turns, true));
}

#[test]
fn moves_that_do_not_reach_the_goal_are_ignored() {
    let [scramble, wrong] = [SIXTEEN, "R U"].map(|moves| notation::turns(Cube3, moves));
    let start = Position::from_turns(Cube3, &scramble);
    let goal = Goal::pattern(start.clone(), None).unwrap().with_known(&wrong, &[]);
    let (tables, host) = (Tables::default(), TestHost::default());
    let context = Context::new(&tables, &host);
    let answer = meter::finish(solve(&context, &goal, Effort::default(), &mut |_| {})).unwrap();
    assert!(start.after(&answer.turns).is_solved());
}

#[test]
fn every_puzzle_has_a_solver() {
    assert!(PuzzleKind::defined().all(|kind| crate::tuned::solver(kind).is_ok()));
}
