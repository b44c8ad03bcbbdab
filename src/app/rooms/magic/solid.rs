//! The 3D view. It is a component so that turning it redraws nothing else.

use std::rc::Rc;

use draw::shapes::Camera;
use magic::messages::CheckedCube;
use magic::pictures::Scene;
use magic::state::Appearance;
use yew::prelude::*;

use crate::puzzle::use_orbit;
use crate::ui::{self, IconButton, Slider};
use crate::wording::magic as say;

/// From here, the beads of one slice hide none of another's once they are pulled apart.
const HOME: Camera = Camera::new(0.47, 0.5);

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) checked: Rc<CheckedCube>,
    pub(super) appearance: Appearance,
    /// Called with the position of a cell that is tapped.
    pub(super) on_cell: Callback<u32>,
    pub(super) on_apart: Callback<usize>,
}

#[component]
pub(super) fn Solid(props: &Props) -> Html {
    let orbit = use_orbit(HOME);
    let (apart, furthest) = (props.appearance.apart, Appearance::FURTHEST_APART);
    let picture = Scene::new(&props.checked, props.appearance)
        .solid(*orbit.camera, apart as f32 / furthest as f32);
    let surface = orbit.view(&picture, props.on_cell.clone());
    let save = move |()| ui::download_svg("magic-cube-3d.svg", &picture.to_svg());
    html! {
        <div class="magic-solid">
            {surface}
            <div class="row end no-print">
                <div class="grow">
                    <Slider label={say::PULL_APART} meaning={format!("{}%", 100 * apart / furthest)}
                        range={0..=furthest} value={apart} on_input={&props.on_apart} />
                </div>
                <IconButton label={say::N_3D_VIEW_AS_SVG} icon="download" on_click={save} />
            </div>
        </div>
    }
}
