//! The `cubarium` command, as a script meets it.

mod rooms;
mod solve;
#[cfg(target_os = "linux")]
mod streams;

use std::io::Write;
use std::process::{Command, Stdio};

/// The exit status, standard output and standard error.
fn cubarium(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cubarium"));
    command.args(arguments).env("CUBARIUM_CACHE", "");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // Written from a thread, or a long batch would fill both pipes.
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[track_caller]
fn prints(arguments: &[&str]) -> String {
    let (status, output, notes) = cubarium(arguments, b"");
    assert_eq!(status, 0, "{output}{notes}");
    output
}
