//! Text to a tree of written moves.

use errors::notation::{NotationError, NotationNote, Unreadable};
use puzzles::notation::Meaning;

use super::characters::{is_blank, is_minus, is_prime};
use super::cursor::{Cursor, Parsed};
use super::remarks::{self, Length};
use super::tree::Node;
use super::vocabulary::Vocabulary;
use super::written::{Suffix, Written};

/// How deep brackets may nest.
const MAX_NESTING: usize = 100;

type Tree = Node<Written>;

pub(super) fn parse(
    text: &str,
    vocabulary: &'static Vocabulary,
    brackets_are_niss: bool,
) -> Parsed<(Tree, Vec<NotationNote>)> {
    let mut parser = Parser {
        cursor: Cursor { text, at: remarks::label_size(text) },
        vocabulary,
        brackets_are_niss,
        depth: 0,
        move_count: 0,
        last_item_end: None,
        note: None,
        has_plain_group: false,
        suggests_niss: false,
    };
    let tree = parser.list(false)?;
    let niss = (parser.has_plain_group && parser.suggests_niss)
        .then_some(NotationNote::BracketsAsGrouping);
    match parser.cursor.peek() {
        None => Ok((tree, parser.note.into_iter().chain(niss).collect())),
        Some(':') => parser.cursor.fail_here(NotationError::StrayColon),
        Some(_) => parser.cursor.fail_here(NotationError::StrayBracket),
    }
}

struct Parser<'text> {
    cursor: Cursor<'text>,
    vocabulary: &'static Vocabulary,
    brackets_are_niss: bool,
    depth: usize,
    move_count: i64,
    last_item_end: Option<usize>,
    /// The first remark that was read as moves.
    note: Option<NotationNote>,
    /// Whether there are round brackets that neither repeat nor invert.
    has_plain_group: bool,
    suggests_niss: bool,
}

impl Parser<'_> {
    fn starts_word(&self) -> bool {
        self.last_item_end != Some(self.cursor.at)
    }

    fn skip_separators(&mut self, comma_is_syntax: bool) -> Parsed<()> {
        let is_separator =
            |next| is_blank(next) || matches!(next, '.' | ';') || (next == ',' && !comma_is_syntax);
        loop {
            let (rest, at) = (self.cursor.rest(), self.cursor.at);
            let comment_size = if rest.starts_with("//") {
                rest.find(['\n', '\r']).unwrap_or(rest.len())
            } else if let Some(comment) = rest.strip_prefix("/*") {
                let Some(size) = comment.find("*/") else {
                    return self.cursor.fail(at..at + 2, NotationError::OpenComment);
                };
                size + 4
            } else if self.skip_length() || self.cursor.take(is_separator) {
                continue;
            } else {
                return Ok(());
            };
            self.suggests_niss |= remarks::suggests_fewest_moves(&rest[..comment_size]);
            self.cursor.at += comment_size;
        }
    }

    fn skip_length(&mut self) -> bool {
        let rest = self.cursor.rest();
        let Some(length) = Length::at(rest) else { return false };
        // `R(2)` may well mean `R2`.
        if !self.starts_word() && length.inside.parse::<u64>().is_ok() {
            return false;
        }
        // `(2f)` and `(3f)` are also wide moves, unless they end a line of just that many moves.
        if let Some(stated) =
            length.as_wide_move().filter(|&stated| self.vocabulary.takes_wide_count(stated))
        {
            let ends_line =
                rest[length.text.len()..].chars().take_while(|&next| next != '\n').all(is_blank);
            if !ends_line || stated != self.move_count {
                self.note.get_or_insert_with(|| NotationNote::LengthAsMove(length.text.to_owned()));
                return false;
            }
        }
        self.suggests_niss |= length.inside.contains('/');
        self.cursor.at += length.text.len();
        true
    }

    /// Items up to a closing bracket, a colon, a comma that is syntax, or the end.
    fn list(&mut self, comma_is_syntax: bool) -> Parsed<Tree> {
        let mut items = Vec::new();
        loop {
            self.skip_separators(comma_is_syntax)?;
            match self.cursor.peek() {
                None | Some(')' | ']' | ':' | ',') => return Ok(Node::List(items)),
                Some('(' | '[') => items.push(self.brackets(false)?),
                Some('^') if self.cursor.rest().starts_with("^(") => {
                    if self.depth > 0 {
                        return self.cursor.fail_here(NotationError::NestedNiss);
                    }
                    self.cursor.at += 1;
                    items.push(self.brackets(true)?);
                }
                Some(_) => match self.carrot_pair() {
                    Some(pair) => items.extend(pair.into_iter().map(Node::Move)),
                    None => items.push(Node::Move(self.written_move()?)),
                },
            }
            self.last_item_end = Some(self.cursor.at);
        }
    }

    fn brackets(&mut self, has_caret: bool) -> Parsed<Tree> {
        let (open, moves_before) = (self.cursor.at, self.move_count);
        let is_square = self.cursor.peek() == Some('[');
        let close = if is_square { ']' } else { ')' };
        if self.depth == MAX_NESTING {
            return self.cursor.fail_here(NotationError::TooDeep(MAX_NESTING));
        }
        self.cursor.at += 1;
        self.refuse_name(close)?;
        self.depth += 1;
        let body = if is_square { self.square_body()? } else { self.list(false)? };
        self.depth -= 1;
        match self.cursor.peek() {
            None => return self.cursor.fail(open..open + 1, NotationError::OpenBracket(close)),
            Some(found) if found != close => {
                return self
                    .cursor
                    .fail_here(NotationError::WrongBracket { expected: close, found });
            }
            Some(_) => self.cursor.at += 1,
        }
        let (end, inside) = (self.cursor.at, &self.cursor.text[open + 1..self.cursor.at - 1]);
        if is_square && matches!(&body, Node::List(items) if matches!(items[..], [Node::Move(_)])) {
            return self.cursor.fail(open..end, NotationError::BracketedMove);
        }
        let count = self.cursor.repeat_count()?;
        let is_plain = self.cursor.at == end;
        if has_caret || (self.brackets_are_niss && is_plain && !is_square && self.depth == 0) {
            return Ok(Node::OnInverse(Box::new(Node::Repeat(Box::new(body), count))));
        }
        if is_plain {
            self.has_plain_group |= !is_square;
            // Short capitals may name a step, as `(F2L)` and `(LSE)` do.
            if inside.len() <= 4
                && self.move_count > moves_before + 1
                && inside.chars().all(char::is_alphanumeric)
            {
                self.note.get_or_insert_with(|| NotationNote::WordAsMoves(inside.to_owned()));
            }
        }
        Ok(Node::Repeat(Box::new(body), count))
    }

    /// Refuses one word alone in the bracket just opened, such as `(Sexy)` or `(Ua)`.
    fn refuse_name(&self, close: char) -> Parsed<()> {
        let (rest, at) = (self.cursor.rest(), self.cursor.at);
        let after = rest.trim_start_matches(|next: char| next.is_ascii_alphabetic());
        let word = &rest[..rest.len() - after.len()];
        let is_alone = after
            .strip_prefix(close)
            .is_some_and(|after| after.chars().next().is_none_or(is_blank));
        let is_capitalised = word.starts_with(|first: char| first.is_ascii_uppercase());
        if self.vocabulary.is_cube()
            && is_alone
            && remarks::is_word(word)
            && (is_capitalised || word.len() > 3)
        {
            return self
                .cursor
                .fail(at..at + word.len(), NotationError::BracketedWord(word.to_owned()));
        }
        Ok(())
    }

    /// `A`, `A, B`, `A: B`, or `A: B, C`, which is short for `A: [B, C]`.
    fn square_body(&mut self) -> Parsed<Tree> {
        let first = self.list(true)?;
        if self.cursor.take(|next| next == ':') {
            let second = self.list(true)?;
            return Ok(Node::Conjugate(Box::new([first, self.commutator_from(second)?])));
        }
        self.commutator_from(first)
    }

    fn commutator_from(&mut self, first: Tree) -> Parsed<Tree> {
        if !self.cursor.take(|next| next == ',') {
            return Ok(first);
        }
        Ok(Node::Commutator(Box::new([first, self.list(true)?])))
    }

    /// Carrot notation has one sign for each of Pochmann's two moves: `+-` is `R++ D--`.
    fn carrot_pair(&mut self) -> Option<Vec<Written>> {
        let (vocabulary, start) = (self.vocabulary, self.cursor.at);
        if vocabulary.notation.pochmann.is_empty() || !self.starts_word() {
            return None;
        }
        let is_sign = |next| next == '+' || next == '—' || is_minus(next);
        let size =
            self.cursor.rest().find(|next| !is_sign(next)).unwrap_or(self.cursor.rest().len());
        let signs = self.cursor.rest()[..size].replace('—', "--");
        if signs.chars().count() != vocabulary.notation.pochmann.len() {
            return None;
        }
        self.cursor.at += size;
        let written = |((name, _), sign): (&(&str, &str), char)| {
            let (name, amount) =
                (vocabulary.name_at(name, true)?, if sign == '+' { 2 } else { -2 });
            let span = start..start + size;
            Some(Written {
                from_layer: None,
                layer: None,
                name,
                amount,
                suffix: Suffix::Signs,
                span,
            })
        };
        vocabulary.notation.pochmann.iter().zip(signs.chars()).map(written).collect()
    }

    fn written_move(&mut self) -> Parsed<Written> {
        let (start, starts_word) = (self.cursor.at, self.starts_word());
        if starts_word {
            self.note_word();
        }
        let (mut from_layer, mut layer) = (None, self.cursor.number()?);
        if layer.is_some() && self.cursor.take(|next| is_minus(next) || next == '–') {
            (from_layer, layer) = (layer, self.cursor.number()?);
        }
        let name = self.vocabulary.name_at(self.cursor.rest(), starts_word);
        let Some(name) = name.filter(|_| from_layer.is_none() || layer.is_some()) else {
            return self.not_a_move(start);
        };
        self.cursor.at += name.text.len();
        self.move_count += 1;
        let is_face =
            self.vocabulary.is_cube() && layer.is_none() && *name.meaning == Meaning::Layer;
        let (amount, suffix) = if let Some(amount) = self.cursor.signed_amount()? {
            self.check_signs(start)?;
            (amount, Suffix::Signs)
        } else {
            let before = self.pair_suffix(is_face);
            let amount = self.cursor.amount()?;
            (amount, before.or_else(|| self.pair_suffix(is_face)).unwrap_or(Suffix::None))
        };
        Ok(Written { from_layer, layer, name, amount, suffix, span: start..self.cursor.at })
    }

    /// Notes a word, such as `Sexy`, that is about to be read as moves.
    fn note_word(&mut self) {
        let mut words = self.cursor.rest().split(|next: char| !next.is_ascii_alphanumeric());
        let word = words.next().unwrap_or_default();
        if self.vocabulary.is_cube()
            && (word == "F2L" || (word.len() > 2 && remarks::is_word(word)))
        {
            self.note.get_or_insert_with(|| NotationNote::WordAsMoves(word.to_owned()));
        }
    }

    fn pair_suffix(&mut self, is_face: bool) -> Option<Suffix> {
        let suffix = match self.cursor.peek().filter(|_| is_face)? {
            's' => Suffix::Slice,
            'a' => Suffix::Antislice,
            _ => return None,
        };
        self.cursor.at += 1;
        Some(suffix)
    }

    /// Refuses signs on a puzzle that has none, and a number after them that starts no move.
    fn check_signs(&self, start: usize) -> Parsed<()> {
        let after = self.cursor.rest().trim_start_matches(|next: char| next.is_ascii_digit());
        let has_number =
            after.len() < self.cursor.rest().len() && !after.starts_with(char::is_alphabetic);
        let reason = match self.vocabulary.notation.pochmann {
            [] => Unreadable::TakesNoSign,
            _ if has_number => Unreadable::NumberAfterSigns,
            _ => return Ok(()),
        };
        let span =
            start..if has_number { self.cursor.text.len() - after.len() } else { self.cursor.at };
        let text = self.cursor.text[span.clone()].to_owned();
        self.cursor.fail(span, NotationError::UnreadableMove { text, reason })
    }

    fn not_a_move<T>(&self, start: usize) -> Parsed<T> {
        let cursor = &self.cursor;
        cursor.fail_here(match cursor.peek() {
            Some(letter) if letter.is_alphabetic() && !is_prime(letter) => {
                self.vocabulary.unknown(letter)
            }
            _ if cursor.at > start => {
                let number = cursor.text[start..cursor.at].to_owned();
                return cursor.fail(start..cursor.at, NotationError::StrayNumber(number));
            }
            Some(prime) if is_prime(prime) && prime != 'i' => NotationError::StrayPrime,
            Some(control) if control.is_control() => NotationError::ControlCharacter,
            other => self.vocabulary.unknown(other.unwrap_or(' ')),
        })
    }
}
