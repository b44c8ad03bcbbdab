//! Randomness from the browser.

use wasm_bindgen::UnwrapThrowExt;

/// A seed that nobody has had before.
pub(crate) fn fresh_seed() -> [u8; 32] {
    let mut seed = [0; 32];
    let crypto = gloo::utils::window().crypto();
    crypto.and_then(|crypto| crypto.get_random_values_with_u8_array(&mut seed)).unwrap_throw();
    seed
}

/// Any of the 2³² numbers, each as likely as another.
pub(crate) fn fresh_number() -> u32 {
    let [a, b, c, d, ..] = fresh_seed();
    u32::from_le_bytes([a, b, c, d])
}

/// A name that no other tab will choose. Later ones sort after earlier ones.
pub(crate) fn fresh_id() -> String {
    format!("{:011x}{:06x}", js_sys::Date::now() as u64, fresh_number() >> 8)
}
