//! The browser's camera and its decoding of photos.

use errors::scan::{CameraError, ScanError};
use scan::Image;
use wasm_bindgen::prelude::*;
use web_sys::{Element, File};
use yew::platform::spawn_local;
use yew::prelude::*;

#[wasm_bindgen(raw_module = "./camera.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasCamera)]
    async fn has_camera() -> JsValue;
    #[wasm_bindgen(js_name = openCamera)]
    fn open_camera(video: &Element, on_failure: JsValue) -> js_sys::Function;
    #[wasm_bindgen(js_name = frameOf)]
    fn frame_of(video: &Element) -> JsValue;
    #[wasm_bindgen(js_name = readPhoto)]
    async fn read_photo(file: &File, most_megapixels: u32) -> JsValue;
    #[wasm_bindgen(js_name = drawPixels)]
    pub(super) fn draw_pixels(canvas: &Element, data: &[u8]);
}

/// It is false until the browser has answered, which asks the user nothing.
#[hook]
pub(in crate::rooms::solve) fn use_has_camera() -> bool {
    let has = use_state_eq(|| false);
    let setter = has.setter();
    use_effect_with((), |()| {
        spawn_local(async move { setter.set(has_camera().await.is_truthy()) })
    });
    *has
}

/// The camera, which stops when this is dropped.
pub(super) struct Camera {
    stop: js_sys::Function,
}

impl Camera {
    pub(super) fn open(video: &Element, on_failure: Callback<CameraError>) -> Self {
        let on_failure = move |name: String| {
            on_failure.emit(match &*name {
                "Insecure" => CameraError::Insecure,
                "NotAllowedError" | "SecurityError" => CameraError::Denied,
                "NotFoundError" | "OverconstrainedError" | "TypeError" => CameraError::Missing,
                _ => CameraError::Busy,
            });
        };
        Self {
            stop: open_camera(video, Closure::<dyn Fn(String)>::new(on_failure).into_js_value()),
        }
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        _ = self.stop.call0(&JsValue::NULL);
    }
}

pub(super) fn frame(video: &Element) -> Option<Image> {
    serde_wasm_bindgen::from_value(frame_of(video)).ok()
}

pub(super) async fn photo(file: &File) -> Result<Image, ScanError> {
    let outcome = read_photo(file, Image::MOST_MEGAPIXELS).await;
    match outcome.as_string().as_deref() {
        Some("large") => Err(ScanError::TooLarge(Image::MOST_MEGAPIXELS)),
        _ => serde_wasm_bindgen::from_value(outcome).or(Err(ScanError::Unreadable)),
    }
}
