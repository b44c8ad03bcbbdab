//! The Galleries tab.

use magic::state::{Gallery, MagicState};
use yew::prelude::*;

use super::controller::Controller;
use super::toolbar::toolbar;
use super::{build, listing};
use crate::ui::{Card, Select};

const NAMES: [&str; 7] = [
    "The Sudoku cubes",
    "The cubes of one square",
    "The cubes of one Sudoku cube",
    "The images of one cube",
    "The base cubes",
    "The base cubes with all their images",
    "Published cubes",
];

pub(super) fn view(room: &Controller) -> Html {
    let MagicState { gallery, item, .. } = room.state();
    let on_choice =
        room.on_edit(|state, at: usize| (state.gallery, state.item) = (Gallery::ALL[at], 0));
    html! {
        <Card>
            {toolbar(room, "Galleries")}
            <div class="row end">
                <Select label="Gallery" options={NAMES} chosen={gallery as usize} {on_choice} />
                if !matches!(gallery, Gallery::SudokuCubes | Gallery::OneSquare | Gallery::Published) {
                    {build::sudoku_menu(room)}
                }
                if matches!(gallery, Gallery::OneSquare | Gallery::Images) {
                    <p class="muted small">{"The square P is the one chosen under Build."}</p>
                }
            </div>
            {listing::view(room, item, |state, item| state.item = item)}
            {room.secondary_job.view()}
        </Card>
    }
}
