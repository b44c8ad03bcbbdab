//! A square that was pasted in place of a cube: its verdict, and its numbers with their sums.

use errors::Report;
use magic::{Inventory, MagicSquare, SquareLines};
use yew::prelude::*;

use super::verdict::count_row;
use crate::ui::{Note, Stat, Table};

pub(super) fn view(square: &MagicSquare, notes: &[Report]) -> Html {
    let (order, magic) = (square.order(), square.magic_sum());
    let facts = format!(
        "Its numbers are {}. It is {}associated.{}",
        Inventory::of_numbers(square.numbers()),
        if square.is_associated() { "" } else { "not " },
        if square.is_bimagic() {
            " It is bimagic: it stays magic when each number is squared."
        } else {
            ""
        },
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
                    <h2>{"Your square"}</h2>
                    <div class="stats">
                        <Stat figure={square.class()} meaning="class" />
                        <Stat figure={magic.to_string()} meaning="magic sum" />
                        <Stat figure={order} meaning="order" />
                    </div>
                    <p class="muted">{"Read as one square."}</p>
                    for note in notes { <Note message={note} /> }
                    <p>{facts}</p>
                </div>
                <Table caption="Lines with the magic sum, checked just now" class="figures"
                    headings={["Lines", "Correct"]}>
                    {for SquareLines::ALL.map(|lines| count_row(lines.name(), square.correct(lines)))}
                </Table>
            </div>
            <div class="scroll" role="group" aria-label="The square, with its sums" tabindex="0">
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
