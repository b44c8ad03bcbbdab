//! The words of the Tartan room, view by view.

use super::Shown;

// controller

pub(crate) fn found_a_solution_of(count: Shown) -> String {
    format!("Found a solution of {count}")
}

// drawing

pub(crate) const WHOLE_NET: &str = "Whole net";
pub(crate) const UP_FACE: &str = "Up face";
pub(crate) const RIGHT_FACE: &str = "Right face";
pub(crate) const FRONT_FACE: &str = "Front face";
pub(crate) const DOWN_FACE: &str = "Down face";
pub(crate) const LEFT_FACE: &str = "Left face";
pub(crate) const BACK_FACE: &str = "Back face";
pub(crate) const COLOUR_SOME_SQUARES: &str =
    "Colour some squares, and the search fills in the rest.";
pub(crate) const DRAW_ON: &str = "Draw on";
pub(crate) const CLEAR: &str = "Clear";
pub(crate) const TOP_LEFT: &str = "Top left";
pub(crate) const TOP_RIGHT: &str = "Top right";
pub(crate) const BOTTOM_RIGHT: &str = "Bottom right";
pub(crate) const BOTTOM_LEFT: &str = "Bottom left";

pub(crate) fn square_of_facelet(corner: Shown, facelet: Shown, colour: Shown) -> String {
    format!("{corner} of the {facelet}: {colour}")
}

// enter

pub(crate) fn n_26_cubies_known(known: Shown, choice: Shown) -> String {
    format!("{known} of 26 cubies {choice} known. One facelet fixes its whole cubie.")
}

pub(crate) fn which_plaid(facelet: Shown) -> String {
    format!("Which plaid is on the {facelet}?")
}

pub(crate) const CLEAR_CUBIE: &str = "Clear cubie";
pub(crate) const CLEAR_ALL: &str = "Clear all";
pub(crate) const TARTAN_ALREADY_SOLVED: &str = "This Tartan is already solved.";
pub(crate) const POSSIBLE_TARTAN: &str = "This is a possible Tartan.";
pub(crate) const SOLVE_IT: &str = "Solve it";
pub(crate) const PLAY_WITH_IT: &str = "Play with it";
pub(crate) const ALREADY_USED: &str = ", already used";
pub(crate) const OR_PASTE_ITS_LETTERS: &str = "Or paste its letters";
pub(crate) const LETTER_NET: &str = "Letter net";
pub(crate) const N_216_B_G: &str =
    "216 of B, G, R and Y, row by row across the net, spaced or not.";
pub(crate) const START_FROM_CUBE: &str = "Start from the cube in Play";
pub(crate) const HOW_HOLD_CUBE: &str = "How to hold the cube";
pub(crate) const HOLD_CUBE_ANY: &str = "Hold the cube any way up. The left, front \
    and right faces have their top edges towards U. Roll the cube away from you to see D below \
    the front, and once more for B.";

// exhibits

pub(crate) fn becomes(before: Shown, after: Shown) -> String {
    format!("{before} becomes {after}")
}

pub(crate) fn read_face_from(word: Shown, face: Shown, corner: Shown) -> String {
    format!("{word} is read on the {face} face, from its {corner}.")
}

pub(crate) fn then(name: Shown) -> String {
    format!("Then {name}")
}

pub(crate) const ROTATION: &str = "Rotation";

pub(crate) fn square_for_square(swaps: Shown) -> String {
    format!("Square for square, {swaps}.")
}

pub(crate) const BEFORE: &str = "Before";
pub(crate) const ROTATED: &str = "Rotated";

pub(crate) fn together_they_make(
    rotation_words: Shown,
    word: Shown,
    both: Shown,
    two: Shown,
    one: Shown,
) -> String {
    format!(
        "Together they make {rotation_words}, with \
        {word} on top. It recolours BGRY as {both}: the column's {two}, put through the row's \
        {one}."
    )
}

pub(crate) const FIRST_THE_ROW: &str = "First (the row)";
pub(crate) const THEN_THE_COLUMN: &str = "Then (the column)";

pub(crate) fn make_into(old: Shown) -> String {
    format!("Make {old} into")
}

pub(crate) const RECOLOURED: &str = "Recoloured";
pub(crate) const ONLY_ROTATED: &str = "Only rotated";

pub(crate) fn same_picture_comes(rotation_words: Shown) -> String {
    format!("The same picture comes from {rotation_words}.")
}

pub(crate) fn mirror_facing(face: Shown) -> String {
    format!("in a mirror facing the {face}")
}

pub(crate) const REFLECT_THE_CUBE: &str = "Reflect the cube";
pub(crate) const REFLECTED: &str = "Reflected";

pub(crate) fn same_picture_comes_from(rotation_words: Shown, swaps: Shown) -> String {
    format!("The same picture comes from {rotation_words}: {swaps}.")
}

pub(crate) const AN_ORDINARY_CUBE_SOLVED: &str = "An ordinary cube, solved";
pub(crate) const AFTER_R_U: &str = "After R U, 105 times: the same";
pub(crate) const THE_TARTAN_SOLVED: &str = "The Tartan, solved";
pub(crate) const AFTER_R_U_105: &str = "After R U, 105 times: two centres are a quarter turn off";

pub(crate) fn front_up_front(word: Shown, home: Shown) -> String {
    format!(
        "On the front of the up-front-right corner, \
        {word} can only be the cubie from the {home}."
    )
}

pub(crate) const A_CUBIES_ROTATION: &str = "A cubie's rotation";
pub(crate) const PLAY_TWISTED_CENTRES: &str = "Play with the twisted centres";

// mod

pub(crate) const EACH_FACELET_SHOWS: &str = "Each facelet shows four squares, its plaid. \
    The Tartan is solved when every face shows one plaid nine times, all the same way up. It \
    has 2,048 times as many positions as an ordinary cube.";
pub(crate) const AUTHORS_DESCRIBED_CUBE: &str = "Its authors described it to the Cube-Lovers \
    mailing list on 16 February 1981, and made one with coloured tape. They found it several \
    times slower to solve than the usual cube.";
pub(crate) const THEIR_SEARCH_PRETTY: &str = "Their search for pretty patterns gave only \
    one, Pons Asinorum. The search under Patterns shows that nothing else lines up as well.";
pub(crate) const PARTS_OF_THE_ROOM: &str = "Parts of the room";
pub(crate) const MORE_ABOUT_THE_TARTAN: &str = "More about the Tartan";

// panels

pub(crate) const STICKERS: &str = "Stickers";
pub(crate) const PLAIDS: &str = "Plaids";
pub(crate) const COLOURS: &str = "Colours";
pub(crate) const BOTH: &str = "Both";
pub(crate) const MARK_LINED_UP: &str = "Mark lined-up seams on the net";
pub(crate) const EDIT_THE_FOUR_COLOURS: &str = "Edit the four colours";
pub(crate) const EDIT_THE_SIX_COLOURS: &str = "Edit the six colours";

pub(crate) fn out_of(count: Shown, total: Shown) -> String {
    format!("{count} of {total}")
}

pub(crate) fn of_48(count: Shown) -> String {
    format!("{count} of 48")
}

pub(crate) const SEAMS_LINED_UP: &str = "seams lined up";
pub(crate) const SYMMETRIES: &str = "symmetries";

// patterns

pub(crate) const SEAM_BORDER_BETWEEN: &str = "A seam is the border between two facelets of \
    a face. It is lined up when the colours run on across it. Choose a pattern to see how it is \
    made.";
pub(crate) const FIND_PATTERNS: &str = "Find patterns";
pub(crate) const KIND_OF_SEARCH: &str = "Kind of search";
pub(crate) const GALLERY: &str = "Gallery";
pub(crate) const SEAMS: &str = "Seams";
pub(crate) const SYMMETRY: &str = "Symmetry";
pub(crate) const DRAW: &str = "Draw";
pub(crate) const SEARCH_AGAIN: &str = "Search again";
pub(crate) const PONS_ASINORUM_EVERY: &str =
    "Pons Asinorum: every seam lines up, and each face's plaid comes back twice as large.";

pub(crate) fn pattern_takes_from(count: Shown) -> String {
    format!("This pattern takes {count} from solved.")
}

pub(crate) const WATCH_PONS_ASINORUM: &str = "Watch Pons Asinorum";

pub(crate) fn at_least_of(least: Shown, seams: Shown) -> String {
    format!("at least {least} of {seams}")
}

pub(crate) const ALL_48_BETWEEN: &str = "all 48 between corners and edges";
pub(crate) const SEAMS_LINED_UP_2: &str = "Seams lined up";
pub(crate) const LEAST_SYMMETRY_ORDER: &str = "At least this symmetry, by its order";
pub(crate) const POSITION_SYMMETRY_IF: &str =
    "A position has a symmetry if that recolours it just as it recolours the solved cube.";
pub(crate) const SAMPLE: &str = "Sample";
pub(crate) const LIST_IN_ORDER: &str = "List in order";
pub(crate) const EARLIER: &str = "Earlier";
pub(crate) const LATER: &str = "Later";
pub(crate) const FOUND_JUST_NOW: &str = "Found just now: the best by seams, then the \
    best with all 12 rotations of a tetrahedron.";
pub(crate) const PONS_ASINORUM_ONLY: &str = " Pons Asinorum is the only one with all 72.";

pub(crate) fn proved_just_now(count: Shown, positions: Shown, have: Shown, proof: Shown) -> String {
    format!(
        "Proved just now, by a search that leaves \
        nothing out: {count} {positions} {have} these seams.{proof} Turned and mirrored copies \
        are counted, but shown once."
    )
}

pub(crate) fn counted_just_now(
    count: Shown,
    positions: Shown,
    have: Shown,
    ordinary_count: Shown,
) -> String {
    format!(
        "Counted just now: {count} {positions} {have} \
        this symmetry. An ordinary cube has {ordinary_count}."
    )
}

pub(crate) fn counted_just_now_these(count: Shown, positions: Shown, have: Shown) -> String {
    format!(
        "Counted just now: {count} {positions} {have} \
        these squares, over all ways of holding the cube. The most symmetric come first."
    )
}

pub(crate) fn with_seams(seams: Shown) -> String {
    format!("with {seams} seams")
}

pub(crate) const PONS_ASINORUM: &str = "Pons Asinorum";

pub(crate) fn this_pattern_takes(count: Shown) -> String {
    format!("This pattern takes {count}")
}

// play

pub(crate) const DRAG_LAYER_TURN: &str =
    "Drag a layer to turn it. Tap a facelet to see where its cubie belongs.";
pub(crate) const COPY_LETTERS: &str = "Copy letters";
pub(crate) const RESET: &str = "Reset";
pub(crate) const SCRAMBLE: &str = "Scramble";
pub(crate) const SOLVE: &str = "Solve";

pub(crate) fn scramble_2(moves: Shown) -> String {
    format!("Scramble: {moves}")
}

pub(crate) const SCRAMBLED: &str = "Scrambled";
pub(crate) const SOLVED_EACH_FACE: &str =
    "Solved: each face shows one plaid, nine times the same way up.";
pub(crate) const FOUND_JUST_NOW_HALF: &str = ", found just now. A half turn counts as one.";
pub(crate) const TURN_IT_YOURSELF: &str = "Turn it yourself";
pub(crate) const IS_AT_HOME: &str = "is at home";

pub(crate) fn comes_from_framed(home: Shown) -> String {
    format!("comes from the {home}, framed in white")
}

pub(crate) const IT_IS_NOT_ROTATED: &str = "It is not rotated.";

pub(crate) fn its_rotation_is(rotation_words: Shown) -> String {
    format!("Its rotation is {rotation_words}.")
}

pub(crate) fn cubie_in_slot(slot: Shown, whereabouts: Shown, turned: Shown) -> String {
    format!("The cubie in the {slot} {whereabouts}. {turned}")
}

pub(crate) const CLEAR_THE_SELECTION: &str = "Clear the selection";

// print

pub(crate) const MAKE_YOUR_OWN: &str = "Make your own";
pub(crate) const PRINT_SHEET_STICKY: &str = "Print this sheet on sticky paper at 100%, on \
    A4 or US Letter. Measure one sticker of your cube first: about 15.5 mm suits a cube of 56 \
    or 57 mm.";
pub(crate) const STICKER_WIDTH: &str = "Sticker width";

pub(crate) fn mm(millimetres: Shown) -> String {
    format!("{millimetres} mm")
}

pub(crate) const PRINT: &str = "Print";
pub(crate) const SAVE_AS_SVG: &str = "Save as SVG";
pub(crate) const COLOURS_LETTERS_BLACK: &str = "Colours, and letters for a black and white printer";

// theorems

pub(crate) const SIX_PLAIDS_HOLD: &str = "The six plaids hold all 24 orders of the colours";
pub(crate) const READ_PLAID_CLOCKWISE: &str = "Read a plaid clockwise from each of its four \
    corners. The six plaids give 24 readings, and no two are alike.";
pub(crate) const EVERY_ROTATION_RECOLOURING: &str = "Every rotation is a recolouring";
pub(crate) const ROTATION_ONLY_SHUFFLES: &str = "A rotation only shuffles the four long \
    diagonals, so the solved cube looks as if it had stayed still and had its colours swapped.";
pub(crate) const ROTATIONS_ONLY_RECOLOUR: &str = "rotations only recolour the picture";
pub(crate) const CUBES_ROTATIONS_GROUP: &str = "The cube's rotations are the group S4";
pub(crate) const NO_TWO_ROTATIONS: &str = "No two rotations give the same recolouring, \
    and there are 24 of each. Each cell shows the top plaid after its row's rotation and then \
    its column's.";
pub(crate) const PRODUCTS_ROTATIONS_MATCH: &str = "products of rotations match their recolourings";
pub(crate) const THERE_ONLY_ONE: &str = "There is only one Tartan";
pub(crate) const EVERY_RECOLOURING_ALSO: &str = "Every recolouring is also a rotation. \
    However you give the four colours to the diagonals, you get this cube, held another way.";
pub(crate) const A_MIRROR_CHANGES_NOTHING: &str = "A mirror changes nothing";
pub(crate) const OPPOSITE_CORNERS_ONE: &str = "Opposite corners have one colour, so \
    reflection through the centre leaves the solved cube as it is. Any other reflection is that \
    and a rotation. A scrambled cube has no such luck.";
pub(crate) const REFLECTIONS_LOOK_LIKE: &str = "reflections look like a rotation";
pub(crate) const EVERY_POSITION_LOOKS_DIFFERENT: &str = "Every position looks different";
pub(crate) const FACELET_SHOWS_DIFFERENT: &str = "A facelet shows a different plaid for each \
    of its cubie's 24 rotations, so it tells the rotation, and with that the cubie's home. An \
    ordinary cube hides the twists of its centres, and shows 2,048 positions as one.";
pub(crate) const PAIRS_FACE_ROTATION: &str =
    "pairs of a face and a rotation have a plaid of their own";
pub(crate) const SAXE_HOEYS_FIVE: &str = "Saxe and Hoey's five points";
pub(crate) const WHY: &str = "Why";

pub(crate) fn computed_just_now_of(held: Shown, tried: Shown, cases: Shown) -> String {
    format!("Computed just now: {held} of {tried} {cases}.")
}
