//! Installs what is missing: into `.tools/` where it can, and otherwise by naming it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::command::{Run, command, find, project, step};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";

const TRUNK_VERSION: &str = "0.21.14";

pub(crate) const BINARYEN_VERSION: u32 = 121;

/// Older ones, such as Debian's and the crate's, cannot read what wasm-bindgen now writes.
const OLDEST_WASM_OPT: u32 = 117;

/// conda-forge has no wasm library for the oldest Rust that we support.
const CONDA_RUST_VERSION: &str = "1.96";

const NPM_OPTIONS: &str = "--ignore-scripts --no-audit --no-fund --loglevel error";

/// What any wasm build needs: the target, and the `wasm-bindgen` of our lock file.
pub(crate) fn for_wasm() -> Result<()> {
    wasm_target()?;
    let version = locked_version("wasm-bindgen")?;
    if command("wasm-bindgen --version").read() != Some(format!("wasm-bindgen {version}")) {
        cargo_install("wasm-bindgen-cli", &format!("--version {version} --bin wasm-bindgen"))?;
    }
    Ok(())
}

/// What the site needs besides: Trunk.
pub(crate) fn for_site() -> Result<()> {
    for_wasm()?;
    if !has_trunk() {
        install_ready_made();
    }
    if !has_trunk() {
        cargo_install("trunk", &format!("--version {TRUNK_VERSION}"))?;
    }
    Ok(())
}

/// Whether there is a `wasm-opt`, after trying to install one.
pub(crate) fn for_optimising() -> bool {
    if !has_wasm_opt() {
        install_ready_made();
    }
    if !has_wasm_opt() && find("npm").is_some() {
        step("Installing Binaryen from npm into .tools/npm");
        let line = format!("npm install binaryen@{BINARYEN_VERSION}.0.0 --prefix .tools/npm");
        let _ = command(&format!("{line} {NPM_OPTIONS}")).attempt();
    }
    has_wasm_opt()
}

/// Compiling Trunk takes minutes, so conda-forge's comes first, and its Binaryen with it.
fn install_ready_made() {
    let packages = format!("trunk={TRUNK_VERSION} binaryen={BINARYEN_VERSION}");
    let _ = conda_install(".tools/conda", &packages);
}

fn has_trunk() -> bool {
    command("trunk --version").read().is_some_and(|version| version.starts_with("trunk 0.21."))
}

fn has_wasm_opt() -> bool {
    let words = command("wasm-opt --version").read().unwrap_or_default();
    words.split(' ').find_map(|word| word.parse().ok()) >= Some(OLDEST_WASM_OPT)
}

fn wasm_target() -> Result<()> {
    let is_installed = || {
        let folder = command(&format!("rustc --print target-libdir --target {WASM}")).read();
        folder.is_some_and(|folder| Path::new(&folder).is_dir())
    };
    if !is_installed() && find("rustup").is_some() {
        step("Adding Rust's wasm target with rustup");
        let _ = command(&format!("rustup target add {WASM}")).attempt();
    }
    if !is_installed() {
        let packages = format!("rust={CONDA_RUST_VERSION} rust-std-{WASM}={CONDA_RUST_VERSION}");
        conda_install(".tools/rust", &packages).with_context(|| {
            format!("install Rust's wasm target, with `rustup target add {WASM}`")
        })?;
    }
    Ok(())
}

fn locked_version(package: &str) -> Result<String> {
    let lock = fs::read_to_string(project("Cargo.lock"))?;
    let version = lock.lines().skip_while(|line| *line != format!("name = \"{package}\"")).nth(1);
    let version = version.and_then(|line| line.split('"').nth(1));
    version.map(str::to_owned).with_context(|| format!("Cargo.lock has no {package}"))
}

fn conda_install(folder: &str, packages: &str) -> Result<()> {
    let conda = ["micromamba", "mamba", "conda"].into_iter().find(|name| find(name).is_some());
    let conda = conda.context("there is no micromamba, mamba or conda to fall back on")?;
    step(&format!("Installing {packages} from conda-forge into {folder}"));
    let options = "--yes --quiet --override-channels --channel conda-forge";
    command(&format!("{conda} create {options} {packages} --prefix")).arg(project(folder)).attempt()
}

fn cargo_install(package: &str, options: &str) -> Result<()> {
    step(&format!("Compiling {package} into .tools, which takes a few minutes, once"));
    let install = |locked| {
        command(&format!("cargo install {package} {options} {locked} --force --root .tools"))
            // A tool that runs for seconds is not worth minutes of optimising.
            .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1")
            .env("CARGO_PROFILE_RELEASE_LTO", "off")
            .attempt()
    };
    // A registry mirror may lack the very versions that a tool has locked.
    install("--locked").or_else(|_| install(""))
}

/// Node, and the packages in `tests/package-lock.json`.
pub(crate) fn for_node() -> Result<()> {
    if find("npm").is_none() {
        bail!("install Node.js 20 or later, with npm");
    }
    let lock = fs::read(project("tests/package-lock.json"))?;
    let installed = project("tests/node_modules/.installed-lock.json");
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        step("Installing the npm packages of the tests into tests/node_modules");
        let mut install = command(&format!("npm ci {NPM_OPTIONS}"));
        install.current_dir(project("tests")).run()?;
        fs::write(installed, lock)?;
    }
    Ok(())
}

/// Chromium: the system's, or Playwright's, or Debian's where we may install it.
pub(crate) fn for_browser() -> Result<()> {
    for_node()?;
    if command("node tests/support/browsers.mjs").read().is_some() {
        return Ok(());
    }
    step("Downloading Chromium into .tools/browsers");
    if command("npx playwright install chromium").current_dir(project("tests")).run().is_ok() {
        return Ok(());
    }
    let advice = "install Chromium or Chrome, or set CUBARIUM_CHROMIUM to its path";
    if find("apt-get").is_none() || command("id -u").read().as_deref() != Some("0") {
        bail!(advice);
    }
    step("Installing Chromium with apt-get");
    command("apt-get update --quiet").run().context(advice)?;
    command("apt-get install --yes --quiet --no-install-recommends chromium").run().context(advice)
}

pub(crate) fn for_fuzzing() -> Result<()> {
    if find("cargo-fuzz").is_none() { cargo_install("cargo-fuzz", "") } else { Ok(()) }
}
