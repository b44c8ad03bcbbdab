//! In close-up: the loose pieces, and the homes of the one in hand.

use sudoku::pictures::{self, Background, NetDrawing};
use sudoku::state::Game;
use sudoku::{Geometry, cell_name};
use yew::prelude::*;

use super::controller::Controller;
use super::guide;
use crate::puzzle::decoration;
use crate::store::Bind;
use crate::ui::Button;
use crate::wording::sudoku as say;

pub(super) fn view(room: &Controller, game: &Game, printed: &NetDrawing) -> Html {
    let (geometry, cube, held) = (Geometry::get(), &game.puzzle.cube, room.transient.get().held);
    let mut loose = game.sheet.loose(cube);
    let is_lit = |piece: usize| {
        geometry.slot_cells(piece).iter().any(|&cell| printed.0[cell].background == Background::Lit)
    };
    // A hint's pieces come first, and in a short puzzle so do those that are sure of their home.
    loose.sort_by_cached_key(|&piece| {
        (!is_lit(piece), game.puzzle.moved.map(|_| game.sheet.open_homes(cube, piece).len()))
    });
    let tile = |piece: usize| {
        let cells = geometry.slot_cells(piece);
        let numbered =
            cells.iter().copied().find(|&cell| !cube.stickers[cell].is_blank()).unwrap_or(cells[0]);
        let stickers: Vec<_> = cells.iter().map(|&cell| printed.0[cell].describe()).collect();
        html! {
            <button key={piece} type="button" class={classes!(is_lit(piece).then_some("lit"))}
                aria-label={format!("{}: {}", geometry.kind(piece).name(), stickers.join("; "))}
                aria-pressed={(held == Some(numbered)).to_string()}
                onclick={room.bind(move |room, _| room.pick_up(numbered))}>
                {decoration(&pictures::piece(printed, piece))}
            </button>
        }
    };
    html! {
        <>
            <div class="tray-row" role="group" aria-label={say::LOOSE_PIECES}>{for loose.into_iter().map(tile)}</div>
            <div class="tray-row" role="group" aria-label={say::HOMES_2}>
                if let Some(held) = held {
                    for home in room.homes(game, held) {
                        <Button label={say::put_at(&cell_name(home))} class="home" once=true
                            on_click={room.bind(move |room, ()| room.choose(home, true))} />
                    }
                } else {
                    {guide::offer(room, game)}
                }
            </div>
        </>
    }
}
