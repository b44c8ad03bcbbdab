//! The settings page: colours, the backup of all work, work kept aside, and cached tables.

use codec::saves::backup;
use errors::Report;
use errors::english::counted;
use errors::file::in_file;
use js_sys::{Array, Promise};
use twisty::PuzzleKind;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use super::saved_work::{WorkList, entry, local_time};
use crate::puzzle::ColourEditor;
use crate::storage::aside::{self, KeptAside, Reason};
use crate::storage::{self, settings};
use crate::store::{Bind, Store, use_store};
use crate::ui::{self, Alert, Button, Card, FileButton, Layout, Note, Select};
use crate::wording::shell as say;

#[wasm_bindgen(raw_module = "./tables.js")]
extern "C" {
    #[wasm_bindgen(js_name = listTables)]
    fn list_tables() -> Promise;

    #[wasm_bindgen(js_name = deleteTable)]
    fn delete_table(key: &str) -> Promise;
}

#[derive(Default)]
struct Transient {
    import_error: Option<Report>,
    /// Each cached table's key, and its size in bytes.
    tables: Vec<(String, u32)>,
    family: usize,
    /// Counts changes to saved work, after which its list must read it again.
    revision: u32,
}

#[component]
pub(super) fn Settings() -> Html {
    let store = &use_store(Transient::default);
    // Saves of format 1 leave the list of what is kept aside as they become records.
    use_memo(store.get().revision, |_| crate::rooms::saved_work().len());
    use_effect_with((), cloned!([store], |()| spawn_local(update_tables(store, None))));
    html! {
        <Layout title={say::SETTINGS}
            introduction={say::EVERYTHING_HERE_STAYS}>
            <div class="stack narrow">
                {saved_work(store)}{colours(store)}{kept_aside(store)}{cached_tables(store)}
            </div>
        </Layout>
    }
}

fn saved_work(store: &Store<Transient>) -> Html {
    let about = say::EACH_ROOM_SAVES;
    let on_file = store.on(|state, file: Result<ui::File, Report>| {
        state.import_error = file.and_then(import).err();
        state.revision += 1;
    });
    html! {
        <Card heading={say::SAVED_WORK}>
            <p class="muted">{about}</p>
            <div class="row">
                <Button label={say::EXPORT_ALL_WORK} icon="download" on_click={|()| storage::backup::export()} />
                <FileButton {on_file} />
            </div>
            <Alert message={&store.get().import_error} />
            <div class="stack"><WorkList key={store.get().revision} /></div>
        </Card>
    }
}

fn import(file: ui::File) -> Result<(), Report> {
    let items = backup::read(&file.text).map_err(|error| in_file(&file.name, error))?;
    let saves = storage::backup::import(&items);
    ui::toast(&say::imported(&counted(saves, "save")));
    Ok(())
}

fn colours(store: &Store<Transient>) -> Html {
    let has_own_colours = |kind: &PuzzleKind| kind.definition().colours_like == *kind;
    let families: Vec<_> = PuzzleKind::ALL.into_iter().filter(has_own_colours).collect();
    let options: Vec<_> = families.iter().map(|&family| family_name(family)).collect();
    let chosen = store.get().family;
    html! {
        <Card heading={say::COLOURS}>
            <Select label={say::PUZZLE} {options} {chosen}
                on_choice={store.on(|state, family| state.family = family)} />
            <ColourEditor kind={families[chosen]} />
        </Card>
    }
}

/// The puzzles that share a puzzle's colours, such as "Cubes and the Skewb".
fn family_name(family: PuzzleKind) -> String {
    let members =
        PuzzleKind::ALL.into_iter().filter(|kind| kind.definition().colours_like == family);
    let (cubes, others): (Vec<_>, Vec<_>) = members.partition(|kind| kind.cube_size().is_some());
    let first = if cubes.len() > 1 { say::CUBES } else { family.title() };
    let others = others.into_iter().filter(|&kind| kind != family);
    let names = others.map(|kind| say::the(&kind.title()));
    errors::english::listed(std::iter::once(first.to_owned()).chain(names), "and")
}

fn kept_aside(store: &Store<Transient>) -> Html {
    let about = say::SETTINGS_WERE_REPLACED;
    let row = |kept: KeptAside| {
        let action = |act: fn(&KeptAside)| {
            store.on(cloned!([kept], move |state: &mut Transient, ()| {
                act(&kept);
                state.revision += 1;
            }))
        };
        let restore = action(|kept| {
            kept.delete();
            settings::replace(&kept.name, &kept.text);
            ui::toast(say::RESTORED);
        });
        let (delete, undo) = (action(KeptAside::delete), action(KeptAside::put_back));
        let delete = move |()| {
            delete.emit(());
            ui::toast_with_undo(say::DELETED, undo.clone());
        };
        let reason =
            if kept.reason == Reason::Unreadable { "could not be read" } else { "replaced" };
        let actions = html! {
            <>
                <Button label={say::RESTORE} icon="undo" once=true on_click={restore} />
                <Button label="Delete" icon="delete" once=true on_click={delete} />
            </>
        };
        entry(&kept.name, format!("{}, {reason}", local_time(kept.time)), actions)
    };
    let entries: Vec<_> = aside::all().into_iter().rev().map(row).collect();
    html! { if !entries.is_empty() { {list(say::KEPT_ASIDE, about, entries, "")} } }
}

fn cached_tables(store: &Store<Transient>) -> Html {
    let about = say::LARGE_SOLVERS_KEEP;
    let row = |(key, bytes): &(String, u32)| {
        let on_click = store.bind(cloned!([key], move |store: &Store<_>, ()| {
            spawn_local(update_tables(store.clone(), Some(delete_table(&key))));
        }));
        let size = format!("{:.1} MB", f64::from(bytes.div_ceil(100_000)) / 10.0);
        entry(key, size, html! { <Button label="Delete" icon="delete" once=true {on_click} /> })
    };
    let entries = store.get().tables.iter().map(row).collect();
    list(say::SOLVER_TABLES, about, entries, say::NO_TABLES_ARE_STORED)
}

/// Lists the tables, after a change to them if there is one.
async fn update_tables(store: Store<Transient>, change: Option<Promise>) {
    if let Some(change) = change {
        let _ = JsFuture::from(change).await;
    }
    let Ok(records) = JsFuture::from(list_tables()).await else { return };
    let table = |record: JsValue| {
        let record: Array = record.unchecked_into();
        Some((record.get(0).as_string()?, record.get(1).as_f64()? as u32))
    };
    let tables = records.unchecked_into::<Array>().iter().filter_map(table).collect();
    store.update(|state| state.tables = tables);
}

fn list(heading: &str, about: &str, entries: Vec<Html>, if_empty: &str) -> Html {
    html! {
        <Card {heading}>
            <p class="muted">{about}</p>
            if entries.is_empty() {
                <Note message={if_empty} />
            } else {
                <ul class="entries">{entries}</ul>
            }
        </Card>
    }
}
