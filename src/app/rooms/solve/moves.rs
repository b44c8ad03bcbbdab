//! The Moves tab: a position typed, pasted or turned.

use std::ops::Range;

use draw::puzzle::NetLayout;
use solve::messages::{Reply, Request};
use solve::{Pasted, identify};
use twisty::{Puzzle, PuzzleKind, Turn, notation};
use yew::prelude::*;

use super::repairs::Repairs;
use super::shown::Trouble;
use super::{Desk, answer, options, tools};
use crate::entropy::fresh_seed;
use crate::puzzle::{NetView, SolidView, TurnPad};
use crate::{routing, ui};

/// How much text is quoted on each side of a mistake, in characters.
const CONTEXT: usize = 14;

pub(super) fn view(desk: &Desk) -> Html {
    let (shown, kind) = (&desk.shown, desk.kind());
    // A turn is written after the moves, so the text must be moves.
    let on_turn = shown
        .sequence
        .is_some()
        .then(|| Callback::from(cloned!([desk], move |turn| append(&desk, turn))));
    let pictures = html! {
        <>
            <div class="solve-solid">
                <SolidView position={shown.drawn.clone()} skin={shown.skin.clone()}
                    marks={shown.marks()} on_turn={on_turn.clone()} />
            </div>
            {ui::group("solve-answer", [answer::card(desk)])}
            <div class="solve-net">
                <NetView position={shown.drawn.clone()} skin={shown.skin.clone()}
                    marks={shown.marks()} layout={NetLayout::Strip} />
            </div>
        </>
    };
    let pad = html! { <TurnPad {kind} on_turn={on_turn.unwrap_or_default()} /> };
    let more = [pad, tools::view(desk), options::view(desk)];
    ui::group(
        "solve-moves",
        [
            ui::group("stack solve-entry", entry(desk)),
            pictures,
            ui::group("stack solve-more", more),
        ],
    )
}

fn entry(desk: &Desk) -> Vec<Html> {
    let (shown, text) = (&desk.shown, &desk.case().moves);
    let solve = cloned!([desk], move || desk.solve());
    let field = ui::field("Scramble", text, cloned!([desk], move |text| take_text(&desk, text)))
        .lines(if matches!(desk.kind().plain(), PuzzleKind::Cube4 | PuzzleKind::Megaminx) {
            4
        } else {
            2
        })
        .code()
        .hint("Moves, stickers, or a Twizzle link.")
        .invalid(shown.trouble.is_some())
        .on_enter(solve.clone());
    let solve =
        ui::button("Solve", solve).class(if desk.answer().is_some() { "" } else { "primary" });
    let buttons = [
        solve.disabled(shown.task().is_none()).view(),
        ui::button("Random", cloned!([desk], move || scramble(&desk))).view(),
        ui::button("Clear", cloned!([desk], move || desk.change(None, |case| case.moves.clear())))
            .icon_only("close")
            .view(),
        desk.work.undo_buttons(),
    ];
    let trouble = match &shown.trouble {
        Some(Trouble::Text { message, span }) => Html::from_iter([
            ui::alert(message),
            span.clone().map(|span| quote(text, span)).unwrap_or_default(),
        ]),
        Some(Trouble::Impossible { .. }) => html! { <Repairs desk={desk.clone()} /> },
        _ => Html::default(),
    };
    let note = shown.sequence.as_ref().and_then(|sequence| sequence.note());
    let note = note.map(|note| Html::from_iter([ui::note(&note), options::dialect(desk)]));
    vec![
        field.view(),
        trouble,
        note.unwrap_or_default(),
        options::pattern_reminder(desk),
        ui::group("row tight", buttons),
        desk.scrambler.view(),
    ]
}

fn take_text(desk: &Desk, text: String) {
    match identify(desk.kind(), &text) {
        Pasted::Link(Ok(case)) if case.kind() != desk.kind() => routing::go(&case.link()),
        Pasted::Link(Ok(opened)) => desk.change(None, |case| *case = opened),
        _ => desk.change(Some("typing"), |case| case.moves = text),
    }
}

fn append(desk: &Desk, turn: Turn) {
    desk.change(None, |case| {
        let in_comment = case.moves.rsplit('\n').next().is_some_and(|line| line.contains("//"));
        if in_comment || case.moves.ends_with(|last: char| !last.is_whitespace()) {
            case.moves.push(if in_comment { '\n' } else { ' ' });
        }
        case.moves += &notation::spell_turn(Puzzle::get(case.kind()), turn);
    });
}

fn scramble(desk: &Desk) {
    let request = Request::Scramble { puzzle: desk.kind(), count: 1, seed: fresh_seed() };
    desk.scrambler.start(
        request,
        cloned!([desk], move |reply| {
            if let Reply::Scramble(turns) = reply {
                desk.change(None, |case| {
                    case.moves = notation::spell(Puzzle::get(case.kind()), &turns)
                });
            }
        }),
    );
}

/// The text round a mistake, with the mistake marked.
fn quote(text: &str, span: Range<usize>) -> Html {
    let (before, fault, after) = (&text[..span.start], &text[span.clone()], &text[span.end..]);
    let start = before.char_indices().rev().nth(CONTEXT).map_or(0, |(at, _)| at);
    let clipped = |text: &str| text.chars().take(CONTEXT).collect::<String>();
    ui::element(
        "p",
        "code quoted",
        [before[start..].into(), ui::text("mark", "", &clipped(fault)), clipped(after).into()],
    )
}
