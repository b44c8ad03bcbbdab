//! The words of the God’s numbers room, view by view.

use super::Shown;

// census

pub(crate) const START_SOLVED_PUZZLE: &str = "Start with the solved puzzle. Make every \
    move from it, and you have the positions at distance 1. Make every move from those, set \
    aside what you have seen before, and you have distance 2. This is breadth-first search. \
    When nothing new is left, the last distance is God’s number: every position has been \
    reached within it, and the last ones could not be reached sooner.";
pub(crate) const ANY_TURN: &str = "Any turn";
pub(crate) const A_QUARTER_TURN: &str = "A quarter turn";
pub(crate) const HOW_CENSUS_PROVES: &str = "How a census proves God’s number";
pub(crate) const COUNT_THE_FIRST_DISTANCES: &str = "Count the first distances";
pub(crate) const SCALE: &str = "Scale";
pub(crate) const LINEAR: &str = "Linear";
pub(crate) const LOG: &str = "Log";
pub(crate) const POSITIONS: &str = "positions";
pub(crate) const MEAN_DISTANCE: &str = "mean distance";
pub(crate) const GODS_NUMBER: &str = "God’s number";

pub(crate) fn within_distance(counts: Shown) -> String {
    format!("within distance {counts}")
}

pub(crate) const COUNT_AGAIN: &str = "Count again";
pub(crate) const SHOW_ALL: &str = "Show all";

pub(crate) fn counted_just_now(milliseconds: Shown, limit: Shown) -> String {
    format!("Counted just now, in {milliseconds} ms. {limit} ")
}

pub(crate) fn each_these_one(outcome: Shown, moves: Shown) -> String {
    format!("{outcome}Each of these is one move: {moves}")
}

pub(crate) const PRESS_DISTANCE_SEE: &str =
    "Press a distance to see positions that need exactly so many moves.";
pub(crate) const DISTANCE: &str = "Distance";
pub(crate) const POSITIONS_2: &str = "Positions";
pub(crate) const SO_FAR: &str = "So far";

pub(crate) fn the_moves(excerpt: Shown) -> String {
    format!("the moves {excerpt}")
}

pub(crate) fn incomplete_only_to_distance(distances: Shown) -> String {
    format!("incomplete: only to distance {distances}")
}

pub(crate) fn positions_each_distance(name: Shown, metric: Shown) -> String {
    format!("Positions of the {name} at each distance, in {metric}")
}

pub(crate) fn computed_and(coverage: Shown) -> String {
    format!("Computed, and {coverage}.")
}

pub(crate) fn chart_table(subject: Shown) -> String {
    format!("Positions at each distance: {subject}")
}

// choices

pub(crate) const PUZZLE: &str = "Puzzle";
pub(crate) const ONE_MOVE_IS: &str = "One move is";
pub(crate) const WITH_TIPS: &str = "With tips";
pub(crate) const FULL_SCREEN: &str = "Full screen";

// controller

pub(crate) const CANCELLED: &str = "Cancelled.";
pub(crate) const START_AGAIN: &str = "Start again";

// examples

pub(crate) fn positions_distance_shown(distance: Shown) -> String {
    format!("Positions at distance {distance} are shown after the table.")
}

pub(crate) const THE_HARDEST_POSITION: &str = "The hardest position";

pub(crate) fn the(count: Shown) -> String {
    format!("The {count}")
}

pub(crate) fn at_distance(count: Shown, distance: Shown) -> String {
    format!("{count} at distance {distance}")
}

pub(crate) const EACH_SHOWN_SHORTEST: &str = "Each is shown with a shortest scramble in \
    your moves. The Solve room allows every move, so it may find a shorter way back.";
pub(crate) const EACH_SHOWN_SCRAMBLE: &str =
    "Each is shown with a scramble that is as short as any can be.";

pub(crate) fn page(page: Shown) -> String {
    format!("Page {page}")
}

pub(crate) const DRAW_OTHERS_AT_RANDOM: &str = "Draw others at random";
pub(crate) const PAGE_2: &str = "page";

pub(crate) fn of(index: Shown, count: Shown) -> String {
    format!("{index} of {count}")
}

pub(crate) const SOLVED: &str = "Solved";
pub(crate) const OPEN_IN_SOLVE: &str = "Open in Solve";

// figures

pub(crate) const COMPUTED: &str = "Computed";
pub(crate) const CITED: &str = "Cited";
pub(crate) const ESTIMATE: &str = "Estimate";

// first_step

pub(crate) const REPORTED: &str = "The reported 55 allows step 1 only 7 moves. \
    For one given pair of colours on one given axis, the count here shows that it can take 8.";
pub(crate) const STEP_1_CARES: &str = "Step 1 cares only which 8 of the 24 centre \
    slots hold the right and left colours. Turn the whole cube, or see it in a mirror, and the \
    task is the same but for the axis on which it ends. The cube has 48 such symmetries, so a \
    solver keeps one state of each class. A state that is itself symmetric has a smaller class.";
pub(crate) const STEP_1_COUNTED: &str = "Step 1, counted";
pub(crate) const STATES_COUNTED_JUST_NOW: &str = "states counted just now";
pub(crate) const CLASSES: &str = "classes";
pub(crate) const MOVES_AT_WORST: &str = "moves at worst";
pub(crate) const THE_TABLE: &str = "The table";
pub(crate) const STATES_AT_EACH_DISTANCE: &str = "States at each distance";
pub(crate) const STATES: &str = "States";
pub(crate) const FOLDING_BY_SYMMETRY: &str = "Folding by symmetry";
pub(crate) const COMPUTED_JUST_NOW: &str = "Computed just now";
pub(crate) const CLASS_SIZE: &str = "Class size";
pub(crate) const CLASSES_2: &str = "Classes";
pub(crate) const STATES_STEP_1: &str =
    "States of step 1, outer block turns: a chart of the table of distances";
pub(crate) const STATES_4X4X4S_STEP: &str =
    "States of the 4x4x4's step 1 at each distance, in outer block turns";

// lower

pub(crate) fn at_least(metric: Shown) -> String {
    format!("{metric}, at least")
}

pub(crate) fn only_sequences_moves(
    too_few: Shown,
    fewer: Shown,
    positions: Shown,
    moves: Shown,
) -> String {
    format!(
        "Only {too_few} sequences have {fewer} moves \
        or fewer, and each ends in one position. The puzzle has {positions}, which is more. So \
        some position is missed, and it needs at least {moves} moves."
    )
}

pub(crate) fn moves_sequences_catch(moves: Shown) -> String {
    format!(
        "At {moves} moves the sequences catch up, but \
        that does not make {moves} enough. Many of them end in the same place, so other \
        positions may still be left out. Counting proves “at least”, and never “at most”."
    )
}

pub(crate) const WHY_PROVES_LEAST: &str = "Why this proves “at least”";
pub(crate) const PUZZLE_SMALL_ENOUGH: &str =
    "This puzzle is small enough for a census, which finds the true number.";

pub(crate) fn puzzle_layers_turn(layers: Shown, amounts: Shown) -> String {
    format!(
        "The puzzle has {layers} layers to turn, each \
        by {amounts} amounts. Turning one layer twice running is never needed. "
    )
}

pub(crate) const NO_TWO_LAYERS: &str =
    "No two of its layers commute, so there is nothing more to weed out.";

pub(crate) fn two_layers_commute(pairs: Shown, larger: Shown) -> String {
    format!(
        "Two layers commute if the order of their \
        turns makes no difference. The model finds {pairs} such pairs and {larger} such \
        triples. The more reorderings we count only once, the fewer sequences there are, and \
        the higher the bound."
    )
}

pub(crate) const COUNTING_THE_SEQUENCES: &str = "Counting the sequences";
pub(crate) const WAYS_OF_COUNTING: &str = "Ways of counting";
pub(crate) const RULE: &str = "Rule";
pub(crate) const SEQUENCES_OF_2: &str = "Sequences of 2";
pub(crate) const BOUND: &str = "Bound";
pub(crate) const MOVES: &str = "Moves";
pub(crate) const SEQUENCES_MOST_MANY: &str = "Sequences of at most so many moves";

pub(crate) fn sequences_they_first(name: Shown, moves: Shown) -> String {
    format!("Sequences on the {name}: they first outnumber the positions at {moves} moves")
}

pub(crate) fn sequences_most_each(name: Shown, metric: Shown) -> String {
    format!("Sequences on the {name} of at most each length, in {metric}")
}

pub(crate) const COMPUTED_2: &str = "Computed.";

// mod

pub(crate) const OVERVIEW: &str = "Overview";
pub(crate) const CENSUS: &str = "Census";
pub(crate) const YOUR_OWN_PUZZLE: &str = "Your own puzzle";
pub(crate) const LOWER_BOUNDS: &str = "Lower bounds";
pub(crate) const UPPER_BOUNDS: &str = "Upper bounds";
pub(crate) const BIG_CUBES: &str = "Big cubes";
pub(crate) const TOPICS: &str = "Topics";

// overview

pub(crate) const SOLID_DOT_COMPUTED: &str = "A solid dot was computed just now: the \
    answer of a census, or a lower bound by counting. A ring is a cited result, a bar ends at a \
    cited upper bound, and dashes mean that no upper bound is known.";
pub(crate) const POSITIONS_COUNTED_FROM: &str = "The positions are counted from each puzzle’s \
    own moves by the Schreier-Sims algorithm: count the places that one piece can reach, hold \
    it still, count again for the next piece, and multiply. Positions that differ only in \
    look-alike centres, or in how the puzzle is held, count once.";
pub(crate) const MOVES_AND_METRICS: &str = "Moves and metrics";

pub(crate) fn to(lower: Shown, upper: Shown) -> String {
    format!("{lower} to {upper}")
}

pub(crate) fn at_least_2(lower: Shown) -> String {
    format!("at least {lower}")
}

pub(crate) fn gods_number_census(moves: Shown) -> String {
    format!("God’s number is {moves}: the census, and a turn for each tip.")
}

pub(crate) fn gods_number_census_every(moves: Shown) -> String {
    format!("God’s number is {moves}, by a census of every position.")
}

pub(crate) fn least_counting_sequences(counted: Shown) -> String {
    format!("At least {counted}, by counting sequences.")
}

pub(crate) const WATCH_THE_CENSUS: &str = "Watch the census";
pub(crate) const SEE_THE_COUNT: &str = "See the count";
pub(crate) const WHAT_KNOWN_GODS: &str =
    "What is known of God’s number: a range for each puzzle, as listed below";
pub(crate) const GODS_NUMBER_TURNS: &str =
    "God’s number in turns of a face, a corner or an outer block, by any amount";
pub(crate) const EACH_RANGE_CITED: &str = "Each range is cited, and each dot is computed.";

// playground

pub(crate) const RESET: &str = "Reset";

// sizes

pub(crate) const MOVES_AT_LEAST: &str = "moves at least";
pub(crate) fn positions_of(cube: Shown) -> String {
    format!("positions of the {cube}")
}
pub(crate) const SOLVE_ONE: &str = "Solve one";
pub(crate) const HOW_IT_GROWS: &str = "How it grows";
pub(crate) const CURVE_HAS_NO_CONSTANT: &str = "The law fixes no constant, so the dashed curve \
    shows only its shape. It is scaled to meet the lower bound at the largest size.";
pub(crate) const DOTS_ARE_MEASURED: &str = "Each dot is one random position, solved here and now, \
    and taken at our solver’s first short answer. It is no upper bound: another position may need more.";
pub(crate) fn solve_sizes(count: Shown, largest: Shown) -> String {
    format!("Solve {count} sizes up to {largest}")
}
pub(crate) fn solving_a_random(cube: Shown) -> String {
    format!("Solving a random {cube}. The largest take about a minute each.")
}
pub(crate) fn random_cube_took(cube: Shown, moves: Shown) -> String {
    format!("Our solver took {moves} for a random {cube}.")
}
pub(crate) fn too_few_block_sequences(
    cube: Shown,
    positions: Shown,
    fewer: Shown,
    moves: Shown,
) -> String {
    format!(
        "The {cube} has {positions} positions. There are fewer sequences of up to {fewer} outer \
         block turns, so some position needs at least {moves}."
    )
}
pub(crate) fn all_digits(count: Shown) -> String {
    format!("All {count} digits of the positions")
}
pub(crate) const IN_OUTER_BLOCK_TURNS: &str = "Each size, in outer block turns";
pub(crate) const POSITIONS_HEADING: &str = "Positions";
pub(crate) const OUR_SOLVER: &str = "Our solver";
pub(crate) const LOWER_BOUND_COMPUTED: &str = "Lower bound, computed";
pub(crate) const LAW_CITED: &str = "N² / log N, cited and scaled";
pub(crate) const OUR_SOLVER_MEASURED: &str = "Our solver, as you measure it";
pub(crate) const TURNS_AGAINST_SIZE: &str = "Outer block turns: the lower bound, the law of its \
    growth and our solver’s lengths, against the size of the cube. The table has the figures.";
pub(crate) const SIZE_N: &str = "N, for the NxNxN cube";
pub(crate) const CUBES_IN_BLOCK_TURNS: &str =
    "The NxNxN cubes in outer block turns, on a logarithmic scale.";
pub(crate) const CURVE_IS_CITED: &str =
    "The curve’s shape is cited (Demaine and others, 2011). The rest is computed.";

// subgroup

pub(crate) const ALLOW_ONLY_SOME: &str = "Allow only some moves, and you have a new \
    puzzle inside the old one. Slices and rotations are welcome, and brackets make a sequence \
    into one move. A count may use up to 128 MB of memory.";
pub(crate) const ANY_MULTIPLE: &str = "Any multiple";
pub(crate) const ONCE_EITHER_WAY: &str = "Once, either way";
pub(crate) const COUNT: &str = "Count";

// transient

pub(crate) const GODS_NUMBER_IS: &str = "God’s number is";
pub(crate) const COUNTED_UP_TO_DISTANCE: &str = "Counted up to distance";

pub(crate) fn some_position_needs(moves: Shown) -> String {
    format!("Some position needs at least {moves} moves.")
}

pub(crate) fn solved_in(count: Shown) -> String {
    format!("Solved in {count}.")
}

// upper

pub(crate) const GROWTH: &str = "On an n×n×n cube, God’s number grows in \
    proportion to n² / log n (Demaine and others, 2011). There are about n² pieces to place, \
    and a clever solver can mend about log n of them with each move.";
pub(crate) const UPPER_ESTIMATE: &str = "The law fixes no constant, so it gives no \
    number for any one cube. A Wikipedia draft suggests 45 for the 4x4x4. That lies between the \
    bounds, but it is an estimate, and nothing proves it.";
pub(crate) const NO_COMPUTER_CAN: &str = "No computer can visit every position of this \
    puzzle. But split the solution into stages, each of which looks at only part of it, and \
    each stage is small enough to study. Whatever the position, the stages together need no \
    more than their worst cases added up.";
pub(crate) const GREY_CITED_BLUE: &str = "Grey is cited; blue is our solver’s answer, \
    found just now. It may spend more on one stage to save more on the next. Solving one \
    position, or a million, proves no bound: only the worst case of every stage does.";

pub(crate) fn solve_a_random(title: Shown) -> String {
    format!("Solve a random {title}")
}

pub(crate) const ONE_STAGE_TIME: &str = "One stage at a time";
pub(crate) const OUR_SOLVER_STAGE: &str = "Our solver, stage by stage";
pub(crate) const SEE_EVERY_SIZE: &str = "See every size";
pub(crate) const LARGER_CUBES: &str = "Larger cubes";
pub(crate) const FOUR_STEPS_CITED: &str = "The four steps, as cited";
pub(crate) const STEP: &str = "Step";
pub(crate) const WORST: &str = "Worst";
pub(crate) const OUR_SOLVER_POSITION: &str = "Our solver, on this position";

pub(crate) fn in_metric(title: Shown, metric: Shown) -> String {
    format!("{title} in {metric}:")
}

pub(crate) fn stages_in_metric(title: Shown, metric: Shown) -> String {
    format!("Stages on the {title}, in {metric}")
}

pub(crate) fn cited_rows(cited: Shown) -> String {
    format!("Cited rows: {cited}.")
}
