//! `duelbot backup`, `check` and `restore`, on a database of the first release.

use std::fs;

use crate::folder::Folder;

const DATABASE: &[u8] = include_bytes!("../formats/3/duelbot.db");

fn with_database() -> Folder {
    let folder = Folder::new();
    folder.write("duelbot.db", DATABASE);
    folder
}

#[test]
fn check_passes_the_database_and_its_backup_and_changes_neither() {
    let folder = with_database();
    let database = folder.run(&["check"]);
    assert!(database.out.contains("no checksum"), "{database:?}");
    assert_eq!(folder.run(&["backup", "copy.db"]).status, Some(0));
    let copy = folder.run(&["check", "copy.db"]);
    assert!(copy.out.contains("matches its checksum"), "{copy:?}");

    assert_eq!([database.status, copy.status], [Some(0); 2]);
    assert!(fs::read(folder.path("duelbot.db")).unwrap() == DATABASE);
}

#[test]
fn a_backup_passes_through_the_standard_streams() {
    let backup = with_database().command(&["backup", "-"]).output().unwrap();
    assert!(backup.status.success() && backup.stderr.starts_with(b"Saved "));

    let folder = Folder::new();
    let check = folder.run_with_input(&["check", "-"], &backup.stdout);
    assert!(check.out.starts_with("standard input holds"), "{check:?}");
    let restore = folder.run_with_input(&["restore", "-"], &backup.stdout);
    assert!(restore.out.starts_with("Restored "), "{restore:?}");
    assert_eq!(folder.run(&["export"]).status, Some(0));

    let short = &backup.stdout[..backup.stdout.len() - 100];
    let refused = folder.run_with_input(&["restore", "-"], short);
    assert_eq!(refused.status, Some(1));
    assert!(refused.err.contains("nothing was restored"), "{refused:?}");
    let damaged = [&backup.stdout[..backup.stdout.len() - 2], b"x\n"].concat();
    let salvaged = folder.run_with_input(&["restore", "--salvage", "-"], damaged);
    assert_eq!(salvaged.status, Some(0), "{salvaged:?}");
}

#[test]
fn a_backup_whose_reader_goes_away_is_a_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let folder = with_database();
    let ran = crate::folder::finish(folder.command(&["backup", "-"]).stdout(writer));
    assert_eq!(ran.status, Some(1));
    assert!(ran.err.contains("cannot write the whole backup"), "{ran:?}");
}

#[test]
fn every_subcommand_names_a_damaged_game() {
    let mut bytes = DATABASE.to_vec();
    let is_move = |it: &[u8]| it == b"discard ";
    let at = bytes.windows(8).rposition(is_move).unwrap();
    bytes[at] = b'D' + 1;
    let folder = Folder::new();
    folder.write("duelbot.db", bytes);

    for (args, status) in [
        (&["check"][..], 1),
        (&["backup", "copy.db"], 1),
        (&["restore", "copy.db"], 0),
    ] {
        let ran = folder.run(args);
        assert!(ran.err.contains("cannot be replayed"), "{ran:?}");
        assert_eq!(ran.status, Some(status), "{ran:?}");
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_restore_leaves_no_copy_and_the_database_as_it_was() {
    use std::io::Write;
    use std::process::{Command, Stdio};

    for signal in ["INT", "TERM"] {
        let (folder, temporary) = (with_database(), Folder::new());
        let mut restore = folder.command(&["restore", "-"]);
        restore.env("TMPDIR", temporary.path(""));
        let restore = restore.stdin(Stdio::piped()).stderr(Stdio::piped());
        let mut restore = restore.spawn().unwrap();
        // This is more than a pipe holds, so the copy has begun once it is written.
        let mut input = restore.stdin.take().unwrap();
        input.write_all(DATABASE).unwrap();
        assert_eq!(temporary.path("").read_dir().unwrap().count(), 1);

        let kill = format!("kill -{signal} {}", restore.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        let ended = restore.wait_with_output().unwrap();
        assert!(ended.stderr.ends_with(b"restored: interrupted\n"));
        assert_eq!(temporary.path("").read_dir().unwrap().count(), 0);
        assert!(fs::read(folder.path("duelbot.db")).unwrap() == DATABASE);
    }
}
