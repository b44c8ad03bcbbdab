//! The player alone, for a frame in another site. It touches no storage.

use analyse::Script;
use codec::link::{Route, Screen};
use draw::puzzle::{Palette, Skin};
use errors::Report;
use twisty::{Mask, Position};
use yew::prelude::*;

use super::steps::read_position;
use crate::puzzle::{Player, solved_skin};
use crate::routing::{self, use_visit};
use crate::ui::Alert;
use crate::wording::analyse as say;

struct Embedded {
    start: Position,
    script: Script,
    skin: Skin,
    /// The route that shows the same in the full app.
    full: String,
}

fn read(route: &Route) -> Result<Embedded, Report> {
    let (kind, [setup, moves, mask]) = (
        route.puzzle()?,
        ["setup", "moves", "mask"].map(|name| route.value(name).unwrap_or_default()),
    );
    let script = Script::read(kind, &moves, false);
    script.error.clone().map_or(Ok(()), Err)?;
    let wanted = if mask.trim().is_empty() {
        Vec::new()
    } else {
        Mask::read(kind, &mask)?.wanted_stickers()
    };
    let skin = solved_skin(kind, &Palette::standard(kind.plain())).showing_only(&wanted);
    Ok(Embedded {
        start: read_position(kind, &setup)?.0,
        script,
        skin,
        full: analyse::play_route(kind, &setup, &moves),
    })
}

#[component]
pub(crate) fn Embed() -> Html {
    let (visit, step) = (use_visit(), use_state_eq(|| 0));
    let set_step = step.setter();
    use_effect_with(visit.clone(), cloned!([set_step], move |_| set_step.set(0)));
    let embedded = use_memo(visit, |visit| read(&visit.route));
    let full = embedded
        .as_ref()
        .as_ref()
        .map_or_else(|_| Screen::Analyse.route("", &[]), |it| it.full.clone());
    html! {
        <div class="embed">
            <h1 class="visually-hidden">{say::PUZZLE_MOVES}</h1>
            <a class="embed-link" href={routing::address(&full)} target="_blank" rel="noopener"
                aria-label={say::OPEN_IN_CUBARIUM}>{say::CUBARIUM}</a>
            {match &*embedded {
                Ok(Embedded { start, script, skin, .. }) => html! {
                    <Player start={start.clone()} turns={script.plain_turns()} skin={skin.clone()} is_bare=true is_listed=true
                        on_inverse={script.on_inverse()}
                        step={*step} on_step={move |step| set_step.set(step)} />
                },
                Err(error) => html! { <Alert message={error} /> },
            }}
        </div>
    }
}
