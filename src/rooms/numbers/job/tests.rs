use crate::messages::{Reply, Request, Space};
use num_bigint::BigUint;
use solvers::{Context, Effort, Goal, solve};
use twisty::PuzzleKind::*;
use twisty::{Metric, Position, PuzzleKind};

use super::space::whole;
use solvers::Tables;
use solvers::testing::TestHost;

fn ask(request: Request) -> Vec<Reply> {
    TestHost::default().ask(&Tables::default(), crate::job::run, request).unwrap()
}

fn own(puzzle: PuzzleKind, moves: &str) -> Space {
    Space { moves: Some(moves.to_owned()), ..whole(puzzle, false) }
}

/// The value of a term such as `8!·3⁸` or `24!/4!⁶`.
fn value(term: &str) -> BigUint {
    if let Some((left, right)) = term.split_once('·') {
        return value(left) * value(right);
    }
    if let Some((left, right)) = term.split_once('/') {
        return value(left) / value(right);
    }
    let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|known| known == digit);
    let exponent = term.chars().filter_map(raised).reduce(|sum, digit| 10 * sum + digit);
    let base: u32 = term.trim_end_matches(|last: char| !last.is_ascii_digit()).parse().unwrap();
    let base = if term.contains('!') { (1..=base).product() } else { BigUint::from(base) };
    base.pow(exponent.unwrap_or(1) as u32)
}

#[test]
fn each_formula_equals_its_count_and_each_bound_is_the_published_one() {
    let mut bounds = Vec::new();
    for reply in ask(Request::Overview) {
        let Reply::Summary(summary) = reply else { panic!("{reply:?}") };
        let apply = |product: BigUint, term: &String| match term.split_once(' ') {
            Some(("÷", divisor)) => product / value(divisor),
            Some((_, factor)) => product * value(factor),
            None => value(term),
        };
        let product = summary.formula.iter().fold(BigUint::ZERO, apply);
        assert_eq!(product.to_string(), summary.positions, "{summary:?}");
        if summary.puzzle == Cube4 {
            assert_eq!(summary.formula.join(" "), "8!·3⁸ × 24! × 24!/4!⁶ ÷ 3 ÷ 24");
        }
        bounds.push(summary.exact.unwrap_or(summary.counted));
    }
    assert_eq!(bounds, [11, 11, 15, 11, 18, 21, 35, 41, 48]);
}

#[test]
fn a_large_group_is_announced_before_anything_is_counted() {
    let census =
        |only_whole| Request::Census { space: own(Cube3, "U R F"), depth: Some(2), only_whole };
    let [Reply::Group(group)] = &ask(census(true))[..] else { panic!("a count began") };
    assert!(!group.fits && group.notes[0].message.contains("128 MB"));
    let replies = ask(census(false));
    assert_eq!(replies[1..4], [1, 9, 54].map(Reply::Depth));
    assert!(matches!(replies[4..], [Reply::End { complete: false, limit: None, .. }]));
}

#[test]
fn surprising_counts_come_with_a_note() {
    for (space, note) in [
        (own(Cube2, "R L"), "4 ways of holding it. Without that there are 4."),
        (own(Cube2, "x"), "Without that there is 1."),
        (own(Cube4, "(F D)"), "a group of order 420"),
    ] {
        let replies = ask(Request::Census { space, depth: None, only_whole: true });
        assert!(
            matches!(&replies[0], Reply::Group(group) if group.notes[0].message.contains(note))
        );
        assert!(matches!(replies.last(), Some(Reply::End { complete: true, .. })));
    }
}

#[test]
fn examples_lie_at_exactly_their_distance() {
    let (host, tables) = (TestHost::default(), Tables::default());
    let space = Space { metric: Metric::Qtm, ..whole(Cube2, false) };
    let examples = |distance, page| {
        host.ask(
            &tables,
            crate::job::run,
            Request::Examples { space: space.clone(), distance, page },
        )
    };
    // The 276 hardest fill 23 pages, and a page past the end is the last.
    for (distance, page, expected) in [(0, 0, 1), (9, 5, 12), (14, 22, 12), (2, u32::MAX, 3)] {
        let [Reply::Examples { scrambles, listed }] = &examples(distance, page).unwrap()[..] else {
            panic!("no examples")
        };
        assert_eq!((scrambles.len(), *listed), (expected, distance != 9));
        for scramble in scrambles {
            let position = Position::from_turns(Cube2, scramble);
            let effort = Effort { metric: Metric::Qtm, ..Default::default() };
            let (context, goal) =
                (Context::new(&tables, &host), Goal::pattern(position.clone(), None));
            let solution =
                meter::finish(solve(&context, &goal.unwrap(), effort, &mut |_| {})).unwrap();
            assert_eq!(Metric::Qtm.length(position.puzzle(), &solution.turns), distance as usize);
        }
    }
    assert_eq!(examples(15, 0).unwrap_err().message, "No position is 15 moves from solved.");
}

fn cube_bound(size: u32, precision: u64) -> u32 {
    let (positions, meter) = (super::cubes::positions(size), meter::Meter::default());
    meter::finish(super::cubes::counting_bound(size, &positions, precision, &meter))
}

#[test]
fn the_cubes_bounds_match_rokickis_table_and_lose_nothing_by_rounding() {
    for (size, positions, bound) in [
        (5, "2.83 × 10⁷⁴", 52),
        (6, "1.57 × 10¹¹⁶", 75),
        (7, "1.95 × 10¹⁶⁰", 99),
        (8, "3.52 × 10²¹⁷", 128),
        (9, "1.42 × 10²⁷⁷", 158),
        (10, "8.30 × 10³⁴⁹", 193),
        (11, "1.09 × 10⁴²⁵", 229),
        (19, "6.33 × 10¹³²⁶", 626),
    ] {
        let digits = super::cubes::positions(size).to_string();
        assert_eq!(crate::short(&digits).replace('\u{a0}', " "), positions);
        assert_eq!(cube_bound(size, 256), bound, "{size}");
    }
    assert_eq!(cube_bound(33, 256), 1729);
    for size in [12, 33, 50] {
        assert_eq!(cube_bound(size, 256), cube_bound(size, u32::MAX.into()), "{size}");
    }
}

#[test]
fn the_cubes_formulas_agree_with_their_groups() {
    for size in 2..=4 {
        let puzzle = twisty::PuzzleKind::cube(size).unwrap();
        let both =
            [Request::Bound { puzzle, tips: false }, Request::CubeBounds(vec![size])].map(ask);
        let [[Reply::Bound(group)], [Reply::CubeBound(formula)]] =
            both.each_ref().map(|it| &it[..])
        else {
            panic!("{both:?}")
        };
        assert_eq!(group.positions, formula.positions);
        assert_eq!(group.counts.last().unwrap().bound(), formula.counted as usize);
    }
}
