use sha2::{Digest, Sha256};

use super::*;
use crate::equations::general_solution;
use crate::existence::group_of;

fn construct(order: usize, class: Class) -> Result<Construction, MagicError> {
    super::construct(Kind::any(order, class))
}

/// Whether the lines of a class are right, by walking each of the 13 directions cell by cell.
fn has_lines(cube: &Cube, class: Class) -> bool {
    let n = cube.order() as i64;
    let name = class.name();
    let among = |names: &[&str]| names.contains(&name);
    // For lines that move along 1, 2 and 3 axes: whether the whole ones count, and the broken.
    let wanted = [
        (true, true),
        (!among(&["semimagic", "simple", "pantriagonal"]), among(&["pandiagonal", "nasik"])),
        (!among(&["semimagic", "almost perfect"]), name.contains("pantri") || name == "nasik"),
    ];
    (14..27).map(|code| [code / 9 - 1, code / 3 % 3 - 1, code % 3 - 1]).all(|step: [i64; 3]| {
        let (whole, broken) = wanted[step.iter().filter(|&&by| by != 0).count() - 1];
        let lead = step.iter().position(|&by| by != 0).unwrap();
        (0..n * n).all(|at| {
            let mut start = vec![at / n, at % n];
            start.insert(lead, 0);
            let is_whole = (0..3).all(|i| (0..n).contains(&(start[i] + (n - 1) * step[i])));
            let number = |far: i64| {
                let [i, j, k] = [0, 1, 2].map(|i| (start[i] + far * step[i] + n) % n);
                i64::from(cube.numbers()[((i * n + j) * n + k) as usize])
            };
            !(broken || whole && is_whole)
                || (0..n).map(number).sum::<i64>() == n * (n * n * n + 1) / 2
        })
    })
}

#[test]
fn every_construction_passes_independent_sums_at_every_order() {
    for (methods, associated) in [(&METHODS[..], false), (&ASSOCIATED_METHODS[..], true)] {
        for (method, order) in methods.iter().flat_map(|it| ORDERS.map(move |order| (it, order))) {
            let Some(class) = (method.gives)(order) else { continue };
            let cube = (method.build)(order);
            let (mut numbers, top) = (cube.numbers().to_vec(), order.pow(3) as i32);
            let pairs_up = numbers.iter().zip(numbers.iter().rev()).all(|(a, b)| a + b == top + 1);
            numbers.sort_unstable();
            let is_right = has_lines(&cube, class) && numbers.into_iter().eq(1..=top);
            assert!(is_right && (pairs_up || !associated), "{} at order {order}", method.name);
        }
    }
    assert!(!has_lines(&construct(6, Class::Simple).unwrap().cube, Class::Pantriagonal));
}

#[test]
fn the_chart_says_built_just_where_a_cube_is_built() {
    for (order, class) in ORDERS.flat_map(|order| Class::MAGIC.map(|class| (order, class))) {
        for associated in [false, true] {
            let kind = Kind { order, class, associated };
            let methods = if associated { &ASSOCIATED_METHODS[..] } else { &METHODS };
            let has_method = methods
                .iter()
                .filter_map(|method| (method.gives)(order))
                .any(|it| it.serves_for(class));
            let is_built = has_method || order <= 8 && super::construct(kind).is_ok();
            assert_eq!(is_built, kind.existence() == Existence::Built, "{kind:?}");
            assert_eq!(kind.existence(), Kind { order: group_of(order), ..kind }.existence());
        }
    }
}

#[test]
fn the_later_constructions_are_frozen_too() {
    let start = |order, class, associated| {
        super::construct(Kind { order, class, associated }).unwrap().cube.numbers()[..6].to_vec()
    };
    assert_eq!(start(6, Class::Pantriagonal, false), [8, 201, 21, 215, 13, 193]);
    let mut hash = Sha256::new();
    for (method, order) in METHODS[8..]
        .iter()
        .chain(&ASSOCIATED_METHODS)
        .flat_map(|it| ORDERS.map(move |order| (it, order)))
    {
        if (method.gives)(order).is_some() {
            (method.build)(order)
                .numbers()
                .iter()
                .step_by(7)
                .for_each(|number| hash.update(number.to_le_bytes()));
        }
    }
    assert_eq!(
        format!("{:x}", hash.finalize()),
        "6e9e708766a0e3bb435705fabf8074729ef1049e2c1ea53944ee376c9aa1623b"
    );
}

#[test]
fn every_method_gives_its_class_at_every_order_and_always_the_same_cube() {
    let mut hash = Sha256::new();
    for (method, order) in
        METHODS[..8].iter().flat_map(|method| ORDERS.map(move |order| (method, order)))
    {
        let Some(class) = (method.gives)(order) else { continue };
        let cube = (method.build)(order);
        assert!(cube.class().serves_for(class), "{} at order {order}", method.name);
        assert_eq!(Inventory::of(&cube).to_string(), format!("1 to {}, each once", order.pow(3)));
        cube.numbers().iter().step_by(7).for_each(|number| hash.update(number.to_le_bytes()));
    }
    // Links name these cubes by order and class, so they may never change.
    assert_eq!(
        format!("{:x}", hash.finalize()),
        "874ad186fbb74baef46b847a226648b74a324302fb49edf3b7a4bfc422260081"
    );
}

/// One sign an order from 3: that class (y), a stronger (+), none exists (-), open (?).
fn check(class: Class, expected: &str) {
    let outcome = |order| match construct(order, class) {
        Ok(built) if built.class == class => 'y',
        Ok(_) => '+',
        Err(MagicError::NoneExists { .. }) => '-',
        Err(MagicError::OpenQuestion { .. }) => '?',
        Err(error) => panic!("{error}"),
    };
    assert_eq!((3..=16).map(outcome).collect::<String>(), expected, "{}", class.name());
}

#[test]
fn each_class_is_built_or_refused_for_the_right_reason() {
    check(Class::Semimagic, "++++++++++++++");
    check(Class::AlmostPerfect, "-y++++++++++++");
    check(Class::Simple, "y++y++yy+++yy+");
    check(Class::Diagonal, "--yy+y+y+y+y+y");
    check(Class::Pantriagonal, "-yyyyy+yyyyy+y");
    check(Class::PantriagonalDiagonal, "----?++-+y+-+y");
    check(Class::Pandiagonal, "----y++-+-+-++");
    check(Class::Nasik, "-----yy-y-y-yy");
}

#[test]
fn a_refusal_says_whether_a_cube_is_known_impossible_or_open() {
    let error = |order, class| {
        super::construct(Kind { order, class, associated: true }).unwrap_err().to_string()
    };
    assert!(error(16, Class::Nasik).starts_with("Known, but not built here: associated nasik"));
    assert!(error(10, Class::Diagonal).starts_with("None exists: there is no associated diagonal"));
    assert!(error(8, Class::Pandiagonal).starts_with("Open: "));
}

#[test]
fn orders_out_of_range_are_refused() {
    for order in [0, 2, 65] {
        assert_eq!(construct(order, Class::Simple).unwrap_err(), MagicError::Order(order));
    }
}

#[test]
fn diagonal_cubes_of_even_order_are_associated() {
    assert_eq!(construct(12, Class::Diagonal).unwrap().cube.associated_sum(), Some(1729));
}

#[test]
fn equations_said_to_force_equal_cells_do() {
    for (order, class) in
        [3, 4, 5, 7].into_iter().flat_map(|n| Class::MAGIC.map(|class| (n, class)))
    {
        let mut numbers = general_solution(order, class).numbers;
        numbers.sort_unstable();
        numbers.dedup();
        let forced = numbers.len() < order.pow(3);
        let existence = Kind::any(order, class).existence();
        assert_eq!(
            forced,
            matches!(existence, Existence::Impossible(_)),
            "{} {order}",
            class.name()
        );
    }
}
