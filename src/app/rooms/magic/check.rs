//! The Check tab: the user's own cube, typed, pasted or opened.

use errors::Report;
use magic::messages::{Reply, Request, Source};
use magic::state::UserCube;
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use super::controller::Controller;
use super::toolbar::toolbar;
use super::transient::Input;
use crate::store::Bind;
use crate::ui::{self, Alert, Button, Card, Field, File, FileButton};
use crate::wording::magic as say;

const HINT: &str = say::CUBE_SQUARE_ORDER;

pub(super) fn view(room: &Controller) -> Html {
    let user_cube = room.user_cube.get();
    let (value, lines, placeholder) = match &*user_cube {
        UserCube::Text(text) => (text.as_str(), 11, say::TYPE_PASTE_CUBE),
        UserCube::Cube(_) => ("", 4, say::CUBE_BELOW_TOO),
    };
    let on_input = room.bind(|room, text| {
        room.forget_entry();
        room.secondary_job.reset();
        room.user_cube.edit_run("typing", |cube| *cube = UserCube::Text(text));
    });
    // A long text goes straight to the worker: laying it out in the box would freeze the page.
    let onpaste = room.bind(|room, event: Event| {
        let data = event.dyn_ref().and_then(ClipboardEvent::clipboard_data);
        let text = data.and_then(|data| data.get_data("text").ok()).unwrap_or_default();
        if text.len() > UserCube::LONGEST_TEXT {
            event.prevent_default();
            replace(room, text);
        }
    });
    let on_file = room.bind(|room, file: Result<File, Report>| match file {
        Ok(file) => replace(room, file.text),
        Err(error) => room.enter(Input::File, String::new(), Err(error)),
    });
    html! {
        <Card>
            {toolbar(room, say::CHECK_A_CUBE)}
            <div class="magic-text" {onpaste}>
                <Field label={say::YOUR_CUBE} {value} {lines} class="code" {placeholder} hint={HINT} {on_input} />
            </div>
            <div class="row no-print">
                <FileButton {on_file} />
                <Button label={say::CLEAR} icon="delete"
                    on_click={room.bind(|room, ()| replace(room, String::new()))} />
            </div>
            <Alert message={room.entry(Input::File).1} />
            {room.secondary_job.view()}
        </Card>
    }
}

/// Replaces the user's cube. A long text replaces it only once it has been read.
fn replace(room: &Controller, text: String) {
    room.forget_entry();
    room.secondary_job.reset();
    if text.len() <= UserCube::LONGEST_TEXT {
        return room.user_cube.start(|cube| *cube = UserCube::Text(text));
    }
    let user_cube = room.user_cube.clone();
    room.secondary_job.start(Request::Show { source: Source::Text(text), form: 0 }, move |reply| {
        if let Reply::Checked(checked) = reply {
            let notes = checked.notes.iter().map(|note| format!(" {note}"));
            ui::toast(&notes.fold(checked.origin.clone(), |words, note| words + &note));
            user_cube.start(|cube| *cube = checked.cube.into());
        } else if let Reply::Square(square, _) = reply {
            user_cube.start(|cube| *cube = UserCube::Text(magic::text::write_square(&square)));
        }
    });
}
