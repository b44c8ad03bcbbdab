//! A game under way: its nets, its cube and its controls.

use sudoku::pictures::NetDrawing;
use sudoku::state::{Game, Preferences};
use sudoku::{Geometry, KIND};
use twisty::Position;
use yew::prelude::*;

use super::super::grid::{self, Grid, NumberPad};
use super::controller::{Controller, Transient};
use super::{drawings, guide, hints, tray};
use crate::puzzle::{SolidView, TurnPad};
use crate::store::Bind;
use crate::ui::{Alert, Button, Checkbox, Disclosure, IconButton};
use crate::wording::sudoku as say;

const KEYS: &str = say::ARROW_KEYS_MOVE;

pub(super) fn view(room: &Controller, game: &Game) -> Html {
    let (printed, answer) = drawings::nets(room, game);
    let content = match room.is_close_up() {
        true => close_up(room, game, &printed, answer),
        false => whole(room, game, printed, answer),
    };
    let class = classes!("panes", "sudoku-table", room.is_close_up().then_some("close-up"));
    html! { <div {class} onkeydown={grid::keys(room.bind(Controller::on_key))}>{content}</div> }
}

/// Both nets, or the net and the cube.
fn whole(room: &Controller, game: &Game, printed: NetDrawing, answer: NetDrawing) -> Html {
    let Transient { held, printed_cursor, shows_answer, .. } = *room.transient.get();
    let is_on_paper = game.puzzle.cube.scrambled && !game.is_turning;
    let shows_printed = is_on_paper && !shows_answer;
    let solid = solid(room, game, if shows_printed { &printed } else { &answer }, shows_printed);
    html! {
        <>
            <div class="panes sudoku-nets">
                if is_on_paper {
                    <Grid drawing={printed} name={say::THE_PUZZLE} zoom=false selected={held.or(printed_cursor)}
                        on_cell={room.bind(|room, (cell, _)| room.pick_up(cell))} />
                }
                {answer_grid(room, game, answer)}
                if !is_on_paper { {solid.clone()} }
            </div>
            <div class="stack">
                {guide::offer(room, game)}
                {advice(room, game)}
                {number_pad(room, Html::default())}
                if is_on_paper { {solid} }
                if game.is_turning { <TurnPad kind={KIND} on_turn={room.bind(Controller::turn)} /> }
                {settings(room, game)}
            </div>
        </>
    }
}

/// One picture over the controls for one task, so that a phone shows them together.
fn close_up(room: &Controller, game: &Game, printed: &NetDrawing, answer: NetDrawing) -> Html {
    let can_move = game.is_turning || !game.sheet.loose(&game.puzzle.cube).is_empty();
    let is_moving = can_move && !room.transient.get().shows_answer;
    let switch = room.bind(|room, ()| {
        room.transient.update(|to| to.shows_answer = !to.shows_answer);
        room.put_down();
    });
    let back = html! {
        if can_move {
            <IconButton label={if game.is_turning { say::TURN_THE_CUBE } else { say::LOOSE_PIECES }} icon="sudoku" on_click={&switch} />
        }
    };
    html! {
        <>
            if is_moving && game.is_turning {
                {solid(room, game, &answer, false)}
            } else {
                {answer_grid(room, game, answer)}
            }
            <div class="stack tight">
                {advice(room, game)}
                if is_moving {
                    if game.is_turning {
                        <TurnPad kind={KIND} on_turn={room.bind(Controller::turn)} />
                    } else {
                        {tray::view(room, game, printed)}
                    }
                    <div class="spread">
                        <Button label={say::NUMBERS} icon="pencil" on_click={switch} />
                        {room.saved.undo_buttons()}
                    </div>
                    } else {
                    {number_pad(room, back)}
                }
                if game.is_turning || !is_moving { {guide::offer(room, game)} }
                {settings(room, game)}
            </div>
        </>
    }
}

fn answer_grid(room: &Controller, game: &Game, drawing: NetDrawing) -> Html {
    let on_cell = room.bind(|room, (cell, is_press)| room.choose(cell, is_press));
    let name = if game.is_turning { say::THE_CUBE } else { say::YOUR_ANSWER };
    html! { <Grid {drawing} {name} zoom={room.is_close_up()} selected={room.transient.get().selected} {on_cell} /> }
}

fn solid(room: &Controller, game: &Game, drawing: &NetDrawing, is_printed: bool) -> Html {
    let position = if game.is_turning { game.turned.clone() } else { Position::solved(KIND) };
    let skin = drawing.skin(&position);
    let on_pick = room.bind(move |room, place| {
        let (cell, _) = Geometry::get().cell_of_place(place);
        if is_printed { room.pick_up(cell) } else { room.choose(cell, false) }
    });
    let on_turn = game.is_turning.then(|| room.bind(Controller::turn));
    let arrow = room.transient.get().turns_for(game).map(|turns| turns[0]);
    html! { <SolidView {position} {skin} {on_pick} {on_turn} {arrow} labels={game.is_turning} /> }
}

/// One place for all that the game has to say: a refusal, a hint, or what to do next.
fn advice(room: &Controller, game: &Game) -> Html {
    let hint = hints::words(room, game).filter(|_| room.transient.get().remark.is_empty());
    let class = classes!("grow", hint.is_some().then_some("sudoku-hint"));
    html! {
        <>
            <div class="row sudoku-status">
                <div {class} role="status" tabindex="0">
                    {hint.unwrap_or_else(|| html! { <p>{drawings::status(room, game)}</p> })}
                </div>
                {hints::button(room, game)}
            </div>
            {room.hinting.view()}
        </>
    }
}

fn number_pad(room: &Controller, more: Html) -> Html {
    let Transient { selected, pencil, .. } = *room.transient.get();
    html! {
        <NumberPad on_number={room.bind(|room, number| room.enter(number, None))} disabled={selected.is_none()}>
            <IconButton label={say::PENCIL_MARKS} icon="pencil" pressed={pencil}
                on_click={room.transient.on(|to, ()| to.pencil = !to.pencil)} />
            <IconButton label={say::ERASE} icon="delete" on_click={room.bind(|room, ()| room.erase())} />
            {room.saved.undo_buttons()}
            {more}
        </NumberPad>
    }
}

fn settings(room @ Controller { preferences, underlining, .. }: &Controller, game: &Game) -> Html {
    let Preferences { hides_conflicts, underlines, shows_homes, zoom, .. } = preferences.value;
    let is_scrambled = game.puzzle.cube.scrambled;
    html! {
        <div class="stack tight">
            <div class="sudoku-settings">
                if !room.is_narrow {
                    <Checkbox label={say::ONE_FACE_TIME} checked={zoom}
                    on_change={preferences.on(|to, zoom| to.zoom = zoom)} />
                }
                <Checkbox label={say::SHOW_CONFLICTS} checked={!hides_conflicts}
                    on_change={preferences.on(|to, on: bool| to.hides_conflicts = !on)} />
                if is_scrambled && !room.is_close_up() {
                    <Checkbox label={say::SHOW_HOMES} checked={shows_homes}
                        on_change={preferences.on(|to, on| to.shows_homes = on)} />
                }
                if is_scrambled && !game.puzzle.hides_help {
                    <Checkbox label={say::MARK_6_8} checked={underlines}
                        on_change={preferences.on(|to, on| to.underlines = on)} />
                }
            </div>
            <Alert message={underlining.error()} />
            <Disclosure summary={say::KEYS}><p>{KEYS}</p></Disclosure>
        </div>
    }
}
