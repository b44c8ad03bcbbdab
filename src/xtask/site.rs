//! Puts the compiled code and `static/` together as a site.
//!
//! Code and styles go in a folder named by their hash, so that a page can only ever load the
//! worker of its own build. The service worker gets the list of all files with their hashes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sha2::{Digest, Sha256};

use crate::command::project;
use crate::split::ROOMS;

const COMPILED: [&str; 4] = ["app.js", "app_bg.wasm", "worker.js", "worker_bg.wasm"];
const EMPTY_WASM: &[u8] = b"\0asm\x01\0\0\0";
const SERVICE_WORKER: &str = "service-worker.js";
const BUILD_MARK: &str = "__BUILD__";
const FILES_MARK: &str = "const FILES = [];";

/// Files by their paths in the site.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// Replaces `output` with the site that has the bindings in `compiled`.
pub(crate) fn assemble(compiled: &Path, output: &Path) -> Result<()> {
    let mut files = read_folder(&project("static/site"))?;
    files.insert("index.html".to_owned(), page()?.into());
    let mut code = read_folder(&project("static/scripts"))?;
    let service_worker = code.remove(SERVICE_WORKER).context("no service worker")?;
    files.insert(SERVICE_WORKER.to_owned(), service_worker);
    code.insert("style.css".to_owned(), stylesheet()?.into());
    for name in COMPILED {
        code.insert(name.to_owned(), read(&compiled.join(name))?);
    }
    // A page that has not been split has its rooms already, so they have nothing to add.
    for name in ROOMS.map(|room| format!("room-{room}.wasm")) {
        code.insert(name.clone(), fs::read(compiled.join(name)).unwrap_or(EMPTY_WASM.to_vec()));
    }

    let build = build_id(files.values().chain(code.values()));
    files.extend(code.into_iter().map(|(name, bytes)| (format!("build-{build}/{name}"), bytes)));
    for (path, bytes) in &mut files {
        if path.ends_with(".js") || path.ends_with(".html") {
            *bytes = str::from_utf8(bytes)?.replace(BUILD_MARK, &build).into();
        }
    }
    list_for_offline_use(&mut files)?;

    if output.exists() {
        fs::remove_dir_all(output)?;
    }
    fs::create_dir_all(output.join(format!("build-{build}")))?;
    files.iter().try_for_each(|(path, bytes)| Ok(fs::write(output.join(path), bytes)?))
}

/// `index.html` without the links that only tell Trunk what to compile.
fn page() -> Result<String> {
    let source = fs::read_to_string(project("index.html"))?;
    let lines = source.lines().filter(|line| !line.contains("<link data-trunk"));
    Ok(lines.flat_map(|line| [line.trim_start(), "\n"]).collect())
}

/// The base styles and then the rooms', without comments or indentation.
fn stylesheet() -> Result<String> {
    let mut sheets: Vec<_> = read_folder(&project("static/styles"))?.into_iter().collect();
    sheets.sort_by_key(|(path, _)| !path.starts_with("base/"));
    let joined = String::from_utf8(sheets.into_iter().flat_map(|(_, bytes)| bytes).collect())?;
    let code: String = joined.split("*/").filter_map(|part| part.split("/*").next()).collect();
    let lines = code.lines().map(str::trim).filter(|line| !line.is_empty());
    Ok(lines.flat_map(|line| [line, "\n"]).collect())
}

fn build_id<'a>(contents: impl Iterator<Item = &'a Vec<u8>>) -> String {
    let hash = contents.fold(Sha256::new(), Sha256::chain_update).finalize();
    hash[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn list_for_offline_use(files: &mut Files) -> Result<()> {
    let mut list = String::from("const FILES = [\n");
    for (path, bytes) in files.iter().filter(|(path, _)| *path != SERVICE_WORKER) {
        // Some hosts redirect `index.html` to its folder, and a redirect cannot open a page.
        let address = if path == "index.html" { "./" } else { path };
        list +=
            &format!("[\"{address}\", \"sha256-{}\"],\n", STANDARD.encode(Sha256::digest(bytes)));
    }
    let script = files.get_mut(SERVICE_WORKER).context("no service worker")?;
    let text = str::from_utf8(script)?;
    ensure!(text.contains(FILES_MARK), "{SERVICE_WORKER} lacks the line `{FILES_MARK}`");
    *script = text.replace(FILES_MARK, &(list + "];")).into();
    Ok(())
}

/// Every file in a folder and below it, but for hidden ones.
pub(crate) fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    let mut unread: Vec<(PathBuf, String)> = vec![(folder.to_owned(), String::new())];
    while let Some((folder, prefix)) = unread.pop() {
        for entry in fs::read_dir(&folder).with_context(|| folder.display().to_string())? {
            let entry = entry?;
            let name = entry.file_name().display().to_string();
            if name.starts_with('.') {
                continue;
            } else if entry.path().is_dir() {
                unread.push((entry.path(), format!("{prefix}{name}/")));
            } else {
                files.insert(format!("{prefix}{name}"), read(&entry.path())?);
            }
        }
    }
    Ok(files)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("could not read {}", path.display()))
}
