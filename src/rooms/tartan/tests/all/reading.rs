use tartan::{Cubies, letter_net, letters, puzzle, read};
use twisty::{PieceKind, Position};

use crate::{after, scrambled};

#[test]
fn stickers_to_position_and_back_is_the_identity() {
    for position in (0..200).map(scrambled) {
        assert_eq!(read(&letters(&position)).as_ref(), Ok(&position));
        assert_eq!(read(&letter_net(&position)), Ok(position));
    }
}

#[test]
fn text_is_read_as_people_paste_it() {
    assert_eq!(read(include_str!("solved-diagram.txt")), Ok(after("")));
    let (position, net) = (scrambled(5), letter_net(&scrambled(5)));
    let spaced: String = net.chars().flat_map(|letter| [letter, '\u{a0}']).collect();
    let quoted = net.replace('\n', "\r\n> ");
    for text in
        [net.to_lowercase(), spaced, quoted, format!("\u{feff}{net}"), net.replace('Y', "W")]
    {
        assert_eq!(read(&text).as_ref(), Ok(&position), "{text}");
    }
    let digits = net.replace('B', "4").replace('G', "3").replace('R', "2").replace('Y', "1");
    assert_eq!(read(&digits).unwrap().as_held(), position.as_held());
}

#[test]
fn a_slip_is_refused_with_its_place() {
    let net = letter_net(&after(""));
    let cases = [
        (net.replacen("BGBGBG", "BGBQBG", 1), "At line 2, character 11: \"Q\"", 0),
        (net.replacen("BGBGBG", "BGBGB", 1), "this has 215. Line 2 has 5", 0),
        (
            net.replacen("BGBGBG", "BGBBBG", 1),
            "row 1, letter 3, on the up-back edge, has a colour twice",
            1,
        ),
        (net.replacen("BGBGBG", "BGGBBG", 1), "do not fit together on the up-back edge", 2),
        (net.replacen('R', "é", 1), "At character 8", 0),
        (String::new(), "this has 0", 0),
        ("B".repeat(20_001), "limit of 20000 bytes", 0),
    ];
    for (text, reason, places) in cases {
        let error = read(&text).unwrap_err();
        assert!(error.to_string().contains(reason), "{}", error.to_string());
        assert_eq!(error.places.len(), places, "{reason}");
    }
}

/// The solved cube with some slots filled as they are after some moves.
fn grafted(moves: &str, slots: &[&str]) -> Result<Position, tartan::PlaidError> {
    let (mut cubies, donor) = (Cubies::of(&after("")), Cubies::of(&after(moves)));
    for slot in (0..26).filter(|&slot| slots.contains(&puzzle().slot_name(slot).as_str())) {
        cubies.0[slot] = donor.0[slot];
    }
    cubies.position()
}

#[test]
fn each_law_has_its_own_error() {
    for (moves, slots, reason) in [
        ("x y", &["UFR"][..], "A corner is twisted"),
        ("x y2", &["UF"], "An edge is flipped"),
        ("y2", &["UF", "UB"], "Two pieces are swapped"),
        ("y", &["U"], "A centre is a quarter turn off"),
        ("x2", &["U", "D"], "The centres are not in an order"),
        ("y2", &["UF"], "up-back edge and the up-front edge are the same cubie"),
    ] {
        let error = grafted(moves, slots).unwrap_err();
        assert!(error.to_string().contains(reason), "{}", error.to_string());
    }
    assert_eq!(grafted("y2", &["U"]), Ok(after("(U R L U2 R' L')2")));
    let mut partial = Cubies::of(&after(""));
    partial.0[puzzle().slots(PieceKind::Centre).next().unwrap()] = None;
    assert_eq!(partial.position().unwrap_err().to_string(), "The up centre has no plaid.");
}
