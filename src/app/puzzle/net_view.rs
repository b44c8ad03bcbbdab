//! A puzzle's net on the page.

use draw::puzzle::{Mark, Net, NetLayout, Skin};
use draw::shapes::Shape;
use twisty::Position;
use yew::prelude::*;

use super::cursor;
use super::picker::{Surface, use_picker};
use super::render::svg;

#[derive(PartialEq, Properties)]
pub(crate) struct NetProps {
    pub(crate) position: Position,
    pub(crate) skin: Skin,
    /// The puzzle's usual net, unless given.
    #[prop_or_default]
    pub(crate) layout: Option<NetLayout>,
    /// Whether faces carry their names. On a strip they do, unless told not to.
    #[prop_or_default]
    pub(crate) labels: Option<bool>,
    #[prop_or_default]
    pub(crate) marks: Vec<(usize, Mark)>,
    /// Drawn over the net, where [`NetLayout::locate`] puts them.
    #[prop_or_default]
    pub(crate) overlay: Vec<Shape>,
    /// The place that is marked as selected, and that the arrow keys start from.
    #[prop_or_default]
    pub(crate) selected: Option<usize>,
    /// A place was tapped, or reached with the arrow keys.
    #[prop_or_default]
    pub(crate) on_pick: Option<Callback<usize>>,
    /// A place was tapped, or Enter was pressed on it.
    #[prop_or_default]
    pub(crate) on_press: Option<Callback<usize>>,
}

#[component]
pub(crate) fn NetView(props: &NetProps) -> Html {
    let picker = use_picker();
    let NetProps { position, skin, selected, on_pick, on_press, .. } = props;
    let layout = props.layout.unwrap_or(NetLayout::of(position.kind()));
    let labels = props.labels.unwrap_or(layout == NetLayout::Strip);
    let targets = layout.targets(position.puzzle());
    let cursor =
        picker.cursor(&targets, *selected).filter(|_| on_pick.is_some() || on_press.is_some());
    let marks = cursor::marks(&props.marks, *selected, cursor);
    let net = Net { position, skin, layout, labels, marks: &marks };
    let mut picture = net.picture();
    picture.shapes.extend_from_slice(&props.overlay);
    let shown = match cursor {
        Some(place) => {
            let spoken = cursor::spoken(position, skin, place);
            let (on_pick, on_press) = (on_pick.clone(), on_press.clone());
            picker.view(Surface { picture, targets, spoken, on_pick, on_press }, cursor)
        }
        None => {
            picture.title = format!("{}. {}", picture.title, net.description());
            svg(&picture)
        }
    };
    html! {
        <div class={classes!("net", layout.only_face().map(|_| "one-face"))}>
            {shown}
        </div>
    }
}
