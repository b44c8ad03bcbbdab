//! Bounds that other people have proved. The room shows them, but does not check them.

use twisty::PuzzleKind;

pub struct Cited {
    /// A lower bound that is higher than counting gives.
    pub lower: Option<u32>,
    pub upper: Option<u32>,
    pub source: &'static str,
    /// Each upper bound by stages: its name, and the worst case of each stage.
    pub methods: &'static [(&'static str, &'static [u32])],
    /// The steps of the first method, where it is known: what each does, and its states.
    pub steps: &'static [(&'static str, &'static str)],
}

static NOTHING: Cited = Cited {
    lower: None,
    upper: None,
    source: "We know of no published upper bound.",
    methods: &[],
    steps: &[],
};

/// By the puzzle's name. One of which nothing is published needs no entry.
static CITED: [(&str, Cited); 4] = [
    (
        "3x3x3",
        Cited {
            lower: Some(20),
            upper: Some(20),
            source: "God’s number is 20 (Rokicki, Kociemba, Davidson and Dethridge, 2010).",
            ..NOTHING
        },
    ),
    (
        "tartan",
        Cited {
            lower: Some(24),
            source: "One position needs 24 (Randelshofer, 2014). We know of no published upper bound.",
            ..NOTHING
        },
    ),
    (
        "4x4x4",
        Cited {
            lower: None,
            upper: Some(57),
            source: "At most 57 (Chen, 2013; confirmed by Rokicki, 2015). A Wikipedia draft reports \
                     55, for which we found no primary source.",
            methods: &[
                ("Worst cases, proved", &[8, 13, 16, 20]),
                ("Worst cases, as reported", &[7, 12, 16, 20]),
            ],
            steps: &[
                ("Right and left centres onto their two faces", "735471"),
                ("The other centres onto their axes, and parity fixed", "38760321600"),
                ("Centres solved and edges paired", "7041323520000"),
                ("The rest, as a 3x3x3", "43252003274489856000"),
            ],
        },
    ),
    (
        "megaminx",
        Cited {
            upper: Some(114),
            source: "At most 114 (Botz, Whitmore and Rokicki, 2025, in a forum). A Wikipedia draft \
                     gives 194, without a method.",
            methods: &[("Older bound, as reported", &[194]), ("Bound of 2025", &[114])],
            ..NOTHING
        },
    ),
];

/// What is published of a puzzle, unless it is small enough for a census to settle.
pub fn cited(puzzle: PuzzleKind) -> Option<&'static Cited> {
    let entry = CITED.iter().find(|(name, _)| *name == puzzle.name());
    (!puzzle.is_small()).then(|| entry.map_or(&NOTHING, |entry| &entry.1))
}

/// The puzzles that have an upper bound by stages, with what is published of them.
pub fn staged_puzzles() -> Vec<(PuzzleKind, &'static Cited)> {
    let published = PuzzleKind::ALL.into_iter().filter_map(|puzzle| Some((puzzle, cited(puzzle)?)));
    published.filter(|(_, cited)| !cited.methods.is_empty()).collect()
}

#[cfg(test)]
#[test]
fn every_entry_names_a_puzzle_and_its_bound_is_the_sum_of_a_method() {
    for (name, Cited { upper, methods, .. }) in &CITED {
        assert!(PuzzleKind::named(name).is_some(), "{name}");
        let mut sums = methods.iter().map(|(_, stages)| Some(stages.iter().sum()));
        assert!(methods.is_empty() || sums.any(|sum| sum == *upper), "{name}");
    }
}
