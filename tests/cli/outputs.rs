//! No subcommand overwrites its own input, and `-` is standard output.

use std::fs::{self, File};

use crate::folder::{Folder, finish};
use crate::replay::record;

#[test]
fn render_refuses_to_write_over_its_record_by_any_name() {
    let folder = Folder::new();
    let record = record(3).to_string();
    folder.write("game.json", &record);
    fs::hard_link(folder.path("game.json"), folder.path("link.png")).unwrap();

    for [out, input] in [
        ["game.json", "game.json"],
        ["./game.json", "game.json"],
        ["link.png", "game.json"],
        ["game.json", "-"],
    ] {
        let mut render = folder.command(&["render", "--out", out, input]);
        let ran = finish(render.stdin(File::open(folder.path("game.json")).unwrap()));
        assert_eq!(ran.status, Some(1));
        assert!(ran.err.contains("would overwrite the input"), "{ran:?}");
    }
    assert_eq!(
        fs::read_to_string(folder.path("game.json")).unwrap(),
        record
    );
}

#[test]
fn render_writes_to_standard_output() {
    let folder = Folder::new();
    folder.write("game.json", record(3).to_string());
    let mut render = folder.command(&["render", "--out", "-", "game.json"]);
    assert!(render.output().unwrap().stdout.starts_with(b"\x89PNG"));
    assert!(!folder.path("-").exists());
}

#[test]
fn nothing_is_appended_to_the_database() {
    let folder = Folder::new();
    folder.write("duelbot.db", "the games");
    for args in [&["export"][..], &["backup", "-"]] {
        let database = File::options().append(true).open(folder.path("duelbot.db"));
        let ran = finish(folder.command(args).stdout(database.unwrap()));
        assert!(ran.err.contains("would overwrite the input"), "{ran:?}");
    }
}

#[cfg(feature = "trainer")]
#[test]
fn train_keeps_its_weights_off_its_checkpoint() {
    let ran = Folder::new().run(&["train", "--checkpoint", "saved", "--out", "./saved"]);
    assert!(ran.err.contains("would overwrite the input"), "{ran:?}");
}
