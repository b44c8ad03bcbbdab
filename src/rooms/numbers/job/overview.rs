//! Every puzzle's size, the product formula for it, and what can be proved of it at once.

use errors::Report;
use num_bigint::BigUint;
use search::counting::bound::{Commutations, Rule};
use search::counting::{Generators, Group, PieceSet, Plan};
use solvers::Job;
use twisty::{Metric, PieceKind, PuzzleKind};

use super::space::{generators, whole};
use crate::digits::superscript;
use crate::measures::has_tips;
use crate::messages::{Reply, Summary};

pub(super) async fn run(job: &Job<'_, Reply>) -> Result<(), Report> {
    // The small ones come first, and a supercube follows its plain twin.
    let mut puzzles = PuzzleKind::ALL;
    puzzles.sort_by_key(|puzzle| (!puzzle.is_small(), puzzle.plain().index()));
    for puzzle in puzzles {
        let (mut summary, group) = summarise(job, puzzle, false).await?;
        summary.exact = gods_number(job, group).await;
        job.reply(Reply::Summary(summary.clone()));
        if has_tips(puzzle) {
            let (mut with_tips, _) = summarise(job, puzzle, true).await?;
            // Tips turn apart from all else, so the worst case has every one of them twisted.
            let tips = Generators::tips(puzzle).len() as u32;
            with_tips.exact = summary.exact.map(|without_tips| without_tips + tips);
            job.reply(Reply::Summary(with_tips));
        }
    }
    Ok(())
}

async fn gods_number(job: &Job<'_, Reply>, group: Group) -> Option<u32> {
    let plan = Plan::new(group, Metric::Htm);
    if !plan.fits() {
        return None;
    }
    let mut census = plan.start(&job.meter).await;
    while census.deepen(&job.meter).await.is_ok() {}
    census.is_complete().then(|| census.counts().len() as u32 - 1)
}

async fn summarise(
    job: &Job<'_, Reply>,
    puzzle: PuzzleKind,
    tips: bool,
) -> Result<(Summary, Group), Report> {
    let still = Group::new(&generators(&whole(puzzle, tips))?, &job.meter).await;
    let positions = still.positions();
    let counted = Commutations::of(&still).sequences(Rule::EveryCommutation, &positions).len() - 1;
    // The familiar formulas of the even cubes let every piece move, and divide by the holdings.
    let (formula, meanings) = match puzzle.cube_size() {
        Some(size) if size % 2 == 0 => {
            formula(&Group::new(&Generators::all(puzzle), &job.meter).await, true)
        }
        _ => formula(&still, tips),
    }
    .into_iter()
    .unzip();
    let (positions, counted) = (positions.to_string(), counted as u32);
    Ok((Summary { puzzle, tips, positions, formula, meanings, counted, exact: None }, still))
}

/// The terms of a product that equals the number of positions, and what each stands for.
fn formula(group: &Group, tips: bool) -> Vec<(String, String)> {
    let mut sets = group.piece_sets();
    sets.retain(|set| tips || set.kind != PieceKind::Tip);
    sets.sort_by_key(|set| set.kind as u8);
    let mut terms: Vec<(String, String)> = Vec::new();
    // Pieces that only twist where they stand share one term.
    for run in sets.chunk_by(|a, b| a == b && a.count == 1) {
        let (term, meaning) = term(&run[0], run.len());
        terms.push((if terms.is_empty() { term } else { format!("× {term}") }, meaning));
    }
    let assemblies: BigUint = sets.iter().map(PieceSet::assemblies).product();
    let unreachable = assemblies / group.positions();
    if unreachable > BigUint::from(1u8) {
        let meaning = format!("turning reaches only 1 in {unreachable} of those assemblies");
        terms.push((format!("÷ {unreachable}"), meaning));
    }
    if let holdings @ 2.. = group.holdings() {
        terms.push((format!("÷ {holdings}"), format!("the puzzle can be held in {holdings} ways")));
    }
    terms
}

fn term(&PieceSet { kind, count, twists, alike }: &PieceSet, repeats: usize) -> (String, String) {
    let (name, pieces) = (kind.name(), count * repeats);
    match (count, twists, alike) {
        (1, _, _) => (
            power(&twists.to_string(), pieces),
            format!("{pieces} {name}s stay in place, each twisted in {twists} ways"),
        ),
        (_, 1, 1) => (format!("{count}!"), format!("{count} {name}s in any order")),
        (_, 1, _) => (
            format!("{count}!/{}", power(&format!("{alike}!"), count / alike)),
            format!("{count} {name}s in any order, {alike} of each colour"),
        ),
        _ => (
            format!("{count}!·{}", power(&twists.to_string(), count)),
            format!("{count} {name}s in any order, each lying in {twists} ways"),
        ),
    }
}

fn power(base: &str, exponent: usize) -> String {
    format!("{base}{}", superscript(exponent))
}
