//! The published figures are from Jaap Scherphuis's puzzle pages, cube20.org and the Domain of the
//! Cube forum.

use meter::{Meter, finish};
use num_bigint::BigUint;
use proptest::prelude::*;
use twisty::PuzzleKind::{self, *};
use twisty::{Metric, Position, Puzzle};

use super::bound::{Commutations, Rule};
use super::*;

fn group_of(generators: &Generators) -> Group {
    finish(Group::new(generators, &Meter::default()))
}

fn group(kind: PuzzleKind, moves: &str) -> Group {
    group_of(&Generators::parse(kind, moves).unwrap())
}

fn deepened(plan: Plan, depth: usize) -> Census {
    let mut census = finish(plan.start(&Meter::default()));
    while census.counts().len() <= depth && finish(census.deepen(&Meter::default())).is_ok() {}
    census
}

fn census(kind: PuzzleKind, moves: &str, metric: Metric, depth: usize) -> Census {
    deepened(Plan::new(group(kind, moves), metric), depth)
}

fn words(numbers: impl IntoIterator<Item = impl ToString>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_puzzle_has_its_published_number_of_positions() {
    for (kind, positions) in [
        (Cube2, "3674160"),
        (Pyraminx, "75582720"),
        (Skewb, "3149280"),
        (Cube3, "43252003274489856000"),
        (Tartan, "88580102706155225088000"),
        (Cube4, "7401196841564901869874093974498574336000000000"),
        (Cube4Super, "707195371192426622240452051915172831683411968000000000"),
        (Megaminx, "100669616553523347122516032313645505168688116411019768627200000000000"),
    ] {
        let all = group_of(&Generators::all(kind));
        assert_eq!((all.positions() / all.holdings()).to_string(), positions);
        let assemblies: BigUint = all.piece_sets().iter().map(PieceSet::assemblies).product();
        assert_eq!(assemblies % all.positions(), BigUint::ZERO, "{kind}");
        let standard = group_of(&Generators::standard(kind).with_tips());
        assert_eq!(
            (standard.positions().to_string().as_str(), standard.holdings()),
            (positions, 1)
        );
    }
}

#[test]
fn a_large_cube_is_counted_rightly_or_refused() {
    let cube = |size| PuzzleKind::cube(size).unwrap();
    let five = group_of(&Generators::chosen(cube(5), None).unwrap());
    assert_eq!(
        five.positions().to_string(),
        "282870942277741856536180333107150328293127731985672134721536000000000000000"
    );
    assert_eq!(deepened(Plan::new(five, Metric::Htm), 2).counts(), [1, 36, 1026]);
    for (size, moves) in [(6, None), (7, Some("U R")), (50, None)] {
        let error = Generators::chosen(cube(size), moves).unwrap_err();
        assert_eq!(error.code, "generators/puzzle-too-large");
    }
}

#[test]
fn subgroups_have_their_published_orders() {
    for (kind, moves, positions, holdings) in [
        (Cube3, "<U, R>", "73483200", 1),
        (Cube3, "U2 R2 F2 D2 L2 B2", "663552", 1),
        (Cube3, "U D R2 L2 F2 B2", "19508428800", 1),
        (Cube3, "U R F", "170659735142400", 1),
        (Cube3, "M E S", "768", 1),
        (Cube3, "(R U)", "105", 1),
        (Tartan, "(R U)", "420", 1),
        (Cube3, "x y", "24", 24),
        (Cube2, "U R F D L B", "88179840", 24),
        (Megaminx, "U R", "7999675084800", 1),
    ] {
        let group = group(kind, moves);
        let found = (group.positions().to_string(), group.holdings());
        assert_eq!(found, (positions.to_owned(), holdings), "{moves}");
    }
    let look_alike = group(Cube4, "(F D)");
    assert_eq!([look_alike.order(), look_alike.positions()], [420u32, 105].map(BigUint::from));
}

#[test]
fn whole_censuses_match_the_published_tables() {
    use Metric::*;
    for (kind, moves, metric, counts) in [
        (Cube2, "U R F", Htm, "1 9 54 321 1847 9992 50136 227536 870072 1887748 623800 2644"),
        (
            Cube2,
            "U R F",
            Qtm,
            "1 6 27 120 534 2256 8969 33058 114149 360508 930588 1350852 782536 90280 276",
        ),
        (Pyraminx, "U L R B", Htm, "1 8 48 288 1728 9896 51808 220111 480467 166276 2457 32"),
        (
            Pyraminx,
            "U L R B u l r b",
            Htm,
            "1 16 136 896 5456 32296 182432 931983 3829067 11108868 20736353 22907032 13067528 \
             2739808 40336 512",
        ),
        (Skewb, "U L R B", Htm, "1 8 48 288 1728 10248 59304 315198 1225483 1455856 81028 90"),
        (
            Cube3,
            "U2 R2 F2 D2 L2 B2",
            Htm,
            "1 6 27 120 519 1932 6484 20310 55034 113892 178495 179196 89728 16176 1488 144",
        ),
    ] {
        let mut census = census(kind, moves, metric, MAX_DEPTH);
        assert_eq!(words(census.counts()), counts);
        assert_eq!(finish(census.deepen(&Meter::default())), Err(Stop::Complete));
    }
}

#[test]
fn two_faces_of_the_cube_need_twenty_moves() {
    assert!(Plan::new(group(Cube3, "U R"), Metric::Htm).fits());
    let census = census(Cube3, "U R", Metric::Htm, MAX_DEPTH);
    assert_eq!((census.counts().len() - 1, census.counts().iter().sum()), (20, 73_483_200u64));
}

#[test]
fn pieces_that_only_follow_the_corners_cost_no_memory() {
    // These moves turn the 4x4x4 as a 2x2x2.
    let group = group(Cube4, "Fw y");
    assert_eq!(group.positions(), BigUint::from(88_179_840u32));
    assert!(Plan::new(group, Metric::Htm).fits());
}

#[test]
fn large_groups_have_their_published_first_depths() {
    for (kind, metric, counts) in [
        (Cube3, Metric::Htm, "1 18 243 3240 43239 574908 7618438"),
        (Cube3, Metric::Qtm, "1 12 114 1068 10011 93840 878880"),
        (Cube4, Metric::Htm, "1 27 567"),
        (Megaminx, Metric::Htm, "1 48 1536"),
    ] {
        let plan = Plan::new(group_of(&Generators::standard(kind)), metric);
        assert!(!plan.fits());
        assert_eq!(words(deepened(plan, counts.matches(' ').count()).counts()), counts);
    }
}

#[test]
fn the_hardest_positions_are_listed_once_each() {
    let census = census(Skewb, "U L R B", Metric::Htm, MAX_DEPTH);
    assert!(census.can_list(11) && !census.can_list(10));
    let scrambles = finish(census.list(11, &Meter::default()));
    assert!(scrambles.iter().all(|turns| turns.len() == 11));
    let looks = scrambles.iter().map(|turns| Position::from_turns(Skewb, turns).colours());
    assert_eq!(looks.collect::<std::collections::HashSet<_>>().len(), 90);
}

#[test]
fn a_census_stops_at_the_depth_limit() {
    // A single move walks round its group one step at a time, in both directions.
    let sequences = (1..).map(|count| format!("({}D BL2 FL)", "U R2 F' L ".repeat(count)));
    let mut long_walks = sequences.filter(|moves| group(Megaminx, moves).order() > 2001u32.into());
    let mut census = census(Megaminx, &long_walks.next().unwrap(), Metric::Htm, 2 * MAX_DEPTH);
    assert!(census.counts()[1..] == [2; MAX_DEPTH]);
    assert_eq!(finish(census.deepen(&Meter::default())), Err(Stop::Depth));
}

#[test]
fn sets_are_read_as_people_write_them() {
    for text in ["U R2", "UR2", "<U, R2>", "⟨U,R2⟩", "{U, R2, U}", "U\r\nR2 // two faces"] {
        assert_eq!(group(Cube3, text).spell_moves(Metric::Htm), "U U' U2 R2");
    }
    assert_eq!(group(Cube3, "F [R, U]").spell_moves(Metric::Qtm), "F F' (R U R' U') (U R U' R')");
    let many: String = (1..40).map(|count| format!("(R U){count} ")).collect();
    for (text, message) in [
        (" <> ", "empty"),
        ("⟨U, Q⟩", "At character 5"),
        ("U R4", "Move 2 of the set does nothing"),
        ("(R U)9999", "longer than the limit"),
        (&many, "39 moves"),
    ] {
        let error = Generators::parse(Cube3, text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn only_the_megaminx_has_a_count_between_the_plainest_and_the_best() {
    let rules = |generators| Commutations::of(&group_of(&generators)).rules().len();
    let standard = [Cube2, Skewb, Pyraminx, Cube3, Tartan, Cube4, Cube4Super, Megaminx];
    assert_eq!(standard.map(Generators::standard).map(rules), [1, 1, 1, 2, 2, 2, 2, 3]);
    assert_eq!(rules(Generators::standard(Pyraminx).with_tips()), 2);
}

#[test]
fn counting_gives_the_published_bounds() {
    for (kind, rule, first_counts, bound) in [
        (Cube3, Rule::EveryCommutation, "18 243 3240", 18),
        (Tartan, Rule::EveryCommutation, "18 243 3240", 21),
        (Cube4, Rule::EveryCommutation, "27 567 11745", 35),
        (Cube4Super, Rule::EveryCommutation, "27 567 11745", 41),
        (Megaminx, Rule::NoRepeats, "48 2112 92928", 42),
        (Megaminx, Rule::Chains, "48 1920 59904", 45),
        (Megaminx, Rule::EveryCommutation, "48 1536 43520", 48),
    ] {
        let group = group_of(&Generators::standard(kind));
        let sequences = Commutations::of(&group).sequences(rule, &group.positions());
        assert_eq!((words(&sequences[1..4]).as_str(), sequences.len() - 1), (first_counts, bound));
        if rule == Rule::Chains {
            let last = sequences[45].to_string();
            assert_eq!((&last[..5], last.len()), ("36474", 69));
        }
    }
}

/// A few turns of any layers, mostly half turns so that the group is often small.
fn any_generators() -> impl Strategy<Value = Generators> {
    let turns = prop::collection::vec((any::<u8>(), any::<u8>(), 1..5i64), 1..4);
    (prop::sample::select(&PuzzleKind::ALL[..]), turns).prop_map(|(kind, turns)| {
        let puzzle = Puzzle::get(kind);
        let turn = |(grip, layers, steps): (u8, u8, i64)| {
            let turn = twisty::Turn { grip: grip % puzzle.grips.len() as u8, layers: 1, amount: 1 };
            let layers = 1 + u64::from(layers) % puzzle.grip(turn).all_layers();
            vec![twisty::Turn { layers, ..turn }.with_amount(steps.min(2), puzzle)]
        };
        Generators { sequences: turns.into_iter().map(turn).collect(), ..Generators::all(kind) }
    })
}

/// Distances by the plainest search, over the model's own positions.
fn plain_counts(generators: &Generators, metric: Metric, depth: usize) -> Vec<u64> {
    let look = |position: &Position| match generators.kind.is_supercube() {
        true => position.rotations().iter().map(|rotation| rotation.index() as u8).collect(),
        false => position.colours(),
    };
    let moves = group_of(generators).moves(metric);
    let steps: Vec<_> = (0..moves.len()).map(|number| Move::turns_of(&moves, &[number])).collect();
    let mut layer = vec![Position::solved(generators.kind)];
    let mut seen = std::collections::HashSet::from([look(&layer[0])]);
    let mut counts = vec![1];
    while !layer.is_empty() && counts.len() <= depth {
        let reached = layer.iter().flat_map(|from| steps.iter().map(|step| from.after(step)));
        layer = reached.filter(|position| seen.insert(look(position))).collect();
        counts.extend((!layer.is_empty()).then_some(layer.len() as u64));
    }
    counts
}

#[test]
fn look_alike_centres_are_counted_once() {
    let generators = Generators::standard(Cube4);
    let census = deepened(Plan::with_shape(group_of(&generators), Metric::Htm, None), 3);
    assert_eq!(census.counts(), plain_counts(&generators, Metric::Htm, 3));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: prop::test_runner::RngSeed::Fixed(7),
        ..ProptestConfig::default()
    })]

    #[test]
    fn both_searches_agree_with_a_plain_one_and_with_the_chain(
        generators in any_generators(),
        metric in prop::sample::select(&Metric::ALL[..]),
    ) {
        let (meter, group) = (Meter::default(), group_of(&generators));
        let small = group.positions() < BigUint::from(50_000u32);
        let depth = if small { MAX_DEPTH } else { 4 };
        let layers = deepened(Plan::with_shape(group_of(&generators), metric, None), depth);
        let chosen = deepened(Plan::new(group, metric), depth);
        prop_assert_eq!(layers.counts(), chosen.counts());
        prop_assert_eq!(chosen.is_complete(), small);
        let plain = plain_counts(&generators, metric, 2);
        prop_assert_eq!(&chosen.counts()[..plain.len()], plain);

        let last = chosen.counts().len() - 1;
        if chosen.can_list(last) {
            prop_assert_eq!(finish(layers.list(last, &meter)), finish(chosen.list(last, &meter)));
        }
        let sample = finish(layers.sample(last, &mut twisty::random::seeded(1), &meter));
        prop_assert_eq!(sample.len(), last);
    }
}
