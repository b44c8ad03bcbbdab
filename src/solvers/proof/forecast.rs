//! How long a proof has left.

/// The searching that is left for one worker, at the pace so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// The length being searched, and the time to finish it.
    pub(super) length: u8,
    pub(super) length_ms: u64,
    /// The time for the whole proof, if no shorter solution turns up.
    pub(super) proof_ms: u64,
}

impl Forecast {
    pub fn in_words(self, workers: usize) -> String {
        let [this, all] = [self.length_ms, self.proof_ms].map(|ms| duration(ms / workers as u64));
        if self.proof_ms == self.length_ms {
            return format!("About {all} left, or less if a shorter solution turns up.");
        }
        let length = self.length;
        format!(
            "About {this} left for length {length}. If no shorter solution turns up, about \
             {all} in all."
        )
    }
}

/// A time in the largest unit that it holds twice, rounded up as roughly as a guess deserves.
pub fn duration(ms: u64) -> String {
    let units = [(86_400_000, "days"), (3_600_000, "h"), (60_000, "min")];
    let (unit_ms, unit) =
        units.into_iter().find(|(unit_ms, _)| ms >= 2 * unit_ms).unwrap_or((1000, "s"));
    let count = ms.div_ceil(unit_ms).max(1);
    format!("{} {unit}", if count > 20 { count.next_multiple_of(5) } else { count })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_rounded_up() {
        let times = [0, 7_100, 61_000, 130_000, 9_000_000, 400_000_000].map(duration);
        assert_eq!(times, ["1 s", "8 s", "65 s", "3 min", "3 h", "5 days"]);
    }
}
