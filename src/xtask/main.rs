//! Sets up, builds, serves, tests and measures the project.

mod command;
mod compile;
mod site;
mod tools;

use std::process::ExitCode;

use anyhow::{Result, bail};

const USAGE: &str = "\
usage: cargo xtask COMMAND

  dist [--dev]      write the site to dist/; --dev is quick to build and slow to run";

fn run(arguments: &[&str]) -> Result<()> {
    match arguments {
        ["dist", "--dev"] => compile::development_site(),
        _ => bail!("{USAGE}"),
    }
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}
