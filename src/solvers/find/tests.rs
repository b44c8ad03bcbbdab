use std::cell::RefCell;

use errors::Report;
use twisty::PuzzleKind::{self, *};
use twisty::notation::Dialect;
use twisty::{Mask, Position, Puzzle, notation, random};

use super::*;
use crate::testing::TestHost;
use crate::{Context, Tables};

const SCRAMBLE: &str = "R' U' F D2 L2 F R2 U2 R2 B D2 L B2 D' B2 L' R' B D2 B U2 L U2 R' U' F";

fn position(kind: PuzzleKind, moves: &str) -> Position {
    Position::from_turns(kind, &notation::turns(kind, moves))
}

fn ask(tables: &Tables, question: &Question) -> Result<Vec<Found>, Report> {
    let (host, mut answers) = (TestHost::default(), Vec::new());
    meter::finish(find(&Context::new(tables, &host), question, &mut |finding| {
        if let Finding::Found(found) = finding {
            answers.push(found);
        }
    }))?;
    Ok(answers)
}

fn on_every_colour(question: Question) -> Question {
    let colours = Some((0..question.position.puzzle().faces.len() as u8).collect());
    Question { colours, ..question }
}

#[test]
fn the_sets_hold_every_case_once_and_disturb_nothing_else() {
    for (kind, title, count, kept) in
        [(Cube3, "PLL", 21, "oll"), (Cube3, "OLL", 57, "f2l"), (Cube2, "CLL", 42, "layer")]
    {
        let set = kind.definition().case_sets.iter().find(|set| set.title == title).unwrap();
        let kept = Mask::of_parts(kind, kind.definition().goal(kept).unwrap().parts);
        assert_eq!(cases(kind, set).len(), count, "{title}");
        assert!(cases(kind, set).iter().all(|case| kept.is_met_by(&case.position)), "{title}");
    }
}

#[test]
fn the_shortest_plls_have_their_known_lengths() {
    let known = [
        (9, "Aa Ab H Ua Ub"),
        (10, "Ja Jb T"),
        (12, "Ga Gb Gc Gd Z"),
        (13, "F Na Nb Ra Rb Y"),
        (14, "E V"),
    ];
    let (tables, set) =
        (Tables::default(), Cube3.definition().case_sets.iter().find(|set| set.title == "PLL"));
    for case in cases(Cube3, set.unwrap()) {
        let length =
            known.iter().find(|it| it.1.split(' ').any(|name| name == case.name)).unwrap().0;
        assert_eq!(ask(&tables, &case.question()).unwrap()[0].length, length, "{}", case.name);
        let two_generator = ask(&tables, &Question { moves: "<R,U>".into(), ..case.question() });
        let expected =
            [("Ua", 11), ("Ub", 11), ("H", 11), ("Z", 15)].into_iter().find(|it| it.0 == case.name);
        assert_eq!(two_generator.ok().map(|found| found[0].length), expected.map(|it| it.1));
    }
}

/// The name of a distribution, and the question that it is of.
fn steps() -> Vec<(&'static str, Question)> {
    let of = |kind, goal| Question::new(Position::solved(kind), goal);
    let slices = Question { moves: "U D R L F B M E S".into(), ..of(Cube3, "first-block") };
    vec![
        ("cross", of(Cube3, "cross")),
        ("eo", of(Cube3, "eo")),
        ("eoline", of(Cube3, "eoline")),
        ("block222", of(Cube3, "block222")),
        ("roux-home", of(Cube3, "roux")),
        ("roux-free-centres-HTM", of(Cube3, "first-block")),
        ("roux-free-centres-STM", slices),
        ("xcross", of(Cube3, "xcross")),
        ("eocross", of(Cube3, "eocross")),
        ("htr-from-dr", of(Cube3, "htr")),
        ("222-face-fixed", of(Cube2, "face")),
        ("222-face-any", on_every_colour(of(Cube2, "face"))),
        ("222-layer-fixed", of(Cube2, "layer")),
        ("222-layer-any", on_every_colour(of(Cube2, "layer"))),
        ("skewb-face-fixed", of(Skewb, "face")),
        ("skewb-face-any", on_every_colour(of(Skewb, "face"))),
        ("skewb-layer-fixed", of(Skewb, "layer")),
        ("skewb-layer-any", on_every_colour(of(Skewb, "layer"))),
        ("pyraminx-V-fixed", of(Pyraminx, "v")),
        ("pyraminx-V-any", on_every_colour(of(Pyraminx, "v"))),
    ]
}

fn distribution(name: &str) -> Vec<u64> {
    let plain = |text: &str| text.replace(|it: char| !it.is_alphanumeric(), "");
    let mut rows = include_str!("../../../tests/data/step-distances.txt")
        .lines()
        .filter_map(|line| line.split_once(": "));
    let counts = rows.find(|row| plain(row.0) == plain(name)).expect(name).1;
    counts.split(' ').map(|count| count.parse().unwrap()).collect()
}

#[test]
fn random_positions_have_the_known_distribution_of_each_step() {
    const DRAWN: usize = 300;
    let (tables, generator) = (Tables::default(), &mut random::seeded(1));
    let domino = notation::turns(Cube3, "U U' U2 D D' D2 R2 L2 F2 B2");
    for (name, mut question) in steps() {
        let counts = distribution(name);
        let mut seen = vec![0.0; counts.len()];
        for _ in 0..DRAWN {
            question.position = match name {
                "htr-from-dr" => Position::from_turns(
                    Cube3,
                    &[(); 301].map(|()| *random::any(&domino, generator).unwrap()),
                ),
                _ => random::position(question.position.kind(), generator),
            };
            seen[ask(&tables, &question).unwrap()[0].length as usize] += 1.0;
        }
        for (length, (seen, &count)) in seen.iter().zip(&counts).enumerate() {
            let expected = DRAWN as f64 * count as f64 / counts.iter().sum::<u64>() as f64;
            assert!(
                (seen - expected).abs() < 4.0 * expected.sqrt() + 2.0,
                "{name} at {length}: {seen}, not {expected}"
            );
        }
    }
}

/// Asks for one position of each state of a step, which its stickers' places tell apart.
fn check_every_state(name: &str, generators: &str) {
    let (tables, (_, mut question)) =
        (Tables::default(), steps().into_iter().find(|it| it.0 == name).unwrap());
    let Target::Named(goal) = &question.goals[0] else { unreachable!() };
    let mask = Mask::of_parts(Cube3, Cube3.definition().goal(goal).unwrap().parts);
    let state = |position: &Position| -> Vec<_> {
        position.facelets().iter().map(|facelet| mask.cells()[facelet.sticker]).collect()
    };
    let (mut queue, mut counts) =
        (vec![Position::solved(Cube3)], vec![0; distribution(name).len()]);
    let mut seen = std::collections::HashSet::from([state(&queue[0])]);
    let turns = notation::turns(Cube3, generators);
    while let Some(position) = queue.pop() {
        queue.extend(
            turns
                .iter()
                .map(|&turn| position.after(&[turn]))
                .filter(|next| seen.insert(state(next))),
        );
        question.position = position;
        counts[ask(&tables, &question).unwrap()[0].length as usize] += 1;
    }
    assert_eq!(counts, distribution(name), "{name}");
}

#[test]
fn every_state_of_eo_has_its_known_distance() {
    check_every_state("eo", "U D R L F B");
}

#[test]
#[ignore = "a soak"]
fn soak_of_every_state_of_the_smaller_steps() {
    for name in ["cross", "eoline", "block222", "roux-home"] {
        check_every_state(name, "U D R L F B");
    }
}

#[test]
fn a_whole_solve_is_built_from_the_suggested_steps() {
    let tables = Tables::default();
    for (first, niss) in [("cross", false), ("first-block", false), ("eoline", false), ("eo", true)]
    {
        let (mut now, mut goal) = (position(Cube3, SCRAMBLE), Some(first.to_owned()));
        while let Some(name) = goal {
            let question = Question {
                colours: Some(vec![0]),
                niss: niss && name != "finish",
                ..Question::new(now.clone(), &name)
            };
            let found =
                ask(&tables, &question).unwrap_or_else(|error| panic!("{name}: {error}")).remove(0);
            let written =
                notation::parse(Cube3, &found.moves, Dialect::Sign).unwrap().written_turns();
            (now, goal) = (now.after_written(&written.unwrap()), found.next);
        }
        assert!(now.is_solved(), "{first}");
    }
}

#[test]
fn every_goal_is_found_on_every_colour_of_a_rotated_puzzle() {
    let tables = Tables::default();
    for kind in PuzzleKind::ALL {
        for goal in kind.definition().all_goals().filter(|goal| goal.after.is_none()) {
            let question = Question {
                each: true,
                niss: true,
                count: 2,
                ..Question::new(position(kind, "R y U"), goal.name)
            };
            let question = if kind == Megaminx {
                Question { colours: Some(vec![0]), ..question }
            } else {
                on_every_colour(question)
            };
            let answers = ask(&tables, &Question { max_length: Some(3), ..question });
            assert!(
                answers.is_ok_and(|all| all.iter().any(|found| found.length <= 2)),
                "{kind} {}",
                goal.name
            );
        }
    }
}

#[test]
fn moves_of_every_kind_are_written_so_that_they_can_be_pasted_back() {
    let tables = Tables::default();
    for (scramble, moves, adjust, counting, expected) in [
        ("M2 U M2 U2 M2 U M2", "M U", "", Counting::Stm, 7),
        ("M2", "M U", "", Counting::Htm, 2),
        ("R2 U", "", "", Counting::Qtm, 3),
        ("R F L", "R y", "", Counting::Stm, 3),
        ("U R U R' U R U2 R' U2", "R U", "U", Counting::Stm, 7),
        ("Rw U", "L U F", "", Counting::Stm, 2),
    ] {
        let start = position(Cube3, scramble);
        let question = Question {
            moves: moves.into(),
            adjust: Some(adjust.into()),
            counting,
            ..Question::new(start.clone(), "solved")
        };
        let found = ask(&tables, &question).map(|mut all| all.remove(0));
        let Found { moves, length, .. } =
            found.unwrap_or_else(|error| panic!("{scramble}: {error}"));
        assert!(start.after(&notation::turns(Cube3, &moves)).is_solved(), "{moves}");
        assert_eq!(length, expected, "{scramble}: {moves}");
    }
}

#[test]
fn what_cannot_be_found_is_refused_with_its_reason() {
    let tables = Tables::default();
    for (scramble, goal, moves, code) in [
        ("F", "solved", "R U", "never-moved"),
        ("R", "solved", "x y", "only-rotations"),
        ("R", "solved", "R Q", "in-field"),
        ("R", "crosss", "", "unknown-goal"),
        (SCRAMBLE, "oll", "", "too-early"),
        (SCRAMBLE, "<R,U>", "", "none-so-short"),
    ] {
        let question = Question {
            moves: moves.into(),
            max_length: Some(4),
            ..Question::new(position(Cube3, scramble), goal)
        };
        assert_eq!(ask(&tables, &question).unwrap_err().code, format!("find/{code}"));
    }
}

#[test]
fn a_long_solution_is_left_to_the_prover() {
    let start = position(Cube3, "R U2 F' L D B2 R' F U' L2 D2 B");
    assert_eq!(ask(&Tables::default(), &Question::new(start, "solved")).unwrap()[0].length, 12);
}

#[test]
fn practice_scrambles_leave_what_was_asked_for() {
    let (tables, host) = (Tables::default(), TestHost::default());
    let drawn = |kind, drill: Drill| {
        let (context, made) = (Context::new(&tables, &host), RefCell::new(Vec::new()));
        let keep = |turns: Vec<_>| made.borrow_mut().push(Position::from_turns(kind, &turns));
        meter::finish(practice(&context, kind, &drill, 3, [1; 32], &keep)).unwrap();
        made.take()
    };
    for (kind, goal, length) in [
        (Cube3, "cross", 1),
        (Cube3, "cross", 7),
        (Cube3, "xcross", 3),
        (Cube3, "htr", 4),
        (Cube2, "layer", 3),
        (Skewb, "face", 2),
        (Pyraminx, "v", 6),
    ] {
        for colour in [0, Puzzle::get(kind).faces.len() as u8 - 1] {
            for position in drawn(kind, Drill::Step { goal: goal.into(), colour, length }) {
                let question = Question {
                    colours: Some(vec![colour]),
                    each: true,
                    ..Question::new(position, goal)
                };
                assert!(
                    ask(&tables, &question)
                        .unwrap()
                        .iter()
                        .any(|found| found.length == length.into()),
                    "{kind} {goal}"
                );
            }
        }
    }
    let set = Cube3.definition().case_sets.iter().position(|set| set.title == "OLL").unwrap();
    for position in drawn(Cube3, Drill::Case { set, case: 44 }) {
        assert_eq!(ask(&tables, &Question::new(position, "oll")).unwrap()[0].length, 6);
    }
}
