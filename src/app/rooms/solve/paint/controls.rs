//! The Paint tab's buttons.

use solve::{Case, Entry};
use twisty::Painting;
use yew::prelude::*;

use super::painter::Painter;
use crate::puzzle::decoration;
use crate::rooms::solve::preview::Preview;
use crate::rooms::solve::share;
use crate::store::Bind;
use crate::ui::{Button, IconButton, Note};
use crate::wording::solve as say;

/// The key that paints each colour.
pub(super) const COLOUR_KEYS: &str = "1234567890-=";

pub(super) fn colours(painter: &Painter) -> Html {
    let (room, wanted) = (&painter.room, painter.room.puzzle().stickers_per_face());
    let colour = |(colour, count): (usize, usize)| {
        let label = say::of_painted(&room.palette.description(colour), &count, &wanted);
        html! {
            <button type="button" class={(count > wanted).then_some("excess")} aria-label={label.clone()}
                title={label} aria-keyshortcuts={&COLOUR_KEYS[colour..=colour]}
                onclick={painter.bind(move |painter, _| painter.paint(Some(colour as u8)))}>
                {decoration(&room.palette.swatch(colour))}
                <span>{count}{"/"}<wbr />{wanted}</span>
            </button>
        }
    };
    html! { <div class="brushes">{for room.case.painting.counts().into_iter().enumerate().map(colour)}</div> }
}

pub(super) fn steps(painter: &Painter) -> Html {
    let (room, stop) = (&painter.room, painter.tour.get().stop);
    let last = room.puzzle().faces.len() - 1;
    let go_to = |stop: usize| painter.bind(move |painter, ()| painter.go_to(stop));
    let is_ready = room.preview.is_solvable();
    let is_face_done = painter.cursor().is_none_or(|at| room.case.painting.colours()[at].is_some());
    html! {
        <div class="row tight paint-steps">
            <IconButton label={say::PREVIOUS_FACE} icon="previous" disabled={stop == 0} on_click={go_to(stop.saturating_sub(1))} />
            {room.saved.undo_buttons()}
            if stop >= last && is_ready && room.has_lessons() {
                <Button label={say::TEACH_ME} on_click={room.bind(|room, ()| room.learn())} />
            }
            if painter.tour.get().is_correcting {
                <Button label={say::CHECK_IT_ALL} class="primary" on_click={go_to(last + 1)} />
            } else if stop > last || (stop == last && is_ready) {
                <Button label={say::SOLVE} class="primary" disabled={!is_ready} on_click={room.bind(|room, ()| room.solve())} />
            } else {
                <Button label={if stop == last { say::CHECK_IT_ALL } else { say::NEXT_FACE }} once=true
                    class={classes!(is_face_done.then_some("primary"))} on_click={go_to(stop + 1)} />
            }
        </div>
    }
}

pub(super) fn centres(painter: &Painter) -> Html {
    let Some(about) = painter.room.kind().definition().guide.centre_marks else {
        return Html::default();
    };
    let pressed = painter.tour.get().sets_centres;
    html! {
        <>
            <Button label={say::SET_CENTRES} {pressed} on_click={painter.tour.on(move |tour, ()| tour.sets_centres = !pressed)} />
            <Note message={pressed.then_some(about)} />
        </>
    }
}

pub(super) fn tools(painter: &Painter) -> Html {
    let (room, face_count) = (&painter.room, painter.room.puzzle().faces.len());
    let from_moves = painter.bind(move |painter, ()| {
        let room = &painter.room;
        let typed =
            Preview::of(&Case { entry: Entry::Moves, ..Case::clone(&room.case) }, &room.palette);
        room.change(None, |case| case.painting = Painting::of(&typed.position, &typed.scheme));
        painter.go_to(face_count);
    });
    let (other_view, stop) = if painter.hold().is_some() {
        (say::WHOLE_NET, face_count)
    } else {
        (say::FACE_BY_FACE, 0)
    };
    let last_key = &COLOUR_KEYS[face_count - 1..face_count];
    html! {
        <>
            <div class="row">
                <Button label={other_view} on_click={painter.bind(move |painter, ()| painter.go_to(stop))} />
                <Button label={say::ERASE_THIS_STICKER} on_click={painter.bind(|painter, ()| painter.paint(None))} />
                <Button label={say::START_AGAIN} on_click={room.on_change(|case, ()| case.painting = Painting::blank(case.kind()))} />
                <Button label={say::COPY_FROM_MOVES} on_click={from_moves} />
                if room.answer().is_none() { {share::button(room, None)} }
            </div>
            <p class="muted small">{say::keyboard_1_paint(&last_key)}</p>
        </>
    }
}
