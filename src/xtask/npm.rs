//! Packs the npm package: `src/js`, and the site's own worker.

use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::command::{project, step, target};
use crate::package::site_files;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const SOURCES: [&str; 7] =
    ["package.json", "README.md", "index.js", "index.d.ts", "types.d.ts", "calls.js", "thread.js"];

pub(crate) fn pack() -> Result<PathBuf> {
    let site = site_files()?;
    let built = |name: &str| {
        site.iter()
            .find(|file| file.0 == name)
            .map(|file| &file.1[..])
            .with_context(|| format!("the site has no {name}"))
    };
    let literal = |name: &str| anyhow::Ok(serde_json::to_string(str::from_utf8(built(name)?)?)?);
    let core = format!(
        "export const bindings = {};\nexport const tables = {};\nexport const wasm = \"{}\";\n",
        literal("worker.js")?,
        literal("tables.js")?,
        BASE64_STANDARD.encode(built("worker_bg.wasm")?),
    );
    let mut files = vec![
        ("core.js", core),
        ("licences.txt", String::from_utf8(built("licences.txt")?.to_vec())?),
    ];
    for name in SOURCES {
        files.push((
            name,
            fs::read_to_string(project("src/js").join(name))?.replace("__VERSION__", VERSION),
        ));
    }
    let path = target(&format!("cubarium-{VERSION}.tgz"));
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    for (name, text) in files {
        let mut header = tar::Header::new_ustar();
        header.set_size(text.len() as u64);
        header.set_mode(0o644);
        archive.append_data(&mut header, format!("package/{name}"), text.as_bytes())?;
    }
    archive.into_inner()?.finish()?;
    step(&format!("The npm package is {}", path.display()));
    Ok(path)
}
