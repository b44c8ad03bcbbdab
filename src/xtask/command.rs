//! Running other programs, with the project's own tools first on their path.

use std::env;
use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// A path in the project.
pub(crate) fn project(path: &str) -> PathBuf {
    // Cargo sets this when it runs us, which stays true if the project has been moved.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).ancestors().nth(2).expect("xtask is in src/").join(path)
}

/// A path in Cargo's output folder.
pub(crate) fn target(path: &str) -> PathBuf {
    let folder = env::var("CARGO_TARGET_DIR").unwrap_or("target".to_owned());
    project(&folder).join(path)
}

fn search_path() -> Vec<PathBuf> {
    // On Windows, conda puts programs under `Library`.
    let own = [
        "bin",
        "conda/bin",
        "conda/Library/bin",
        "rust/bin",
        "rust/Library/bin",
        "npm/node_modules/.bin",
    ];
    let own = own.map(|folder| project(".tools").join(folder));
    own.into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap_or_default())).collect()
}

/// Where a program is, if it is installed.
pub(crate) fn find(program: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd", ".bat"] } else { &[""] };
    let names: Vec<_> = endings.iter().map(|ending| format!("{program}{ending}")).collect();
    let in_folder = |folder: PathBuf| names.iter().map(move |name| folder.join(name));
    search_path().into_iter().flat_map(in_folder).find(|path| path.is_file())
}

/// A program and its arguments, separated by spaces, to be run in the project's root.
pub(crate) fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let program = words.next().expect("a command names a program");
    let mut command = Command::new(find(program).unwrap_or(program.into()));
    command.args(words).current_dir(project(""));
    command.env("PATH", env::join_paths(search_path()).expect("no folder has a separator"));
    command.env("PLAYWRIGHT_BROWSERS_PATH", project(".tools/browsers"));
    // This names the Cargo that ran us, which may not be the one that can build wasm.
    command.env_remove("CARGO");
    command
}

pub(crate) trait Run {
    /// Runs it in sight, and fails if it does.
    fn run(&mut self) -> Result<()>;

    /// Runs it in our place where the system can, so that stopping us stops it.
    fn replace_us(&mut self) -> Result<()>;

    /// Runs what has a fallback. It shows only Cargo's progress, and leaves the rest in the error.
    fn attempt(&mut self) -> Result<()>;

    /// What it prints, if it can be run and succeeds.
    fn read(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("could not run `{}`", line(self)))?;
        ensure!(status.success(), "`{}` failed", line(self));
        Ok(())
    }

    fn replace_us(&mut self) -> Result<()> {
        #[cfg(unix)]
        return Err(std::os::unix::process::CommandExt::exec(self).into());
        #[cfg(not(unix))]
        return self.run();
    }

    fn attempt(&mut self) -> Result<()> {
        let mut child = self.stdout(Stdio::null()).stderr(Stdio::piped()).spawn()?;
        let mut complaints = String::new();
        for text in BufReader::new(child.stderr.take().expect("it is piped")).split(b'\n') {
            let text = String::from_utf8_lossy(&text?).into_owned();
            if text.contains("Compiling") {
                eprintln!("{text}");
            } else {
                complaints.extend(["\n", &text]);
            }
        }
        ensure!(child.wait()?.success(), "`{}` failed{complaints}", line(self));
        Ok(())
    }

    fn read(&mut self) -> Option<String> {
        let output = self.stderr(Stdio::null()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

/// A command as one would type it.
fn line(command: &Command) -> String {
    let name = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> = std::iter::once(name).chain(command.get_args()).collect();
    words.join(OsStr::new(" ")).display().to_string()
}

/// Says what is about to happen.
pub(crate) fn step(description: &str) {
    eprintln!("==> {description}");
}
