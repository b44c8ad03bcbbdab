//! The words of the Magic cubes room, view by view.

use super::Shown;

// build

pub(crate) const FOUR_SQUARES_0S: &str = "Four squares of 0s and 1s, weighted 1, 2, 4 \
    and 8 in some order, add up to a pan magic square P: even its broken diagonals sum to 34. \
    Each plane of B is P with its rows and columns swapped in pairs. C holds 0 to 3 in every \
    row, column and pillar, and its plane diagonals sum to 6. So A = B + 16 C holds 1 to 64, \
    and those lines sum to 34 + 16 × 6 = 130. A space diagonal of B repeats one corner of P, so \
    those of A sum to 96 + 4 × that corner, which is never 130. The method is from \
    entertainmentmathematics.nl.";
pub(crate) const INGREDIENTS: &str = "Ingredients";
pub(crate) const ORDER_OF_WEIGHTS: &str = "Order of weights";
pub(crate) const TYPE_SQUARE_OWN: &str = "Type a square of your own";
pub(crate) const SQUARE_P: &str = "Square P";
pub(crate) const NUMBERS_1_16: &str =
    "The numbers 1 to 16. Many magic squares work without being pan magic.";
pub(crate) const HOW_IT_WORKS: &str = "How it works";

pub(crate) fn binary(pair: Shown) -> String {
    format!("Binary {pair}")
}

pub(crate) const SUDOKU_CUBE_C: &str = "Sudoku cube C";
pub(crate) const PLANES_B_C: &str = "The planes of B, C and A";
pub(crate) const CONSTRUCTION_AS_SVG: &str = "Construction as SVG";
pub(crate) const POINT_CELL_TAP: &str =
    "Point at a cell, or tap it, to see where its number came from.";

pub(crate) fn n_16_from_row(a: Shown, b: Shown, c: Shown, row: Shown, column: Shown) -> String {
    format!("{a} = {b} + 16 × {c}. The {b} is from row {row}, column {column} of P.")
}

// check

pub(crate) const CUBE_SQUARE_ORDER: &str = "A cube or a square of order 3 to 64: planes \
    stacked or side by side, CSV, JSON or an array from a program. Labels and totals are left \
    out, and numbers may start at 0.";
pub(crate) const TYPE_PASTE_CUBE: &str = "Type or paste a cube";
pub(crate) const CUBE_BELOW_TOO: &str =
    "The cube below is too large to edit here. Type or paste to replace it.";
pub(crate) const CHECK_A_CUBE: &str = "Check a cube";
pub(crate) const YOUR_CUBE: &str = "Your cube";
pub(crate) const CLEAR: &str = "Clear";

// checked

pub(crate) const THOSE_THAT_MATTER: &str = "Those that matter";
pub(crate) const NONE: &str = "None";
pub(crate) const ROWS_COLUMNS_PILLARS: &str = "Rows, columns, pillars";
pub(crate) const PLANE_DIAGONALS: &str = "Plane diagonals";
pub(crate) const SPACE_DIAGONALS: &str = "Space diagonals";
pub(crate) const BROKEN_PLANE_DIAGONALS: &str = "Broken plane diagonals";
pub(crate) const BROKEN_SPACE_DIAGONALS: &str = "Broken space diagonals";
pub(crate) const SHOW: &str = "Show";
pub(crate) const LIGHT_FAILING_LINES: &str = "Light failing lines";
pub(crate) const SLICE_BY: &str = "Slice by";
pub(crate) const PLANES: &str = "Planes";
pub(crate) const ROWS: &str = "Rows";
pub(crate) const COLUMNS: &str = "Columns";

// construct

pub(crate) const AUTHORS_CALL_BOTH: &str = "Authors call both diagonal and Nasik cubes \
    “perfect”, so the line counts are always shown beside a class. A broken diagonal leaves by \
    one side and comes back by the other. In an associated cube, all pairs of cells opposite \
    through the centre have one sum.";
pub(crate) const CONSTRUCT_A_CUBE: &str = "Construct a cube";
pub(crate) const ORDER: &str = "Order";
pub(crate) const CLASS: &str = "Class";
pub(crate) const ASSOCIATED: &str = "Associated";
pub(crate) const SEE_PUBLISHED_CUBES: &str = "See published cubes";
pub(crate) const WHAT_THE_CLASSES_MEAN: &str = "What the classes mean";
pub(crate) const THE_CLASSES: &str = "The classes";
pub(crate) const LINES_MAGIC_SUM: &str = "Lines with the magic sum";

// count

pub(crate) const ALL_CUBES: &str = "All cubes";
pub(crate) const REACHED_BY_THE_CONSTRUCTION: &str = "Reached by the construction";
pub(crate) const NOT_REACHED_BY_IT: &str = "Not reached by it";
pub(crate) const NEAREST_TO_PERFECT: &str = "Nearest to perfect";
pub(crate) const NOT_SUMS_BINARY: &str = "Not sums of binary cubes";
pub(crate) const N_72_LINE_SUMS: &str = "The 72 line sums leave 11 of the 64 numbers \
    free. Five of those fix the corners and the core, and split the other cells into twelve \
    fours, each placed by its least number. The search tries every way to fit the fours \
    together, for one cube out of each 192 that are rearrangements of one another. A class is a \
    cube with its 47 rotations and reflections. Cubes are numbered in dictionary order, and one \
    misses by the distance of its worst space diagonal from 130.";
pub(crate) const BROWSE: &str = "Browse";
pub(crate) const AMONG: &str = "Among";

pub(crate) fn computed_just_now(ms: Shown) -> String {
    format!("Computed just now by exhaustive search, in {ms} ms.")
}

pub(crate) const PERFECT_CUBE_ORDER: &str =
    " A perfect cube of order 4 would be among these, so there is none.";

pub(crate) fn nearest_perfect_missing(nearest_miss: Shown) -> String {
    format!("nearest to perfect, missing by {nearest_miss}")
}

pub(crate) const EVERY_ALMOST_PERFECT: &str = "Every almost perfect cube of order 4";
pub(crate) const ALMOST_PERFECT_CUBES: &str = "almost perfect cubes";
pub(crate) const CLASSES: &str = "classes";
pub(crate) const REACHED_BY_THE_CONSTRUCTION_2: &str = "reached by the construction";
pub(crate) const CORRECT_SPACE_DIAGONAL: &str = "with a correct space diagonal";
pub(crate) const SEARCH_AGAIN: &str = "Search again";
pub(crate) const HOW_THEY_ARE_COUNTED: &str = "How they are counted";

pub(crate) fn plane_row_column(plane: Shown, row: Shown, column: Shown) -> String {
    format!("Plane {plane}, row {row}, column {column}")
}

pub(crate) fn fill_cells_complete(filled: Shown) -> String {
    format!("Fill in cells to complete{filled}")
}

pub(crate) const TYPE_ANY_1: &str =
    "Type any of 1 to 64. Numbers that yours decide appear in grey.";
pub(crate) const CLEAR_CELLS: &str = "Clear cells";

pub(crate) fn plane(plane: Shown) -> String {
    format!("Plane {plane}")
}

// existence

pub(crate) const WHAT_BUILT_CHECKED: &str = "What is built is checked line by line. What \
    is known or open is cited from Mitsutoshi Nakamura's Magic Cubes and Tesseracts.";
pub(crate) const KNOWN_BUT_NOT: &str = "known, but not built here";

pub(crate) fn impossible_as(proof: Shown) -> String {
    format!("impossible, as {proof}")
}

pub(crate) const WHICH_ASSOCIATED_CUBES_EXIST: &str = "Which associated cubes exist";
pub(crate) const WHICH_CUBES_EXIST: &str = "Which cubes exist";
pub(crate) const BUILT_HERE: &str = "● Built here.";
pub(crate) const KNOWN_BUT_NOT_BUILT: &str = "○ Known, but not built here.";
pub(crate) const OPEN_WE_KNOW: &str =
    "? Open: we know of no cube, and of no proof that there is none.";

pub(crate) fn impossible_as_2(at: Shown, proof: Shown) -> String {
    format!("×{at} Impossible, as {proof}.")
}

// export

pub(crate) const COPY: &str = "Copy";
pub(crate) const PRINT: &str = "Print";

pub(crate) fn magic_sum(title: Shown, name: Shown, magic: Shown) -> String {
    format!("{title}: {name}, magic sum {magic}")
}

// galleries

pub(crate) const THE_SUDOKU_CUBES: &str = "The Sudoku cubes";
pub(crate) const CUBES_ONE_SQUARE: &str = "The cubes of one square";
pub(crate) const CUBES_ONE_SUDOKU: &str = "The cubes of one Sudoku cube";
pub(crate) const IMAGES_ONE_CUBE: &str = "The images of one cube";
pub(crate) const THE_BASE_CUBES: &str = "The base cubes";
pub(crate) const BASE_CUBES_ALL: &str = "The base cubes with all their images";
pub(crate) const PUBLISHED_CUBES: &str = "Published cubes";
pub(crate) const GALLERIES: &str = "Galleries";
pub(crate) const GALLERY: &str = "Gallery";
pub(crate) const SQUARE_P_ONE: &str = "The square P is the one chosen under Build.";

// lines

pub(crate) const LINES_THROUGH_THIS_CELL: &str = "Lines through this cell";

pub(crate) fn of_the_1_fails(name: Shown) -> String {
    format!("Of the {name}, 1 fails")
}

pub(crate) fn the_failing(count: Shown, name: Shown) -> String {
    format!("The {count} failing {name}")
}

pub(crate) fn the_first_of_failing(most_failing: Shown, count: Shown, name: Shown) -> String {
    format!("The first {most_failing} of {count} failing {name}")
}

pub(crate) fn the_are_all_correct(size: Shown, name: Shown) -> String {
    format!("The {size} {name} are all correct")
}

pub(crate) fn of_the_1_fails_2(size: Shown, name: Shown) -> String {
    format!("Of the {size} {name}, 1 fails")
}

pub(crate) fn the_all_fail(size: Shown, name: Shown) -> String {
    format!("The {size} {name} all fail")
}

pub(crate) fn of_the_fail(size: Shown, name: Shown, count: Shown) -> String {
    format!("Of the {size} {name}, {count} fail")
}

pub(crate) fn plane_row_column_holds(
    plane: Shown,
    row: Shown,
    column: Shown,
    cell: Shown,
) -> String {
    format!("Plane {plane}, row {row}, column {column} holds {cell}.")
}

pub(crate) const SELECT_CELL_LINE: &str =
    "Select a cell, or a line below, to see it in both views.";

pub(crate) fn not(magic: Shown) -> String {
    format!(", not {magic}")
}

// listing

pub(crate) fn cube(end: Shown) -> String {
    format!("Cube {end}")
}

pub(crate) fn cubes_to(start: Shown, end: Shown) -> String {
    format!("Cubes {start} to {end}")
}

pub(crate) const CUBE_NUMBER: &str = "Cube number";
pub(crate) const CUBE_2: &str = "cube";
pub(crate) const A_RANDOM_CUBE: &str = "A random cube";

pub(crate) fn n_plane_1_of(bands: Shown, order: Shown) -> String {
    format!("{bands}\n(plane 1 of {order})")
}

pub(crate) const ALL_AS_CSV: &str = "All as CSV";

pub(crate) fn from_here_as_csv(count: Shown) -> String {
    format!("{count} from here as CSV")
}

pub(crate) const PAGE_AS_SVG: &str = "Page as SVG";

// mod

pub(crate) const THINGS_TO_DO: &str = "Things to do";

// requests

pub(crate) fn your_square(class: Shown) -> String {
    format!("Your square: {class}")
}

pub(crate) const START_AGAIN: &str = "Start again";

// slices

pub(crate) const THE_SLICES: &str = "The slices";

pub(crate) fn from_down_and_across(name: Shown, top: Shown, left: Shown) -> String {
    format!("{name}, from {top} down and {left} across")
}

pub(crate) const SLICE: &str = "Slice";
pub(crate) const MAP_SLICE: &str = "The map of the slice";
pub(crate) const THE_SLICE: &str = "The slice";

// solid

pub(crate) const PULL_APART: &str = "Pull apart";
pub(crate) const N_3D_VIEW_AS_SVG: &str = "3D view as SVG";

// square

pub(crate) const BIMAGIC_STAYS_MAGIC: &str =
    " It is bimagic: it stays magic when each number is squared.";

pub(crate) fn numbers_associated(inventory: Shown, negation: Shown, bimagic: Shown) -> String {
    format!("Its numbers are {inventory}. It is {negation}associated.{bimagic}")
}

pub(crate) const YOUR_SQUARE_2: &str = "Your square";
pub(crate) const CLASS_2: &str = "class";
pub(crate) const MAGIC_SUM_2: &str = "magic sum";
pub(crate) const ORDER_2: &str = "order";
pub(crate) const READ_AS_ONE_SQUARE: &str = "Read as one square.";
pub(crate) const LINES_MAGIC_SUM_CHECKED: &str = "Lines with the magic sum, checked just now";
pub(crate) const LINES: &str = "Lines";
pub(crate) const CORRECT: &str = "Correct";
pub(crate) const SQUARE_SUMS: &str = "The square, with its sums";

// verdict

pub(crate) const CLASS_LINES_ALONE: &str = "class, by its lines alone";

pub(crate) fn of(mark: Shown, correct: Shown, size: Shown) -> String {
    format!("{mark} {correct} of {size}")
}
