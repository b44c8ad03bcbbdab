//! The words of the player, the dialogs and the other shared parts, view by view.

use super::Shown;

// puzzle/aids

pub(crate) const SLOWLY: &str = "Slowly";
pub(crate) const SPEAK: &str = "Speak";

// puzzle/chooser

pub(crate) const PUZZLES: &str = "Puzzles";
pub(crate) const PUZZLE: &str = "Puzzle";
pub(crate) const BIG_CUBES: &str = "Big cubes";
pub(crate) fn sizes_from_to(smallest: Shown, largest: Shown) -> String {
    format!("{smallest} to {largest}")
}

// puzzle/colours

pub(crate) const OWN_COLOURS_WERE: &str = "Your own colours were replaced";
pub(crate) const LETTERS_ON_THE_SQUARES: &str = "Letters on the squares";
pub(crate) const SYMBOLS_ON_THE_STICKERS: &str = "Symbols on the stickers";

// puzzle/cursor

pub(crate) fn face_sticker(face: Shown, number: Shown, skin: Shown) -> String {
    format!("Face {face}, sticker {number}: {skin}")
}

// puzzle/move_list

pub(crate) const STAGE: &str = "Stage";
pub(crate) const PAGE_OF_MOVES: &str = "page of moves";
pub(crate) fn stage_with_length(number: Shown, label: Shown, moves: Shown) -> String {
    format!("{number}. {label} ({moves})")
}
pub(crate) fn moves_from_to(first: Shown, last: Shown) -> String {
    format!("Moves {first} to {last}")
}

// puzzle/orbit

pub(crate) const N_3D_VIEW_DRAG: &str = "3D view. Drag it or use the arrow keys to look round.";

// puzzle/picker

pub(crate) const MOVE_AND_ENTER_PAINTS: &str = "move, and Enter paints";

// puzzle/player

pub(crate) const THAT_WAS_THE_LAST: &str = "That was the last move.";
pub(crate) const SLOW: &str = "Slow";
pub(crate) const STEADY: &str = "Steady";
pub(crate) const BRISK: &str = "Brisk";
pub(crate) const FAST: &str = "Fast";
pub(crate) const PAUSE: &str = "Pause";
pub(crate) const REPLAY: &str = "Replay";
pub(crate) const PLAY: &str = "Play";
pub(crate) const BACK: &str = "Back";
pub(crate) const NEXT: &str = "Next";
pub(crate) const MOVES_MADE: &str = "Moves made";

pub(crate) fn of(step: Shown, total: Shown) -> String {
    format!("{step} of {total}")
}

pub(crate) const SPEED: &str = "Speed";

pub(crate) fn move_of(step: Shown, total: Shown, stage: Shown) -> String {
    format!("Move {step} of {total}{stage}")
}

pub(crate) const DONE: &str = "Done";
pub(crate) const THE_MOVES: &str = "The moves";

// puzzle/solid_view

pub(crate) const N_3D_VIEW_ARROW: &str =
    "3D view. Arrow keys go from sticker to sticker, and with Shift look round.";
pub(crate) const RESET_VIEW: &str = "Reset view";
pub(crate) const OTHER_SIDE: &str = "Other side";

// puzzle/turn_pad

pub(crate) const LAYERS_IN_A_WIDE_TURN: &str = "Layers in a wide turn";
pub(crate) const MOVE_BUTTONS: &str = "Move buttons";
pub(crate) const MORE_MOVES_AND_KEYS: &str = "More moves and keys";
pub(crate) const MORE_MOVES: &str = "More moves";
pub(crate) const TURN_WITH_CSTIMERS_KEYS: &str = "Turn with csTimer's keys";

// storage/saved

pub(crate) const BROUGHT_UP_DATE: &str = "Brought up to date with another tab";

pub(crate) fn removed(title: Shown) -> String {
    format!("Removed {title}")
}

pub(crate) const CAME_FROM_LINK: &str = "This came from a link.";
pub(crate) const SHOW_MY_OWN: &str = "Show my own";

// ui/files

pub(crate) const PICTURE_SAVED: &str = "Picture saved";
pub(crate) const COPIED: &str = "Copied";
pub(crate) const OPEN_A_FILE: &str = "Open a file";

// ui/messages

pub(crate) const CANCEL: &str = "Cancel";
pub(crate) const BRING_IT_BACK: &str = "Bring it back";

// ui/overlay

pub(crate) const CLOSE: &str = "Close";

// ui/pager

pub(crate) const PREVIOUS_PAGE: &str = "Previous page";

pub(crate) fn first(item: Shown) -> String {
    format!("First {item}")
}

pub(crate) fn previous(item: Shown) -> String {
    format!("Previous {item}")
}

pub(crate) fn next_2(item: Shown) -> String {
    format!("Next {item}")
}

pub(crate) const NEXT_PAGE: &str = "Next page";

pub(crate) fn last(item: Shown) -> String {
    format!("Last {item}")
}

// ui/share

pub(crate) const SHARE: &str = "Share";
pub(crate) const QR_CODE: &str = "QR code";
pub(crate) const LINK: &str = "Link";
pub(crate) const LINK_ITSELF_HOLDS: &str = "The link itself holds everything. Nothing is uploaded.";
pub(crate) const COPY_LINK: &str = "Copy link";
pub(crate) const SEND: &str = "Send…";
pub(crate) const TOO_MUCH_LINK: &str = "This is too much for a link, so send it as a \
    file. To open it, choose Open a file in Settings.";
pub(crate) const SAVE_AS_A_FILE: &str = "Save as a file";

// ui/undo

pub(crate) const UNDO: &str = "Undo";
pub(crate) const REDO: &str = "Redo";

// worker/job

pub(crate) const CANCELLED: &str = "Cancelled";
pub(crate) const WORKING: &str = "Working";

// rooms/work

pub(crate) const WORK_FROM_NEWER: &str = "Work from a newer version of Cubarium";
