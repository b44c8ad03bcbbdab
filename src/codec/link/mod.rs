//! What follows the `#` of a link: a plain route, or a packed payload with a checksum.
//!
//! `docs/formats.md` specifies both.

mod bits;
mod envelope;
mod route;
#[cfg(test)]
mod tests;

pub use bits::{BitReader, BitWriter};
pub(crate) use envelope::SAVE_KIND;
pub use envelope::{LONGEST_FRAGMENT, Pack, Packed, checksum};
pub use errors::link::LinkError;
pub use route::{Route, Screen};

/// Links longer than this are cut by mail and chat programs, so a file is offered instead.
pub const LONGEST_SHARED_LINK: usize = 8_000;

/// The packed link, `#` included, that opens `value` on `screen`.
pub fn pack<T: Pack>(screen: Screen, value: &T) -> String {
    Packed::new(screen as u8, value).fragment()
}

/// The value in a link that [`pack`] made.
pub fn unpack<T: Pack>(fragment: &str) -> Result<T, LinkError> {
    Route::parse(fragment)?.packed.ok_or(LinkError::Damaged)?.open()
}

const FILE_HEADING: &str = "Cubarium link. To open this file, choose Open a file in Settings.";

/// The text of a file that stands in for a long link.
pub fn to_file(link: &str) -> String {
    [FILE_HEADING, "\n", link, "\n"].concat()
}

/// The route in a file that [`to_file`] wrote, or nothing if it is some other file.
pub fn from_file(text: &str) -> Option<Result<Route, LinkError>> {
    let route = Route::parse(text.trim_start().strip_prefix(FILE_HEADING)?.trim());
    Some(match route {
        Ok(Route { packed: None, .. }) | Err(LinkError::NoSuchPage) => Err(LinkError::Damaged),
        route => route,
    })
}
