//! Puzzles, sheets and solutions as bits.

use codec::link::{BitReader, BitWriter, LinkError, Pack};
use twisty::{Position, Rotation};

use crate::{
    Alphabet, Answers, CELLS, Cells, Geometry, KIND, Order, PIECES, Puzzle, Sheet, Solution,
    Sticker, Wording,
};

/// A blank, or 16 numbers turned four ways.
const STICKERS: usize = 65;
const ROTATIONS: usize = 24;

pub(super) fn require(holds: bool) -> Result<(), LinkError> {
    if holds { Ok(()) } else { Err(LinkError::Damaged) }
}

impl Pack for Puzzle {
    const VERSION: u8 = 2;

    fn version(&self) -> u8 {
        let is_later =
            self.wording != Wording::Letters || self.moved.is_some() || self.alphabet.has_repeats();
        1 + u8::from(is_later)
    }

    fn pack(&self, bits: &mut BitWriter) {
        for sticker in self.cube.stickers {
            let code = (4 * sticker.number() + sticker.spin()).saturating_sub(3);
            bits.choice(code.into(), STICKERS);
        }
        bits.flag(self.cube.scrambled);
        bits.flag(self.order == Order::Faces);
        bits.flag(self.hides_help);
        bits.text(&self.title);
        bits.text(if self.alphabet == Alphabet::default() { "" } else { self.alphabet.as_str() });
        bits.count(self.answers.hashes.len());
        let salt = self.answers.hashes.first().map(|_| &self.answers.salt);
        for &byte in salt.into_iter().chain(&self.answers.hashes).flatten() {
            bits.bits(byte.into(), 8);
        }
        if self.version() == 1 {
            return;
        }
        match &self.wording {
            Wording::Letters => bits.choice(0, 3),
            Wording::NoMessage => bits.choice(1, 3),
            Wording::Sealed(bytes) => {
                bits.choice(2, 3);
                bits.list(bytes, |bits, &byte| bits.bits(byte.into(), 8));
            }
        }
        bits.optional(self.moved, |bits, moved| {
            (0..CELLS).for_each(|cell| bits.flag(moved.contains(cell)))
        });
    }

    fn unpack(version: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let mut puzzle = Self::default();
        for sticker in &mut puzzle.cube.stickers {
            let code = bits.choice(STICKERS)? as u8 + 3;
            *sticker = Sticker::new(code / 4, code % 4);
        }
        puzzle.cube.scrambled = bits.flag()?;
        puzzle.order = if bits.flag()? { Order::Faces } else { Order::Rows };
        puzzle.hides_help = bits.flag()?;
        puzzle.title = bits.text()?;
        require(puzzle.title.chars().count() <= Self::LONGEST_TITLE)?;
        // A line break in a title would start a line of its own in the text format.
        require(puzzle.title.bytes().all(|byte| byte >= b' '))?;
        let letters = bits.text()?;
        if !letters.is_empty() {
            puzzle.alphabet = Alphabet::stored(&letters).ok_or(LinkError::Damaged)?;
        }
        let count = bits.count()?;
        require(count <= Answers::MOST)?;
        let Answers { salt, hashes } = &mut puzzle.answers;
        hashes.resize(count, [0; 8]);
        for byte in (count > 0).then_some(salt).into_iter().chain(hashes).flatten() {
            *byte = bits.bits(8)? as u8;
        }
        if version > 1 {
            puzzle.wording = match bits.choice(3)? {
                0 => Wording::Letters,
                1 => Wording::NoMessage,
                _ => Wording::Sealed(bits.list(|bits| Ok(bits.bits(8)? as u8))?),
            };
            require(
                !matches!(&puzzle.wording, Wording::Sealed(bytes) if !(1..=Wording::MOST_BYTES).contains(&bytes.len())),
            )?;
            puzzle.moved = bits.optional(|bits| {
                (0..CELLS)
                    .filter_map(|cell| bits.flag().map(|is_set| is_set.then_some(cell)).transpose())
                    .collect()
            })?;
        }
        Ok(puzzle)
    }
}

/// Four times the face to which a rotation takes U, plus the quarter turns that U's picture gains.
fn rotation_code(rotation: Rotation) -> usize {
    let (cell, spin) = Geometry::get().carry(rotation, 0);
    4 * (cell / 16) + usize::from(spin)
}

fn read_rotation(bits: &mut BitReader<'_>) -> Result<Rotation, LinkError> {
    let code = bits.choice(ROTATIONS)?;
    let mut rotations = Geometry::get().rotations().all();
    rotations.find(|&rotation| rotation_code(rotation) == code).ok_or(LinkError::Damaged)
}

/// The pieces in the order of their first cells, which the model's numbering does not guarantee.
fn pieces() -> impl Iterator<Item = usize> {
    let geometry = Geometry::get();
    let is_first = |&cell: &usize| geometry.slot_set(geometry.slot(cell)).first() == Some(cell);
    (0..CELLS).filter(is_first).map(|cell| geometry.slot(cell))
}

pub(super) fn write_position(position: &Position, bits: &mut BitWriter) {
    pieces().for_each(|piece| bits.choice(rotation_code(position.rotations()[piece]), ROTATIONS));
}

pub(super) fn read_position(bits: &mut BitReader<'_>) -> Result<Position, LinkError> {
    let mut rotations = vec![Rotation::IDENTITY; PIECES];
    for piece in pieces() {
        rotations[piece] = read_rotation(bits)?;
    }
    Position::assemble(KIND, rotations).ok_or(LinkError::Damaged)
}

impl Pack for Sheet {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        for placed in pieces().map(|piece| self.placed[piece]) {
            bits.flag(placed.is_some());
            placed.into_iter().for_each(|rotation| bits.choice(rotation_code(rotation), ROTATIONS));
        }
        for (entry, marks) in self.entries.into_iter().zip(self.marks) {
            for (value, width) in [(entry.into(), 5), (marks.into(), 16)] {
                bits.flag(value != 0);
                bits.bits(value, if value == 0 { 0 } else { width });
            }
        }
    }

    fn unpack(_: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let mut sheet = Self { placed: [None; PIECES], entries: [0; CELLS], marks: [0; CELLS] };
        let mut filled = [false; PIECES];
        for piece in pieces() {
            if bits.flag()? {
                let rotation = read_rotation(bits)?;
                let slot = Geometry::get().rotations().slot(rotation, piece);
                require(!std::mem::replace(&mut filled[slot], true))?;
                sheet.placed[piece] = Some(rotation);
            }
        }
        let mut optional = |width| if bits.flag()? { bits.bits(width) } else { Ok(0) };
        for cell in 0..CELLS {
            (sheet.entries[cell], sheet.marks[cell]) = (optional(5)? as u8, optional(16)? as u16);
            require(sheet.entries[cell] <= 16)?;
        }
        Ok(sheet)
    }
}

impl Pack for Solution {
    const VERSION: u8 = 1;

    fn pack(&self, bits: &mut BitWriter) {
        for cell in 0..CELLS {
            bits.choice(usize::from(self.numbers[cell]) - 1, 16);
            bits.flag(self.blanks.contains(cell));
        }
    }

    fn unpack(_: u8, bits: &mut BitReader<'_>) -> Result<Self, LinkError> {
        let mut solution = Self { numbers: [0; CELLS], blanks: Cells::NONE };
        for cell in 0..CELLS {
            solution.numbers[cell] = bits.choice(16)? as u8 + 1;
            if bits.flag()? {
                solution.blanks |= Cells::one(cell);
            }
        }
        Ok(solution)
    }
}
