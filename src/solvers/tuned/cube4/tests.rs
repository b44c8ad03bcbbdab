use std::cell::Cell;
use std::ops::ControlFlow;

use meter::{Meter, finish};
use rand::seq::SliceRandom;
use rand::{Rng, RngCore};
use twisty::PuzzleKind::{Cube4, Cube4Super};
use twisty::{
    Metric, OrbitLayout, OrbitState, PieceKind, Position, Puzzle, PuzzleKind, notation, random,
    sequence,
};

use super::{FirstStep, ReductionSolver};
use crate::solver::{Problem, Solver};
use crate::testing::TestHost;
use crate::{Context, Solution, Tables};

#[derive(Default)]
struct Bench {
    tables: Tables,
    metric: Metric,
}

impl Bench {
    /// Every answer that comes within `work` of the first, each checked on the puzzle model.
    fn answers(&self, position: &Position, alike: Option<&[u8]>, work: u64) -> Vec<Solution> {
        let problem = Problem {
            time_ms: None,
            position: position.clone(),
            metric: self.metric,
            alike: alike.map(Vec::from),
            thorough: false,
        };
        let host = TestHost::default();
        let context = Context::new(&self.tables, &host);
        let meter = &context.meter;
        // A hang fails the test: no first answer may take the work of a minute.
        let (mut answers, deadline) = (Vec::new(), Cell::new(3_000_000_000));
        let mut found = |solution| {
            deadline.set(deadline.get().min(meter.spent() + work));
            answers.push(solution);
            if work == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let search = ReductionSolver.solve(&context, &problem, &mut found);
        finish(meter.until(search, || meter.spent() > deadline.get()));
        answers.iter().for_each(|answer| check(position, alike, answer));
        let rank = |answer: &Solution| {
            (self.metric.length(position.puzzle(), &answer.turns), !answer.optimal)
        };
        assert!(answers.is_sorted_by(|earlier, later| rank(earlier) > rank(later)));
        answers
    }

    fn first(&self, position: &Position, alike: Option<&[u8]>) -> Solution {
        self.answers(position, alike, 0).pop().expect("an answer")
    }

    /// The mean length of the first answers to random positions.
    fn mean(&self, kind: PuzzleKind, alike: Option<&[u8]>, count: usize) -> f64 {
        let generator = &mut random::seeded(4);
        let length = |_| self.first(&random::position(kind, generator), alike).turns.len();
        (0..count).map(length).sum::<usize>() as f64 / count as f64
    }
}

fn check(position: &Position, alike: Option<&[u8]>, solution: &Solution) {
    let (puzzle, end) = (position.puzzle(), position.after(&solution.turns));
    let upright = puzzle.rotations.inverse(end.rotations()[0]);
    let end = end.then(&Position::rotated(end.kind(), upright));
    match alike {
        None => assert!(end.is_solved()),
        Some(classes) => {
            assert!((0..classes.len()).all(|piece| classes[end.slot_of(piece)] == classes[piece]));
        }
    }
    assert!(solution.turns.iter().all(|turn| [0b1, 0b11].contains(&turn.layers)));
    assert_eq!(sequence::simplify(puzzle, &solution.turns), solution.turns);
    let staged: usize = solution.stages.iter().map(|stage| stage.turn_count).sum();
    assert!(solution.stages.is_empty() || staged == solution.turns.len());
}

fn after(kind: PuzzleKind, moves: &str) -> Position {
    Position::from_turns(kind, &notation::turns(kind, moves))
}

/// A class for each piece: `class` gives those of one kind by their number, and the rest differ.
fn classes(kind: PieceKind, class: impl Fn(u8) -> u8) -> Vec<u8> {
    let mut classes: Vec<u8> = (100..156).collect();
    for (number, piece) in (0..).zip(Puzzle::get(Cube4).slots(kind)) {
        classes[piece] = class(number);
    }
    classes
}

/// A legal position in which only some pieces of the given kinds have left home.
fn disturbed(kind: PuzzleKind, pieces: &[PieceKind], generator: &mut impl RngCore) -> Position {
    loop {
        let shuffle = |position: Position, &pieces: &PieceKind| {
            let layout = OrbitLayout::of(position.puzzle(), pieces);
            let mut orbit: OrbitState = layout.read(&position);
            let mut slots: Vec<usize> = (0..orbit.pieces.len()).collect();
            slots.shuffle(generator);
            for pair in slots[..generator.random_range(2..=orbit.pieces.len())].windows(2) {
                orbit.pieces.swap(pair[0], pair[1]);
            }
            layout.write(&position, &orbit).expect("a permutation")
        };
        let position = pieces.iter().fold(Position::solved(kind), shuffle);
        if position.as_kind(Cube4Super).check().is_ok() {
            return position;
        }
    }
}

const FLIPPED_EDGE: &str = "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2";
const SWAPPED_EDGES: &str = "2R2 U2 2R2 Uw2 2R2 2U2";
const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
const HALF_TWISTED_CENTRE: &str = "(U R L U2 R' L')2";
const TWO_TWISTED_CENTRES: &str = "(R U)105";
const THREE_CENTRES: &str = "[2R U 2R', 2L']";
const AWKWARD: [&str; 6] = [
    FLIPPED_EDGE,
    SWAPPED_EDGES,
    SUPERFLIP,
    HALF_TWISTED_CENTRE,
    TWO_TWISTED_CENTRES,
    THREE_CENTRES,
];

const DISTURBANCES: [&[PieceKind]; 4] = [
    &[PieceKind::Centre],
    &[PieceKind::Edge],
    &[PieceKind::Corner, PieceKind::Centre],
    &[PieceKind::Edge, PieceKind::Centre],
];

fn solves_light_scrambles_optimally(bench: &Bench, kind: PuzzleKind) {
    let cases = [
        ("x y", 0),
        ("Fw'", 1),
        ("Lw", 1),
        ("2R", 2),
        ("Rw Lw' U", 1),
        ("R Uw2 F' Dw L2 Bw U' Rw", 8),
    ];
    for (moves, length) in cases {
        let answer = bench.first(&after(kind, moves), None);
        assert_eq!((answer.turns.len(), answer.optimal), (length, true), "{moves}");
    }
}

fn retraces_most_longer_scrambles(bench: &Bench) {
    let (puzzle, generator) = (Puzzle::get(Cube4), &mut random::seeded(8));
    let blocks = notation::turns(Cube4, "R L Rw U D Uw F B Fw");
    let is_retraced = |_: &u8| {
        let turn = |place: usize| {
            blocks[place % 3 * 3 + generator.random_range(0..3usize)]
                .with_amount(generator.random_range(1..4), puzzle)
        };
        let scramble: Vec<_> = (0..14).map(turn).collect();
        bench.first(&Position::from_turns(Cube4, &scramble), None).turns.len() <= 14
    };
    assert!((0..6).filter(is_retraced).count() > 3);
}

fn solves_awkward_positions(bench: &Bench, kind: PuzzleKind, rounds: usize) {
    let generator = &mut random::seeded(5);
    let disturbances = DISTURBANCES.iter().cycle().take(rounds * DISTURBANCES.len());
    let disturbed = disturbances.map(|pieces| disturbed(kind, pieces, generator));
    for position in AWKWARD.map(|moves| after(kind, moves)).into_iter().chain(disturbed) {
        assert!(bench.first(&position, None).turns.len() <= 60);
    }
}

// The tables take most of a second to build, so each of these two tests covers much.

#[test]
fn the_plain_cube_is_solved() {
    let bench = Bench::default();
    solves_light_scrambles_optimally(&bench, Cube4);
    retraces_most_longer_scrambles(&bench);
    solves_awkward_positions(&bench, Cube4, 1);
    assert!(bench.mean(Cube4, None, 20) < 45.5);

    let position = random::position(Cube4, &mut random::seeded(6));
    let answers = bench.answers(&position, None, 8_000_000);
    assert!(answers.len() > 1 && answers[0].stages.len() == 4);

    let bench = Bench { metric: Metric::Qtm, ..bench };
    assert!(bench.answers(&position, None, 8_000_000).len() > 1);
    assert!(bench.first(&after(Cube4, "Rw2 U F2"), None).optimal);
}

#[test]
fn the_supercube_is_solved() {
    let bench = Bench::default();
    solves_light_scrambles_optimally(&bench, Cube4Super);
    solves_awkward_positions(&bench, Cube4Super, 1);
    let all_different = bench.mean(Cube4Super, None, 5);
    assert!(all_different < 60.0);

    let mixed = classes(PieceKind::Centre, |centre| centre % 6);
    assert!(bench.mean(Cube4Super, Some(&mixed), 5) < all_different - 1.0);
    let faces = classes(PieceKind::Centre, |centre| centre / 4);
    assert!(bench.mean(Cube4Super, Some(&faces), 3) < 47.0);
    assert!(bench.mean(Cube4Super, Some(&classes(PieceKind::Edge, |wing| wing / 2)), 2) < 60.0);

    let centres = OrbitLayout::of(Puzzle::get(Cube4Super), PieceKind::Centre);
    // Read from colours, the centres may have the wrong parity for a supercube.
    let mut swapped = centres.read(&Position::solved(Cube4Super));
    swapped.pieces.swap(0, 5);
    let swapped = centres.write(&Position::solved(Cube4Super), &swapped).expect("a permutation");
    let scrambled = swapped.then(&random::position(Cube4Super, &mut random::seeded(9)));
    assert!(bench.first(&scrambled, Some(&mixed)).turns.len() < 60);

    // A pattern of centres is as near to the solved cube as the solved cube is to it.
    let pattern = random::position(Cube4Super, &mut random::seeded(7));

    let colours = centres.read(&pattern).pieces;
    let classes = classes(PieceKind::Centre, |slot| colours[usize::from(slot)] / 4);
    assert!(bench.first(&pattern.inverse(), Some(&classes)).turns.len() < 48);
}

#[test]
fn the_first_step_on_the_4x4x4_has_its_published_counts() {
    let meter = Meter::default();
    let step = finish(FirstStep::new(&meter));
    let mut counts = Vec::new();
    finish(step.census(&mut |count| counts.push(count), &meter));
    assert_eq!(counts, [1, 4, 82, 1206, 14116, 123404, 422508, 173254, 896]);
    let classes = finish(step.fold(&meter));
    assert_eq!(classes.iter().map(|&(_, count)| count).sum::<u32>(), 15_582);
    assert_eq!(classes.iter().map(|&(size, count)| size as u32 * count).sum::<u32>(), 735_471);
}

#[test]
#[ignore = "a soak of about a minute"]
fn soak_the_plain_cube() {
    let bench = Bench::default();
    solves_awkward_positions(&bench, Cube4, 50);
    assert!(bench.mean(Cube4, None, 2_000) < 45.0);
}

#[test]
#[ignore = "a soak of a few minutes"]
fn soak_the_supercube() {
    let bench = Bench::default();
    solves_awkward_positions(&bench, Cube4Super, 50);
    assert!(bench.mean(Cube4Super, None, 2_000) < 60.0);
}
