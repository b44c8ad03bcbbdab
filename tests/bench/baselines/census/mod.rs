//! The usual census: a queue of positions, a byte for each one's distance, and two move tables.

use std::cell::RefCell;
use std::collections::HashMap;

use twisty::{Metric, OrbitLayout, PieceKind, Position, Puzzle, PuzzleKind, Turn, notation};
use wasm_bindgen::prelude::wasm_bindgen;

const UNSEEN: u8 = u8::MAX;

/// For each value of a coordinate, its value after each move.
type MoveTable = Vec<Vec<u16>>;

thread_local! {
    static TABLES: RefCell<[MoveTable; 2]> = RefCell::default();
}

/// Builds the move tables for [`plain_census`], so that they stay out of its time.
#[wasm_bindgen]
pub fn prepare_plain_census(puzzle: &str, metric: &str) {
    let puzzle = Puzzle::get(puzzle.parse().expect("a puzzle"));
    let layers = if puzzle.kind == PuzzleKind::Cube2 { "U R F" } else { "U L R B" };
    let layers = notation::turns(puzzle.kind, layers);
    let mut moves: Vec<Turn> = layers.iter().flat_map(|layer| layer.powers(puzzle)).collect();
    moves.retain(|turn| metric == Metric::Htm.name() || turn.amount.abs() == 1);

    let corners = OrbitLayout::of(puzzle, PieceKind::Corner);
    let whole = |layout: &OrbitLayout, position: &Position| {
        let orbit = layout.read(position);
        [orbit.pieces, orbit.twists].concat()
    };
    let table = |key: &dyn Fn(&Position) -> Vec<u8>| move_table(puzzle.kind, &moves, key);
    TABLES.set(match puzzle.kind {
        PuzzleKind::Cube2 => {
            [table(&|at| corners.read(at).pieces), table(&|at| corners.read(at).twists)]
        }
        PuzzleKind::Pyraminx => {
            let edges = OrbitLayout::of(puzzle, PieceKind::Edge);
            [table(&|at| whole(&edges, at)), table(&|at| whole(&corners, at))]
        }
        _ => {
            let centres = OrbitLayout::of(puzzle, PieceKind::Centre);
            [table(&|at| whole(&corners, at)), table(&|at| centres.read(at).pieces)]
        }
    });
}

fn move_table(kind: PuzzleKind, moves: &[Turn], key: &dyn Fn(&Position) -> Vec<u8>) -> MoveTable {
    let mut positions = vec![Position::solved(kind)];
    let mut values = HashMap::from([(key(&positions[0]), 0)]);
    let mut table = MoveTable::new();
    while let Some(position) = positions.get(table.len()).cloned() {
        let value = |&turn: &Turn| {
            let next = position.after(&[turn]);
            *values.entry(key(&next)).or_insert_with(|| {
                positions.push(next);
                positions.len() as u16 - 1
            })
        };
        table.push(moves.iter().map(value).collect());
    }
    table
}

/// The number of positions at each distance, with spaces between.
#[wasm_bindgen]
pub fn plain_census() -> String {
    TABLES.with_borrow(|[rows, columns]| {
        let size = rows.len() * columns.len();
        let mut search = Search { distances: vec![UNSEEN; size], queue: Vec::with_capacity(size) };
        search.distances[0] = 0;
        search.queue.push([0, 0]);
        let (mut counts, mut next) = (Vec::new(), 0);
        while next < search.queue.len() {
            let end = search.queue.len();
            counts.push((end - next).to_string());
            // Many short calls, so that the engine optimises them even in the first run.
            for first in (next..end).step_by(1000) {
                search.expand(first..end.min(first + 1000), counts.len() as u8, rows, columns);
            }
            next = end;
        }
        counts.join(" ")
    })
}

struct Search {
    distances: Vec<u8>,
    queue: Vec<[u16; 2]>,
}

impl Search {
    #[inline(never)]
    fn expand(
        &mut self,
        waiting: std::ops::Range<usize>,
        distance: u8,
        rows: &MoveTable,
        columns: &MoveTable,
    ) {
        for place in waiting {
            let [row, column] = self.queue[place].map(usize::from);
            for (&row, &column) in rows[row].iter().zip(&columns[column]) {
                let known =
                    &mut self.distances[usize::from(row) * columns.len() + usize::from(column)];
                if *known == UNSEEN {
                    *known = distance;
                    self.queue.push([row, column]);
                }
            }
        }
    }
}
