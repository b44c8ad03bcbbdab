//! The Construct tab: a cube of any order and class.

use magic::state::{Gallery, Tab};
use magic::{Class, ORDERS};
use yew::prelude::*;

use super::desk::Desk;
use super::tiles::{menu, numbered_menu};
use super::toolbar;
use crate::ui;

const NAMING: &str = "Authors call both diagonal and Nasik cubes “perfect”, so the line counts are \
    always shown beside a class. A broken diagonal leaves by one side and comes back by the other.";

pub(super) fn view(desk: &Desk) -> Html {
    let view = desk.view();
    let (least, most) = ORDERS.into_inner();
    let choose = desk.editor(|view, index| view.order = ORDERS.start() + index);
    let name = |index: usize| (least + index).to_string();
    let order = numbered_menu("Order", most - least + 1, &name, view.order - least, choose);
    let choose = desk.editor(|view, index| view.class = Class::MAGIC[index]);
    let class = menu("Class", &Class::MAGIC.map(Class::name), view.class as usize - 1, choose);
    let published = cloned!([desk], move || {
        desk.edit(&|view| (view.gallery, view.item) = (Gallery::Published, 0));
        desk.open(Tab::Galleries);
    });
    let published = ui::button("See published cubes", published).quiet().view();
    let classes = Class::MAGIC.map(|class| vec![class.name().into(), lines(class).into()]);
    let classes =
        ui::table("The classes", "", &["Class", "Lines with the magic sum"], classes.into());
    let parts = [
        toolbar(desk, "Construct a cube"),
        ui::group("row end", [order, class, published]),
        ui::disclosure("What the classes mean", Html::from_iter([classes, ui::paragraph(NAMING)])),
    ];
    ui::card("", parts)
}

fn lines(class: Class) -> String {
    class.families().iter().map(|family| family.name()).collect::<Vec<_>>().join("; ")
}
