use sha2::{Digest, Sha256};

use super::*;
use crate::equations::general_solution;

#[test]
fn every_method_gives_its_class_at_every_order_and_always_the_same_cube() {
    let mut hash = Sha256::new();
    for (method, order) in
        METHODS.iter().flat_map(|method| ORDERS.map(move |order| (method, order)))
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

/// One sign an order from 3: that class (y), a stronger (+), none exists (-), no construction (?).
fn check(class: Class, expected: &str) {
    let outcome = |order| match construct(order, class) {
        Ok(built) if built.class == class => 'y',
        Ok(_) => '+',
        Err(MagicError::NoneExists { .. }) => '-',
        Err(MagicError::NoConstruction { .. }) => '?',
        Err(error) => panic!("{error}"),
    };
    assert_eq!((3..=16).map(outcome).collect::<String>(), expected, "{}", class.name());
}

#[test]
fn each_class_is_built_or_refused_for_the_right_reason() {
    check(Class::Semimagic, "++++++++++++++");
    check(Class::AlmostPerfect, "-y+++++?+++?++");
    check(Class::Simple, "y++y++yy+++yy+");
    check(Class::Diagonal, "--yy+y+?+y+?+y");
    check(Class::Pantriagonal, "-yy?yy+?yyy?+y");
    check(Class::PantriagonalDiagonal, "----?++-+y+-+y");
    check(Class::Pandiagonal, "----y++-+-+-++");
    check(Class::Nasik, "-----yy-y-y-yy");
}

#[test]
fn a_class_gets_its_right_article() {
    let error = |class| construct(10, class).unwrap_err().to_string();
    assert!(error(Class::AlmostPerfect).contains("gives an almost perfect cube of order 10"));
    assert!(error(Class::Diagonal).contains("gives a diagonal cube of order 10"));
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
        assert_eq!(forced, impossibility(order, class).is_some(), "{} {order}", class.name());
    }
}
