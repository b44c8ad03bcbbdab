//! Turning, scrambling and solving.

use draw::puzzle::Mark;
use errors::english::counted;
use solve::messages::{Reply, Request};
use tartan::state::Playback;
use tartan::theorems::rotation_words;
use tartan::{Cubies, letter_net, puzzle};
use twisty::{Position, PuzzleKind, Rotation, notation};
use yew::prelude::*;

use super::controller::{Controller, Transient};
use super::panels::{figures, looks, share_button};
use crate::entropy::fresh_seed;
use crate::puzzle::{NetView, Player, SolidView, TurnPad};
use crate::store::Bind;
use crate::ui::{self, Button, Card, CopyButton, IconButton, Note};
use crate::wording::tartan as say;

pub(super) fn view(room: &Controller) -> Html {
    let position = room.state.play.position();
    let Transient { selected, is_on_net, .. } = *room.transient.get();
    let (marks, about) = selected.map(|place| cubie(room, &position, place)).unwrap_or_default();
    let on_pick = |is_on_net| {
        room.transient.on(move |transient, place| {
            (transient.selected, transient.is_on_net) = (Some(place), is_on_net);
        })
    };
    let net = html! {
        <div class="stack">
            <NetView position={position.clone()} skin={room.skin()} overlay={room.seams(&position)}
                marks={marks.clone()} {selected} on_pick={on_pick(true)} />
            if is_on_net { {about.clone()} }
            {figures(&position)}
        </div>
    };
    let share = share_button(room, |room| room.net(&room.state.play.position()));
    if !room.state.play.turns.is_empty() {
        return html! {
            <><div class="panes tartan-player">{solution(room, share)}{net}</div>{looks(room)}</>
        };
    }
    let on_turn = room.bind(|room, turn| room.edit(|state| state.play.start.turn(turn)));
    let reset = room.bind(|room, ()| room.play_with(Position::solved(PuzzleKind::Tartan)));
    html! {
        <div class="panes tartan-play">
            <div class="stack">
                <SolidView position={position.clone()} skin={room.skin()} {marks} {selected}
                    on_pick={on_pick(false)} on_turn={&on_turn} />
                if !is_on_net { {about} }
            </div>
            <div class="stack">
                {actions(room, &position)}
                <Card>
                    <p class="muted small">
                        {say::DRAG_LAYER_TURN}
                    </p>
                    <TurnPad kind={PuzzleKind::Tartan} {on_turn} />
                </Card>
                {looks(room)}
                <div class="row">
                    {share}
                    <CopyButton label={say::COPY_LETTERS} text={move |()| letter_net(&position)} />
                    <Button label={say::RESET} on_click={reset} />
                </div>
            </div>
            {net}
        </div>
    }
}

/// Scramble and Solve. Whichever makes sense next is the main action.
fn actions(room: &Controller, position: &Position) -> Html {
    let is_solved = position.is_solved();
    let last = room.transient.get().scramble.clone().filter(|last| last.0 == *position);
    html! {
        <>
            <div class="tartan-actions">
                <Button label={say::SCRAMBLE} class={if is_solved { "primary" } else { "" }}
                    on_click={room.bind(|room, ()| scramble(room))} />
                <Button label={say::SOLVE} class={if is_solved { "" } else { "primary" }}
                    disabled={is_solved} on_click={room.bind(|room, ()| room.solve())} />
                {room.saved.undo_buttons()}
            </div>
            {room.solver.view()}
            <Note message={last.map(|(_, moves)| say::scramble_2(&moves))} />
        </>
    }
}

fn scramble(room: &Controller) {
    let request = Request::Scramble { puzzle: PuzzleKind::Tartan, count: 1, seed: fresh_seed() };
    let on_reply = cloned!([room], move |reply| {
        if let Reply::Scramble(turns) = reply {
            let position = Position::from_turns(PuzzleKind::Tartan, &turns);
            let scramble = (position.clone(), notation::spell(puzzle(), &turns));
            room.transient.update(|transient| transient.scramble = Some(scramble));
            room.play_with(position);
            ui::announce(say::SCRAMBLED);
        }
    });
    room.solver.start(request, on_reply);
}

fn solution(room: &Controller, share: Html) -> Html {
    let Playback { start, turns, step } = room.state.play.clone();
    let on_step =
        room.saved.on_amend(|state, step| state.play.step = state.play.turns.len().min(step));
    let leave = room.bind(|room, ()| room.play_with(room.state.play.position()));
    let length = counted(turns.len(), "face turn");
    html! {
        <Player {start} {turns} {step} {on_step} skin={room.skin()} solution=true
            ending={say::SOLVED_EACH_FACE}>
            <p class="muted small">{length + say::FOUND_JUST_NOW_HALF}</p>
            <div class="row">
                <Button label={say::TURN_IT_YOURSELF} on_click={leave} />
                {share}
                {room.saved.undo_buttons()}
            </div>
        </Player>
    }
}

/// The marks and the words that tell where the cubie at a facelet belongs.
fn cubie(room: &Controller, position: &Position, place: usize) -> (Vec<(usize, Mark)>, Html) {
    let (slot, cubies) = (puzzle().stickers[place].piece, Cubies::of(position));
    let (home, rotation) = cubies.home(slot).zip(cubies.0[slot]).unwrap_or_default();
    let whereabouts = match home == slot {
        true => say::IS_AT_HOME.to_owned(),
        false => say::comes_from_framed(&puzzle().slot_words(home)),
    };
    let turned = match rotation {
        Rotation::IDENTITY => say::IT_IS_NOT_ROTATED.to_owned(),
        _ => say::its_rotation_is(&rotation_words(rotation)),
    };
    let words = say::cubie_in_slot(&puzzle().slot_words(slot), &whereabouts, &turned);
    let about = html! {
        <div class="tartan-cubie" role="status">
            <p>{words}</p>
            <IconButton label={say::CLEAR_THE_SELECTION} icon="close" class="quiet"
                on_click={room.bind(|room, ()| room.select(None))} />
        </div>
    };
    (puzzle().pieces[home].stickers.iter().map(|&place| (place, Mark::Lit)).collect(), about)
}
