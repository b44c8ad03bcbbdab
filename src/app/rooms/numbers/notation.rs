//! A puzzle to turn, which names each move and counts it in both metrics.

use draw::puzzle::Skin;
use twisty::{Metric, Position, PuzzleKind, Turn, notation, sequence};
use yew::prelude::*;

use super::cited;
use crate::puzzle::{SolidView, TurnPad, use_palette};
use crate::ui;

#[derive(PartialEq, Properties)]
pub(super) struct PlaygroundProps {
    pub(super) puzzle: PuzzleKind,
}

#[component]
pub(super) fn Playground(&PlaygroundProps { puzzle }: &PlaygroundProps) -> Html {
    let (made, redraw) = (use_mut_ref(Vec::<Turn>::new), use_force_update());
    let skin = Skin::standard(puzzle, &use_palette(puzzle));
    let position = Position::from_turns(puzzle, &made.borrow());
    let turns = sequence::simplify(position.puzzle(), &made.borrow());
    let length = |metric: Metric| metric.length(position.puzzle(), &turns).to_string();
    let mut figures = vec![ui::stat(&length(Metric::Htm), cited::metric(puzzle))];
    match puzzle {
        PuzzleKind::Pyraminx | PuzzleKind::Skewb => {}
        PuzzleKind::Megaminx => figures.push(ui::stat(&length(Metric::Qtm), "fifth turns")),
        _ => figures.push(ui::stat(&length(Metric::Qtm), "quarter turns")),
    }
    let moves = notation::spell(position.puzzle(), &turns);
    let on_turn = Callback::from(cloned!([made, redraw], move |turn| {
        made.borrow_mut().push(turn);
        redraw.force_update();
    }));
    let reset = ui::button("Reset", move || {
        made.take();
        redraw.force_update();
    });
    Html::from_iter([
        html! { <SolidView {position} {skin} labels=true rear=false on_turn={on_turn.clone()} /> },
        html! { <TurnPad kind={puzzle} {on_turn} keys=false /> },
        ui::group("spread", [ui::group("stats", figures), reset.icon("reset").view()]),
        ui::text("p", "code", &moves),
        ui::paragraph(explanation(puzzle)),
    ])
}

fn explanation(puzzle: PuzzleKind) -> &'static str {
    match puzzle.plain() {
        PuzzleKind::Pyraminx => {
            "A capital turns two layers at a corner by a third, clockwise as you look at that \
             corner, and a small letter turns only its tip. A prime (') turns the other way. \
             Every turn counts 1, so there is only one metric."
        }
        PuzzleKind::Skewb => {
            "A letter turns half the puzzle by a third, clockwise round one corner, and a prime \
             (') turns the other way. The corner nearest you never moves. Every turn counts 1, so \
             there is only one metric."
        }
        PuzzleKind::Megaminx => {
            "A face’s name turns it a fifth clockwise, a 2 turns it two fifths, and a prime (') \
             turns the other way. The bounds count any turn of a face as 1. Scrambles also use \
             R++ and D++, which turn all but one face by two fifths."
        }
        PuzzleKind::Cube4 => {
            "R turns the right face a quarter clockwise, Rw the two right layers together, and 2R \
             the inner one alone. In the outer block turn metric, any turn of layers that start \
             at a face counts 1. So 2R counts 2, and turning the whole cube counts nothing."
        }
        _ => {
            "A letter turns that face a quarter clockwise, a prime (') turns it back, and a 2 is \
             a half turn. A metric says what counts as one move. Press R twice: R2 is one face \
             turn, but two quarter turns. Turning the whole cube counts nothing."
        }
    }
}
