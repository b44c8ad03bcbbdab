//! A player's moves as a list to choose from. A long one is shown a page at a time.

use errors::english::{counted, grouped};
use twisty::notation::{spell, spell_turn};
use twisty::{Puzzle, PuzzleKind, Turn};
use web_sys::Element;
use yew::prelude::*;

use super::pointer::hit;
use crate::store::use_store;
use crate::ui::{Pager, Select};
use crate::wording::shared as say;

/// The most moves that are listed at once.
const PAGE: usize = 250;

#[derive(PartialEq, Properties)]
pub(super) struct MoveListProps {
    pub(super) kind: PuzzleKind,
    pub(super) turns: Vec<Turn>,
    pub(super) stages: Vec<(String, usize)>,
    pub(super) step: usize,
    pub(super) is_solution: bool,
    pub(super) on_step: Callback<usize>,
}

/// The moves with single spaces between them. Stage labels come from the stylesheet, so that they
/// are no part of the text that is copied.
#[component]
pub(super) fn MoveList(props: &MoveListProps) -> Html {
    let &MoveListProps { kind, ref turns, ref stages, step, is_solution, ref on_step } = props;
    let (puzzle, total, list) = (Puzzle::get(kind), turns.len(), use_node_ref());
    // Another page may be looked at, until the next step.
    let (browsed, pages) = (use_store(|| None), total.div_ceil(PAGE));
    use_memo((step, total), |_| browsed.update_silently(Option::take));
    let page = browsed.get().unwrap_or(step.min(total.saturating_sub(1)) / PAGE);
    use_effect_with((step, total, page, list.clone()), |(.., list)| keep_in_view(list));
    let whole = use_memo((is_solution && pages > 1).then(|| turns.clone()), |turns| {
        turns.as_ref().map(|turns| AttrValue::from(spell(puzzle, turns)))
    });
    let (first, starts) = (page * PAGE, stage_starts(stages).collect::<Vec<_>>());
    let item = |(index, &turn): (usize, &Turn)| {
        let stage =
            starts.iter().rfind(|stage| stage.0 == index || (index == first && stage.0 < first));
        html! {
            <>
                {(index > first).then_some(" ")}
                <span data-stage={stage.map(|stage| stage.1.to_owned())}>
                    <span data-hit={index.to_string()} class={(index < step).then_some("made")}
                        aria-current={(index == step).then_some("step")}>
                        {spell_turn(puzzle, turn)}
                    </span>
                </span>
            </>
        }
    };
    let onclick = on_step.filter_reform(|event: MouseEvent| Some(hit(&event)? as usize));
    let label = say::moves_from_to(&grouped(first + 1), &grouped(total.min(first + PAGE)));
    html! {
        <>
            if starts.len() > 1 && kind.is_big_cube() { {stage_menu(props)} }
            <div class="player-moves" ref={list} tabindex="0" role="group" aria-label={say::THE_MOVES}
                data-testid={(is_solution && pages <= 1).then_some("solution")}
                onclick={move |event| { onclick.emit(event); }}>
                {for turns.iter().enumerate().skip(first).take(PAGE).map(item)}
            </div>
            if pages > 1 {
                <Pager item={say::PAGE_OF_MOVES} index={page} count={pages} {label} on_change={browsed.on(|browsed, page| *browsed = Some(page))} />
            }
            // Scripts are promised every move.
            if let Some(whole) = &*whole { <p hidden=true data-testid="solution">{whole}</p> }
        </>
    }
}

/// The first step of each stage that has turns, and its label.
pub(super) fn stage_starts(stages: &[(String, usize)]) -> impl Iterator<Item = (usize, &str)> {
    stages.iter().filter(|stage| stage.1 > 0).scan(0_usize, |start, (label, count)| {
        Some((std::mem::replace(start, start.saturating_add(*count)), label.as_str()))
    })
}

fn stage_menu(MoveListProps { stages, step, on_step, .. }: &MoveListProps) -> Html {
    let starts: Vec<usize> = stage_starts(stages).map(|stage| stage.0).collect();
    let named = |(number, (label, count)): (usize, &(String, usize))| {
        say::stage_with_length(&number, label, &counted(*count, "move"))
    };
    let options: Vec<_> = (1..).zip(stages.iter().filter(|stage| stage.1 > 0)).map(named).collect();
    let chosen = starts.partition_point(|start| start <= step) - 1;
    html! { <Select label={say::STAGE} {options} {chosen} on_choice={on_step.reform(move |at: usize| starts[at])} /> }
}

/// Scrolls a long list, and never the page, to the current move.
fn keep_in_view(list: &NodeRef) {
    let Some(list) = list.cast::<Element>() else { return };
    if let Ok(Some(current)) = list.query_selector("[aria-current]") {
        let depth =
            current.get_bounding_client_rect().top() - list.get_bounding_client_rect().top();
        list.set_scroll_top(list.scroll_top() + depth as i32 - list.client_height() / 2);
    }
}
