//! A picture in which no face was found, with a corner to drag onto each of the face's.

use std::rc::Rc;

use draw::shapes::{Vec2, vec2};
use scan::{Image, Layout};
use twisty::PuzzleKind;
use web_sys::Element;
use yew::prelude::*;

use super::camera::draw_pixels;
use crate::store::{Bind, use_store};
use crate::ui::Button;
use crate::wording::solve as say;

/// How far an arrow key moves a corner, as a share of the picture.
const STEP: f32 = 0.015;

/// It lies over a picture, whatever that one's shape.
pub(super) fn outline(corners: &[[f32; 2]]) -> Html {
    let points: Vec<String> = corners.iter().map(|[x, y]| format!("{x},{y}")).collect();
    html! {
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"><polygon points={points.join(" ")} /></svg>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct CornersProps {
    pub(super) kind: PuzzleKind,
    pub(super) image: Rc<Image>,
    /// With nothing if the picture is given up.
    pub(super) on_done: Callback<Option<Vec<[f32; 2]>>>,
}

#[component]
pub(super) fn Corners(CornersProps { kind, image, on_done }: &CornersProps) -> Html {
    let size = vec2(image.width as f32, image.height as f32);
    let centred = |&corner: &Vec2| (0.5 + corner * 0.4 * size.min_element() / size).to_array();
    let (corners, canvas) = (
        use_store(|| Layout::of(*kind).outline.iter().map(centred).collect::<Vec<_>>()),
        use_node_ref(),
    );
    use_effect_with((canvas.clone(), image.clone()), |(canvas, image)| {
        canvas.cast().iter().for_each(|it| draw_pixels(it, &image.data))
    });
    let handle = |(index, &[x, y]): (usize, &[f32; 2])| {
        let move_to = corners
            .on(move |corners, to: Vec2| corners[index] = to.clamp(Vec2::ZERO, Vec2::ONE).into());
        let onpointerdown = |event: PointerEvent| {
            _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id())
        };
        let onpointermove =
            (move_to.clone(), canvas.clone()).bind(|(move_to, canvas), event: PointerEvent| {
                let is_dragged = event
                    .target_unchecked_into::<Element>()
                    .has_pointer_capture(event.pointer_id());
                if let Some(frame) = canvas
                    .cast::<Element>()
                    .filter(|_| is_dragged)
                    .map(|it| it.get_bounding_client_rect())
                {
                    let [across, down] = [
                        (f64::from(event.client_x()) - frame.left()) / frame.width(),
                        (f64::from(event.client_y()) - frame.top()) / frame.height(),
                    ];
                    move_to.emit(vec2(across as f32, down as f32));
                }
            });
        let onkeydown = move |event: KeyboardEvent| {
            let steps = [
                ("ArrowLeft", -Vec2::X),
                ("ArrowRight", Vec2::X),
                ("ArrowUp", -Vec2::Y),
                ("ArrowDown", Vec2::Y),
            ];
            if let Some((_, step)) = steps.into_iter().find(|step| step.0 == event.key()) {
                event.prevent_default();
                move_to.emit(vec2(x, y) + STEP * step);
            }
        };
        html! {
            <svg class="scan-corner">
                <circle cx={format!("{}%", 100.0 * x)} cy={format!("{}%", 100.0 * y)} r="22" tabindex="0" role="application"
                    aria-label={say::corner_arrow_keys(&(index + 1))} {onpointerdown} {onpointermove} {onkeydown} />
            </svg>
        }
    };
    let done = (on_done.clone(), corners.clone())
        .bind(|(on_done, corners), ()| on_done.emit(Some(corners.get().clone())));
    let corners = corners.get().clone();
    html! {
        <>
            <p role="alert">{say::NO_FACE_FOUND}</p>
            <div class="scan-view">
                <canvas ref={canvas.clone()} width={image.width.to_string()} height={image.height.to_string()} />
                {outline(&corners)}
                {for corners.iter().enumerate().map(handle)}
            </div>
            <div class="row">
                <Button label={say::USE_THIS_FACE} class="primary" once=true on_click={done} />
                <Button label={say::SKIP_THE_PICTURE} once=true on_click={on_done.reform(|()| None)} />
            </div>
        </>
    }
}
