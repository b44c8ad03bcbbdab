//! A message, and the limits that a cube sets on it.
//!
//! Read in either order, the net falls into stretches that each lie within one unit, so that no
//! letter comes twice in a stretch: the six faces, or U, the four long rows, D and B.

use std::ops::Range;

use crate::alphabet::{capital, is_spacing};
use crate::{Alphabet, Cells, Geometry, Order, UNITS};

/// In characters, spaces included. A cube has 96 cells.
const LONGEST_MESSAGE: usize = 1000;

/// Why no cube can hold a message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Obstacle {
    pub reason: String,
    /// The characters of the text that are in the way, counted from 0.
    pub places: Vec<usize>,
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
    ///
    /// # Errors
    /// If the message certainly does not fit.
    pub fn read(text: &str, alphabet: &Alphabet, order: Order) -> Result<Self, Obstacle> {
        if text.chars().nth(LONGEST_MESSAGE).is_some() {
            let reason = format!("A message has at most {LONGEST_MESSAGE} characters.");
            return Err(Obstacle { reason, places: Vec::new() });
        }
        let letters = text.chars().enumerate().filter(|&(_, character)| !is_spacing(character));
        let (places, letters): (Vec<usize>, Vec<char>) = letters.unzip();
        let obstacle = |(reason, at_fault): (String, Vec<usize>)| Obstacle {
            reason,
            places: at_fault.into_iter().map(|at| places[at]).collect(),
        };
        let numbers = spell(&letters, alphabet).map_err(obstacle)?;
        check_counts(&numbers, alphabet).map_err(obstacle)?;
        let message = Self { numbers, stretches: stretches(order) };
        message.check_stretches(order).map_err(obstacle)?;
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

    fn check_stretches(&self, order: Order) -> Result<(), Fault> {
        let ends = self.greedy_ends();
        let fitted = ends[ends.len() - 1];
        if fitted == self.len() {
            return Ok(());
        }
        let by_rows = Self { numbers: self.numbers.clone(), stretches: stretches(Order::Rows) };
        let advice = match by_rows.greedy_ends().last() {
            Some(&end) if end == self.len() => "It is within the limit when read by rows.",
            _ => "Reword it so that repeats come further apart, or shorten it.",
        };
        let reason = format!(
            "Read by {}, the cube has {} stretches, and no letter can come twice in one. Repeated \
             letters use them up after {fitted} of the {} letters. {advice}",
            order.name(),
            ends.len(),
            self.len(),
        );
        Err((reason, ends[..ends.len() - 1].iter().copied().chain(fitted..self.len()).collect()))
    }
}

/// A reason, and the letters at fault.
type Fault = (String, Vec<usize>);

fn spell(letters: &[char], alphabet: &Alphabet) -> Result<Vec<usize>, Fault> {
    let numbers: Vec<Option<u8>> = letters.iter().map(|&letter| alphabet.number(letter)).collect();
    let foreign: Vec<usize> = (0..letters.len()).filter(|&at| numbers[at].is_none()).collect();
    if foreign.is_empty() {
        return Ok(numbers.into_iter().flatten().map(|number| usize::from(number) - 1).collect());
    }
    let named = distinct(foreign.iter().map(|&at| capital(letters[at])));
    Err((format!("The alphabet {} has no {named}.", alphabet.as_str()), foreign))
}

fn check_counts(numbers: &[usize], alphabet: &Alphabet) -> Result<(), Fault> {
    let occurring = |is_too_often: fn(usize) -> bool| {
        let count = |number| numbers.iter().filter(|&&other| other == number).count();
        let places = (0..numbers.len()).filter(|&at| is_too_often(count(numbers[at])));
        let places: Vec<usize> = places.collect();
        (distinct(places.iter().map(|&at| alphabet.letter(numbers[at] as u8 + 1))), places)
    };
    let (named, places) = occurring(|count| count > 6);
    if !places.is_empty() {
        return Err((format!("A cube has six of each letter, too few of {named}."), places));
    }
    let (named, places) = occurring(|count| count == 6);
    if places.len() > 6 {
        let why = "with no sticker for two numbers, they could change places";
        return Err((
            format!("Only one letter can come six times, but {named} do: {why}."),
            places,
        ));
    }
    Ok(())
}

/// The letters without repeats, parted by commas.
fn distinct(letters: impl Iterator<Item = char>) -> String {
    let mut named: Vec<String> = Vec::new();
    for letter in letters.map(String::from) {
        if !named.contains(&letter) {
            named.push(letter);
        }
    }
    named.join(", ")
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

    fn obstacle(text: &str, order: Order) -> Obstacle {
        Message::read(text, &Alphabet::default(), order).unwrap_err()
    }

    #[test]
    fn the_2013_message_fits_by_rows_only() {
        let text = "Blade Gandalf picked, jabbed mad goblin chief!";
        assert_eq!(Message::read(text, &Alphabet::default(), Order::Rows).unwrap().len(), 38);
        assert!(obstacle(text, Order::Faces).reason.ends_with("when read by rows."));
    }

    #[test]
    fn the_letters_in_the_way_are_named_and_placed() {
        let foreign = obstacle("a dry 2", Order::Rows);
        assert_eq!(
            (foreign.places, foreign.reason.ends_with("no R, Y, 2.")),
            (vec![3, 4, 6], true)
        );
        assert_eq!(obstacle("abababa cacaca", Order::Rows).places, [0, 2, 4, 6, 9, 11, 13]);
        assert!(obstacle("abababababab", Order::Rows).reason.contains("but A, B do"));
        assert_eq!(obstacle("aa bb cc dd ee ff g", Order::Faces).places, [1, 4, 7, 10, 13, 16, 18]);
    }
}
