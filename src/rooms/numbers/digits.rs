//! Whole numbers of any size, given as decimal digits, written for people.

use errors::english::grouped;

/// Rounded to three figures, such as `4.33 × 10¹⁹`. Numbers under a thousand stay as they are.
pub fn short(digits: &str) -> String {
    if digits.len() < 4 {
        return digits.to_owned();
    }
    let (figures, exponent) = match (leading(digits, 4) + 5) / 10 {
        1000 => (100, digits.len()),
        figures => (figures, digits.len() - 1),
    };
    format!("{}.{:02}\u{a0}×\u{a0}10{}", figures / 100, figures % 100, superscript(exponent))
}

/// In full while that is readable at a glance.
pub fn brief(digits: &str) -> String {
    if digits.len() > 12 { short(digits) } else { grouped(digits) }
}

/// The logarithm to base 10, which places a number on a chart.
pub fn logarithm(digits: &str) -> f32 {
    let figures = digits.len().min(7);
    (leading(digits, figures) as f32).log10() + (digits.len() - figures) as f32
}

pub(crate) fn superscript(number: usize) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')]).collect()
}

fn leading(digits: &str, count: usize) -> u32 {
    digits.bytes().take(count).fold(0, |sum, digit| 10 * sum + u32::from(digit - b'0'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_rounded_and_placed() {
        for (digits, long, rounded, power) in [
            ("1", "1", "1", 0.0),
            ("100", "100", "100", 2.0),
            ("1004", "1,004", "1.00 × 10³", 3.0017),
            ("999600", "999,600", "1.00 × 10⁶", 5.9998),
            ("43252003274489856000", "43,252,003,274,489,856,000", "4.33 × 10¹⁹", 19.636),
        ] {
            assert_eq!([grouped(digits), short(digits).replace('\u{a0}', " ")], [long, rounded]);
            assert!((logarithm(digits) - power).abs() < 1e-3);
        }
    }
}
