use codec::link::{self, LinkError, Pack, Screen};
use codec::saves::{self, Work};
use twisty::{Position, notation};

use super::*;
use crate::{Alphabet, Geometry, KIND, Order, Puzzle, answers, text};

fn hello() -> Game {
    Game::new(text::read(include_str!("../tests/samples/01-hello.txt")).unwrap())
}

/// A game in which every field is set.
fn under_way() -> Game {
    let mut game = Game::new(Puzzle {
        title: "Hunt <3 é".to_owned(),
        order: Order::Faces,
        alphabet: Alphabet::read("ÅETAOIN").unwrap(),
        answers: answers::seal(["one", "two"].into_iter(), [7; 8]),
        hides_help: true,
        ..hello().puzzle
    });
    game.turned = Position::from_turns(KIND, &notation::turns(KIND, "F 2U'"));
    let corner = Geometry::get().slot(3);
    game.sheet.place(corner, game.puzzle.cube.homes(corner).next().unwrap());
    game.sheet.write(18, 16);
    game.sheet.marks[95] = 0x8001;
    game
}

fn check_save<T: Pack + PartialEq + std::fmt::Debug>(value: &T, frozen: &str) {
    assert_eq!(saves::encode(value), frozen);
    assert_eq!(saves::decode::<T>(frozen).as_ref(), Ok(value));
}

#[test]
fn links_are_frozen() {
    for (game, frozen) in [hello(), under_way()].into_iter().zip(FROZEN.lines()) {
        assert_eq!(link::pack(Screen::Sudoku, &game), frozen);
        assert_eq!(link::unpack(frozen), Ok(game));
    }
}

/// Two links, and then the four saves.
const FROZEN: &str = include_str!("frozen.txt");

#[test]
fn saves_are_frozen() {
    let frozen: Vec<&str> = FROZEN.lines().skip(2).collect();
    assert_eq!(Game::from_single_save(frozen[0], KIND), Ok(vec![hello(), under_way()]));
    let preferences = Preferences { underlines: true, ..Preferences::default() };
    assert_eq!(saves::decode(frozen[1]), Ok(preferences));
    assert_eq!(saves::decode("AAKgeBihGw"), Ok(Preferences { zoom: true, ..preferences }));
    check_save(&Preferences { zoom: true, ..preferences }, "AAOgOSm6Ag");
    let numbers = std::array::from_fn(|cell| cell as u8 % 16 + 1);
    let solution = crate::Solution { numbers, blanks: [0, 50].into_iter().collect() };
    let made = Some(Made { puzzle: hello().puzzle, solution, level: 4 });
    let options = MakeOptions {
        message: "Hello".to_owned(),
        level: 6,
        by_faces: true,
        ..MakeOptions::default()
    };
    let form = MakeForm { options, made, is_changed: true };
    assert_eq!(saves::decode(frozen[2]).as_ref(), Ok(&form));
    assert_eq!(saves::decode(&saves::encode(&form)), Ok(form));
    check_save(&PuzzleText("12^ .\n".to_owned()), frozen[3]);
}

#[test]
fn a_plain_puzzles_link_is_short() {
    assert!(link::pack(Screen::Sudoku, &hello()).len() < 200);
}

#[test]
fn a_link_with_impossible_progress_is_damaged() {
    let mut game = hello();
    game.sheet.placed[Geometry::get().slot(13)] = Some(twisty::Rotation::IDENTITY);
    assert_eq!(link::unpack::<Game>(&link::pack(Screen::Sudoku, &game)), Err(LinkError::Damaged));
}

#[test]
fn a_link_says_how_its_game_is_played_and_keeps_the_answer_back() {
    let game = Game { is_turning: true, guess: "one".to_owned(), ..under_way() };
    check_save(
        &game,
        "AAJKNOjWK0iRUhQK1K6EmWpkAEclWpYKpejHI0i4PIRCxQNGCFjE80gFThZw6VBoAA2HKNjwIgAfLmihEwANTKEqhcsRIFiJOvVJUClGvQYtOVIgCpnhSQ6tzoQHhmQYdSEYcKiqiCnpKcBA4ODg4ODg4O4D2fkMHn9iXGndSisHiC4wAAAAAAAAAG3a0YxtAADQAA27W3a27WjGMAAAAAAAAAAABjigAAAAAAAAAAAAAAMAAAAAAAAAAAAAAAAAAAAAAAAAAwADA29uZbtN9Os",
    );
    assert_eq!(link::unpack(&game.link()), Ok(Game { guess: String::new(), ..game }));
    let turned = Game { turned: under_way().turned, is_turning: true, ..hello() };
    assert_eq!((turned.version(), link::unpack(&turned.link())), (1, Ok(turned)));
}

#[test]
fn every_ready_puzzle_opens() {
    assert_eq!(gallery().count(), include_str!("gallery.txt").lines().count());
    assert!(example().is_some());
}
