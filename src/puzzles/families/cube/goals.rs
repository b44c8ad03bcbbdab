//! The cubes' named steps.

use crate::definition::PieceKind::Edge;
use crate::goals::Holding::{BottomDown, Exact};
use crate::goals::NamedGoal as Goal;
use crate::goals::Part::{self, Oriented, Shows, Solved};

const CENTRES: Part = Solved("U R F D L B");
pub(super) const CROSS: Part = Solved("D F R B L DF DR DB DL");
const PAIR: &str = "FR DFR";
const F2L: Part = Solved("D* F R B L FR FL BR BL");
const EO_MOVES: &str = "U D R L F2 B2";
const EO: Part = Oriented(Edge, EO_MOVES);
const LEFT_BLOCK: Part = Solved("L DL FL BL DFL DBL");
const RIGHT_BLOCK: Part = Solved("R DR FR BR DFR DBR");
const DR_MOVES: &str = "U D R2 L2 F2 B2";
const DOMINO: &[Part] = &[Shows("U", "U*"), Shows("D", "D*")];
const ALL: &[Part] = &[Solved("*")];

#[rustfmt::skip]
pub(super) const THREE: &[Goal] = &[
    Goal::new("cross", "Cross", "D", &[CROSS]).held(BottomDown).then("pair"),
    Goal::new("xcross", "XCross", "D FR", &[CROSS, Solved(PAIR)]).held(BottomDown).then("pair"),
    Goal::new("pair", "F2L pair", "D FR", &[CROSS, Solved(PAIR)]).held(BottomDown).after("cross").keeping(PAIR).then("oll"),
    Goal::new("f2l", "F2L", "D", &[F2L]).held(BottomDown).after("cross").then("oll"),
    Goal::new("oll", "OLL", "U", &[F2L, Shows("U", "U*")]).held(BottomDown).after("f2l").adjusting("U").then("pll"),
    Goal::new("pll", "PLL", "U", ALL).held(BottomDown).anywhere().after("oll").adjusting("U"),

    Goal::new("eoline", "EOLine", "D FB", &[CENTRES, EO, Solved("DF DB")]).held(Exact).then("eocross"),
    Goal::new("eocross", "EOCross", "D FB", &[CROSS, EO]).held(Exact).then("zz-pair"),
    Goal::new("zz-pair", "ZZ pair", "D FR", &[CROSS, Solved(PAIR)]).held(BottomDown).after("cross").by("R U L").keeping(PAIR).then("oll"),

    Goal::new("block222", "2x2x2 block", "DBL", &[Solved("D B L DB DL BL DBL")]).then("block223"),
    Goal::new("block223", "2x2x3 block", "DL", &[LEFT_BLOCK, Solved("D F B DF DB")]).then("eocross"),

    Goal::new("first-block", "Roux first block", "L D", &[LEFT_BLOCK]).held(Exact).anywhere().then("second-block"),
    Goal::new("roux", "Roux block", "L D", &[LEFT_BLOCK]).held(Exact).then("second-block"),
    Goal::new("second-block", "Roux second block", "L D", &[LEFT_BLOCK, RIGHT_BLOCK]).held(Exact).held_by("DL").after("roux").by("R r M U").then("cmll"),
    Goal::new("cmll", "CMLL", "L D", &[LEFT_BLOCK, RIGHT_BLOCK, Solved("UFR UFL UBR UBL")]).held(Exact).held_by("DL").after("second-block").adjusting("U").then("lse"),
    Goal::new("lse", "Last six edges", "L D", ALL).held(Exact).held_by("DL").after("cmll").by("M U"),

    Goal::new("eo", "EO", "FB", &[CENTRES, EO]).then("dr-eo"),
    Goal::new("dr", "DR", "UD", DOMINO).subgroup(DR_MOVES).then("htr"),
    Goal::new("dr-eo", "DR from EO", "UD FB", DOMINO).subgroup(DR_MOVES).after("eo").by(EO_MOVES).then("htr"),
    Goal::new("htr", "HTR", "UD", ALL).subgroup("U2 D2 R2 L2 F2 B2").after("dr").by(DR_MOVES).then("finish"),
    Goal::new("finish", "Finish from DR", "UD", ALL).after("dr").by(DR_MOVES),
];

pub(super) const TWO: &[Goal] = &[
    Goal::new("face", "Face", "D", &[Shows("D", "D*")]).anywhere().then("solved"),
    Goal::new("layer", "Layer", "D", &[Solved("D*")]).anywhere().then("solved"),
];

pub(super) const BIG: &[Goal] =
    &[Goal::new("centres", "Two opposite centres", "UD", &[Solved("U D")]).anywhere()];
