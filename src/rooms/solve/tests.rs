use twisty::PuzzleKind::{self, *};
use twisty::notation::{self, Dialect};
use twisty::painting::Scheme;
use twisty::{Metric, Painting, Position, random};

use super::*;
use codec::link::{self, Route};
use codec::saves;

fn position(kind: PuzzleKind, moves: &str) -> Position {
    Position::from_turns(kind, &notation::turns(kind, moves))
}

fn read(kind: PuzzleKind, text: &str) -> Result<Position, String> {
    read_position(kind, text, None, Dialect::Sign).map(|(position, _)| position)
}

fn painted(position: &Position) -> Case {
    let painting = Painting::of(position, &Scheme::standard(position.kind()));
    Case { entry: Entry::Stickers, painting, ..Case::of_moves(position.kind(), String::new()) }
}

#[test]
fn links_are_frozen() {
    let typed = Case {
        dialect: Dialect::Slice,
        metric: Metric::Qtm,
        pattern: "U2".to_owned(),
        ..Case::of_moves(Cube4, "r U’ // é".to_owned())
    };
    let samples = [
        (typed, "#p/AQEmGORAq8UBMkBeXkGHUgSqZD5UGfo"),
        (painted(&position(Cube3, "R U")), "#p/AQEYAAEkkltnZJJJJNxuSaTSZuW22207HYDnJAB3"),
        (painted(&position(Tartan, "R U")), "#p/AQFoAAEkkpbZ2SUkkk2RuSaQ0mblpbbbTjHYaknVHQ"),
        (painted(&position(Skewb, "R U")), "#p/AQFIAAHJIrSSNuzZ4smm1UAp7-L0"),
        (painted(&position(Pyraminx, "R U l")), "#p/AQE4AAFltGSJElKRJNokmNuRwJmSWOY"),
        (
            painted(&position(Megaminx, "R DL")),
            "#p/AQFYAAEREiIRERIndyIiIjMzMzMzNERBEUREVVVVVZmWZmZmZVV3d3d4iHiIiIhESJmczJmZmqqqqqqqtma7u7u8y7vMzMzI6oUi",
        ),
        (
            painted(&position(Cube4Super, "Rw U")),
            "#p/AQF4AAEkkmIW9rbbJ2SkJLSkkkkmyMbpxuSTaQ1pLGk2bktK22vbbbbSfOJd4nbNobsm",
        ),
    ];
    for (case, link) in samples {
        assert_eq!(case.link(), link);
        assert_eq!(link::unpack(link), Ok(case));
    }
}

#[test]
fn a_save_is_frozen() {
    let answer = Answer {
        moves: "U' R'".to_owned(),
        stages: vec![("Finish".to_owned(), 2)],
        optimal: true,
        is_followed: true,
        step: 1,
    };
    let work = Work { case: Case::of_moves(Cube3, "R U".to_owned()), answer: Some(answer) };
    assert_eq!(saves::decode("AAEBEAakQKoAgqqTkCkT4CAgyM0tzS5tAEDYmlfp"), Ok(work));
    assert_eq!(saves::decode("AAEDUgpV0pDBEA"), Ok(saves::Typed("R\nU".to_owned())));
}

#[test]
fn every_puzzle_reads_back_from_its_string_and_its_link() {
    for kind in PuzzleKind::ALL {
        let position = random::position(kind, &mut random::seeded(7));
        let link = painted(&position).link();
        assert!(kind != Cube3 || link.len() < 60, "{link}");
        for text in [sticker_string(&position), format!("https://example.org/{link}.")] {
            assert!(read(kind, &text).unwrap().looks_like(&position), "{kind} {text}");
        }
    }
}

#[test]
fn plain_routes_take_options() {
    let case = |link| Case::from_route(&Route::parse(link).unwrap());
    let opened =
        case("#/solve/4x4x4?moves=r+U%27&dialect=slice&metric=QTM&pattern=F").unwrap().unwrap();
    let expected = Case {
        dialect: Dialect::Slice,
        metric: Metric::Qtm,
        pattern: "F".to_owned(),
        ..Case::of_moves(Cube4, "r U'".to_owned())
    };
    assert_eq!(opened, expected);
    assert_eq!(
        case("#/solve/2x2x2?stickers=UFUFRRRRFDFDDBDBLLLLUBUB"),
        Ok(Some(painted(&position(Cube2, "R"))))
    );
    assert_eq!(case("#/solve/skewb"), Ok(None));
    assert!(case("#/solve/5x5x5?moves=R").unwrap_err().contains("no puzzle called"));
    assert!(case("#/solve/3x3x3?moves=R&metric=stm").unwrap_err().contains("htm or qtm"));
}

#[test]
fn other_sites_links() {
    let links = [
        (
            Cube4,
            "https://alg.cubing.net/?puzzle=4x4x4&setup=F-_D2&alg=2%26%2345%3B3Rw-",
            "F' D2 2-3Rw'",
        ),
        (Cube3, "alg.cubing.net/?alg=R_U_%2F%2F_a&type=alg", "U' R'"),
        (
            Megaminx,
            "https://alpha.twizzle.net/edit/?puzzle=megaminx&setup-alg=R%2B%2B+D--+U%27&alg=F+%2F%2F+a",
            "R++ D-- U' F",
        ),
        (
            Tartan,
            "https://alpha.twizzle.net/edit/?experimental-setup-alg=F&alg=R+U&setup-anchor=end",
            "F U' R'",
        ),
        (
            Skewb,
            &twizzle_link(
                Skewb,
                Some(&notation::turns(Skewb, "R U'")),
                &notation::turns(Skewb, "B"),
            ),
            "R U' B",
        ),
    ];
    for (kind, link, moves) in links {
        assert_eq!(read(kind, link), Ok(position(kind, moves)), "{link}");
    }
    assert!(read(Cube3, links[0].1).unwrap_err().contains("to a 4x4x4"));
    assert!(read(Cube3, "https://example.org/?alg=R").unwrap_err().contains("Only links"));
}

#[test]
fn stickers_are_never_taken_for_moves() {
    let text = sticker_string(&position(Cube3, "R U F"));
    assert!(read(Cube3, &text[1..]).unwrap_err().contains("53 stickers"));
    assert!(read(Cube4, &text).unwrap_err().contains("Is this a 3x3x3?"));
    let as_moves = |text: &str| read_position(Cube3, text, Some(Entry::Moves), Dialect::Sign);
    assert!(as_moves(&text[1..]).unwrap_err().contains("looks like a sticker string"));
    assert!(as_moves(&format!("({text})")).is_ok());
}
