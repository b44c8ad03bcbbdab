//! The tables of the 4x4x4 and its supercube, and those of the solver that finishes for them.

use std::rc::Rc;

use search::Found;
use search::cube4::{Solver, Tables, Variant};

use super::{Problem, cube3};
use crate::Context;

fn solver(problem: &Problem) -> Solver {
    Solver::new(&problem.position, problem.alike.as_deref(), problem.metric)
}

async fn tables(context: &Context<'_>, variant: Variant) -> Rc<Tables> {
    let meter = &context.meter;
    let shared = async {
        let edges = context.cached("4x4x4-edges-v1", Tables::edge_merits(meter)).await;
        Tables::new(edges, meter).await
    };
    let tables = context.tables.get_or_build(shared).await;
    if tables.lacks(variant) {
        let centres = Tables::centre_merits(variant, meter);
        let centres = match variant {
            Variant::Plain => centres.await,
            Variant::Super => context.cached("4x4x4-super-centres-v1", centres).await,
        };
        tables.add(variant, centres, meter).await;
    }
    tables
}

pub(crate) async fn prepare(context: &Context<'_>, problem: &Problem) {
    let variant = solver(problem).variant();
    tables(context, variant).await;
    cube3::grown(context, variant.reduced(), problem.metric, problem.thorough).await;
}

pub(crate) async fn solve(context: &Context<'_>, problem: &Problem, found: Found<'_>) {
    let solver = solver(problem);
    let (tables, reduced) = (tables(context, solver.variant()).await, solver.variant().reduced());
    let last_stage = cube3::grown(context, reduced, problem.metric, problem.thorough).await;
    solver.solve(&tables, &last_stage, &context.meter, found).await;
}
