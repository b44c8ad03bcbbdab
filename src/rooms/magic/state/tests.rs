use codec::link::{self, LONGEST_SHARED_LINK, Screen};
use codec::saves::{decode, encode};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::Cube;
use crate::construct::construct;
use crate::{Axis, Class, Family, text};
use codec::link::LinkError;

fn cube(order: usize) -> Cube {
    construct(crate::Kind::any(order, Class::Simple)).unwrap().cube
}

fn busy_state() -> MagicState {
    MagicState {
        tab: Tab::Count,
        square: [16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1],
        sudoku: 7,
        gallery: Gallery::Closure,
        item: 2303,
        filter: Filter::Nearest,
        givens: std::array::from_fn(|at| if at % 21 == 0 { at as u8 + 1 } else { 0 }),
        index: 1_115_135,
        order: 64,
        class: Class::Nasik,
        associated: false,
        form: 3,
        appearance: Appearance {
            axis: Axis::Column,
            apart: 10,
            light: Light::Family(Family::PlaneDiagonal),
            cell: Some(0),
            line: Some(207),
        },
    }
}

#[test]
fn links_are_frozen() {
    let checked = MagicState { tab: Tab::Check, ..MagicState::default() };
    let links = [
        Link { state: MagicState::default(), cube: None, square: None },
        Link { state: busy_state(), cube: None, square: None },
        Link { state: checked, cube: Some(cube(3)), square: None },
    ];
    let frozen = [
        "#p/BQEBx7aw2F4vKUgAAAAAAAAAAAAAAKABAAAAB2YBUQ",
        "#p/BQFeQ4k08K1n2h7_iLgAAAFUAAA1AAAH__h0T3gdTAdABMIENrg",
        "#p/BQFhx7aw2F4vKUgAAAAAAAAAAAAAAKABAAACAAAAAAipyW4IHdKwnmbReCIZNWh1DEDrm_MD",
    ];
    assert_eq!(links.each_ref().map(|value| link::pack(Screen::Magic, value)), frozen);
    assert_eq!(frozen.map(link::unpack), links.map(Ok));
}

#[test]
fn saves_are_frozen() {
    let own = [UserCube::Text("1 2 oops".to_owned()), UserCube::Cube(cube(3))];
    let frozen = [
        "AAEEGJAZEDe3uDmATIVtwQ",
        "AAGAAAAAAipyW4IHdKwnmbReCIZNWh1DEIUkixQ",
        "AAFeQ4k08K1n2h7_iLgAAAFUAAA1AAAH__h0T3gdTAdABCwRvQ4",
    ];
    assert_eq!([encode(&own[0]), encode(&own[1]), encode(&busy_state())], frozen);
    assert_eq!([frozen[0], frozen[1]].map(decode), own.map(Ok));
    assert_eq!(decode(frozen[2]), Ok(busy_state()));
}

#[test]
fn a_square_with_a_repeated_number_is_damage() {
    let text = encode(&MagicState { square: [1; 16], ..MagicState::default() });
    assert_eq!(decode::<MagicState>(&text), Err(LinkError::Damaged));
}

#[test]
fn a_link_holds_a_cube_up_to_order_15() {
    let fits = |order| {
        let value = Link { state: MagicState::default(), cube: Some(cube(order)), square: None };
        link::pack(Screen::Magic, &value).len() <= LONGEST_SHARED_LINK
    };
    assert_eq!([15, 16].map(fits), [true, false]);
}

#[test]
fn csv_has_a_row_to_a_line_and_is_read_back() {
    let cube = Cube::new((-1..26).collect()).unwrap();
    assert!(text::write_csv(&cube).starts_with("-1,0,1\r\n2,3,4\r\n5,6,7\r\n\r\n8,9,10\r\n"));
    assert_eq!(text::read(&text::write_csv(&cube)).unwrap().cube, cube);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_numbers_survive_a_link(numbers in prop::collection::vec(any::<i32>(), 27), shift in 0..32) {
        let cube = Cube::new(numbers.iter().map(|number| number >> shift).collect());
        let value = Link { state: busy_state(), cube, square: None };
        prop_assert_eq!(link::unpack(&link::pack(Screen::Magic, &value)), Ok(value));
    }
}
