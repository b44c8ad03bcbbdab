//! The cube on show, under every tab: its verdict, its two views and its lines.

use std::rc::Rc;

use magic::Axis;
use magic::messages::CheckedCube;
use magic::pictures::Scene;
use magic::state::{Light, MagicState};
use yew::prelude::*;

use super::controller::Controller;
use super::slices::{self, LARGEST_WHOLE, SliceSurface};
use super::solid::Solid;
use super::verdict::verdict;
use super::{export, lines};
use crate::store::Bind;
use crate::ui::{Segmented, Select};
use crate::wording::magic as say;

const LIGHTS: [&str; 7] = [
    say::THOSE_THAT_MATTER,
    say::NONE,
    say::ROWS_COLUMNS_PILLARS,
    say::PLANE_DIAGONALS,
    say::SPACE_DIAGONALS,
    say::BROKEN_PLANE_DIAGONALS,
    say::BROKEN_SPACE_DIAGONALS,
];

pub(super) fn view(room: &Controller, checked: &Rc<CheckedCube>, is_narrow: bool) -> Html {
    let (saved, MagicState { appearance, form, .. }) = (&room.saved, room.state());
    let scene = Scene { is_narrow, ..Scene::new(checked, appearance) };
    let surface = SliceSurface::of(&scene);
    let on_cell = room.bind(cloned!([checked], move |room, position: u32| {
        surface.select(room, Some(checked.cube.cell(position as usize)));
    }));
    let is_large = checked.cube.order() > LARGEST_WHOLE;
    html! {
        <section class={classes!("card", room.job.is_running().then_some("magic-stale"))}>
            {verdict(checked)}
            <div class="magic-controls no-print">
                <Select label={say::SHOW} options={&checked.forms[..]}
                    chosen={if form < checked.forms.len() { form } else { 0 }}
                    on_choice={saved.on_amend(|to, form| to.form = form)} />
                <Select label={say::LIGHT_FAILING_LINES} options={LIGHTS} chosen={appearance.light.index()}
                    on_choice={saved.on_amend(|to, at: usize| to.appearance.light = Light::ALL[at])} />
                <Segmented label={say::SLICE_BY} options={[say::PLANES, say::ROWS, say::COLUMNS]}
                    chosen={appearance.axis as usize}
                    on_choice={saved.on_amend(|to, at: usize| to.appearance.axis = Axis::ALL[at])} />
            </div>
            <div class={classes!("panes", "magic-views", is_large.then_some("large"))}>
                <div class="stack">
                    {slices::view(room, &scene)}
                    {lines::selection(checked, &scene)}
                    {lines::view(room, checked, &scene)}
                </div>
                <Solid {checked} {appearance} {on_cell}
                    on_apart={saved.on_amend(|to, apart| to.appearance.apart = apart)} />
            </div>
            {export::view(checked, appearance)}
        </section>
    }
}
