//! Sending a case on: as a link, a picture, a sticker string, or to Twizzle.

use draw::puzzle::{Net, NetLayout};
use solve::{share_link, sticker_string, twizzle_link};
use twisty::{PuzzleKind, Turn};
use yew::prelude::*;

use super::controller::Controller;
use crate::store::Bind;
use crate::ui::{CopyButton, LinkButton, PictureButtons, ShareButton};
use crate::wording::solve as say;

pub(super) fn button(room: &Controller, solution: Option<&[Turn]>) -> Html {
    html! {
        <ShareButton link={room.bind(|room, ()| share_link(&room.saved.get()))}>
            <Exports room={room.clone()} solution={solution.map(<[Turn]>::to_vec)} />
        </ShareButton>
    }
}

#[derive(PartialEq, Properties)]
struct ExportsProps {
    room: Controller,
    solution: Option<Vec<Turn>>,
}

/// A component, so that nothing is worked out until the dialog opens.
#[component]
fn Exports(ExportsProps { room, solution }: &ExportsProps) -> Html {
    let svg = room.preview.bind(|preview, ()| {
        let net = Net::new(&preview.position, &preview.skin);
        Net { layout: NetLayout::Strip, ..net }.picture().to_svg()
    });
    let scramble = room.preview.sequence.as_ref().and_then(|sequence| sequence.turns().ok());
    let is_in_twizzle = PuzzleKind::common().any(|kind| kind == room.kind());
    html! {
        <>
            <PictureButtons stem={room.kind().name()} {svg} />
            if room.preview.is_solvable() {
                <CopyButton label={say::COPY_STICKERS}
                    text={room.preview.bind(|preview, ()| sticker_string(&preview.position))} />
                // Twizzle takes only moves, so a painted position needs its solution to get there.
                if is_in_twizzle && (scramble.is_some() || (solution.is_some() && room.preview.pattern().is_none())) {
                    <LinkButton label={say::OPEN_IN_TWIZZLE} href={twizzle_link(
                        room.kind(),
                        scramble.as_deref(),
                        solution.as_deref().unwrap_or_default(),
                    )} />
                }
            }
        </>
    }
}
