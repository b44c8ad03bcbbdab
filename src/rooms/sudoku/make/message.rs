//! A message, and the limits that a cube sets on it.
//!
//! Read in either order, the net falls into stretches that each lie within one unit, so that no
//! letter comes twice in a stretch: the six faces, or U, the four long rows, D and B.

use std::collections::BTreeSet;
use std::ops::Range;

use errors::sudoku::SettingError;

use crate::letters::letters;
use crate::{Alphabet, Cells, Geometry, Order, UNITS};

/// In characters, spaces included. A cube has 96 cells.
const LONGEST_MESSAGE: usize = 1000;

/// Why no cube can hold a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misfit {
    pub cause: SettingError,
    /// The characters of the text that are in the way, counted from 0.
    pub places: Vec<usize>,
}

impl From<SettingError> for Misfit {
    fn from(cause: SettingError) -> Self {
        Self { cause, places: Vec::new() }
    }
}

/// Cells of one unit that are read one after another.
#[derive(Clone, Debug)]
pub(super) struct Stretch {
    pub(super) unit: usize,
    pub(super) cells: Vec<usize>,
}

/// A message that is within the limits. That does not prove that a cube holds it.
#[derive(Clone, Debug)]
pub struct Message {
    /// Counted from 0.
    pub(super) numbers: Vec<usize>,
    pub(super) stretches: Vec<Stretch>,
}

impl Message {
    /// Reads the letters of a text, passing over spaces and punctuation.
    pub fn read(text: &str, alphabet: &Alphabet, order: Order) -> Result<Self, Misfit> {
        if text.chars().nth(LONGEST_MESSAGE).is_some() {
            return Err(SettingError::LongMessage(LONGEST_MESSAGE).into());
        }
        let (places, letters): (Vec<usize>, Vec<char>) = letters(text).into_iter().unzip();
        // The checks count letters alone.
        let misfit = |Misfit { cause, places: at_fault }| Misfit {
            cause,
            places: at_fault.into_iter().map(|at| places[at]).collect(),
        };
        let numbers = spell(&letters, alphabet).map_err(misfit)?;
        check_counts(&numbers, alphabet).map_err(misfit)?;
        let message = Self { numbers, stretches: stretches(order) };
        message.check_stretches(order).map_err(misfit)?;
        Ok(message)
    }

    /// How many letters it has.
    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    pub fn is_empty(&self) -> bool {
        self.numbers.is_empty()
    }

    /// The longest run of letters from `start` that a stretch can hold.
    pub(super) fn longest_run(&self, stretch: usize, start: usize) -> Range<usize> {
        let mut seen = 0u16;
        let rest = self.numbers[start..].iter().take(self.stretches[stretch].cells.len());
        let is_new = |&&number: &&usize| {
            seen ^= 1 << number;
            seen >> number & 1 == 1
        };
        start..start + rest.take_while(is_new).count()
    }

    /// Where each stretch ends if each takes all the letters that it can.
    fn greedy_ends(&self) -> Vec<usize> {
        let take = |start: &mut usize, stretch| {
            *start = self.longest_run(stretch, *start).end;
            Some(*start)
        };
        (0..self.stretches.len()).scan(0, take).collect()
    }

    fn check_stretches(&self, order: Order) -> Result<(), Misfit> {
        let ends = self.greedy_ends();
        let fitted = ends[ends.len() - 1];
        if fitted == self.len() {
            return Ok(());
        }
        let by_rows = Self { numbers: self.numbers.clone(), stretches: stretches(Order::Rows) };
        let cause = SettingError::TooManyRepeats {
            order: order.name(),
            stretches: ends.len(),
            fitted,
            letters: self.len(),
            fits_by_rows: by_rows.greedy_ends().last() == Some(&self.len()),
        };
        let places = ends[..ends.len() - 1].iter().copied().chain(fitted..self.len()).collect();
        Err(Misfit { cause, places })
    }
}

/// A letter with several numbers takes them in turn, which keeps repeats furthest apart.
fn spell(letters: &[char], alphabet: &Alphabet) -> Result<Vec<usize>, Misfit> {
    let choices: Vec<Vec<u8>> = letters.iter().map(|&letter| alphabet.numbers(letter)).collect();
    let places: Vec<usize> = (0..letters.len()).filter(|&at| choices[at].is_empty()).collect();
    if places.is_empty() {
        let number = |(at, numbers): (usize, &Vec<u8>)| {
            let earlier = choices[..at].iter().filter(|&other| other == numbers).count();
            usize::from(numbers[earlier % numbers.len()]) - 1
        };
        return Ok(choices.iter().enumerate().map(number).collect());
    }
    let letters = distinct(places.iter().map(|&at| letters[at]));
    let cause = SettingError::NotInAlphabet { alphabet: alphabet.as_str().to_owned(), letters };
    Err(Misfit { cause, places })
}

fn check_counts(numbers: &[usize], alphabet: &Alphabet) -> Result<(), Misfit> {
    let occurring = |is_too_often: fn(usize) -> bool| {
        let count = |number| numbers.iter().filter(|&&other| other == number).count();
        let places = (0..numbers.len()).filter(|&at| is_too_often(count(numbers[at])));
        let places: Vec<usize> = places.collect();
        (distinct(places.iter().map(|&at| alphabet.letter(numbers[at] as u8 + 1))), places)
    };
    let (letters, places) = occurring(|count| count > 6);
    if !letters.is_empty() {
        return Err(Misfit { cause: SettingError::OverSixOfALetter { letters }, places });
    }
    let (letters, places) = occurring(|count| count == 6);
    if letters.len() > 1 {
        return Err(Misfit { cause: SettingError::SixOfTwoLetters { letters }, places });
    }
    Ok(())
}

pub(super) fn distinct(letters: impl Iterator<Item = char>) -> Vec<char> {
    let mut seen = BTreeSet::new();
    letters.filter(|&letter| seen.insert(letter)).collect()
}

fn stretches(order: Order) -> Vec<Stretch> {
    let geometry = Geometry::get();
    let lengths: &[usize] = match order {
        Order::Rows => &[16, 12, 12, 12, 12, 16, 16],
        Order::Faces => &[16; 6],
    };
    let mut cells = order.cells().into_iter();
    let stretch = |&length: &usize| {
        let cells: Vec<usize> = cells.by_ref().take(length).collect();
        let set: Cells = cells.iter().copied().collect();
        let unit = (0..UNITS).find(|&unit| (set - geometry.unit(unit)).is_empty());
        Stretch { unit: unit.expect("a unit that holds the stretch"), cells }
    };
    lengths.iter().map(stretch).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn misfit(text: &str, order: Order) -> Misfit {
        Message::read(text, &Alphabet::default(), order).unwrap_err()
    }

    #[test]
    fn the_2013_message_fits_by_rows_only() {
        let text = "Blade Gandalf picked, jabbed mad goblin chief!";
        assert_eq!(Message::read(text, &Alphabet::default(), Order::Rows).unwrap().len(), 38);
        assert!(misfit(text, Order::Faces).cause.to_string().ends_with("when read by rows."));
    }

    #[test]
    fn the_letters_in_the_way_are_named_and_placed() {
        let foreign = misfit("a dry 2", Order::Rows);
        assert_eq!(
            (foreign.places, foreign.cause.to_string().ends_with("no R, Y, 2.")),
            (vec![3, 4, 6], true)
        );
        assert_eq!(misfit("abababa cacaca", Order::Rows).places, [0, 2, 4, 6, 9, 11, 13]);
        assert!(misfit("abababababab", Order::Rows).cause.to_string().contains("but A, B do"));
        assert_eq!(misfit("aa bb cc dd ee ff g", Order::Faces).places, [1, 4, 7, 10, 13, 16, 18]);
    }
}
