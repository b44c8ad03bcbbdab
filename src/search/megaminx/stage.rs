//! The stages: which faces each may turn, which pieces it solves, and how its search is pruned.

use meter::Meter;
use twisty::{Metric, PieceKind};

use super::coordinate::{Aspect, Coordinate};
use super::model::{Faces, Model, Pieces, Symmetry, faces_of};
use super::sieve::{self, Sieve};
use crate::parts::{Fill, MoveSet, Nibbles, Product, Sequences};

/// Each stage turns the first so many of these faces.
const FACE_ORDER: [&str; 12] = ["U", "R", "F", "L", "BR", "BL", "FR", "FL", "DR", "DL", "B", "D"];

/// The faces that a stage turns, its shape, its share of the work in percent, and its label.
const CHAIN: [(usize, Shape, u64, &str); 9] = [
    (12, Shape::FirstBlock, 4, "Solve one corner and its three edges"),
    (9, Shape::SmallBlock, 4, "Add a second corner and two edges"),
    (8, Shape::SmallBlock, 4, "Add a third corner and two edges"),
    (7, Shape::LargeBlock, 18, "Finish the first face and the five edges next to it"),
    (6, Shape::SmallBlock, 5, "Add a corner and two edges, leaving five faces to turn"),
    (5, Shape::LargeBlock, 15, "Add two corners and three edges, leaving four faces to turn"),
    (4, Shape::LargeBlock, 15, "Add two corners and three edges, leaving three faces to turn"),
    (3, Shape::BlockAndFlips, 35, "Solve all but two faces, and flip their edges the right way"),
    (2, Shape::TwoFaces, 0, "Finish by turning only those two faces"),
];

/// A table is left unfinished once it has this many entries and an eighth of it is full. The rest
/// would take most of the time to fill, and would prune little.
const ENOUGH_ENTRIES: u64 = 1 << 20;

/// The values of a stage's coordinates, then zeros.
pub(super) type Node = [u32; 4];
/// The two coordinates that index one pruning table.
type Pattern = [usize; 2];

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// A corner and its three edges.
    FirstBlock,
    /// A corner between two edges.
    SmallBlock,
    /// A row of three edges with two corners between them.
    LargeBlock,
    /// The same, and every other edge turned so that two faces can solve it.
    BlockAndFlips,
    TwoFaces,
}

impl Shape {
    /// The coordinates and the patterns, the strongest first. A row's middle edge is `edges[0]`.
    fn describe(
        self,
        edges: &[u8],
        corners: &[u8],
        unflipped: Vec<u8>,
    ) -> (Vec<(Aspect, Vec<u8>)>, Vec<Pattern>) {
        use Aspect::{Orientation, Places, Slots};
        let all_corners = (Places, corners.to_vec());
        let pair = |a: usize, b: usize| (Places, vec![edges[a], edges[b]]);
        match self {
            Self::FirstBlock => (
                vec![all_corners, pair(0, 1), pair(0, 2), pair(1, 2)],
                vec![[0, 1], [0, 2], [0, 3]],
            ),
            Self::SmallBlock => (vec![pair(0, 1), all_corners], vec![[1, 0]]),
            Self::LargeBlock => (vec![pair(0, 1), all_corners, pair(0, 2)], vec![[0, 1], [2, 1]]),
            Self::BlockAndFlips => (
                vec![
                    (Places, edges.to_vec()),
                    all_corners,
                    (Orientation, unflipped),
                    (Slots, edges.to_vec()),
                ],
                vec![[0, 1], [3, 2], [1, 2]],
            ),
            Self::TwoFaces => (
                vec![
                    (Slots, corners.to_vec()),
                    (Orientation, corners.to_vec()),
                    (Slots, edges[..5].to_vec()),
                    // The last two edges follow, as every permutation is even.
                    (Slots, edges[5..7].to_vec()),
                ],
                vec![[3, 0], [3, 2], [3, 1]],
            ),
        }
    }
}

/// A pruning table that is exact up to `depth`. Its bytes are the entries and then the depth.
struct Distances {
    entries: Nibbles,
    depth: u8,
}

impl Distances {
    fn from_bytes(mut bytes: Vec<u8>) -> Self {
        let depth = bytes.pop().unwrap_or_default();
        Self { entries: Nibbles::from_bytes(bytes), depth }
    }
}

/// One way to carry out a stage on the real puzzle.
pub(super) struct View {
    pub(super) symmetry: usize,
    /// The real faces that are turned, and those that later stages will turn.
    pub(super) turned: Faces,
    pub(super) kept: Faces,
}

pub(super) struct Stage {
    pub(super) label: &'static str,
    pub(super) work_percent: u64,
    /// The model's number for each of this stage's moves.
    pub(super) moves: Vec<u8>,
    /// Sorted by the faces that they turn.
    views: Vec<View>,
    pub(super) coordinates: Vec<Coordinate>,
    patterns: Vec<Pattern>,
    /// The number of values of each coordinate.
    sizes: [usize; 4],
    distances: Vec<Distances>,
    pub(super) sieve: Option<Sieve>,
    pub(super) sequences: Sequences,
    /// The moves of the faces that no later stage turns.
    pub(super) last_moves: MoveSet,
    /// Whether two faces take strict turns.
    alternates: bool,
}

pub(super) async fn chain(model: &Model, meter: &Meter) -> Vec<Stage> {
    let mut stages = Vec::new();
    for index in 0..CHAIN.len() {
        meter.report("Building the Megaminx tables", 0, 1);
        stages.push(Stage::new(model, index, meter).await);
    }
    stages
}

impl Stage {
    async fn new(model: &Model, index: usize, meter: &Meter) -> Self {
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
        let sequences = Sequences::new(moves.len(), merge, commute);
        // The last stage always ends on its second face, and leaves the first to its mirror image.
        let sieve = (shape == Shape::TwoFaces).then(|| Sieve::new(&coordinates, model.metric));
        let kept = if sieve.is_some() { first_faces(model, 1) } else { kept };
        let alternates = sieve.is_some() && model.metric == Metric::Htm;
        let last_moves =
            (0..moves.len()).filter(|&turn| face(turn) & kept == 0).map(|turn| 1 << turn).sum();
        let views = views(model, turned, kept);
        let distances = Vec::new();
        Self {
            label,
            work_percent,
            moves,
            views,
            coordinates,
            patterns,
            sizes,
            distances,
            sieve,
            sequences,
            last_moves,
            alternates,
        }
    }

    /// One table for each pattern, and then the sieve if there is one.
    pub(super) fn table_count(&self) -> usize {
        self.patterns.len() + usize::from(self.sieve.is_some())
    }

    pub(super) fn table_size(&self, table: usize) -> u64 {
        let entries = |pattern: &Pattern| (self.sizes[pattern[0]] * self.sizes[pattern[1]]) as u64;
        self.patterns.get(table).map_or(sieve::EXPECTED_KEYS, entries)
    }

    pub(super) async fn fill(&self, table: usize, meter: &Meter) -> Vec<u8> {
        match &self.sieve {
            Some(sieve) if table == self.patterns.len() => sieve.fill(self, meter).await,
            _ => self.fill_pattern(table, meter).await,
        }
    }

    /// Takes what [`Stage::fill`] gave for each table.
    pub(super) fn load(&mut self, tables: &mut impl Iterator<Item = Vec<u8>>) {
        self.distances = tables.take(self.patterns.len()).map(Distances::from_bytes).collect();
        if let Some(sieve) = &mut self.sieve {
            sieve.bytes = tables.next().unwrap_or_default();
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

    async fn fill_pattern(&self, pattern: usize, meter: &Meter) -> Vec<u8> {
        let [rows, columns] = self.patterns[pattern].map(|index| &self.coordinates[index].moves);
        let space = Product::new(rows, columns);
        let mut fill = Fill::<_, 4>::new(&space, [0], u8::MAX);
        let enough = ENOUGH_ENTRIES.max(self.table_size(pattern) / 8);
        let (mut filled, mut depth) = (1, 0);
        while filled < enough
            && let Some(count) = fill.deepen("", meter).await
        {
            (filled, depth) = (filled + count, depth + 1);
        }
        let mut bytes = fill.into_table().into_bytes();
        bytes.reserve_exact(1);
        bytes.push(depth);
        bytes
    }

    /// The different ways to go on when these real faces are left to turn.
    pub(super) fn views(&self, turned: Faces) -> &[View] {
        let start = self.views.partition_point(|view| view.turned < turned);
        &self.views[start..self.views.partition_point(|view| view.turned <= turned)]
    }

    pub(super) fn read(&self, model: &Model, pieces: &Pieces, view: &Symmetry) -> Node {
        let value = |coordinate: &Coordinate| coordinate.read(model, pieces, view);
        std::array::from_fn(|index| self.coordinates.get(index).map_or(0, value))
    }

    /// A lower bound from one pattern, given the values of its two coordinates.
    #[inline]
    pub(super) fn distance(&self, pattern: usize, [row, column]: [usize; 2]) -> u8 {
        let Distances { entries, depth } = &self.distances[pattern];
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
    ) -> impl Iterator<Item = (&Nibbles, impl Fn(&Node, usize) -> usize)> {
        let tables = self.patterns.iter().zip(&self.distances);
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

fn first_faces(model: &Model, count: usize) -> Faces {
    let faces = FACE_ORDER[..count].iter().filter_map(|name| model.puzzle.face_named(name));
    faces.fold(0, |set, face| set | 1 << face)
}

fn moves_of(model: &Model, faces: Faces) -> Vec<u8> {
    (0..model.turns.len() as u8).filter(|&turn| faces >> model.face_of(turn) & 1 == 1).collect()
}

/// A sticker of each edge and each corner that the `turned` faces move and the `kept` ones do not.
/// The edges that touch most of those corners come first.
fn block(model: &Model, turned: Faces, kept: Faces) -> [Vec<u8>; 2] {
    let puzzle = model.puzzle;
    let faces = |slot: &usize| faces_of(puzzle, *slot);
    let is_solved_here = |slot: &usize| faces(slot) & turned != 0 && faces(slot) & kept == 0;
    let [mut edges, corners] = [PieceKind::Edge, PieceKind::Corner]
        .map(|kind| puzzle.slots(kind).filter(is_solved_here).collect::<Vec<_>>());
    edges.sort_by_key(|edge| {
        corners.iter().filter(|&corner| faces(edge) & !faces(corner) != 0).count()
    });
    [edges, corners]
        .map(|slots| slots.iter().map(|&slot| puzzle.pieces[slot].stickers[0] as u8).collect())
}

/// These stickers, and one of each edge of the last two faces. Those two faces keep the latter
/// among their own places, so they can never flip an edge.
fn unflipped(model: &Model, block_edges: &[u8]) -> Vec<u8> {
    let last_faces = first_faces(model, 2);
    let mut stickers = block(model, last_faces, 0)[0][..1].to_vec();
    let mut explored = 0;
    while let Some(&sticker) = stickers.get(explored) {
        for turn in moves_of(model, last_faces) {
            let mut place = [sticker];
            model.turn(&mut place, turn);
            stickers.extend(place.into_iter().find(|place| !stickers.contains(place)));
        }
        explored += 1;
    }
    [&stickers, block_edges].concat()
}

fn views(model: &Model, turned: Faces, kept: Faces) -> Vec<View> {
    let view = |(symmetry, seen): (usize, &Symmetry)| View {
        symmetry,
        turned: seen.real_faces(turned),
        kept: seen.real_faces(kept),
    };
    let mut views: Vec<View> = model.symmetries.iter().enumerate().map(view).collect();
    views.sort_by_key(|view| (view.turned, view.kept));
    views.dedup_by_key(|view| (view.turned, view.kept));
    views
}
