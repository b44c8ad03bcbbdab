//! The room's state that is not saved.

use std::rc::Rc;

use errors::Report;
use magic::messages::{Census, CheckedCube, Listing};
use magic::state::{MagicState, Tab};

#[derive(Default)]
pub(super) struct Transient {
    /// The tab that the next two are for. They stay while its next request runs, so that the page
    /// does not flicker.
    pub(super) tab: Option<Tab>,
    pub(super) checked: Option<Rc<CheckedCube>>,
    pub(super) square: Option<Rc<(magic::MagicSquare, Vec<Report>)>>,
    pub(super) listing: Option<Rc<Listing>>,
    pub(super) census: Option<Census>,
    pub(super) entry: Option<Entry>,
    /// The position of the cell of A under the mouse.
    pub(super) pointed: Option<usize>,
}

/// What was last given to one input, which may not be usable yet.
pub(super) struct Entry {
    pub(super) input: Input,
    pub(super) text: String,
    pub(super) error: Option<Report>,
    /// The entry lapses when the choice of cube changes by other means, such as Undo.
    pub(super) choice: MagicState,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Input {
    Square,
    File,
    /// A cell to complete, by its position.
    Given(usize),
    CubeNumber,
}
