//! Sets up, builds, serves, tests and measures the project.

mod checks;
mod command;
mod compile;
mod npm;
mod package;
mod tools;

use std::process::ExitCode;

use anyhow::{Context, Result};

use compile::Profile;

const USAGE: &str = "\
usage: cargo xtask COMMAND

  serve [--dev] [--port N]   build the site and serve it on this machine
  dist [--dev]               write the site to dist/, pack it and the npm package, and print its size
  test                       run every check: lints, Rust tests, size limits, browser tests
  lint                       run only the formatters, linters and type checker
  bench [SUITE...]           measure the release build against its peers
      --quick                  on small samples
      --only PART              only the parts of a suite with this in their name
      --tune                   with a worker that is quick to rebuild, and dist/ as it is
      --no-build               with dist/ as it is
      --cpu                    by CPU time, for a busy machine
      --against DIR            against the worker of the site in DIR, and not against peers
      --baseline DIR           the site of release 0.1.0, as the peer of the suite `optimal`
      --data DIR               the folder of real photos and colours, for the suite `scan`
    --seconds N              how long --against may take; nine minutes by default
  fuzz [SECONDS [TARGET...]] fuzz each parser, for five minutes unless told otherwise

--dev is quick to build and slow to run. Each command installs the tools that it lacks.";

const DEFAULT_PORT: u16 = 8080;

fn run(arguments: &[&str]) -> Result<ExitCode> {
    match arguments {
        ["serve", options @ ..] => {
            let (profile, port) = match options {
                [] => (Profile::Release, None),
                ["--dev"] => (Profile::Dev, None),
                ["--port", port] => (Profile::Release, Some(port)),
                ["--dev", "--port", port] | ["--port", port, "--dev"] => (Profile::Dev, Some(port)),
                _ => return Ok(wrong_usage()),
            };
            let port =
                port.map(|port| port.parse()).transpose().context("--port takes a number")?;
            let ports = port.map_or(DEFAULT_PORT..=DEFAULT_PORT + 20, |port| port..=port);
            compile::serve(profile, ports)?;
        }
        ["dist", "--dev"] => {
            compile::site(Profile::Dev)?;
            npm::pack()?;
        }
        ["dist"] => {
            compile::site(Profile::Release)?;
            package::Sizes::measure()?.print();
            package::archive()?;
            npm::pack()?;
        }
        ["test"] => checks::test()?,
        ["lint"] => checks::lint()?,
        ["bench", options @ ..] => checks::bench(options)?,
        ["fuzz"] => checks::fuzz(300, &[])?,
        ["fuzz", seconds, targets @ ..] => {
            checks::fuzz(seconds.parse().context("SECONDS is a number")?, targets)?;
        }
        // The benchmark harness asks for a crate's wasm when a suite first needs it.
        ["bind", package, profile] => println!("{}", compile::bind(package, profile)?.display()),
        ["help" | "--help" | "-h"] => println!("{USAGE}"),
        _ => return Ok(wrong_usage()),
    }
    Ok(ExitCode::SUCCESS)
}

fn wrong_usage() -> ExitCode {
    eprintln!("{USAGE}");
    ExitCode::from(2)
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    run(&arguments).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
