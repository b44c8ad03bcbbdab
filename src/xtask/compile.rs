//! Calls Trunk, and compiles the benchmark's own wasm.

use std::net::{Ipv4Addr, TcpListener};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::command::{Run, command, step, target};
use crate::tools::{self, WASM};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Profile {
    /// Quick to build and slow to run.
    Dev,
    Release,
}

/// Writes the site to `dist/`.
pub(crate) fn site(profile: Profile) -> Result<()> {
    trunk("build", profile)?.run()
}

/// Serves the site on the first of the ports that is free, until stopped.
pub(crate) fn serve(profile: Profile, mut ports: RangeInclusive<u16>) -> Result<()> {
    let first = *ports.start();
    let free = ports.find_map(|port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).ok());
    let free = free.with_context(|| format!("port {first} is taken: choose one with --port"));
    let port = free?.local_addr()?.port();
    trunk(&format!("serve --port {port}"), profile)?.replace_us()
}

fn trunk(action: &str, profile: Profile) -> Result<Command> {
    tools::for_site()?;
    let mut trunk = command(&format!("trunk {action} --skip-version-check"));
    // Trunk reads this as its own flag, and refuses the usual value, 1.
    trunk.env_remove("NO_COLOR");
    if profile == Profile::Release {
        trunk.arg("--release");
        if !tools::for_optimising() {
            step("Trunk will download wasm-opt. If it cannot, install Binaryen");
            trunk.env("TRUNK_TOOLS_WASM_OPT", format!("version_{}", tools::BINARYEN_VERSION));
        }
    }
    step("Building the site with Trunk");
    Ok(trunk)
}

/// Compiles one package for the benchmark, and gives the folder of its bindings.
pub(crate) fn bind(package: &str, profile: &str) -> Result<PathBuf> {
    tools::for_wasm()?;
    step(&format!("Compiling {package}"));
    command(&format!("cargo build --package {package} --target {WASM} --profile {profile}"))
        .run()?;
    let folder = target(&format!("bindings/{profile}"));
    let mut bindgen = command("wasm-bindgen --target web --no-typescript --out-dir");
    bindgen.arg(&folder).arg(target(&format!("{WASM}/{profile}/{package}.wasm"))).run()?;
    // A peer gets what `index.html` gives the worker.
    if profile == "release" && tools::for_optimising() {
        let wasm = folder.join(format!("{package}_bg.wasm"));
        let features = "--enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int";
        let line = format!("wasm-opt -O3 {features} --skip-pass=inlining-optimizing --output");
        command(&line).args([&wasm, &wasm]).run()?;
    }
    Ok(folder)
}
