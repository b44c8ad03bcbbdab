//! How many solutions a puzzle has, and why if that is not one.

use crate::messages::{Bits, Verdict};
use crate::{Cells, Cube, Geometry, Puzzle, Solution, cell_name, solver};
use errors::Failure;
use meter::Meter;

use super::{SECOND, failed_check, listed};

/// The first two solutions, replayed.
pub(super) async fn first_two(cube: &Cube, meter: &Meter) -> Result<Vec<Solution>, Failure> {
    meter.report("Looking for solutions", 0, 0);
    let mut found = Vec::new();
    solver::solve(cube, 2, &mut found, meter).await;
    if found.iter().all(|solution| solution.solves(cube)) { Ok(found) } else { Err(failed_check()) }
}

pub(super) async fn only_solution(cube: &Cube, meter: &Meter) -> Result<Solution, Failure> {
    let mut found = first_two(cube, meter).await?;
    let count = match found.len() {
        1 => return Ok(found.remove(0)),
        0 => "none",
        _ => "several",
    };
    Err(Failure(format!("That needs a puzzle with one solution, and this one has {count}.")))
}

pub(super) async fn judge(puzzle: Puzzle, most: u32, meter: &Meter) -> Result<Verdict, Failure> {
    let cube = &puzzle.cube;
    let mut found = first_two(cube, meter).await?;
    let mut is_exact = found.len() < 2;
    if !is_exact && most > 2 {
        meter.report("Counting the solutions", 0, 0);
        let counting = solver::solve(cube, most as usize, &mut found, meter);
        is_exact = meter.within(SECOND, counting).await.is_some() && found.len() < most as usize;
    }
    let impossible = if found.is_empty() { cube.impossible_pieces() } else { Vec::new() };
    let remark = match &found[..] {
        [] if impossible.is_empty() => why_none(cube, meter).await,
        [] => why_impossible(cube, &impossible),
        [_] => String::new(),
        [first, second, ..] => how_they_differ(first, second),
    };
    let cells = impossible.iter().flat_map(|&piece| Geometry::get().slot_cells(piece));
    Ok(Verdict {
        count: found.len() as u32,
        is_exact,
        solutions: found.into_iter().take(2).map(Bits).collect(),
        impossible: listed(cells.copied().collect()),
        remark,
        puzzle: Bits(puzzle),
    })
}

fn why_impossible(cube: &Cube, pieces: &[usize]) -> String {
    let geometry = Geometry::get();
    let name =
        |&piece: &usize| format!("{} {}", geometry.kind(piece).name(), geometry.slot_name(piece));
    let names = pieces.iter().map(name).collect::<Vec<_>>().join(", ");
    let place = if cube.scrambled { "anywhere" } else { "on a cube that is not scrambled" };
    format!("The numbers of {names} cannot all stand upright {place}. Check which way they point.")
}

async fn why_none(cube: &Cube, meter: &Meter) -> String {
    let showing = |numbers: &[u8]| {
        cube.stickers.iter().filter(|sticker| numbers.contains(&sticker.number())).count()
    };
    let single = (1..=16).filter(|number| ![6, 9].contains(number));
    if let Some(number) = single.into_iter().find(|&number| showing(&[number]) > 6) {
        format!("{} stickers show {number}, and a cube has only six.", showing(&[number]))
    } else if showing(&[6, 9]) > 12 {
        format!("{} stickers show 6 or 9, and a cube has only twelve.", showing(&[6, 9]))
    } else if meter.within(SECOND, solver::fits_when_loose(cube, meter)).await == Some(true) {
        "The pieces fit if the cube is taken apart, but no turns get there: a corner is twisted, \
         or two corners or centres have changed places."
            .to_owned()
    } else {
        "Every piece has a home, but no arrangement lets each face and band hold 1 to 16."
            .to_owned()
    }
}

fn how_they_differ(first: &Solution, second: &Solution) -> String {
    const MOST_NAMED: usize = 12;
    let cells: Cells = first.differences(second);
    let mut names: Vec<String> = cells.iter().take(MOST_NAMED).map(cell_name).collect();
    if cells.len() > MOST_NAMED {
        names.push(format!("and {} more", cells.len() - MOST_NAMED));
    }
    let what = if first.numbers == second.numbers {
        "have the same numbers but different blanks, at"
    } else {
        "differ at"
    };
    format!("These two {what} {}.", names.join(", "))
}
