//! The structure of a sequence, and what it amounts to.

use std::ops::Range;

use crate::{Position, Puzzle, PuzzleKind, Turn};

/// A turn, and where a text has it.
#[derive(Clone, Debug, PartialEq)]
pub struct WrittenTurn {
    pub turn: Turn,
    pub span: Range<usize>,
    /// Whether it is made on the inverse position (NISS): undone, before all the other moves.
    pub is_on_inverse: bool,
}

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
    /// `^(A)`, which stands only at the top level.
    OnInverse(Box<Self>),
}

impl<Move> Node<Move> {
    pub(super) fn any(&self, test: &impl Fn(&Move) -> bool) -> bool {
        match self {
            Self::Move(item) => test(item),
            Self::List(items) => items.iter().any(|item| item.any(test)),
            Self::Repeat(body, _) | Self::OnInverse(body) => body.any(test),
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
            Self::OnInverse(body) => Node::OnInverse(Box::new(body.try_map(change)?)),
        })
    }
}

impl Node<WrittenTurn> {
    pub(super) fn position(&self, kind: PuzzleKind) -> Position {
        let mut position = Position::solved(kind);
        self.apply(&mut position);
        position
    }

    fn turn(&self) -> Option<Turn> {
        if let Self::Move(written) = self { Some(written.turn) } else { None }
    }

    fn apply(&self, position: &mut Position) {
        let kind = position.kind();
        match self {
            Self::Move(written) => position.turn(written.turn),
            Self::OnInverse(body) => *position = body.position(kind).inverse().then(position),
            Self::List(items) => {
                // A run of turns is far quicker to make at once than one by one.
                for run in items.chunk_by(|a, b| a.turn().and(b.turn()).is_some()) {
                    match run {
                        [only] => only.apply(position),
                        _ => {
                            let turns: Vec<Turn> = run.iter().filter_map(Self::turn).collect();
                            *position = position.after(&turns);
                        }
                    }
                }
            }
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
            Self::Move(written) => u64::from(written.turn.amount != 0),
            Self::OnInverse(body) => length(body),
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
    pub(super) fn expand(&self, puzzle: &Puzzle) -> Vec<WrittenTurn> {
        let undone = |written: &WrittenTurn| WrittenTurn {
            turn: written.turn.inverse(puzzle),
            ..written.clone()
        };
        let inverse = |turns: &[WrittenTurn]| turns.iter().rev().map(undone).collect::<Vec<_>>();
        match self {
            Self::Move(WrittenTurn { turn: Turn { amount: 0, .. }, .. }) | Self::Repeat(_, 0) => {
                Vec::new()
            }
            Self::Move(written) => vec![written.clone()],
            Self::OnInverse(body) => {
                let turns = body.expand(puzzle).into_iter();
                turns.map(|written| WrittenTurn { is_on_inverse: true, ..written }).collect()
            }
            Self::List(items) => items.iter().flat_map(|item| item.expand(puzzle)).collect(),
            Self::Repeat(body, count) => {
                let once = body.expand(puzzle);
                let once = if *count < 0 { inverse(&once) } else { once };
                let total = once.len() * count.unsigned_abs() as usize;
                once.into_iter().cycle().take(total).collect()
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
