//! The God’s numbers room.

use yew::prelude::*;

use crate::rooms::RoomProps;
use crate::ui;

#[component]
pub(crate) fn Room(_: &RoomProps) -> Html {
    ui::room("God’s numbers", "", Html::default())
}

/// The room's picture on the home page.
pub(crate) fn picture() -> Html {
    Html::default()
}
