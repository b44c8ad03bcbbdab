//! A puzzle to turn, which names each move and counts it in both metrics.

use draw::puzzle::Skin;
use twisty::{Metric, Position, PuzzleKind, Turn, notation, sequence};
use yew::prelude::*;

use crate::puzzle::{SolidView, TurnPad, use_palette};
use crate::storage::use_view;
use crate::ui::{Button, Stat};
use crate::wording::numbers as say;

#[derive(PartialEq, Properties)]
pub(super) struct PlaygroundProps {
    pub(super) puzzle: PuzzleKind,
}

#[component]
pub(super) fn Playground(&PlaygroundProps { puzzle }: &PlaygroundProps) -> Html {
    let (made, definition) =
        (use_view(&format!("playground-{puzzle}"), Vec::<Turn>::new), puzzle.definition());
    let skin = Skin::standard(puzzle, &use_palette(puzzle));
    let position = Position::from_turns(puzzle, &made.get());
    let (model, on_turn) = (position.puzzle(), made.on(Vec::push));
    let turns = sequence::simplify(model, &made.get());
    let length = |metric: Metric, unit: &str| {
        let figure = metric.length(model, &turns);
        let meaning = if figure == 1 { unit.trim_end_matches('s') } else { unit };
        html! { <Stat {figure} {meaning} /> }
    };
    html! {
        <>
            <SolidView {position} {skin} labels=true rear=false on_turn={&on_turn} />
            <TurnPad kind={puzzle} {on_turn} keys=false />
            <div class="spread">
                <div class="stats">
                    {length(Metric::Htm, definition.turns_name)}
                    {numbers::smallest_turns(puzzle).map(|unit| length(Metric::Qtm, unit))}
                </div>
                <Button label={say::RESET} icon="reset" on_click={made.on(|made, ()| made.clear())} />
            </div>
            <p class="code">{notation::spell(model, &turns)}</p>
            <p>{definition.notation.explanation}</p>
        </>
    }
}
