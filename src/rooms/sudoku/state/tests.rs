use codec::link::{self, LinkError, Pack, Screen};
use codec::saves::{self, Typed};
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
    let mut games = Games::new(hello());
    games.open(under_way());
    check_save(&games, frozen[0]);
    check_save(
        &Preferences { turning: true, underlines: true, ..Preferences::default() },
        frozen[1],
    );
    let numbers = std::array::from_fn(|cell| cell as u8 % 16 + 1);
    let solution = crate::Solution { numbers, blanks: [0, 50].into_iter().collect() };
    let made = Some(Made { puzzle: hello().puzzle, solution, level: 4 });
    let options = MakeOptions {
        message: "Hello".to_owned(),
        level: 6,
        by_faces: true,
        ..MakeOptions::default()
    };
    check_save(&MakeForm { options, made, is_changed: true }, frozen[2]);
    check_save(&Typed("12^ .\n".to_owned()), frozen[3]);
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
fn opening_a_link_never_overwrites_progress() {
    let mut games = Games::new(under_way());
    games.open(hello());
    games.open(Game::new(under_way().puzzle));
    assert_eq!((games.all().len(), games.current()), (2, &under_way()));
    let mut theirs = under_way();
    theirs.sheet.write(19, 1);
    games.open(theirs.clone());
    assert_eq!(games.all(), [under_way(), hello(), theirs]);
}

#[test]
fn every_ready_puzzle_opens() {
    assert_eq!(gallery().count(), include_str!("gallery.txt").lines().count());
    assert!(example().is_some());
}
