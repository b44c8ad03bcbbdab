//! A cube as programs write and print it: lists in brackets, amid names, calls and comments.

use std::ops::Range;

use errors::english::excerpt;
use errors::magic::{MagicNote, ReadError};
use serde_json::Value;

use super::json;
use super::reading::{Array, Layout, MOST_NUMBERS, Reading};

/// A plane has at least this many numbers. A shape or a subscript has fewer.
const FEWEST_CELLS: usize = 9;
/// No array is nested deeper, so the recursion over a tree is bounded.
const DEEPEST: usize = 16;
const COMMENTS: [(&str, &str); 5] =
    [("#", "\n"), ("//", "\n"), ("%", "\n"), ("/*", "*/"), ("(*", "*)")];

enum Node {
    Number(f64),
    Word(Range<usize>),
    /// MATLAB's `;`.
    RowEnd,
    Group(Box<Group>),
}

/// What a pair of brackets holds, or the whole text.
#[derive(Default)]
struct Group {
    span: Range<usize>,
    nodes: Vec<Node>,
    /// How many numbers it holds, at any depth.
    numbers: usize,
}

/// The cube, or nothing if no brackets hold as much as a plane.
pub(super) fn read<T: Array>(text: &str) -> Result<Option<Reading<T>>, ReadError> {
    if !b"[{(".iter().any(|bracket| text.as_bytes().contains(bracket)) {
        return Ok(None);
    }
    let Some(whole) = parse(text)?.filter(|whole| whole.arrays().next().is_some()) else {
        return Ok(None);
    };
    let mut lists = Vec::new();
    let mut cube: T = json::array(&whole.unwrapped(text, &mut lists)?, "array", "")?;
    let (order, code) = (cube.order(), code_round(text, &lists));
    let mut notes = Vec::new();
    if code.contains(char::is_alphanumeric) {
        notes.push(MagicNote::Code(excerpt(&code, 100)));
    }
    if is_column_major(&code) {
        cube = cube.transposed();
        notes.push(MagicNote::ColumnMajor);
    }
    let lines = lists.iter().flat_map(|list| text[list.clone()].lines());
    let rows = lines.filter(|line| line.contains(|digit: char| digit.is_ascii_digit())).count();
    let layout = if rows == order * order { Layout::Stacked } else { Layout::List };
    Ok(Some(Reading { cube, layout, headings: 0, notes }))
}

/// The text's brackets as a tree, unless they do not pair up.
fn parse(text: &str) -> Result<Option<Group>, ReadError> {
    let separates =
        |character: char| character.is_whitespace() || "[]{}(),;=\\#%".contains(character);
    let (mut open, mut group, mut rest, mut nodes) = (Vec::new(), Group::default(), text, 0);
    while let Some(character) = rest.chars().next() {
        let (start, mut length) = (text.len() - rest.len(), character.len_utf8());
        let mut node = None;
        if let Some((_, end)) = COMMENTS.iter().find(|(mark, _)| rest.starts_with(mark)) {
            length = rest.find(end).map_or(rest.len(), |at| at + end.len());
        } else if "[{(".contains(character) {
            open.push(std::mem::replace(
                &mut group,
                Group { span: start..start, ..Group::default() },
            ));
        } else if "]})".contains(character) {
            let Some(outer) = open.pop() else { return Ok(None) };
            group.span.end = start + 1;
            node = Some(Node::Group(Box::new(std::mem::replace(&mut group, outer))));
        } else if character == ';' {
            node = Some(Node::RowEnd);
        } else if !separates(character) && !open.is_empty() {
            length = rest.find(separates).unwrap_or(rest.len());
            node = word(rest, length)
                .map(|number| number.map_or(Node::Word(start..start + length), Node::Number));
        }
        if let Some(node) = node {
            nodes += 1;
            group.numbers += match &node {
                Node::Group(inner) => inner.numbers,
                other => usize::from(matches!(other, Node::Number(_))),
            };
            group.nodes.push(node);
        }
        if nodes > 2 * MOST_NUMBERS {
            return Err(ReadError::TooLarge);
        } else if open.len() > DEEPEST {
            return Ok(None);
        }
        rest = &rest[length..];
    }
    Ok(open.is_empty().then_some(group))
}

/// The number, if any, in the word that starts a text. Nothing at all for a word that is syntax:
/// the name of a call such as `np.int64(8)`, or the `...` with which MATLAB continues a line.
fn word(text: &str, length: usize) -> Option<Option<f64>> {
    let (word, after) = text.split_at(length);
    // R writes 8L for an integer, and JavaScript 8n.
    let digits = word.trim_matches(['"', '\'']).trim_end_matches(['L', 'n']).replace('−', "-");
    let number = digits.parse().ok().filter(|number: &f64| number.is_finite());
    let continues = word == "..." && after.trim_start_matches(' ').starts_with(['\r', '\n']);
    (number.is_some() || !continues && !after.starts_with('(')).then_some(number)
}

impl Group {
    /// Its groups that are large enough to hold cells.
    fn arrays(&self) -> impl Iterator<Item = &Self> {
        self.nodes.iter().filter_map(|node| match node {
            Node::Group(group) if group.numbers >= FEWEST_CELLS => Some(&**group),
            _ => None,
        })
    }

    /// Whether it is code round some arrays, as in `array([...], dtype=int)` or `{cells: [...]}`.
    fn is_code(&self, text: &str) -> bool {
        let has_words = self.nodes.iter().any(|node| matches!(node, Node::Word(_)));
        self.arrays().next().is_some() && (has_words || self.is_round(text))
    }

    fn is_round(&self, text: &str) -> bool {
        text[self.span.start..].starts_with('(')
    }

    /// Its arrays and nothing else. Adds to `lists` the bytes that their numbers take.
    fn unwrapped(&self, text: &str, lists: &mut Vec<Range<usize>>) -> Result<Value, ReadError> {
        self.check_subscripts(text)?;
        let array = |group: &Self| {
            let before = lists.len();
            let value = group.value(text, lists);
            lists.extend((lists.len() == before).then(|| group.span.clone()));
            value
        };
        self.arrays().map(array).collect::<Result<_, _>>().map(list)
    }

    fn value(&self, text: &str, lists: &mut Vec<Range<usize>>) -> Result<Value, ReadError> {
        if self.is_code(text) {
            return self.unwrapped(text, lists);
        }
        let mut item = |node: &Node| match node {
            Node::Number(number) => Ok(Value::from(*number)),
            Node::Group(group) => group.value(text, lists),
            Node::Word(span) => Err(match (line_at(text, span.start), &text[span.clone()]) {
                (line, "...") => ReadError::Abridged { line },
                (line, word) => ReadError::WordInArray { line, word: excerpt(word, 24) },
            }),
            Node::RowEnd => unreachable!("rows are split at their ends"),
        };
        let rows =
            self.nodes.split(|node| matches!(node, Node::RowEnd)).filter(|row| !row.is_empty());
        let row = |row: &[Node]| row.iter().map(&mut item).collect::<Result<_, _>>();
        let rows = rows.map(row).collect::<Result<Vec<Vec<_>>, _>>()?;
        Ok(match rows.as_slice() {
            [row] if row.len() == 1 && self.is_round(text) => row[0].clone(),
            _ => list(rows.into_iter().map(list).collect()),
        })
    }

    /// Planes that are assigned one by one, as in `A(:,:,2) = [...]`, must come in order.
    fn check_subscripts(&self, text: &str) -> Result<(), ReadError> {
        let mut last = f64::MIN;
        for pair in self.nodes.windows(2) {
            if let [Node::Group(subscript), Node::Group(array)] = pair
                && (subscript.numbers, array.numbers >= FEWEST_CELLS) == (1, true)
                && let Some(&Node::Number(index)) =
                    subscript.nodes.iter().find(|node| matches!(node, Node::Number(_)))
                && index <= std::mem::replace(&mut last, index)
            {
                return Err(ReadError::PlaneOrder { line: line_at(text, subscript.span.start) });
            }
        }
        Ok(())
    }
}

/// Brackets round one list add nothing to it.
fn list(mut items: Vec<Value>) -> Value {
    if matches!(items[..], [Value::Array(_)]) { items.remove(0) } else { Value::Array(items) }
}

fn line_at(text: &str, byte: usize) -> usize {
    1 + text[..byte].matches('\n').count()
}

/// The text on one line, with `…` in place of each list.
fn code_round(text: &str, lists: &[Range<usize>]) -> String {
    let starts = std::iter::once(0).chain(lists.iter().map(|list| list.end));
    let ends = lists.iter().map(|list| list.start).chain([text.len()]);
    let code = starts.zip(ends).map(|(start, end)| &text[start..end]).collect::<Vec<_>>().join("…");
    code.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// R's `array(c(...), dim)` and MATLAB's `reshape([...])` fill columns first, unless they are told
/// otherwise. numpy's `reshape` is a method or has a prefix, and fills rows first.
fn is_column_major(code: &str) -> bool {
    let has_any = |words: &[&str]| words.iter().any(|word| code.contains(word));
    let is_r = code.contains("c…") && has_any(&["array(", "matrix(", "dim", "Dim"]);
    let is_matlab = code.contains("reshape(") && !code.contains(".reshape(");
    (is_r || is_matlab) && !has_any(&["byrow", "aperm(", "permute("])
}
