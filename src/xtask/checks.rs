//! Lints, tests, benchmarks and fuzzing.

use std::path::MAIN_SEPARATOR_STR;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::command::{Run, command, project, step, target};
use crate::compile::{self, Profile};
use crate::package::{Sizes, site_files};
use crate::tools::{self, WASM};

pub(crate) fn test() -> Result<()> {
    // Whatever cannot be installed should be named now, not after minutes of work.
    tools::for_browser()?;
    tools::for_site()?;
    lint()?;
    step("Running the Rust tests");
    command("cargo test --workspace --locked").run()?;
    step("Testing the benchmark's statistics");
    command("node --test tests/bench/harness/statistics.test.mjs").run()?;
    step("Comparing the puzzle model, steps, lessons and big cubes with cubing.js");
    let cubarium = target(&format!("debug/cubarium{}", env::consts::EXE_SUFFIX));
    let files = ["model", "steps", "big-cubes"].map(|name| format!("tests/oracle/{name}.test.mjs"));
    let mut oracle = command(&format!("node --test {}", files.join(" ")));
    oracle.env("CUBARIUM", cubarium).env("CUBARIUM_CACHE", "").run()?;
    compile::site(Profile::Release)?;
    Sizes::measure()?.check()?;
    only_the_worker_holds_searches()?;
    step("Comparing optimal lengths with twips");
    command("node --test tests/oracle/optimal.test.mjs").run()?;
    crate::npm::pack()?;
    step("Running the browser tests, and those of the npm package");
    in_tests("npx playwright test")
}

pub(crate) fn lint() -> Result<()> {
    tools::for_wasm()?;
    tools::for_node()?;
    step("Checking the Rust");
    command("cargo fmt --all --check").run()?;
    command("cargo fmt --check --manifest-path tests/fuzz/Cargo.toml").run()?;
    command("cargo clippy --workspace --all-targets --locked -- --deny warnings").run()?;
    command(&format!("cargo clippy -p app -p worker --target {WASM} -- --deny warnings")).run()?;
    page_depends_on_no_search()?;
    step("Checking the JavaScript and CSS");
    in_tests("npm run --silent lint")
}

/// Searches belong in the worker: in the page they would freeze it and swell its download.
/// Features unify across the packages of one build, so this asks about the page alone.
fn page_depends_on_no_search() -> Result<()> {
    let mut tree = command(&format!("cargo tree -p app --target {WASM} --prefix none"));
    let tree = tree.args(["--edges", "normal", "--format", "{lib},{f}"]).read();
    for line in tree.context("`cargo tree` failed")?.lines() {
        let searches = line.split([',', ' ']).any(|name| name == "search");
        ensure!(!searches, "the page is built with the crate or the feature `search`: {line}");
    }
    Ok(())
}

/// The same of what Trunk built, which names the source file of everything that can panic.
fn only_the_worker_holds_searches() -> Result<()> {
    let folder = ["src", "search", ""].join(MAIN_SEPARATOR_STR);
    let files = site_files()?.into_iter();
    let holders = files.filter(|(_, bytes)| String::from_utf8_lossy(bytes).contains(&folder));
    let holders: Vec<_> = holders.map(|(name, _)| name).collect();
    ensure!(holders == ["worker_bg.wasm"], "only the worker may hold {folder}, not {holders:?}");
    Ok(())
}

fn in_tests(line: &str) -> Result<()> {
    command(line).current_dir(project("tests")).run()
}

pub(crate) fn bench(options: &[&str]) -> Result<()> {
    tools::for_browser()?;
    if !options.contains(&"--tune") && !options.contains(&"--no-build") {
        compile::site(Profile::Release)?;
        crate::npm::pack()?;
    }
    let options = options.iter().filter(|&&option| option != "--no-build");
    command("node tests/bench/run.mjs")
        .args(options)
        .env("CUBARIUM_XTASK", env::current_exe()?)
        .run()
}

/// Fuzzes each target in turn, or all of them if none is named.
pub(crate) fn fuzz(seconds: u32, targets: &[&str]) -> Result<()> {
    tools::for_fuzzing()?;
    let all = command("cargo fuzz list --fuzz-dir tests/fuzz").read();
    let all = all.context("`cargo fuzz list` failed")?;
    let targets = if targets.is_empty() { all.lines().collect() } else { targets.to_vec() };
    for name in targets {
        step(&format!("Fuzzing {name} for {seconds} s"));
        let corpus = target(&format!("fuzz/corpus/{name}"));
        fs::create_dir_all(&corpus)?;
        // The parsers have no unsafe code, and without a sanitizer stable Rust will do.
        command("cargo fuzz run --fuzz-dir tests/fuzz --sanitizer none --codegen-units 16")
            .arg("--target-dir")
            .arg(target("fuzz"))
            .arg(name)
            .args([corpus, project(&format!("tests/fuzz/seeds/{name}"))])
            .args(["--", "-timeout=10", "-verbosity=0", "-print_funcs=0", "-print_final_stats=1"])
            .arg(format!("-max_total_time={seconds}"))
            .run()?;
    }
    Ok(())
}
