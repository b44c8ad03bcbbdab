//! Which numbers a cube holds: a normal cube has each of 1 to n³ once.

use std::fmt;

use crate::Cube;

/// How many numbers of each fault are named.
const NAMED: usize = 12;

/// A cube's numbers, held against the run of consecutive numbers that they come nearest to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inventory {
    /// Where the run starts: 0 or 1, unless the numbers fill another run exactly.
    pub first: i64,
    last: i64,
    missing: Vec<i64>,
    repeated: Vec<i64>,
    outside: Vec<i64>,
}

impl Inventory {
    pub fn of(cube: &Cube) -> Self {
        Self::of_numbers(cube.numbers())
    }

    pub fn of_numbers(numbers: &[i32]) -> Self {
        let least = numbers.iter().copied().min().map_or(1, i64::from);
        let from_least = Self::against(numbers, least);
        if from_least.is_consecutive() {
            return from_least;
        }
        let [from_zero, from_one] = [0, 1].map(|first| Self::against(numbers, first));
        if from_zero.missing.len() < from_one.missing.len() { from_zero } else { from_one }
    }

    fn against(numbers: &[i32], first: i64) -> Self {
        let mut counts = vec![0_u8; numbers.len()];
        let last = first + counts.len() as i64 - 1;
        let mut outside = Vec::new();
        for number in numbers.iter().copied().map(i64::from) {
            match usize::try_from(number - first).ok().and_then(|index| counts.get_mut(index)) {
                Some(count) => *count = count.saturating_add(1),
                None => outside.push(number),
            }
        }
        let counted = || (first..).zip(&counts);
        let missing = counted().filter_map(|(number, &count)| (count == 0).then_some(number));
        let mut repeated: Vec<_> =
            counted().filter_map(|(number, &count)| (count > 1).then_some(number)).collect();
        outside.sort_unstable();
        let runs = outside.chunk_by(|first, second| first == second);
        repeated.extend(runs.filter(|run| run.len() > 1).map(|run| run[0]));
        outside.dedup();
        Self { first, last, missing: missing.collect(), repeated, outside }
    }

    /// Whether the cube holds every number of its run once.
    pub fn is_consecutive(&self) -> bool {
        self.missing.is_empty()
    }
}

impl fmt::Display for Inventory {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_consecutive() {
            return write!(formatter, "{} to {}, each once", self.first, self.last);
        }
        write!(formatter, "not {} to {}", self.first, self.last)?;
        let faults =
            [("missing", &self.missing), ("repeated", &self.repeated), ("outside", &self.outside)];
        for (fault, numbers) in faults.into_iter().filter(|(_, numbers)| !numbers.is_empty()) {
            let named: Vec<_> = numbers.iter().take(NAMED).map(i64::to_string).collect();
            write!(formatter, "; {fault} {}", named.join(", "))?;
            if numbers.len() > NAMED {
                write!(formatter, " and {} more", numbers.len() - NAMED)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(first: i32, changes: &[(usize, i32)], expected: &str) {
        let mut numbers: Vec<_> = (first..first + 27).collect();
        for &(position, number) in changes {
            numbers[position] = number;
        }
        assert_eq!(Inventory::of(&Cube::new(numbers).unwrap()).to_string(), expected);
    }

    #[test]
    fn any_full_run_is_consecutive() {
        check(1, &[], "1 to 27, each once");
        check(0, &[], "0 to 26, each once");
        check(-13, &[], "-13 to 13, each once");
    }

    #[test]
    fn faults_are_named() {
        check(1, &[(0, 7)], "not 1 to 27; missing 1; repeated 7");
        check(0, &[(5, 99)], "not 0 to 26; missing 5; outside 99");
        check(1, &[(4, -3), (5, -3)], "not 1 to 27; missing 5, 6; repeated -3; outside -3");
    }

    #[test]
    fn long_lists_are_cut_short() {
        let text = Inventory::of(&Cube::from_fn(3, |_| 1)).to_string();
        assert!(text.ends_with("11, 12, 13 and 14 more; repeated 1"), "{text}");
    }
}
