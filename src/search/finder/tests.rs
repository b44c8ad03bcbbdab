use std::collections::HashSet;
use std::ops::ControlFlow;

use errors::find::FindError;
use meter::Meter;
use rand::Rng;
use twisty::PuzzleKind::{self, *};
use twisty::mask::Cell;
use twisty::{Mask, Position, Puzzle, Turn, notation, random};

use super::*;
use crate::Tables;

fn moves_of(kind: PuzzleKind, text: &str, half_turn_cost: u8) -> Vec<Move> {
    let powers =
        notation::turns(kind, text).into_iter().flat_map(|turn| turn.powers(Puzzle::get(kind)));
    let cost = |turn: Turn| if turn.amount.abs() == 2 { half_turn_cost } else { 1 };
    powers
        .map(|turn| Move { effect: Position::from_turns(kind, &[turn]), cost: cost(turn) })
        .collect()
}

/// The least cost up to a limit, and where its answers end.
fn shortest(
    query: &Query<'_>,
    limit: u8,
    tables: &Tables,
) -> Result<Option<(u8, HashSet<Position>)>, FindError> {
    let meter = &Meter::default();
    let search = meter::finish(Search::new(query, tables, meter))?;
    Ok((0..=limit).find_map(|cost| {
        let mut ends = HashSet::new();
        let _ = meter::finish(search.at_cost(cost, meter, &mut |answer| {
            let effect = |turn: &usize| &query.moves[*turn].effect;
            let before = answer
                .on_inverse
                .iter()
                .map(effect)
                .fold(query.position.clone(), |all, next| next.inverse().then(&all));
            ends.insert(answer.moves.iter().map(effect).fold(before, |all, next| all.then(next)));
            ControlFlow::Continue(())
        }));
        (!ends.is_empty()).then_some((cost, ends))
    }))
}

/// The same by trying everything, with no labels, hashes or symmetry.
fn plain_search(query: &Query<'_>, limit: u8) -> Option<(u8, HashSet<Position>)> {
    let mut levels = vec![HashSet::new(); usize::from(limit) + 3];
    levels[0].insert(query.position.clone());
    (0..=limit).find_map(|cost| {
        let level = std::mem::take(&mut levels[usize::from(cost)]);
        for (position, Move { effect, cost: more }) in level
            .iter()
            .flat_map(|it| query.moves.iter().map(move |next| (it, next)))
            .filter(|_| cost < limit)
        {
            let next = &mut levels[usize::from(cost + more)];
            next.insert(position.then(effect));
            next.extend(query.niss.then(|| effect.inverse().then(position)));
        }
        let ends: HashSet<_> = level.into_iter().filter(|end| query.goal.is_met_by(end)).collect();
        (!ends.is_empty()).then_some((cost, ends))
    })
}

/// Whole pieces, single stickers, places alone and orientations alone, at random.
fn random_mask(kind: PuzzleKind, generator: &mut impl Rng) -> Mask {
    let mut mask = Mask::blank(kind);
    for piece in &Puzzle::get(kind).pieces {
        let first = piece.stickers[0];
        match generator.random_range(0..12) {
            0..4 => {
                piece.stickers.iter().for_each(|&place| mask.set(place, mask.solved_cell(place)))
            }
            4 => mask.set(first, mask.solved_cell(first)),
            5 => mask.set(first, Cell::Group(1)),
            6 => piece.stickers.iter().for_each(|&place| mask.set(place, Cell::Group(2))),
            _ => {}
        }
    }
    mask
}

#[test]
fn random_masks_and_moves_give_just_what_a_plain_search_does() {
    let (generator, tables, mut answered) = (&mut random::seeded(1), Tables::default(), 0);
    let sets = [
        (Cube2, "U R F"),
        (Cube3, "R U L"),
        (Cube3, "M U Rw"),
        (Tartan, "R U F"),
        (Cube4, "Rw U 2R"),
        (Cube4Super, "Rw U"),
        (Pyraminx, "U L R B u"),
        (Skewb, "U L R B"),
        (Megaminx, "R U"),
    ];
    for (round, (kind, text)) in sets.into_iter().cycle().take(90).enumerate() {
        let (moves, niss) = (moves_of(kind, text, 1 + (round % 2) as u8), round % 4 == 3);
        let solved = [Position::solved(kind)];
        let position = (0..4).fold(solved[0].clone(), |all, _| {
            all.then(&random::any(&moves, generator).unwrap().effect)
        });
        let mask = random_mask(kind, generator);
        let goal = Goal::Mask(mask.clone());
        let query = Query {
            position: &position,
            goal: &goal,
            moves: &moves,
            openings: &solved,
            endings: &solved,
            niss,
            is_reachable: false,
        };
        let limit = if niss { 3 } else { 4 };
        match shortest(&query, limit, &tables) {
            Err(FindError::LooseMask { .. }) => {}
            found => {
                answered += usize::from(found.as_ref().is_ok_and(Option::is_some));
                assert!(
                    found.unwrap() == plain_search(&query, limit),
                    "{kind} {text} {mask} {niss}"
                );
            }
        }
    }
    assert!(answered > 45, "{answered}");
}

#[test]
fn a_subgroup_is_reached_just_when_a_plain_search_says() {
    let (tables, generator, solved) =
        (Tables::default(), &mut random::seeded(2), [Position::solved(Cube3)]);
    for subgroup in ["U R", "U2 D2 R2 L2 F2 B2", "U D R2 L2 F2 B2", "U"] {
        let generators: Vec<_> =
            notation::turns(Cube3, subgroup).into_iter().map(|turn| vec![turn]).collect();
        let goal = meter::finish(Goal::subgroup(
            Puzzle::get(Cube3),
            &generators,
            &tables,
            &Meter::default(),
        ))
        .unwrap();
        let moves = moves_of(Cube3, "U R F D", 1);
        for _ in 0..4 {
            let member = goal.try_random(twisty::Rotation::IDENTITY, generator).unwrap();
            let position = (0..3)
                .fold(member, |all, _| all.then(&random::any(&moves, generator).unwrap().effect));
            let query = Query {
                position: &position,
                goal: &goal,
                moves: &moves,
                openings: &solved,
                endings: &solved,
                niss: false,
                is_reachable: false,
            };
            assert!(shortest(&query, 3, &tables).unwrap() == plain_search(&query, 3), "{subgroup}");
        }
    }
}
