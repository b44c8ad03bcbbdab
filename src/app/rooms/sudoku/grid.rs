//! The net on the page, and the ways to enter a number in it.

use draw::shapes::Targets;
use sudoku::pictures::{self, NetDrawing};
use sudoku::{CELLS, cell_name};
use yew::prelude::*;

use crate::puzzle::{Surface, hit, svg, use_picker};
use crate::store::Bind;
use crate::ui::{self, Button};

/// The name of the setting that says how nets are shown.
pub(super) const PREFERENCES: &str = "sudoku-preferences";
/// A second digit that comes later than this starts a new number.
const SECOND_DIGIT_MS: f64 = 1200.0;

/// A net that is only to be looked at, with its name above it.
pub(super) fn figure(drawing: &NetDrawing, name: &str) -> Html {
    let mut title = name.to_owned();
    for (cell, drawn) in drawing.0.iter().enumerate() {
        title += &format!(". {} {}", cell_name(cell), drawn.describe());
    }
    html! {
        <div class="sudoku-net">
            <p class="net-name">{name}</p>
            {svg(&pictures::net(drawing, &title))}
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct GridProps {
    pub(super) drawing: NetDrawing,
    pub(super) name: &'static str,
    /// Whether to show one face and its bands, large, in place of the net.
    pub(super) zoom: bool,
    pub(super) selected: Option<usize>,
    /// A cell was tapped or reached with the arrow keys. The flag is set for a tap or Enter.
    pub(super) on_cell: Callback<(usize, bool)>,
}

#[component]
pub(super) fn Grid(props: &GridProps) -> Html {
    let picker = use_picker();
    let GridProps { drawing, name, on_cell, .. } = props;
    let cursor = props.selected.unwrap_or(0);
    // Enter may follow an arrow key before the page has been redrawn.
    let reached = use_mut_ref(|| cursor);
    reached.replace(cursor);
    let on_pick = on_cell.reform(cloned!([reached], move |id: usize| {
        // A face of the close-up's small net leads to the same place on that face.
        let cell = id.checked_sub(CELLS).map_or(id, |face| 16 * face + cursor % 16);
        reached.replace(cell);
        (cell, false)
    }));
    let surface = Surface {
        picture: match props.zoom {
            true => pictures::close_up(drawing, cursor, name),
            false => pictures::net(drawing, name),
        },
        targets: Targets((0..CELLS).map(|cell| (cell, pictures::centre(cell))).collect()),
        spoken: format!("{}: {}", cell_name(cursor), drawing.0[cursor].describe()),
        on_pick: Some(on_pick),
        on_press: None,
    };
    let onclick = on_cell.bind(|on_cell, event: MouseEvent| {
        let cell = hit(&event).map(|id| id as usize).filter(|&id| id < CELLS);
        cell.into_iter().for_each(|cell| on_cell.emit((cell, true)));
    });
    let onkeydown = on_cell.bind(move |on_cell, event: KeyboardEvent| {
        if event.key() == "Enter" {
            let cell = *reached.borrow();
            on_cell.emit((cell, true));
        }
    });
    html! {
        <div class="sudoku-net">
            if !props.zoom { <p class="net-name">{*name}</p> }
            <div {onclick} {onkeydown}>{picker.view(surface, Some(cursor))}</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct NumberPadProps {
    pub(super) on_number: Callback<u8>,
    pub(super) disabled: bool,
    /// More keys.
    pub(super) children: Html,
}

#[component]
pub(super) fn NumberPad(props: &NumberPadProps) -> Html {
    html! {
        <div class="number-pad">
            for number in 1..=16 {
                <Button label={usize::from(number)} disabled={props.disabled}
                    on_click={props.on_number.reform(move |()| number)} />
            }
            {props.children.clone()}
        </div>
    }
}

/// Passes on the keys that are no shortcut and no typing. `on_key` says whether it used one.
pub(super) fn keys(on_key: Callback<KeyboardEvent, bool>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        if !is_shortcut && !ui::is_typing(&event) && on_key.emit(event.clone()) {
            event.prevent_default();
            event.stop_propagation();
        }
    })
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
