use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::OnceLock;

use meter::Meter;
use twisty::{Metric, PieceKind, Position, Puzzle, PuzzleKind, Turn, notation, random, sequence};

use super::model;
use super::solver::solve;
use super::tables::MegaminxTables;
use crate::testing::TestHost;
use crate::{Context, Solution, Stage, Tables};

const MEGAMINX: PuzzleKind = PuzzleKind::Megaminx;

fn tables(metric: Metric) -> &'static MegaminxTables {
    static TABLES: [OnceLock<MegaminxTables>; 2] = [const { OnceLock::new() }; 2];
    TABLES[metric as usize].get_or_init(|| {
        let (tables, host) = (Tables::default(), TestHost::default());
        meter::finish(MegaminxTables::new(&Context::new(&tables, &host), metric))
    })
}

/// The first `count` answers, each replayed.
fn answers(position: &Position, metric: Metric, count: usize) -> Vec<Solution> {
    let mut answers = Vec::new();
    let mut found = |solution: Solution| {
        assert!(position.after(&solution.turns).is_solved());
        assert_eq!(sequence::simplify(position.puzzle(), &solution.turns), solution.turns);
        answers.push(solution);
        if answers.len() < count { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let _ = meter::finish(solve(tables(metric), position, &Meter::default(), &mut found));
    answers
}

fn first_answer(position: &Position, metric: Metric) -> Solution {
    answers(position, metric, 1).pop().expect("every legal position has a solution")
}

fn scrambled(moves: &str) -> Position {
    Position::from_turns(MEGAMINX, &notation::turns(MEGAMINX, moves)).as_held()
}

/// The solved puzzle with the first pieces of a kind turned in place by these amounts.
fn twisted(kind: PieceKind, twists: &[usize]) -> Position {
    let puzzle = Puzzle::get(MEGAMINX);
    let mut rotations = Position::solved(MEGAMINX).rotations().to_vec();
    for (slot, &twist) in puzzle.slots(kind).zip(twists) {
        let stickers = &puzzle.pieces[slot].stickers;
        let twists =
            |&rotation: &_| puzzle.rotations.sticker(rotation, stickers[0]) == stickers[twist];
        rotations[slot] = puzzle.rotations.all().find(twists).unwrap();
    }
    Position::assemble(MEGAMINX, rotations).unwrap()
}

/// The number of faces whose turns can still move every unsolved piece.
fn faces_in_play(position: &Position) -> u32 {
    let puzzle = position.puzzle();
    let unsolved = |slot: &usize| position.rotations()[*slot] != twisty::Rotation::IDENTITY;
    let slots = puzzle.slots(PieceKind::Edge).chain(puzzle.slots(PieceKind::Corner));
    let pieces: Vec<_> = slots.filter(unsolved).map(|slot| model::faces_of(puzzle, slot)).collect();
    let covers = |faces: &u16| pieces.iter().all(|piece| piece & faces != 0);
    (0..1 << 12).filter(covers).map(u16::count_ones).min().unwrap()
}

#[test]
fn the_coordinates_have_their_known_sizes() {
    let sizes = |phase: usize| {
        let coordinates = &tables(Metric::Htm).phases[phase].coordinates;
        coordinates.iter().map(|coordinate| coordinate.moves.size()).collect::<Vec<_>>()
    };
    assert_eq!(sizes(0), [60, 60 * 58, 60 * 58, 60 * 58]);
    assert_eq!(sizes(7), [24 * 22 * 20, 30 * 27, 1 << 11, 12 * 11 * 10]);
    assert_eq!(sizes(8), [20160, 2187, 9 * 8 * 7 * 6 * 5, 9 * 8]);
}

#[test]
fn each_phase_of_a_random_position_leaves_fewer_faces_in_play() {
    let mut random = random::seeded(4);
    for _ in 0..3 {
        let mut position = random::position(MEGAMINX, &mut random).as_held();
        let Solution { turns, stages, optimal, .. } = first_answer(&position, Metric::Htm);
        assert!(turns.len() <= 78 && !optimal);
        let mut turns = &turns[..];
        for Stage { label, turn_count } in stages {
            position = position.after(turns.split_off(..turn_count).unwrap());
            let phase = tables(Metric::Htm).phases.iter().position(|phase| phase.label == label);
            assert!(faces_in_play(&position) <= [9, 8, 7, 6, 5, 4, 3, 2, 0][phase.unwrap()]);
        }
        assert!(turns.is_empty());
    }
}

#[test]
fn later_answers_are_shorter() {
    let position = random::position(MEGAMINX, &mut random::seeded(1)).as_held();
    let [first, second] = answers(&position, Metric::Htm, 2).try_into().unwrap();
    assert!(second.turns.len() < first.turns.len());
}

#[test]
fn single_steps_can_be_counted() {
    let position = random::position(MEGAMINX, &mut random::seeded(2)).as_held();
    let turns = first_answer(&position, Metric::Qtm).turns;
    assert!(Metric::Qtm.length(position.puzzle(), &turns) <= 102);
    let short = first_answer(&scrambled("R2 U F2' R"), Metric::Qtm);
    assert!(short.optimal && Metric::Qtm.length(position.puzzle(), &short.turns) == 6);
}

#[test]
fn short_positions_get_the_lengths_of_a_plain_search() {
    let puzzle = Puzzle::get(MEGAMINX);
    let moves: Vec<Turn> =
        puzzle.generators().iter().flat_map(|turn| turn.powers(puzzle)).collect();
    let mut layer = vec![Position::solved(MEGAMINX)];
    let mut seen = HashSet::from([layer[0].colours()]);
    for distance in 0..=3 {
        for position in layer.iter().step_by(1 + layer.len() / 25) {
            let Solution { turns, optimal, .. } = first_answer(position, Metric::Htm);
            assert_eq!((turns.len(), optimal), (distance, true));
        }
        // The first two layers are whole, so what is new after a few of the second is 3 away.
        let parents = layer.iter().step_by(1 + layer.len() / 50);
        let children =
            parents.flat_map(|position| moves.iter().map(|&turn| position.after(&[turn])));
        layer = children.filter(|child| seen.insert(child.colours())).collect();
    }
}

#[test]
fn a_light_scramble_is_undone_in_no_more_moves() {
    let position = scrambled("R U2 F' BL2' D FR2 L' U BR2 DL' F2 R2' B");
    assert!(first_answer(&position, Metric::Htm).turns.len() <= 13);
}

#[test]
fn awkward_positions_are_solved() {
    for position in [
        twisted(PieceKind::Edge, &[1, 1]),
        twisted(PieceKind::Corner, &[1, 2]),
        twisted(PieceKind::Edge, &[1; 30]),
        scrambled("(R U2 R' U)7"),
        scrambled("R++ D-- R-- D++ R++ D++ R-- D-- R++ D++ U R-- D-- R++ D-- U'"),
    ] {
        assert_eq!(position.check(), Ok(()));
        assert!(first_answer(&position, Metric::Htm).turns.len() <= 78);
    }
}

#[test]
#[ignore = "takes several minutes"]
fn soak() {
    let mut random = random::seeded(2000);
    let length = |_| {
        first_answer(&random::position(MEGAMINX, &mut random).as_held(), Metric::Htm).turns.len()
    };
    let lengths: Vec<usize> = (0..2000).map(length).collect();
    println!("{} moves in all, at most {:?}", lengths.iter().sum::<usize>(), lengths.iter().max());
    assert!(lengths.iter().sum::<usize>() <= 72 * lengths.len());
}
