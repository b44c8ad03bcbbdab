//! Your own puzzle: any set of moves, its group's order and its distances.

use twisty::PuzzleKind;
use yew::prelude::*;

use super::census;
use super::choices::{metric_bar, puzzle_menu, toolbar};
use super::controller::Controller;
use super::transient::Transient;
use crate::store::Bind;
use crate::ui::{Button, Card, Field};
use crate::wording::numbers as say;

const ABOUT: &str = say::ALLOW_ONLY_SOME;

pub(super) fn view(room: &Controller, state: &Transient) -> Html {
    let puzzle = state.selection().puzzle;
    let examples = puzzle.definition().example_move_sets;
    let on_puzzle = room.bind(move |room, chosen: PuzzleKind| {
        // What the user typed is kept; only an example gives way to the new puzzle's own.
        let is_example = examples.contains(&room.saved.get().draft.as_str());
        count(room, chosen, is_example.then(|| chosen.definition().example_move_sets[0]));
    });
    let count_draft = room.bind(move |room, ()| count(room, puzzle, None));
    // A census can number the pieces of the smallest big cube, and of no other.
    let countable = PuzzleKind::ALL.into_iter().chain(PuzzleKind::big_cubes().take(1));
    let metric = metric_bar(room, [say::ANY_MULTIPLE, say::ONCE_EITHER_WAY]);
    html! {
        <>
            <Card>
                {toolbar(room, [puzzle_menu(countable, puzzle, &on_puzzle), metric])}
                <div class="row end">
                    <Field label={say::MOVES} value={&room.saved.get().draft} class="code" on_enter={&count_draft}
                        on_input={room.saved.bind(|saved, text| saved.edit_run("typing", |own| own.draft = text))}
                        invalid={room.main_job.error().is_some()} />
                    <Button label={say::COUNT} class="primary" on_click={count_draft} />
                    {room.saved.undo_buttons()}
                </div>
                <div class="row">
                    for &moves in examples {
                        <Button label={moves} class="code" pressed={state.selection().moves == moves}
                            on_click={room.bind(move |room, ()| count(room, puzzle, Some(moves)))} />
                    }
                </div>
                <p class="muted small">{ABOUT}</p>
            </Card>
            {census::results(room, state)}
        </>
    }
}

/// Counts with the moves in the box, after putting an example there if one is given.
fn count(room: &Controller, puzzle: PuzzleKind, example: Option<&str>) {
    // On a phone the count grows under the form, so the form makes way for it.
    if let Ok(Some(form)) = gloo::utils::document().query_selector(".numbers input.code")
        && crate::ui::is_narrow()
        && example.is_none_or(|_| room.state().selection().puzzle == puzzle)
    {
        form.scroll_into_view();
    }
    let moves = example.map_or_else(|| room.saved.get().draft.clone(), str::to_owned);
    room.saved.edit(|own| own.draft.clone_from(&moves));
    room.choose(|selection| (selection.puzzle, selection.moves) = (puzzle, moves));
}
