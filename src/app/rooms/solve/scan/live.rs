//! The live view, which outlines the face that it sees and takes it once it is steady.

use errors::scan::CameraError;
use gloo::timers::callback::Interval;
use scan::{Capture, Face, Image, Layout, Steadiness};
use solve::messages::{Reply, Request};
use twisty::PuzzleKind;
use yew::prelude::*;

use super::camera::{self, Camera};
use super::corners::outline;
use crate::store::{Bind, use_store};
use crate::ui::Button;
use crate::wording::solve as say;
use crate::worker::use_job;

const FRAME_MS: u32 = 90;

#[derive(PartialEq, Properties)]
pub(super) struct LiveProps {
    pub(super) kind: PuzzleKind,
    /// The faces that are in, which are not taken again unasked.
    pub(super) taken: Vec<Face>,
    pub(super) on_face: Callback<Face>,
    /// The user wants this frame, though no face was found in it.
    pub(super) on_still: Callback<Image>,
    pub(super) on_failure: Callback<CameraError>,
}

#[derive(Default)]
struct Sight {
    steadiness: Steadiness,
    face: Option<Face>,
    is_steady: bool,
}

#[component]
pub(super) fn Live(props: &LiveProps) -> Html {
    let (&LiveProps { kind, .. }, video, job) = (props, use_node_ref(), use_job());
    let (sight, layout) = (use_store(Sight::default), use_memo(kind, |&kind| Layout::of(kind)));
    let on_failure = props.on_failure.clone();
    use_effect_with(
        video.clone(),
        cloned!([sight, layout], move |video: &NodeRef| {
            let video: web_sys::Element = video.cast().expect("it has been drawn");
            let camera = Camera::open(&video, on_failure);
            let clock = Interval::new(FRAME_MS, move || {
                let Some(image) = (!job.is_running()).then(|| camera::frame(&video)).flatten()
                else {
                    return;
                };
                job.start(
                    Request::FindFaces { puzzle: kind, image, corners: None },
                    cloned!([sight, layout], move |reply| {
                        let Reply::Faces(faces) = reply else { return };
                        sight.update(|sight| {
                            sight.face = faces.into_iter().next();
                            sight.is_steady =
                                sight.steadiness.observe(sight.face.as_ref(), &layout)
                                    == Capture::Steady;
                        });
                    }),
                );
            });
            move || drop((camera, clock))
        }),
    );
    let (face, is_steady) = (sight.get().face.clone(), sight.get().is_steady);
    let is_known =
        face.as_ref().is_some_and(|face| props.taken.iter().any(|it| it.repeats(face, &layout)));
    let on_face = props.on_face.clone();
    use_effect_with(face.clone().filter(|_| is_steady && !is_known), move |face| {
        face.iter().for_each(|it| on_face.emit(it.clone()))
    });
    let words = match (&face, is_known) {
        (None, _) => say::SHOW_ONE_FACE,
        (_, true) => say::GOT_ONE_SHOW,
        _ => say::HOLD_IT_STILL,
    };
    let take = (props.on_face.clone(), props.on_still.clone(), video.clone(), face.clone()).bind(
        |(on_face, on_still, video, face), ()| match face {
            Some(face) => on_face.emit(face.clone()),
            None => video
                .cast()
                .and_then(|video| camera::frame(&video))
                .into_iter()
                .for_each(|image| on_still.emit(image)),
        },
    );
    html! {
        <>
            <div class="scan-view">
                <video ref={video} aria-label={say::THE_CAMERA} />
                if let Some(face) = face { {outline(&face.corners)} }
            </div>
            <div class="spread">
                <p class="grow" role="status">{words}</p>
                <Button label={if is_known { say::TAKE_IT_TOO } else { say::TAKE_IT_NOW }} once=true on_click={take} />
            </div>
        </>
    }
}
