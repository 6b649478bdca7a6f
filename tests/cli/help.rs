//! `--help` and `--version`.

use crate::folder::Folder;

#[test]
fn help_and_version_work_on_every_subcommand_even_with_a_broken_env_file() {
    let folder = Folder::new();
    folder.write(".env", "rubbish");
    let help = folder.run(&["--help"]).out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    let names: Vec<&str> = names.filter(|&name| name != "help").collect();
    assert!(names.contains(&"replay"), "{help}");

    for name in names {
        let help = folder.run(&[name, "--help"]);
        assert!(help.out.contains("Usage: duelbot"), "{help:?}");
        let version = folder.run(&[name, "--version"]);
        assert!(version.out.contains(env!("CARGO_PKG_VERSION")));
        assert_eq!([help.status, version.status], [Some(0); 2]);
    }
}
