//! The structure of a sequence, and what it amounts to.

use crate::{Position, Puzzle, PuzzleKind, Turn};

/// `Move` is the text of a move at first, and its turn once a puzzle has read it.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Node<Move> {
    Move(Move),
    List(Vec<Self>),
    /// A negative count repeats the inverse.
    Repeat(Box<Self>, i64),
    /// `[A, B]` is `A B A' B'`.
    Commutator(Box<[Self; 2]>),
    /// `[A: B]` is `A B A'`.
    Conjugate(Box<[Self; 2]>),
}

impl<Move> Node<Move> {
    pub(super) fn any(&self, test: &impl Fn(&Move) -> bool) -> bool {
        match self {
            Self::Move(item) => test(item),
            Self::List(items) => items.iter().any(|item| item.any(test)),
            Self::Repeat(body, _) => body.any(test),
            Self::Commutator(pair) | Self::Conjugate(pair) => {
                pair.iter().any(|item| item.any(test))
            }
        }
    }

    pub(super) fn try_map<Other, Error>(
        &self,
        change: &mut impl FnMut(&Move) -> Result<Node<Other>, Error>,
    ) -> Result<Node<Other>, Error> {
        let mut both = |[a, b]: &[Self; 2]| Ok(Box::new([a.try_map(change)?, b.try_map(change)?]));
        Ok(match self {
            Self::Commutator(pair) => Node::Commutator(both(pair)?),
            Self::Conjugate(pair) => Node::Conjugate(both(pair)?),
            Self::Move(item) => change(item)?,
            Self::List(items) => {
                Node::List(items.iter().map(|item| item.try_map(change)).collect::<Result<_, _>>()?)
            }
            Self::Repeat(body, count) => Node::Repeat(Box::new(body.try_map(change)?), *count),
        })
    }
}

impl Node<Turn> {
    pub(super) fn position(&self, kind: PuzzleKind) -> Position {
        let mut position = Position::solved(kind);
        self.apply(&mut position);
        position
    }

    fn apply(&self, position: &mut Position) {
        let kind = position.kind();
        match self {
            Self::Move(turn) => position.turn(*turn),
            Self::List(items) => items.iter().for_each(|item| item.apply(position)),
            Self::Repeat(body, count) => {
                *position = position.then(&body.position(kind).power(*count))
            }
            Self::Commutator(pair) | Self::Conjugate(pair) => {
                let (a, b) = (pair[0].position(kind), pair[1].position(kind));
                *position = position.then(&a).then(&b).then(&a.inverse());
                if matches!(self, Self::Commutator(_)) {
                    *position = position.then(&b.inverse());
                }
            }
        }
    }

    pub(super) fn expanded_length(&self) -> u64 {
        let length = Self::expanded_length;
        match self {
            Self::Move(turn) => u64::from(turn.amount != 0),
            Self::List(items) => items.iter().map(length).fold(0, u64::saturating_add),
            Self::Repeat(body, count) => length(body).saturating_mul(count.unsigned_abs()),
            Self::Commutator(pair) => {
                length(&pair[0]).saturating_add(length(&pair[1])).saturating_mul(2)
            }
            Self::Conjugate(pair) => {
                length(&pair[0]).saturating_mul(2).saturating_add(length(&pair[1]))
            }
        }
    }

    /// The caller has checked [`Node::expanded_length`].
    pub(super) fn expand(&self, puzzle: &Puzzle) -> Vec<Turn> {
        let inverse = |turns: &[Turn]| crate::sequence::invert(puzzle, turns);
        match self {
            Self::Move(Turn { amount: 0, .. }) | Self::Repeat(_, 0) => Vec::new(),
            Self::Move(turn) => vec![*turn],
            Self::List(items) => items.iter().flat_map(|item| item.expand(puzzle)).collect(),
            Self::Repeat(body, count) => {
                let once = body.expand(puzzle);
                if *count < 0 { inverse(&once) } else { once }.repeat(count.unsigned_abs() as usize)
            }
            Self::Commutator(pair) | Self::Conjugate(pair) => {
                let (a, b) = (pair[0].expand(puzzle), pair[1].expand(puzzle));
                let undo_a = inverse(&a);
                let undo_b =
                    if matches!(self, Self::Commutator(_)) { inverse(&b) } else { Vec::new() };
                [a, b, undo_a, undo_b].concat()
            }
        }
    }
}
