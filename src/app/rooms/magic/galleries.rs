//! The Galleries tab.

use magic::state::{Gallery, MagicState};
use yew::prelude::*;

use super::controller::Controller;
use super::toolbar::toolbar;
use super::{build, listing};
use crate::ui::{Card, Select};
use crate::wording::magic as say;

const NAMES: [&str; 7] = [
    say::THE_SUDOKU_CUBES,
    say::CUBES_ONE_SQUARE,
    say::CUBES_ONE_SUDOKU,
    say::IMAGES_ONE_CUBE,
    say::THE_BASE_CUBES,
    say::BASE_CUBES_ALL,
    say::PUBLISHED_CUBES,
];

pub(super) fn view(room: &Controller) -> Html {
    let MagicState { gallery, item, .. } = room.state();
    let on_choice =
        room.on_edit(|state, at: usize| (state.gallery, state.item) = (Gallery::ALL[at], 0));
    html! {
        <Card>
            {toolbar(room, say::GALLERIES)}
            <div class="row end">
                <Select label={say::GALLERY} options={NAMES} chosen={gallery as usize} {on_choice} />
                if !matches!(gallery, Gallery::SudokuCubes | Gallery::OneSquare | Gallery::Published) {
                    {build::sudoku_menu(room)}
                }
                if matches!(gallery, Gallery::OneSquare | Gallery::Images) {
                    <p class="muted small">{say::SQUARE_P_ONE}</p>
                }
            </div>
            {listing::view(room, item, |state, item| state.item = item)}
            {room.secondary_job.view()}
        </Card>
    }
}
