//! The net on the page, and the ways to enter a number in it.

use draw::shapes::Targets;
use sudoku::pictures::{self as drawn, Frame, Looks};
use sudoku::{CELLS, Cells, FACES, Geometry, cell_name};
use yew::prelude::*;

use crate::puzzle::{Surface, hit, svg, use_picker};
use crate::ui;

/// A second digit that comes later than this starts a new number.
const SECOND_DIGIT_MS: f64 = 1200.0;

pub(super) fn cells(listed: &[u8]) -> Cells {
    listed.iter().map(|&cell| usize::from(cell)).collect()
}

/// Frames a cell, and the rest of its piece.
pub(super) fn select(looks: &mut Looks, cell: usize) {
    let geometry = Geometry::get();
    looks.each(geometry.slot_set(geometry.slot(cell)), |look| look.frame = Frame::Partner);
    looks.0[cell].frame = Frame::Selected;
}

/// A net that is only to be looked at, with its name above it.
pub(super) fn figure(looks: &Looks, name: &str) -> Html {
    let mut title = name.to_owned();
    for (cell, look) in looks.0.iter().enumerate() {
        title += &format!(". {} {}", cell_name(cell), look.describe());
    }
    ui::group("sudoku-net", [ui::text("p", "net-name", name), svg(&drawn::net(looks, &title))])
}

#[derive(PartialEq, Properties)]
pub(super) struct GridProps {
    pub(super) looks: Looks,
    pub(super) name: &'static str,
    /// Whether to show one face, large, in place of the net.
    pub(super) zoom: bool,
    pub(super) selected: Option<usize>,
    /// A cell was tapped or reached with the arrow keys. The flag is set for a tap or Enter.
    pub(super) on_cell: Callback<(usize, bool)>,
}

#[component]
pub(super) fn Grid(props: &GridProps) -> Html {
    let picker = use_picker();
    let GridProps { looks, name, on_cell, .. } = props;
    let cursor = props.selected.unwrap_or(0);
    let (picture, faces) = if props.zoom {
        let to_face =
            cloned!([on_cell], move |face| on_cell.emit((16 * face + cursor % 16, false)));
        let faces = ui::segmented(&format!("{name}: face"), &FACES, cursor / 16, to_face);
        (drawn::face(looks, cursor / 16, name), faces)
    } else {
        (drawn::net(looks, name), ui::text("p", "net-name", name))
    };
    let surface = Surface {
        picture,
        targets: Targets((0..CELLS).map(|cell| (cell, drawn::centre(cell))).collect()),
        spoken: format!("{}: {}", cell_name(cursor), looks.0[cursor].describe()),
        on_pick: Some(on_cell.reform(|cell| (cell, false))),
        on_paint: None,
    };
    let onclick = cloned!([on_cell], move |event: MouseEvent| {
        hit(&event).into_iter().for_each(|cell| on_cell.emit((cell as usize, true)));
    });
    let onkeydown = cloned!([on_cell], move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            on_cell.emit((cursor, true));
        }
    });
    let surface = html! { <div {onclick} {onkeydown}>{picker.view(surface, Some(cursor))}</div> };
    ui::group("sudoku-net", [faces, surface])
}

/// The 16 numbers, and then two more keys.
pub(super) fn pad(on_number: &Callback<u8>, disabled: bool, more: [Html; 2]) -> Html {
    let key = |number: u8| {
        let press = cloned!([on_number], move || on_number.emit(number));
        ui::button(&number.to_string(), press).disabled(disabled).view()
    };
    ui::group("number-pad", (1..=16).map(key).chain(more).collect::<Vec<_>>())
}

/// Passes on the keys that are no shortcut and no typing. `on_key` says whether it used one.
pub(super) fn keys(on_key: impl Fn(&KeyboardEvent) -> bool + 'static, content: Html) -> Html {
    let onkeydown = move |event: KeyboardEvent| {
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        if !is_shortcut && !ui::is_typing(&event) && on_key(&event) {
            event.prevent_default();
            event.stop_propagation();
        }
    };
    html! { <div class="stack" {onkeydown}>{content}</div> }
}

/// Reads 10 to 16 from the keyboard as a 1 and a quick second digit.
#[derive(Default)]
pub(super) struct Digits {
    /// The cell and the time of a 1 that may yet get a second digit.
    one: Option<(usize, f64)>,
}

impl Digits {
    /// The number that a digit key makes in a cell. One above 9 replaces the 1 before it.
    pub(super) fn read(&mut self, event: &KeyboardEvent, cell: usize) -> Option<u8> {
        let [digit @ b'0'..=b'9'] = *event.key().as_bytes() else { return None };
        let (digit, now) = (digit - b'0', event.time_stamp());
        let is_second = |(at, time)| at == cell && now - time < SECOND_DIGIT_MS && digit <= 6;
        if self.one.take().is_some_and(is_second) {
            return Some(10 + digit);
        }
        self.one = (digit == 1).then_some((cell, now));
        Some(digit)
    }
}
