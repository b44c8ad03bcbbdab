//! One page of a collection of cubes, and the ways to move through it.

use std::rc::Rc;

use errors::english::grouped;
use errors::magic::EntryError;
use magic::Cube;
use magic::messages::{ListedCube, Listing, MOST_LISTED, Request, Source};
use magic::pictures::{Scene, Window, gather};
use magic::state::MagicState;
use yew::prelude::*;

use super::controller::Controller;
use super::requests;
use super::tiles::{Tile, tiles};
use super::transient::Input;
use crate::entropy::fresh_number;
use crate::store::Bind;
use crate::ui::{self, Alert, Button, Field, IconButton, Pager};
use crate::wording::magic as say;

/// `set` records the index of the cube that is chosen.
pub(super) fn view(room: &Controller, index: usize, set: fn(&mut MagicState, usize)) -> Html {
    let Some(listing) = room.listing() else { return Html::default() };
    let (count, page) = (listing.total, listing.first..listing.first + listing.items.len());
    let index = index.min(count - 1);
    let tile = |(id, item): (usize, &ListedCube)| {
        let name = caption(item);
        let content = html! { <><strong>{&name}</strong><pre class={(item.cube.order() > 6).then_some("fine")}>{preview(&item.cube)}</pre></> };
        Tile { id, name, class: if item.marked { "marked" } else { "" }, content }
    };
    let label = match page.len() {
        1 => say::cube(&grouped(page.end)),
        _ => say::cubes_to(&grouped(page.start + 1), &grouped(page.end)),
    };
    let items = page.clone().zip(&listing.items).map(tile);
    let (text, error) = room.entry(Input::CubeNumber);
    let on_input = room.bind(move |room, text: String| {
        let mut state = room.state();
        let digits = text.replace(|mark: char| mark == ',' || mark.is_whitespace(), "");
        let number = digits.parse().ok().filter(|number| (1..=count).contains(number));
        number.inspect(|number| set(&mut state, number - 1));
        let meaning = (number.is_some() || digits.is_empty()).then_some(state);
        room.enter(Input::CubeNumber, text, meaning.ok_or(EntryError::NoSuchCube { count }));
    });
    let random = room.on_edit(set).reform(move |()| fresh_number() as usize % count);
    html! {
        <>
            <p data-testid="summary">{&listing.summary}</p>
            <div class="row end magic-pager no-print">
                <Field label={say::CUBE_NUMBER} value={text.unwrap_or_else(|| (index + 1).to_string())}
                    numeric=true invalid={error.is_some()} {on_input} />
                <Pager item={say::CUBE_2} {index} {count} {page} on_change={room.on_edit(set)}>
                    <IconButton label={say::A_RANDOM_CUBE} icon="shuffle" on_click={random} />
                </Pager>
            </div>
            <Alert message={&error} />
            {tiles(&label, "magic-listing", items, Some(index), &room.saved.on_amend(set))}
            {exports(room, listing.clone(), label)}
        </>
    }
}

fn caption(item: &ListedCube) -> String {
    [if item.marked { "★ " } else { "" }, &item.caption].concat()
}

/// A small cube as text, with its planes two by two, or a larger one's first plane. As shapes, a
/// page of them would be slow.
fn preview(cube: &Cube) -> String {
    let order = cube.order();
    let (width, planes) = if order <= 4 { (2, order) } else { (3, 1) };
    let row = |plane, row| {
        (0..order)
            .map(|at| format!("{:width$}", cube[[plane, row, at]]))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let band = |first: usize| {
        let line = |at| {
            (first..planes.min(first + 2))
                .map(|plane| row(plane, at))
                .collect::<Vec<_>>()
                .join("  ")
        };
        (0..order).map(line).collect::<Vec<_>>().join("\n")
    };
    let bands = (0..planes).step_by(2).map(band).collect::<Vec<_>>().join("\n\n");
    if planes < order { say::n_plane_1_of(&bands, &order) } else { bands }
}

fn exports(room: &Controller, listing: Rc<Listing>, heading: String) -> Html {
    let label = match listing.total {
        ..=MOST_LISTED => say::ALL_AS_CSV.to_owned(),
        _ => say::from_here_as_csv(&grouped(MOST_LISTED)),
    };
    let list = room.bind(|room, ()| {
        let source = Source::of(&room.state(), &room.user_cube.get());
        requests::start_secondary(room, Request::List(source));
    });
    let save = move |()| {
        let strip = |item: &ListedCube| {
            let (scene, order) = (Scene::plain(&item.cube), item.cube.order());
            let planes = (0..order).map(|plane| scene.slice(plane, Window::whole(order), ""));
            gather(&caption(item).replace('\n', ", "), planes.collect(), 4)
        };
        let sheet = gather(&heading, listing.items.iter().map(strip).collect(), 2);
        ui::download_svg("magic-cubes.svg", &sheet.to_svg());
    };
    html! {
        <div class="row no-print">
            <Button label={say::PAGE_AS_SVG} icon="download" class="quiet" on_click={save} />
            <Button {label} icon="download" class="quiet" on_click={list} />
        </div>
    }
}
