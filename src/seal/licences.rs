//! The licences of everything that the site ships, as one text.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const TARGET: &str = "wasm32-unknown-unknown";
const OWN: [(&str, &str); 3] = [
    ("Cubarium, under this licence or the next, as you choose", "LICENSE-MIT"),
    ("Cubarium", "LICENSE-APACHE"),
    ("The Sudorubikube's word list", "src/rooms/sudoku/make/words.licence"),
];

pub(crate) fn text() -> Result<String> {
    let shipped = cargo(&format!(
        "tree -p app -p worker --target {TARGET} --edges normal,no-proc-macro --prefix none"
    ))?;
    let shipped: BTreeSet<Vec<&str>> =
        shipped.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let metadata: Value = serde_json::from_str(&cargo(&format!(
        "metadata --format-version 1 --filter-platform {TARGET}"
    ))?)?;
    // Many crates have the very same text, which is given once.
    let mut holders: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("no packages")? {
        let [name, version, licence, manifest] = ["name", "version", "license", "manifest_path"]
            .map(|key| package[key].as_str().unwrap_or_default());
        if !package["source"].is_null() && shipped.contains(&vec![name, &format!("v{version}")]) {
            let terms = terms(&Path::new(manifest).with_file_name(""))?;
            holders.entry(terms).or_default().push(format!("{name} {version} ({licence})"));
        }
    }
    let root = Path::new(metadata["workspace_root"].as_str().unwrap_or_default());
    let mut sections = Vec::new();
    for (holder, path) in OWN {
        sections.push(format!("{holder}\n\n{}", fs::read_to_string(root.join(path))?));
    }
    sections.extend(
        holders.into_iter().map(|(terms, holders)| format!("{}\n\n{terms}", holders.join("\n"))),
    );
    // With this mark, browsers read the file as UTF-8 whatever its host says.
    Ok(format!("\u{feff}{}", sections.join(&format!("\n{}\n\n", "=".repeat(80)))))
}

/// A crate's licence files. Where it offers a choice, MIT is taken.
fn terms(folder: &Path) -> Result<String> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if path.is_file()
            && ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
        {
            files.insert(name, String::from_utf8_lossy(&fs::read(path)?).into_owned());
        }
    }
    let offers_mit = files.keys().any(|name| name.contains("MIT"));
    files.retain(|name, _| !(offers_mit && name.contains("APACHE")));
    Ok(files.into_values().collect::<Vec<_>>().join("\n"))
}

fn cargo(arguments: &str) -> Result<String> {
    let output = Command::new("cargo").args(arguments.split(' ')).output()?;
    ensure!(
        output.status.success(),
        "cargo {arguments}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}
