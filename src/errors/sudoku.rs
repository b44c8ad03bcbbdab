//! The Sudorubikube.

use crate::english::{counted, listed};
use crate::link::LinkError;

crate::causes! {
    /// Why a text is not a puzzle. A `row` is its name, such as "row 6 of the net (L21 to R24)".
    #[derive(Eq)]
    pub enum ReadError in "sudoku" {
        #[error("The text is over {0} bytes long, so it is not one puzzle.")]
        TooLong(usize),
        #[error("There is no net here. A net has 16 rows of stickers such as 12^ or a dot.")]
        NoNet,
        #[error("The net stops after {rows} of its 16 rows: {missing} is missing.")]
        TooFewRows { rows: usize, missing: String },
        #[error("The net already has its 16 rows, and this is one more.")]
        TooManyRows,
        #[error("\"{word}\" in {row} is not a sticker. {}", sticker_advice(word))]
        NotASticker { word: String, row: String },
        #[error(
            "Found {} in {row}, which needs {wanted}.{}",
            counted(*found, "sticker"), row_advice(*found, *wanted)
        )]
        RowLength { row: String, found: usize, wanted: usize },
        #[error("\"{0}:\" was given before, with another value.")]
        RepeatedHeader(&'static str),
        #[error("Start this line with \"{0}:\", or with \"title:\" if it is one.")]
        MisspeltKey(&'static str),
        #[error("After \"{key}:\" write {}.", listed(values, "or"))]
        HeaderValue { key: &'static str, values: [&'static str; 2] },
        #[error("The answer hashes are damaged: each has 16 hexadecimal digits.")]
        DamagedHash,
        #[error("The sealed message is damaged. Without this line, the puzzle still has its letters.")]
        DamagedMessage,
        #[error("“{0}” is not the name of a cell, such as F23.")]
        NotACell(String),
        #[error("After \"answer-hashes:\" write the salt, and then at least one hash.")]
        NoHashes,
        #[error("This is a second link. Give one puzzle at a time.")]
        SecondLink,
        #[error("This link holds no Sudorubikube.")]
        OtherLink,
        #[error("{0}")]
        BadLink(#[from] LinkError),
        #[error("{0}")]
        BadSetting(#[from] SettingError),
    }
}

fn sticker_advice(word: &str) -> &'static str {
    if word.ends_with('*') {
        "A * marks a blank in an answer; in a puzzle, write a dot in its place."
    } else {
        "Write a number from 1 to 16, with ^ > v or < after it, or a dot for a blank."
    }
}

fn row_advice(found: usize, wanted: usize) -> &'static str {
    match (found, wanted) {
        (4, 12) => " L, F and R stand side by side, and U has four rows above them.",
        (12, 4) => " Only rows 5 to 8 have 12: is a row missing or doubled above?",
        _ if found < wanted => " Write a dot for each blank.",
        _ => "",
    }
}

crate::causes! {
    /// Why no puzzle can have a title, an alphabet, answers, a level or a message.
    #[derive(Eq)]
    pub enum SettingError in "sudoku" {
        #[error("A title has at most {0} characters.")]
        LongTitle(usize),
        #[error("An alphabet holds letters and digits, and {0} is neither.")]
        NotALetter(char),
        #[error(
            "A cube has 16 numbers, and this message has {found} different letters. Reword it to do \
             without {} of its rarest: {}.",
            found - 16,
            commas(.rarest)
        )]
        TooManyLetters { found: usize, rarest: Vec<char> },
        #[error("An alphabet has at most 16 letters, and {0} is the 17th.")]
        LongAlphabet(char),
        #[error("A puzzle accepts at most {most} answers, and this has {found}.")]
        TooManyAnswers { found: usize, most: usize },
        #[error("Levels run from 1 to {0}.")]
        NoSuchLevel(usize),
        #[error("A message has at most {0} characters.")]
        LongMessage(usize),
        #[error("The alphabet {alphabet} has no {}.", commas(letters))]
        NotInAlphabet { alphabet: String, letters: Vec<char> },
        #[error("A cube has six of each letter, too few of {}.", commas(.letters))]
        OverSixOfALetter { letters: Vec<char> },
        #[error(
            "Only one letter can come six times, but {} do: with no sticker for two numbers, they \
             could change places.",
            commas(.letters)
        )]
        SixOfTwoLetters { letters: Vec<char> },
        #[error(
            "Read by {order}, the cube has {stretches} stretches, and no letter can come twice in \
             one. Repeated letters use them up after {fitted} of the {letters} letters. {}",
            if *fits_by_rows {
                "It is within the limit when read by rows."
            } else {
                "Reword it so that repeats come further apart, or shorten it."
            }
        )]
        TooManyRepeats {
            order: &'static str,
            stretches: usize,
            fitted: usize,
            letters: usize,
            fits_by_rows: bool,
        },
    }
}

fn commas(letters: &[char]) -> String {
    letters.iter().map(char::to_string).collect::<Vec<_>>().join(", ")
}

crate::causes! {
    /// Why a job has nothing to show.
    pub enum SudokuError in "sudoku" {
        #[error("That needs a puzzle with one solution, and this one has none.")]
        NoSolution,
        #[error("That needs a puzzle with one solution, and this one has several.")]
        SeveralSolutions,
        #[error(
            "The search ran out of time without finding a cube with one solution. One may still \
             exist: try again{}.",
            if *has_message { ", or shorten the message" } else { "" }
        )]
        OutOfTime { has_message: bool },
        #[error(
            "The search ran out of time without finding a cube of level {wanted}; the nearest was \
             of level {found}. One may still exist: try again{}, or settle for level {found}.",
            match (has_message, found < wanted) {
                (false, _) => "",
                (true, true) => ", use a longer message",
                (true, false) => ", use a shorter message",
            }
        )]
        LevelNotReached { wanted: u8, found: u8, has_message: bool },
        #[error("The answer failed its check, so it is not shown. This is a fault in Cubarium.")]
        FailedCheck,
    }
}

crate::causes! {
    /// Why a puzzle does not have exactly one solution.
    pub enum Flaw in "sudoku" {
        #[error(
            "The numbers of {} cannot all stand upright {}. Check which way they point.",
            pieces.join(", "),
            if *scrambled { "anywhere" } else { "on a cube that is not scrambled" }
        )]
        ImpossiblePieces { pieces: Vec<String>, scrambled: bool },
        #[error("{stickers} stickers show {number}, and a cube has only six.")]
        OverSixOfANumber { number: u8, stickers: usize },
        #[error("{0} stickers show 6 or 9, and a cube has only twelve.")]
        OverTwelveSixesAndNines(usize),
        #[error(
            "The pieces fit if the cube is taken apart, but no turns get there: a corner is \
             twisted, or two corners or centres have changed places."
        )]
        Unreachable,
        #[error("Every piece has a home, but no arrangement lets each face and band hold 1 to 16.")]
        NoArrangement,
        #[error("These two differ at {}.", first_cells(.cells))]
        DifferentNumbers { cells: Vec<String> },
        #[error("These two have the same numbers but different blanks, at {}.", first_cells(.cells))]
        DifferentBlanks { cells: Vec<String> },
    }
}

fn first_cells(names: &[String]) -> String {
    const MOST: usize = 12;
    match names.split_at_checked(MOST) {
        Some((named, rest @ [_, ..])) => format!("{}, and {} more", named.join(", "), rest.len()),
        _ => names.join(", "),
    }
}

crate::causes! {
    /// What became of a part of the input that had no plain use. Lines count from 1.
    #[derive(Eq)]
    pub enum SudokuNote in "sudoku" {
        #[error("Line {line}, “{text}”, is left out. If it is a setting, start it with \"{key}:\".")]
        MisspeltHeader { line: usize, text: String, key: &'static str },
        #[error("Line {line}, “{text}”, is left out: it is neither a setting nor a row of the net.")]
        StrayLine { line: usize, text: String },
        #[error("So {} {}.", if *count == 1 { "is" } else { "are" }, counted(*count, "more line"))]
        MoreStrayLines { count: usize },
        #[error("Line {line}, “{text}”, is taken as the title.")]
        TakenAsTitle { line: usize, text: String },
        #[error("The message has no letters, so the puzzle hides none: its blanks are random.")]
        MessageWithoutLetters,
        #[error("The alphabet has no letters, so one is chosen.")]
        AlphabetWithoutLetters,
        #[error("An empty answer is left out.")]
        EmptyAnswer,
        #[error("Commas part answers, so each part of “{0}” is an answer of its own.")]
        SplitAnswer(String),
        #[error("Turns are given only for a puzzle with one solution.")]
        NoTurns,
    }
}
