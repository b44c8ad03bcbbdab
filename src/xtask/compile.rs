//! Turns the page and the worker into wasm with its JavaScript bindings.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::command::{Run, command, project, step, target};
use crate::{package, site, split, tools};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";

/// Writes the site to `dist/` as it is shipped, and prints its size.
pub(crate) fn release_site() -> Result<()> {
    tools::for_release()?;
    step("Compiling the page and the worker with Trunk");
    let mut trunk = command("trunk build --release --skip-version-check");
    // Trunk reads this as its own flag, and refuses the usual value, 1.
    trunk.env_remove("NO_COLOR");
    // These names spell out a function's type arguments, which tell whose component it is.
    let flags = "-C symbol-mangling-version=v0";
    trunk.env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", flags);
    if tools::has_wasm_opt() {
        trunk.run()?;
    } else {
        step("Trunk will download wasm-opt");
        trunk.env("TRUNK_TOOLS_WASM_OPT", format!("version_{}", tools::BINARYEN_VERSION));
        trunk.run().context("if wasm-opt could not be downloaded, install Binaryen")?;
    }
    split::split(&project("target/trunk"))?;
    site::assemble(&project("target/trunk"), &project("dist"))?;
    package::Sizes::measure()?.print();
    Ok(())
}

/// Writes an unoptimised site to `dist/`, in seconds.
pub(crate) fn development_site() -> Result<()> {
    let folder = bind("app", "dev")?;
    bind("worker", "dev")?;
    site::assemble(&folder, &project("dist"))
}

/// Compiles one package without Trunk or wasm-opt, and gives the folder of its bindings.
pub(crate) fn bind(package: &str, profile: &str) -> Result<PathBuf> {
    tools::for_wasm()?;
    step(&format!("Compiling {package}"));
    command(&format!("cargo build --package {package} --target {WASM} --profile {profile}"))
        .run()?;
    let profile = if profile == "dev" { "debug" } else { profile };
    let wasm = target(&format!("{WASM}/{profile}/{package}.wasm"));
    let folder = target(&format!("bindings/{profile}"));
    let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if modified(&folder.join(format!("{package}_bg.wasm"))) < modified(&wasm) {
        let mut bindgen = command("wasm-bindgen --target web --no-typescript --out-dir");
        bindgen.arg(&folder).arg(wasm).run()?;
    }
    Ok(folder)
}
