//! Leads the eye, and the keyboard, to a part of the room that has just changed.

use gloo::utils::{document, window};
use web_sys::HtmlElement;
use yew::prelude::*;

/// On a narrower screen the room's heading would push the puzzle's controls out of sight.
const NARROW_PX: f64 = 960.0;

/// A node that is brought to the top of a phone's screen whenever `scene` changes. It takes the
/// focus if that was lost with the control that changed the scene.
#[hook]
pub(super) fn use_attention(scene: usize) -> NodeRef {
    let (node, last_scene) = (use_node_ref(), use_mut_ref(|| scene));
    use_effect_with((scene, node.clone()), move |(scene, node)| {
        let has_changed = last_scene.replace(*scene) != *scene;
        let Some(element) = node.cast::<HtmlElement>().filter(|_| has_changed) else { return };
        if document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
            let _ = element.focus();
        }
        if window().inner_width().is_ok_and(|width| width.as_f64() < Some(NARROW_PX)) {
            // In Solve the whole screen is laid out to fit. In Analyse there are tabs above it.
            match element.closest(".analyse") {
                Ok(Some(_)) => element.scroll_into_view(),
                _ => window().scroll_to_with_x_and_y(0.0, 0.0),
            }
        }
    });
    node
}
