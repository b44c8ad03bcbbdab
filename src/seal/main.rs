//! Trunk's `post_build` hook, which does to the staged site what Trunk cannot.
//!
//! Code and styles are in a folder named by the hash of the whole site, so that a page can only
//! ever load the worker of its own build. The service worker gets every file's path and hash.

mod licences;

use std::collections::BTreeMap;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

const SERVICE_WORKER: &str = "service-worker.js";
/// Stands for the build's id in paths, scripts and the page.
const BUILD_MARK: &str = "__BUILD__";
/// Stands for the site's address, if it is known. Some chat programs follow no relative one.
const ADDRESS_MARK: &str = "__ADDRESS__";
const FILES_MARK: &str = "const FILES = [];";

/// Files by their paths in the site.
type Files = BTreeMap<String, Vec<u8>>;

fn main() -> Result<()> {
    let folder = env::var_os("TRUNK_STAGING_DIR").context("run this with `trunk build`")?;
    let folder = PathBuf::from(folder);
    let mut files = read(&folder)?;
    files.insert("licences.txt".to_owned(), licences::text()?.into());
    let files = seal(files)?;
    fs::remove_dir_all(&folder)?;
    for (path, bytes) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(&folder))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// Every file but the hidden ones, which editors leave and hosts may refuse to serve.
fn read(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.path().is_file() && !entry.file_name().to_string_lossy().starts_with('.') {
            let path = entry.path().strip_prefix(folder)?.to_string_lossy();
            files.insert(path.replace(MAIN_SEPARATOR, "/"), fs::read(entry.path())?);
        }
    }
    Ok(files)
}

fn seal(mut files: Files) -> Result<Files> {
    join_stylesheets(&mut files);
    let hash = files.values().fold(Sha256::new(), Sha256::chain_update).finalize();
    let id: String = hash[..6].iter().map(|byte| format!("{byte:02x}")).collect();
    let address = env::var("CUBARIUM_URL")
        .map(|url| format!("{}/", url.trim_end_matches('/')))
        .unwrap_or_default();
    let mut sealed = Files::new();
    for (path, mut bytes) in files {
        if path.ends_with(".js") || path.ends_with(".html") {
            bytes = str::from_utf8(&bytes)?
                .replace(BUILD_MARK, &id)
                .replace(ADDRESS_MARK, &address)
                .into();
        }
        sealed.insert(path.replace(BUILD_MARK, &id), bytes);
    }
    list_for_offline_use(&mut sealed)?;
    Ok(sealed)
}

/// Makes one sheet of the base styles and then the rooms', since the first paint waits for each.
fn join_stylesheets(files: &mut Files) {
    let mut sheets: Vec<_> = files.extract_if(.., |path, _| path.starts_with("styles/")).collect();
    sheets.sort_by_key(|(path, _)| !path.starts_with("styles/base/"));
    let joined = sheets.into_iter().flat_map(|(_, bytes)| bytes).collect();
    files.insert(format!("build-{BUILD_MARK}/style.css"), joined);
}

fn list_for_offline_use(files: &mut Files) -> Result<()> {
    let script = String::from_utf8(files.remove(SERVICE_WORKER).context("no service worker")?)?;
    ensure!(script.contains(FILES_MARK), "{SERVICE_WORKER} lacks the line `{FILES_MARK}`");
    let line = |(path, bytes): (&String, &Vec<u8>)| {
        // Some hosts redirect `index.html` to its folder, and a redirect cannot open a page.
        let address = if path == "index.html" { "./" } else { path };
        format!(
            "  [\"{address}\", \"sha256-{}\"],\n",
            BASE64_STANDARD.encode(Sha256::digest(bytes))
        )
    };
    let list = format!("const FILES = [\n{}];", files.iter().map(line).collect::<String>());
    files.insert(SERVICE_WORKER.to_owned(), script.replace(FILES_MARK, &list).into());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The build's folder, and the site, when the worker's wasm is as given.
    fn sealed(worker: &str) -> (String, Files) {
        let staged = [
            ("build-__BUILD__/worker_bg.wasm", worker),
            ("index.html", "build-__BUILD__"),
            ("service-worker.js", FILES_MARK),
            ("styles/a-room.css", "room"),
            ("styles/base/theme.css", "base "),
        ];
        let files = seal(staged.map(|(path, text)| (path.into(), text.into())).into()).unwrap();
        (String::from_utf8(files["index.html"].clone()).unwrap(), files)
    }

    #[test]
    fn the_page_names_a_folder_that_changes_with_the_worker() {
        let (folder, files) = sealed("abc");
        assert_eq!(files[&format!("{folder}/worker_bg.wasm")], b"abc");
        assert_eq!(files[&format!("{folder}/style.css")], b"base room");
        assert_eq!(folder, sealed("abc").0);
        assert_ne!(folder, sealed("abd").0);
    }

    #[test]
    fn the_service_worker_lists_every_other_file_with_its_hash() {
        let (folder, files) = sealed("abc");
        let script = str::from_utf8(&files[SERVICE_WORKER]).unwrap();
        let hash = "sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=";
        assert!(script.contains(&format!("[\"{folder}/worker_bg.wasm\", \"{hash}\"]")));
        assert!(script.contains("[\"./\", "));
        assert_eq!(script.matches("sha256-").count(), files.len() - 1);
    }
}
