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

fn read(kind: PuzzleKind, text: &str) -> Result<Position, errors::Report> {
    Problem::new(kind, Pasted::read(kind, text, Dialect::Sign))
        .map(|problem| problem.start.position)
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
    let unsolved = SolveState::new(Case::of_moves(Cube3, "R U".to_owned()));
    let state = SolveState { answer: Some(answer), ..unsolved.clone() };
    assert_eq!(saves::decode("AAEBEAakQKoAgqqTkCkT4CAgyM0tzS5tAEDYmlfp"), Ok(state));
    let answer = Answer { moves: "F F' U' R'".to_owned(), is_followed: true, ..Answer::default() };
    let colours = draw::puzzle::Palette::standard(Cube3).colours;
    let state = SolveState { answer: Some(answer), colours, ..unsolved };
    let latest = "AAMBEAakQKoAhSMQIxOQKpOQKROgAABvf28dwwMh-oVf_YM_-KHiRo3AANaU2DM";
    assert_eq!((&*saves::encode(&state), saves::decode(latest)), (latest, Ok(state.clone())));
    assert_eq!(
        saves::decode("AAIBEAakQKoAhSMQIxOQKpOQKROgAABvf28dwwMh-oVf_YM_-KHiRo3A6tP0PA"),
        Ok(state)
    );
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
    let case = |link| {
        SolveState::from_route(&Route::parse(link).unwrap()).map(|it| it.map(|state| state.case))
    };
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
    assert!(case("#/solve/5x5x6?moves=R").unwrap_err().message.contains("no puzzle called"));
    assert!(case("#/solve/3x3x3?moves=R&metric=stm").unwrap_err().message.contains("htm or qtm"));
}
