//! The last layer's cases, under the names and numbers that cubers share. Each is known here by
//! an algorithm in common use for it.

use crate::goals::CaseSet;

pub(super) const T: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
pub(super) const Y: &str = "F R U' R' U' R U R' F' R U R' U' R' F R F'";
pub(super) const UA: &str = "R U' R U R U R U' R' U' R2";
pub(super) const UB: &str = "R2 U R U R' U' R' U' R' U R'";
pub(super) const H: &str = "R2 U2 R U2 R2 U2 R2 U2 R U2 R2";
pub(super) const Z: &str = "R' U' R U' R U R U' R' U R U R2 U' R'";
pub(super) const SUNE: &str = "R U R' U R U2 R'";
pub(super) const ANTISUNE: &str = "R U2 R' U' R U' R'";
pub(super) const DOUBLE_SUNE: &str = "R U R' U R U' R' U R U2 R'";
pub(super) const PI: &str = "R U2 R2 U' R2 U' R2 U2 R";
pub(super) const HEADLIGHTS: &str = "R2 D R' U2 R D' R' U2 R'";
pub(super) const CHAMELEON: &str = "Rw U R' U' Rw' F R F'";
pub(super) const BOW_TIE: &str = "F' Rw U R' U' Rw' F R";
pub(super) const LINE: &str = "F R U R' U' F'";
pub(super) const HOOK: &str = "F U R U' R' F'";

pub(super) const PLL: CaseSet = CaseSet {
    title: "PLL",
    goal: "pll",
    sequels: &[],
    cases: &[
        ("Aa", "R' F R' B2 R F' R' B2 R2"),
        ("Ab", "R2 B2 R F R' B2 R F' R"),
        ("E", "R B' R' F R B R' F' R B R' F R B' R' F'"),
        ("F", "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"),
        ("Ga", "R2 U R' U R' U' R U' R2 U' D R' U R D'"),
        ("Gb", "R' U' R U D' R2 U R' U R U' R U' R2 D"),
        ("Gc", "R2 U' R U' R U R' U R2 U D' R U' R' D"),
        ("Gd", "R U R' U' D R2 U' R U' R' U R' U R2 D'"),
        ("H", H),
        ("Ja", "R' U L' U2 R U' R' U2 R L"),
        ("Jb", "R U R' F' R U R' U' R' F R2 U' R'"),
        ("Na", "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"),
        ("Nb", "R' U R U' R' F' U' F R U R' F R' F' R U' R"),
        ("Ra", "R U' R' U' R U R D R' U' R D' R' U2 R'"),
        ("Rb", "R2 F R U R U' R' F' R U2 R' U2 R"),
        ("T", T),
        ("Ua", UA),
        ("Ub", UB),
        ("V", "R' U R' U' B' R' B2 U' B' U B' R B R"),
        ("Y", Y),
        ("Z", Z),
    ],
};

pub(super) const OLL: CaseSet = CaseSet {
    title: "OLL",
    goal: "oll",
    sequels: &[],
    cases: &[
        ("1", "R U2 R2 F R F' U2 R' F R F'"),
        ("2", "F R U R' U' F' f R U R' U' f'"),
        ("3", "f R U R' U' f' U' F R U R' U' F'"),
        ("4", "f R U R' U' f' U F R U R' U' F'"),
        ("5", "r' U2 R U R' U r"),
        ("6", "r U2 R' U' R U' r'"),
        ("7", "r U R' U R U2 r'"),
        ("8", "r' U' R U' R' U2 r"),
        ("9", "R U R' U' R' F R2 U R' U' F'"),
        ("10", "R U R' U R' F R F' R U2 R'"),
        ("11", "r U R' U R' F R F' R U2 r'"),
        ("12", "F R U R' U' F' U F R U R' U' F'"),
        ("13", "F U R U' R2 F' R U R U' R'"),
        ("14", "R' F R U R' F' R F U' F'"),
        ("15", "r' U' r R' U' R U r' U r"),
        ("16", "r U r' R U R' U' r U' r'"),
        ("17", "R U R' U R' F R F' U2 R' F R F'"),
        ("18", "r U R' U R U2 r2 U' R U' R' U2 r"),
        ("19", "M U R U R' U' M' R' F R F'"),
        ("20", "r U R' U' M2 U R U' R' U' M'"),
        ("21", DOUBLE_SUNE),
        ("22", PI),
        ("23", HEADLIGHTS),
        ("24", CHAMELEON),
        ("25", BOW_TIE),
        ("26", ANTISUNE),
        ("27", SUNE),
        ("28", "r U R' U' M U R U' R'"),
        ("29", "R U R' U' R U' R' F' U' F R U R'"),
        ("30", "F R' F R2 U' R' U' R U R' F2"),
        ("31", "R' U' F U R U' R' F' R"),
        ("32", "L U F' U' L' U L F L'"),
        ("33", "R U R' U' R' F R F'"),
        ("34", "R U R2 U' R' F R U R U' F'"),
        ("35", "R U2 R2 F R F' R U2 R'"),
        ("36", "L' U' L U' L' U L U L F' L' F"),
        ("37", "F R' F' R U R U' R'"),
        ("38", "R U R' U R U' R' U' R' F R F'"),
        ("39", "L F' L' U' L U F U' L'"),
        ("40", "R' F R U R' U' F' U R"),
        ("41", "R U R' U R U2 R' F R U R' U' F'"),
        ("42", "R' U' R U' R' U2 R F R U R' U' F'"),
        ("43", "F' U' L' U L F"),
        ("44", HOOK),
        ("45", LINE),
        ("46", "R' U' R' F R F' U R"),
        ("47", "F' L' U' L U L' U' L U F"),
        ("48", "F R U R' U' R U R' U' F'"),
        ("49", "r U' r2 U r2 U r2 U' r"),
        ("50", "r' U r2 U' r2 U' r2 U r'"),
        ("51", "F U R U' R' U R U' R' F'"),
        ("52", "R U R' U R U' B U' B' R'"),
        ("53", "r' U' R U' R' U R U' R' U2 r"),
        ("54", "r U R' U R U' R' U R U2 r'"),
        ("55", "R U2 R2 U' R U' R' U2 F R F'"),
        ("56", "r U r' U R U' R' U R U' R' r U' r'"),
        ("57", "R U R' U' M' U R U' r'"),
    ],
};

pub(super) const CLL: CaseSet = CaseSet {
    title: "CLL",
    goal: "solved",
    sequels: &[
        "",
        T,
        "U R U R' U' R' F R2 U' R' U' R U R' F'",
        "U2 R U R' U' R' F R2 U' R' U' R U R' F'",
        "U' R U R' U' R' F R2 U' R' U' R U R' F'",
        Y,
    ],
    cases: &[
        ("Sune", SUNE),
        ("Antisune", ANTISUNE),
        ("H", DOUBLE_SUNE),
        ("Pi", PI),
        ("U", HEADLIGHTS),
        ("T", "R U R' U' R' F R F'"),
        ("L", "F R' F' R U R U' R'"),
        ("Swap", ""),
    ],
};
