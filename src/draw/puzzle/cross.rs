//! The cross-shaped net of a cube, as the authors of the Tartan and the Sudorubikube print it.
//!
//! ```text
//!   U
//! L F R
//!   D
//!   B      upside down, since it hangs from D
//! ```

/// Where one face of a cube lies on the cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CrossFace {
    pub name: &'static str,
    /// The model's number for the face.
    pub face: usize,
    /// Counted in faces from the top left.
    pub column: usize,
    pub row: usize,
    /// Whether it is a half turn from the way that it stands in the sticker string.
    pub is_upside_down: bool,
}

/// The faces in reading order.
pub const CROSS: [CrossFace; 6] = [
    CrossFace { name: "U", face: 0, column: 1, row: 0, is_upside_down: false },
    CrossFace { name: "L", face: 4, column: 0, row: 1, is_upside_down: false },
    CrossFace { name: "F", face: 2, column: 1, row: 1, is_upside_down: false },
    CrossFace { name: "R", face: 1, column: 2, row: 1, is_upside_down: false },
    CrossFace { name: "D", face: 3, column: 1, row: 2, is_upside_down: false },
    CrossFace { name: "B", face: 5, column: 1, row: 3, is_upside_down: true },
];

impl CrossFace {
    /// The column and row on the whole net of this face's `cell`th cell, in reading order, when a
    /// face is `size` cells wide.
    pub fn cell(self, size: usize, cell: usize) -> (usize, usize) {
        (size * self.column + cell % size, size * self.row + cell / size)
    }
}
