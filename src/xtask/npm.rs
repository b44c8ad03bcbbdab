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
    let text = |name: &str| anyhow::Ok(str::from_utf8(built(name)?)?);
    let script = serde_json::to_string(&plain_script(
        &[text("tables.js")?, text("gather.js")?, text("worker.js")?].concat(),
    ))?;
    let mut files = vec![
        ("bindings.js", format!("export default {script};\n")),
        (
            "wasm.js",
            format!("export default \"{}\";\n", BASE64_STANDARD.encode(built("worker_bg.wasm")?)),
        ),
        ("licences.txt", text("licences.txt")?.to_owned()),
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

/// Modules as one script, which a worker starts far sooner. It names the wasm's loader `load`.
fn plain_script(modules: &str) -> String {
    let lines = modules.lines().filter(|line| !line.starts_with("import ")).map(|line| match line
        .strip_prefix("export ")
    {
        Some(list) if list.starts_with('{') => "const load = __wbg_init;",
        declaration => declaration.unwrap_or(line),
    });
    lines.collect::<Vec<_>>().join("\n").replace("import.meta.url", "undefined")
}
