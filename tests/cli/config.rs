//! `duelbot config`.

use crate::folder::{Folder, finish};

const TOKEN: &str = "MTIz.GaBcDe.s3cr3t";

#[test]
fn it_shows_the_databases_whole_path_and_masks_the_token() {
    let folder = Folder::new();
    let settings = format!("DISCORD_TOKEN=Bot {TOKEN}\nDATABASE_URL=my games/duel.db\nTYPO=1");
    folder.write(".env", settings);
    let ran = finish(folder.command(&["config"]).env("DUELBOT_CONTACT", TOKEN));

    let database = folder.path("my games/duel.db");
    for shown in [
        "********  (from line 1 of .env)",
        &format!("{}  (from line 2 of .env)", database.display()),
        "********  (from the environment)",
        "info  (default)",
        "Ignored: line 3 of .env",
    ] {
        assert!(ran.out.contains(shown), "{shown} in {ran:?}");
    }
    assert!(!ran.out.contains(TOKEN) && !database.exists());
}

#[test]
fn a_faulty_line_is_named_and_not_shown() {
    let folder = Folder::new();
    folder.write(".env", format!("# My bot\n{TOKEN}\n"));
    let ran = folder.run(&["config"]);
    assert_ne!(ran.status, Some(0));
    assert!(ran.err.starts_with("error: line 2 of .env: expected NAME="));
    assert!(!ran.err.contains(TOKEN));
}

#[test]
fn a_database_that_cannot_be_written_is_a_wrong_setting() {
    let folder = Folder::new();
    folder.write(".env", "DATABASE_URL=.");
    let ran = folder.run(&["run"]);
    assert_eq!(ran.status, Some(78));
    assert!(ran.err.contains("is a folder"), "{ran:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_standard_error_leaves_the_exit_status_as_it_is() {
    let folder = Folder::new();
    let full = std::fs::File::create("/dev/full").unwrap();
    assert_eq!(
        finish(folder.command(&["run"]).stderr(full)).status,
        Some(78)
    );
}
