//! All the almost perfect cubes, numbered in lexicographic order without being stored.
//!
//! The cubes themselves would take 71 MB. One of each class takes 1.5 MB, and a pass over its
//! images takes a few milliseconds.

use crate::four::images::{SOURCES, canonical, position, rearranged};
use crate::four::{self, Numbers, search};
use crate::messages::Summary;
use crate::state::Filter;
use crate::{Line, Symmetry};

const MAGIC_SUM: u8 = 130;

/// The four ways to renumber the slices of every axis that keep all lines, up to reflection.
const RENUMBERINGS: [[usize; 4]; 4] = [[0, 1, 2, 3], [0, 2, 1, 3], [1, 0, 3, 2], [1, 3, 0, 2]];

/// Some of the cubes that fit a request.
#[derive(Debug)]
pub struct Selection {
    /// How many fit in all.
    pub total: usize,
    /// The number that all of those have in each cell, or 0 where they differ.
    pub forced: Numbers,
    pub cubes: Vec<Numbers>,
}

/// One class under the 48 symmetries. Its cubes differ, since a cube's numbers do.
struct Entry {
    numbers: Numbers,
    largest_miss: u8,
    binary: bool,
    reached: bool,
}

pub struct Catalogue {
    entries: Vec<Entry>,
    /// The canonical forms of the cubes that the construction makes, sorted.
    constructed: Vec<Numbers>,
    nearest_miss: u8,
}

impl Catalogue {
    /// The catalogue of these families. Each is checked, and none is given if one is wrong.
    pub fn new(families: &[Numbers]) -> Option<Self> {
        let lines: Vec<_> = Line::unbroken(4)
            .map(|line| [0, 1, 2, 3].map(|steps| position(line.cell(steps))))
            .take(72)
            .collect();
        let built = search::sudoku_cubes().into_iter().flat_map(|c| search::collection(&c));
        let mut constructed: Vec<_> = built.map(|numbers| canonical(&numbers)).collect();
        constructed.sort_unstable();
        constructed.dedup();
        let renumberings = RENUMBERINGS.map(|slices| {
            std::array::from_fn(|at| position(four::cell(at).map(|slice| slices[slice])) as u8)
        });
        let mut entries = Vec::with_capacity(families.len() * renumberings.len());
        for family in families {
            if !is_almost_perfect(family, &lines) {
                return None;
            }
            let (largest_miss, binary) = (largest_miss(family), is_binary(family, &lines));
            entries.extend(renumberings.iter().map(|sources| {
                let numbers = canonical(&rearranged(family, sources));
                let reached = constructed.binary_search(&numbers).is_ok();
                Entry { numbers, largest_miss, binary, reached }
            }));
        }
        let nearest_miss = entries.iter().map(|entry| entry.largest_miss).min()?;
        Some(Self { entries, constructed, nearest_miss })
    }

    pub fn summary(&self) -> Summary {
        let cubes = |classes: usize| (classes * Symmetry::COUNT) as u32;
        let count = |filter| cubes(self.classes(filter).count());
        let with_space_diagonal =
            self.classes(Filter::All).filter(|class| misses(class).contains(&0));
        Summary {
            cubes: count(Filter::All),
            classes: self.entries.len() as u32,
            families: (self.entries.len() / RENUMBERINGS.len()) as u32,
            with_space_diagonal: cubes(with_space_diagonal.count()),
            reached: count(Filter::Reached),
            nearest: count(Filter::Nearest),
            nearest_miss: self.nearest_miss.into(),
            not_binary: count(Filter::NotBinary),
        }
    }

    /// Whether the construction makes this cube or one of its images.
    pub fn is_reached(&self, numbers: &Numbers) -> bool {
        self.constructed.binary_search(&canonical(numbers)).is_ok()
    }

    /// How many cubes come before this one.
    pub fn rank(&self, numbers: &Numbers) -> usize {
        let (mut before, own_prefix) = (0, Image { class: numbers, sources: &SOURCES[0] }.prefix());
        self.visit(Filter::All, &[0; 64], |image| {
            let prefix = image.prefix().cmp(&own_prefix);
            before += usize::from(prefix.then_with(|| image.numbers().cmp(numbers)).is_lt());
        });
        before
    }

    /// Up to `count` of the cubes that agree with the `givens` (0 for an empty cell), in
    /// lexicographic order, after skipping the first `skip`.
    pub fn select(&self, filter: Filter, givens: &Numbers, skip: usize, count: usize) -> Selection {
        // A first pass counts the cubes by their first two numbers, so that only a few are sorted.
        let mut counts = vec![0; Image::PREFIXES];
        let mut agreement = Agreement::default();
        self.visit(filter, givens, |image| {
            counts[image.prefix()] += 1;
            agreement.add(image);
        });
        let (mut total, mut passed_over) = (0, 0);
        let mut wanted = vec![false; Image::PREFIXES];
        for (prefix, size) in counts.into_iter().enumerate() {
            wanted[prefix] = total + size > skip && total < skip.saturating_add(count);
            total += size;
            if total <= skip {
                passed_over = total;
            }
        }
        let mut cubes = Vec::new();
        self.visit(filter, givens, |image| {
            if wanted[image.prefix()] {
                cubes.push(image.numbers());
            }
        });
        cubes.sort_unstable();
        cubes.drain(..cubes.len().min(skip - passed_over));
        cubes.truncate(count);
        Selection { total, forced: agreement.numbers(), cubes }
    }

    fn classes(&self, filter: Filter) -> impl Iterator<Item = &Numbers> {
        let admits = move |entry: &&Entry| match filter {
            Filter::All => true,
            Filter::Reached => entry.reached,
            Filter::Unreached => !entry.reached,
            Filter::Nearest => entry.largest_miss == self.nearest_miss,
            Filter::NotBinary => !entry.binary,
        };
        self.entries.iter().filter(admits).map(|entry| &entry.numbers)
    }

    fn visit(&self, filter: Filter, givens: &Numbers, mut visitor: impl FnMut(Image)) {
        let givens: Vec<_> =
            givens.iter().copied().enumerate().filter(|given| given.1 > 0).collect();
        for class in self.classes(filter) {
            visit_images(class, &givens, &mut visitor);
        }
    }
}

#[inline(never)]
fn visit_images(class: &Numbers, givens: &[(usize, u8)], visitor: &mut impl FnMut(Image)) {
    for sources in SOURCES.iter() {
        let image = Image { class, sources };
        if givens.iter().all(|&(position, number)| image.number(position) == number) {
            visitor(image);
        }
    }
}

/// A cube that has not been written out.
#[derive(Clone, Copy)]
struct Image<'a> {
    class: &'a Numbers,
    sources: &'a Numbers,
}

impl Image<'_> {
    const PREFIXES: usize = 65 * 65;

    fn number(self, position: usize) -> u8 {
        self.class[usize::from(self.sources[position]) % 64]
    }

    fn prefix(self) -> usize {
        65 * usize::from(self.number(0)) + usize::from(self.number(1))
    }

    fn numbers(self) -> Numbers {
        rearranged(self.class, self.sources)
    }
}

/// The cells, with their numbers, in which all the cubes seen so far agree.
#[derive(Default)]
struct Agreement(Option<Vec<(usize, u8)>>);

impl Agreement {
    fn add(&mut self, image: Image) {
        let cells = self.0.get_or_insert_with(|| image.numbers().into_iter().enumerate().collect());
        cells.retain(|&(position, number)| image.number(position) == number);
    }

    fn numbers(self) -> Numbers {
        let mut numbers = [0; 64];
        for (position, number) in self.0.unwrap_or_default() {
            numbers[position] = number;
        }
        numbers
    }
}

fn is_almost_perfect(numbers: &Numbers, lines: &[[usize; 4]]) -> bool {
    let bit = |number: u8| 1_u64.checked_shl(u32::from(number).wrapping_sub(1)).unwrap_or(0);
    let sum = |line: &[usize; 4]| line.iter().map(|&position| numbers[position]).sum::<u8>();
    numbers.iter().fold(0, |set, &number| set | bit(number)) == u64::MAX
        && lines.iter().all(|line| sum(line) == MAGIC_SUM)
}

/// Whether each of the six bits of number − 1 is set in two cells of every line. That is: in an
/// even number of them, but not in all or none.
fn is_binary(numbers: &Numbers, lines: &[[usize; 4]]) -> bool {
    lines.iter().all(|line| {
        let [a, b, c, d] = line.map(|position| numbers[position] - 1);
        a ^ b ^ c ^ d == 0 && a & b & c & d == 0 && a | b | c | d == 63
    })
}

/// How far each space diagonal is from the magic sum.
fn misses(numbers: &Numbers) -> [u8; 4] {
    [[0, 0], [0, 3], [3, 0], [3, 3]].map(|[row, column]| {
        let cells = (0..4).map(|plane| numbers[position([plane, row ^ plane, column ^ plane])]);
        cells.sum::<u8>().abs_diff(MAGIC_SUM)
    })
}

/// How far the worst space diagonal is from the magic sum.
pub fn largest_miss(numbers: &Numbers) -> u8 {
    misses(numbers).into_iter().fold(0, u8::max)
}
