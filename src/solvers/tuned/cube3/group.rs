//! The cube's 18 moves and 48 symmetries, derived from the puzzle model.

use std::sync::OnceLock;

use twisty::{OrbitLayout, PieceKind, Position, Puzzle, PuzzleKind, Turn};

use super::CubieCube;

/// A move is `3 * face + steps - 1`, with faces in the order U R F D L B.
pub(crate) const MOVES: usize = 18;
/// The first 8 keep every axis, and the next 8 keep U-D alone. The odd ones are mirrors.
pub(crate) const SYMMETRIES: usize = 48;
/// The symmetries that keep the U-D axis.
pub(crate) const UD_SYMMETRIES: usize = 16;

/// Reflection through the middle of the cube, which takes reference stickers to reference stickers.
const OPPOSITE_EDGES: [u8; 12] = [6, 7, 4, 5, 2, 3, 0, 1, 10, 11, 8, 9];
const OPPOSITE_CORNERS: [u8; 8] = [6, 7, 4, 5, 2, 3, 0, 1];
const OPPOSITE_CENTRES: [u8; 6] = [3, 4, 5, 0, 1, 2];

pub(crate) struct CubeGroup {
    /// Edges, corners and centres.
    layouts: [OrbitLayout; 3],
    pub(crate) turns: [Turn; MOVES],
    /// Each move on a plain cube.
    pub(crate) moves: [CubieCube; MOVES],
    /// Each move with the twist of its centre.
    pub(super) twisting_moves: [CubieCube; MOVES],
    /// Each symmetry's inverse, and then itself.
    symmetries: [[CubieCube; 2]; SYMMETRIES],
    pub(crate) inverse_symmetries: [u8; SYMMETRIES],
    /// `products[a][b]` conjugates as `a` and then `b` do.
    pub(crate) products: [[u8; SYMMETRIES]; SYMMETRIES],
    /// What each symmetry makes of each move.
    pub(crate) conjugate_moves: [[u8; MOVES]; SYMMETRIES],
}

impl CubeGroup {
    pub(crate) fn get() -> &'static Self {
        static GROUP: OnceLock<CubeGroup> = OnceLock::new();
        GROUP.get_or_init(Self::derive)
    }

    fn derive() -> Self {
        let puzzle = Puzzle::get(PuzzleKind::Cube3);
        let layouts = [
            OrbitLayout::named(puzzle, PieceKind::Edge, "UR UF UL UB DR DF DL DB FR FL BL BR"),
            OrbitLayout::named(puzzle, PieceKind::Corner, "URF UFL ULB UBR DFR DLF DBL DRB"),
            OrbitLayout::named(puzzle, PieceKind::Centre, "U R F D L B"),
        ];
        let turns: [Turn; MOVES] = std::array::from_fn(|turn| Turn {
            grip: turn as u8 / 3,
            layers: 1,
            amount: [1, 2, -1][turn % 3],
        });
        let twisting_moves =
            turns.map(|turn| read(&layouts, &Position::from_turns(puzzle.kind, &[turn])));
        let moves = twisting_moves.map(CubieCube::plain);
        let symmetries = symmetries(puzzle, &layouts);
        let conjugate_moves: [[u8; MOVES]; SYMMETRIES] = std::array::from_fn(|symmetry| {
            moves.map(|turn| place(&moves, &conjugate(&symmetries, &turn, symmetry)))
        });
        // A symmetry is known by what it makes of U, R and F.
        let signatures = conjugate_moves.map(|images| [images[0], images[3], images[6]]);
        let products = signatures.map(|first| {
            conjugate_moves
                .map(|second| place(&signatures, &first.map(|turn| second[usize::from(turn)])))
        });
        let inverse_symmetries = products.map(|row| place(&row, &0));
        Self {
            layouts,
            turns,
            moves,
            twisting_moves,
            symmetries,
            inverse_symmetries,
            products,
            conjugate_moves,
        }
    }

    /// A 3x3x3 or Tartan with its centres at home. Only the Tartan keeps their twists.
    pub(crate) fn read(&self, position: &Position) -> CubieCube {
        let cube = read(&self.layouts, position);
        if position.kind().is_supercube() { cube } else { cube.plain() }
    }

    /// The position that the same moves would make, each changed by [`CubeGroup::conjugate_moves`].
    #[inline]
    pub(crate) fn conjugate(&self, cube: &CubieCube, symmetry: usize) -> CubieCube {
        conjugate(&self.symmetries, cube, symmetry)
    }

    /// The position after some moves, which twist its centres.
    #[inline]
    pub(super) fn after(&self, cube: &CubieCube, moves: &[u8]) -> CubieCube {
        moves.iter().fold(*cube, |cube, &turn| cube.then(&self.twisting_moves[usize::from(turn)]))
    }
}

fn read(layouts: &[OrbitLayout; 3], position: &Position) -> CubieCube {
    let [edges, corners, centres] = layouts.each_ref().map(|layout| layout.read(position));
    CubieCube::SOLVED
        .with_edges(&edges.pieces, &edges.twists)
        .with_corners(&corners.pieces, &corners.twists)
        .with_centres(&centres.pieces, &centres.twists)
}

fn symmetries(puzzle: &Puzzle, layouts: &[OrbitLayout; 3]) -> [[CubieCube; 2]; SYMMETRIES] {
    let group = &puzzle.rotations;
    let axis = |rotation, face| group.face(rotation, face) % 3;
    let with_axes = |up, right| {
        group.all().filter(move |&rotation| (axis(rotation, 0), axis(rotation, 1)) == (up, right))
    };
    let rotations: Vec<CubieCube> = [(0, 1), (0, 2), (1, 2), (1, 0), (2, 0), (2, 1)]
        .into_iter()
        .flat_map(|(up, right)| with_axes(up, right))
        .map(|rotation| read(layouts, &Position::rotated(puzzle.kind, rotation)))
        .collect();
    let reflection = CubieCube::SOLVED
        .with_edges(&OPPOSITE_EDGES, &[0; 12])
        .with_corners(&OPPOSITE_CORNERS, &[0; 8])
        .with_centres(&OPPOSITE_CENTRES, &[0; 6]);
    std::array::from_fn(|symmetry| {
        let rotation = rotations[symmetry / 2];
        let whole = if symmetry % 2 == 1 { reflection.then(&rotation) } else { rotation };
        [whole.inverse(), whole]
    })
}

#[inline]
fn conjugate(
    symmetries: &[[CubieCube; 2]; SYMMETRIES],
    cube: &CubieCube,
    symmetry: usize,
) -> CubieCube {
    let [inverse, whole] = &symmetries[symmetry];
    let cube = if symmetry % 2 == 1 { cube.with_opposite_twists() } else { *cube };
    inverse.then(&cube).then(whole)
}

fn place<T: PartialEq>(items: &[T], item: &T) -> u8 {
    items.iter().position(|known| known == item).expect("a group is closed") as u8
}
