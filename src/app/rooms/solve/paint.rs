//! The Paint tab: a real puzzle copied sticker by sticker.

use draw::puzzle::words::hold_for_painting;
use draw::puzzle::{Hold, NetLayout, Skin};
use errors::english::counted;
use serde::{Deserialize, Serialize};
use solve::{Case, Entry};
use twisty::{Painting, Position};
use yew::prelude::*;

use super::attention::use_attention;
use super::controller::Controller;
use super::preview::{Obstacle, Preview};
use super::repairs::Repairs;
use super::{answer, options, share};
use crate::puzzle::{NetView, SolidView, Stroke, decoration};
use crate::storage::use_view;
use crate::store::{Bind, Store};
use crate::ui::{self, Button, Note};

/// The key that picks each colour.
const COLOUR_KEYS: &str = "1234567890-=";
const WHOLE_PUZZLE: &str =
    "Pick a colour, then tap or drag over stickers, on the net or on the puzzle.";

#[derive(Clone, Copy, PartialEq)]
enum Brush {
    Colour(u8),
    Eraser,
    /// Steps a supercube's centre through its four marks.
    Mark,
}

/// Where the user is in the tour of the faces. One stop past the last is the whole puzzle.
#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
struct Tour {
    stop: usize,
    /// How many times they have asked for a stop.
    visits: u32,
}

impl Tour {
    fn go_to(&mut self, stop: usize) {
        *self = Self { stop, visits: self.visits + 1 };
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct PaintProps {
    pub(super) room: Controller,
}

#[component]
pub(super) fn Paint(PaintProps { room }: &PaintProps) -> Html {
    let (puzzle, painting) = (room.puzzle(), &room.case.painting);
    let face_count = puzzle.faces.len();
    let brush = use_state_eq(|| Brush::Colour(0));
    // The brush keeps its colour too, when a preset reorders the palette.
    let follower = brush.clone();
    let last_palette = use_mut_ref(|| room.palette.clone());
    use_effect_with(room.palette.clone(), move |palette| {
        let places = palette.places_of(&last_palette.replace(palette.clone()));
        if let Brush::Colour(colour) = *follower {
            follower.set(Brush::Colour(places[usize::from(colour)] as u8));
        }
    });
    let tour = use_view(&format!("paint-{}", puzzle.kind), || Tour {
        stop: first_unfinished_stop(painting),
        visits: 0,
    });
    let stop = tour.get().stop;
    let hold = (stop < face_count).then(|| Hold::at_stop(puzzle, stop));
    // The words rest on what was painted on arrival, so that they stay still during painting.
    let words = use_memo((*tour.get(), room.palette.clone()), |(_, palette)| match hold {
        Some(_) => hold_for_painting(painting, palette, stop),
        None => WHOLE_PUZZLE.to_owned(),
    });
    let top = use_attention(stop);

    let (position, skin) = (Position::solved(puzzle.kind), Skin::painted(painting, &room.palette));
    let marks = room.preview.marks();
    let on_paint = (room.clone(), *brush).bind(|(room, brush), stroke| paint(room, *brush, stroke));
    let onkeydown = brush.bind(move |brush, event: KeyboardEvent| {
        let colour = COLOUR_KEYS[..face_count].find(&event.key());
        if let Some(colour) = colour.filter(|_| !ui::is_typing(&event) && !event.ctrl_key()) {
            brush.set(Brush::Colour(colour as u8));
        }
    });
    let heading = hold.map_or("The whole puzzle".to_owned(), |hold| {
        format!("Face {} of {face_count}: {}", stop + 1, puzzle.face_word(hold.face))
    });
    html! {
        <div class={classes!("panes", "solve-paint", hold.map(|_| "guided"))} tabindex="-1"
            ref={top} {onkeydown}>
            <div class="paint-words" aria-live="polite">
                <h2>{heading}</h2>
                <p>
                    {&*words}
                    if hold.is_some() && puzzle.kind.is_supercube() {
                        {" Paint it, then use Set centres."}
                    }
                </p>
            </div>
            <div class="paint-solid">
                <SolidView position={position.clone()} skin={skin.clone()} marks={marks.clone()}
                    camera={hold.map(Hold::camera)} rear={hold.is_none()} on_paint={&on_paint} />
            </div>
            <div class="paint-net">
                <NetView {position} {skin} {marks} {on_paint}
                    layout={hold.map_or(NetLayout::Strip, NetLayout::Held)} />
            </div>
            <div class="stack paint-controls">
                {brushes(room, &brush)}
                {navigation(room, &tour)}
                {options::pattern_reminder(room)}
                {status(room)}
            </div>
            <div class="stack paint-more">{tools(room, &tour)}{options::view(room)}</div>
        </div>
    }
}

/// Where the tour goes on after a reload.
fn first_unfinished_stop(painting: &Painting) -> usize {
    let puzzle = painting.puzzle();
    let faces: Vec<_> = painting.colours().chunks(puzzle.stickers_per_face()).collect();
    let is_finished = |&stop: &usize| !faces[Hold::at_stop(puzzle, stop).face].contains(&None);
    (0..faces.len()).take_while(is_finished).count()
}

fn paint(room: &Controller, brush: Brush, Stroke { place, continued }: Stroke) {
    room.change(continued.then_some("stroke"), |Case { painting, .. }| match brush {
        Brush::Colour(colour) => painting.paint(place, Some(colour)),
        Brush::Eraser => painting.paint(place, None),
        Brush::Mark => painting.set_mark(place, painting.mark(place) + 1),
    });
}

fn brushes(room: &Controller, brush: &UseStateHandle<Brush>) -> Html {
    let wanted = room.puzzle().stickers_per_face();
    let colour = |(colour, count): (usize, usize)| {
        let this = Brush::Colour(colour as u8);
        let label = format!("{}, {count} of {wanted} painted", room.palette.description(colour));
        html! {
            <button type="button" class={(count > wanted).then_some("excess")}
                aria-label={label.clone()} title={label}
                aria-keyshortcuts={&COLOUR_KEYS[colour..=colour]}
                aria-pressed={(**brush == this).to_string()}
                onclick={brush.bind(move |brush, _| brush.set(this))}>
                {decoration(&room.palette.swatch(colour))}
                <span>{format!("{count}/{wanted}")}</span>
            </button>
        }
    };
    let tool = |label: &str, this: Brush| {
        let on_click = brush.bind(move |brush, ()| brush.set(this));
        html! { <Button {label} pressed={**brush == this} {on_click} /> }
    };
    let about_marks = room.kind().definition().guide.centre_marks;
    html! {
        <>
            <div class="brushes">
                {for room.case.painting.counts().into_iter().enumerate().map(colour)}
            </div>
            <div class="row">
                {about_marks.map(|_| tool("Set centres", Brush::Mark))}
                {tool("Eraser", Brush::Eraser)}
                {room.saved.undo_buttons()}
            </div>
            <Note message={about_marks.filter(|_| **brush == Brush::Mark)} />
        </>
    }
}

fn navigation(room: &Controller, tour: &Store<Tour>) -> Html {
    let (stop, face_count) = (tour.get().stop, room.puzzle().faces.len());
    let go_to = |stop: usize| tour.on(move |tour, ()| tour.go_to(stop));
    let is_ready = room.preview.is_solvable();
    html! {
        <div class="row paint-steps">
            if stop == face_count {
                <Button label="Face by face" on_click={go_to(0)} />
            } else {
                <Button label="Previous face" disabled={stop == 0}
                    on_click={go_to(stop.saturating_sub(1))} />
                <Button label={if stop + 1 == face_count { "Check it all" } else { "Next face" }}
                    class={classes!((!is_ready).then_some("primary"))} on_click={go_to(stop + 1)} />
            }
            if is_ready || stop == face_count {
                <Button label="Solve" class="primary" disabled={!is_ready}
                    on_click={room.bind(|room, ()| room.solve())} />
            }
        </div>
    }
}

fn status(room: &Controller) -> Html {
    match &room.preview.obstacle {
        Some(Obstacle::Impossible { .. }) => html! { <Repairs room={room.clone()} /> },
        Some(Obstacle::Unfinished(report) | Obstacle::Unreadable(report)) => {
            html! { <p class="muted">{report.to_string()}</p> }
        }
        None => answer::card(room),
    }
}

fn tools(room: &Controller, tour: &Store<Tour>) -> Html {
    let face_count = room.puzzle().faces.len();
    let repaint = |stop: usize, painting: fn(&Controller) -> Painting| {
        (room.clone(), tour.clone()).bind(move |(room, tour), ()| {
            room.change(None, |case| case.painting = painting(room));
            tour.update(|tour| tour.go_to(stop));
        })
    };
    let last_key = &COLOUR_KEYS[face_count - 1..face_count];
    html! {
        <>
            <div class="row">
                <Button label="Fill in what is forced" on_click={room.bind(|room, ()| fill(room))} />
                if tour.get().stop < face_count {
                    <Button label="Whole net" on_click={tour.on(move |tour, ()| tour.go_to(face_count))} />
                }
                <Button label="Start again" on_click={repaint(0, |room| Painting::blank(room.kind()))} />
                <Button label="Copy from Moves" on_click={repaint(face_count, from_moves)} />
                if room.answer().is_none() { {share::button(room, None)} }
            </div>
            <p class="muted small">
                {format!("With a keyboard: 1 to {last_key} pick a colour, the arrows move, and Enter paints.")}
            </p>
        </>
    }
}

fn from_moves(room: &Controller) -> Painting {
    let typed =
        Preview::of(&Case { entry: Entry::Moves, ..Case::clone(&room.case) }, &room.palette);
    Painting::of(&typed.position, &typed.scheme)
}

fn fill(room: &Controller) {
    let painted = |painting: &Painting| painting.colours().iter().flatten().count();
    let filled = room.case.painting.with_forced();
    match painted(&filled) - painted(&room.case.painting) {
        0 => ui::toast("No sticker is forced yet."),
        count => ui::toast(&format!("Filled in {}.", counted(count, "sticker"))),
    }
    room.change(None, |case| case.painting = filled);
}
