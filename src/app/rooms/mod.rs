//! The five rooms. Each has a `Room` component, and a `picture` for the home page.

pub(crate) mod magic;
pub(crate) mod numbers;
pub(crate) mod solve;
pub(crate) mod sudoku;
pub(crate) mod tartan;

use std::rc::Rc;

use codec::link::Route;
use yew::Properties;

/// One arrival at a room: by a link, the back button or a reload.
#[derive(Clone, Properties)]
pub(crate) struct RoomProps {
    pub(crate) route: Rc<Route>,
    /// Differs at each arrival, even by the same link.
    pub(crate) visit: u32,
}

impl PartialEq for RoomProps {
    fn eq(&self, other: &Self) -> bool {
        self.visit == other.visit
    }
}
