//! The Construct tab: a cube of any order and class.

use magic::state::{Gallery, Tab};
use magic::{Class, ORDERS};
use yew::prelude::*;

use super::controller::Controller;
use super::toolbar::toolbar;
use crate::store::Bind;
use crate::ui::{self, Button, Card, Checkbox, Disclosure, Select, Table};
use crate::wording::magic as say;

const NAMING: &str = say::AUTHORS_CALL_BOTH;

pub(super) fn view(room: &Controller) -> Html {
    let state = room.state();
    let published = room.bind(|room, ()| {
        room.saved.edit(|state| (state.gallery, state.item) = (Gallery::Published, 0));
        room.open(Tab::Galleries);
    });
    let row = |class: Class| {
        let lines: Vec<_> = class.families().iter().map(|family| family.name()).collect();
        ui::row([class.name(), &lines.join("; ")])
    };
    html! {
        <Card>
            {toolbar(room, say::CONSTRUCT_A_CUBE)}
            <div class="row end">
                <Select label={say::ORDER} options={Vec::from_iter(ORDERS)} chosen={state.order - ORDERS.start()}
                    on_choice={room.on_edit(|state, index| state.order = ORDERS.start() + index)} />
                <Select label={say::CLASS} options={Class::MAGIC.map(Class::name)} chosen={state.class as usize - 1}
                    on_choice={room.on_edit(|state, index: usize| state.class = Class::MAGIC[index])} />
                <Checkbox label={say::ASSOCIATED} checked={state.associated}
                    on_change={room.on_edit(|state, associated| state.associated = associated)} />
                <Button label={say::SEE_PUBLISHED_CUBES} class="quiet" on_click={published} />
            </div>
            <Disclosure summary={say::WHAT_THE_CLASSES_MEAN}>
                <Table caption={say::THE_CLASSES} headings={[say::CLASS, say::LINES_MAGIC_SUM]}>
                    {for Class::MAGIC.map(row)}
                </Table>
                <p>{NAMING}</p>
            </Disclosure>
        </Card>
    }
}
