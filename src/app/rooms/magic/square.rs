//! A square that was pasted in place of a cube: its verdict, and its numbers with their sums.

use errors::Report;
use magic::{Inventory, MagicSquare, SquareLines};
use yew::prelude::*;

use super::verdict::count_row;
use crate::ui::{Note, Stat, Table};
use crate::wording::magic as say;

pub(super) fn view(square: &MagicSquare, notes: &[Report]) -> Html {
    let (order, magic) = (square.order(), square.magic_sum());
    let facts = say::numbers_associated(
        &Inventory::of_numbers(square.numbers()),
        &(if square.is_associated() { "" } else { "not " }),
        &(if square.is_bimagic() { say::BIMAGIC_STAYS_MAGIC } else { "" }),
    );
    let sum = |sum: i128| match sum == magic {
        true => html! { <td class="sum">{sum.to_string()}</td> },
        false => html! { <td class="sum failing">{format!("✗ {sum}")}</td> },
    };
    let rows = square.numbers().chunks(order).zip(square.sums(SquareLines::Rows, 1));
    html! {
        <section class="card">
            <div class="panes magic-verdict">
                <div class="stack tight">
                    <h2>{say::YOUR_SQUARE_2}</h2>
                    <div class="stats">
                        <Stat figure={square.class()} meaning={say::CLASS_2} />
                        <Stat figure={magic.to_string()} meaning={say::MAGIC_SUM_2} />
                        <Stat figure={order} meaning={say::ORDER_2} />
                    </div>
                    <p class="muted">{say::READ_AS_ONE_SQUARE}</p>
                    for note in notes { <Note message={note} /> }
                    <p>{facts}</p>
                </div>
                <Table caption={say::LINES_MAGIC_SUM_CHECKED} class="figures"
                    headings={[say::LINES, say::CORRECT]}>
                    {for SquareLines::ALL.map(|lines| count_row(lines.name(), square.correct(lines)))}
                </Table>
            </div>
            <div class="scroll" role="group" aria-label={say::SQUARE_SUMS} tabindex="0">
                <table class="magic-sums"><tbody>
                    for (numbers, total) in rows {
                        <tr>for number in numbers { <td>{*number}</td> }{sum(total)}</tr>
                    }
                    <tr>{for square.sums(SquareLines::Columns, 1).into_iter().map(sum)}</tr>
                </tbody></table>
            </div>
        </section>
    }
}
