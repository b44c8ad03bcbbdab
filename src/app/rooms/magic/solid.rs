//! The 3D view. It is a component so that turning it redraws nothing else.

use std::rc::Rc;

use draw::shapes::Camera;
use magic::messages::Exhibit;
use magic::state::Look;
use yew::prelude::*;

use super::exhibit::scene;
use crate::puzzle::use_orbit;
use crate::ui;

/// From here, the beads of one slice hide none of another's once they are pulled apart.
const HOME: Camera = Camera::new(0.47, 0.5);

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) exhibit: Rc<Exhibit>,
    pub(super) look: Look,
    /// Called with the position of a cell that is tapped.
    pub(super) on_cell: Callback<u32>,
    pub(super) on_apart: Callback<usize>,
}

#[component]
pub(super) fn Solid(props: &Props) -> Html {
    let orbit = use_orbit(HOME);
    let (apart, furthest) = (props.look.apart, Look::FURTHEST_APART);
    let picture =
        scene(&props.exhibit, props.look).solid(*orbit.camera, apart as f32 / furthest as f32);
    let surface = orbit.view(&picture, props.on_cell.clone());
    let on_apart = props.on_apart.clone();
    let meaning = format!("{}%", 100 * apart / furthest);
    let slider =
        ui::slider("Pull apart", &meaning, 0..=furthest, apart, move |apart| on_apart.emit(apart));
    let save = move || ui::download_svg("magic-cube-3d.svg", &picture.to_svg());
    let save = ui::button("3D view as SVG", save).icon_only("download").view();
    ui::group(
        "magic-solid",
        [surface, ui::group("row end no-print", [ui::group("grow", [slider]), save])],
    )
}
