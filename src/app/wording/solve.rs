//! The words of the Solve room, view by view.

use super::Shown;

// answer

pub(crate) const FAR_SHORTER_IS_COMING: &str = "A far shorter solution is coming";
pub(crate) const SEARCH_STOPPED_EARLY: &str = "No short solution yet";
pub(crate) fn first_answer_is_long(moves: Shown) -> String {
    format!(
        "This first answer works, but it takes {moves}. Wait for the short one before you turn."
    )
}
pub(crate) fn shortest_so_far(moves: Shown) -> String {
    format!("The shortest so far has {moves}. The guide opens when the search ends.")
}
pub(crate) const FOLLOW_THIS_ONE: &str = "Follow this one now";
pub(crate) const SEARCH_CANCELLED_PRESS: &str =
    "The search was cancelled. Press Solve to start again.";
pub(crate) const NO_MOVES_ARE_NEEDED: &str = "No moves are needed.";
pub(crate) const QUARTER_TURN_METRIC: &str = "Quarter turn metric: a half turn counts 2.";
pub(crate) const EXACT_DISTANCE_NOTHING: &str =
    " That is the exact distance: nothing shorter exists.";
pub(crate) const FOLLOW_TURN_BY_TURN: &str = "Follow turn by turn";
pub(crate) const TEACH_ME: &str = "Teach me";
pub(crate) const COPY: &str = "Copy";

pub(crate) fn search_s_longer(next_search_seconds: Shown) -> String {
    format!("Search {next_search_seconds} s longer")
}

pub(crate) const THERE_SHORTER_SOLUTION: &str = "There is a shorter solution: ";
pub(crate) const USE_UNDO_MOVES: &str = " To use it, undo the moves that you have made.";
pub(crate) const USE_THE_SHORTER_ONE: &str = "Use the shorter one";

// controller

pub(crate) const ALREADY_AT_THE_PATTERN: &str = "Already at the pattern";
pub(crate) const ALREADY_SOLVED: &str = "Already solved";

pub(crate) fn optimal(count: Shown) -> String {
    format!("{count}, optimal")
}

pub(crate) fn there_shorter_solution_2(headline: Shown) -> String {
    format!("There is a shorter solution: {headline}.")
}

// guide

pub(crate) const THAT_IS_THE_PATTERN: &str = "That is the pattern.";
pub(crate) const YOUR_PUZZLE_IS_SOLVED: &str = "Your puzzle is solved.";
pub(crate) const THE_SOLUTION: &str = "The solution";
pub(crate) const CHANGE_THE_POSITION: &str = "Change the position";
pub(crate) const SOLVE_ANOTHER: &str = "Solve another";

// lesson/attempt

pub(crate) const THATS_JUST_WHAT: &str = "That’s it: just what the lesson does.";
pub(crate) const WORKS_TOO_LESSON: &str = "That works too. The lesson goes on from its own way.";
pub(crate) const TAKE_ONE_BACK: &str = "Take one back";
pub(crate) const NEXT_STEP: &str = "Next step";
pub(crate) const DRAG_LAYER_ROUND: &str = "Drag a layer round, or use the buttons.";

// lesson/mod

pub(crate) const LEAVE_THE_LESSON: &str = "Leave the lesson";
pub(crate) const YOUR_LESSON: &str = "Your lesson";
pub(crate) const SOLVED: &str = "Solved";

pub(crate) fn of(stage: Shown, stages: Shown, title: Shown) -> String {
    format!("{stage} of {stages}: {title}")
}

pub(crate) const THE_LESSON: &str = "The lesson";
pub(crate) const SHOW_ME: &str = "Show me";
pub(crate) const LET_ME_TRY: &str = "Let me try";
pub(crate) const THE_SCRAMBLE_FROM_SOLVED: &str = "The scramble, from solved: ";
pub(crate) const PAINT_ANOTHER_POSITION: &str = "Paint another position";
pub(crate) const THE_FIRST_HOLD: &str = "the first hold";

pub(crate) fn of_2(name: Shown, count: Shown, repeats: Shown) -> String {
    format!("{name}, {count} of {repeats}")
}

// lesson/stages

pub(crate) const GO_TO_IT: &str = "Go to it";
pub(crate) const DONE_ALREADY: &str = "Done already";
pub(crate) const PRACTISE: &str = "Practise";
pub(crate) const HOW_IT_IS_DONE: &str = "How it is done";
pub(crate) const METHOD: &str = "Method";
pub(crate) const PRINT_THE_METHOD: &str = "Print the method";
pub(crate) const R_L_U: &str = "R, L, U, D and F are the right, left, top, \
    bottom and front faces. A letter is a quarter turn clockwise, looking at that face; ' \
    reverses it, 2 is a half turn, and w takes two layers.";
pub(crate) const U_L_R: &str = "U, L and R are the two layers at the top, \
    left and right corners. A letter is a third of a turn clockwise, looking at that corner, \
    and ' reverses it.";

pub(crate) fn the(title: Shown, lesson: Shown) -> String {
    format!("The {title}: {lesson}")
}

pub(crate) const FRESH_POSITION_UNDO: &str = "A fresh position. Undo brings yours back.";

// moves

pub(crate) const SCRAMBLE: &str = "Scramble";
pub(crate) const MOVES_STICKERS_TWIZZLE: &str = "Moves, stickers, or a Twizzle link.";
pub(crate) const LINK_MOVES_PLAY: &str = "That link has moves to play.";
pub(crate) const PLAY_THEM_IN_ANALYSE: &str = "Play them in Analyse";
pub(crate) const SOLVE: &str = "Solve";
pub(crate) const RANDOM: &str = "Random";
pub(crate) const CLEAR: &str = "Clear";

// options

pub(crate) const METRIC: &str = "Metric";
pub(crate) const HALF_TURN_COUNTS: &str = "A half turn counts as";
pub(crate) const SOLVE_TO_A_PATTERN: &str = "Solve to a pattern";
pub(crate) const COLOURS: &str = "Colours";
pub(crate) const EXPERTS_TOOLS: &str = "Experts’ tools";
pub(crate) const PROOFS_PATTERNS_SEQUENCE: &str =
    "Proofs, patterns, sequence tools, scrambles and batches are in Analyse.";
pub(crate) const DIALECT: &str = "Dialect";
pub(crate) const MOVE_SUCH_RR: &str =
    "A move such as Rr exists only in the slice dialect, so that is in force.";
pub(crate) const PATTERN: &str = "Pattern";
pub(crate) const MOVES_MAKE_FROM: &str =
    "The moves that make it from solved, or its sticker string.";
pub(crate) const SOLUTION_ENDS_PATTERN: &str =
    "The solution ends on your pattern, not on the solved puzzle.";
pub(crate) const DROP_THE_PATTERN: &str = "Drop the pattern";

// paint/controls

pub(crate) fn of_painted(colour: Shown, count: Shown, wanted: Shown) -> String {
    format!("{colour}, {count} of {wanted} painted")
}

pub(crate) const PREVIOUS_FACE: &str = "Previous face";
pub(crate) const CHECK_IT_ALL: &str = "Check it all";
pub(crate) const NEXT_FACE: &str = "Next face";
pub(crate) const SET_CENTRES: &str = "Set centres";
pub(crate) const WHOLE_NET: &str = "Whole net";
pub(crate) const FACE_BY_FACE: &str = "Face by face";
pub(crate) const ERASE_THIS_STICKER: &str = "Erase this sticker";
pub(crate) const START_AGAIN: &str = "Start again";
pub(crate) const COPY_FROM_MOVES: &str = "Copy from Moves";

pub(crate) fn keyboard_1_paint(last_key: Shown) -> String {
    format!("With a keyboard: 1 to {last_key} paint, and the arrows choose a sticker.")
}

// paint/mod

pub(crate) const TAP_TO_OPEN_FACE: &str = "Tap a sticker to correct it on its face.";
pub(crate) const CHANGE_STICKER_TAP: &str = "To change a sticker, tap it and then its colour.";
pub(crate) const THE_WHOLE_PUZZLE: &str = "The whole puzzle";

pub(crate) fn face_of(stop: Shown, faces: Shown, side: Shown) -> String {
    format!("Face {stop} of {faces}: {side}")
}

pub(crate) const PAINT_THEN_USE: &str = " Paint it, then use Set centres.";
pub(crate) const TAP_COLOUR_FRAMED: &str = "Tap the colour of the framed sticker.";
pub(crate) const COLOUR_FRAMED_ONE: &str = "Colour the framed one. Dots are filled in.";
pub(crate) const ONE_WRONG_TAP: &str = "Is one wrong? Tap it, then its colour.";
pub(crate) const CHECK_DOTS_TOO: &str = "Check the dots too: they were filled in.";

// paint/painter

pub(crate) const CHANGE_STICKER_TAP_FIRST: &str = "To change a sticker, tap it first.";

// proof/panel

pub(crate) const RANDOM_CUBE_THEN: &str =
    "A random cube then takes about a minute with one worker.";
pub(crate) const SEARCHES_A_LITTLE_FASTER: &str = "It searches a little faster than the smallest.";
pub(crate) const SEARCHES_THREE_TIMES: &str = "It searches three times as fast as the smallest.";
pub(crate) const RESUME_THE_PROOF: &str = "Resume the proof";
pub(crate) const PROVE_IT_SHORTEST: &str = "Prove it shortest";
pub(crate) const PAUSE: &str = "Pause";
pub(crate) const CANCEL_THE_PROOF: &str = "Cancel the proof";
pub(crate) const PAUSED_WORK_FAR: &str = "Paused. The work so far is saved.";
pub(crate) const MEASURING_THE_PACE: &str = "Measuring the pace.";

pub(crate) fn at_least(unit: Shown) -> String {
    format!("{unit} at least")
}

pub(crate) fn at_most(unit: Shown) -> String {
    format!("{unit} at most")
}

pub(crate) const PROGRESS_PRESENT_STEP: &str = "Progress of the present step";

pub(crate) fn built_once_about(duration: Shown, gain: Shown) -> String {
    format!(
        "Built once, in about {duration} on a computer and longer on a phone, and then kept in the \
        browser. {gain}"
    )
}

pub(crate) fn memory_shared(total: Shown) -> String {
    format!("Memory: about {total} MB. The workers share one table.")
}

pub(crate) fn memory_not_shared(total: Shown) -> String {
    format!("Memory: about {total} MB. Workers cannot share a table here, so each has its own.")
}

pub(crate) const RELOAD_TO_SHARE: &str = "Reload the page to share one table";
pub(crate) const BUILDING_THE_TABLE: &str = "Building the table";

pub(crate) fn proof_mb_table(megabytes: Shown, count: Shown) -> String {
    format!("Proof: {megabytes} MB table, {count}")
}

pub(crate) const TABLE: &str = "Table";
pub(crate) const WORKERS: &str = "Workers";

// proof/run

pub(crate) const STARTING: &str = "Starting";

// repairs

pub(crate) const NO_CHANGE_ONE: &str = "No change of one sticker, or swap of two, \
    mends this. Check the stickers against your puzzle. If they all match, it has been taken \
    apart and put together wrongly.";
pub(crate) const WOULD_MEND_TAKE: &str = "This would mend it. Take it if it matches your puzzle.";

pub(crate) fn repairs_as_likely(others: Shown) -> String {
    format!("Repairs that are just as likely: {others}")
}

pub(crate) fn less_likely_repairs(others: Shown) -> String {
    format!("Less likely repairs: {others}")
}

pub(crate) fn make_the_not(place: Shown, name: Shown, colour_at: Shown) -> String {
    format!("Make the {place} {name}, not {colour_at}")
}

pub(crate) fn swap_the_with_the(first: Shown, second: Shown) -> String {
    format!("Swap the {first} with the {second}")
}

// room

pub(crate) const HOW_TO_START: &str = "How to start";
pub(crate) const SCAN: &str = "Scan";
pub(crate) const PAINT: &str = "Paint";
pub(crate) const MOVES: &str = "Moves";

// scan/corners

pub(crate) fn corner_arrow_keys(index: Shown) -> String {
    format!("Corner {index}. Arrow keys move it.")
}

pub(crate) const NO_FACE_FOUND: &str =
    "No face was found here. Drag each ring onto a corner of one face.";
pub(crate) const USE_THIS_FACE: &str = "Use this face";
pub(crate) const SKIP_THE_PICTURE: &str = "Skip the picture";

// scan/live

pub(crate) const SHOW_ONE_FACE: &str = "Show one face, straight on.";
pub(crate) const GOT_ONE_SHOW: &str = "Got that one. Show another face.";
pub(crate) const HOLD_IT_STILL: &str = "Hold it still…";
pub(crate) const THE_CAMERA: &str = "The camera";
pub(crate) const TAKE_IT_TOO: &str = "Take it too";
pub(crate) const TAKE_IT_NOW: &str = "Take it now";

// scan/mod

pub(crate) const SHOW_EACH_FACE: &str =
    "Show each face in turn, in any order and any way up. No picture leaves your device.";

pub(crate) fn of_faces(faces: Shown, count: Shown) -> String {
    format!("{faces} of {count} faces")
}

pub(crate) fn of_faces_2(taken: Shown, count: Shown) -> String {
    format!("{taken} of {count} faces")
}

pub(crate) fn take_face_again(at: Shown) -> String {
    format!("Take face {at} again")
}

pub(crate) const TAP_FACE_TAKE: &str = "Tap a face to take it again.";
pub(crate) const READ_THE_COLOURS: &str = "Read the colours";
pub(crate) const START_THE_CAMERA: &str = "Start the camera";

// scan/photos

pub(crate) const USE_PHOTOS: &str = "Use photos";

// scan/result

pub(crate) const SCANNED_EVERY_STICKER: &str = "Scanned, and every sticker is clear.";

pub(crate) fn next_way_of(index: Shown, count: Shown) -> String {
    format!("Next way ({index} of {count})")
}

// share

pub(crate) const COPY_STICKERS: &str = "Copy stickers";
pub(crate) const OPEN_IN_TWIZZLE: &str = "Open in Twizzle";

// shortest

pub(crate) const LIST_ALL_OPTIMAL_SOLUTIONS: &str = "List all optimal solutions";
pub(crate) const APART_FROM_ORDER: &str = ", apart from the order of turns that commute.";

// slips

pub(crate) fn move_wrong_depth(number: Shown, layers: Shown) -> String {
    format!("Move {number} with {layers}")
}
pub(crate) const WHICH_ONE_IS_YOURS: &str = "Which one is yours?";
pub(crate) const MY_CUBE_LOOKS_DIFFERENT: &str = "My cube looks different";
pub(crate) const GOING_FROM_PUZZLE: &str = "Going on from the puzzle that you hold";
pub(crate) const KEEP_HOLD_EACH: &str = "Keep it as you hold it. Each pair shows a \
    front, and the back from below. Tap the pair that matches.";
pub(crate) const NONE_THEM_LET: &str = "None of them: let me correct the picture";
pub(crate) const AS_IT_SHOULD_BE: &str = "As it should be";

pub(crate) fn move_only_half_made(at: Shown) -> String {
    format!("Move {at} only half made")
}

pub(crate) fn move_missed(at: Shown) -> String {
    format!("Move {at} missed")
}

pub(crate) fn move_the_wrong_way(at: Shown) -> String {
    format!("Move {at} the wrong way")
}

pub(crate) fn move_made_twice(at: Shown) -> String {
    format!("Move {at} made twice")
}

pub(crate) fn move_made_already(at: Shown) -> String {
    format!("Move {at} made already")
}

pub(crate) fn move_wrong_face(at: Shown, made: Shown) -> String {
    format!("Move {at} on the wrong face: {made}")
}

pub(crate) const RIGHT_BUT_HELD: &str = "Right, but held another way";

// tools

pub(crate) fn and_more_cycles(cycles: Shown) -> String {
    format!(" and {cycles} more")
}
pub(crate) const INVERT: &str = "Invert";
pub(crate) const MIRROR: &str = "Mirror";
pub(crate) const SIMPLIFY: &str = "Simplify";
pub(crate) const EXPAND: &str = "Expand";
pub(crate) const SEQUENCE_TOOLS: &str = "Sequence tools";
pub(crate) const THESE_TOOLS_WORK: &str = "These tools work on a sequence of moves.";
pub(crate) const FACE_BLOCK_TURNS: &str = "face or block turns (HTM)";
pub(crate) const SMALLEST_STEPS_QTM: &str = "smallest steps (QTM)";
pub(crate) const SLICE_1_STM: &str = "with a slice as 1 (STM)";
pub(crate) const WITH_ROTATIONS_TOO_ETM: &str = "with rotations too (ETM)";
pub(crate) const ORDER_COLOURS_REPEATS: &str =
    "order by colours: repeats until it looks as it began";
pub(crate) const ORDER_PIECES_UNTIL: &str = "order by pieces: until every centre is back too";
pub(crate) const THESE_MOVES_LEAVE: &str = "These moves leave every piece as it was.";
