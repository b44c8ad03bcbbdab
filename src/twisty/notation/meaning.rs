//! From written moves to turns, with a note wherever a doubt had to be settled.

use errors::Located;
use errors::notation::{NotationError, NotationNote, Unreadable};
use puzzles::notation::Meaning;

use super::dialect::Dialect;
use super::spelling::spell;
use super::tree::{Node, WrittenTurn};
use super::vocabulary::{Name, Vocabulary};
use super::written::{Suffix, Written};
use crate::{Layers, Turn};

pub(super) struct Reader<'a> {
    vocabulary: &'a Vocabulary,
    text: &'a str,
    has_other_faces: bool,
    pub(super) dialect: Dialect,
    pub(super) notes: Vec<NotationNote>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(
        vocabulary: &'a Vocabulary,
        text: &'a str,
        dialect: Dialect,
        tree: &Node<Written>,
    ) -> Self {
        let is_slice = tree.any(&|written| *written.name.meaning == Meaning::SliceDialectWide);
        Self {
            vocabulary,
            text,
            has_other_faces: tree.any(&|written| written.name.is_foreign),
            dialect: if is_slice { Dialect::Slice } else { dialect },
            notes: Vec::new(),
        }
    }

    pub(super) fn turns(
        &mut self,
        written: &Written,
    ) -> Result<Node<WrittenTurn>, Located<NotationError>> {
        let placed = &mut |&turn: &Turn| {
            Ok(Node::Move(WrittenTurn { turn, span: written.span.clone(), is_on_inverse: false }))
        };
        self.read(written).and_then(|turns| turns.try_map(placed)).map_err(|reason| {
            let text = self.text[written.span.clone()].to_owned();
            Located::new(
                self.text,
                written.span.clone(),
                NotationError::UnreadableMove { text, reason },
            )
        })
    }

    /// One note of a kind speaks for the whole text.
    fn note(&mut self, note: NotationNote) {
        let kind = std::mem::discriminant;
        if self.notes.iter().all(|earlier| kind(earlier) != kind(&note)) {
            self.notes.push(note);
        }
    }

    fn read(&mut self, written: &Written) -> Result<Node<Turn>, Unreadable> {
        let &Vocabulary { puzzle, notation, .. } = self.vocabulary;
        let turn =
            |grip, layers, amount| Turn { grip, layers, amount: 0 }.with_amount(amount, puzzle);
        let &Written { name, amount, suffix, .. } = written;
        if suffix == Suffix::Signs {
            let known = notation.pochmann.iter().find(|(text, _)| *text == name.text);
            let (_, grip) =
                known.filter(|_| written.layer.is_none()).ok_or(Unreadable::WrongSignedMove)?;
            return Ok(Node::Move(turn(puzzle.grip_named(grip), 0b11, amount)));
        }
        if notation.two_move_names.contains(&name.text) {
            self.note(NotationNote::OneMove { name: name.text.to_owned() });
        }
        let grip = self.grip(name);
        let layers = self.layers(written, puzzle.grips[usize::from(grip)].layer_count())?;
        let turns = match (name.meaning, suffix) {
            (Meaning::FarLayer, _) => return Ok(Node::Move(turn(grip, layers, -amount))),
            (Meaning::HalfRotation(_), _) if amount.abs() != 2 => {
                return Err(Unreadable::OnlyHalfTurn);
            }
            (Meaning::HalfRotation(steps), _) => {
                let rotation =
                    |&(grip, steps): &(_, i8)| turn(puzzle.grip_named(grip), layers, steps.into());
                steps.iter().map(rotation).collect()
            }
            (_, Suffix::Slice | Suffix::Antislice) => {
                let opposite = puzzle.opposite_grip(grip).expect("a cube's face");
                let other = if suffix == Suffix::Slice { -amount } else { amount };
                let pair = vec![turn(grip, layers, amount), turn(opposite, layers, other)];
                let text = self.text[written.span.clone()].to_owned();
                self.note(NotationNote::SingmasterPair { text, moves: spell(puzzle, &pair) });
                pair
            }
            _ => return Ok(Node::Move(turn(grip, layers, amount))),
        };
        Ok(Node::List(turns.into_iter().map(Node::Move).collect()))
    }

    /// The grip that a name means in the text's own system of face names.
    fn grip(&mut self, name: &Name) -> u8 {
        let &Vocabulary { puzzle, notation, .. } = self.vocabulary;
        let Some(other) = notation.other_faces else { return name.grip };
        let (owner, grip) = (other.owner, usize::from(name.grip));
        if name.is_foreign {
            self.note(NotationNote::OtherFaceNames { name: name.text.to_owned(), owner });
        } else if let Some(&(_, theirs)) =
            other.shared.iter().find(|(ours, _)| *ours == puzzle.grips[grip].name)
        {
            if self.has_other_faces {
                return puzzle.grip_named(theirs);
            }
            let (name, face) = (name.text.to_owned(), puzzle.face_word(grip));
            self.note(NotationNote::OurFaceName { name, face, owner, theirs });
        }
        name.grip
    }

    fn layers(&mut self, written: &Written, count: u8) -> Result<Layers, Unreadable> {
        let is_numbered = written.layer.is_some();
        match *written.name.meaning {
            Meaning::Refused(reason) => Err(reason),
            Meaning::Layer => numbered_layers(written, count, false),
            Meaning::FarLayer => numbered_layers(written, count, false)
                .map(|layers| layers.reverse_bits() >> (Layers::BITS - u32::from(count))),
            Meaning::ByDialect if !is_numbered => Ok(self.layers_by_dialect(written.name)),
            Meaning::Vertex if (written.from_layer, written.layer) == (None, Some(1)) => Ok(0b1),
            Meaning::Wide | Meaning::ByDialect | Meaning::Vertex => {
                numbered_layers(written, count, true)
            }
            _ if is_numbered => Err(Unreadable::TakesNoLayer),
            Meaning::Fixed(layers) => Ok(layers),
            Meaning::SliceDialectWide => Ok(0b11),
            Meaning::HalfRotation(_) => Ok((1 << count) - 1),
        }
    }

    fn layers_by_dialect(&mut self, name: &Name) -> Layers {
        let face = self.vocabulary.puzzle.grips[usize::from(name.grip)].name;
        let name = name.text.to_owned();
        let (layers, note) = match self.dialect {
            Dialect::Sign => (0b11, NotationNote::SignDialect { name, face }),
            Dialect::Slice => (0b10, NotationNote::SliceDialect { name, face }),
        };
        self.note(note);
        layers
    }
}

fn numbered_layers(written: &Written, count: u8, is_wide: bool) -> Result<Layers, Unreadable> {
    let last = written.layer.unwrap_or(if is_wide { 2 } else { 1 });
    let first = written.from_layer.unwrap_or(if is_wide { 1 } else { last });
    if first.min(last) < 1 || first.max(last) > i64::from(count) {
        return Err(Unreadable::NoSuchLayer(count));
    }
    if first > last {
        return Err(Unreadable::BackwardRange(last, first));
    }
    if is_wide && written.from_layer.is_none() && !(2..i64::from(count)).contains(&last) {
        return Err(Unreadable::NotWide(count));
    }
    Ok((1 << last) - (1 << (first - 1)))
}
