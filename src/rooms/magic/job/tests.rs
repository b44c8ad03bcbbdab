use solvers::Tables;
use solvers::testing::TestHost;

use super::*;
use crate::Class;
use crate::messages::{CheckedCube, Listing};
use crate::state::{Filter, Gallery, MagicState};

fn show(host: &TestHost, tables: &Tables, source: Source) -> Result<Vec<Reply>, Report> {
    host.ask(tables, crate::job::run, Request::Show { source, form: 0 })
}

fn listing_and_cube(replies: &[Reply]) -> (&Listing, &CheckedCube) {
    let [.., Reply::Listing(listing), Reply::Checked(checked)] = replies else {
        panic!("{replies:?}")
    };
    (listing, checked)
}

fn from_gallery(gallery: Gallery, index: usize) -> Source {
    let MagicState { square, sudoku, .. } = MagicState::default();
    Source::Gallery { gallery, square, sudoku, index }
}

#[test]
fn each_gallery_has_its_size_its_marks_and_its_figures() {
    let (host, tables) = (TestHost::default(), Tables::default());
    for (gallery, total, marked, figure) in [
        (Gallery::SudokuCubes, 8, 4, "finds 8 cubes"),
        (Gallery::OneSquare, 8, 4, "into 4 classes"),
        (Gallery::OneSudoku, 384, 48, "into 48 classes"),
        (Gallery::Images, 48, 8, "marks the 8 of them"),
        (Gallery::BaseCubes, 48, 0, "48 are left"),
        (Gallery::Closure, 2304, 384, "make 2,304 different"),
        (Gallery::Published, 11, 0, "literature"),
    ] {
        let mut marks = 0;
        for index in (0..total).step_by(48) {
            let replies = show(&host, &tables, from_gallery(gallery, index + 1)).unwrap();
            let (listing, checked) = listing_and_cube(&replies);
            assert_eq!((listing.total, listing.first), (total, index));
            assert_eq!(checked.cube, listing.items[1].cube);
            assert!(listing.summary.contains(figure), "{}", listing.summary);
            marks += listing.items.iter().filter(|item| item.marked).count();
        }
        assert_eq!(marks, marked, "{gallery:?}");
        let replies =
            host.ask(&tables, crate::job::run, Request::List(from_gallery(gallery, 0))).unwrap();
        assert!(matches!(&replies[..], [Reply::Csv(csv)] if csv.lines().count() == total));
    }
}

#[test]
fn the_census_is_searched_once_and_then_browsed_and_completed_from_storage() {
    let host = TestHost::default();
    let source = |givens: &[u8], index| Source::Census {
        filter: Filter::All,
        givens: givens.to_vec(),
        index,
    };
    let searched = |replies: &[Reply]| matches!(replies[0], Reply::Census(census) if census.search_ms.is_some());
    let replies = show(&host, &Tables::default(), source(&[], 2_000_000)).unwrap();
    assert!(searched(&replies));
    assert_eq!(listing_and_cube(&replies).1.title, "Cube 1,115,136 of 1,115,136");

    let tables = Tables::default();
    let top = [17, 15, 52, 46, 12, 38, 25, 55];
    let replies = show(&host, &tables, source(&top, 0)).unwrap();
    assert!(!searched(&replies));
    let (listing, checked) = listing_and_cube(&replies);
    assert_eq!((checked.sums.class(4), &listing.forced[..8]), (Class::AlmostPerfect, &top[..]));
    let replies = host.ask(&tables, crate::job::run, Request::List(source(&top, 0))).unwrap();
    let [Reply::Csv(csv)] = &replies[..] else { panic!("{replies:?}") };
    assert_eq!(csv.matches(",17,15,52,46,12,38,25,55,").count(), listing.total);

    let error = |givens| show(&host, &tables, source(givens, 0)).unwrap_err().message;
    assert_eq!(error(&[1, 2, 3, 4]), "No almost perfect cube has these numbers in these cells.");
    assert_eq!(
        error(&[9, 0, 0, 0, 9]),
        "9 is in both plane 1, row 1, column 1 and plane 1, row 2, column 1."
    );
}

#[test]
fn a_layer_is_checked_in_its_own_right_and_keeps_the_original() {
    let cube = construct(crate::Kind::any(8, Class::Nasik)).unwrap().cube;
    let layer = NamedCube::new("Mine", "", cube.clone()).check(2);
    assert_eq!(layer.title, "Mine: base-8 digit worth 1");
    assert_eq!((layer.sums.magic, layer.normal, layer.original), (28, false, Some(cube.clone())));
    assert_eq!(NamedCube::new("Mine", "", cube.clone()).check(99).cube, cube);
}

#[test]
fn a_stronger_class_is_said_to_be_one() {
    assert!(
        constructed(crate::Kind::any(9, Class::Diagonal))
            .unwrap()
            .origin
            .contains("It is nasik, so")
    );
    assert!(!constructed(crate::Kind::any(9, Class::Nasik)).unwrap().origin.contains("It is"));
}
