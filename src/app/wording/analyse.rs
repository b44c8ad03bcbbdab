//! The words of the Analyse room, view by view.

use super::Shown;

// algorithms

pub(crate) const EASE_ADDS_2: &str = "Ease adds 2 for R or U; 3 for L, F, D, M or \
    Rw; 4 for a rotation; 5 for any other move; and 1 more for a half turn. Lower is easier.";
pub(crate) const CASES: &str = "Cases";
pub(crate) const MY_OWN: &str = "My own";
pub(crate) const THE_CASE: &str = "The case";
pub(crate) const MOVES_MAKE_STICKERS: &str = "The moves that make it, or its stickers.";
pub(crate) const MOVES_AND_METRIC: &str = "Moves and metric";
pub(crate) const FIND: &str = "Find";
pub(crate) const THE_WHOLE_SET: &str = "The whole set";
pub(crate) const SEARCH_STOPPED_BEFORE: &str = "This search was stopped before its end.";

pub(crate) fn lengths_leave_out(to_uppercase: Shown, ease: Shown) -> String {
    format!("Lengths are in {to_uppercase}, and leave out the free turns. {ease}")
}

pub(crate) const SORT_BY: &str = "Sort by";
pub(crate) const LENGTH: &str = "Length";
pub(crate) const EASE: &str = "Ease";
pub(crate) const SAVE_AS_CSV: &str = "Save as CSV";
pub(crate) const PRINT: &str = "Print";
pub(crate) const NO_MOVES_ARE_NEEDED: &str = "No moves are needed.";
pub(crate) const YOUR_CASE: &str = "Your case";

// batch

pub(crate) const REST_IN_CSV: &str = "… (the CSV has the rest)";
pub(crate) const POSITIONS_ONE_A_LINE: &str = "Positions, one a line";
pub(crate) const MOVES_STICKER_STRINGS: &str = "Moves, sticker strings, links or a timer's \
    export. A bad line gets its own error and stops nothing.";
pub(crate) const SOLVE_ALL: &str = "Solve all";

pub(crate) fn of_solved(done: Shown, total: Shown) -> String {
    format!("{done} of {total} solved")
}

pub(crate) fn stopped_after_of_positions(done: Shown, total: Shown) -> String {
    format!("Stopped after {done} of {total} positions.")
}

pub(crate) const GO_ON: &str = "Go on";

pub(crate) fn line(line: Shown, message: Shown) -> String {
    format!("Line {line}: {message}")
}

pub(crate) fn line_and_more(line: Shown, more: Shown, message: Shown) -> String {
    format!("Line {line} and {more} more: {message}")
}

pub(crate) const TIME_FOR_EACH: &str = "Time for each";
pub(crate) const FIRST_ANSWER: &str = "First answer";
pub(crate) const COUNT_QUARTER_TURNS: &str = "Count quarter turns";
pub(crate) const R_INNER_LAYER: &str = "r is the inner layer alone";

pub(crate) fn range(first: Shown, last: Shown) -> String {
    format!("{first} to {last}")
}

pub(crate) const PAGE: &str = "page";
pub(crate) const LINE_2: &str = "Line";
pub(crate) const POSITION: &str = "Position";
pub(crate) const SOLUTION: &str = "Solution";
pub(crate) const LINE_NOT_REACHED: &str = "This line was not reached.";

pub(crate) fn solved_mean_refused(
    count: Shown,
    mean: Shown,
    unit: Shown,
    refused: Shown,
) -> String {
    format!("{count} solved, in a mean of {mean:.2} {unit}; {refused} refused")
}

// drill

pub(crate) fn of_a_chosen_length(title: Shown) -> String {
    format!("{title}, of a chosen length")
}

pub(crate) fn a_chosen_case(title: Shown) -> String {
    format!("A chosen {title} case")
}

pub(crate) const ANY_POSITION: &str = "Any position";
pub(crate) const LEAVE: &str = "Leave";
pub(crate) const COLOUR: &str = "Colour";
pub(crate) const MOVES: &str = "Moves";
pub(crate) const ONE_PLACES: &str = ", in one of its places,";

pub(crate) fn on_needs_just(title: Shown, colour: Shown, which: Shown, length: Shown) -> String {
    format!("{title} on {colour}{which} needs just {length}. ")
}

pub(crate) fn each_leaves_on_top(title: Shown, cases: Shown) -> String {
    format!("Each leaves {title} {cases} on top. ")
}

// editor

pub(crate) const YOUR_MOVES: &str = "Your moves";
pub(crate) const TYPE_MOVES_PASTE: &str = "Type moves, or paste a Twizzle link";

// embed

pub(crate) const PUZZLE_MOVES: &str = "A puzzle and its moves";
pub(crate) const OPEN_IN_CUBARIUM: &str = "Open in Cubarium";
pub(crate) const CUBARIUM: &str = "Cubarium ↗";

// finder

pub(crate) const HIDE: &str = "Hide";
pub(crate) const MOVES_METRIC_AND_PRACTICE: &str = "Moves, metric and practice";
pub(crate) const SHOW_AN_ANSWERS_MOVES: &str = "Show an answer’s moves";
pub(crate) const ALL: &str = "All";
pub(crate) const ONE_AT_A_TIME: &str = "One at a time";
pub(crate) const NONE: &str = "None";
pub(crate) const ON_THESE_COLOURS: &str = "On these colours";
pub(crate) const NEXT_MOVE: &str = "Next move";
pub(crate) const SHOW: &str = "Show";
pub(crate) const ADD: &str = "Add";

pub(crate) fn shortest_tap_colour(to_uppercase: Shown) -> String {
    format!("The shortest, in {to_uppercase}. Tap a colour to see its pieces.")
}

pub(crate) fn show_all(count: Shown) -> String {
    format!("Show all {count}")
}

// mod

pub(crate) const TOOLS: &str = "Tools";
pub(crate) const STEPS: &str = "Steps";
pub(crate) const ALGORITHMS: &str = "Algorithms";
pub(crate) const SCRAMBLES: &str = "Scrambles";
pub(crate) const SOLVER: &str = "Solver";
pub(crate) const BATCH: &str = "Batch";

// options

pub(crate) const MASK_I_PAINT: &str = "A mask that I paint";
pub(crate) const A_SUBGROUP: &str = "A subgroup";
pub(crate) const GOAL: &str = "Goal";
pub(crate) const SOLVABLE_BY_THESE_MOVES: &str = "Solvable by these moves";
pub(crate) const MOVES_TO_USE: &str = "Moves to use";
pub(crate) const THE_USUAL_ONES: &str = "The usual ones";
pub(crate) const SUCH_R_U: &str = "Such as R U, or R U M Rw y.";
pub(crate) const FREE_BEFORE_AND_AFTER: &str = "Free before and after";
pub(crate) const SUCH_AS_U: &str = "Such as U.";
pub(crate) const COUNT_IN: &str = "Count in";
pub(crate) const SLICE_TURNS: &str = "Slice turns";
pub(crate) const FACE_TURNS: &str = "Face turns";
pub(crate) const QUARTER_TURNS: &str = "Quarter turns";
pub(crate) const ANSWERS_FOR_EACH: &str = "Answers for each";
pub(crate) const MOVES_INVERSE_TOO: &str = "Moves on the inverse too (NISS)";
pub(crate) const A_TAP_ASKS_FOR: &str = "A tap asks for";
pub(crate) const PIECE: &str = "Piece";
pub(crate) const STICKER: &str = "Sticker";
pub(crate) const GROUP_1: &str = "Group 1";
pub(crate) const GROUP_2: &str = "Group 2";
pub(crate) const GREY_IGNORED_STICKERS: &str = "Grey is ignored. Stickers of one group may \
    change places: one sticker of each edge asks only for their orientation, and all of a \
    piece’s only for its place.";
pub(crate) const MASK: &str = "Mask";
pub(crate) const CLEAR: &str = "Clear";

// scrambles

pub(crate) const POSITIONS_DRAWN_UNIFORMLY: &str = "Positions are drawn uniformly from all that \
    fit. With no step or case, none is nearer to solved than the WCA's regulations allow. These \
    scrambles are for practice: competitions use the WCA's own program.";

pub(crate) fn seed(hold_for_scrambling: Shown, drill: Shown, seed: Shown) -> String {
    format!("{hold_for_scrambling} {drill}Seed {seed}.")
}

pub(crate) const PRACTICE_SCRAMBLES: &str = ": practice scrambles";
pub(crate) const HOW_MANY: &str = "How many";
pub(crate) const SEED_OPTIONAL: &str = "Seed (optional)";
pub(crate) const NEW_SCRAMBLES: &str = "New scrambles";
pub(crate) const COPY_ALL: &str = "Copy all";
pub(crate) const SOLVE_IT: &str = "Solve it";

// steps

pub(crate) const SETUP: &str = "Setup";
pub(crate) const SCRAMBLE_STICKERS_LINK: &str = "A scramble, stickers or a link";
pub(crate) const NEW_SCRAMBLE: &str = "New scramble";
pub(crate) const COPY_CODE_EMBED: &str = "Copy the code to embed it";
pub(crate) const CODE_EMBED: &str = "The code to embed it";
pub(crate) const MOVE_BUTTONS_AND_NOTATION: &str = "Move buttons and notation";
pub(crate) const ROUND_BRACKETS_MOVES: &str = "Round brackets are moves on the inverse (NISS)";
