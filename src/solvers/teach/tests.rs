use twisty::PuzzleKind::{self, Cube2, Cube3, Pyraminx};
use twisty::{Metric, Position, Puzzle, notation, random};

use super::*;
use crate::testing::TestHost;
use crate::{Context, Tables};

/// Each method, and the most turns that its lessons may take on average.
const METHODS: [(PuzzleKind, usize, f64); 4] =
    [(Cube3, 0, 160.0), (Cube3, 1, 80.0), (Cube2, 0, 62.0), (Pyraminx, 0, 40.0)];

/// Teaches a position, and checks each stage's mask at its end and each step's goal at its last.
fn check(context: &Context<'_>, position: &Position, method: usize) -> Lesson {
    let lesson = meter::finish(teach(context, position, method, 0)).unwrap();
    let (stages, turns) = (lesson.method().stages, lesson.turns());
    for stage in 0..stages.len() {
        let made = lesson.turns_before(lesson.steps.partition_point(|step| step.stage <= stage));
        let mask = mask_after(position.kind(), &stages[..=stage]).rotated(lesson.renaming);
        assert!(position.after(&turns[..made]).in_any_hold(|held| mask.is_met_by(held)), "{stage}");
    }
    for (index, step) in lesson.steps.iter().enumerate() {
        let words = lesson.words(step, &|face| face.to_string());
        assert!(words.len() > 20 && !words.contains('{'), "{words}");
        if matches!(step.action, Action::Turns | Action::LineUp) {
            let end = position.after(&turns[..lesson.turns_before(index + 1)]);
            assert!(end.in_any_hold(|held| lesson.goal_of(index).is_met_by(held)));
        }
    }
    assert!(position.after(&turns).is_solved());
    lesson
}

fn check_random_positions(count: u32) {
    let (tables, host) = (Tables::default(), TestHost::default());
    let (context, generator) = (Context::new(&tables, &host), &mut random::seeded(1));
    for (kind, method, most) in METHODS {
        let length = |_| {
            let lesson = check(&context, &random::position(kind, generator), method);
            Metric::Htm.length(Puzzle::get(kind), &lesson.turns())
        };
        let mean = (0..count).map(length).sum::<usize>() as f64 / f64::from(count);
        println!("{kind} {}: {mean:.1} turns", kind.definition().methods[method].name);
        assert!(mean <= most, "{kind} {method}: {mean}");
    }
}

#[test]
fn lessons_meet_every_stage_and_are_short_enough() {
    check_random_positions(60);
}

#[test]
#[ignore = "a soak"]
fn soak_of_random_positions() {
    check_random_positions(10_000);
}

#[test]
#[ignore = "a soak"]
fn soak_of_every_last_layer() {
    let (tables, host) = (Tables::default(), TestHost::default());
    let context = Context::new(&tables, &host);
    let cube = &["U", "R U R' U R U2 R'", "F R U R' U' F'", "U R U' L' U R' U' L"][..];
    let pyraminx = &["U", "R U R' U R U R' U", "R' L R L' U L' U' L"][..];
    for (kind, generators, count) in
        [(Cube3, cube, 62_208), (Cube2, &cube[..3], 648), (Pyraminx, pyraminx, 108)]
    {
        let mut layers = vec![Position::solved(kind)];
        let mut seen = std::collections::HashSet::from([layers[0].colours()]);
        let mut next = 0;
        while let Some(known) = layers.get(next).cloned() {
            let after = generators.iter().map(|moves| known.after(&notation::turns(kind, moves)));
            layers.extend(after.filter(|position| seen.insert(position.colours())));
            next += 1;
        }
        assert!(layers.len() == count || kind == Pyraminx && layers.len() % 36 == 0, "{kind}");
        for method in 0..kind.definition().methods.len() {
            layers.iter().for_each(|layer| drop(check(&context, layer, method)));
        }
    }
}

#[test]
fn a_lesson_starts_from_what_is_done_on_any_colour() {
    let (tables, host) = (Tables::default(), TestHost::default());
    let context = Context::new(&tables, &host);
    for (kind, method, _) in METHODS {
        let taught = &kind.definition().methods[method];
        for stage in 1..taught.stages.len() {
            let colour = stage % Puzzle::get(kind).faces.len();
            let scramble = scramble_for_stage(&context, kind, (taught, stage), colour, [7; 32]);
            let position = Position::from_turns(kind, &meter::finish(scramble).unwrap());
            let first = check(&context, &position, method).steps[0].stage;
            assert!(first >= stage, "{kind} {method}: {first} for {stage}");
        }
        let held = Position::from_turns(kind, &notation::turns(kind, "y"));
        assert_eq!(check(&context, &held, method).steps, []);
    }
}

#[test]
fn there_are_few_algorithms_to_learn() {
    for (kind, method, first_stage, most) in [(Cube3, 0, 0, 7), (Cube2, 0, 0, 3), (Cube3, 1, 2, 16)]
    {
        let stages = &kind.definition().methods[method].stages[first_stage..];
        assert!(stages.iter().map(|stage| stage.algorithms.len()).sum::<usize>() <= most);
    }
}

/// The words say how to hold each case. Sticker numbers follow the sticker string.
#[test]
fn the_cases_of_cfop_look_as_their_words_say() {
    let (top, sides) = ([0, 2, 6, 8], [9, 11, 18, 20, 36, 38, 45, 47]);
    let stages = Cube3.definition().methods[1].stages;
    let case = |stage: usize, index: usize| {
        let turns = notation::turns(Cube3, stages[stage].algorithms[index].moves);
        Position::from_turns(Cube3, &turns).inverse().colours()
    };
    let showing_top = |colours: Vec<u8>, places: &[usize]| -> Vec<usize> {
        places.iter().copied().filter(|&place| colours[place] == 0).collect()
    };
    for (index, edges) in [&[3, 5][..], &[1, 3], &[]].into_iter().enumerate() {
        assert_eq!(showing_top(case(2, index), &[1, 3, 5, 7]), edges);
    }
    let corners = [
        [6, 11, 20, 47],
        [2, 9, 18, 36],
        [9, 11, 36, 38],
        [20, 36, 38, 45],
        [0, 2, 18, 20],
        [2, 8, 18, 47],
        [2, 6, 20, 36],
    ];
    let seen = (0..7).map(|index| showing_top(case(3, index), &[&top[..], &sides].concat()));
    assert_eq!(seen.collect::<Vec<_>>(), corners);
    assert_eq!(case(4, 0)[36], case(4, 0)[38]);
    // The front edge's side colour, against that of the corners on the right, left, back and left.
    let beside =
        |index| [9, 36, 45].into_iter().find(|&at| case(5, index)[at] == case(5, index)[19]);
    assert_eq!([0, 1, 2, 3].map(beside), [9, 36, 45, 36].map(Some));
}
