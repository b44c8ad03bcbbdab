//! What several tabs show.

use draw::shapes::Picture;
use twisty::{Position, PuzzleKind};
use yew::prelude::*;

use super::controller::Controller;
use crate::puzzle::ColourEditor;
use crate::store::Bind;
use crate::ui::{Card, Checkbox, Disclosure, PictureButtons, Segmented, ShareButton, Stat};
use crate::wording::tartan as say;

/// Shares the open tab, and offers its picture as a file.
pub(super) fn share_button(room: &Controller, picture: fn(&Controller) -> Picture) -> Html {
    html! {
        <ShareButton link={room.state.bind(|state, ()| state.link())}>
            <PictureButtons stem="tartan" svg={room.bind(move |room, ()| picture(room).to_svg())} />
        </ShareButton>
    }
}

/// The choice of stickers, seam marks and colours.
pub(super) fn looks(Controller { saved, state, .. }: &Controller) -> Html {
    html! {
        <Card>
            <Segmented label={say::STICKERS} options={[say::PLAIDS, say::COLOURS, say::BOTH]} chosen={state.look}
                on_choice={saved.on_amend(|state, look| state.look = look)} />
            <Checkbox label={say::MARK_LINED_UP} checked={state.marks_seams}
                on_change={saved.on_amend(|state, marks| state.marks_seams = marks)} />
            <Disclosure summary={say::EDIT_THE_FOUR_COLOURS}>
                <ColourEditor kind={PuzzleKind::Tartan} />
            </Disclosure>
            if state.look != 0 {
                <Disclosure summary={say::EDIT_THE_SIX_COLOURS}>
                    <ColourEditor kind={PuzzleKind::Cube3} />
                </Disclosure>
            }
        </Card>
    }
}

/// A position's lined-up seams and its symmetries.
pub(super) fn figures(position: &Position) -> Html {
    let seams = say::out_of(&tartan::lined_up(position).len(), &tartan::SEAMS);
    let symmetries = say::of_48(&tartan::symmetry::count(position));
    html! {
        <div class="stats">
            <Stat figure={seams} meaning={say::SEAMS_LINED_UP} />
            <Stat figure={symmetries} meaning={say::SYMMETRIES} />
        </div>
    }
}
