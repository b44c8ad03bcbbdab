//! The colours of a cube of any size, which turn far faster than the model's pieces.

use std::array::from_fn;

use twisty::{Painting, Position, PuzzleKind};

use super::geometry::{FB, Middle, Move, Orbit, RL, SLOTS, Slot, UD};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Cube {
    pub(super) size: usize,
    /// In the order of a sticker string. A colour is the face where it belongs.
    pub(super) colours: Vec<u8>,
}

impl Cube {
    pub(super) fn new(position: &Position) -> Self {
        let size = position.kind().cube_size().expect("a cube").into();
        Self { size, colours: position.colours() }
    }

    /// The middle row, or on an even cube the one before the middle cut.
    pub(super) fn middle(&self) -> usize {
        (self.size - 1) / 2
    }

    /// Whether any row lies between this one and its mirror image.
    pub(super) fn middle_inside(&self, row: usize) -> Middle {
        if 2 * row + 2 < self.size { Middle::Present } else { Middle::Absent }
    }

    /// The rows that have wings, from the innermost outwards. Each is a side of a *ring* of centres.
    pub(super) fn rings(&self) -> impl Iterator<Item = usize> + use<> {
        (1..self.size / 2).rev()
    }

    pub(super) fn orbit(&self, row: usize, column: usize) -> Orbit {
        Orbit { size: self.size, row, column }
    }

    /// Where a slot's first sticker is, and the steps to its next row and its next column.
    fn strides(&self, slot: Slot) -> [isize; 3] {
        let size = self.size as isize;
        let [corner, down, right] = match slot.spin() {
            0 => [0, size, 1],
            1 => [size - 1, -1, size],
            2 => [size * size - 1, -size, -1],
            _ => [size * size - size, 1, -size],
        };
        [slot.face() as isize * size * size + corner, down, right]
    }

    pub(super) fn sticker(&self, orbit: Orbit, slot: Slot) -> usize {
        let [corner, down, right] = self.strides(slot);
        (corner + down * orbit.row as isize + right * orbit.column as isize) as usize
    }

    pub(super) fn colours_of(&self, orbit: Orbit) -> [u8; SLOTS] {
        from_fn(|slot| self.colours[self.sticker(orbit, Slot(slot))])
    }

    /// The slots of an orbit whose colour passes a test.
    pub(super) fn mask(&self, orbit: Orbit, test: impl Fn(usize) -> bool) -> u32 {
        let colours = self.colours_of(orbit);
        colours.iter().rfold(0, |mask, &colour| mask << 1 | u32::from(test(colour.into())))
    }

    /// For an orbit in row 0, the home slot of each sticker, which its piece's two colours tell.
    pub(super) fn homes(&self, orbit: Orbit) -> [u8; SLOTS] {
        let (near, far) = (self.colours_of(orbit), self.colours_of(orbit.mirrored()));
        from_fn(|slot| Slot::new(near[slot].into(), far[Slot(slot).flipped().0].into()).0 as u8)
    }

    pub(super) fn has_odd_corners(&self) -> bool {
        let colours = self.colours_of(self.orbit(0, 0));
        let corner =
            |faces: [usize; 3]| faces.iter().map(|face| (face / 3) << (face % 3)).sum::<usize>();
        let mut homes = [0; 8];
        for slot in Slot::all().take(8) {
            let faces = [slot.face(), slot.top(), slot.left()];
            let shown =
                [0, 1, 2].map(|at| colours[Slot::new(faces[at], faces[(at + 1) % 3]).0].into());
            homes[corner(faces)] = corner(shown) as u8;
        }
        search::rank::is_odd(&homes)
    }

    pub(super) fn turn(&mut self, turn: Move) {
        let face = usize::from(turn.face);
        let on_face = Slot::all().find(|slot| slot.face() == face).expect("a slot on each face");
        self.cycle(on_face, self.size / 2, self.size.div_ceil(2), turn);
        self.cycle(on_face.flipped(), turn.depth.into(), self.size, turn);
    }

    /// Moves the first rows and columns of a slot, and of the three that a turn carries it to.
    fn cycle(&mut self, first: Slot, rows: usize, columns: usize, turn: Move) {
        let mut slot = first;
        let strides: [_; 4] = from_fn(|_| {
            slot = slot.turned(turn.face.into());
            self.strides(slot)
        });
        let targets: [_; 4] = from_fn(|at| strides[(at + usize::from(turn.quarters)) % 4]);
        for row in 0..rows as isize {
            for column in 0..columns as isize {
                let place =
                    |[corner, down, right]: [isize; 3]| corner + down * row + right * column;
                let moved = strides.map(|from| self.colours[place(from) as usize]);
                for (colour, to) in moved.into_iter().zip(targets) {
                    self.colours[place(to) as usize] = colour;
                }
            }
        }
    }

    /// The same cube with each colour renamed as a rotation carries its face.
    pub(super) fn recoloured(mut self, rotation: Slot) -> Self {
        let names: [u8; 6] = from_fn(|face| rotation.carry(face) as u8);
        self.colours.iter_mut().for_each(|colour| *colour = names[usize::from(*colour)]);
        self
    }

    /// The cube held another way, and recoloured so that what was at home still is.
    pub(super) fn rotated(&self, rotation: Slot) -> Self {
        let mut rotated = self.clone();
        for slot in Slot::all().filter(|slot| slot.spin() == 0) {
            let face = self.colours[self.strides(slot)[0] as usize..].chunks(self.size);
            let [corner, down, right] = self.strides(slot.rotated(rotation));
            for (row, colours) in (0..self.size as isize).zip(face) {
                for (column, &colour) in (0..).zip(colours) {
                    rotated.colours[(corner + down * row + right * column) as usize] = colour;
                }
            }
        }
        rotated.recoloured(rotation)
    }

    /// The colours of the 3x3x3 that is left if each block of centres and each edge counts as the
    /// piece nearest to its middle.
    pub(super) fn outline(&self) -> Vec<u8> {
        let (size, lines) = (self.size, [0, self.middle(), self.size - 1]);
        let face =
            move |face: usize| lines.map(|row| lines.map(|it| (face * size + row) * size + it));
        (0..6).flat_map(face).flatten().map(|sticker| self.colours[sticker]).collect()
    }

    /// The colours along a row, round the four sides of a face.
    pub(super) fn band(&self, face: usize, row: usize) -> Vec<u8> {
        let mut band = Vec::with_capacity(4 * self.size);
        for slot in Slot::all().filter(|slot| slot.face() == face) {
            let [corner, down, right] = self.strides(slot.flipped());
            let sticker = |column| (corner + down * row as isize + right * column) as usize;
            band.extend((0..self.size as isize).map(|column| self.colours[sticker(column)]));
        }
        band
    }

    /// How many pairs of neighbours differ in colour across the cut below some layers of a face,
    /// once those have made 0, 1, 2 and 3 quarter turns.
    pub(super) fn mismatches(&self, face: usize, depth: usize) -> [usize; 4] {
        let (upper, lower) = (self.band(face, depth - 1), self.band(face, depth).repeat(2));
        let count = |lower: &[u8]| upper.iter().zip(lower).filter(|(a, b)| a != b).count();
        from_fn(|quarters| count(&lower[quarters * self.size..]))
    }

    /// The mismatches across every cut that lies at least this deep.
    pub(super) fn all_mismatches(&self, least_depth: usize) -> usize {
        let depths = least_depth..=self.size - least_depth;
        depths.flat_map(|depth| [UD, RL, FB].map(|face| self.mismatches(face, depth)[0])).sum()
    }

    /// The 3x3x3 that this cube turns like, if it is reduced and has no parity.
    pub(super) fn reduced(&self) -> Option<Position> {
        (self.all_mismatches(2) == 0).then(|| read_outline(&self.outline()))?
    }
}

/// The position of a [`Cube::outline`], if it is legal.
pub(super) fn read_outline(colours: &[u8]) -> Option<Position> {
    let mut painting = Painting::blank(PuzzleKind::Cube3);
    colours.iter().enumerate().for_each(|(sticker, &colour)| painting.paint(sticker, Some(colour)));
    Some(painting.read().ok()?.position)
}
