//! The Paint tab: a real puzzle copied face by face, with one tap for each sticker.

mod controls;
mod painter;

use draw::puzzle::words::hold_for_painting;
use draw::puzzle::{Hold, Mark, NetLayout, Skin};
use twisty::Position;
use yew::prelude::*;

use self::painter::{Painter, Tour};
use super::attention::use_attention;
use super::controller::Controller;
use super::preview::Obstacle;
use super::repairs::Repairs;
use super::scan::result;
use super::{answer, options};
use crate::puzzle::{NetView, SolidView};
use crate::storage::use_view;
use crate::store::Bind;
use crate::ui::{self, Note};
use crate::wording::solve as say;

#[derive(PartialEq, Properties)]
pub(super) struct PaintProps {
    pub(super) room: Controller,
    /// The last scan, which the painting may have come from.
    pub(super) scan: Option<::scan::Scan>,
}

#[component]
pub(super) fn Paint(PaintProps { room, scan }: &PaintProps) -> Html {
    let (puzzle, painting) = (room.puzzle(), &room.case.painting);
    let tour = use_view(&format!("paint-{}", puzzle.kind), || Tour::resuming(painting));
    let painter = Painter::new(room, tour);
    // A scan is checked on the whole net.
    let is_as_scanned = scan.as_ref().is_some_and(|scan| scan.readings[0].painting == *painting);
    use_effect_with(
        (),
        cloned!([painter], move |()| if is_as_scanned {
            painter.go_to(puzzle.faces.len())
        }),
    );
    let (Tour { stop, from, visits, sets_centres, .. }, hold) =
        (*painter.tour.get(), painter.hold());
    // The words rest on what was painted on arrival, so that they stay still during painting.
    let words = use_memo((stop, visits, room.palette.clone()), |(.., palette)| match hold {
        Some(_) => hold_for_painting(painting, palette, stop),
        None if puzzle.kind.is_big_cube() => say::TAP_TO_OPEN_FACE.to_owned(),
        None => say::CHANGE_STICKER_TAP.to_owned(),
    });
    let (top, to_mend) = (use_attention(stop), use_state_eq(Vec::new));

    let (position, skin) = (Position::solved(puzzle.kind), Skin::painted(painting, &room.palette));
    let (forced, selected) = (room.saved.get().forced.clone(), painter.cursor());
    let mut marks: Vec<_> = forced.iter().map(|&sticker| (sticker, Mark::Forced)).collect();
    marks.extend(scan.iter().flat_map(|scan| result::marks(scan, painting)));
    let is_impossible = matches!(room.preview.obstacle, Some(Obstacle::Impossible { .. }));
    match is_impossible && !to_mend.is_empty() {
        true => marks.extend(to_mend.iter().map(|&sticker| (sticker, Mark::Wrong))),
        false => marks.extend(room.preview.marks()),
    }
    let on_pick = painter.bind(Painter::select);
    // On a big cube's whole net, a finger covers several stickers.
    let on_press = match hold.is_none() && puzzle.kind.is_big_cube() {
        true => Some(painter.bind(Painter::correct)),
        false => sets_centres.then(|| painter.bind(Painter::step_mark)),
    };
    let onkeydown = painter.bind(move |painter, event: KeyboardEvent| {
        let colour = controls::COLOUR_KEYS[..puzzle.faces.len()].find(&event.key());
        if let Some(colour) = colour.filter(|_| !ui::is_typing(&event) && !event.ctrl_key()) {
            painter.paint(Some(colour as u8));
        }
    });
    let heading = hold.map_or(say::THE_WHOLE_PUZZLE.to_owned(), |hold| {
        say::face_of(&(stop + 1), &puzzle.faces.len(), &puzzle.face_word(hold.face))
    });
    let via =
        hold.filter(|_| from < puzzle.faces.len()).and_then(|_| Hold::between(puzzle, from, stop));
    let has_forced =
        forced.iter().any(|&at| hold.is_none_or(|hold| hold.face == puzzle.stickers[at].face));
    html! {
        <div class={classes!("panes", "solve-paint", hold.map(|_| "guided"), puzzle.kind.is_big_cube().then_some("fine"))} tabindex="-1" ref={top} {onkeydown}>
            <div class="paint-words" aria-live="polite">
                <h2>{heading}</h2>
                <p>
                    {&*words}
                    if hold.is_some() && puzzle.kind.is_supercube() { {say::PAINT_THEN_USE} }
                </p>
            </div>
            <div class="paint-solid">
                <SolidView position={position.clone()} skin={skin.clone()} marks={marks.clone()}
                    camera={hold.map(Hold::camera)} via={via.map(Hold::camera)} leads={hold.is_some()}
                    rear={hold.is_none()} />
            </div>
            <div class="paint-net">
                <NetView {position} {skin} {marks} {selected} {on_pick} {on_press} labels=false
                    layout={hold.map_or(NetLayout::Strip, NetLayout::Held)} />
            </div>
            <div class="stack tight paint-controls">
                {scan.as_ref().filter(|_| hold.is_none() && !is_impossible).map(|scan| result::view(room, scan))}
                if is_impossible && hold.is_none() {
                    <Repairs room={room.clone()} on_likeliest={to_mend.bind(UseStateHandle::set)} />
                }
                if hold.is_some() {
                    <p class="muted small paint-prompt">{prompt(selected.is_some(), has_forced)}</p>
                }
                {controls::colours(&painter)}
                {controls::steps(&painter)}
                {controls::centres(&painter)}
                {options::pattern_reminder(room)}
                if let Some(Obstacle::Unfinished(report)) = room.preview.obstacle.as_ref().filter(|_| hold.is_none()) {
                    <Note message={report} />
                } else if room.preview.obstacle.is_none() {
                    {answer::card(room)}
                }
            </div>
            <div class="stack paint-more">{controls::tools(&painter)}{options::view(room)}</div>
        </div>
    }
}

fn prompt(has_cursor: bool, has_forced: bool) -> &'static str {
    match (has_cursor, has_forced) {
        (true, false) => say::TAP_COLOUR_FRAMED,
        (true, true) => say::COLOUR_FRAMED_ONE,
        (false, false) => say::ONE_WRONG_TAP,
        (false, true) => say::CHECK_DOTS_TOO,
    }
}
