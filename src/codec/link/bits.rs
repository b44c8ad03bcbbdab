//! Payloads as streams of bits, most significant first, padded with zeros to a whole byte.

use twisty::{PuzzleKind, Turn};

use super::LinkError;

/// The four bits that stand for any later puzzle, whose code follows as a number.
const LATER_PUZZLE: u16 = 15;

/// A face's three turns, by their numbers.
const AMOUNTS: [i8; 3] = [1, 2, -1];

/// Writes the fields of a payload. [`BitReader`] has a method of the same name for each.
#[derive(Default)]
pub struct BitWriter {
    bytes: Vec<u8>,
    length: usize,
}

impl BitWriter {
    pub fn flag(&mut self, flag: bool) {
        self.bits(flag.into(), 1);
    }

    /// The low `width` bits of a value, at most 32.
    pub fn bits(&mut self, value: u32, width: u32) {
        debug_assert!(u64::from(value) >> width == 0);
        let mut left = width;
        while left > 0 {
            let used = self.length as u32 % 8;
            if used == 0 {
                self.bytes.push(0);
            }
            let taken = left.min(8 - used);
            left -= taken;
            self.bytes[self.length / 8] |= ((value >> left) as u8) << (8 - taken) >> used;
            self.length += taken as usize;
        }
    }

    /// One of `count` things, in the fewest bits that hold `count - 1`.
    pub fn choice(&mut self, index: usize, count: usize) {
        debug_assert!(index < count);
        self.bits(index as u32, width_of(count));
    }

    /// A number of any size: seven bits at a time from the low end, each after a "more" flag.
    pub fn number(&mut self, mut number: u64) {
        loop {
            self.flag(number > 127);
            self.bits(number as u32 & 127, 7);
            number >>= 7;
            if number == 0 {
                return;
            }
        }
    }

    /// The length of a list, as a number.
    pub fn count(&mut self, count: usize) {
        self.number(count as u64);
    }

    /// A count of bytes, then UTF-8.
    pub fn text(&mut self, text: &str) {
        self.count(text.len());
        for byte in text.bytes() {
            self.bits(byte.into(), 8);
        }
    }

    /// A count, then each item.
    pub fn list<T>(&mut self, items: &[T], pack: impl Fn(&mut Self, &T)) {
        self.count(items.len());
        items.iter().for_each(|item| pack(self, item));
    }

    /// A flag, then the item if there is one.
    pub fn optional<T>(&mut self, item: Option<T>, pack: impl FnOnce(&mut Self, T)) {
        self.flag(item.is_some());
        if let Some(item) = item {
            pack(self, item);
        }
    }

    /// Its code in four bits, or an escape and then its code.
    pub fn puzzle(&mut self, puzzle: PuzzleKind) {
        let code = puzzle.definition().link_code;
        self.bits(code.min(LATER_PUZZLE).into(), 4);
        if code >= LATER_PUZZLE {
            self.number(code.into());
        }
    }

    /// One of a 3x3x3's 18.
    pub fn face_turn(&mut self, turn: Turn) {
        let amount = AMOUNTS.iter().take_while(|&&amount| amount != turn.amount).count();
        self.choice(3 * usize::from(turn.grip) + amount, 18);
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}

/// Reads what a [`BitWriter`] wrote. Anything out of range or past the end is damage.
pub struct BitReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    pub fn flag(&mut self) -> Result<bool, LinkError> {
        Ok(self.bits(1)? == 1)
    }

    pub fn bits(&mut self, width: u32) -> Result<u32, LinkError> {
        let (mut value, mut left) = (0, width);
        while left > 0 {
            let byte = self.bytes.get(self.position / 8).ok_or(LinkError::Damaged)?;
            let used = self.position as u32 % 8;
            let taken = left.min(8 - used);
            value = value << taken | u32::from(byte << used >> (8 - taken));
            left -= taken;
            self.position += taken as usize;
        }
        Ok(value)
    }

    pub fn choice(&mut self, count: usize) -> Result<usize, LinkError> {
        let index = self.bits(width_of(count))? as usize;
        if index < count { Ok(index) } else { Err(LinkError::Damaged) }
    }

    pub fn number(&mut self) -> Result<u64, LinkError> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let more = self.flag()?;
            let part = u64::from(self.bits(7)?);
            if part << shift >> shift != part {
                break;
            }
            number |= part << shift;
            if !more {
                return Ok(number);
            }
        }
        Err(LinkError::Damaged)
    }

    /// The length of a list whose items take at least a bit each, so it is safe to allocate for.
    pub fn count(&mut self) -> Result<usize, LinkError> {
        let count = self.number()?;
        if count <= self.remaining() as u64 { Ok(count as usize) } else { Err(LinkError::Damaged) }
    }

    pub fn text(&mut self) -> Result<String, LinkError> {
        let mut bytes = Vec::new();
        for _ in 0..self.count()? {
            bytes.push(self.bits(8)? as u8);
        }
        String::from_utf8(bytes).map_err(|_| LinkError::Damaged)
    }

    /// A number that is small enough to add to, on any machine.
    pub fn index(&mut self) -> Result<usize, LinkError> {
        let number = self.number()?;
        if number < 1 << 28 { Ok(number as usize) } else { Err(LinkError::Damaged) }
    }

    pub fn list<T>(
        &mut self,
        unpack: impl Fn(&mut Self) -> Result<T, LinkError>,
    ) -> Result<Vec<T>, LinkError> {
        (0..self.count()?).map(|_| unpack(self)).collect()
    }

    pub fn optional<T>(
        &mut self,
        unpack: impl FnOnce(&mut Self) -> Result<T, LinkError>,
    ) -> Result<Option<T>, LinkError> {
        self.flag()?.then(|| unpack(self)).transpose()
    }

    /// A puzzle that is unknown was written by a later version.
    pub fn puzzle(&mut self) -> Result<PuzzleKind, LinkError> {
        let short = self.bits(4)?;
        let code = if short == LATER_PUZZLE.into() {
            self.number().or(Err(LinkError::Newer))?
        } else {
            short.into()
        };
        let mut puzzles = PuzzleKind::defined();
        puzzles.find(|puzzle| code == puzzle.definition().link_code.into()).ok_or(LinkError::Newer)
    }

    pub fn face_turn(&mut self) -> Result<Turn, LinkError> {
        let number = self.choice(18)?;
        Ok(Turn { grip: number as u8 / 3, layers: 1, amount: AMOUNTS[number % 3] })
    }

    /// Checks that nothing but padding is left.
    pub(super) fn finish(mut self) -> Result<(), LinkError> {
        let remaining = self.remaining();
        let padding = remaining < 8 && self.bits(remaining as u32)? == 0;
        if padding { Ok(()) } else { Err(LinkError::Damaged) }
    }

    fn remaining(&self) -> usize {
        self.bytes.len() * 8 - self.position
    }
}

fn width_of(count: usize) -> u32 {
    count.next_power_of_two().trailing_zeros()
}
