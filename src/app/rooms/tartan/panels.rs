//! What several tabs show.

use draw::shapes::Picture;
use twisty::{Position, PuzzleKind};
use yew::prelude::*;

use super::controller::Controller;
use crate::puzzle::ColourEditor;
use crate::store::Bind;
use crate::ui::{Card, Checkbox, Disclosure, PictureButtons, Segmented, ShareButton, Stat};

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
            <Segmented label="Stickers" options={["Plaids", "Colours", "Both"]} chosen={state.look}
                on_choice={saved.on_amend(|state, look| state.look = look)} />
            <Checkbox label="Mark lined-up seams on the net" checked={state.marks_seams}
                on_change={saved.on_amend(|state, marks| state.marks_seams = marks)} />
            <Disclosure summary="Edit the four colours">
                <ColourEditor kind={PuzzleKind::Tartan} />
            </Disclosure>
            if state.look != 0 {
                <Disclosure summary="Edit the six colours">
                    <ColourEditor kind={PuzzleKind::Cube3} />
                </Disclosure>
            }
        </Card>
    }
}

/// A position's lined-up seams and its symmetries.
pub(super) fn figures(position: &Position) -> Html {
    let seams = format!("{} of {}", tartan::lined_up(position).len(), tartan::SEAMS);
    let symmetries = format!("{} of 48", tartan::symmetry::count(position));
    html! {
        <div class="stats">
            <Stat figure={seams} meaning="seams lined up" />
            <Stat figure={symmetries} meaning="symmetries" />
        </div>
    }
}
