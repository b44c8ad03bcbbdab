//! Buttons and keys for a puzzle's moves.

use gloo::events::{EventListener, EventListenerOptions};
use twisty::notation::{self, spell_turn};
use twisty::{Puzzle, PuzzleKind, Turn};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::store::Bind;
use crate::ui::{self, Button, Checkbox, Disclosure, Select};
use crate::wording::shared as say;

#[derive(PartialEq, Properties)]
pub(crate) struct TurnPadProps {
    pub(crate) kind: PuzzleKind,
    pub(crate) on_turn: Callback<Turn>,
    /// Whether letter keys may turn the puzzle, anywhere on the page but in a field.
    #[prop_or(true)]
    pub(crate) keys: bool,
}

#[component]
pub(crate) fn TurnPad(props: &TurnPadProps) -> Html {
    let TurnPadProps { kind, ref on_turn, keys } = *props;
    let keys_wanted = use_state(|| true);
    use_effect_with((kind, on_turn.clone(), keys && *keys_wanted), |(kind, on_turn, is_on)| {
        let listener = is_on.then(|| listen(*kind, on_turn.clone()));
        || drop(listener)
    });
    let puzzle = Puzzle::get(kind);
    let more = notation::turns(kind, kind.definition().controls.more_moves);
    // A big cube has too many wide turns for a button each, so those of one depth are shown.
    let (depths, wide) = (&kind.definition().solving_layers, use_state_eq(|| 0));
    let mut turns = puzzle.generators();
    if depths.len() > 2 {
        turns
            .retain(|turn| turn.layers == depths[0] || Some(&turn.layers) == depths.get(*wide + 1));
    }
    html! {
        <div class="turn-pad" role="group" aria-label={say::MOVE_BUTTONS}>
            {buttons(puzzle, &turns, on_turn)}
            if depths.len() > 2 {
                <div class="row">
                    <Select label={say::LAYERS_IN_A_WIDE_TURN} options={(2..=depths.len()).collect::<Vec<_>>()}
                        chosen={*wide} on_choice={wide.bind(UseStateHandle::set)} />
                </div>
            }
            <Disclosure summary={if keys { say::MORE_MOVES_AND_KEYS } else { say::MORE_MOVES }}>
                {buttons(puzzle, &more, on_turn)}
                if keys {
                    <Checkbox label={say::TURN_WITH_CSTIMERS_KEYS} checked={*keys_wanted}
                        on_change={keys_wanted.bind(UseStateHandle::set)} />
                    <ul class="turn-keys">
                        for (key, turn) in bindings(kind) {
                            <li>
                                <kbd>{key.to_ascii_uppercase()}</kbd>{" "}{spell_turn(puzzle, turn)}
                            </li>
                        }
                    </ul>
                }
            </Disclosure>
        </div>
    }
}

/// Each move above its inverse.
fn buttons(puzzle: &Puzzle, turns: &[Turn], on_turn: &Callback<Turn>) -> Html {
    let button = |turn: Turn| {
        html! { <Button label={spell_turn(puzzle, turn)} on_click={on_turn.reform(move |()| turn)} /> }
    };
    html! {
        <div class={classes!("turn-buttons", (puzzle.definition.solving_grips == 4).then_some("fours"))}>
            for &turn in turns {
                <div>{button(turn)}{button(turn.inverse(puzzle))}</div>
            }
        </div>
    }
}

fn bindings(kind: PuzzleKind) -> impl Iterator<Item = (char, Turn)> {
    kind.definition().controls.keys.iter().flat_map(move |&(name, key, inverse_key)| {
        let turn = notation::turns(kind, name)[0];
        [(key, turn), (inverse_key, turn.inverse(Puzzle::get(kind)))]
    })
}

fn listen(kind: PuzzleKind, on_turn: Callback<Turn>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&gloo::utils::document(), "keydown", options, move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_chord = event.ctrl_key() || event.alt_key() || event.meta_key();
        let mut letters = event.key().into_bytes();
        letters.make_ascii_lowercase();
        if let [letter] = letters[..]
            && !(is_chord || event.repeat() || ui::is_typing(event))
            && let Some((_, turn)) = bindings(kind).find(|binding| binding.0 == char::from(letter))
        {
            event.prevent_default();
            on_turn.emit(turn);
        }
    })
}
