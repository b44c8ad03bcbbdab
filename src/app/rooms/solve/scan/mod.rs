//! The Scan tab: a puzzle shown to the camera, or photographed, one face at a time.

mod camera;
mod corners;
mod live;
mod photos;
pub(super) mod result;

use std::rc::Rc;

use draw::shapes::{Colour, Paint, Picture, Shape, Vec2};
use errors::Report;
use scan::{Face, Layout};
use solve::messages::{Reply, Request};
use yew::prelude::*;

pub(super) use self::camera::use_has_camera;
use self::corners::Corners;
use self::live::Live;
use self::photos::Photos;
use super::controller::Controller;
use crate::puzzle::decoration;
use crate::storage::use_view;
use crate::store::{Bind, use_store};
use crate::ui::{self, Alert, Button};
use crate::wording::solve as say;
use crate::worker::use_job;

const INTRODUCTION: &str = say::SHOW_EACH_FACE;

#[derive(PartialEq, Properties)]
pub(super) struct ScanProps {
    pub(super) room: Controller,
    pub(super) on_scan: Callback<scan::Scan>,
}

#[component]
pub(super) fn Scan(ScanProps { room, on_scan }: &ScanProps) -> Html {
    let (kind, count) = (room.kind(), room.puzzle().faces.len());
    let (faces, photos) =
        (use_view(&format!("scan-{kind}"), Vec::<Face>::new), use_store(Photos::default));
    let (is_live, finding, naming) = (use_state_eq(|| false), use_job(), use_job());
    // Faces that were all in on arrival have been read before, and wait to be taken again.
    let has_changed = use_mut_ref(|| false);
    let layout = use_memo(kind, |&kind| Layout::of(kind));
    use_memo((), |()| photos::listen(&photos));
    let on_face = faces.on(cloned!([has_changed], move |faces: &mut Vec<Face>, face: Face| {
        // A full set of photos after a full set is another puzzle.
        if faces.len() == count {
            faces.clear();
        }
        if !faces.contains(&face) {
            faces.push(face);
        }
        has_changed.replace(true);
        ui::announce(&say::of_faces(&faces.len(), &count));
    }));
    let look = (finding.clone(), photos.clone(), on_face.clone()).bind(
        move |(job, photos, on_face), corners| {
            let Some(image) = photos.get().waiting.front().map(|image| scan::Image::clone(image))
            else {
                return;
            };
            job.start(
                Request::FindFaces { puzzle: kind, image, corners },
                cloned!([photos, on_face], move |reply| {
                    let Reply::Faces(found) = reply else { return };
                    let Some(face) = found.into_iter().next() else {
                        return photos.update(|to| to.needs_corners = true);
                    };
                    on_face.emit(face);
                    photos.update(Photos::advance);
                }),
            );
        },
    );
    let (next, done) = (photos.get().waiting.front().cloned(), photos.get().done);
    use_effect_with((next.is_some(), done), cloned!([look], move |_| look.emit(None)));
    let taken = faces.get().clone();
    let name = (naming.clone(), on_scan.clone(), faces.clone(), room.palette.channels()).bind(
        move |(job, on_scan, faces, palette), ()| {
            let request = Request::NameColours {
                puzzle: kind,
                faces: faces.get().clone(),
                palette: palette.clone(),
            };
            job.start(
                request,
                cloned!([on_scan], move |reply| {
                    if let Reply::Scan(scan) = reply {
                        on_scan.emit(scan);
                    }
                }),
            );
        },
    );
    let is_whole = taken.len() == count;
    use_effect_with(
        is_whole,
        cloned!([name], move |&is_whole| if is_whole && *has_changed.borrow() {
            name.emit(())
        }),
    );
    let on_corners = photos.bind(move |photos, corners: Option<_>| match corners {
        Some(_) => look.emit(corners),
        None => photos.update(Photos::advance),
    });
    let on_failure = (photos.clone(), is_live.setter()).bind(|(photos, is_live), error| {
        is_live.set(false);
        photos.update(|to| to.error = Some(Report::from(error)));
    });
    let start = (photos.clone(), is_live.setter()).bind(|(photos, is_live), ()| {
        photos.update(|to| to.error = None);
        is_live.set(true);
    });
    let shows_camera = *is_live && !is_whole;
    let unplaced = next.filter(|_| photos.get().needs_corners || finding.error().is_some());
    let error = photos.get().error.clone().or(finding.error());
    html! {
        <div class="stack tight solve-scan">
            if let Some(image) = unplaced {
                <Corners key={done} {kind} {image} on_done={on_corners} />
            } else if shows_camera {
                <Live {kind} taken={taken.clone()} {on_face} {on_failure}
                    on_still={photos.on(|to, image| to.waiting.push_back(Rc::new(image)))} />
            } else {
                <p>{INTRODUCTION}</p>
            }
            <Alert message={error} />
            <div class="scan-faces" role="group" aria-label={say::of_faces_2(&taken.len(), &count)}>
                for at in 0..count {
                    <button type="button" disabled={at >= taken.len()} aria-label={say::take_face_again(&(at + 1))}
                        onclick={faces.on(move |faces, _| if at < faces.len() { faces.remove(at); })}>
                        {decoration(&thumbnail(&layout, taken.get(at)))}
                    </button>
                }
            </div>
            if !taken.is_empty() { <p class="muted small">{say::TAP_FACE_TAKE}</p> }
            {naming.view()}
            <div class="row">
                if is_whole {
                    <Button label={say::READ_THE_COLOURS} class="primary" on_click={name} />
                } else if !shows_camera {
                    <Button label={say::START_THE_CAMERA} class="primary" on_click={start} />
                }
                {photos::button(&photos)}
                if !taken.is_empty() { <Button label={say::START_AGAIN} on_click={faces.on(|faces, ()| faces.clear())} /> }
            </div>
        </div>
    }
}

/// In the colours that the camera saw, which have no names yet.
fn thumbnail(layout: &Layout, face: Option<&Face>) -> Picture {
    let cell = |(cell, outline): (usize, &Vec<Vec2>)| {
        let colour = |face: &Face| {
            Colour(face.colours[cell].iter().fold(0, |high, &low| high << 8 | u32::from(low)))
        };
        Shape::polygon(&outline.iter().map(|&point| 50.0 * point).collect::<Vec<_>>())
            .fill(face.map_or(Paint::None, |face| colour(face).into()))
            .stroke(Paint::Muted, 1.0)
    };
    let reach =
        52.0 * layout.outline.iter().map(|corner| corner.abs().max_element()).fold(0.0, f32::max);
    Picture::new(
        Vec2::splat(-reach),
        Vec2::splat(2.0 * reach),
        "",
        layout.cells.iter().enumerate().map(cell).collect(),
    )
}
