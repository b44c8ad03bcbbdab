//! The calls about twisty puzzles.

use std::cell::RefCell;

use draw::puzzle::{Palette, Skin, Solid, net_svg};
use errors::Report;
use errors::command::{ArgumentError, UsageError};
use errors::find::FindError;
use errors::scan::ScanError;
use solve::{Given, Pasted, Problem};
use solvers::find::{Finding, Question, Target};
use solvers::proof::{self, ProofState, TableSize, Task};
use solvers::{Effort, Goal};
use twisty::notation::{self, Dialect};
use twisty::painting::has_fixed_centres;
use twisty::random::widen_seed;
use twisty::{Mask, Metric, Position, PuzzleKind};

use crate::arguments::{
    self, DrawOptions, FindOptions, ScrambleOptions, SolveOptions, TeachOptions, View,
};
use crate::jobs::{Job, send};
use crate::results::{Scanned, Sequence, Solution, Step};

pub(crate) fn kind(name: &str) -> Result<PuzzleKind, Report> {
    Ok(name.parse()?)
}

pub(crate) fn read(puzzle: &str, position: &arguments::Position) -> Result<Given, Report> {
    let kind = kind(puzzle)?;
    let moves = position
        .moves
        .as_ref()
        .map(|text| notation::parse(kind, text, Dialect::Sign))
        .transpose()?;
    let Some(stickers) = &position.stickers else {
        return Ok(Given::of_moves(&moves.ok_or(ArgumentError::NoPosition)?));
    };
    let start = Problem::new(kind, Pasted::read_stickers(kind, stickers))?.start;
    Ok(moves.map_or(start.clone(), |moves| start.position.then(&moves.position()).into()))
}

pub(crate) async fn solve(
    start: Given,
    options: &SolveOptions,
    count: usize,
    job: &Job<'_>,
) -> Result<(), Report> {
    let (kind, metric) = (start.position.kind(), options.metric.unwrap_or_default());
    let goal = Goal::pattern(start.position, None)?.with_known(&start.moves, &[]);
    let reply = &mut |found: &solvers::Solution| {
        if !found.is_provisional {
            send(job, &Solution::new(kind, &found.turns, metric, found.optimal));
        }
    };
    solvers::solve(job, &goal, Effort::for_batch(metric, options.time_ms, count), reply)
        .await
        .map(drop)
}

pub(crate) async fn prove(start: Given, metric: Metric, job: &Job<'_>) -> Result<(), Report> {
    let kind = start.position.kind();
    if !kind.is_small() && kind != proof::PUZZLE {
        return Err(UsageError::CannotProve(kind.title()).into());
    }
    let goal = Goal::pattern(start.position, None)?.with_known(&start.moves, &[]);
    let first =
        solvers::solve(job, &goal, Effort { metric, ..Effort::default() }, &mut |_| {}).await?;
    send(job, &Solution::new(kind, &first.turns, metric, first.optimal));
    if first.optimal {
        return Ok(());
    }
    let state = RefCell::new(ProofState::new(metric, first.turns));
    let next_task = || state.borrow_mut().next_task(true);
    while let Some(task) = next_task() {
        let (request, start_ms) =
            (proof::Request::new(task, &state.borrow(), TableSize::Standard), job.host.now_ms());
        let replies = &|reply| note_in_proof(&mut state.borrow_mut(), task, reply, start_ms, job);
        proof::job::run(request, &solvers::Job { context: job.context, replies }).await?;
    }
    let state = state.into_inner();
    send(job, &Solution::new(kind, state.best(), metric, state.is_proved()));
    Ok(())
}

fn note_in_proof(
    state: &mut ProofState,
    task: Task,
    reply: proof::Reply,
    start_ms: f64,
    job: &Job<'_>,
) {
    match reply {
        proof::Reply::Shorter(turns) if state.offer(&turns) => {
            send(job, &Solution::new(proof::PUZZLE, &turns, state.metric(), false));
        }
        proof::Reply::Searched { is_ruled_out: true, .. } => {
            state.rule_out(task, (job.host.now_ms() - start_ms) as u32);
        }
        _ => {}
    }
}

pub(crate) async fn find(
    position: Position,
    options: FindOptions,
    job: &Job<'_>,
) -> Result<(), Report> {
    let goal = match (options.mask, options.goal) {
        (Some(_), Some(_)) => return Err(ArgumentError::GoalAndMask.into()),
        (Some(mask), None) => Target::Mask(Mask::read(position.kind(), &mask)?),
        (None, goal) => Target::Named(goal.unwrap_or_else(|| "solved".to_owned())),
    };
    let question = Question {
        goals: vec![goal],
        colours: options.on.map(|faces| colours_on(&position, &faces)).transpose()?,
        moves: options.moves.unwrap_or_default(),
        adjust: options.adjust,
        counting: options.metric.unwrap_or_default(),
        niss: options.niss.unwrap_or_default(),
        count: options.count.unwrap_or(1).max(1),
        each: false,
        max_length: options.max_length,
        position,
    };
    let report = &mut |finding| {
        if let Finding::Found(found) = finding {
            send(job, &Sequence::from(found));
        }
    };
    solvers::find::find(job, &question, report).await
}

/// The home faces of the centres that are on some faces now.
pub fn colours_on(position: &Position, faces: &str) -> Result<Vec<u8>, FindError> {
    let puzzle = position.puzzle();
    if faces.eq_ignore_ascii_case("all") {
        return Ok((0..puzzle.faces.len() as u8).collect());
    }
    let renaming = Some(position.renaming()).filter(|_| has_fixed_centres(puzzle.kind));
    let colour = |name: &str| match puzzle.face_named(&name.to_uppercase()) {
        Some(face) => Ok(puzzle.rotations.face(renaming.unwrap_or_default(), face) as u8),
        None => Err(FindError::UnknownFace {
            name: errors::english::excerpt(name, 40),
            puzzle: puzzle.kind.title(),
            offered: puzzle.faces.iter().map(|face| face.name).collect::<Vec<_>>().join(", "),
        }),
    };
    faces.split([' ', ',']).filter(|name| !name.is_empty()).map(colour).collect()
}

pub(crate) async fn teach(
    position: &Position,
    options: &TeachOptions,
    job: &Job<'_>,
) -> Result<Vec<Step>, Report> {
    let method = solvers::teach::method_named(
        position.kind(),
        options.method.as_deref().unwrap_or("beginner"),
    )?;
    Ok(Step::all(position.kind(), &solvers::teach::teach(job, position, method, 0).await?))
}

pub(crate) async fn scramble(
    kind: PuzzleKind,
    options: &ScrambleOptions,
    seed: [u8; 32],
    job: &Job<'_>,
) -> Result<(), Report> {
    let seed = options.seed.map_or(seed, widen_seed);
    solvers::scrambles(job, kind, 1, seed, &|turns| send(job, &Sequence::new(kind, &turns))).await
}

pub(crate) fn draw(position: &Position, options: &DrawOptions) -> String {
    let Some(View::Solid) = options.view else { return net_svg(position) };
    let skin = Skin::standard(position.kind(), &Palette::standard(position.kind()));
    Solid::new(position, &skin).picture().to_svg()
}

/// The plainest face in a picture.
pub fn face_in(kind: PuzzleKind, image: &scan::Image) -> Result<scan::Face, Report> {
    if !scan::can_scan(kind) {
        return Err(ScanError::NotScannable(kind.title()).into());
    }
    Ok(scan::find_faces(kind, image)?.into_iter().next().ok_or(ScanError::NoFace(kind.title()))?)
}

pub async fn scan_faces(
    kind: PuzzleKind,
    faces: &[scan::Face],
    meter: &meter::Meter,
) -> Result<Scanned, Report> {
    let palette = Palette::standard(kind);
    Ok(Scanned::new(&scan::name_colours(kind, faces, &palette.channels(), meter).await?, &palette))
}
