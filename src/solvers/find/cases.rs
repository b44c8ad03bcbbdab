//! The cases of a set, as positions.

use puzzles::goals::CaseSet;
use twisty::{Mask, Position, PuzzleKind, notation};

use super::Question;

/// Cases that differ only by these turns, before or after, are one.
pub(super) const ADJUST: &str = "U";

#[derive(Clone, Debug, PartialEq)]
pub struct NamedCase {
    pub name: String,
    pub position: Position,
    /// What solving it achieves.
    pub goal: Mask,
    goal_name: &'static str,
}

impl NamedCase {
    pub fn question(&self) -> Question {
        let adjust = Some(ADJUST.to_owned());
        Question { adjust, ..Question::new(self.position.clone(), self.goal_name) }
    }
}

pub fn cases(kind: PuzzleKind, set: &CaseSet) -> Vec<NamedCase> {
    let goal = Mask::of_parts(kind, kind.definition().goal(set.goal).expect("a goal").parts);
    let wanted = goal.wanted_stickers();
    let mut seen = vec![appearance(&Position::solved(kind), &wanted)];
    let mut cases = Vec::new();
    for &(name, algorithm) in set.cases {
        let first = cases.len();
        for sequel in if set.sequels.is_empty() { &[""] } else { set.sequels } {
            let turns = notation::turns(kind, &format!("{algorithm} {sequel}"));
            let position = Position::from_turns(kind, &turns).inverse();
            let appearance = appearance(&position, &wanted);
            if !seen.contains(&appearance) {
                seen.push(appearance);
                let name = match set.sequels {
                    [] => name.to_owned(),
                    _ => format!("{name} {}", cases.len() - first + 1),
                };
                cases.push(NamedCase { name, position, goal: goal.clone(), goal_name: set.goal });
            }
        }
    }
    cases
}

/// The colours that matter, in whichever adjustment makes them least.
fn appearance(position: &Position, wanted: &[bool]) -> Option<Vec<Option<usize>>> {
    let (kind, stickers) = (position.kind(), &position.puzzle().stickers);
    let adjust = Position::from_turns(kind, &notation::turns(kind, ADJUST));
    let colours = |both: i64| {
        let adjusted = adjust.power(both / 4).then(position).then(&adjust.power(both % 4));
        let seen = adjusted.facelets().into_iter().map(|facelet| facelet.sticker);
        seen.map(|sticker| wanted[sticker].then_some(stickers[sticker].face)).collect()
    };
    (0..16).map(colours).min()
}
