//! What practice scrambles are to leave: any position, a step of some length, or a case.

use draw::puzzle::Palette;
use errors::english::counted;
use solvers::find::{Drill, cases};
use twisty::PuzzleKind;
use yew::prelude::*;

use super::cases;
use crate::ui::Select;
use crate::wording::analyse as say;

const LONGEST: u8 = 14;

#[derive(PartialEq, Properties)]
pub(super) struct ChoiceProps {
    pub(super) kind: PuzzleKind,
    pub(super) drill: Drill,
    pub(super) palette: Palette,
    pub(super) on_change: Callback<Drill>,
}

#[component]
pub(super) fn Choice(ChoiceProps { kind, drill, palette, on_change }: &ChoiceProps) -> Html {
    let definition = kind.definition();
    let (set, case) =
        if let Drill::Case { set, case } = *drill { (Some(set), Some(case)) } else { (None, None) };
    let (colour, length) =
        if let Drill::Step { colour, length, .. } = *drill { (colour, length) } else { (0, 4) };
    let pictures =
        use_memo((set, palette.clone()), |(set, palette)| cases::pictures(*kind, *set, palette));
    let steps = definition.goals.iter().map(|goal| {
        (
            say::of_a_chosen_length(&goal.title),
            Drill::Step { goal: goal.name.to_owned(), colour, length },
        )
    });
    let sets = definition.case_sets.iter().enumerate().map(|(index, it)| {
        (
            say::a_chosen_case(&it.title),
            Drill::Case { set: index, case: case.filter(|_| set == Some(index)).unwrap_or(0) },
        )
    });
    let (options, drills): (Vec<_>, Vec<_>) =
        [(say::ANY_POSITION.to_owned(), Drill::Any)].into_iter().chain(sets).chain(steps).unzip();
    let chosen = drills.iter().position(|known| known == drill).unwrap_or(0);
    html! {
        <>
            <div class="row">
                <Select label={say::LEAVE} {options} {chosen} on_choice={on_change.reform(move |at: usize| drills[at].clone())} />
                if let Drill::Step { goal, .. } = drill {
                    <Select label={say::COLOUR} chosen={usize::from(colour)} options={(0..palette.colours.len()).map(|at| palette.name(at)).collect::<Vec<_>>()}
                        on_choice={on_change.reform(cloned!([goal], move |at| Drill::Step { goal: goal.clone(), colour: at as u8, length }))} />
                    <Select label={say::MOVES} chosen={usize::from(length.saturating_sub(1))} options={(1..=LONGEST).collect::<Vec<_>>()}
                        on_choice={on_change.reform(cloned!([goal], move |at| Drill::Step { goal: goal.clone(), colour, length: at as u8 + 1 }))} />
                }
            </div>
            if let Some(set) = set {
                {cases::grid(&pictures, case, &on_change.reform(move |case| Drill::Case { set, case }))}
            }
        </>
    }
}

/// What the scrambles leave, as a sentence with a space after it.
pub(super) fn words(kind: PuzzleKind, drill: &Drill, palette: &Palette) -> String {
    let definition = kind.definition();
    let words = match drill {
        Drill::Any => None,
        Drill::Step { goal, colour, length } => definition.goal(goal).map(|goal| {
            let which = if goal.named_by.contains(' ') || goal.named_by.len() > 2 {
                say::ONE_PLACES
            } else {
                ""
            };
            let (colour, length) =
                (palette.name((*colour).into()), counted((*length).into(), "move"));
            say::on_needs_just(&goal.title, &colour, &which, &length)
        }),
        Drill::Case { set, case } => definition.case_sets.get(*set).and_then(|set| {
            Some(say::each_leaves_on_top(&set.title, &(cases(kind, set).get(*case)?.name)))
        }),
    };
    words.unwrap_or_default()
}
