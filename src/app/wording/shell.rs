//! The words of Settings, About and the frame round the rooms, view by view.

use super::Shown;

// about

pub(crate) const CUBARIUM_SOLVES_PUZZLE: &str = "Cubarium solves the puzzle in your hand, \
    teaches you to solve it, and shows the mathematics behind it. After the first visit it \
    works offline, and your browser can install it.";
pub(crate) const EVERYTHING_RUNS_DEVICE: &str = "Everything runs on your device. There is no \
    account, no tracking and no cookie, and nothing is uploaded, not even a camera’s picture. \
    Your work is kept in this browser, and Settings exports or deletes it. What a link holds \
    comes after its #, which browsers never send to a server.";
pub(crate) const JIM_SAXE_DAN: &str =
    "Jim Saxe and Dan Hoey, “Four colors suffice”, Cube-Lovers, 1981: the Tartan.";
pub(crate) const CISRA_PUZZLE_COMPETITION: &str =
    "The CiSRA Puzzle Competition 2013, puzzle 3E: the Sudorubikube.";
pub(crate) const MAGIC_CUBES_ENTERTAINMENTMATHEMATICS: &str = "“Magic Cubes”, at \
    entertainmentmathematics.nl: almost perfect cubes from pan magic squares.";
pub(crate) const BREADONASTICKS_WIKIPEDIA_DRAFT: &str = "Breadonastick’s Wikipedia draft, “Rubik’s \
    Cube Variations’ Optimal Moves”: God’s numbers.";
pub(crate) const SOLVERS_BUILD_IDEAS: &str = "The solvers build on ideas of Herbert \
    Kociemba, Michael Reid, Tomas Rokicki, Chen Shuang and Sebastiano Tronto, and the magic \
    cubes on those of Mitsutoshi Nakamura and Marián Trenkler. The notation follows the WCA and \
    Twizzle. Suggested words are from Kevin Atkinson's SCOWL.";
pub(crate) const CHOOSE_PUZZLE_SCAN: &str = "Choose your puzzle. Scan it with the camera, \
    or paint its colours face by face. Or type its scramble under Moves.";
pub(crate) const FOLLOW_SOLUTION_ONE: &str = "Follow the solution one turn at a time. If \
    you go wrong, press “My cube looks different”.";
pub(crate) const TEACH_ME_SOLVES: &str =
    "“Teach me” solves the same puzzle by a method that you can learn.";
pub(crate) const TYPE_SETUP_OWN: &str =
    "Type a setup and your own moves, with comments after //. The picture follows the caret.";
pub(crate) const CHOOSE_GOAL_FIND: &str = "Choose a goal to find the shortest way to it \
    on each colour. Add puts an answer in your moves.";
pub(crate) const OTHER_TABS_LIST: &str = "The other tabs list algorithms for a case, \
    make scrambles, prove a solution shortest, and solve batches.";
pub(crate) const PUZZLES_GODS_NUMBER: &str =
    "A puzzle’s God’s number is the most moves that any position needs.";
pub(crate) const SMALL_PUZZLE_CENSUS: &str = "On a small puzzle, Census counts every \
    position and you watch it appear. On a large one it can only be fenced in, by lower and \
    upper bounds.";
pub(crate) const EACH_FIGURE_SAYS: &str =
    "Each figure says whether it was computed here or is cited.";
pub(crate) const N_1981_JIM_SAXE: &str = "In 1981 Jim Saxe and Dan Hoey gave each long \
    diagonal of a cube one of four colours, and made every cubie a small copy of it.";
pub(crate) const FOUR_COLOURS_THEN: &str =
    "Four colours then show more than the usual six do: even a twisted centre.";
pub(crate) const PLAY_ENTER_REAL: &str = "Play with it, enter a real one, check its \
    theorems, search for patterns, or print its stickers.";
pub(crate) const SUDOKU_WRAPPED_ROUND: &str = "It is a Sudoku wrapped round a 4×4×4, and \
    then scrambled. Move the pieces, or turn the cube, until every number is upright.";
pub(crate) const THEN_FILL_BLANKS: &str = "Then fill in the blanks, so that each face \
    and each band round the cube holds 1 to 16. The blanks spell a message.";
pub(crate) const LEARN_PLAY_LIST: &str = "“Learn to play”, in the list of puzzles, \
    takes three minutes. Make hides a message of your own.";
pub(crate) const MAGIC_CUBE_EVERY: &str =
    "In a magic cube every row, column and pillar has the same sum.";
pub(crate) const ORDER_4_DIAGONALS: &str = "At order 4 the diagonals of every plane can \
    join them, but then never a diagonal through the cube. Build makes such an almost perfect \
    cube, and Count counts them all.";
pub(crate) const CHECK_CLASSIFIES_CUBE: &str = "Check classifies a cube or a square of your \
    own. Construct builds one of any order to 64.";
pub(crate) const ABOUT_CUBARIUM: &str = "About Cubarium";
pub(crate) const ABOUT: &str = "About";
pub(crate) const HELP: &str = "Help";
pub(crate) const PRIVACY: &str = "Privacy";
pub(crate) const CREDITS: &str = "Credits";
pub(crate) const GREW_FROM_FOUR: &str = "It grew from four sources:";
pub(crate) const CUBARIUM_FREE_SOFTWARE: &str =
    "Cubarium is free software, under the MIT or the Apache 2.0 licence, as you choose.";
pub(crate) const LICENCES_EVERYTHING: &str = "Licences of everything in it";

// mod

pub(crate) const CUBARIUM_MATHEMATICS_CUBE: &str = "Cubarium: the mathematics of cube puzzles";

pub(crate) fn cubarium(title: Shown) -> String {
    format!("{title} · Cubarium")
}

pub(crate) const LINK_DOES_NOT: &str = "This link does not open";
pub(crate) const SAVED_WORK_UNTOUCHED: &str = "Your saved work is untouched.";
pub(crate) const SEE_ALL_THE_ROOMS: &str = "See all the rooms";
pub(crate) const SOLVE: &str = "Solve";
pub(crate) const ANALYSE: &str = "Analyse";
pub(crate) const GODS_NUMBERS: &str = "God’s numbers";
pub(crate) const TARTAN: &str = "Tartan";
pub(crate) const SUDORUBIKUBE: &str = "Sudorubikube";
pub(crate) const MAGIC_CUBES: &str = "Magic cubes";
pub(crate) const PLAYER: &str = "Player";
pub(crate) const SETTINGS: &str = "Settings";

// saved_work

pub(crate) const SAVED_WORK: &str = "Saved work";
pub(crate) const BROWSER_MAY_CLEAR: &str =
    "This browser may clear it, as Safari does after a week without a visit.";
pub(crate) const EXPORT_A_COPY: &str = "Export a copy";
pub(crate) const NOTHING_SAVED_YET: &str =
    "Nothing is saved yet. Whatever you type, paint or play will be here.";

pub(crate) fn show_all(all: Shown) -> String {
    format!("Show all {all}")
}

pub(crate) const DELETED: &str = "Deleted";
pub(crate) const FROM_A_LINK: &str = ", from a link";
pub(crate) const DELETE_FOR_GOOD: &str = "Delete for good";
pub(crate) const RESTORE: &str = "Restore";
pub(crate) const OPEN: &str = "Open";
pub(crate) const REMOVE: &str = "Remove";

// settings

pub(crate) const EVERYTHING_HERE_STAYS: &str =
    "Everything here stays in this browser. There is no account and no tracking.";
pub(crate) const EACH_ROOM_SAVES: &str = "Each room saves as you go. Browsers can \
    clear what they store, so export anything precious. Open that file here to import it, on \
    any device. A file sent in place of a long link opens here too.";
pub(crate) const EXPORT_ALL_WORK: &str = "Export all work";

pub(crate) fn imported(count: Shown) -> String {
    format!("Imported {count}")
}

pub(crate) const COLOURS: &str = "Colours";
pub(crate) const PUZZLE: &str = "Puzzle";
pub(crate) const CUBES: &str = "Cubes";

pub(crate) fn the(title: Shown) -> String {
    format!("the {title}")
}

pub(crate) const SETTINGS_WERE_REPLACED: &str =
    "Settings that were replaced are kept here, and so is anything that cannot be read.";
pub(crate) const RESTORED: &str = "Restored";
pub(crate) const KEPT_ASIDE: &str = "Kept aside";
pub(crate) const LARGE_SOLVERS_KEEP: &str = "Large solvers keep their tables here, to \
    start faster next time. A deleted table is built again when it is needed.";
pub(crate) const SOLVER_TABLES: &str = "Solver tables";
pub(crate) const NO_TABLES_ARE_STORED: &str = "No tables are stored.";
