//! The cubes' methods, and every word that teaches them.

use super::cases;
use super::goals::CROSS;
use crate::goals::Part::{Placed, Shows, Solved};
use crate::methods::{Algorithm, Method, Stage};

const FACES: &str = "U R F D L B";
const TOP_EDGES: &str = "U UF UR UB UL";
const TOP_CORNERS: &str = "UFR UFL UBL UBR";

const BOTTOM_CORNERS: Stage = Stage {
    title: "Bottom corners",
    one_by_one: &["DFR", "DFL", "DBL", "DBR"],
    moves: "U y",
    algorithms: &[Algorithm::new(
        "the four-move trigger",
        "R U R' U'",
        "Hold its place at the front right, with the corner above it or twisted in it. Repeat until \
         its {bottom} side faces down.",
    )
    .repeated(&[1, 2, 3, 4, 5])],
    rule: "Find a corner with {bottom} on it. Hold the place where its colours belong at the front \
        right, and turn the top to bring it above that place. Repeat the trigger until it is in. A \
        corner in another's place comes out if you hold it at the front right and do the trigger.",
    on_the_way: "It is in another corner's place. Hold it at the front right, and lift it to the top.",
    ..Stage::EMPTY
};

pub(super) const BEGINNER: Method = Method {
    name: "beginner",
    title: "Layer by layer",
    stages: &[
        Stage {
            title: "Bottom cross",
            parts: &[Solved(FACES)],
            one_by_one: &["DF", "DR", "DB", "DL"],
            moves: FACES,
            rule: "Keep the {bottom} centre at the bottom. Bring each {bottom} edge down, so that its \
                other colour meets the centre of that colour. If you must move a finished edge, move \
                it back.",
            ..Stage::EMPTY
        },
        BOTTOM_CORNERS,
        Stage {
            title: "Middle edges",
            one_by_one: &["FR", "FL", "BL", "BR"],
            moves: "U y",
            algorithms: &[
                Algorithm::new(
                    "the right insert",
                    "U R U' R' U' F' U F",
                    "Put it at the top front, matching the front centre. Its top colour belongs on the right.",
                ),
                Algorithm::new(
                    "the left insert",
                    "U' L' U L U F U' F'",
                    "Put it at the top front, matching the front centre. Its top colour belongs on the left.",
                ),
            ],
            rule: "Find a top edge with no {top} on it. Turn the top until it matches the centre under \
                it, and face that side. Insert it towards the centre of its top colour. An edge that is \
                wrongly in the middle comes out when you insert any other in its place.",
            on_the_way: "It is wrongly in the middle layer. Insert another edge there, to push it out.",
            ..Stage::EMPTY
        },
        Stage {
            title: "Top cross",
            parts: &[Shows("U", TOP_EDGES)],
            algorithms: &[Algorithm::new(
                "the edge flip",
                cases::LINE,
                "The {top} edges on top make a line. Hold it from left to right.",
            )],
            rule: "Look only at the top's edges. A {top} dot becomes a hook. A hook, held at the back and \
                the left, becomes a line. A line, held from left to right, becomes the cross.",
            on_the_way: "There is no {top} line yet. Each go leads on: a dot, a hook, a line.",
            ..Stage::EMPTY
        },
        Stage {
            title: "Top edges",
            parts: &[Solved(TOP_EDGES)],
            algorithms: &[Algorithm::new(
                "the Sune",
                cases::SUNE,
                "Two neighbouring edges are in the right order. Hold them at the back and the right.",
            )],
            rule: "Turn the top until two of its edges match their centres. If they are neighbours, \
                hold them at the back and the right and do the Sune; if they are opposite, do it \
                anyhow and look again. Then turn the top until all four match.",
            on_the_way: "Only opposite edges are in the right order. One go makes two neighbours right.",
            ..Stage::EMPTY
        },
        Stage {
            title: "Place the top corners",
            parts: &[Placed(TOP_CORNERS)],
            moves: "y",
            algorithms: &[Algorithm::new(
                "the corner cycle",
                "U R U' L' U R' U' L",
                "One corner is between its own colours, twisted or not. Hold it at the front right.",
            )
            .repeated(&[1, 2])],
            rule: "A corner is placed when it lies between its own three colours, however it is twisted. \
                Hold a placed one at the front right, and cycle the others once or twice. If none is \
                placed, cycle once and look again.",
            on_the_way: "No corner is between its own colours yet. One go puts one there.",
            ..Stage::EMPTY
        },
        Stage {
            title: "Twist the top corners",
            parts: &[Solved("*")],
            algorithms: &[Algorithm::new(
                "the corner twist",
                "R' D' R D",
                "Bring the last twisted corner to the front right, by turning only the top. Repeat until \
                 its {top} side faces up.",
            )
            .repeated(&[2, 4])],
            rule: "Keep the same face towards you throughout. Turn only the top to bring a twisted corner \
                to the front right, and repeat the twist, all four moves, until its {top} side faces up. \
                Do that for each, and turn the top home.",
            on_the_way: "Bring a twisted corner to the front right, by turning only the top. Repeat until \
                its {top} side faces up.",
            warning: "The lower layers will look ruined. They come back with the last corner: keep going, \
                and do not turn the whole cube.",
            ..Stage::EMPTY
        },
    ],
};

const JOINS: &str = "This puts both pieces into their slot together.";

pub(super) const CFOP: Method = Method {
    name: "cfop",
    title: "CFOP, with a two-look last layer",
    stages: &[
        Stage {
            title: "Cross",
            parts: &[CROSS],
            moves: FACES,
            rule: "Find all four {bottom} edges before you turn, and plan them together, with {bottom} at \
                the bottom. No cross needs more than eight turns.",
            on_the_way: "Bring the four {bottom} edges down, each beside the centre of its other colour.",
            ..Stage::EMPTY
        },
        Stage {
            title: "F2L pairs",
            one_by_one: &["DFR FR", "DFL FL", "DBL BL", "DBR BR"],
            moves: "U y",
            algorithms: &[
                Algorithm::new("a right trigger", "R U R'", JOINS),
                Algorithm::new("a right trigger", "R U' R'", JOINS),
                Algorithm::new("a right trigger", "R U2 R'", JOINS),
                Algorithm::new("a left trigger", "L' U' L", JOINS),
                Algorithm::new("a left trigger", "L' U L", JOINS),
                Algorithm::new("a left trigger", "L' U2 L", JOINS),
            ],
            rule: "A trigger lifts one slot, turns the top, and lowers the slot. Use triggers to bring a \
                {bottom} corner and its edge to the top and pair them, and one more to put them in.",
            on_the_way: "They cannot go in yet. This trigger frees them, or sets them up.",
            ..Stage::EMPTY
        },
        Stage {
            title: "Orient the edges",
            parts: &[Shows("U", TOP_EDGES)],
            algorithms: &[
                Algorithm::new(
                    "the line",
                    cases::LINE,
                    "Two opposite edges show {top} on top. Hold them left and right.",
                ),
                Algorithm::new(
                    "the hook",
                    cases::HOOK,
                    "Two neighbouring edges show {top} on top. Hold them at the back and the left.",
                ),
                Algorithm::new(
                    "the dot",
                    "F R U R' U' F' U2 F U R U' R' F'",
                    "No edge shows {top} on top.",
                ),
            ],
            rule: "Look only at which edges show {top} on top.",
            ..Stage::EMPTY
        },
        Stage {
            title: "Orient the corners",
            parts: &[Shows("U", TOP_CORNERS)],
            algorithms: &[
                Algorithm::new(
                    "the Sune",
                    cases::SUNE,
                    "One corner has {top} on top: hold it at the front left. The front right one's {top} faces you.",
                ),
                Algorithm::new(
                    "the Antisune",
                    cases::ANTISUNE,
                    "One corner has {top} on top: hold it at the back right. The front left one's {top} faces you.",
                ),
                Algorithm::new(
                    "the H",
                    cases::DOUBLE_SUNE,
                    "No corner has {top} on top. Hold two {top} sides on the left and two on the right.",
                ),
                Algorithm::new(
                    "the Pi",
                    cases::PI,
                    "No corner has {top} on top, and only one side has two {top} corners. Hold that on the left.",
                ),
                Algorithm::new(
                    "the headlights",
                    cases::HEADLIGHTS,
                    "Two corners show {top} on the same side. Hold that towards you.",
                ),
                Algorithm::new(
                    "the chameleon",
                    cases::CHAMELEON,
                    "Two neighbouring corners show {top} on opposite sides. Hold both on the left.",
                ),
                Algorithm::new(
                    "the bow tie",
                    cases::BOW_TIE,
                    "Two opposite corners have {top} on top. Hold one at the front left, so that the front right one's {top} faces you.",
                ),
            ],
            rule: "Count the corners that have {top} on top, and then see where the others point it.",
            ..Stage::EMPTY
        },
        Stage {
            title: "Permute the corners",
            parts: &[Solved(TOP_CORNERS)],
            algorithms: &[
                Algorithm::new(
                    "the T perm",
                    cases::T,
                    "On one side the two corners match. Hold that on the left.",
                ),
                Algorithm::new("the Y perm", cases::Y, "On no side do the two corners match."),
            ],
            rule: "Look for a side on which the two top corners have the same colour.",
            ..Stage::EMPTY
        },
        Stage {
            title: "Permute the edges",
            parts: &[Solved("*")],
            algorithms: &[
                Algorithm::new(
                    "the Ua perm",
                    cases::UA,
                    "Hold the finished side at the back. The front edge belongs on the right.",
                ),
                Algorithm::new(
                    "the Ub perm",
                    cases::UB,
                    "Hold the finished side at the back. The front edge belongs on the left.",
                ),
                Algorithm::new("the H perm", cases::H, "Each edge belongs on the opposite side."),
                Algorithm::new(
                    "the Z perm",
                    cases::Z,
                    "Each edge must swap with a neighbour. Hold it so that the front one belongs on the left.",
                ),
            ],
            rule: "Look for a finished side, and then see where the front edge belongs.",
            ..Stage::EMPTY
        },
    ],
};

pub(super) const TWO: Method = Method {
    name: "beginner",
    title: "Layer by layer",
    stages: &[
        Stage {
            title: "Bottom layer",
            rule: "Hold any corner at the bottom with its {bottom} side down: the others must match it. \
                Hold the next one's place at the front right, turn the top to bring the corner above \
                it, and repeat the trigger until it is in. A corner in another's place comes out if you \
                hold it at the front right and do the trigger.",
            ..BOTTOM_CORNERS
        },
        Stage {
            title: "Top face",
            parts: &[Shows("U", "U*")],
            algorithms: &[Algorithm::new(
                "the Sune",
                cases::SUNE,
                "One corner has {top} on top: hold it at the front left. The front right one's {top} faces you.",
            )],
            rule: "If one corner has {top} on top, hold it at the front left. If none has, hold a {top} side \
                facing left at the front left; if two have, facing you there. Do the Sune, and look again.",
            on_the_way: "One go will not finish this case, but held as shown it leads to an easier one.",
            ..Stage::EMPTY
        },
        Stage {
            title: "Top corners",
            parts: &[Solved("*")],
            algorithms: &[Algorithm::new(
                "the T perm",
                cases::T,
                "On one side the two top corners match. Hold that on the left.",
            )],
            rule: "Find a side on which the two top corners match, hold it on the left, and do the T perm. If \
                there is none, do it anyhow and look again. Then turn the top home.",
            on_the_way: "On no side do the two top corners match. One go makes such a side.",
            warning: "The bottom layer breaks up half way through this algorithm, and comes back at its end.",
            ..Stage::EMPTY
        },
    ],
};
