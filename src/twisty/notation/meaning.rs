//! What each puzzle's move names mean.

use std::sync::OnceLock;

use super::Dialect;
use super::characters::{digit, is_blank, is_prime};
use super::syntax::Written;
use super::tree::Node;
use crate::{Puzzle, PuzzleKind, TextError, Turn};

/// Each slice, and the face whose direction it follows.
pub(super) const SLICES: [(&str, &str); 3] = [("M", "L"), ("E", "D"), ("S", "F")];
/// Each rotation of a cube, and the face whose direction it follows.
pub(super) const CUBE_ROTATIONS: [(&str, &str); 3] = [("x", "R"), ("y", "U"), ("z", "F")];
/// Each face layer of the Pyraminx, and the vertex opposite it.
pub(super) const PYRAMINX_FACES: [(&str, &str); 4] =
    [("D", "U"), ("BR", "L"), ("BL", "R"), ("F", "B")];
/// Each move of Pochmann's Megaminx scrambles, and the grip whose two layers it turns.
pub(super) const POCHMANN: [(&str, &str); 2] = [("R", "DR"), ("D", "D")];

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// `R`, or with a number that layer alone.
    Face,
    /// `Rw`.
    Wide,
    /// `r` on the 4x4x4, which depends on the dialect.
    Lower,
    /// `Rr` on the 4x4x4.
    Paired,
    /// These layers, anticlockwise if reversed, with no number allowed.
    Fixed { layers: u8, reversed: bool },
    /// A name that is known only so that it can be refused with this reason.
    Refused(&'static str),
}

pub(super) struct Name {
    pub(super) text: String,
    initial: u8,
    grip: u8,
    form: Form,
}

pub(super) struct Vocabulary {
    puzzle: &'static Puzzle,
    names: Vec<Name>,
}

impl Vocabulary {
    pub(super) fn of(kind: PuzzleKind) -> &'static Self {
        static VOCABULARIES: [OnceLock<Vocabulary>; 8] = [const { OnceLock::new() }; 8];
        VOCABULARIES[kind as usize].get_or_init(|| Self::new(Puzzle::get(kind)))
    }

    fn new(puzzle: &'static Puzzle) -> Self {
        let mut vocabulary = Self { puzzle, names: Vec::new() };
        for grip in &puzzle.grips {
            vocabulary.add_grip(grip.name, grip.all_layers());
        }
        vocabulary.add_special_names();
        vocabulary
    }

    fn add(&mut self, text: impl Into<String>, grip: &str, form: Form) {
        let grip = self.puzzle.grip_named(grip).expect("a grip of the puzzle");
        let text: String = text.into();
        self.names.push(Name { initial: text.as_bytes()[0], text, grip, form });
    }

    fn add_grip(&mut self, name: &'static str, all_layers: u8) {
        let fixed = |layers| Form::Fixed { layers, reversed: false };
        let lower = name.to_ascii_lowercase();
        if name == lower {
            self.add(name.to_ascii_uppercase(), name, fixed(all_layers));
            return self.add(name, name, fixed(all_layers));
        }
        self.add(format!("{name}v"), name, fixed(all_layers));
        let no_wide = Form::Refused("this puzzle has no wide moves");
        let (upper_form, lower_form, wide_form) = match self.puzzle.kind.plain() {
            PuzzleKind::Pyraminx => (fixed(0b11), fixed(0b1), no_wide),
            PuzzleKind::Skewb => {
                let sheets = "lower-case letters come from algorithm sheets, which name the \
                    Skewb's corners differently. Use the WCA's R, U, L and B";
                (fixed(0b1), Form::Refused(sheets), no_wide)
            }
            PuzzleKind::Cube2 => (Form::Face, no_wide, no_wide),
            PuzzleKind::Cube4 => {
                self.add(format!("{name}{lower}"), name, Form::Paired);
                (Form::Face, Form::Lower, Form::Wide)
            }
            _ => (Form::Face, Form::Wide, Form::Wide),
        };
        self.add(name, name, upper_form);
        self.add(lower, name, lower_form);
        self.add(format!("{name}w"), name, wide_form);
        self.add(format!("{name}W"), name, wide_form);
    }

    fn add_special_names(&mut self) {
        let all_layers = self.puzzle.grips[0].all_layers();
        let whole = Form::Fixed { layers: all_layers, reversed: false };
        match self.puzzle.kind {
            PuzzleKind::Skewb => {}
            PuzzleKind::Pyraminx => {
                self.add("y", "U", whole);
                for (face, vertex) in PYRAMINX_FACES {
                    self.add(face, vertex, Form::Fixed { layers: 0b100, reversed: true });
                }
            }
            PuzzleKind::Megaminx => {
                self.add("y", "U", whole);
                let tnoodle = "it is one of TNoodle's face names, and its DR and DL are other \
                    faces than ours. Use the names on the picture";
                self.add("DBR", "DR", Form::Refused(tnoodle));
                self.add("DBL", "DL", Form::Refused(tnoodle));
            }
            _ => {
                let slice = match all_layers & (all_layers >> 1) & !1 {
                    0 => Form::Refused("this puzzle has no middle layer"),
                    layers => Form::Fixed { layers, reversed: false },
                };
                for (names, form) in [(CUBE_ROTATIONS, whole), (SLICES, slice)] {
                    for (name, grip) in names {
                        self.add(name.to_ascii_lowercase(), grip, form);
                        self.add(name.to_ascii_uppercase(), grip, form);
                    }
                }
            }
        }
    }

    /// The longest name with which the text starts.
    pub(super) fn name_at(&self, text: &str, starts_word: bool) -> Option<&Name> {
        let initial = text.bytes().next()?;
        let fits = |name: &&Name| {
            let Some(after) = text.strip_prefix(name.text.as_str()) else { return false };
            let after = after.trim_start_matches(|next| is_prime(next) || digit(next).is_some());
            let ends_word =
                after.chars().next().is_none_or(|next| is_blank(next) || !next.is_alphabetic());
            !self.is_also_two_moves(&name.text) || (starts_word && ends_word)
        };
        self.names
            .iter()
            .filter(|name| name.initial == initial)
            .filter(fits)
            .max_by_key(|name| name.text.len())
    }

    /// Twizzle's `UL` on the Skewb could be `U L`. Twizzle always leaves spaces, so such a name
    /// counts only as a word of its own.
    fn is_also_two_moves(&self, name: &str) -> bool {
        matches!(self.puzzle.kind, PuzzleKind::Skewb | PuzzleKind::Pyraminx)
            && matches!(name, "UL" | "UR" | "BL" | "BR")
    }

    /// Whether a wide move may turn that many layers.
    pub(super) fn takes_wide_count(&self, layers: i64) -> bool {
        self.puzzle.kind.cube_size().is_some_and(|size| (2..i64::from(size)).contains(&layers))
    }

    pub(super) fn unknown(&self, character: char) -> String {
        let moves = match self.puzzle.kind.plain() {
            PuzzleKind::Cube2 => "U R F D L B, and x y z",
            PuzzleKind::Pyraminx => "U L R B, and the tips u l r b",
            PuzzleKind::Skewb => "U L R B, and x y z",
            PuzzleKind::Megaminx => "U F R BR BL L FR DR B DL FL D, and R++ and D--",
            _ => "U R F D L B, wide moves such as Rw, M E S, and x y z",
        };
        format!("\"{character}\" is not a move. The {} has {moves}.", self.puzzle.kind.title())
    }
}

/// Turns written moves into turns, noting how it settled any doubt.
pub(super) struct Reader<'a> {
    vocabulary: &'a Vocabulary,
    text: &'a str,
    pub(super) dialect: Dialect,
    pub(super) note: Option<String>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(
        vocabulary: &'a Vocabulary,
        text: &'a str,
        dialect: Dialect,
        tree: &Node<Written>,
    ) -> Self {
        let paired = tree.any(&|written| written.name.form == Form::Paired);
        Self {
            vocabulary,
            text,
            dialect: if paired { Dialect::Slice } else { dialect },
            note: None,
        }
    }

    pub(super) fn turn(&mut self, written: &Written) -> Result<Turn, TextError> {
        self.read(written).map_err(|reason| {
            let cause = format!("{} cannot be read: {reason}.", &self.text[written.span.clone()]);
            TextError::new(self.text, written.span.clone(), cause)
        })
    }

    fn read(&mut self, written: &Written) -> Result<Turn, String> {
        let puzzle = self.vocabulary.puzzle;
        if written.signed {
            return pochmann(puzzle, written);
        }
        let &Name { grip, form, .. } = written.name;
        let count = puzzle.grips[usize::from(grip)].layer_count();
        let mut amount = written.amount;
        let layers = match form {
            Form::Refused(reason) => return Err(reason.to_owned()),
            Form::Fixed { .. } | Form::Paired if written.layer.is_some() => {
                return Err("this move takes no layer number".to_owned());
            }
            Form::Fixed { layers, reversed } => {
                amount *= if reversed { -1 } else { 1 };
                layers
            }
            Form::Paired => 0b11,
            Form::Lower if written.layer.is_none() => self.lower_case_layers(&written.name.text),
            Form::Face => numbered_layers(written, count, false)?,
            Form::Wide | Form::Lower => numbered_layers(written, count, true)?,
        };
        if self.vocabulary.is_also_two_moves(&written.name.text) {
            let (name, (first, second)) = (&written.name.text, written.name.text.split_at(1));
            self.note = Some(format!(
                "{name} was read as one move, as Twizzle names it. For two moves, write \
                 {first} {second}."
            ));
        }
        Ok(Turn { grip, layers, amount: 0 }.with_amount(amount, puzzle))
    }

    fn lower_case_layers(&mut self, name: &str) -> u8 {
        let upper = name.to_ascii_uppercase();
        let (layers, meaning) = match self.dialect {
            Dialect::Sign => (
                0b11,
                format!(
                    "two layers, like {upper}w (the sign dialect). In the slice dialect it is \
                     the inner layer alone"
                ),
            ),
            Dialect::Slice => (
                0b10,
                format!(
                    "the inner layer alone, like 2{upper} (the slice dialect). In the sign \
                     dialect it is two layers"
                ),
            ),
        };
        self.note.get_or_insert_with(|| format!("{name} was read as {meaning}."));
        layers
    }
}

fn numbered_layers(written: &Written, count: u8, wide: bool) -> Result<u8, String> {
    let last = written.layer.unwrap_or(if wide { 2 } else { 1 });
    let first = written.from_layer.unwrap_or(if wide { 1 } else { last });
    if first < 1 || first > last || last > i64::from(count) {
        return Err(format!("the layers of this puzzle run from 1 to {count}"));
    }
    if wide && written.from_layer.is_none() && !(2..i64::from(count)).contains(&last) {
        return Err(format!("a wide move turns more than 1 layer and fewer than all {count}"));
    }
    Ok((1 << last) - (1 << (first - 1)))
}

fn pochmann(puzzle: &Puzzle, written: &Written) -> Result<Turn, String> {
    if puzzle.kind != PuzzleKind::Megaminx {
        return Err("+ and - belong to Megaminx scrambles. Write an anticlockwise turn with a \
            prime, as in R'"
            .to_owned());
    }
    let known =
        POCHMANN.iter().find(|(name, _)| *name == written.name.text && written.layer.is_none());
    let grip =
        known.and_then(|(_, grip)| puzzle.grip_named(grip)).ok_or("only R and D take + and -")?;
    Ok(Turn { grip, layers: 0b11, amount: 0 }.with_amount(written.amount, puzzle))
}
