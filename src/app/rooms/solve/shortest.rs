//! Every shortest solution of a small puzzle.

use solve::Case;
use solve::messages::{Reply, Request};
use solvers::Solution;
use twisty::{Turn, notation};
use yew::prelude::*;

use super::{Desk, counted};
use crate::ui;
use crate::worker::use_job;

#[derive(PartialEq, Properties)]
pub(super) struct AllShortestProps {
    pub(super) desk: Desk,
}

#[component]
pub(super) fn AllShortest(AllShortestProps { desk }: &AllShortestProps) -> Html {
    let job = use_job();
    let listed = use_state(|| None::<(Case, Vec<Vec<Turn>>)>);
    let Some((_, solutions)) = listed.as_ref().filter(|(case, _)| case == desk.case()) else {
        let list = cloned!([desk, job], move || {
            let Some((position, pattern)) = desk.shown.task() else { return };
            let (case, listed) = (desk.case().clone(), listed.setter());
            let request = Request::AllOptimal {
                position: position.clone(),
                pattern: pattern.cloned(),
                metric: case.metric,
            };
            job.start(request, move |reply| {
                if let Reply::AllOptimal(solutions) = reply {
                    listed.set(Some((case.clone(), solutions)));
                }
            });
        });
        return ui::group(
            "row",
            [ui::button("List all optimal solutions", list).view(), job.view()],
        );
    };
    let item = |turns: &Vec<Turn>| {
        let moves = notation::spell(desk.shown.drawn.puzzle(), turns);
        let is_chosen = desk.answer().is_some_and(|(answer, _)| answer.moves == moves);
        let solution = Solution {
            turns: turns.clone(),
            moves: moves.clone(),
            stages: Vec::new(),
            optimal: true,
        };
        let choose = ui::button(&moves, cloned!([desk], move || desk.adopt(solution.clone())));
        ui::element("li", "", [choose.class("quiet code").pressed(is_chosen).view()])
    };
    let about = format!(
        "{}, apart from the order of turns that commute.",
        counted(solutions.len(), "optimal solution")
    );
    ui::group(
        "stack",
        [
            ui::text("p", "small", &about),
            ui::element("ul", "all-shortest", solutions.iter().map(item).collect::<Vec<_>>()),
        ],
    )
}
