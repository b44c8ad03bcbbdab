//! The Moves tab: a position typed, pasted or turned.

use std::ops::Range;

use draw::puzzle::NetLayout;
use solve::messages::{Reply, Request};
use solve::{Content, Pasted, Reconstruction};
use twisty::{Turn, notation};
use yew::prelude::*;

use super::controller::Controller;
use super::preview::Obstacle;
use super::repairs::Repairs;
use super::{answer, options, tools};
use crate::entropy::fresh_seed;
use crate::puzzle::{NetView, SolidView, TurnPad};
use crate::routing;
use crate::store::{Bind, Store};
use crate::ui::{self, Alert, Button, Field, IconButton, LinkButton, Note};
use crate::wording::solve as say;

/// How much text is quoted on each side of a mistake, in characters.
const CONTEXT: usize = 14;
/// A puzzle with more stickers than this has long scrambles, and gets a taller box.
const FEW_STICKERS: usize = 60;

pub(super) fn view(room: &Controller, pasted: &Store<Option<Reconstruction>>) -> Html {
    let preview = &room.preview;
    // A turn is written after the moves, so the text must be moves.
    let on_turn = preview.sequence.as_ref().map(|_| room.bind(append));
    html! {
        <div class="panes solve-moves">
            <div class="stack solve-entry">{entry(room, pasted)}</div>
            <div class="solve-solid">
                <SolidView position={preview.position.clone()} skin={preview.skin.clone()}
                    marks={preview.marks()} on_turn={on_turn.clone()} />
            </div>
            <div class="solve-answer">{answer::card(room)}</div>
            <div class="solve-net">
                <NetView position={preview.position.clone()} skin={preview.skin.clone()}
                    marks={preview.marks()} layout={NetLayout::Strip} />
            </div>
            <div class="stack solve-more">
                <TurnPad kind={room.kind()} on_turn={on_turn.unwrap_or_default()} />
                if room.is_expert { {tools::view(room)} }
                {options::view(room)}
            </div>
        </div>
    }
}

fn entry(room: &Controller, pasted: &Store<Option<Reconstruction>>) -> Html {
    let (preview, text) = (&room.preview, &room.case.moves);
    let solve = room.bind(|room, ()| room.solve());
    let on_input = room.bind(cloned!([pasted], move |room: &Controller, text: String| {
        pasted.update(|pasted| {
            *pasted = Reconstruction::read(&text).filter(|it| !it.moves.is_empty())
        });
        take_text(room, text);
    }));
    let lines: u32 = if room.puzzle().stickers.len() > FEW_STICKERS { 4 } else { 2 };
    html! {
        <>
            <Field label={say::SCRAMBLE} value={text} {lines} class="code"
                hint={say::MOVES_STICKERS_TWIZZLE} invalid={preview.obstacle.is_some()}
                {on_input} on_enter={&solve} />
            if let Some(Obstacle::Unreadable(error)) = &preview.obstacle {
                <Alert message={error} />
                {error.place.as_ref().and_then(|place| quote(text, place.span.clone()))}
            } else if preview.obstacle.is_some() {
                <Repairs room={room.clone()} on_likeliest={Callback::noop()} />
            }
            for message in &preview.notes { <Note {message} /> }
            if let Some(Reconstruction { kind, setup, moves }) = pasted.get().as_ref().filter(|it| it.kind == room.kind().plain()) {
                <div class="note spread">
                    <p>{say::LINK_MOVES_PLAY}</p>
                    <LinkButton label={say::PLAY_THEM_IN_ANALYSE} href={analyse::play_route(*kind, setup, moves)} />
                </div>
            }
            {options::dialect(room)}
            {options::pattern_reminder(room)}
            <div class="row tight">
                <Button label={say::SOLVE} class={classes!(room.answer().is_none().then_some("primary"))}
                    disabled={!preview.is_solvable()} on_click={solve} />
                <Button label={say::RANDOM} on_click={room.bind(|room, ()| scramble(room))} />
                <IconButton label={say::CLEAR} icon="close"
                    on_click={room.on_change(|case, ()| case.moves.clear())} />
                {room.saved.undo_buttons()}
            </div>
            {room.scrambler.view()}
        </>
    }
}

fn take_text(room: &Controller, text: String) {
    let Pasted { content, notes } = Pasted::read(room.kind(), &text, room.case.dialect);
    let Content::Link(Ok(opened)) = content else {
        return room.change(Some("typing"), |case| case.moves = text);
    };
    notes.iter().for_each(|note| ui::toast(&note.message));
    if opened.kind() == room.kind() {
        room.change(None, |case| *case = opened);
    } else {
        routing::go(&opened.link());
    }
}

fn append(room: &Controller, turn: Turn) {
    let puzzle = room.puzzle();
    room.change(None, |case| {
        let read = |text: &str| match Pasted::read(puzzle.kind, text, case.dialect).content {
            Content::Moves(sequence) => sequence.ok(),
            _ => None,
        };
        let Some(before) = read(&case.moves) else { return };
        let in_comment = case.moves.rsplit('\n').next().is_some_and(|line| line.contains("//"));
        let needs_space = case.moves.ends_with(|last: char| !last.is_whitespace());
        let gap = if in_comment {
            "\n"
        } else if needs_space {
            " "
        } else {
            ""
        };
        let longer = format!("{}{gap}{}", case.moves, notation::spell_turn(puzzle, turn));
        let goal = before.position().after(&[turn]);
        // A timer's row does not end with its moves, so it gives way to them.
        if read(&longer).is_some_and(|after| after.position() == goal) {
            case.moves = longer;
        } else if let Ok(turns) = before.turns() {
            case.moves = notation::spell(puzzle, &[turns, vec![turn]].concat());
        }
    });
}

fn scramble(room: &Controller) {
    let request = Request::Scramble { puzzle: room.kind(), count: 1, seed: fresh_seed() };
    let puzzle = room.puzzle();
    let on_scramble = room.on_change(|case, moves| case.moves = moves);
    room.scrambler.start(request, move |reply| {
        if let Reply::Scramble(turns) = reply {
            on_scramble.emit(notation::spell(puzzle, &turns));
        }
    });
}

/// The text round a mistake, with the mistake marked.
fn quote(text: &str, span: Range<usize>) -> Option<Html> {
    let (before, after) = (text.get(..span.start)?, text.get(span.end..)?);
    let start = before.char_indices().rev().nth(CONTEXT).map_or(0, |(at, _)| at);
    let clipped = |text: &str| text.chars().take(CONTEXT).collect::<String>();
    Some(html! {
        <p class="code quoted">
            {&before[start..]}<mark>{clipped(&text[span])}</mark>{clipped(after)}
        </p>
    })
}
