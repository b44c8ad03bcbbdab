//! A cube's class and magic sum, beside the counts that they rest on.

use magic::Family;
use magic::messages::CheckedCube;
use yew::prelude::*;

use crate::ui::{self, Note, Stat, Table};

pub(super) fn verdict(checked: &CheckedCube) -> Html {
    let CheckedCube { title, origin, notes, cube, sums, normal, facts, .. } = checked;
    let order = cube.order();
    let row = |family: Family| count_row(family.name(), (sums.correct(family), family.size(order)));
    html! {
        <div class="panes magic-verdict">
            <div class="stack tight">
                <h2>{title}</h2>
                <div class="stats">
                    <Stat figure={sums.class(order).name()}
                        meaning={if *normal { "class" } else { "class, by its lines alone" }} />
                    <Stat figure={sums.magic.to_string()} meaning="magic sum" />
                    <Stat figure={order} meaning="order" />
                </div>
                <p class="muted">{origin}</p>
                for note in notes { <Note message={note} /> }
                <p>{facts.join(" ")}</p>
            </div>
            <Table caption="Lines with the magic sum, checked just now" class="figures"
                headings={["Lines", "Correct"]}>
                {for Family::ALL.map(row)}
            </Table>
        </div>
    }
}

/// How many of some lines are correct.
pub(super) fn count_row(lines: &str, (correct, size): (usize, usize)) -> Html {
    let (class, mark) = if correct == size { ("badge good", '✓') } else { ("badge", '✗') };
    ui::row([lines.into(), html! { <span {class}>{format!("{mark} {correct} of {size}")}</span> }])
}
