//! The Magic cubes room.

use yew::prelude::*;

use crate::rooms::RoomProps;
use crate::ui;

#[component]
pub(crate) fn Room(_: &RoomProps) -> Html {
    ui::room("Magic cubes", "", Html::default())
}

/// The room's picture on the home page.
pub(crate) fn picture() -> Html {
    Html::default()
}
