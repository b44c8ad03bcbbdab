//! A square as a user types or pastes it. This is small enough to run on the page.

use errors::english::excerpt;
use errors::magic::{CellName, EntryError};

use super::parts::Square;

/// Reads 1 to 16, or 0 to 15, in reading order.
pub fn read_square(text: &str) -> Result<Square, EntryError> {
    let separates =
        |character: char| character.is_whitespace() || ",;|[]{}()\"".contains(character);
    let name = |index: usize| CellName(vec![index / 4, index % 4]);
    let mut numbers = Vec::new();
    for (index, word) in text.split(separates).filter(|word| !word.is_empty()).enumerate() {
        if index == 16 {
            return Err(EntryError::LongSquare);
        }
        let Some(number) = word.parse::<u8>().ok().filter(|&number| number <= 16) else {
            return Err(EntryError::NotInSquare { cell: name(index), word: excerpt(word, 12) });
        };
        if let Some(earlier) = numbers.iter().position(|&earlier| earlier == number) {
            return Err(EntryError::Repeated { number, first: name(earlier), second: name(index) });
        }
        numbers.push(number);
    }
    let square = Square::try_from(numbers).map_err(|few| EntryError::ShortSquare(few.len()))?;
    match (square.contains(&0), square.contains(&16)) {
        (true, true) => Err(EntryError::ZeroAndSixteen),
        (from_zero, _) => Ok(square.map(|number| number + u8::from(from_zero))),
    }
}

/// Four lines of four numbers.
pub fn write_square(square: &Square) -> String {
    let row = |&[a, b, c, d]: &[u8; 4]| format!("{a:2} {b:2} {c:2} {d:2}");
    square.as_chunks().0.iter().map(row).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    const DUERER: Square = [16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1];

    #[test]
    fn a_square_is_read_however_it_is_written() {
        let from_zero = format!("{:?}", DUERER.map(|number| number - 1));
        for text in [write_square(&DUERER), write_square(&DUERER).replace(' ', ";"), from_zero] {
            assert_eq!(read_square(&text), Ok(DUERER));
        }
    }

    #[test]
    fn faults_name_their_place() {
        let check = |from, to, expected: &str| {
            assert_eq!(
                read_square(&write_square(&DUERER).replace(from, to)).unwrap_err().to_string(),
                expected
            );
        };
        check("11", "x", "In row 2, column 3, “x” is not a whole number from 1 to 16.");
        check("11", "17", "In row 2, column 3, “17” is not a whole number from 1 to 16.");
        check("11", "3", "3 is in both row 1, column 2 and row 2, column 3.");
        check("11", "", "A square has 16 numbers, and this has 15 so far.");
        check("11", "0", "This has both 0 and 16. Use 1 to 16, or 0 to 15.");
        check("11", "11 0", "There are more than 16 numbers. A square has 16.");
    }
}
