//! Every shortest solution of a small puzzle.

use errors::english::counted;
use solve::Case;
use solve::messages::{Reply, Request};
use solvers::Solution;
use twisty::{Turn, notation};
use yew::prelude::*;

use super::controller::Controller;
use crate::store::Bind;
use crate::ui::Button;
use crate::wording::solve as say;
use crate::worker::use_job;

#[derive(PartialEq, Properties)]
pub(super) struct AllShortestProps {
    pub(super) room: Controller,
}

#[component]
pub(super) fn AllShortest(AllShortestProps { room }: &AllShortestProps) -> Html {
    let job = use_job();
    let listed = use_state(|| None::<(Case, Vec<Vec<Turn>>)>);
    let Some((_, solutions)) = listed.as_ref().filter(|(case, _)| *case == *room.case) else {
        let on_click = (room.clone(), job.clone()).bind(move |(room, job), ()| {
            let (case, listed) = (Case::clone(&room.case), listed.setter());
            let (position, pattern) =
                (room.preview.position.clone(), room.preview.pattern().cloned());
            job.start(
                Request::AllOptimal { position, pattern, metric: case.metric },
                move |reply| {
                    if let Reply::AllOptimal(solutions) = reply {
                        listed.set(Some((case.clone(), solutions)));
                    }
                },
            );
        });
        return html! {
            <div class="row"><Button label={say::LIST_ALL_OPTIMAL_SOLUTIONS} {on_click} />{job.view()}</div>
        };
    };
    let held = room.answer().map(|(answer, _)| answer);
    // Another solution would start from a position that the user's puzzle has left.
    let disabled = held.is_some_and(|held| held.is_followed && held.step > 0);
    let item = |turns: &Vec<Turn>| {
        let moves = notation::spell(room.puzzle(), turns);
        let pressed = held.is_some_and(|held| held.moves == moves);
        let solution = Solution { optimal: true, ..Solution::new(room.puzzle(), turns.clone()) };
        let on_click = room.bind(move |room, ()| room.adopt(solution.clone()));
        html! { <li><Button label={moves} class="quiet code" {pressed} {disabled} {on_click} /></li> }
    };
    html! {
        <div class="stack">
            <p class="small">
                {counted(solutions.len(), "optimal solution")}
                {say::APART_FROM_ORDER}
            </p>
            <ul class="all-shortest">{for solutions.iter().map(item)}</ul>
        </div>
    }
}
