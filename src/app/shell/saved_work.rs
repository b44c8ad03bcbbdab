//! The list of saved work: a room's at its foot, and all of it in Settings.

use codec::link::Screen;
use codec::saves::{Record, Status};
use js_sys::Date;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::rooms::{Listed, saved_work};
use crate::storage::{self, backup, records, use_may_be_cleared};
use crate::store::{Bind, Store, use_store};
use crate::ui::{self, Button, Note};
use crate::wording::shell as say;

const SHOWN_AT_FIRST: usize = 8;

#[derive(PartialEq, Properties)]
pub(super) struct FooterProps {
    pub(super) room: Screen,
}

#[component]
pub(super) fn Footer(&FooterProps { room }: &FooterProps) -> Html {
    let may_be_cleared = use_may_be_cleared();
    let on_click = move |()| ui::dialog(say::SAVED_WORK, html! { <WorkList room={Some(room)} /> });
    html! {
        <footer class="row room-foot no-print">
            <Button label={say::SAVED_WORK} icon="open" class="quiet" {on_click} />
            <Button label={say::HELP} icon="hint" class="quiet" on_click={move |()| super::about::show_help(room)} />
            if may_be_cleared {
                <p class="muted small grow">
                    {say::BROWSER_MAY_CLEAR}
                </p>
                <Button label={say::EXPORT_A_COPY} icon="download" class="quiet"
                    on_click={|()| backup::export()} />
            }
        </footer>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ListProps {
    /// Whose work is listed, if not every room's.
    #[prop_or_default]
    pub(super) room: Option<Screen>,
}

#[component]
pub(super) fn WorkList(&ListProps { room }: &ListProps) -> Html {
    let shown = use_store(|| SHOWN_AT_FIRST);
    let mut all = saved_work();
    all.retain(|work| work.record.status != Status::Example);
    all.retain(|work| room.is_none() || work.route().map(|route| route.screen) == room);
    let most = *shown.get();
    html! {
        if all.is_empty() {
            <Note message={say::NOTHING_SAVED_YET} />
        } else {
            <ul class="entries">{for all.iter().take(most).map(|work| row(work, &shown))}</ul>
            if all.len() > most {
                <div class="row">
                    <Button label={say::show_all(&all.len())}
                        on_click={shown.on(|shown, ()| *shown = usize::MAX)} />
                </div>
            }
        }
    }
}

/// A removed record keeps its row, with Restore where Remove was.
fn row(Listed { record, title, address }: &Listed, list: &Store<usize>) -> Html {
    let put = |status| {
        let record = Record { status, ..record.clone() };
        list.on(move |_, ()| _ = records::put(&record))
    };
    let delete = list.on(cloned!([record], {
        let undo = put(Status::Removed);
        move |_: &mut usize, ()| {
            records::delete(&record);
            ui::toast_with_undo(say::DELETED, undo.clone());
        }
    }));
    let open = |address: &String| {
        (record.clone(), address.clone())
            .bind(|(record, address), ()| storage::show(record, address))
    };
    let origin = match record.status {
        Status::Linked => say::FROM_A_LINK,
        Status::Removed => ", removed",
        Status::Example | Status::Own => "",
    };
    let actions = html! {
        if record.status == Status::Removed {
            <Button label={say::DELETE_FOR_GOOD} class="quiet" once=true on_click={delete} />
            <Button label={say::RESTORE} once=true on_click={put(Status::Own)} />
        } else {
            if let Some(on_click) = address.as_ref().map(open) { <Button label={say::OPEN} once=true {on_click} /> }
            <Button label={say::REMOVE} class="quiet" once=true on_click={put(Status::Removed)} />
        }
    };
    entry(title, format!("{}{origin}", local_time(record.time)), actions)
}

pub(super) fn local_time(milliseconds: u64) -> String {
    Date::new(&(milliseconds as f64).into()).to_locale_string("default", &JsValue::UNDEFINED).into()
}

pub(super) fn entry(name: &str, detail: String, actions: Html) -> Html {
    html! {
        <li class="spread">
            <div class="grow"><strong>{name}</strong><p class="muted small">{detail}</p></div>
            <div class="row tight">{actions}</div>
        </li>
    }
}
