//! The settings page: colours, the backup of all work, work kept aside, and cached tables.

use codec::saves::backup::{self, SAVE};
use js_sys::{Array, Date, Promise};
use twisty::PuzzleKind;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use crate::puzzle::ColourEditor;
use crate::storage::versions::{self, Reason, Version};
use crate::{storage, ui};

#[wasm_bindgen(raw_module = "./tables.js")]
extern "C" {
    #[wasm_bindgen(js_name = listTables)]
    fn list_tables() -> Promise;

    #[wasm_bindgen(js_name = deleteTable)]
    fn delete_table(key: &str) -> Promise;
}

/// One puzzle of each family that has its own colours.
const FAMILIES: [(&str, PuzzleKind); 4] = [
    ("Cubes and the Skewb", PuzzleKind::Cube3),
    ("Pyraminx", PuzzleKind::Pyraminx),
    ("Megaminx", PuzzleKind::Megaminx),
    ("Tartan", PuzzleKind::Tartan),
];

pub(super) enum Message {
    Import(Result<ui::File, String>),
    Tables(Vec<Table>),
    ChoosePuzzle(usize),
    /// Saved work has changed under the page.
    Refresh,
}

pub(super) struct Table {
    key: String,
    bytes: u32,
}

#[derive(Default)]
pub(super) struct Settings {
    import_error: Option<String>,
    tables: Vec<Table>,
    puzzle: usize,
    /// Counts changes to saved work, after which the colour editor must read it again.
    revision: u32,
}

impl Component for Settings {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        update_tables(None, context.link().callback(Message::Tables));
        Self::default()
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Import(file) => {
                self.import_error = file.and_then(import).err();
                self.revision += 1;
            }
            Message::ChoosePuzzle(puzzle) => self.puzzle = puzzle,
            Message::Tables(tables) => self.tables = tables,
            Message::Refresh => self.revision += 1,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = context.link().callback(|message| message);
        let cards =
            [self.backup(&send), self.colours(&send), kept_aside(&send), self.cached_tables(&send)];
        let about = "Everything here stays in this browser. There is no account and no tracking.";
        ui::page("Settings", about, ui::group("stack narrow", cards))
    }
}

impl Settings {
    fn backup(&self, send: &Callback<Message>) -> Html {
        let about = "Each room saves as you go. Browsers can clear what they store, so export \
                     anything precious. Open that file here to import it, on any device. A file \
                     sent in place of a long link opens here too.";
        let export = || {
            ui::download_text("cubarium-saved-work.txt", &backup::write(&storage::backup::export()))
        };
        let actions = [
            ui::button("Export all work", export).icon("download").view(),
            ui::file_button(
                "Open a file",
                cloned!([send], move |file| send.emit(Message::Import(file))),
            ),
        ];
        let error = self.import_error.as_deref().map(ui::alert).unwrap_or_default();
        ui::card("Saved work", [ui::text("p", "muted", about), ui::group("row", actions), error])
    }

    fn colours(&self, send: &Callback<Message>) -> Html {
        let names = FAMILIES.map(|(name, _)| name);
        let choose = cloned!([send], move |puzzle| send.emit(Message::ChoosePuzzle(puzzle)));
        let editor = html! { <ColourEditor key={self.revision} kind={FAMILIES[self.puzzle].1} /> };
        ui::card(
            "Colours",
            [ui::select("Puzzle", &names, self.puzzle, choose), ui::group("stack", [editor])],
        )
    }

    fn cached_tables(&self, send: &Callback<Message>) -> Html {
        let about = "Large solvers keep their tables here, to start faster next time. A deleted \
                     table is built again when it is needed.";
        let row = |table: &Table| {
            let (key, on_list) = (table.key.clone(), send.reform(Message::Tables));
            let delete = move || update_tables(Some(delete_table(&key)), on_list.clone());
            let tenths = table.bytes.div_ceil(100_000);
            let size = format!("{}.{} MB", tenths / 10, tenths % 10);
            entry(&table.key, &size, vec![ui::button("Delete", delete).icon("delete").view()])
        };
        let list = list(self.tables.iter().map(row).collect(), "No tables are stored.");
        ui::card("Solver tables", [ui::text("p", "muted", about), list])
    }
}

fn import(file: ui::File) -> Result<(), String> {
    let items = backup::read(&file.text).map_err(|error| format!("{}: {error}", file.name))?;
    storage::backup::import(&items);
    ui::toast(&match items.iter().filter(|item| item.key.starts_with(SAVE)).count() {
        1 => "Imported 1 save".to_owned(),
        saves => format!("Imported {saves} saves"),
    });
    Ok(())
}

fn kept_aside(send: &Callback<Message>) -> Html {
    let about = "Work is kept here when a link, a file or another tab takes its place (the last \
                 20 versions of each), or when it cannot be read.";
    let row = |version: Version| {
        let reason = match version.reason {
            Reason::Unreadable => "could not be read",
            Reason::OtherTab => "from another tab",
            Reason::Replaced => "replaced",
        };
        let time = Date::new(&(version.time as f64).into());
        let time = String::from(time.to_locale_string("default", &JsValue::UNDEFINED));
        let version = std::rc::Rc::new(version);
        let action = |label, icon, act: fn(&Version), done| {
            let act = cloned!([version, send], move || {
                act(&version);
                ui::toast(done);
                send.emit(Message::Refresh);
            });
            ui::button(label, act).icon(icon).view()
        };
        let actions = vec![
            action("Restore", "undo", storage::restore, "Restored"),
            action("Delete", "delete", Version::delete, "Deleted"),
        ];
        entry(&version.name, &[&time, ", ", reason].concat(), actions)
    };
    let list = list(versions::all().into_iter().map(row).collect(), "Nothing is kept aside.");
    ui::card("Kept aside", [ui::text("p", "muted", about), list])
}

/// Lists the tables, after a change to them if there is one.
fn update_tables(change: Option<Promise>, on_list: Callback<Vec<Table>>) {
    spawn_local(async move {
        if let Some(change) = change {
            let _ = JsFuture::from(change).await;
        }
        let Ok(records) = JsFuture::from(list_tables()).await else { return };
        let table = |record: JsValue| {
            let record: Array = record.unchecked_into();
            Some(Table { key: record.get(0).as_string()?, bytes: record.get(1).as_f64()? as u32 })
        };
        on_list.emit(records.unchecked_into::<Array>().iter().filter_map(table).collect());
    });
}

fn list(entries: Vec<Html>, if_empty: &str) -> Html {
    if entries.is_empty() { ui::note(if_empty) } else { ui::element("ul", "entries", entries) }
}

fn entry(name: &str, detail: &str, actions: Vec<Html>) -> Html {
    let label = ui::group("", [ui::text("strong", "", name), ui::text("p", "muted small", detail)]);
    ui::element("li", "spread", [label, ui::group("row", actions)])
}
