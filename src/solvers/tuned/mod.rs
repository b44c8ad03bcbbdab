//! The solvers that are tuned to one puzzle each, and the table that chooses among them.

mod big_cube;
pub(crate) mod cube3;
pub(crate) mod cube4;
mod megaminx;
pub(crate) mod optimal;
mod small;

use errors::solver::SolverError;
use twisty::PuzzleKind;

use crate::solver::Solver;

const SOLVERS: [(PuzzleKind, &dyn Solver); 5] = [
    (PuzzleKind::Cube3, &cube3::TwoPhaseSolver),
    (PuzzleKind::Tartan, &cube3::TwoPhaseSolver),
    (PuzzleKind::Cube4, &cube4::ReductionSolver),
    (PuzzleKind::Cube4Super, &cube4::ReductionSolver),
    (PuzzleKind::Megaminx, &megaminx::MultiPhaseSolver),
];

pub(crate) fn solver(kind: PuzzleKind) -> Result<&'static dyn Solver, SolverError> {
    if kind.is_small() {
        return Ok(&small::SmallSolver);
    }
    if let PuzzleKind::BigCube(_) = kind {
        return Ok(&big_cube::BigCubeSolver);
    }
    let entry = SOLVERS.iter().find(|entry| entry.0 == kind);
    entry.map(|entry| entry.1).ok_or_else(|| SolverError::NoSolver(kind.title().to_owned()))
}
