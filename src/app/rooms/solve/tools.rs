//! What a cuber does with a sequence: rewrite it, measure it, and see what it moves.

use std::rc::Rc;

use twisty::analysis::{self, Cycle};
use twisty::notation::{self, Sequence};
use twisty::{Metric, PieceKind, Position, Puzzle, Turn, sequence};
use yew::prelude::*;

use super::controller::Controller;
use crate::ui::{Button, Disclosure, Note, Stat};
use crate::wording::solve as say;

/// Of each kind of piece. A 50x50x50 may have thousands.
const MOST_CYCLES: usize = 60;

type Rewrite = fn(&Puzzle, &[Turn]) -> Vec<Turn>;

const REWRITES: [(&str, Rewrite); 4] = [
    (say::INVERT, sequence::invert),
    (say::MIRROR, sequence::mirror),
    (say::SIMPLIFY, sequence::simplify),
    (say::EXPAND, |_, turns| turns.to_vec()),
];

pub(super) fn view(room: &Controller) -> Html {
    html! {
        <Disclosure summary={say::SEQUENCE_TOOLS} is_lazy=true>
            if let Some(sequence) = &room.preview.sequence {
                {written_out(room, sequence)}
                <Effect position={room.preview.position.clone()} />
            } else {
                <Note message={say::THESE_TOOLS_WORK} />
            }
        </Disclosure>
    }
}

fn written_out(room: &Controller, sequence: &Sequence) -> Html {
    let puzzle = room.puzzle();
    let turns = match sequence.turns() {
        Ok(turns) => Rc::new(turns),
        Err(too_long) => return html! { <Note message={too_long.to_string()} /> },
    };
    let button = |(label, rewrite): (&str, Rewrite)| {
        let turns = turns.clone();
        let on_click = room.on_change(move |case, ()| {
            case.moves = notation::spell(puzzle, &rewrite(puzzle, &turns));
        });
        html! { <Button {label} {on_click} /> }
    };
    let slice_turns = turns.iter().filter(|turn| !turn.is_rotation(puzzle)).count();
    html! {
        <>
            <div class="row">{for REWRITES.map(button)}</div>
            <div class="stats">
                <Stat figure={Metric::Htm.length(puzzle, &turns)} meaning={say::FACE_BLOCK_TURNS} />
                <Stat figure={Metric::Qtm.length(puzzle, &turns)} meaning={say::SMALLEST_STEPS_QTM} />
                <Stat figure={slice_turns} meaning={say::SLICE_1_STM} />
                <Stat figure={turns.len()} meaning={say::WITH_ROTATIONS_TOO_ETM} />
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct EffectProps {
    position: Position,
}

/// A component, so that it is worked out once for each position.
#[component]
fn Effect(EffectProps { position }: &EffectProps) -> Html {
    html! { <>{order(position)}{cycles(position)}</> }
}

fn order(position: &Position) -> Html {
    let order = analysis::order(position);
    html! {
        <div class="stats">
            <Stat figure={order.by_colours.to_string()}
                meaning={say::ORDER_COLOURS_REPEATS} />
            <Stat figure={order.by_pieces.to_string()}
                meaning={say::ORDER_PIECES_UNTIL} />
        </div>
    }
}

fn cycles(position: &Position) -> Html {
    let (puzzle, cycles) = (position.puzzle(), analysis::cycles(position));
    if cycles.is_empty() {
        return html! { <Note message={say::THESE_MOVES_LEAVE} /> };
    }
    let written = |cycle: &Cycle| {
        let slots: Vec<String> = cycle.slots.iter().map(|&slot| puzzle.slot_name(slot)).collect();
        match cycle.twist {
            0 => format!("({})", slots.join(" ")),
            twist => format!("({})+{twist}/{}", slots.join(" "), cycle.twist_count),
        }
    };
    let of_kind = |kind: PieceKind| {
        let mut own = cycles.iter().filter(|cycle| cycle.kind == kind);
        let cycles: Vec<_> = own.by_ref().take(MOST_CYCLES).map(written).collect();
        let more =
            Some(own.count()).filter(|&count| count > 0).map(|count| say::and_more_cycles(&count));
        html! {
            if !cycles.is_empty() {
                <dt>{kind.name()}{"s"}</dt>
                <dd class="code">{cycles.join(" ")}{more}</dd>
            }
        }
    };
    let kinds = [PieceKind::Corner, PieceKind::Edge, PieceKind::Centre, PieceKind::Tip];
    html! {
        <>
            <dl class="cycles">{for kinds.map(of_kind)}</dl>
            <p class="muted small">
                {"Each piece goes to the next place in its brackets. After a cycle, +1/3 is how \
                  far a piece has turned clockwise once it is home again."}
            </p>
        </>
    }
}
