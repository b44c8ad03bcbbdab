//! What a cuber does with a sequence: rewrite it, measure it, and see what it moves.

use twisty::analysis::{self, Cycle};
use twisty::notation::{self, Sequence};
use twisty::{Metric, PieceKind, Position, Puzzle, Turn, sequence};
use yew::prelude::*;

use super::Desk;
use crate::ui;

type Rewrite = fn(&Puzzle, &[Turn]) -> Vec<Turn>;

const REWRITES: [(&str, Rewrite); 4] = [
    ("Invert", sequence::invert),
    ("Mirror", sequence::mirror),
    ("Simplify", sequence::simplify),
    ("Expand", |_, turns| turns.to_vec()),
];

pub(super) fn view(desk: &Desk) -> Html {
    let content = match &desk.shown.sequence {
        Some(sequence) => Html::from_iter([
            written_out(desk, sequence),
            order(&desk.shown.drawn),
            cycles(&desk.shown.drawn),
        ]),
        None => ui::note("These tools work on a sequence of moves."),
    };
    ui::disclosure("Sequence tools", content)
}

fn written_out(desk: &Desk, sequence: &Sequence) -> Html {
    let puzzle = desk.shown.drawn.puzzle();
    let turns = match sequence.turns() {
        Ok(turns) => std::rc::Rc::new(turns),
        Err(too_long) => return ui::note(&too_long.to_string()),
    };
    let buttons = REWRITES.map(|(label, rewrite)| {
        let apply = cloned!([desk, turns], move || desk
            .change(None, |case| case.moves = notation::spell(puzzle, &rewrite(puzzle, &turns))));
        ui::button(label, apply).view()
    });
    let lengths = [
        (Metric::Htm.length(puzzle, &turns), "face or block turns (HTM)"),
        (Metric::Qtm.length(puzzle, &turns), "smallest steps (QTM)"),
        (turns.iter().filter(|turn| !turn.is_rotation(puzzle)).count(), "with a slice as 1 (STM)"),
        (turns.len(), "with rotations too (ETM)"),
    ];
    let lengths = lengths.map(|(length, metric)| ui::stat(&length.to_string(), metric));
    Html::from_iter([ui::group("row", buttons), ui::group("stats", lengths)])
}

fn order(position: &Position) -> Html {
    let order = analysis::order(position);
    let orders = [
        (order.by_colours, "order by colours: repeats until it looks as it began"),
        (order.by_pieces, "order by pieces: until every centre is back too"),
    ];
    ui::group("stats", orders.map(|(order, meaning)| ui::stat(&order.to_string(), meaning)))
}

fn cycles(position: &Position) -> Html {
    let (puzzle, cycles) = (position.puzzle(), analysis::cycles(position));
    if cycles.is_empty() {
        return ui::note("These moves leave every piece as it was.");
    }
    let written = |cycle: &Cycle| {
        let slots: Vec<String> = cycle.slots.iter().map(|&slot| puzzle.slot_name(slot)).collect();
        let twist = if cycle.twist == 0 {
            String::new()
        } else {
            format!("+{}/{}", cycle.twist, cycle.twist_count)
        };
        format!("({}){twist}", slots.join(" "))
    };
    let of_kind = |kind: PieceKind| {
        let cycles: Vec<String> =
            cycles.iter().filter(|cycle| cycle.kind == kind).map(written).collect();
        let name = [kind.name(), "s"].concat();
        (!cycles.is_empty()).then(|| {
            Html::from_iter([ui::text("dt", "", &name), ui::text("dd", "code", &cycles.join(" "))])
        })
    };
    let kinds = [PieceKind::Corner, PieceKind::Edge, PieceKind::Centre, PieceKind::Tip];
    let key = "Each piece goes to the next place in its brackets. After a cycle, +1/3 is how \
        far a piece has turned clockwise once it is home again.";
    Html::from_iter([
        ui::element("dl", "cycles", kinds.into_iter().filter_map(of_kind).collect::<Vec<_>>()),
        ui::text("p", "muted small", key),
    ])
}
