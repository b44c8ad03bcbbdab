use crate::messages::{Reply, Request};
use solvers::{Effort, Solution};
use twisty::PuzzleKind::{self, *};
use twisty::notation::{self, Dialect};
use twisty::painting::{Repair, Scheme};
use twisty::{OrbitLayout, Painting, PieceKind, Position, random};

use super::Goal;
use solvers::Tables;
use solvers::testing::TestHost;

fn position(kind: PuzzleKind, moves: &str) -> Position {
    Position::from_turns(kind, &notation::turns(kind, moves))
}

fn ask(tables: &Tables, request: Request) -> Vec<Reply> {
    TestHost::default().ask(tables, crate::job::run, request).unwrap()
}

fn solutions(
    tables: &Tables,
    position: Position,
    pattern: Option<Position>,
    time_ms: Option<f64>,
) -> Vec<Solution> {
    let effort = Effort { time_ms, ..Effort::default() };
    let solution =
        |reply| if let Reply::Solution(solution) = reply { solution } else { panic!("{reply:?}") };
    ask(tables, Request::solve(position.into(), pattern.map(Into::into), effort))
        .into_iter()
        .map(solution)
        .collect()
}

#[test]
fn a_solved_puzzle_held_any_way_up_gets_no_moves() {
    for kind in PuzzleKind::ALL {
        let solutions =
            solutions(&Tables::default(), position(kind, "F U U' F' y"), None, Some(50.0));
        assert_eq!(solutions, [Solution { optimal: true, ..Solution::default() }], "{kind}");
    }
}

#[test]
fn slices_and_rotations_are_solved_as_the_puzzle_is_then_held() {
    let tables = Tables::default();
    for (kind, scramble, answer) in
        [(Cube3, "R y", "F'"), (Cube3, "Rw", "L'"), (Pyraminx, "R y", "L'"), (Tartan, "U x", "B'")]
    {
        assert_eq!(
            solutions(&tables, position(kind, scramble), None, None)[0].moves,
            answer,
            "{kind} {scramble}"
        );
    }
    assert_eq!(solutions(&tables, position(Cube3, "E R"), None, None)[0].turns.len(), 3);
}

#[test]
fn with_time_each_answer_keeps_the_length_guarantee_and_beats_the_last() {
    let solutions = solutions(
        &Tables::default(),
        random::position(Cube3, &mut random::seeded(1)),
        None,
        Some(200.0),
    );
    let lengths: Vec<usize> = solutions.iter().map(|solution| solution.turns.len()).collect();
    assert!(
        lengths.len() > 1
            && lengths[0] <= 20
            && lengths.is_sorted_by(|earlier, later| earlier > later),
        "{lengths:?}"
    );
}

#[test]
fn a_solution_ends_on_its_pattern() {
    let (tables, generator) = (Tables::default(), &mut random::seeded(2));
    for kind in [Cube2, Cube3, Pyraminx, Skewb] {
        let start = random::position(kind, generator).after(&notation::turns(kind, "y"));
        let pattern = random::position(kind, generator);
        let solution = &solutions(&tables, start.clone(), Some(pattern.clone()), None)[0];
        assert!(start.after(&solution.turns).shows(&pattern), "{kind}");
    }
}

#[test]
fn a_wrong_answer_fails_its_replay() {
    let goal = Goal::pattern(position(Cube3, "Rw"), None).unwrap();
    let replay = |moves| goal.replay(&notation::turns(Cube3, moves)).is_ok();
    assert_eq!(["L'", "L", "Rw'", "L' y"].map(replay), [true, false, false, false]);
}

#[test]
fn an_illegal_position_is_refused_before_any_search() {
    let solved = Position::solved(Megaminx);
    let edges = OrbitLayout::of(solved.puzzle(), PieceKind::Edge);
    let mut flipped = edges.read(&solved);
    flipped.twists[0] = 1;
    let request = Request::Solve {
        position: edges.write(&solved, &flipped).unwrap(),
        pattern: None,
        known: Default::default(),
        effort: Effort::default(),
    };
    assert!(
        TestHost::default()
            .ask(&Tables::default(), crate::job::run, request)
            .unwrap_err()
            .message
            .contains("edge is flipped")
    );
}

#[test]
fn a_bad_line_stops_nothing() {
    let lines = ["R U", "R Q", "UFUF RRRR FDFD DBDB LLLL UBUB"].map(str::to_owned).to_vec();
    let request =
        Request::Batch { puzzle: Cube2, lines, dialect: Dialect::Sign, effort: Effort::default() };
    let length = |reply| match reply {
        Reply::Line { outcome, .. } => outcome.map(|solution| solution.turns.len()).ok(),
        other => panic!("{other:?}"),
    };
    assert_eq!(
        ask(&Tables::default(), request).into_iter().map(length).collect::<Vec<_>>(),
        [Some(2), None, Some(1)]
    );
}

#[test]
fn scrambles_keep_their_distance() {
    let tables = Tables::default();
    // Enough of them that some would otherwise be too near.
    for (puzzle, count, least) in [(Skewb, 400, 7), (Pyraminx, 400, 6), (Cube2, 20, 4)] {
        let replies = ask(&tables, Request::Scramble { puzzle, count, seed: [7; 32] });
        assert_eq!(replies.len(), count as usize);
        for reply in replies {
            let Reply::Scramble(turns) = reply else { panic!("{reply:?}") };
            assert!(
                solutions(&tables, Position::from_turns(puzzle, &turns), None, None)[0].turns.len()
                    >= least
            );
        }
    }
}

#[test]
fn a_swapped_pair_of_stickers_is_found() {
    let whole =
        Painting::of(&random::position(Cube3, &mut random::seeded(3)), &Scheme::standard(Cube3));
    let slip = Repair::Swap(1, 18);
    assert_eq!(
        ask(&Tables::default(), Request::Repairs(whole.repaired(slip))),
        [Reply::Repairs(vec![slip])]
    );
}

#[test]
fn a_line_is_solved_to_its_pattern_in_no_more_moves_than_it_gives() {
    let lines = ["R U2 F' L D B2 R' F U' L2 D2 B R2 U F2 L'", "#/solve/3x3x3?moves=R&pattern=U2"];
    let lines = lines.map(str::to_owned).to_vec();
    let request =
        Request::Batch { puzzle: Cube3, lines, dialect: Dialect::Sign, effort: Effort::default() };
    let replies = ask(&Tables::default(), request);
    let [Reply::Line { outcome: Ok(long), .. }, Reply::Line { outcome: Ok(linked), .. }] =
        &replies[..]
    else {
        panic!("{replies:?}")
    };
    assert!(long.turns.len() <= 16, "{}", long.moves);
    assert_eq!(linked.moves, "R' U2");
}
