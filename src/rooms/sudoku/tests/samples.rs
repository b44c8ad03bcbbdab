//! The sample puzzles give their recorded answers.

use std::fs;
use std::path::Path;

use meter::{Meter, finish};
use sudoku::{Puzzle, deduce, solver, text};
use twisty::{Position, notation};

struct Sample {
    name: String,
    text: String,
    puzzle: Puzzle,
    answer: String,
}

impl Sample {
    fn value(&self, key: &str) -> Option<&str> {
        self.answer.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(": "))
    }

    fn solutions(&self) -> Vec<sudoku::Solution> {
        let mut found = Vec::new();
        finish(solver::solve(&self.puzzle.cube, 10, &mut found, &Meter::default()));
        found
    }
}

fn samples() -> Vec<Sample> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let sample = |path: std::path::PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let answer = fs::read_to_string(path.with_extension("answer")).unwrap();
        let name = path.file_name().unwrap().display().to_string();
        Sample { name, puzzle: text::read(&text).unwrap(), text, answer }
    };
    let samples: Vec<_> =
        paths.filter(|path| path.extension().unwrap() == "txt").map(sample).collect();
    assert_eq!(samples.len(), 15);
    samples
}

fn good_samples() -> impl Iterator<Item = Sample> {
    samples().into_iter().filter(|sample| sample.value("status") == Some("unique"))
}

#[test]
fn each_has_its_recorded_solutions() {
    for sample in samples() {
        let (Sample { name, puzzle, answer, .. }, solutions) = (&sample, sample.solutions());
        assert_eq!(solutions.len().to_string(), sample.value("solutions").unwrap_or("1"), "{name}");
        let is_impossible = sample.value("status") == Some("impossible piece");
        assert_eq!(!puzzle.cube.impossible_pieces().is_empty(), is_impossible, "{name}");
        for solution in solutions {
            let letters = solution.letters(puzzle.order, &puzzle.alphabet);
            assert!(solution.solves(&puzzle.cube), "{name}");
            assert!(answer.contains(&format!("letters: {letters}\n")), "{name}");
            assert!(answer.contains(&text::write_solution(&solution)), "{name}");
        }
    }
}

#[test]
fn only_the_twisted_corner_fits_when_loose_and_not_otherwise() {
    let unsolved = samples().into_iter().filter(|sample| sample.solutions().is_empty());
    let fits =
        |sample: &Sample| finish(solver::fits_when_loose(&sample.puzzle.cube, &Meter::default()));
    let names: Vec<String> = unsolved.filter(fits).map(|sample| sample.name).collect();
    assert_eq!(names, ["bad-4-twisted-corner.txt"]);
}

#[test]
fn the_recorded_scramble_takes_each_answer_to_its_puzzle() {
    for sample in good_samples() {
        let turns = notation::turns(sudoku::KIND, sample.value("scramble").unwrap());
        let position = Position::from_turns(sudoku::KIND, &turns);
        let scrambled = sample.solutions()[0].givens().after(&position);
        assert_eq!(scrambled, sample.puzzle.cube, "{}", sample.name);
    }
}

#[test]
fn each_has_its_recorded_level() {
    for sample in good_samples() {
        let level = finish(deduce::level(&sample.puzzle.cube, &Meter::default()));
        assert_eq!(level.to_string(), sample.value("level").unwrap()[..1], "{}", sample.name);
    }
}

#[test]
fn each_explanation_ends_at_the_solution_and_searches_only_at_level_six() {
    for sample in good_samples() {
        let (cube, solution) = (&sample.puzzle.cube, sample.solutions().remove(0));
        let steps = finish(deduce::explain(cube, &solution, &Meter::default()));
        assert_eq!(steps.last().unwrap().sheet.completed(cube), Some(solution));
        let searches = steps.iter().any(|step| step.title == "Search");
        assert_eq!(searches, sample.value("level").unwrap().starts_with('6'), "{}", sample.name);
    }
}

#[test]
fn each_is_written_back_as_it_was() {
    for Sample { text, puzzle, .. } in samples() {
        assert_eq!(text::write(&puzzle), text);
    }
}
