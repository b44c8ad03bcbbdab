//! The general solution of the 72 line equations, in 11 parameters.
//!
//! Along each axis a cell is outer (0 and 3) or inner, and has a sign s, which is + for 0 and 1.
//! The eight cells with the same three kinds form a *block*. With w = 2 × number − 65, the
//! equations make each block
//!
//! ```text
//! w = T s₁s₂s₃ + A s₂s₃ + B s₁s₃ + C s₁s₂
//! ```
//!
//! and tie the blocks together. The corners and the core share A, B and C. The other six blocks
//! each take one of those three, negated, and form a ring in which neighbours share a parameter.

use crate::four::{Numbers, cell};

#[derive(Clone, Copy, Debug)]
pub(super) struct Parameters {
    /// T of the corners and of the core: p and q.
    pub(super) gaps: [i32; 2],
    /// A, B and C of the corners and of the core: a, b and c.
    pub(super) centres: [i32; 3],
    /// Ring block i has x[i] and x[i + 1], centre i mod 3, and gap q if i is even, or else p.
    pub(super) ring: [i32; 6],
}

impl Parameters {
    /// The value of w in each cell.
    pub(super) fn deviations(&self) -> [i32; 64] {
        let Self { gaps: [p, q], centres: [a, b, c], ring: x } = *self;
        // T, A, B and C, indexed by a bit for each axis on which the block is inner.
        let blocks = [
            [p, a, b, c],
            [-q, x[2], x[3], -c],
            [-q, x[5], -b, x[4]],
            [-p, -a, -x[3], -x[4]],
            [-q, -a, x[0], x[1]],
            [-p, -x[2], -b, -x[1]],
            [-p, -x[5], -x[0], -c],
            [q, a, b, c],
        ];
        std::array::from_fn(|position| {
            let cell = cell(position);
            let block = cell.iter().fold(0, |bits, &at| 2 * bits + usize::from(at % 3 != 0));
            let [s1, s2, s3] = cell.map(|at| if at < 2 { 1 } else { -1 });
            let [t, a, b, c] = blocks[block];
            t * s1 * s2 * s3 + a * s2 * s3 + b * s1 * s3 + c * s1 * s2
        })
    }

    pub(super) fn numbers(&self) -> Numbers {
        self.deviations().map(|deviation| ((deviation + 65) / 2) as u8)
    }
}
