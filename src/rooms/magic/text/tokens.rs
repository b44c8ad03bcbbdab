//! Splits one line into numbers and words.

/// Separators that leave the comma free to mark decimals or thousands.
const STRONG_SEPARATORS: [char; 4] = ['\t', ';', '|', '&'];
const THOUSANDS_MARKS: [char; 8] = [',', '.', '\'', '’', ' ', '\u{a0}', '\u{202f}', '\u{2009}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Number(i32),
    /// Digits in groups of three, such as `1.234`. Only the whole file can say what that means.
    Grouped(i32),
    OutOfRange,
    Word,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) value: Value,
}

impl Token<'_> {
    pub(super) fn number(&self) -> Option<i32> {
        match self.value {
            Value::Number(number) | Value::Grouped(number) => Some(number),
            Value::OutOfRange | Value::Word => None,
        }
    }
}

/// A short cut for the usual row: small numbers in digits, parted by one kind of separator.
/// Adds them and gives true, unless the line needs [`split`] or `numbers` would reach `limit`.
#[inline(never)]
pub(super) fn read_plain(line: &str, limit: usize, numbers: &mut Vec<i32>) -> bool {
    let (start, line) = (numbers.len(), line.trim_ascii().as_bytes());
    let separator = line.iter().copied().find(|byte| !byte.is_ascii_digit()).unwrap_or(b' ');
    let (mut number, mut in_number) = (0, false);
    let mut take = |&byte: &u8| {
        if byte.is_ascii_digit() {
            let fits = number < i32::MAX / 10;
            (number, in_number) =
                (number.wrapping_mul(10).wrapping_add((byte - b'0').into()), true);
            return fits;
        }
        let ends_number = std::mem::take(&mut in_number);
        if ends_number {
            numbers.push(std::mem::take(&mut number));
        }
        (byte == separator || byte == b' ' && !ends_number) && numbers.len() < limit
    };
    let plain = b" \t,;".contains(&separator) && line.iter().all(&mut take) && take(&separator);
    if !plain {
        numbers.truncate(start);
    }
    numbers.len() > start
}

/// Adds the tokens of a line, but stops soon after there are `limit` of them.
pub(super) fn split<'a>(line: &'a str, limit: usize, tokens: &mut Vec<Token<'a>>) {
    let line = line.trim_ascii();
    let strong = line.contains(STRONG_SEPARATORS);
    let in_fields = strong || line.contains(',');
    let mut quoted = false;
    let separates = |character: char| {
        quoted ^= character == '"';
        !quoted && if strong { STRONG_SEPARATORS.contains(&character) } else { character == ',' }
    };
    for field in line.split(separates) {
        let field = field.trim_matches(is_padding);
        if tokens.len() > limit {
            return;
        }
        let whole = Token { text: field, value: value(field) };
        if !field.is_empty() && in_fields && (whole.value != Value::Word || is_fraction(field)) {
            tokens.push(whole);
            continue;
        }
        let start = tokens.len();
        let pieces = field.split(|character| is_padding(character) || character == ',');
        let pieces = pieces.filter(|text| !text.is_empty()).take(limit);
        tokens.extend(pieces.map(|text| Token { text, value: value(text) }));
        // A spreadsheet cell such as "Plane 1" is one label, not a label and a number.
        if in_fields && is_label(&tokens[start..]) {
            tokens.truncate(start);
            tokens.push(whole);
        }
    }
}

/// Whether some tokens start with a word, and do not go on to a row as `r1: 8` or `r1 8 15 19` do.
fn is_label(tokens: &[Token]) -> bool {
    let starts_row = |pair: &[Token]| pair[0].text.ends_with(':') && pair[1].number().is_some();
    tokens.first().is_some_and(|first| first.value == Value::Word)
        && !tokens.windows(2).any(starts_row)
        && !has_data(tokens)
}

/// Three numbers running are data.
pub(super) fn has_data(tokens: &[Token]) -> bool {
    tokens.split(|token| token.number().is_none()).any(|run| run.len() >= 3)
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || "\"“”[]{}()\\\u{200b}".contains(character)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_fraction(text: &str) -> bool {
    text.split_once(',').is_some_and(|(whole, part)| is_digits(whole) && is_digits(part))
}

pub(super) fn value(text: &str) -> Value {
    if let Ok(number) = text.parse() {
        return Value::Number(number);
    }
    // Spreadsheets keep a number as text with an apostrophe before it.
    let text = text.trim_matches('\'');
    let (sign, digits) = match text.strip_prefix(['-', '−']) {
        Some(digits) => (-1.0, digits),
        None => (1.0, text.strip_prefix('+').unwrap_or(text)),
    };
    if !digits.starts_with(|first: char| first.is_ascii_digit()) {
        return Value::Word;
    }
    let grouped = is_grouped(digits);
    let plain =
        if grouped { digits.replace(THOUSANDS_MARKS, "") } else { digits.replace(',', ".") };
    match plain.parse().map(|size: f64| sign * size) {
        Ok(number) if number.abs() > f64::from(i32::MAX) => Value::OutOfRange,
        Ok(number) if number.fract() == 0.0 && grouped => Value::Grouped(number as i32),
        Ok(number) if number.fract() == 0.0 => Value::Number(number as i32),
        _ => Value::Word,
    }
}

/// Whether these are up to three digits, then one or two groups of three. More would be a row.
fn is_grouped(text: &str) -> bool {
    let mut groups = text.split(THOUSANDS_MARKS);
    groups.next().is_some_and(|first| first.len() <= 3)
        && groups.clone().all(|group| group.len() == 3 && is_digits(group))
        && match groups.count() {
            1 => true,
            2 => !text.contains(|mark: char| mark.is_whitespace() || mark == ','),
            _ => false,
        }
}
