//! How to read, count and finish: dialect, metric, pattern and colours.

use draw::puzzle::NetLayout;
use twisty::notation::Dialect;
use twisty::{Metric, PuzzleKind};
use yew::prelude::*;

use super::{Desk, examples};
use crate::puzzle::{ColourEditor, NetView};
use crate::ui;

pub(super) fn view(desk: &Desk) -> Html {
    let colours = html! { <ColourEditor kind={desk.kind().plain()} /> };
    Html::from_iter([
        metric(desk),
        ui::disclosure("Solve to a pattern", pattern(desk)),
        ui::disclosure("Colours", colours),
    ])
}

fn metric(desk: &Desk) -> Html {
    if !matches!(desk.kind(), PuzzleKind::Cube2 | PuzzleKind::Cube3) {
        return Html::default();
    }
    let chosen = usize::from(desk.case().metric == Metric::ALL[1]);
    let choose = cloned!([desk], move |choice: usize| desk
        .change(None, |case| case.metric = Metric::ALL[choice]));
    ui::disclosure(
        "Metric",
        ui::segmented("A half turn counts as", &["1 move", "2 quarter turns"], chosen, choose),
    )
}

/// Offered beside the note on a 4x4x4 move that the dialects read differently.
pub(super) fn dialect(desk: &Desk) -> Html {
    let Some(sequence) =
        desk.shown.sequence.as_ref().filter(|_| desk.kind().plain() == PuzzleKind::Cube4)
    else {
        return Html::default();
    };
    if sequence.dialect != desk.case().dialect {
        return ui::text(
            "p",
            "muted small",
            "A move such as Rr exists only in the slice dialect, so that is in force.",
        );
    }
    let choose = cloned!([desk], move |choice: usize| desk
        .change(None, |case| case.dialect = Dialect::ALL[choice]));
    ui::segmented(
        "Dialect",
        &["sign", "slice"],
        usize::from(sequence.dialect == Dialect::ALL[1]),
        choose,
    )
}

fn pattern(desk: &Desk) -> Html {
    let set = |label, moves: &'static str| {
        let choose =
            cloned!([desk], move || desk.change(None, |case| moves.clone_into(&mut case.pattern)));
        ui::button(label, choose).pressed(desk.case().pattern == moves).view()
    };
    let presets: Vec<Html> = [("Solved", "")]
        .iter()
        .chain(examples::patterns(desk.kind()))
        .map(|&(name, moves)| set(name, moves))
        .collect();
    let on_input =
        cloned!([desk], move |text| desk.change(Some("pattern"), |case| case.pattern = text));
    let field = ui::field("Pattern", &desk.case().pattern, on_input)
        .code()
        .hint("The moves that make it from solved, or its sticker string.")
        .invalid(desk.shown.pattern.is_err());
    let picture = desk.shown.pattern.clone().ok().flatten().map(|position| {
        html! { <NetView {position} skin={desk.shown.skin.clone()} layout={NetLayout::Strip} /> }
    });
    Html::from_iter([ui::group("row", presets), field.view(), picture.unwrap_or_default()])
}

/// The pattern's own box is folded away, so its effect is told beside the main action.
pub(super) fn pattern_reminder(desk: &Desk) -> Html {
    match &desk.shown.pattern {
        Ok(None) => Html::default(),
        Ok(Some(_)) => ui::note("The solution ends on your pattern, not on the solved puzzle."),
        Err(reason) => ui::alert(&["The pattern cannot be read. ", reason].concat()),
    }
}
