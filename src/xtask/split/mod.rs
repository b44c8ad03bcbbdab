//! Moves each room's views out of the page's wasm, into a module that is fetched on entering.
//!
//! A room's module gets the `view` of each of its Yew components, and every function that only they
//! call. Any other function whose address is taken stays, so nothing outside the room can miss one.
//! Yew calls a `view` through the table, where a trap stands in for it until its module is loaded.

mod page;
mod write;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use page::{Function, Page};

pub(crate) const ROOMS: [&str; 5] = ["solve", "numbers", "tartan", "sudoku", "magic"];

/// Splits `app_bg.wasm`, which must have its names, into itself and a `room-NAME.wasm` for each
/// room.
pub(crate) fn split(folder: &Path) -> Result<()> {
    let wasm = fs::read(folder.join("app_bg.wasm"))?;
    let page = Page::read(&wasm)?;
    let (mut moved, mut borrowed) = (BTreeSet::new(), BTreeSet::new());
    for room in ROOMS {
        let members = members(&page.functions, room);
        ensure!(!members.is_empty(), "the page has no component of the room `{room}`");
        let callers = members.iter().flat_map(|&member| &page.functions[member].callers);
        ensure!(
            callers.copied().all(|caller| members.contains(&caller)),
            "a view of the room `{room}` is called from outside it"
        );
        let calls = members.iter().flat_map(|&member| &page.functions[member].calls);
        let imports = &calls.map(|call| call.callee).collect::<BTreeSet<_>>() - &members;
        fs::write(
            folder.join(format!("room-{room}.wasm")),
            write::room(&page, &members, &imports)?,
        )?;
        moved.extend(members);
        borrowed.extend(imports);
    }
    Ok(fs::write(folder.join("app_bg.wasm"), write::remainder(&page, &moved, &borrowed))?)
}

/// The functions that can only run while a component of the room does.
fn members(functions: &[Function], room: &str) -> BTreeSet<usize> {
    let is_root = |function: &Function| is_view_of(&function.name, room);
    let mut inside: Vec<bool> = functions.iter().map(|f| is_root(f) || !f.escapes).collect();
    loop {
        let is_exposed = |&index: &usize| {
            let function = &functions[index];
            let callers = &function.callers;
            let is_shared = callers.is_empty() || callers.iter().any(|&caller| !inside[caller]);
            inside[index] && !is_root(function) && is_shared
        };
        let exposed: Vec<usize> = (0..functions.len()).filter(is_exposed).collect();
        if exposed.is_empty() {
            return (0..functions.len()).filter(|&index| inside[index]).collect();
        }
        exposed.into_iter().for_each(|index| inside[index] = false);
    }
}

fn is_view_of(name: &str, room: &str) -> bool {
    name.contains("lifecycle::CompStateInner<")
        && name.ends_with("::view")
        && name.contains(&format!("::rooms::{room}::"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_gets_only_what_nothing_else_can_reach() {
        let view =
            |room| format!("<yew::lifecycle::CompStateInner<app::rooms::{room}::Room>>::view");
        let function = |name: &str, callers: &[usize], escapes| Function {
            name: name.to_owned(),
            callers: callers.to_vec(),
            escapes,
            ..Function::default()
        };
        let functions = [
            function(&view("magic"), &[], true),
            function(&view("solve"), &[], true),
            function("recursive, and only in magic", &[0, 2], false),
            function("in both rooms", &[1, 2], false),
            function("under the one in both", &[3], false),
            function("also a callback", &[0], true),
            function("under the callback", &[5], false),
        ];
        assert_eq!(members(&functions, "magic"), BTreeSet::from([0, 2]));
        assert_eq!(members(&functions, "solve"), BTreeSet::from([1]));
    }
}
