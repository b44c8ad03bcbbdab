//! How to read, count and finish: dialect, metric, pattern and colours.

use codec::link::Screen;
use draw::puzzle::NetLayout;
use errors::Report;
use errors::notation::NotationNote;
use errors::solve::SolveError;
use twisty::Metric;
use twisty::notation::{Dialect, Sequence};
use yew::prelude::*;

use super::controller::Controller;
use crate::puzzle::{ColourEditor, NetView};
use crate::routing;
use crate::store::Bind;
use crate::ui::{Alert, Button, Disclosure, Field, Segmented};
use crate::wording::solve as say;

pub(super) fn view(room: &Controller) -> Html {
    html! {
        <>
            if room.is_expert && room.kind().definition().solving.has_quarter_turns {
                <Disclosure summary={say::METRIC}>
                    <Segmented label={say::HALF_TURN_COUNTS} options={["1 move", "2 quarter turns"]}
                        chosen={room.case.metric as usize}
                        on_choice={room.on_change(|case, at: usize| case.metric = Metric::ALL[at])} />
                </Disclosure>
            }
            if room.is_expert { <Disclosure summary={say::SOLVE_TO_A_PATTERN}>{pattern(room)}</Disclosure> }
            <Disclosure summary={say::COLOURS}><ColourEditor kind={room.kind().plain()} /></Disclosure>
            if !room.is_expert {
                <div class="row">
                    <Button label={say::EXPERTS_TOOLS} icon="analyse" on_click={room.bind(|room, ()| to_experts_tools(room))} />
                    <p class="muted small grow">{say::PROOFS_PATTERNS_SEQUENCE}</p>
                </div>
            }
        </>
    }
}

fn to_experts_tools(room: &Controller) {
    room.saved.take_in_hand();
    routing::go(&Screen::Analyse.route(&format!("{}/solver", room.kind()), &[]));
}

/// Offered beside the note on a move that the dialects read differently.
pub(super) fn dialect(room: &Controller) -> Html {
    let is_of_dialect = |note: &NotationNote| {
        matches!(note, NotationNote::SignDialect { .. } | NotationNote::SliceDialect { .. })
    };
    let doubtful = room.preview.sequence.as_ref().filter(|it| it.notes.iter().any(is_of_dialect));
    let Some(&Sequence { dialect: in_force, .. }) = doubtful else { return Html::default() };
    html! {
        if in_force == room.case.dialect {
            <Segmented label={say::DIALECT} options={Dialect::ALL.map(Dialect::name)}
                chosen={in_force as usize}
                on_choice={room.on_change(|case, at: usize| case.dialect = Dialect::ALL[at])} />
        } else {
            <p class="muted small">
                {say::MOVE_SUCH_RR}
            </p>
        }
    }
}

fn pattern(room: &Controller) -> Html {
    let presets = [(say::SOLVED, "")].iter().chain(room.kind().definition().solving.patterns);
    let on_input = room.bind(|room, text| room.change(Some("pattern"), |case| case.pattern = text));
    html! {
        <>
            <div class="row">
                for &(label, moves) in presets {
                    <Button {label} pressed={room.case.pattern == moves}
                        on_click={room.on_change(move |case, ()| case.pattern = moves.to_owned())} />
                }
            </div>
            <Field label={say::PATTERN} value={&room.case.pattern} {on_input} class="code"
                hint={say::MOVES_MAKE_FROM}
                invalid={room.preview.pattern.is_err()} />
            if let Some(position) = room.preview.pattern().cloned() {
                <NetView {position} skin={room.preview.skin.clone()} layout={NetLayout::Strip} />
            }
        </>
    }
}

/// The pattern's own box is folded away, so its effect is told beside the main action.
pub(super) fn pattern_reminder(room: &Controller) -> Html {
    html! {
        if let Err(error) = room.preview.pattern.clone() {
            <Alert message={Report::from(SolveError::UnreadablePattern(error))} />
        } else if room.preview.pattern().is_some() {
            <div class="note spread">
                <p>{say::SOLUTION_ENDS_PATTERN}</p>
                <Button label={say::DROP_THE_PATTERN} on_click={room.on_change(|case, ()| case.pattern.clear())} />
            </div>
        }
    }
}
