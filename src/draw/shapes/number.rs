//! Numbers as SVG and charts write them.

use std::fmt::Write;

/// A number rounded to at most `places` decimals, without trailing zeros.
pub fn decimal(value: f32, places: u32) -> String {
    let mut text = String::new();
    push_decimal(&mut text, value, places);
    text
}

/// Formats a whole number and then places the point, which is twice as fast as formatting a float.
fn push_decimal(text: &mut String, value: f32, places: u32) {
    let scaled = (f64::from(value) * f64::from(10_u32.pow(places))).round() as i64;
    let width = places as usize + 1 + usize::from(scaled < 0);
    write!(text, "{scaled:0width$}").expect("a string takes any text");
    text.insert(text.len() - places as usize, '.');
    text.truncate(text.trim_end_matches('0').trim_end_matches('.').len());
}

/// Appends numbers with spaces between them.
pub(super) fn push_list(text: &mut String, values: &[f32], places: u32) {
    for (index, &value) in values.iter().enumerate() {
        if index > 0 {
            text.push(' ');
        }
        push_decimal(text, value, places);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_rounded_and_trimmed() {
        for (value, places, expected) in [
            (0.0, 2, "0"),
            (-0.004, 2, "0"),
            (-0.05, 2, "-0.05"),
            (1.5, 2, "1.5"),
            (9.999, 2, "10"),
            (1200.0, 2, "1200"),
            (2.5, 0, "3"),
            (30.0, 0, "30"),
            (-0.125, 2, "-0.13"),
            (0.10204, 4, "0.102"),
            (f32::NAN, 2, "0"),
        ] {
            assert_eq!(decimal(value, places), expected);
        }
    }
}
