//! Where each move, or each symmetry, takes each value of a coordinate.

/// An unsigned integer that holds one coordinate.
pub trait Entry: Copy {
    fn from_index(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! entry {
    ($($integer:ty),*) => {$(
        impl Entry for $integer {
            #[inline]
            fn from_index(index: usize) -> Self {
                Self::try_from(index).expect("the coordinate fits its table")
            }

            #[inline]
            fn index(self) -> usize {
                self as usize
            }
        }
    )*};
}
entry!(u8, u16, u32);

/// One row for each value, so that all the children of a search node share a cache line.
#[derive(Clone)]
pub struct MoveTable<T = u16> {
    moves: usize,
    entries: Vec<T>,
}

impl<T: Entry> MoveTable<T> {
    /// Decodes each value once with `decode`, and asks `step` for its value after each move.
    pub fn new<State>(
        size: usize,
        moves: usize,
        decode: impl Fn(usize) -> State,
        step: impl Fn(&State, usize) -> usize,
    ) -> Self {
        let mut table = Self { moves, entries: Vec::with_capacity(size * moves) };
        for value in 0..size {
            table.push_row(&decode(value), &step);
        }
        table
    }

    #[inline(never)]
    fn push_row<State>(&mut self, state: &State, step: &impl Fn(&State, usize) -> usize) {
        self.entries.extend((0..self.moves).map(|turn| T::from_index(step(state, turn))));
    }

    /// The number of values.
    pub fn size(&self) -> usize {
        self.entries.len() / self.moves
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    #[inline]
    pub fn get(&self, value: usize, turn: usize) -> usize {
        self.entries[value * self.moves + turn].index()
    }

    /// The value after each move.
    #[inline]
    pub fn row(&self, value: usize) -> &[T] {
        &self.entries[value * self.moves..][..self.moves]
    }

    /// The same table with one row for each move, which suits applying one move to many values.
    pub fn transposed(&self) -> Self {
        Self::new(self.moves, self.size(), |turn| turn, |&turn, value| self.get(value, turn))
    }
}
