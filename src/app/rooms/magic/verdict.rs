//! A cube's class and magic sum, beside the counts that they rest on.

use magic::Family;
use magic::messages::CheckedCube;
use yew::prelude::*;

use crate::ui::{self, Note, Stat, Table};
use crate::wording::magic as say;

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
                        meaning={if *normal { "class" } else { say::CLASS_LINES_ALONE }} />
                    <Stat figure={sums.magic.to_string()} meaning={say::MAGIC_SUM_2} />
                    <Stat figure={order} meaning={say::ORDER_2} />
                </div>
                <p class="muted">{origin}</p>
                for note in notes { <Note message={note} /> }
                <p>{facts.join(" ")}</p>
            </div>
            <Table caption={say::LINES_MAGIC_SUM_CHECKED} class="figures"
                headings={[say::LINES, say::CORRECT]}>
                {for Family::ALL.map(row)}
            </Table>
        </div>
    }
}

/// How many of some lines are correct.
pub(super) fn count_row(lines: &str, (correct, size): (usize, usize)) -> Html {
    let (class, mark) = if correct == size { ("badge good", '✓') } else { ("badge", '✗') };
    ui::row([lines.into(), html! { <span {class}>{say::of(&mark, &correct, &size)}</span> }])
}
