//! The cases of a set, as pictures to choose from.

use draw::puzzle::{Palette, top_view};
use solvers::find::{NamedCase, cases};
use twisty::{Painting, Position, PuzzleKind, notation};
use yew::prelude::*;

use crate::puzzle::decoration;
use crate::wording::analyse as say;

/// Each case's name and picture, with the usual last colour on top.
pub(super) fn pictures(
    kind: PuzzleKind,
    set: Option<usize>,
    palette: &Palette,
) -> Vec<(NamedCase, Html)> {
    let Some(set) = set.and_then(|set| kind.definition().case_sets.get(set)) else {
        return Vec::new();
    };
    let upside_down = Position::from_turns(kind, &notation::turns(kind, "z2"));
    let colours = Painting::of(&upside_down, &twisty::painting::Scheme::standard(kind));
    let skin = draw::puzzle::Skin::painted(&colours, palette);
    let pictured = |case: NamedCase| {
        let picture =
            decoration(&top_view(&case.position, &skin.showing_only(&case.goal.wanted_stickers())));
        (case, picture)
    };
    cases(kind, set).into_iter().map(pictured).collect()
}

pub(super) fn grid(
    cases: &[(NamedCase, Html)],
    chosen: Option<usize>,
    on_choice: &Callback<usize>,
) -> Html {
    html! {
        <div class="tiles cases" role="group" aria-label={say::CASES}>
            for (index, (case, picture)) in cases.iter().enumerate() {
                <button type="button" aria-pressed={(chosen == Some(index)).to_string()} onclick={on_choice.reform(move |_| index)}>
                    {picture.clone()}{&case.name}
                </button>
            }
        </div>
    }
}
