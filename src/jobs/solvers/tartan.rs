//! The Tartan's tables: the 3x3x3's, and some more for the centres.

use std::rc::Rc;

use search::Found;
use search::cube3::{Large, Tables};
use twisty::Metric;

use super::{Problem, cube3};
use crate::Context;

/// Phase two's large table would take the worker past 64 MB.
const LARGE: [Large; 1] = [Large::PhaseOne];

pub(super) async fn tables(context: &Context<'_>, metric: Metric) -> Rc<Tables> {
    let tables = cube3::tables(context, metric).await;
    tables.add_centres(&context.meter).await;
    tables
}

pub(crate) async fn prepare(context: &Context<'_>, problem: &Problem) {
    let tables = tables(context, problem.metric).await;
    if problem.thorough {
        cube3::enlarge(context, &tables, &LARGE).await;
    }
}

pub(crate) async fn solve(context: &Context<'_>, problem: &Problem, found: Found<'_>) {
    let tables = tables(context, problem.metric).await;
    cube3::search(context, &tables, &LARGE, problem, found).await;
}
