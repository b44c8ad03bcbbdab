//! Buttons and keys for a puzzle's moves.

use gloo::events::{EventListener, EventListenerOptions};
use twisty::notation::{self, Dialect, spell_turn};
use twisty::{Puzzle, PuzzleKind, Turn};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::ui;

/// csTimer's keys: each move, its key, and the key of its inverse.
const KEYS: [(&str, char, char); 16] = [
    ("R", 'i', 'k'),
    ("L", 'd', 'e'),
    ("U", 'j', 'f'),
    ("D", 's', 'l'),
    ("F", 'h', 'g'),
    ("B", 'w', 'o'),
    ("r", 'u', 'm'),
    ("l", 'v', 'r'),
    ("u", ',', 'c'),
    ("d", 'z', '/'),
    ("M", '5', 'x'),
    ("M", '6', '.'),
    ("x", 't', 'b'),
    ("x", 'y', 'n'),
    ("y", ';', 'a'),
    ("z", 'p', 'q'),
];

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
    let more = match kind.plain() {
        PuzzleKind::Cube3 => "M E S x y z Uw Rw Fw Dw Lw Bw",
        PuzzleKind::Cube4 => "2U 2R 2F 2D 2L 2B x y z",
        PuzzleKind::Pyraminx | PuzzleKind::Megaminx => "y",
        _ => "x y z",
    };
    let mut folded = vec![buttons(puzzle, &notation::turns(kind, more), on_turn)];
    if keys {
        let binding = |(key, turn): (char, Turn)| {
            let key = ui::text("kbd", "", &key.to_ascii_uppercase().to_string());
            ui::element("li", "", [key, format!(" {}", spell_turn(puzzle, turn)).into()])
        };
        let label = "Turn with csTimer's keys";
        folded.push(ui::checkbox(label, *keys_wanted, move |wanted| keys_wanted.set(wanted)));
        folded.push(ui::element(
            "ul",
            "turn-keys",
            bindings(kind).map(binding).collect::<Vec<_>>(),
        ));
    }
    let summary = if keys { "More moves and keys" } else { "More moves" };
    html! {
        <div class="turn-pad" role="group" aria-label="Move buttons">
            {buttons(puzzle, &puzzle.generators(), on_turn)}
            {ui::disclosure(summary, Html::from_iter(folded))}
        </div>
    }
}

/// Each move above its inverse.
fn buttons(puzzle: &'static Puzzle, turns: &[Turn], on_turn: &Callback<Turn>) -> Html {
    let button = |turn: Turn| {
        ui::button(&spell_turn(puzzle, turn), cloned!([on_turn], move || on_turn.emit(turn))).view()
    };
    let pair = |&turn: &Turn| ui::group("", [button(turn), button(turn.inverse(puzzle))]);
    let class = if puzzle.grips[0].order == 3 { "turn-buttons fours" } else { "turn-buttons" };
    ui::group(class, turns.iter().map(pair).collect::<Vec<_>>())
}

/// The keys whose moves this puzzle has.
fn bindings(kind: PuzzleKind) -> impl Iterator<Item = (char, Turn)> {
    let bind = move |&(name, key, inverse_key): &(&str, char, char)| {
        let turn = *notation::parse(kind, name, Dialect::Sign).ok()?.turns().ok()?.first()?;
        Some([(key, turn), (inverse_key, turn.inverse(Puzzle::get(kind)))])
    };
    KEYS.iter().filter_map(bind).flatten()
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
