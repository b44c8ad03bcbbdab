//! Hints: a nudge, then the deduction with its cells lit, then the step.

use sudoku::messages::{Bits, Reply, Request, Step};
use sudoku::state::Game;
use sudoku::text;
use yew::prelude::*;

use super::super::steps;
use super::desk::Desk;
use super::pictures::askew;
use crate::ui;

pub(super) struct Advice {
    /// The game as it was when the hint was asked for. The hint holds for no other.
    game: Game,
    nudge: String,
    steps: Vec<Step>,
    /// The step on show, once the player has asked for more than the nudge.
    shown: Option<usize>,
}

impl Advice {
    pub(super) fn lit_step(&self, game: &Game) -> Option<&Step> {
        self.steps.get(self.shown.filter(|_| self.game == *game)?)
    }
}

/// One button takes the hint through its three stages, so the focus never has to move.
pub(super) fn button(desk: &Desk, game: &Game) -> Html {
    if game.puzzle.hides_help {
        return ui::text("span", "muted small", "The setter has hidden hints.");
    }
    let hand = desk.hand.get();
    let advice =
        hand.advice.as_ref().filter(|advice| advice.game == *game && !advice.steps.is_empty());
    let (label, action): (_, fn(&Desk)) = match advice.map(|advice| advice.shown) {
        None => ("Hint", ask),
        Some(None) => ("Explain it", |desk| show(desk, 0)),
        Some(Some(_)) => ("Take the step", take),
    };
    ui::button(label, cloned!([desk], move || action(&desk))).icon("hint").view()
}

fn ask(desk: &Desk) {
    let (game, hand) = (desk.game(), desk.hand.clone());
    // Halfway through turning, a piece's place is no claim that it belongs there.
    let is_claimed = askew(&game.puzzle.cube.after(&game.turned)) == 0;
    let sheet = if is_claimed { desk.sheet(&game) } else { game.sheet.clone() };
    let request =
        Request::Hint { puzzle: text::write(&game.puzzle), sheet: Some(Box::new(Bits(sheet))) };
    desk.asking.start(request, move |reply| {
        if let Reply::Steps(nudge, steps) = reply {
            let advice = Advice { game: game.clone(), nudge, steps, shown: None };
            hand.change(|hand| hand.advice = Some(advice));
        }
    });
}

fn show(desk: &Desk, step: usize) {
    desk.hand.change(|hand| hand.advice.iter_mut().for_each(|advice| advice.shown = Some(step)));
}

fn take(desk: &Desk) {
    let mut advice = None;
    desk.hand.change(|hand| (advice, hand.shows_answer) = (hand.advice.take(), true));
    let Some(Advice { game, mut steps, .. }) = advice else { return };
    let Some(Step { sheet: Bits(sheet), .. }) = steps.pop() else { return };
    if desk.is_turning(&game) && sheet.entries == game.sheet.entries {
        ui::toast(
            "Noted on paper. On the cube, a piece is shaded when it is where the paper has it.",
        );
    }
    desk.write(sheet);
}

pub(super) fn view(desk: &Desk, game: &Game) -> Html {
    let hand = desk.hand.get();
    let mut parts = Vec::new();
    if let Some(advice) = hand.advice.as_ref().filter(|advice| advice.game == *game) {
        parts
            .push(advice.lit_step(game).map_or_else(|| ui::paragraph(&advice.nudge), steps::words));
        let on_step = cloned!([desk], move |step| show(&desk, step)).into();
        parts.extend(advice.shown.map(|shown| steps::pager(shown, advice.steps.len(), &on_step)));
    }
    let hint = html! { <div class="stack tight sudoku-hint" aria-live="polite">{for parts}</div> };
    ui::group("sudoku-advice", [hint, desk.asking.view()])
}
