//! The chart of class against order.

use magic::existence::{ORDER_GROUPS, group_of};
use magic::{Class, Existence, Kind};
use yew::prelude::*;

use crate::ui::{self, Table};
use crate::wording::magic as say;

const SOURCES: &str = say::WHAT_BUILT_CHECKED;

/// `chosen` is ringed, and says whether the chart is of associated cubes.
pub(super) fn view(chosen: Kind) -> Html {
    let mut proofs = Vec::new();
    let mut cell = |kind: Kind| {
        let (class, mark, meaning) = match kind.existence() {
            Existence::Built => ("built", "●".to_owned(), "built here".to_owned()),
            Existence::Known => ("known", "○".to_owned(), say::KNOWN_BUT_NOT.to_owned()),
            Existence::Open => ("open", "?".to_owned(), "open".to_owned()),
            Existence::Impossible(proof) => {
                let at = proofs.iter().take_while(|&&earlier| earlier != proof).count();
                proofs.extend((at == proofs.len()).then_some(proof));
                ("none", format!("×{}", at + 1), say::impossible_as(&proof))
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
    let headings: Vec<_> = [say::ORDER].into_iter().chain(Class::MAGIC.map(Class::name)).collect();
    let caption =
        if chosen.associated { say::WHICH_ASSOCIATED_CUBES_EXIST } else { say::WHICH_CUBES_EXIST };
    html! {
        <section class="card panes magic-existence">
            <Table {caption} {headings}>{for rows}</Table>
            <div class="stack tight small">
                <p>{say::BUILT_HERE}</p>
                <p>{say::KNOWN_BUT_NOT_BUILT}</p>
                <p>{say::OPEN_WE_KNOW}</p>
                for (at, proof) in proofs.iter().enumerate() {
                    <p>{say::impossible_as_2(&(at + 1), &proof)}</p>
                }
                <p class="muted">{SOURCES}</p>
            </div>
        </section>
    }
}
