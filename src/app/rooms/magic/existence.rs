//! The chart of class against order.

use magic::existence::{ORDER_GROUPS, group_of};
use magic::{Class, Existence, Kind};
use yew::prelude::*;

use crate::ui::{self, Table};

const SOURCES: &str = "What is built is checked line by line. What is known or open is cited from \
    Mitsutoshi Nakamura's Magic Cubes and Tesseracts.";

/// `chosen` is ringed, and says whether the chart is of associated cubes.
pub(super) fn view(chosen: Kind) -> Html {
    let mut proofs = Vec::new();
    let mut cell = |kind: Kind| {
        let (class, mark, meaning) = match kind.existence() {
            Existence::Built => ("built", "●".to_owned(), "built here".to_owned()),
            Existence::Known => ("known", "○".to_owned(), "known, but not built here".to_owned()),
            Existence::Open => ("open", "?".to_owned(), "open".to_owned()),
            Existence::Impossible(proof) => {
                let at = proofs.iter().take_while(|&&earlier| earlier != proof).count();
                proofs.extend((at == proofs.len()).then_some(proof));
                ("none", format!("×{}", at + 1), format!("impossible, as {proof}"))
            }
        };
        let is_chosen = kind == Kind { order: group_of(chosen.order), ..chosen };
        html! {
            <span class={classes!(class, is_chosen.then_some("chosen"))} role="img"
                aria-label={meaning.clone()} title={meaning}>{mark}</span>
        }
    };
    let rows = ORDER_GROUPS.map(|(name, order)| {
        let cells = Class::MAGIC.map(|class| cell(Kind { order, class, ..chosen }));
        ui::row([name.into()].into_iter().chain(cells))
    });
    let headings: Vec<_> = ["Order"].into_iter().chain(Class::MAGIC.map(Class::name)).collect();
    let caption =
        if chosen.associated { "Which associated cubes exist" } else { "Which cubes exist" };
    html! {
        <section class="card panes magic-existence">
            <Table {caption} {headings}>{for rows}</Table>
            <div class="stack tight small">
                <p>{"● Built here."}</p>
                <p>{"○ Known, but not built here."}</p>
                <p>{"? Open: we know of no cube, and of no proof that there is none."}</p>
                for (at, proof) in proofs.iter().enumerate() {
                    <p>{format!("×{} Impossible, as {proof}.", at + 1)}</p>
                }
                <p class="muted">{SOURCES}</p>
            </div>
        </section>
    }
}
