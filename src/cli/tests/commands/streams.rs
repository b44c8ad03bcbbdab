//! Streams that are full or closed, and threads that cannot start.

use std::fs::File;
use std::io::Write;
use std::process::{Command, Stdio};

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cubarium"));
    command.args(arguments).env("CUBARIUM_CACHE", "");
    command
}

#[test]
fn a_full_standard_error_changes_no_result() {
    for arguments in [
        &["census", "2x2x2", "--depth", "2"][..],
        &["show", "4x4x4", "r"],
        &["show", "3x3x3", "Q"],
        &["magic", "build", "--order", "3", "--class", "simple"],
        &["sudoku", "make", "BAG", "--seed", "1"],
    ] {
        let heard = command(arguments).output().unwrap();
        let unheard =
            command(arguments).stderr(File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!((unheard.status, unheard.stdout), (heard.status, heard.stdout), "{arguments:?}");
    }
}

#[test]
fn a_closed_pipe_keeps_the_status_earned_so_far() {
    for (input, status) in [("R\n", 0), ("Q\nR\n", 1)] {
        let mut child = command(&["solve", "2x2x2"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(status), "{input}");
    }
}

#[test]
fn a_thread_that_cannot_start_is_an_error() {
    let mut proof =
        command(&["solve", "3x3x3", "R U2 F' L D B2 R' F U' L2 D2 B R2 U F2 L'", "--optimal"]);
    // No machine has room for such a stack.
    let output = proof.env("RUST_MIN_STACK", (1_u64 << 60).to_string()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stdout.starts_with(b"error: No thread could be started"));
}
