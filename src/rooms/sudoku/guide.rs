//! What the guided first puzzle says and lights, worked out from the player's sheet.

use twisty::PieceKind;

use crate::state::Game;
use crate::{CELLS, Cells, FACES, Geometry, UNITS};

pub struct Advice {
    pub words: String,
    /// The cells to light on the answer.
    pub lit: Cells,
    /// The blank to fill in next.
    pub cell: Option<usize>,
}

/// `held` is the piece in the player's hand.
pub fn advice(game: &Game, held: Option<usize>) -> Advice {
    let (cube, sheet) = (&game.puzzle.cube, &game.sheet);
    let left = sheet.loose(cube).len();
    let placed = game.puzzle.first_sheet().loose(cube).len().saturating_sub(left);
    let words = match (held.map(|piece| Geometry::get().kind(piece)), placed) {
        (None, _) if left == 0 => return about_blanks(game),
        (None, 0) => {
            "A cube is made of pieces, and some of them are loose. Tap a loose piece.".to_owned()
        }
        (None, 1) => {
            "See how its numbers now stand upright. That is the key rule. Tap another.".to_owned()
        }
        (None, _) => format!("Good. Loose pieces left: {left}."),
        (Some(_), 0) => {
            "Every number must end upright. A place where they do is a home. Tap its dashed home."
                .to_owned()
        }
        (Some(PieceKind::Corner), _) => {
            "A corner has three stickers, which must all end upright. Tap its home.".to_owned()
        }
        (Some(PieceKind::Edge), _) => {
            "An edge has two stickers, on two faces. Tap its home.".to_owned()
        }
        (Some(_), _) => {
            "A centre has one sticker. Its home must be free, and repeat no number. Tap it."
                .to_owned()
        }
    };
    Advice { words, lit: Cells::NONE, cell: None }
}

fn about_blanks(game: &Game) -> Advice {
    let (geometry, numbers) = (Geometry::get(), game.sheet.numbers(&game.puzzle.cube));
    let conflicts = geometry.conflicts(&numbers);
    if let Some(cell) = conflicts.iter().find(|&cell| game.sheet.entries[cell] != 0) {
        let words = format!(
            "There is a {} in its face or one of its bands already. Try another.",
            numbers[cell]
        );
        return Advice { words, lit: conflicts, cell: Some(cell) };
    }
    let (empty, written) = (
        Cells::such_that(|cell| numbers[cell] == 0),
        (0..CELLS).filter(|&cell| game.sheet.entries[cell] != 0).count(),
    );
    // Faces and bands take turns.
    let first = if written % 2 == 0 { 0 } else { FACES.len() };
    let unit = (0..UNITS)
        .map(|at| (at + first) % UNITS)
        .find(|&unit| (geometry.unit(unit) & empty).len() == 1);
    let words = match unit {
        Some(unit) if unit < FACES.len() => {
            "Each face holds 1 to 16. Which number does the lit face lack?"
        }
        Some(_) => {
            "A band of 16 cells runs round the cube, and holds 1 to 16 too. Which does the lit one lack?"
        }
        None => "Fill in the blanks, so that each face and each band holds 1 to 16.",
    };
    let lit = unit.map_or(Cells::NONE, |unit| geometry.unit(unit));
    Advice { words: words.to_owned(), lit, cell: (lit & empty).first() }
}

#[cfg(test)]
#[test]
fn following_the_guide_reveals_its_message() {
    let mut game = crate::state::guided().unwrap();
    let (cube, mut said) = (game.puzzle.cube.clone(), String::new());
    for piece in game.sheet.loose(&cube) {
        assert_eq!(game.puzzle.first_sheet().open_homes(&cube, piece).len(), 1);
        said += &advice(&game, Some(piece)).words;
        game.sheet.place(piece, game.sheet.open_homes(&cube, piece)[0]);
    }
    while let Advice { words, lit, cell: Some(cell) } = advice(&game, None) {
        let numbers = game.sheet.numbers(&cube);
        game.sheet.write(
            cell,
            (1..=16).find(|&number| lit.iter().all(|at| numbers[at] != number)).unwrap(),
        );
        said += &words;
    }
    let ending = game.puzzle.ending(&game.sheet.solution(&cube).unwrap());
    assert_eq!(ending, crate::Ending::Message("Bravo!".into()));
    assert!(
        ["upright", "home", "corner", "edge", "centre", "face", "band"]
            .iter()
            .all(|word| said.contains(word))
    );
}
