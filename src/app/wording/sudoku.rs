//! The words of the Sudorubikube room, view by view.

use super::Shown;

// exports

pub(crate) const PRINT_OR_SAVE: &str = "Print or save";
pub(crate) const ANSWER: &str = "Answer";
pub(crate) const PUZZLE: &str = "Puzzle";
pub(crate) const STICKERS: &str = "Stickers";
pub(crate) const WIDTH_REAL_CUBE: &str = "Width of the real cube";

pub(crate) fn mm(size: Shown) -> String {
    format!("{size} mm")
}

pub(crate) const UNDERLINE_6_8: &str = "Underline 6, 8 and 9 (easier)";
pub(crate) const PRINT: &str = "Print";
pub(crate) const TEXT: &str = "Text";

// make

pub(crate) const HAPPY_BIRTHDAY: &str = "Happy birthday!";
pub(crate) const MAKE_THE_PUZZLE: &str = "Make the puzzle";

pub(crate) fn made_puzzle_level(level: Shown) -> String {
    format!("Made a puzzle of level {level}")
}

pub(crate) const YOUR_PUZZLES: &str = "Your puzzles";
pub(crate) const MESSAGE: &str = "Message";
pub(crate) const FRIEND_SEES_WHEN: &str =
    "Your friend sees it when they finish. Leave it empty for a puzzle with no message.";
pub(crate) const WORDS_THAT_FIT: &str = "Words that fit";
pub(crate) const ANY: &str = "Any";
pub(crate) const HOW_LONG_SHOULD: &str = "How long should it take?";
pub(crate) const A_FEW_MINUTES: &str = "A few minutes";
pub(crate) const QUARTER_HOUR: &str = "A quarter of an hour";
pub(crate) const THE_FULL_PUZZLE: &str = "The full puzzle";
pub(crate) const TITLE_ANSWERS_AND_MORE: &str = "Title, answers and more";
pub(crate) const TITLE: &str = "Title";
pub(crate) const ACCEPTED_ANSWERS: &str = "Accepted answers";
pub(crate) const IF_MESSAGE_RIDDLE: &str = "If the message is a riddle. Part them with \
    commas; case, accents and punctuation do not count.";
pub(crate) const ALPHABET: &str = "Alphabet";
pub(crate) const UP_16_LETTERS: &str =
    "Up to 16 letters, for 1, 2 and so on. Leave it empty to have them chosen.";
pub(crate) const LEVEL: &str = "Level";
pub(crate) const READ_THE_BLANKS: &str = "Read the blanks";
pub(crate) const BY_ROWS: &str = "By rows";
pub(crate) const BY_FACES: &str = "By faces";
pub(crate) const LEAVE_IT_UNSCRAMBLED: &str = "Leave it unscrambled";
pub(crate) const HIDE_HINTS_AND_SOLVING: &str = "Hide hints and solving";

pub(crate) fn proved_one_solution(
    pieces: Shown,
    blanks: Shown,
    level: Shown,
    rules: Shown,
) -> String {
    format!(
        "{pieces} and {blanks}, proved to have one \
        solution. Level {level} ({rules}). Only solving it reveals the message."
    )
}

pub(crate) const FORM_CHANGED_SINCE: &str =
    "The form has changed since this was made. Make the puzzle again to include that.";
pub(crate) const SHARE_THE_PUZZLE: &str = "Share the puzzle";
pub(crate) const PLAY_IT: &str = "Play it";
pub(crate) const THE_PUZZLE: &str = "The puzzle";
pub(crate) const ITS_ANSWER_IN_LETTERS: &str = "Its answer, in letters";

// mod

pub(crate) const PLAY: &str = "Play";
pub(crate) const MAKE: &str = "Make";
pub(crate) const SOLVE: &str = "Solve";
pub(crate) const STICKER_CAN_STAND: &str = "A sticker can stand upright in only six \
    places: the same row and column of each face. A 6 is a 9 upside down, and an 8 is the same \
    both ways, so they have twelve. The stickers of one piece must all be upright at once, \
    which leaves a full corner one home and an edge a few.";
pub(crate) const ALL_UPRIGHT_DOES: &str = "All upright does not mean unscrambled: \
    turning an inner slice of the middle column keeps every number upright. The Sudoku has to \
    work too.";
pub(crate) const PUZZLE_INVENTED_CISRA: &str = "The puzzle was invented for the CiSRA Puzzle \
    Competition 2013, as puzzle 3E. The ready puzzle at level 4 hides its message, in a new \
    cube. Word suggestions come from SCOWL, copyright 2000-2011 Kevin Atkinson.";
pub(crate) const SUDORUBIKUBE: &str = "Sudorubikube";
pub(crate) const HOW_WORKS_WHERE: &str = "How it works, and where it comes from";

// play/board

pub(crate) const ARROW_KEYS_MOVE: &str = "Arrow keys move about a net, and Tab goes to \
    the next. Enter puts down the piece that you hold. Type 1 to 16 to fill in a cell; Space \
    switches to pencil marks and back. Delete erases, or takes a piece back. Escape lets go of \
    a piece.";
pub(crate) const TURN_THE_CUBE: &str = "Turn the cube";
pub(crate) const LOOSE_PIECES: &str = "Loose pieces";
pub(crate) const NUMBERS: &str = "Numbers";
pub(crate) const THE_CUBE: &str = "The cube";
pub(crate) const YOUR_ANSWER: &str = "Your answer";
pub(crate) const PENCIL_MARKS: &str = "Pencil marks";
pub(crate) const ERASE: &str = "Erase";
pub(crate) const ONE_FACE_TIME: &str = "One face at a time";
pub(crate) const SHOW_CONFLICTS: &str = "Show conflicts";
pub(crate) const SHOW_HOMES: &str = "Show homes";
pub(crate) const MARK_6_8: &str = "Mark 6, 8 and 9";
pub(crate) const KEYS: &str = "Keys";

// play/controller

pub(crate) fn numbers_would_not(cell_name: Shown) -> String {
    format!("Its numbers would not be upright at {cell_name}.")
}

pub(crate) fn no_fits_at(name: Shown, cell_name: Shown) -> String {
    format!("No {name} fits at {cell_name}.")
}

pub(crate) fn number_printed(cell_name: Shown) -> String {
    format!("The number at {cell_name} is printed.")
}

pub(crate) const GET_EVERY_NUMBER: &str =
    "Get every number upright first: a turn would cover this one.";

// play/drawings

pub(crate) fn choose_place_answer(kind: Shown) -> String {
    format!("Choose a place in your answer for this {kind}.")
}

pub(crate) fn no_free_home(kind: Shown) -> String {
    format!("This {kind} has no free home, so another piece or a number is wrong.")
}

pub(crate) fn tap_dashed_home(kind: Shown) -> String {
    format!("Tap a dashed home: there this {kind}'s numbers are upright.")
}

pub(crate) fn homes_none(words: Shown) -> String {
    format!("{words} Homes: none.")
}

pub(crate) fn homes(words: Shown, homes: Shown) -> String {
    format!("{words} Homes: {homes}.")
}

pub(crate) fn choose_piece_then(loose: Shown) -> String {
    format!("Choose a piece, then a place where its numbers are upright. Pieces left: {loose}.")
}

pub(crate) fn turn_cube_until(askew: Shown) -> String {
    format!("Turn the cube until every number is upright. Not yet upright: {askew}.")
}

pub(crate) fn every_number_upright(empty: Shown) -> String {
    format!("Every number is upright. Choose a cell, then its number. Blanks left: {empty}.")
}

pub(crate) const NUMBERS_ALL_FIT: &str =
    "The numbers all fit, but no turns could put the pieces like this.";
pub(crate) const EVERY_CELL_FILLED: &str =
    "Every cell is filled, but a number comes twice in a face or a band.";

// play/finish

pub(crate) fn blanks_read_spell(name: Shown) -> String {
    format!("The blanks, read by {name}, spell:")
}

pub(crate) const SOLVED: &str = "Solved";
pub(crate) const LETTERS_GIVENS_SHADED: &str = "In letters, with the givens shaded";
pub(crate) const IN_NUMBERS: &str = "In numbers";
pub(crate) const THAT_IS_RIGHT: &str = "That is right.";
pub(crate) const THAT_IS_NOT_IT: &str = "That is not it.";
pub(crate) const MESSAGE_RIDDLE_ANSWER: &str = "The message is a riddle. Its answer:";
pub(crate) const CHECK: &str = "Check";

// play/games

pub(crate) fn number(title: Shown, earlier: Shown) -> String {
    format!("{title}, number {earlier}")
}

pub(crate) const YOUR_PROGRESS_WAS_CLEARED: &str = "Your progress was cleared";
pub(crate) const SHARE_MY_PROGRESS: &str = "Share my progress";
pub(crate) const START_AGAIN: &str = "Start again";
pub(crate) const REMOVE: &str = "Remove";
pub(crate) const SHOW_THE_SOLUTION: &str = "Show the solution";

// play/guide

pub(crate) const NEW_LEARN_3: &str = "New? Learn in 3 minutes";
pub(crate) const I_KNOW_THE_RULES: &str = "I know the rules";
pub(crate) const ALL_THERE_NUMBERS: &str =
    "That is all there is to it: numbers upright, and 1 to 16 in each face and band.";
pub(crate) const ON_TO_YOUR_PUZZLE: &str = "On to your puzzle";

// play/hints

pub(crate) const SETTER_HIDDEN_HINTS: &str = "The setter has hidden hints.";
pub(crate) const MAKE_THE_TURN: &str = "Make the turn";
pub(crate) const HINT: &str = "Hint";
pub(crate) const EXPLAIN_IT: &str = "Explain it";
pub(crate) const TAKE_THE_STEP: &str = "Take the step";
pub(crate) const NEXT: &str = "Next: ";

pub(crate) fn arrows_show_home(left: Shown) -> String {
    format!(", as the arrows show. Home in {left}.")
}

// play/mod

pub(crate) const UNSCRAMBLE: &str = "Unscramble";
pub(crate) const ON_PAPER: &str = "On paper";
pub(crate) const BY_TURNING: &str = "By turning";

// play/tray

pub(crate) const HOMES_2: &str = "Homes";

pub(crate) fn put_at(cell_name: Shown) -> String {
    format!("Put at {cell_name}")
}

// solve

pub(crate) const OR_ENTER_IT: &str = "Or enter it on the net";
pub(crate) fn solutions_details_below(count_in_words: Shown) -> String {
    format!("Solutions: {count_in_words}. The details are below.")
}

pub(crate) const THE_PUZZLE_AS_TEXT: &str = "The puzzle as text";
pub(crate) const CLEAR: &str = "Clear";
pub(crate) const CHOOSE_CELL_THEN: &str =
    "Choose a cell, then its number, and turn it. Keys: digits, R to turn, Delete.";
pub(crate) const TURN_IT: &str = "Turn it";
pub(crate) const BLANK: &str = "Blank";

// steps

pub(crate) fn step_of(index: Shown, count: Shown) -> String {
    format!("Step {index} of {count}")
}

pub(crate) const STEP: &str = "step";
pub(crate) const EVERY_FACE_BAND: &str =
    "Every face and band holds 1 to 16. This puzzle hides no message.";
pub(crate) const EVERY_FACE_BAND_HOLDS: &str = "Every face and band holds 1 to 16.";
pub(crate) const WERE_SENT_MESSAGE: &str = "Were you sent a message? Read the blanks";

// verdict

pub(crate) const THERE_NO_BLANKS: &str = "There are no blanks, so there is no message.";
pub(crate) const THE_ONE_BLANK_SPELLS: &str = "The one blank spells:";

pub(crate) fn the_read_by_spell(count: Shown, order: Shown) -> String {
    format!("The {count}, read by {order}, spell:")
}

pub(crate) const UNIQUE_ONE_SOLUTION: &str = "Unique: one solution";
pub(crate) const COMPLETED_GIVENS_SHADED: &str = "Completed, with the givens shaded";
pub(crate) const IN_LETTERS: &str = "In letters";
pub(crate) const STEP_BY_STEP: &str = "Step by step";

pub(crate) fn level_and_rules(level: Shown, rules: Shown) -> String {
    format!("Level {level}: {rules}")
}

pub(crate) const STEP_2: &str = "Step";
pub(crate) const SAVE_ALL_THE_STEPS: &str = "Save all the steps";
pub(crate) const AFTER_THIS_STEP: &str = "After this step";
pub(crate) const HOLD_REAL_CUBE: &str =
    "Hold the real cube with U on top and F towards you, as in the puzzle's net.";
pub(crate) const UNSCRAMBLE_A_REAL_CUBE: &str = "Unscramble a real cube";
pub(crate) const EVERY_NUMBER_UPRIGHT_COMPLETED: &str =
    "Every number is upright, as in the completed net.";
pub(crate) const FIND_THE_TURNS: &str = "Find the turns";

pub(crate) fn several_solutions(count_in_words: Shown) -> String {
    format!("Several solutions: {count_in_words}")
}

pub(crate) const NO_SOLUTION: &str = "No solution";
pub(crate) const PUZZLE_FAULT_MARKED: &str = "The puzzle, with the fault marked";
pub(crate) const AN_IMPOSSIBLE_PIECE: &str = "An impossible piece";
