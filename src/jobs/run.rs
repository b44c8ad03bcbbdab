//! Sends a request to its room's job.

use errors::Report;
use solvers::{Context, Host, Job, Tables, proof};

use crate::{Reply, Request};

/// Runs one job to its end. Dropping the future cancels the job; finished tables are kept.
pub async fn run(
    request: Request,
    tables: &Tables,
    host: &dyn Host,
    reply: &dyn Fn(Reply),
) -> Result<(), Report> {
    let context = &Context::new(tables, host);
    macro_rules! run {
        ($run:path, $request:expr) => {
            Box::pin($run($request, &Job { context, replies: &|sent| reply(sent.into()) })).await?
        };
    }
    let job = async {
        match request {
            Request::Solve(request) => run!(solve::job::run, request),
            Request::Analyse(request) => run!(analyse::job::run, request),
            Request::Optimal(request) => run!(proof::job::run, request),
            Request::Numbers(request) => run!(numbers::job::run, request),
            Request::Tartan(request) => run!(tartan::job::run, request),
            Request::Sudoku(request) => run!(sudoku::job::run, request),
            Request::Magic(request) => run!(magic::job::run, request),
            Request::Api(request) => run!(api::run, request),
        }
        Ok(())
    };
    context.drive(job).await
}
