//! Runs a request: picks the solver, owns its tables and replays its answer.
//!
//! The worker and the command line each supply a [`Host`], which has the clock and the storage.

mod context;
mod magic;
mod numbers;
mod optimal;
mod solve;
mod solvers;
mod sudoku;
mod tables;
mod tartan;
#[cfg(test)]
mod testing;

use protocol::{Failure, Request};

use context::Context;
pub use context::Host;
pub use tables::Tables;

/// Runs one job to its end. Dropping the future cancels the job; finished tables are kept.
pub async fn run(request: Request, tables: &Tables, host: &dyn Host) -> Result<(), Failure> {
    let context = &Context::new(tables, host);
    let job = async {
        match request {
            Request::Solve(request) => Box::pin(solve::run(request, context)).await,
            Request::Optimal(request) => Box::pin(optimal::run(request, context)).await,
            Request::Numbers(request) => Box::pin(numbers::run(request, context)).await,
            Request::Tartan(request) => Box::pin(tartan::run(request, context)).await,
            Request::Sudoku(request) => Box::pin(sudoku::run(request, context)).await,
            Request::Magic(request) => Box::pin(magic::run(request, context)).await,
        }
    };
    context.drive(job).await
}
