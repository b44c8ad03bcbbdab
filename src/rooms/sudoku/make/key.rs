//! Chooses the alphabet for a message, and hides its letters among decoys.

use std::ops::RangeInclusive;

use errors::sudoku::SettingError;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngCore};
use unicode_normalization::is_nfc;

use super::message::{Message, Misfit, distinct};
use crate::letters::{capital, letters, unaccented};
use crate::{Alphabet, Order};

const NUMBERS: usize = 16;
/// Each about as often as in English, so that decoys look like a message's own letters.
const LATIN: &[u8] = b"EEEEEETTTTAAAAOOOOIIINNNSSSHHHRRRDDLLCUUMWFGYYPBVK";
const SCRIPTS: [RangeInclusive<char>; 2] = ['А'..='Я', 'Α'..='Ω'];

/// The setter's own alphabet, filled up; or else A to P if they will do; or else one that will.
pub fn choose_alphabet(
    text: &str,
    own: &str,
    order: Order,
    random: &mut dyn RngCore,
) -> Result<Alphabet, Misfit> {
    let given = Alphabet::read(own)?;
    if own.chars().any(char::is_alphanumeric) {
        Message::read(text, &given, order)?;
        return alphabet(&with_decoys(given.as_str().chars().collect(), random));
    }
    let letters = letters(text);
    match Message::read(text, &given, order) {
        Ok(_) if letters.iter().all(|(_, letter)| letter.is_ascii()) => return Ok(given),
        Err(misfit @ Misfit { cause: SettingError::LongMessage(_), .. }) => return Err(misfit),
        _ => {}
    }
    let needed = with_repeats(text, different(&letters)?, order)?;
    let mut key = with_decoys(needed, random);
    key.shuffle(random);
    alphabet(&key)
}

fn alphabet(letters: &[char]) -> Result<Alphabet, Misfit> {
    // Spaces keep a mark from joining the letter before it.
    Ok(Alphabet::read(&letters.iter().flat_map(|&letter| [letter, ' ']).collect::<String>())?)
}

/// Each letter once. Accents are given up if there are too many letters with them.
fn different(letters: &[(usize, char)]) -> Result<Vec<char>, Misfit> {
    let bare: Vec<char> = letters.iter().map(|&(_, letter)| unaccented(letter)).collect();
    let (exact, fewest) = (distinct(letters.iter().map(|it| it.1)), distinct(bare.iter().copied()));
    if fewest.len() <= NUMBERS {
        return Ok(if exact.len() <= NUMBERS { exact } else { fewest });
    }
    let count = |letter: &char| bare.iter().filter(|&other| other == letter).count();
    let mut counts: Vec<usize> = fewest.iter().map(count).collect();
    counts.sort_unstable();
    let (found, most) = (fewest.len(), counts[fewest.len() - NUMBERS - 1]);
    let rarest: Vec<char> = fewest.into_iter().filter(|letter| count(letter) <= most).collect();
    let places = letters
        .iter()
        .zip(&bare)
        .filter(|(_, bare)| rarest.contains(bare))
        .map(|(it, _)| it.0)
        .collect();
    Err(Misfit { cause: SettingError::TooManyLetters { found, rarest }, places })
}

/// Gives more numbers to the letters that are in the way, until the message is within the limits.
fn with_repeats(text: &str, mut key: Vec<char>, order: Order) -> Result<Vec<char>, Misfit> {
    let letters = letters(text);
    loop {
        let so_far = alphabet(&key)?;
        let Err(misfit) = Message::read(text, &so_far, order) else { return Ok(key) };
        let at_fault = letters.iter().filter(|(place, _)| misfit.places.contains(place));
        let numbers: Vec<Vec<u8>> = at_fault.map(|&(_, letter)| so_far.numbers(letter)).collect();
        let worst =
            numbers.iter().max_by_key(|&own| numbers.iter().filter(|&other| other == own).count());
        match worst.and_then(|numbers| numbers.first()) {
            Some(&number) if key.len() < NUMBERS => key.push(so_far.letter(number)),
            _ => return Err(misfit),
        }
    }
}

/// Fills a key with other letters of its own scripts.
fn with_decoys(mut key: Vec<char>, random: &mut dyn RngCore) -> Vec<char> {
    let own = key.clone();
    let mut reach = 16;
    while key.len() < NUMBERS {
        let model = own.choose(random).copied().map_or('A', unaccented);
        let decoy = match SCRIPTS.iter().find(|script| script.contains(&model)) {
            _ if model.is_ascii() => LATIN.choose(random).map(|&letter| letter.into()),
            Some(script) => Some(random.random_range(script.clone())),
            None => u32::from(model)
                .checked_add_signed(random.random_range(-reach..=reach))
                .and_then(char::from_u32),
        };
        let is_usable = |letter: &char| {
            letter.is_alphabetic()
                && capital(*letter) == *letter
                && is_nfc(&letter.to_string())
                && !key.contains(letter)
        };
        key.extend(decoy.filter(is_usable));
        reach += 1;
    }
    key
}
