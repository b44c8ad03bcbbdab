//! Decimal numbers without the standard float formatter, which is slow and adds 20 KB to the page.

/// A number rounded to at most `places` decimals, without trailing zeros.
pub fn decimal(value: f32, places: u32) -> String {
    let mut text = String::new();
    push_decimal(&mut text, value, places);
    text
}

pub(super) fn push_decimal(text: &mut String, value: f32, places: u32) {
    let unit = 10_u64.pow(places);
    let scaled = (f64::from(value.abs()) * unit as f64 + 0.5) as u64;
    if value < 0.0 && scaled > 0 {
        text.push('-');
    }
    push_digits(text, scaled / unit);
    let (mut fraction, mut place) = (scaled % unit, unit);
    if fraction > 0 {
        text.push('.');
    }
    while fraction > 0 {
        place /= 10;
        push_digits(text, fraction / place);
        fraction %= place;
    }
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

fn push_digits(text: &mut String, whole: u64) {
    if whole >= 10 {
        push_digits(text, whole / 10);
    }
    text.push(char::from(b'0' + (whole % 10) as u8));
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
            (0.10204, 4, "0.102"),
            (f32::NAN, 2, "0"),
        ] {
            assert_eq!(decimal(value, places), expected);
        }
    }
}
