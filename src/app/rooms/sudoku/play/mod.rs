//! The Play tab.

mod desk;
mod finish;
mod games;
mod hints;
mod pictures;

use sudoku::state::{Game, Preferences, Shelf, gallery};
use sudoku::{Geometry, KIND, Puzzle};
use twisty::Position;
use yew::prelude::*;

use self::desk::{Desk, Hand};
use super::grid::{self, Grid};
use super::local::use_local;
use crate::puzzle::{SolidView, TurnPad};
use crate::rooms::RoomProps;
use crate::storage::use_saved;
use crate::ui;
use crate::worker::use_job;

#[component]
pub(super) fn Play(props: &RoomProps) -> Html {
    let first = || Shelf::new(gallery().next().unwrap_or_else(|| Game::new(Puzzle::default())));
    let desk = Desk {
        shelf: use_saved("sudoku", first),
        preferences: use_saved("sudoku-preferences", Preferences::default),
        hand: use_local(),
        asking: use_job(),
        underlining: use_job(),
    };
    // A link adds a game to the shelf rather than replacing it, so `follow` only reports damage.
    let linked = props.route.packed.as_ref().map(|packed| packed.open::<Game>());
    desk.shelf.follow(props, |_| match &linked {
        Some(Err(error)) => Err(error.to_string()),
        _ => Ok(None),
    });
    use_effect_with(
        props.visit,
        cloned!([desk], move |_| {
            linked.and_then(Result::ok).into_iter().for_each(|game| desk.open(game));
        }),
    );
    let game = desk.game();
    let wanted = (game.puzzle.clone(), desk.preferences.get().underlines);
    use_effect_with(wanted, cloned!([desk], move |_| desk.find_underlines()));
    let heading = ui::group("row end", [games::chooser(&desk), method(&desk, &game)]);
    let solution = desk.sheet(&game).completed(&game.puzzle.cube);
    let table = match solution.filter(|solution| solution.solves(&game.puzzle.cube)) {
        Some(solution) => finish::view(&desk, &game.puzzle, &solution),
        None => table(&desk, &game),
    };
    ui::group("stack", [desk.shelf.link_alert(), heading, table, games::actions(&desk)])
}

fn table(desk: &Desk, game: &Game) -> Html {
    let (printed, answer) = pictures::looks(desk, game);
    let Hand { held, printed_cursor, selected, zoom, shows_answer, .. } = *desk.hand.get();
    let (is_turning, is_scrambled) = (desk.is_turning(game), game.puzzle.cube.scrambled);
    let position = if is_turning { game.turned.clone() } else { Position::solved(KIND) };
    let is_on_paper = is_scrambled && !is_turning;
    let on_turn = Callback::from(cloned!([desk], move |turn| desk.turn(turn)));
    let solid = {
        let shows_printed = is_on_paper && !shows_answer;
        let skin = if shows_printed { &printed } else { &answer }.skin(&position);
        let on_pick = cloned!([desk], move |place| {
            let (cell, _) = Geometry::get().cell_of_place(place);
            if shows_printed { desk.pick_up(cell) } else { desk.choose(cell, false) }
        });
        let on_turn = is_turning.then(|| on_turn.clone());
        html! { <SolidView {position} {skin} {on_pick} {on_turn} labels={is_turning} /> }
    };
    let on_cell = cloned!([desk], move |(cell, is_press)| desk.choose(cell, is_press));
    let name = if is_turning { "The cube" } else { "Your answer" };
    let answer = html! { <Grid looks={answer} {name} {zoom} {selected} {on_cell} /> };
    let (nets, aside) = if is_on_paper {
        let on_cell = cloned!([desk], move |(cell, _)| desk.pick_up(cell));
        let selected = held.or(printed_cursor);
        let printed =
            html! { <Grid looks={printed} name="The puzzle" {zoom} {selected} {on_cell} /> };
        let class = if shows_answer { "sudoku-nets second-only" } else { "sudoku-nets first-only" };
        (ui::group(class, [printed, answer]), solid)
    } else {
        let turns = is_turning.then(|| html! { <TurnPad kind={KIND} {on_turn} /> });
        (ui::group("sudoku-nets", [answer, solid]), turns.unwrap_or_default())
    };
    let stage =
        ui::group("stack tight", [if is_on_paper { switch(desk) } else { Html::default() }, nets]);
    let controls = [controls(desk, game), hints::view(desk, game), aside, settings(desk, game)];
    let table = ui::group("sudoku-table", [stage, ui::group("stack", controls)]);
    grid::keys(cloned!([desk], move |event| desk.on_key(event)), table)
}

fn method(desk: &Desk, game: &Game) -> Html {
    if !game.puzzle.cube.scrambled {
        return Html::default();
    }
    let choose = cloned!([desk], move |way| {
        desk.preferences.amend(|to| to.turning = way == 1);
        desk.put_down();
    });
    ui::segmented("Unscramble", &["On paper", "By turning"], desk.is_turning(game).into(), choose)
}

/// Which of the two nets a narrow screen shows.
fn switch(desk: &Desk) -> Html {
    let show = cloned!([desk], move |net| desk.hand.change(|hand| hand.shows_answer = net == 1));
    let shown = desk.hand.get().shows_answer.into();
    ui::group("narrow-only net-switch", [ui::segmented("Show", &["Puzzle", "Answer"], shown, show)])
}

fn controls(desk: &Desk, game: &Game) -> Html {
    let Hand { held, selected, pencil, shows_answer, .. } = *desk.hand.get();
    let mut status =
        vec![html! { <p class="grow" role="status">{pictures::status(desk, game)}</p> }];
    if held.is_some() && !shows_answer {
        let go = cloned!([desk], move || desk.hand.change(|hand| hand.shows_answer = true));
        status.push(ui::group("narrow-only", [ui::button("Place it", go).primary().view()]));
    }
    let toggle = cloned!([desk], move || desk.hand.change(|hand| hand.pencil = !hand.pencil));
    let more = [
        ui::button("Pencil marks", toggle).icon_only("pencil").pressed(pencil).view(),
        ui::button("Erase", cloned!([desk], move || desk.erase())).icon_only("delete").view(),
    ];
    let on_number = cloned!([desk], move |number| desk.enter(number, None));
    let parts = [
        ui::group("row sudoku-status", status),
        grid::pad(&on_number.into(), selected.is_none(), more),
        ui::group("spread", [hints::button(desk, game), desk.shelf.undo_buttons()]),
    ];
    ui::group("stack tight", parts)
}

fn settings(desk: &Desk, game: &Game) -> Html {
    let Preferences { hides_conflicts, underlines, shows_homes, .. } = *desk.preferences.get();
    let checkbox = |label, is_on, set: fn(&mut Preferences, bool)| {
        ui::checkbox(
            label,
            is_on,
            cloned!([desk], move |on| desk.preferences.amend(|to| set(to, on))),
        )
    };
    let zoom = cloned!([desk], move |zoom| desk.hand.change(|hand| hand.zoom = zoom));
    let mut boxes = vec![
        ui::checkbox("One face at a time", desk.hand.get().zoom, zoom),
        checkbox("Show conflicts", !hides_conflicts, |to, on| to.hides_conflicts = !on),
    ];
    if game.puzzle.cube.scrambled {
        boxes.push(checkbox("Show homes", shows_homes, |to, on| to.shows_homes = on));
        if !game.puzzle.hides_help {
            boxes.push(checkbox("Mark 6, 8 and 9", underlines, |to, on| to.underlines = on));
        }
    }
    let keys = "Arrow keys move about a net, and Tab goes to the next. Enter puts down the piece \
                that you hold. Type 1 to 16 to fill in a cell; Space switches to pencil marks and \
                back. Delete erases, or takes a piece back. Escape lets go of a piece.";
    let parts = [
        ui::group("sudoku-settings", boxes),
        desk.underlining.failure().as_deref().map(ui::alert).unwrap_or_default(),
        ui::disclosure("Keys", ui::paragraph(keys)),
    ];
    ui::group("stack tight", parts)
}
