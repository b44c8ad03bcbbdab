//! Entering a real Tartan, plaid by plaid or as letters.

use draw::puzzle::plaids::painted;
use draw::puzzle::{CROSS, Mark, Net};
use tartan::{Cubies, Plaid, PlaidError, orders, puzzle, rotation_showing, word};
use twisty::{Position, PuzzleKind, Rotation};
use yew::prelude::*;

use super::controller::Controller;
use super::panels::share_button;
use crate::puzzle::{NetView, decoration};
use crate::store::Bind;
use crate::ui::{Alert, Button, Card, Disclosure, Field};
use crate::wording::tartan as say;

/// Longer text is cut here, just past what is read, so that it is refused and still fits a save.
const MOST_CHARACTERS: usize = tartan::MAX_TEXT_BYTES + 1;

pub(super) fn view(room: &Controller) -> Html {
    let entry = room.state.entry;
    let (place, known) = (selected(room), entry.0.iter().flatten().count());
    let verdict = verdict(room, known);
    let faults = verdict.as_ref().err().map_or(&[][..], |error| &error.places);
    let marks: Vec<_> = faults.iter().map(|&place| (place, Mark::Wrong)).collect();
    let outcome = match verdict {
        Err(error) => html! { <Alert message={error.report} /> },
        Ok(Some(position)) => accepted(room, position),
        Ok(None) => html! {
            <p class="muted small">
                {say::n_26_cubies_known(&known, &(if known == 1 { "is" } else { "are" }))}
            </p>
        },
    };
    let facelet = puzzle().sticker_words(place).replace("sticker", "facelet");
    let clear_all = room.bind(|room, ()| {
        room.select(None);
        room.edit(|state| (state.entry, state.pasted) = Default::default());
    });
    let share = share_button(room, |room| {
        let skin = painted(&room.state.entry.squares(), &room.hues);
        Net::new(&Position::solved(PuzzleKind::Tartan), &skin).picture()
    });
    html! {
        <div class="workbench tartan-enter">
            <div class="stage">
                <NetView position={Position::solved(PuzzleKind::Tartan)}
                    skin={painted(&entry.squares(), &room.hues)} labels=true {marks} selected={place}
                    on_pick={room.bind(|room, place| room.select(Some(place)))} />
            </div>
            <div class="stack">
                <Card>
                    <h2 class="tartan-question">{say::which_plaid(&facelet)}</h2>
                    <div class="tartan-plaids">
                        {for orders().into_iter().map(|plaid| choice(room, place, plaid))}
                    </div>
                    {outcome}
                    <div class="row">
                        <Button label={say::CLEAR_CUBIE}
                            on_click={room.bind(move |room, ()| set(room, place, None))} />
                        <Button label={say::CLEAR_ALL} on_click={clear_all} />
                        {room.saved.undo_buttons()}
                        {share}
                    </div>
                </Card>
                {letters(room)}
            </div>
        </div>
    }
}

/// The chosen facelet, or else the first on the net whose cubie is unknown.
fn selected(room: &Controller) -> usize {
    room.transient.get().selected.or_else(|| next_unknown(&room.state.entry)).unwrap_or(0)
}

fn next_unknown(entry: &Cubies) -> Option<usize> {
    let mut places = CROSS.iter().flat_map(|side| {
        (0..9).map(|cell| 9 * side.face + if side.is_upside_down { 8 - cell } else { cell })
    });
    places.find(|&place| entry.0[puzzle().stickers[place].piece].is_none())
}

/// The position once it is whole, or the first thing that is wrong so far.
fn verdict(room: &Controller, known: usize) -> Result<Option<Position>, PlaidError> {
    let entry = &room.state.entry;
    match room.state.pasted.trim() {
        "" if known < entry.0.len() => entry.check_distinct().map(|()| None),
        "" => entry.position().map(Some),
        _ => tartan::read(&room.state.pasted).map(Some),
    }
}

fn accepted(room: &Controller, position: Position) -> Html {
    let is_solved = position.is_solved();
    let words = if is_solved { say::TARTAN_ALREADY_SOLVED } else { say::POSSIBLE_TARTAN };
    let open = room.bind(move |room, ()| room.play_with(position.clone()));
    let solve = room.bind(cloned!([open], move |room: &Controller, ()| {
        open.emit(());
        room.solve();
    }));
    html! {
        <div class="stack tight" role="status">
            <p class="note good">{words}</p>
            <div class="row">
                <Button label={say::SOLVE_IT} class="primary" disabled={is_solved} on_click={solve} />
                <Button label={say::PLAY_WITH_IT} on_click={open} />
            </div>
        </div>
    }
}

/// A plaid as it stands on the net. One whose cubie is already elsewhere is faint, but may be
/// chosen.
fn choice(room: &Controller, place: usize, plaid: Plaid) -> Html {
    let (slot, face) = (puzzle().stickers[place].piece, place / 9);
    let rotation = rotation_showing(tartan::pictures::on_net(plaid, face), face);
    let mut tried = room.state.entry;
    let is_chosen = std::mem::replace(&mut tried.0[slot], rotation) == rotation;
    let is_taken =
        (0..tried.0.len()).any(|other| other != slot && tried.home(other) == tried.home(slot));
    let label = word(plaid) + if is_taken { say::ALREADY_USED } else { "" };
    html! {
        <button type="button" class={is_taken.then_some("taken")} aria-label={label}
            aria-pressed={is_chosen.to_string()}
            onclick={room.bind(move |room, _| set(room, place, rotation))}>
            {decoration(&tartan::pictures::plaid(plaid, &room.hues))}
        </button>
    }
}

fn set(room: &Controller, place: usize, rotation: Option<Rotation>) {
    let mut entry = room.state.entry;
    entry.0[puzzle().stickers[place].piece] = rotation;
    let moves_on = rotation.is_some() && entry.check_distinct().is_ok();
    room.select(next_unknown(&entry).filter(|_| moves_on).or(Some(place)));
    room.edit(|state| (state.entry, state.pasted) = (entry, String::new()));
}

fn letters(room: &Controller) -> Html {
    let on_input = room.saved.bind(|saved, text: String| {
        saved.edit_run("letters", |state| {
            state.entry = tartan::salvage(&text).unwrap_or(state.entry);
            state.pasted = text.chars().take(MOST_CHARACTERS).collect();
        });
    });
    let on_click = room.bind(|room, ()| {
        let position = room.state.play.position();
        let (entry, pasted) = (Cubies::of(&position), tartan::letter_net(&position));
        room.edit(|state| (state.entry, state.pasted) = (entry, pasted));
    });
    html! {
        <Card heading={say::OR_PASTE_ITS_LETTERS}>
            <Field label={say::LETTER_NET} value={&room.state.pasted} {on_input} lines=6 class="code"
                hint={say::N_216_B_G} />
            <div class="row"><Button label={say::START_FROM_CUBE} {on_click} /></div>
            <Disclosure summary={say::HOW_HOLD_CUBE}>
                <p>
                    {say::HOLD_CUBE_ANY}
                </p>
            </Disclosure>
        </Card>
    }
}
