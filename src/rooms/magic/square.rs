//! A square of whole numbers, and its class.

use serde::{Deserialize, Serialize};

use crate::ORDERS;

/// Numbers row by row, magic or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MagicSquare {
    order: usize,
    numbers: Vec<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareLines {
    Rows,
    Columns,
    Diagonals,
    BrokenDiagonals,
}

impl SquareLines {
    pub const ALL: [Self; 4] = [Self::Rows, Self::Columns, Self::Diagonals, Self::BrokenDiagonals];

    pub fn name(self) -> &'static str {
        ["rows", "columns", "diagonals", "broken diagonals"][self as usize]
    }
}

impl MagicSquare {
    /// The square of these numbers, if there are as many as one of [`ORDERS`] needs.
    pub fn new(numbers: Vec<i32>) -> Option<Self> {
        let order = ORDERS.into_iter().find(|order| order * order == numbers.len())?;
        Some(Self { order, numbers })
    }

    pub fn order(&self) -> usize {
        self.order
    }

    pub fn numbers(&self) -> &[i32] {
        &self.numbers
    }

    /// Rows and columns wrap round.
    pub(crate) fn at(&self, row: usize, column: usize) -> i32 {
        self.numbers[row % self.order * self.order + column % self.order]
    }

    /// Each line's sum, with every number raised to a power.
    pub fn sums(&self, lines: SquareLines, power: u32) -> Vec<i128> {
        let last = self.order - 1;
        let falling = |column| ([0, column], [1, 1]);
        let rising = |column| ([0, last - column], [1, last]);
        let starts_and_steps: Vec<([usize; 2], [usize; 2])> = match lines {
            SquareLines::Rows => (0..=last).map(|row| ([row, 0], [0, 1])).collect(),
            SquareLines::Columns => (0..=last).map(|column| ([0, column], [1, 0])).collect(),
            SquareLines::Diagonals => vec![falling(0), rising(0)],
            SquareLines::BrokenDiagonals => {
                (1..=last).flat_map(|at| [falling(at), rising(at)]).collect()
            }
        };
        let sum = |([row, column], [down, across]): ([usize; 2], [usize; 2])| {
            let number = |far| self.at(row + far * down, column + far * across);
            (0..=last).map(|far| i128::from(number(far)).pow(power)).sum()
        };
        starts_and_steps.into_iter().map(sum).collect()
    }

    /// The commonest sum of a row or column, so that one wrong number fails only its own lines.
    pub fn magic_sum(&self) -> i128 {
        let mut sums =
            [self.sums(SquareLines::Rows, 1), self.sums(SquareLines::Columns, 1)].concat();
        let mean = sums.iter().sum::<i128>() / sums.len() as i128;
        sums.sort_unstable();
        let commonest =
            sums.chunk_by(i128::eq).max_by_key(|run| (run.len(), -(run[0] - mean).abs()));
        commonest.filter(|run| run.len() > 1).map_or(mean, |run| run[0])
    }

    /// How many of some lines have the magic sum, and how many there are.
    pub fn correct(&self, lines: SquareLines) -> (usize, usize) {
        let (sums, magic) = (self.sums(lines, 1), self.magic_sum());
        (sums.iter().filter(|&&sum| sum == magic).count(), sums.len())
    }

    /// Whether the first so many of [`SquareLines::ALL`] all have one sum.
    fn agree(&self, families: usize, power: u32) -> bool {
        let mut sums =
            SquareLines::ALL[..families].iter().flat_map(|&lines| self.sums(lines, power));
        sums.next().is_some_and(|first| sums.all(|sum| sum == first))
    }

    /// The strongest class that it has.
    pub fn class(&self) -> &'static str {
        match (2..=4).rfind(|&families| self.agree(families, 1)) {
            None => "not magic",
            Some(2) => "semimagic",
            Some(3) => "magic",
            Some(_) if self.is_most_perfect() => "most-perfect",
            Some(_) => "pandiagonal",
        }
    }

    /// Whether cells half a diagonal apart have one sum, and every 2 by 2 block has twice that.
    fn is_most_perfect(&self) -> bool {
        let (order, half) = (self.order, self.order / 2);
        let number = |row, column| i64::from(self.at(row, column));
        let pair = number(0, 0) + number(half, half);
        let fits = |(row, column)| {
            let block: i64 = (0..4).map(|at| number(row + at / 2, column + at % 2)).sum();
            block == 2 * pair && number(row, column) + number(row + half, column + half) == pair
        };
        order.is_multiple_of(4) && (0..order * order).map(|at| (at / order, at % order)).all(fits)
    }

    /// Whether it is magic, and stays so when each number is squared.
    pub fn is_bimagic(&self) -> bool {
        self.agree(3, 1) && self.agree(3, 2)
    }

    /// Whether all pairs of cells opposite through the centre have one sum.
    pub fn is_associated(&self) -> bool {
        let opposites = self.numbers.iter().zip(self.numbers.iter().rev());
        let mut sums = opposites.map(|(&near, &far)| i64::from(near) + i64::from(far));
        sums.next().is_some_and(|first| sums.all(|sum| sum == first))
    }
}

#[cfg(test)]
mod tests {
    use crate::text::{read_square, write_square};

    /// Georges Pfeffermann's, of 1890.
    const BIMAGIC: &str = "56 34 8 57 18 47 9 31\n33 20 54 48 7 29 59 10\n26 43 13 23 64 38 4 49\n\
        19 5 35 30 53 12 46 60\n15 25 63 2 41 24 50 40\n6 55 17 11 36 58 32 45\n\
        61 16 42 52 27 1 39 22\n44 62 28 37 14 51 21 3";

    #[test]
    fn squares_are_classified() {
        for (text, class, is_associated, is_bimagic) in [
            ("2 7 6\n9 5 1\n4 3 8", "magic", true, false),
            ("7 6 2\n5 1 9\n3 8 4", "semimagic", false, false),
            ("1 2 3\n4 5 6\n7 8 9", "not magic", true, false),
            ("7 12 1 14\n2 13 8 11\n16 3 10 5\n9 6 15 4", "most-perfect", false, false),
            (
                "1 15 24 8 17\n23 7 16 5 14\n20 4 13 22 6\n12 21 10 19 3\n9 18 2 11 25",
                "pandiagonal",
                true,
                false,
            ),
            (BIMAGIC, "magic", false, true),
        ] {
            let square = read_square(text).unwrap().0;
            let found = (square.class(), square.is_associated(), square.is_bimagic());
            assert_eq!(found, (class, is_associated, is_bimagic), "{text}");
            assert_eq!(read_square(&write_square(&square)).unwrap().0, square);
        }
    }

    #[test]
    fn a_square_is_read_as_people_keep_it() {
        for text in [
            "\u{feff}Lo Shu\r\n2;7;6\r\n9;5;1\r\n4;3;8\r\n",
            "2 7 6 9 5 1 4 3 8",
            "```\n2 7 6\n9 5 1\n4 3 8\n```",
            "{\"cells\": [[2,7,6],[9,5,1],[4,3,8]]}",
            "np.array([[2, 7, 6], [9, 5, 1], [4, 3, 8]])",
            "matrix(c(2,9,4,7,5,3,6,1,8), 3)",
            "2 7 6 15\n9 5 1 15\n4 3 8 15",
            "2 7 6 15\n9 5 1 15\n4 3 8 15\n15 15 15",
            "2 7 6 15\n9 5 1 15\n4 3 8 15\n15 15 15 15",
        ] {
            assert_eq!(
                read_square(text).expect(text).0.numbers(),
                [2, 7, 6, 9, 5, 1, 4, 3, 8],
                "{text}"
            );
        }
        assert_eq!(read_square("2 7 6\n9 five 1\n4 3 8"), None);
        // It could be the planes of a cube of order 4.
        assert_eq!(read_square(&BIMAGIC.replace("56", "57")), None);
    }
}
