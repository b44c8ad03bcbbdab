use twisty::notation::turns;
use twisty::{Position, PuzzleKind, random};

use super::commutators;
use super::cube::Cube;
use super::geometry::{Move, Slot};
use crate::testing::TestHost;
use crate::{Context, Effort, Goal, Solution, Tables, solve};

fn kind(size: u8) -> PuzzleKind {
    PuzzleKind::cube(size).unwrap()
}

fn after(size: u8, moves: &str) -> Position {
    Position::from_turns(kind(size), &turns(kind(size), moves))
}

/// Every answer that is shown. `solve` has replayed each on the model.
fn answers(tables: &Tables, goal: &Goal, time_ms: Option<f64>) -> Vec<Solution> {
    let (host, mut shown) = (TestHost::default(), Vec::new());
    let (context, effort) = (Context::new(tables, &host), Effort { time_ms, ..Effort::default() });
    let last = meter::finish(solve(&context, goal, effort, &mut |it| shown.push(it.clone())));
    assert_eq!(last.as_ref().ok(), shown.last());
    for answer in shown.iter().filter(|answer| !answer.stages.is_empty()) {
        assert_eq!(answer.stages.iter().map(|it| it.turn_count).sum::<usize>(), answer.turns.len());
    }
    shown
}

fn to_solved(position: Position) -> Goal {
    Goal::pattern(position, None).unwrap()
}

#[test]
fn the_colours_turn_and_rotate_as_the_model_does() {
    for size in [5, 6, 9] {
        let position = random::position(kind(size), &mut random::seeded(1));
        let cube = Cube::new(&position);
        for turn in Move::all(usize::from(size) / 2) {
            let mut turned = cube.clone();
            turned.turn(turn);
            assert!(turned == Cube::new(&position.after(&[turn.to_turn()])), "{turn:?}");
            let predicted = cube.mismatches(turn.face.into(), turn.depth.into());
            let change = predicted[usize::from(turn.quarters)].wrapping_sub(predicted[0]);
            assert_eq!(turned.all_mismatches(1), cube.all_mismatches(1).wrapping_add(change));
            for rotation in Slot::all() {
                let mut rotated = cube.rotated(rotation);
                rotated.turn(turn.rotated(rotation));
                assert!(rotated.rotated(rotation.inverse()) == turned);
            }
        }
    }
}

#[test]
fn commutators_solve_every_kind_of_size() {
    let mut generator = random::seeded(2);
    for size in [5, 6, 7, 8, 9].repeat(4).into_iter().chain([16, 33, 50]) {
        let position = random::position(kind(size), &mut generator);
        let (moves, _) =
            meter::finish(commutators::solve(&Cube::new(&position), &Default::default()));
        let turns = Vec::from_iter(moves.iter().map(|turn| turn.to_turn()));
        assert_eq!(to_solved(position).replay(&turns), Ok(()), "{size}");
    }
}

#[test]
fn a_cube_near_solved_or_reduced_needs_no_large_tables() {
    let tables = Tables::default();
    for (size, moves, length) in [
        (5, "x y'", 0),
        (6, "3Rw 3Lw'", 0),
        (5, "Rw", 1),
        (6, "x 3Rw U 2F", 4),
        (7, "M E2", 4),
        (5, "Rw U Rw' U' Fw2 D Bw L", 8),
        (17, "8Rw U2 3Fw' 5Dw L 7Bw2 R 2Uw'", 8),
        (50, "25Rw U 13Fw2 2Dw' 20Lw", 5),
        (8, "y D R U R' U R U2 R' L2", 9),
    ] {
        let [answer] = answers(&tables, &to_solved(after(size, moves)), None).try_into().unwrap();
        assert_eq!(answer.turns.len(), length, "{moves}: {}", answer.moves);
        assert_eq!((answer.optimal, answer.is_provisional), (length <= 1, false), "{moves}");
    }
    let outer = "(R U2 F' L D B2 R' F U' L2 D2 B)7";
    let [answer] = answers(&tables, &to_solved(after(6, outer)), None).try_into().unwrap();
    assert!(answer.turns.len() <= 20 && answer.turns.iter().all(|turn| turn.layers == 1));
    assert!(tables.lookup::<()>("big-cube-FirstAxis-Present").is_none());
}

/// One test, since the tables take seconds.
#[test]
fn reduction_follows_the_commutators_and_is_far_shorter() {
    let (tables, mut generator) = (Tables::default(), random::seeded(3));
    for (size, most) in [(5, 105), (6, 195), (7, 285), (8, 380), (9, 525), (12, 900)] {
        let goal = to_solved(random::position(kind(size), &mut generator));
        let [first, last] = answers(&tables, &goal, None).try_into().unwrap();
        assert!(first.is_provisional && !last.is_provisional);
        assert!(last.turns.len() <= most, "{size}: {}", last.turns.len());
        assert_eq!(last.stages.last().unwrap().label, "Solve it like a 3x3x3");
    }

    let goal = to_solved(random::position(kind(5), &mut generator));
    let lengths =
        Vec::from_iter(answers(&tables, &goal, Some(1_500.0)).iter().map(|it| it.turns.len()));
    assert!(lengths.len() > 2 && lengths.is_sorted_by(|a, b| a > b), "{lengths:?}");

    // A flipped edge and two swapped edges, each of which would leave an illegal 3x3x3.
    let flip = "2-3Rw2 B2 U2 2-3Lw U2 2-3Rw' U2 2-3Rw U2 F2 2-3Rw F2 2-3Lw' B2 2-3Rw2";
    for parity in [flip, "2-3Rw2 U2 2-3Rw2 3Uw2 2-3Rw2 2-3Uw2"] {
        let position = after(6, &format!("{parity} (R U2 F' L D B2)5"));
        assert!(Cube::new(&position).reduced().is_none());
        assert!(answers(&tables, &to_solved(position), None).pop().unwrap().turns.len() < 130);
    }

    let cycles = after(9, "[2R, U 3L' U'] y [4R, U 2L' U'] x [3R, U R U'] z [3R, U 4L' U']");
    let shown = answers(&tables, &to_solved(cycles), None);
    assert!(shown[shown.len() - 1].turns.len() <= shown[0].turns.len());

    for (size, pattern) in [(5, "[2R, 2U]"), (6, "z [2-5Rw, 2-5Uw]"), (6, "y 2R2 3F2")] {
        let start = random::position(kind(size), &mut generator).after(&turns(kind(size), "x"));
        let goal = Goal::pattern(start.clone(), Some(after(size, pattern))).unwrap();
        let answer = answers(&tables, &goal, None).pop().unwrap();
        assert!(start.after(&answer.turns).shows(&after(size, pattern)));
    }
}

#[test]
fn a_scramble_shorter_than_any_reduction_is_undone_at_once() {
    let scramble = turns(kind(7), "(3Rw U Fw' D2 3Bw L' Uw2 R 3Dw' B)10");
    let goal = to_solved(Position::from_turns(kind(7), &scramble)).with_known(&scramble, &[]);
    let [answer] = answers(&Tables::default(), &goal, None).try_into().unwrap();
    assert_eq!((answer.turns.len(), answer.is_provisional), (100, false));
}
