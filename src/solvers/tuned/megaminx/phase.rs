//! One phase: its moves, its coordinates, and the tables that prune its search.

use meter::Meter;
use search::{CanonicalSequences, MoveSet, NibbleTable};
use twisty::Metric;

use super::chain::{
    CHAIN, Conjugate, Pattern, Shape, block, conjugates, first_faces, moves_of, unflipped,
};
use super::coordinate::Coordinate;
use super::filter::TwoFaceFilter;
use super::model::{Faces, Model, Pieces, Symmetry};
use super::node::Node;

/// A pattern database: the distance of each pair of values of two coordinates, exact up to `depth`.
pub(super) struct PatternTable {
    pub(super) entries: NibbleTable,
    pub(super) depth: u8,
}

pub(super) struct Phase {
    pub(super) label: &'static str,
    pub(super) work_percent: u64,
    /// The model's number for each of this phase's moves.
    pub(super) moves: Vec<u8>,
    /// Sorted by the faces that they turn.
    conjugates: Vec<Conjugate>,
    pub(super) coordinates: Vec<Coordinate>,
    pub(super) patterns: Vec<Pattern>,
    /// The number of values of each coordinate.
    sizes: [usize; 4],
    pub(super) tables: Vec<PatternTable>,
    pub(super) filter: Option<TwoFaceFilter>,
    pub(super) sequences: CanonicalSequences,
    /// The moves of the faces that no later phase turns.
    pub(super) last_moves: MoveSet,
    /// Whether two faces take strict turns.
    alternates: bool,
}

impl Phase {
    /// The phase at this place in the chain, with its tables still to be filled.
    pub(super) async fn new(model: &Model, index: usize, meter: &Meter) -> Self {
        let (face_count, shape, work_percent, label) = CHAIN[index];
        let turned = first_faces(model, face_count);
        let kept = first_faces(model, CHAIN.get(index + 1).map_or(0, |next| next.0));
        let moves = moves_of(model, turned);
        let [edges, corners] = block(model, turned, kept);
        let (aspects, patterns) = shape.describe(&edges, &corners, unflipped(model, &edges));
        let (mut coordinates, mut sizes) = (Vec::new(), [0; 4]);
        for (size, (aspect, stickers)) in sizes.iter_mut().zip(aspects) {
            let coordinate = Coordinate::new(model, &moves, aspect, stickers, meter).await;
            *size = coordinate.moves.size();
            coordinates.push(coordinate);
        }
        let face = |turn: usize| 1 << model.face_of(moves[turn]);
        let merge = |a: usize, b: usize| model.merge(moves[a], moves[b]);
        let commute =
            |a: usize, b| face(a) == face(b) || model.faces_disturbed_by(moves[a]) & face(b) == 0;
        let sequences = CanonicalSequences::new(moves.len(), merge, commute);
        // The last phase always ends on its second face, and leaves the first to its mirror image.
        let filter =
            (shape == Shape::TwoFaces).then(|| TwoFaceFilter::new(&coordinates, model.metric));
        let kept = if filter.is_some() { first_faces(model, 1) } else { kept };
        let alternates = filter.is_some() && model.metric == Metric::Htm;
        let last_moves =
            (0..moves.len()).filter(|&turn| face(turn) & kept == 0).map(|turn| 1 << turn).sum();
        let conjugates = conjugates(model, turned, kept);
        let tables = Vec::new();
        Self {
            label,
            work_percent,
            moves,
            conjugates,
            coordinates,
            patterns,
            sizes,
            tables,
            filter,
            sequences,
            last_moves,
            alternates,
        }
    }

    /// The moves that may start a sequence of this length.
    pub(super) fn first_moves(&self, length: u8) -> MoveSet {
        match (self.alternates, length % 2) {
            (false, _) => self.sequences.all(),
            (true, 0) => self.sequences.all() & !self.last_moves,
            (true, _) => self.last_moves,
        }
    }

    /// The different ways to go on when these real faces are left to turn.
    pub(super) fn conjugates(&self, turned: Faces) -> &[Conjugate] {
        let start = self.conjugates.partition_point(|it| it.turned < turned);
        &self.conjugates[start..self.conjugates.partition_point(|it| it.turned <= turned)]
    }

    pub(super) fn read(&self, model: &Model, pieces: &Pieces, symmetry: &Symmetry) -> Node {
        let value = |coordinate: &Coordinate| coordinate.read(model, pieces, symmetry);
        std::array::from_fn(|index| self.coordinates.get(index).map_or(0, value))
    }

    /// A lower bound from one pattern, given the values of its two coordinates.
    #[inline]
    pub(super) fn distance(&self, pattern: usize, [row, column]: [usize; 2]) -> u8 {
        let PatternTable { entries, depth } = &self.tables[pattern];
        entries.get(row * self.sizes[self.patterns[pattern][1]] + column).min(depth + 1)
    }

    pub(super) fn lower_bound(&self, node: &Node) -> u8 {
        let bound = |(index, pattern): (usize, &Pattern)| {
            self.distance(index, pattern.map(|c| node[c] as usize))
        };
        self.patterns.iter().enumerate().map(bound).max().unwrap_or(0)
    }

    #[inline]
    pub(super) fn step(&self, node: &Node, turn: usize) -> Node {
        let mut child = Node::default();
        for ((child, &value), coordinate) in child.iter_mut().zip(node).zip(&self.coordinates) {
            *child = coordinate.moves.get(value as usize, turn) as u32;
        }
        child
    }

    /// The tables that know more than `left`, each with the index of a node after a move.
    pub(super) fn tables_beyond(
        &self,
        left: u8,
    ) -> impl Iterator<Item = (&NibbleTable, impl Fn(&Node, usize) -> usize)> {
        let tables = self.patterns.iter().zip(&self.tables);
        tables.filter(move |(_, table)| left <= table.depth).map(move |(&[row, column], table)| {
            let [rows, columns] = [row, column].map(|index| &self.coordinates[index].moves);
            let width = self.sizes[column];
            let index = move |node: &Node, turn| {
                rows.get(node[row % 4] as usize, turn) * width
                    + columns.get(node[column % 4] as usize, turn)
            };
            (&table.entries, index)
        })
    }
}
