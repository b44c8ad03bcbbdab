//! A game under way: its nets, its cube and its controls.

use sudoku::state::{Game, Preferences};
use sudoku::{Geometry, KIND};
use twisty::Position;
use yew::prelude::*;

use super::super::grid::{self, Grid, NumberPad};
use super::controller::{Controller, Transient};
use super::{drawings, hints};
use crate::puzzle::{SolidView, TurnPad};
use crate::store::Bind;
use crate::ui::{Alert, Button, Checkbox, Disclosure, IconButton, Segmented};

const KEYS: &str = "Arrow keys move about a net, and Tab goes to the next. Enter puts down the \
    piece that you hold. Type 1 to 16 to fill in a cell; Space switches to pencil marks and back. \
    Delete erases, or takes a piece back. Escape lets go of a piece.";

pub(super) fn view(room: &Controller, game: &Game) -> Html {
    let (printed, answer) = drawings::nets(room, game);
    let Transient { held, printed_cursor, selected, shows_answer, .. } = *room.transient.get();
    let zoom = room.preferences.value.zoom;
    let is_turning = game.is_turning;
    let is_on_paper = game.puzzle.cube.scrambled && !is_turning;
    let solid = {
        let position = if is_turning { game.turned.clone() } else { Position::solved(KIND) };
        let shows_printed = is_on_paper && !shows_answer;
        let skin = if shows_printed { &printed } else { &answer }.skin(&position);
        let on_pick = room.bind(move |room, place| {
            let (cell, _) = Geometry::get().cell_of_place(place);
            if shows_printed { room.pick_up(cell) } else { room.choose(cell, false) }
        });
        let on_turn = is_turning.then(|| room.bind(Controller::turn));
        html! { <SolidView {position} {skin} {on_pick} {on_turn} labels={is_turning} /> }
    };
    let on_cell = room.bind(|room, (cell, is_press)| room.choose(cell, is_press));
    let name = if is_turning { "The cube" } else { "Your answer" };
    let answer = html! { <Grid drawing={answer} {name} {zoom} {selected} {on_cell} /> };
    let shown = if shows_answer { "second-only" } else { "first-only" };
    html! {
        <div class="panes sudoku-table" onkeydown={grid::keys(room.bind(Controller::on_key))}>
            <div class="stack tight">
                if is_on_paper {
                    <div class="narrow-only net-switch">
                        <Segmented label="Show" options={["Puzzle", "Answer"]}
                            chosen={usize::from(shows_answer)}
                            on_choice={room.transient.on(|to, net| to.shows_answer = net == 1)} />
                    </div>
                    <div class={classes!("panes", "sudoku-nets", shown)}>
                        <Grid drawing={printed} name="The puzzle" {zoom}
                            selected={held.or(printed_cursor)}
                            on_cell={room.bind(|room, (cell, _)| room.pick_up(cell))} />
                        {answer}
                    </div>
                } else {
                    <div class="panes sudoku-nets">{answer}{solid.clone()}</div>
                }
            </div>
            <div class="stack">
                {controls(room, game)}
                {hints::view(room, game)}
                if is_on_paper {
                    {solid}
                } else if is_turning {
                    <TurnPad kind={KIND} on_turn={room.bind(Controller::turn)} />
                }
                {settings(room, game)}
            </div>
        </div>
    }
}

fn controls(room: &Controller, game: &Game) -> Html {
    let Transient { held, selected, pencil, shows_answer, .. } = *room.transient.get();
    let on_number = room.bind(|room, number| room.enter(number, None));
    html! {
        <div class="stack tight">
            <div class="row sudoku-status">
                <p class="grow" role="status">{drawings::status(room, game)}</p>
                if held.is_some() && !shows_answer {
                    <div class="narrow-only">
                        <Button label="Place it" class="primary"
                            on_click={room.transient.on(|to, ()| to.shows_answer = true)} />
                    </div>
                }
            </div>
            <NumberPad {on_number} disabled={selected.is_none()}>
                <IconButton label="Pencil marks" icon="pencil" pressed={pencil}
                    on_click={room.transient.on(|to, ()| to.pencil = !to.pencil)} />
                <IconButton label="Erase" icon="delete" on_click={room.bind(|room, ()| room.erase())} />
            </NumberPad>
            <div class="spread">{hints::button(room, game)}{room.saved.undo_buttons()}</div>
        </div>
    }
}

fn settings(Controller { preferences, underlining, .. }: &Controller, game: &Game) -> Html {
    let Preferences { hides_conflicts, underlines, shows_homes, zoom } = preferences.value;
    let is_scrambled = game.puzzle.cube.scrambled;
    html! {
        <div class="stack tight">
            <div class="sudoku-settings">
                <Checkbox label="One face at a time" checked={zoom}
                    on_change={preferences.on(|to, zoom| to.zoom = zoom)} />
                <Checkbox label="Show conflicts" checked={!hides_conflicts}
                    on_change={preferences.on(|to, on: bool| to.hides_conflicts = !on)} />
                if is_scrambled {
                    <Checkbox label="Show homes" checked={shows_homes}
                        on_change={preferences.on(|to, on| to.shows_homes = on)} />
                }
                if is_scrambled && !game.puzzle.hides_help {
                    <Checkbox label="Mark 6, 8 and 9" checked={underlines}
                        on_change={preferences.on(|to, on| to.underlines = on)} />
                }
            </div>
            <Alert message={underlining.error()} />
            <Disclosure summary="Keys"><p>{KEYS}</p></Disclosure>
        </div>
    }
}
