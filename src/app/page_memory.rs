//! Text that both of the page's programs can see, for as long as the page lives.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./programs.js")]
extern "C" {
    #[wasm_bindgen(js_name = recall)]
    pub(crate) fn get(key: &str) -> Option<String>;
    /// `None` forgets it.
    #[wasm_bindgen(js_name = remember)]
    pub(crate) fn set(key: &str, text: Option<&str>);
    #[wasm_bindgen(js_name = rememberedKeys)]
    pub(crate) fn keys() -> Vec<String>;
}

pub(crate) fn get_or_set(key: &str, first: impl FnOnce() -> String) -> String {
    get(key).unwrap_or_else(|| {
        let text = first();
        set(key, Some(&text));
        text
    })
}
