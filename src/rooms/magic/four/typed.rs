//! A square as a user types or pastes it. This is small enough to run on the page.

use super::Square;

/// How much of a word is quoted in a message.
const QUOTED: usize = 12;

/// Reads 1 to 16, or 0 to 15, in reading order, or says what is wrong.
pub fn read_square(text: &str) -> Result<Square, String> {
    let separates =
        |character: char| character.is_whitespace() || ",;|[]{}()\"".contains(character);
    let mut numbers = Vec::new();
    for word in text.split(separates).filter(|word| !word.is_empty()) {
        let place = |index: usize| format!("row {}, column {}", index / 4 + 1, index % 4 + 1);
        let here = place(numbers.len());
        if numbers.len() == 16 {
            return Err("There are more than 16 numbers. A square has 16.".to_owned());
        }
        let Some(number) = word.parse::<u8>().ok().filter(|&number| number <= 16) else {
            let word: String = word.chars().take(QUOTED).collect();
            return Err(format!("In {here}, “{word}” is not a whole number from 1 to 16."));
        };
        if let Some(earlier) = numbers.iter().position(|&earlier| earlier == number) {
            return Err(format!("{number} is in both {} and {here}.", place(earlier)));
        }
        numbers.push(number);
    }
    let count = numbers.len();
    let square = Square::try_from(numbers)
        .map_err(|_| format!("A square has 16 numbers, and this has {count} so far."))?;
    match (square.contains(&0), square.contains(&16)) {
        (true, true) => Err("This has both 0 and 16. Use 1 to 16, or 0 to 15.".to_owned()),
        (from_zero, _) => Ok(square.map(|number| number + u8::from(from_zero))),
    }
}

/// Four lines of four numbers.
pub fn write_square(square: &Square) -> String {
    let mut text = String::new();
    for (position, number) in square.iter().enumerate() {
        text += &format!("{number:2}");
        text.push(if position % 4 == 3 { '\n' } else { ' ' });
    }
    text.pop();
    text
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
                read_square(&write_square(&DUERER).replace(from, to)).unwrap_err(),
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
