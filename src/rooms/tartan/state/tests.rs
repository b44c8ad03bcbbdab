use proptest::prelude::*;
use twisty::{Position, PuzzleKind, Turn, notation, sequence};

use super::*;
use codec::link::{self, BitReader, LinkError, Pack, Route};
use errors::Report;
use plaid::Cubies;

fn turns(moves: &str) -> Vec<Turn> {
    notation::turns(PuzzleKind::Tartan, moves)
}

fn after(moves: &str) -> Position {
    Position::from_turns(PuzzleKind::Tartan, &turns(moves))
}

/// Something in every tab.
fn busy(tab: Tab) -> TartanState {
    let solution = sequence::invert(crate::puzzle(), &turns("R U2 F'"));
    let mut entry = Cubies::of(&after("F D'"));
    entry.0[5..].fill(None);
    TartanState {
        tab,
        look: 2,
        play: Playback { start: after("x R U2 F'"), turns: solution, step: 1 },
        entry,
        pasted: "RY é".to_owned(),
        point: 3,
        search: Search::Drawing,
        seam_filter: 5,
        class: 32,
        pattern: Playback { start: after("z"), turns: turns("L B2"), step: 2 },
        sticker_width: 38,
        ..TartanState::example()
    }
}

fn follow(link: &str) -> Result<Option<TartanState>, Report> {
    busy(Tab::Print).after_route(&Route::parse(link).unwrap())
}

#[test]
fn version_1_is_frozen() {
    let frozen = [
        "#p/AwEVjB2C2HDCHDDW--rbarbbWqiqCCCCCCADMEqBjwCppMAAgqp0ig",
        "#p/AwE1jB2CwAAx4BU0m44444gAAACqSyQYdSA5VlWs",
        "#p/AwFVjB2CwAAx4BU0mABfk_VT",
        "#p/AwF1jB2CwA0UUUUUUUUUUUUUUUUUUUUUUUUUATISAAAAAAAAAAAAQWCp0u9M58YAAAAAAAAAAAAAAAAAAADkKeEu",
        "#p/AwGVjB2CwAAx4BU0mABPS1ED",
    ];
    assert_eq!(Tab::ALL.map(|tab| busy(tab).link()), frozen);
    let [play, enter, theorems, patterns, print] =
        frozen.map(|link| follow(link).unwrap().unwrap());
    let all = busy(Tab::Play);
    assert_eq!((play.play, play.look), (all.play, 2));
    assert_eq!((enter.entry, enter.pasted), (all.entry, all.pasted));
    assert_eq!((theorems.point, theorems.rotations), (3, all.rotations));
    assert_eq!((patterns.pattern, patterns.drawing), (all.pattern, all.drawing));
    assert_eq!((print.tab, print.sticker_width), (Tab::Print, 38));
}

#[test]
fn a_save_keeps_every_tab_and_a_link_only_its_own() {
    let state = busy(Tab::Theorems);
    assert_eq!(codec::saves::decode(&codec::saves::encode(&state)), Ok(state.clone()));
    let shared: TartanState = link::unpack(&state.link()).unwrap();
    assert_eq!((shared.pasted, shared.play), (String::new(), TartanState::empty().play));
}

#[test]
fn a_link_leaves_the_receivers_other_tabs_alone() {
    let sent = TartanState {
        tab: Tab::Patterns,
        search: Search::Symmetry,
        page: 1,
        ..TartanState::empty()
    };
    assert_eq!(sent.link(), "#p/AwJkDBAJ4AAx4BU0mAABAGepGw4");
    let (shown, own) = (follow(&sent.link()).unwrap().unwrap(), busy(Tab::Print));
    assert_eq!((shown.tab, shown.page, shown.pattern), (Tab::Patterns, 1, sent.pattern));
    assert_eq!((shown.entry, shown.play, shown.drawing), (own.entry, own.play, own.drawing));
}

#[test]
fn a_solution_that_does_not_solve_is_damage() {
    let mut state = busy(Tab::Play);
    state.play.turns.pop();
    assert_eq!(link::unpack::<TartanState>(&state.link()), Err(LinkError::Damaged));
}

#[test]
fn plain_routes_set_the_tab_and_the_cube() {
    assert_eq!(follow("#/tartan"), Ok(None));
    assert_eq!(follow("#/tartan/Patterns"), Ok(Some(busy(Tab::Patterns))));
    let played = TartanState { play: Playback::at_rest(after("R U'")), ..busy(Tab::Play) };
    assert_eq!(follow("#/tartan?moves=R+U%27"), Ok(Some(played.clone())));
    assert_eq!(
        follow(&format!("#/tartan?stickers={}", crate::letters(&after("R U'")))),
        Ok(Some(played))
    );
    for (link, reason) in [
        ("#/tartan/kilt", "no such part"),
        ("#/tartan?moves=R+Q", "character 3"),
        ("#/tartan?stickers=RY", "this has 2"),
        ("#/tartan?moves=R&stickers=RY", "both"),
    ] {
        assert!(follow(link).unwrap_err().to_string().contains(reason), "{link}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_payload_is_refused_or_usable(bytes in prop::collection::vec(prop_oneof![Just(0), any::<u8>()], 0..60)) {
        if let Ok(state) = TartanState::unpack(1, &mut BitReader::new(&bytes)) {
            prop_assert!(state.play.position().check().is_ok() && state.pattern.position().check().is_ok());
        }
    }
}
