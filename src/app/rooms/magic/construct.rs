//! The Construct tab: a cube of any order and class.

use magic::state::{Gallery, Tab};
use magic::{Class, ORDERS};
use yew::prelude::*;

use super::controller::Controller;
use super::toolbar::toolbar;
use crate::store::Bind;
use crate::ui::{self, Button, Card, Checkbox, Disclosure, Select, Table};

const NAMING: &str = "Authors call both diagonal and Nasik cubes “perfect”, so the line counts are \
    always shown beside a class. A broken diagonal leaves by one side and comes back by the other. \
    In an associated cube, all pairs of cells opposite through the centre have one sum.";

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
            {toolbar(room, "Construct a cube")}
            <div class="row end">
                <Select label="Order" options={Vec::from_iter(ORDERS)} chosen={state.order - ORDERS.start()}
                    on_choice={room.on_edit(|state, index| state.order = ORDERS.start() + index)} />
                <Select label="Class" options={Class::MAGIC.map(Class::name)} chosen={state.class as usize - 1}
                    on_choice={room.on_edit(|state, index: usize| state.class = Class::MAGIC[index])} />
                <Checkbox label="Associated" checked={state.associated}
                    on_change={room.on_edit(|state, associated| state.associated = associated)} />
                <Button label="See published cubes" class="quiet" on_click={published} />
            </div>
            <Disclosure summary="What the classes mean">
                <Table caption="The classes" headings={["Class", "Lines with the magic sum"]}>
                    {for Class::MAGIC.map(row)}
                </Table>
                <p>{NAMING}</p>
            </Disclosure>
        </Card>
    }
}
