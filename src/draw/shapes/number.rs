//! Numbers as SVG and charts write them.

/// A number rounded to at most `places` decimals, without trailing zeros.
pub fn decimal(value: f32, places: u32) -> String {
    let mut text = String::new();
    push_decimal(&mut text, value, places);
    text
}

/// Writes the digits by hand: a large cube has 100,000 numbers in each frame.
fn push_decimal(text: &mut String, value: f32, places: u32) {
    let scaled = (f64::from(value) * f64::from(10_u32.pow(places))).round() as i64;
    let (mut rest, mut places) = (scaled.unsigned_abs(), places as usize);
    while places > 0 && rest % 10 == 0 {
        (rest, places) = (rest / 10, places - 1);
    }
    let (mut digits, mut count) = ([0; 20], 0);
    while rest > 0 || count <= places {
        (digits[count], rest, count) = (b'0' + (rest % 10) as u8, rest / 10, count + 1);
    }
    if scaled < 0 {
        text.push('-');
    }
    while count > 0 {
        if count == places {
            text.push('.');
        }
        count -= 1;
        text.push(char::from(digits[count]));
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
