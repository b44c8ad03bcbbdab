//! Cubes of even order n, made of eight copies of a cube of order n/2.
//!
//! The copies of a number m become 8m - 7 to 8m. Each gets an odd *offset* from -7 to 7, a sum of
//! signs weighted 4, 2 and 1 that cancels along every line that the class asks for.

use crate::{Cell, Cube};

fn doubled(order: usize, number_and_offset: impl Fn(Cell) -> (i32, i32)) -> Cube {
    Cube::from_fn(order, |cell| {
        let (number, offset) = number_and_offset(cell);
        8 * number + (offset - 7) / 2
    })
}

/// -1 to a power.
fn sign(power: usize) -> i32 {
    if power.is_multiple_of(2) { 1 } else { -1 }
}

/// For an odd half: a cell's coordinates in its copy, measured from the centre, and their sum
/// modulo the half.
fn centred(cell: Cell, half: usize) -> ([i32; 3], usize) {
    let place = cell.map(|index| (index % half) as i32 - half as i32 / 2);
    (place, place.iter().sum::<i32>().rem_euclid(half as i32) as usize)
}

/// For orders 4k + 2.
pub(super) fn pantriagonal(order: usize) -> Cube {
    let (half, t) = (order / 2, order as i32 / 2);
    doubled(order, |cell| {
        let (([a, b, c], residue), [x, y, z]) = (centred(cell, half), cell.map(sign));
        let w = x * y * z;
        let offset = match residue {
            0 => 4 * x + 2 * y + w,
            _ if residue <= half / 2 || residue == half - 1 => 4 * w - 2 * x - y,
            _ => 4 * w + 2 * x + y,
        };
        ((t.pow(3) + 1) / 2 + w * ((t * a + b) * t + c), offset)
    })
}

/// For orders 4k + 2: the pantriagonal cube with the far half of each axis reversed.
pub(super) fn associated_simple(order: usize) -> Cube {
    let (cube, half) = (pantriagonal(order), order / 2);
    Cube::from_fn(order, |cell| cube[cell.map(|at| if at < half { at } else { 3 * half - 1 - at })])
}

/// From mirror images of a diagonal cube of odd order.
pub(super) fn diagonal(base: &Cube) -> Cube {
    let half = base.order();
    doubled(2 * half, |cell| {
        let mirrored @ [a, b, c] = cell.map(|index| index.min(2 * half - 1 - index));
        let [x, y, z] = cell.map(|index| sign(index / half));
        let [u, v] = [a, b].map(|index| (index + half - c) % half);
        let (w, residue) = (x * y * z, (u + v) % half);
        let e = if residue == 0 { 1 } else { -sign(residue) };
        let unit = match (u, v) {
            (1, 0) => x * z,
            (1, 1) => -x * z,
            (0, 1) => y * z,
            (_, 1) if u == half - 1 => -y * z,
            _ if residue == 1 => -w,
            _ => e * w,
        };
        let offset = match residue {
            3 | 4 => 4 * e * w - x - 2 * y,
            _ => e * (2 * x + 4 * y) + unit,
        };
        (base[mirrored], offset)
    })
}

/// From an associated pantriagonal cube.
pub(super) fn associated_pantriagonal(base: &Cube) -> Cube {
    let half = base.order();
    let offset = |cell @ [i, j, k]: Cell| {
        if half.is_multiple_of(2) {
            return 4 * sign(i / half + j + k)
                + 2 * sign(i + j / half + k)
                + sign(i + j + k / half);
        }
        let ((_, residue), [x, y, z]) = (centred(cell, half), cell.map(sign));
        let w = x * y * z;
        match residue.min(half - residue) {
            0 => 4 * x + 2 * y + w,
            1 if half % 4 == 1 => 2 * w - y + 4 * z,
            2 if half % 4 == 1 => w - 2 * x - 4 * z,
            distance => 4 * w + sign(distance) * (2 * x + y),
        }
    };
    doubled(2 * half, |cell| (base[cell.map(|index| index % half)], offset(cell)))
}
