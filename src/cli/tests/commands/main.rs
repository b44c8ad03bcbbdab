//! The `cubarium` command, as a script meets it.

mod rooms;
mod solve;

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
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[track_caller]
fn prints(arguments: &[&str]) -> String {
    let (status, output, notes) = cubarium(arguments, b"");
    assert_eq!(status, 0, "{output}{notes}");
    output
}
