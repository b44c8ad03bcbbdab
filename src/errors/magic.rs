//! Magic cubes.

use std::fmt;

use crate::english::{counted, grouped};

crate::causes! {
    /// Why a text is not a cube. Lines and items count from 1.
    #[derive(Eq)]
    pub enum ReadError in "magic" {
        #[error("There are no rows of numbers here. Give the planes of a cube, a row to a line.")]
        Empty,
        #[error("This is too large. The limit is order 64, in at most 8 MB of text.")]
        TooLarge,
        #[error("Line {line}, item {item}: “{word}” is not a whole number.")]
        Word { line: usize, item: usize, word: String },
        #[error("Line {line}, item {item}: {word} is out of range. The limit is ±2,147,483,647.")]
        Range { line: usize, item: usize, word: String },
        #[error(
            "Line {line}, item {item}: “{word}” could be a fraction, or have its thousands marked. \
             Write whole numbers in digits alone."
        )]
        Grouped { line: usize, item: usize, word: String },
        #[error("Line {line} has {}, but most rows have {usual}.", counted(*found, "number"))]
        Row { line: usize, found: usize, usual: usize },
        #[error(
            "The plane that starts on line {line} has {}, but a plane of order {order} has {order}.",
            counted(*found, "row")
        )]
        Plane { line: usize, found: usize, order: usize },
        #[error(
            "{}: {} of {}. {}",
            line_range(*first_line, *last_line), counted(*rows, "row"), counted(*width, "number"),
            shape_advice(*rows, *width)
        )]
        Shape { first_line: usize, last_line: usize, rows: usize, width: usize },
        #[error(
            "This could be a cube of order {order}, or one of order {} with its totals: the last \
             number of every row, column and pillar is the sum of the others. If those are totals, \
             take out their plane.",
            order - 1
        )]
        CubeOrTotals { order: usize },
        #[error(
            "The numbers round this cube could be taken for labels and totals in more than one way, \
             which give different cubes. Take them out."
        )]
        AmbiguousMargins,
        #[error("Line {line}: “{word}” stands in the array, and is not a whole number.")]
        WordInArray { line: usize, word: String },
        #[error(
            "Line {line}: the array was printed with “...” in place of some numbers. Print all of \
             it, as numpy does with tolist()."
        )]
        Abridged { line: usize },
        #[error(
            "Line {line}: this plane's subscript is out of order, so the planes could be taken as \
             they stand or as they are numbered. Put them in order."
        )]
        PlaneOrder { line: usize },
        #[error("This JSON is not well formed: {0}.")]
        Syntax(String),
        #[error(
            "In the {notation}, {} {fault}.",
            if path.is_empty() { "the top level" } else { path }
        )]
        List { notation: &'static str, path: String, fault: ListFault },
    }
}

/// What is wrong with one item of some nested lists.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListFault {
    #[error("lists {}. Give one cube", counted(*.0, "object"))]
    Objects(usize),
    #[error("has no list named “cells”")]
    NoCells,
    #[error("lists {}, but most of its neighbours list {usual}", counted(*found, "item"))]
    Length { found: usize, usual: usize },
    #[error("is not a whole number within ±2,147,483,647")]
    NotWhole,
    #[error("holds {} numbers, but a cube holds n × n × n, for n from 3 to 64", product(.0))]
    Shape(Vec<usize>),
}

fn product(sizes: &[usize]) -> String {
    let sizes: Vec<_> = sizes.iter().map(usize::to_string).collect();
    if sizes.is_empty() { "no list of".to_owned() } else { sizes.join(" × ") }
}

fn line_range(first: usize, last: usize) -> String {
    if first == last { format!("Line {first}") } else { format!("Lines {first} to {last}") }
}

/// What a cube near to this shape would have.
fn shape_advice(rows: usize, width: usize) -> String {
    let distance = |order: &usize| order.pow(3).abs_diff(rows * width);
    let nearest = (3..=64).min_by_key(distance).unwrap_or(3);
    if rows == width && distance(&nearest) == 0 {
        "That could be one square or several planes. If they are planes, put a blank row between \
         their bands."
            .to_owned()
    } else if (3..=64).contains(&width)
        && rows > 1
        && ![rows * rows, nearest.pow(2)].contains(&width)
    {
        format!("A cube of order {width} has {} such rows.", width * width)
    } else {
        format!(
            "Orders run from 3 to 64. The nearest, {nearest}, has {} numbers, in {} rows of \
             {nearest} or {nearest} rows of {1}.",
            nearest.pow(3),
            nearest.pow(2)
        )
    }
}

crate::causes! {
    /// What was left out of a text to find its cube, or assumed about it.
    #[derive(Eq)]
    pub enum MagicNote in "magic" {
        #[error("Left out all but the lists of numbers, from: {0}")]
        Code(String),
        #[error("Each plane is filled a column at a time, as R and MATLAB fill it.")]
        ColumnMajor,
        #[error("Left out the labels on {}.", counted(*lines, "line"))]
        Labels { lines: usize },
        #[error("Left out {} beside the cube.", counted(*count, "total"))]
        Totals { count: usize },
        #[error(
            "{} not the sum of its numbers, on line {line}.",
            if *count == 1 { "One total is".to_owned() } else { format!("Of {count} wrong totals, the first is") }
        )]
        WrongTotals { count: usize, line: usize },
    }
}

/// A cell of a cube or a square, by its last so many of plane, row and column, each from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellName(pub Vec<usize>);

impl fmt::Display for CellName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let axes = ["plane", "row", "column"].iter().skip(3 - self.0.len());
        let parts: Vec<_> =
            axes.zip(&self.0).map(|(axis, at)| format!("{axis} {}", at + 1)).collect();
        formatter.write_str(&parts.join(", "))
    }
}

crate::causes! {
    /// Why what is typed for a square, a cell or a cube's number cannot be used.
    #[derive(Eq)]
    pub enum EntryError in "magic" {
        #[error("There are more than 16 numbers. A square has 16.")]
        LongSquare,
        #[error("A square has 16 numbers, and this has {0} so far.")]
        ShortSquare(usize),
        #[error("In {cell}, “{word}” is not a whole number from 1 to 16.")]
        NotInSquare { cell: CellName, word: String },
        #[error("This has both 0 and 16. Use 1 to 16, or 0 to 15.")]
        ZeroAndSixteen,
        #[error("{number} is in both {first} and {second}.")]
        Repeated { number: u8, first: CellName, second: CellName },
        #[error("{}: give a whole number from 1 to 64.", .cell.to_string().replacen('p', "P", 1))]
        NotInCube { cell: CellName },
        #[error("Give a number from 1 to {}.", grouped(.count))]
        NoSuchCube { count: usize },
    }
}

crate::causes! {
    /// Why there is no cube to show. A `class` is its name.
    #[derive(Eq)]
    pub enum MagicError in "magic" {
        #[error("The order must be from 3 to 64, not {0}.")]
        Order(usize),
        #[error("None exists: there is no {class} cube of order {order}, as {proof}.")]
        NoneExists { order: usize, class: String, proof: Impossibility },
        #[error("Known, but not built here: {class} cubes of order {order} are Mitsutoshi Nakamura's.")]
        NoConstruction { order: usize, class: String },
        #[error("Open: we know of no {class} cube of order {order}, and of no proof that there is none.")]
        OpenQuestion { order: usize, class: String },
        #[error("The cube that was built failed its check. This is a fault in Cubarium.")]
        FailedConstruction,
        #[error("A cube that the search found failed its check. This is a fault in Cubarium.")]
        FailedSearch,
        #[error(
            "No almost perfect cube{} has these numbers in these cells.",
            if *is_filtered { " of this kind" } else { "" }
        )]
        NoCompletion { is_filtered: bool },
        #[error("The square must hold 1 to 16.")]
        BadSquare,
        #[error("There is no such Sudoku cube.")]
        NoSuchSudoku,
    }
}

/// Why no cube of 1 to n³ has some class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossibility {
    #[error("its line equations force two cells to be equal")]
    EqualCells,
    #[error("it would hold a pandiagonal square of order 4k + 2 with an odd magic sum")]
    OddMagicSum,
    #[error("an even order must be a multiple of 8 for that")]
    NotMultipleOfEight,
    #[error("two opposite quarters of a diagonal square would have equal sums and an odd total")]
    OddQuarters,
    #[error("Mitsutoshi Nakamura reports")]
    Cited,
}
