//! The deductions that lead to the next piece or number, without those that turn out not to help.

use meter::Meter;

use super::deduction::{Deduction, Reason};
use super::rule::Rule;
use crate::Solution;
use crate::cells::bits;
use crate::solver::{Board, Fact, Home};

/// A rule and its subject. Tried on a board that knows less, it may find less, or nothing.
type Clue = (Rule, usize);

/// Deductions to make in turn. The last one places a piece that has numbers, or settles a cell.
pub(super) async fn next(board: &Board<'_>, solution: &Solution, meter: &Meter) -> Vec<Deduction> {
    let mut trail: Vec<(Board, Clue)> = Vec::new();
    let mut latest = board.clone();
    // A slow rule goes on from the subject at which it last succeeded.
    let mut resume = [0; Rule::ALL.len()];
    let goal = loop {
        let Some((clue, deduction)) = easiest(&latest, &mut resume, meter).await else {
            return reveal(board, &latest, solution).into_iter().collect();
        };
        if is_goal(&latest, &deduction) {
            break clue;
        }
        trail.push((latest.clone(), clue));
        deduction.apply(&mut latest);
    };
    let mut needed = vec![goal];
    for (before, clue) in trail.iter().rev() {
        meter.spend(needed.iter().map(|(rule, _)| rule.work()).sum()).await;
        if replay(before, &needed).is_none() {
            needed.insert(0, *clue);
        }
    }
    replay(board, &needed).unwrap_or_default()
}

/// Placing a blank piece shows nothing, and a player need not do it.
fn is_goal(board: &Board, deduction: &Deduction) -> bool {
    match deduction.settled {
        Some(Fact::Home { class, .. }) => !board.pieces.classes[class].is_blank,
        settled => settled.is_some(),
    }
}

async fn easiest(
    board: &Board<'_>,
    resume: &mut [usize],
    meter: &Meter,
) -> Option<(Clue, Deduction)> {
    for (rule, resume) in Rule::ALL.into_iter().zip(resume) {
        let subjects = rule.subjects(board);
        let first = if rule.level() >= 4 { *resume } else { 0 };
        for at in (first..first + subjects.len()).map(|at| at % subjects.len()) {
            meter.spend(rule.work()).await;
            if let Some(deduction) = rule.deduce(board, subjects[at]) {
                *resume = at;
                return Some(((rule, subjects[at]), deduction));
            }
        }
    }
    None
}

/// What the clues give, if that reaches a goal.
fn replay(board: &Board, clues: &[Clue]) -> Option<Vec<Deduction>> {
    let (mut board, mut chain) = (board.clone(), Vec::new());
    for &(rule, subject) in clues {
        let Some(deduction) = rule.deduce(&board, subject) else { continue };
        let is_last = is_goal(&board, &deduction);
        deduction.apply(&mut board);
        chain.push(deduction);
        if is_last {
            return Some(chain);
        }
    }
    None
}

/// When the rules are stuck: the true fact about whatever has the fewest options.
fn reveal(board: &Board, stuck: &Board, solution: &Solution) -> Option<Deduction> {
    let shown = bits(stuck.unplaced).filter(|&class| !board.pieces.classes[class].is_blank);
    let class = shown.min_by_key(|&class| stuck.open[class].count_ones());
    let home = class.and_then(|class| {
        let (home, _) = stuck.open_homes(class).find(|(_, home)| is_true(home, solution))?;
        Some(Fact::Home { class, home })
    });
    let cells = stuck.grid.unsettled.iter();
    let cell = cells.min_by_key(|&cell| stuck.grid.candidates[cell].count_ones());
    let number = |cell| Fact::Number { cell, number: usize::from(solution.numbers[cell]) - 1 };
    Some(Deduction::settling(Reason::Search, home.or(cell.map(number))?))
}

/// Whether the solution shows just this picture in the home's slot.
pub(super) fn is_true(home: &Home, solution: &Solution) -> bool {
    home.allowed().into_iter().all(|(cell, allowed)| {
        let given = 1 << (solution.numbers[cell] - 1);
        allowed == if solution.blanks.contains(cell) { u16::MAX } else { given }
    })
}
