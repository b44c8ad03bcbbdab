//! Slow tables on disk. They can always be rebuilt, so no failure here is an error.

use std::path::PathBuf;
use std::{env, fs};

/// `CUBARIUM_CACHE` names the folder, or turns the cache off if it is empty.
fn folder() -> Option<PathBuf> {
    if let Some(chosen) = env::var_os("CUBARIUM_CACHE") {
        return (!chosen.is_empty()).then(|| chosen.into());
    }
    let system = ["XDG_CACHE_HOME", "LOCALAPPDATA"]
        .into_iter()
        .filter_map(env::var_os)
        .find(|folder| !folder.is_empty());
    Some(
        system
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(".cache")))?
            .join("cubarium"),
    )
}

fn file_name(key: &str) -> String {
    key.replace(['/', '\\', ':'], "-")
}

pub(crate) fn load(key: &str) -> Option<Vec<u8>> {
    fs::read(folder()?.join(file_name(key))).ok()
}

/// A file that is cut short fails its checksum when it is next loaded.
pub(crate) fn save(key: &str, bytes: &[u8]) -> bool {
    folder().is_some_and(|folder| {
        fs::create_dir_all(&folder)
            .and_then(|()| fs::write(folder.join(file_name(key)), bytes))
            .is_ok()
    })
}
