//! The container's entry point, in a plain shell.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::folder::Folder;

/// Returns what the script says of a failed `run`, and its status once it is told to stop.
fn after_failing_with(settings: &str) -> (String, Option<i32>) {
    let folder = Folder::new();
    folder.write(".env", settings);
    folder.write("notes.txt", "This is no database.");
    let programs = Path::new(env!("CARGO_BIN_EXE_duelbot")).parent().unwrap();
    let mut script = Command::new("sh")
        .args([
            concat!(env!("CARGO_MANIFEST_DIR"), "/deploy/entrypoint.sh"),
            "run",
        ])
        .current_dir(folder.path(""))
        .env_clear()
        .env("PATH", format!("{}:{}", programs.display(), env!("PATH")))
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(script.stderr.take().unwrap()).lines();
    let said = lines.find(|line| line.as_ref().unwrap().starts_with("duelbot failed"));

    assert_eq!(script.try_wait().unwrap(), None, "it waits");
    let stop = format!("kill {}", script.id());
    Command::new("sh").args(["-c", &stop]).status().unwrap();
    (said.unwrap().unwrap(), script.wait().unwrap().code())
}

#[test]
fn a_wrong_setting_is_never_retried() {
    let (said, status) = after_failing_with("DISCORD_TOKEN=");
    assert!(said.contains("a restart will not help"), "{said}");
    assert_eq!(status, Some(78));
}

#[test]
fn any_other_failure_is_retried_after_a_delay() {
    let settings = "DISCORD_TOKEN=x\nDATABASE_URL=notes.txt\nDISCORD_API_URL=http://127.0.0.1:0";
    let (said, status) = after_failing_with(settings);
    assert!(said.contains("waiting 120 seconds"), "{said}");
    assert_eq!(status, Some(1));
}
