//! One page of a collection of cubes, and the ways to move through it.

use std::rc::Rc;

use errors::english::grouped;
use magic::Cube;
use magic::messages::{Item, MOST_LISTED, Request, Shelf};
use magic::pictures::{Scene, Window, gather};
use magic::state::View;
use yew::prelude::*;

use super::desk::Desk;
use super::tiles::{Tile, tiles};
use crate::entropy::fresh_number;
use crate::ui;

/// The draft of the box for a cube's number. Lower fields are cells.
const NUMBER_FIELD: usize = 64;

/// `set` records the index of the cube that is chosen.
pub(super) fn view(desk: &Desk, index: usize, set: fn(&mut View, usize)) -> Html {
    let Some(shelf) = desk.shelf() else { return Html::default() };
    let index = index.min(shelf.total - 1);
    let tile = |(id, item): (usize, &Item)| {
        let caption = [if item.marked { "★ " } else { "" }, &item.caption].concat();
        let content = [ui::text("strong", "", &caption), ui::text("pre", "", &preview(&item.cube))];
        let class = if item.marked { "marked" } else { "" };
        Tile { id, name: caption, class, content: Html::from_iter(content) }
    };
    let items = (shelf.first..).zip(&shelf.items).map(tile).collect();
    let (first, last) = (grouped(shelf.first + 1), grouped(shelf.first + shelf.items.len()));
    let label = format!("Cubes {first} to {last}");
    Html::from_iter([
        html! { <p data-testid="summary">{&shelf.summary}</p> },
        pager(desk, &shelf, index, set),
        tiles(&label, "magic-shelf", items, Some(index), &desk.adjuster(set)),
        exports(desk, shelf, label),
    ])
}

/// A cube of order 4 as text, with its planes two by two. As shapes, a page of them would be slow.
fn preview(cube: &Cube) -> String {
    let mut text = String::new();
    for line in (0..8).filter(|_| cube.order() == 4) {
        for across in 0..8 {
            let number = cube[[line / 4 * 2 + across / 4, line % 4, across % 4]];
            text += match (across, line) {
                (0, 0) => "",
                (0, 4) => "\n\n",
                (0, _) => "\n",
                (4, _) => "  ",
                _ => " ",
            };
            text += &format!("{number:2}");
        }
    }
    text
}

fn pager(desk: &Desk, shelf: &Shelf, index: usize, set: fn(&mut View, usize)) -> Html {
    let (total, go) = (shelf.total, desk.editor(set));
    let step = |label, icon, goal: Option<usize>| {
        let (go, goal) = (go.clone(), goal.filter(|&goal| goal < total));
        let press = move || goal.into_iter().for_each(|goal| go.emit(goal));
        ui::button(label, press).icon_only(icon).disabled(goal.is_none()).view()
    };
    let draft = desk.draft().filter(|draft| draft.field == NUMBER_FIELD);
    let fault = draft.as_ref().and_then(|draft| draft.fault.clone());
    let text = draft.map_or_else(|| (index + 1).to_string(), |draft| draft.text);
    let typed = cloned!([desk], move |text: String| {
        let mut view = desk.view();
        let digits: String =
            text.chars().filter(|&mark| mark != ',' && !mark.is_whitespace()).collect();
        let meaning = match digits.parse::<usize>() {
            Ok(number) if (1..=total).contains(&number) => {
                set(&mut view, number - 1);
                Ok(view)
            }
            _ if digits.is_empty() => Ok(view),
            _ => Err(format!("Give a number from 1 to {}.", grouped(total))),
        };
        desk.typed(NUMBER_FIELD, text, meaning);
    });
    let random = cloned!([go], move || go.emit(fresh_number() as usize % total.max(1)));
    let steps = [
        step("Previous page", "first", shelf.first.checked_sub(1)),
        step("Previous cube", "previous", index.checked_sub(1)),
        step("Next cube", "next", Some(index + 1)),
        step("Next page", "last", Some(shelf.first + shelf.items.len())),
        ui::button("A random cube", random).icon_only("shuffle").view(),
    ];
    let number = ui::field("Cube number", &text, typed).numeric().invalid(fault.is_some()).view();
    Html::from_iter([
        ui::group("row end magic-pager no-print", [number, ui::group("row tight", steps)]),
        fault.as_deref().map(ui::alert).unwrap_or_default(),
    ])
}

fn exports(desk: &Desk, shelf: Rc<Shelf>, heading: String) -> Html {
    let label = match shelf.total {
        ..=MOST_LISTED => "All as CSV".to_owned(),
        _ => format!("{} from here as CSV", grouped(MOST_LISTED)),
    };
    let list = cloned!([desk], move || desk.run_errand(Request::List(desk.source())));
    let save = move || {
        let strip = |item: &Item| {
            let (scene, order) = (Scene::plain(&item.cube), item.cube.order());
            let planes = (0..order).map(|plane| scene.slice(plane, Window::whole(order), ""));
            let mark = if item.marked { "★ " } else { "" };
            gather(&[mark, &item.caption.replace('\n', ", ")].concat(), planes.collect(), 4)
        };
        let sheet = gather(&heading, shelf.items.iter().map(strip).collect(), 2);
        ui::download_svg("magic-cubes.svg", &sheet.to_svg());
    };
    let buttons = [ui::button("Page as SVG", save), ui::button(&label, list)];
    ui::group("row no-print", buttons.map(|button| button.icon("download").quiet().view()))
}
