//! Settings as people really write them.

use strum::VariantArray;

use super::*;

const TOKEN: &str = "MTIz.GaBcDe.s3cr3t-part_9";
const CLEAN: &str = "DISCORD_TOKEN=MTIz.GaBcDe.s3cr3t-part_9\nDATABASE_URL=moje gry/żółw.db\n";

fn with_environment(file: &[u8], variables: &[(&str, &str)]) -> anyhow::Result<Settings> {
    let environment = |name: &str| {
        let found = variables.iter().find(|(known, _)| *known == name);
        found.map(|(_, value)| value.into())
    };
    Settings::read(&Sources::new(file, environment)?)
}

fn read(file: impl AsRef<[u8]>) -> Settings {
    with_environment(file.as_ref(), &[]).unwrap()
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    format!("{:#}", with_environment(file.as_ref(), &[]).unwrap_err())
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn a_clean_file_is_read() {
    let settings = read(CLEAN);
    assert_eq!(settings.require_token().unwrap().expose(), TOKEN);
    assert_eq!(settings.database, Path::new("moje gry/żółw.db"));
}

#[test]
fn the_example_explains_every_setting_and_changes_none() {
    let example = include_str!("../../.env.example");
    assert_eq!(read(example), Settings::default());
    for key in Key::VARIANTS {
        assert!(example.contains(&format!("{key}=")), "{key} is missing");
    }
}

#[test]
fn every_encoding_and_line_end_reads_the_same() {
    let marked = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    for file in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        CLEAN.replace('\n', "\r").into_bytes(),
        CLEAN.trim_end().into(),
        [b"# \xbf\xf3\xb3w in Windows-1250\n", CLEAN.as_bytes()].concat(),
    ] {
        assert_eq!(read(file), read(CLEAN));
    }
}

#[test]
fn a_line_that_powershell_appended_to_the_example_counts() {
    let appended = utf16(&format!("DISCORD_TOKEN={TOKEN}\r\n"), u16::to_le_bytes);
    let settings = read([b"DISCORD_TOKEN=\n", &appended[..]].concat());
    assert_eq!(settings.token, Some(Secret::new(TOKEN)));
}

#[test]
fn two_files_that_were_joined_on_windows_read_as_one() {
    // Notepad starts a file with a byte-order mark, and `copy a+b` ends the result with Ctrl-Z.
    let joined = format!("\u{feff}{}\u{1a}", CLEAN.replacen('\n', "\r\n\u{feff}", 1));
    assert_eq!(read(joined), read(CLEAN));
}

#[test]
fn daily_backups_go_beside_the_database_unless_told_otherwise() {
    let settings = read(CLEAN);
    assert_eq!(settings.keep_backups, 7);
    assert_eq!(settings.backup_folder, Path::new("moje gry/backups"));

    let settings = read("DUELBOT_KEEP_BACKUPS=30\nDUELBOT_BACKUP_FOLDER=/mnt/usb disk/");
    assert_eq!(settings.keep_backups, 30);
    assert_eq!(settings.backup_folder, Path::new("/mnt/usb disk"));
}

#[test]
fn every_way_to_write_the_token_reads_the_same() {
    for line in [
        "DISCORD_TOKEN=\"@\"",
        "DISCORD_TOKEN='@'",
        "DISCORD_TOKEN=“@”",
        "DISCORD_TOKEN=<@>",
        "export DISCORD_TOKEN=@",
        "set DISCORD_TOKEN=@",
        "$env:DISCORD_TOKEN = \"@\"",
        "\"DISCORD_TOKEN=@\" ",
        "  DISCORD_TOKEN\t=\u{a0}@\u{200b}  ",
        "discord_token=@",
        "DISCORD_TOKEN=Bot @",
        "DISCORD_TOKEN=\"bot  @\" # mine",
        "DISCORD_TOKEN=@ #mine",
        "DISCORD_TOKEN=@\nDISCORD_TOKEN=@",
        "OTHER=\"$x\" y\nDISCORD_TOKEN=@",
    ] {
        let token = read(line.replace('@', TOKEN)).token;
        assert_eq!(token, Some(Secret::new(TOKEN)), "{line}");
    }
}

#[test]
fn the_database_is_a_path_or_a_url() {
    for (text, path) in [
        ("sqlite://games.db", "games.db"),
        ("sqlite:games.db?mode=rwc", "games.db"),
        ("sqlite:///srv/my%20bot/games.db", "/srv/my bot/games.db"),
        (r"C:\new folder\games.db", r"C:\new folder\games.db"),
        (r#""C:\new\games.db""#, r"C:\new\games.db"),
        ("100%25/o'hara#2.db # a comment", "100%25/o'hara#2.db"),
        ("'$money.db'", "$money.db"),
    ] {
        let database = read(format!("DATABASE_URL={text}")).database;
        assert_eq!(database, Path::new(path));
    }
    let in_home = std::env::home_dir().map(|home| home.join("games.db"));
    assert_eq!(Some(read("DATABASE_URL=~/games.db").database), in_home);
}

#[test]
fn addresses_take_their_usual_forms() {
    for text in ["9184", "localhost:9184", "127.0.0.1:9184"] {
        let address = read(format!("DUELBOT_METRICS_ADDRESS={text}")).metrics_address;
        assert_eq!(address, "127.0.0.1:9184".parse().ok());
    }
    for end in ["", "/", "/api/v10/"] {
        let url = read(format!("DISCORD_API_URL=http://127.0.0.1:81{end}")).api_url;
        assert_eq!(url.as_deref(), Some("http://127.0.0.1:81"));
    }
}

#[test]
fn the_environment_comes_first_unless_it_is_empty() {
    let variables = [("DATABASE_URL", "\"other.db\"\r"), ("DISCORD_TOKEN", "")];
    let settings = with_environment(CLEAN.as_bytes(), &variables).unwrap();
    assert_eq!(settings.database, Path::new("other.db"));
    assert_eq!(settings.token, Some(Secret::new(TOKEN)));
}

#[test]
fn what_is_ambiguous_or_wrong_names_its_line_and_never_its_value() {
    for (line, cause) in [
        ("@", "expected NAME=value"),
        ("DISCORD_TOKEN: @", "expected NAME=value"),
        ("DISCORD_TOKEN=\"@", "not closed"),
        ("DISCORD_TOKEN=\"@\" more", "after its closing quote"),
        ("DISCORD_TOKEN=@ more", "one word"),
        ("DISCORD_TOKEN=@\"", "one word"),
        ("RUST_LOG=debug", "another value on line 1"),
        ("DATABASE_URL=$HOME/@", "not expanded"),
        ("DATABASE_URL=postgres://me:@@host/db", "SQLite"),
        ("DATABASE_URL=sqlite::memory:", "would be lost"),
        ("DATABASE_URL=data/", "names no file"),
        ("DUELBOT_CONTACT=ask in #duel", "could start a comment"),
        ("DUELBOT_PRIVACY_URL=@", "web address"),
        ("DISCORD_API_URL=ftp://@", "web address"),
        ("DUELBOT_METRICS_ADDRESS=@", "expected a port"),
        ("DUELBOT_DELETE_SERVERS_AFTER_DAYS=0", "from 1 up"),
        ("DUELBOT_KEEP_BACKUPS=-1", "or 0 to make none"),
    ] {
        let message = refusal(format!("RUST_LOG=info\n\n{}", line.replace('@', TOKEN)));
        assert!(message.starts_with("line 3 of .env: "), "{message}");
        assert!(message.contains(cause), "{message}");
        assert!(!message.contains(TOKEN), "{message}");
    }
}

#[test]
fn a_path_in_a_legacy_encoding_is_refused_rather_than_misread() {
    assert!(refusal(b"DATABASE_URL=\xbf\xf3\xb3w.db").contains("save it as UTF-8"));
}

#[test]
fn a_misspelt_log_level_is_refused() {
    for typo in ["verbose", "duelbot:debug", "warn, verbose"] {
        assert!(refusal(format!("RUST_LOG={typo}")).contains("expected error, warn"));
    }
}

#[test]
fn a_log_filter_may_have_spaces_around_its_commas() {
    for filter in [
        "warn,duelbot::store=debug",
        "a::b=debug,info",
        "warn,ż=debug",
    ] {
        for comma in [",", ", ", " ,\u{a0}"] {
            let settings = read(format!("RUST_LOG={}", filter.replace(',', comma)));
            assert_eq!(settings.log_filter, filter);
        }
    }
}

#[test]
fn quotes_that_are_no_pair_stay_in_a_variable() {
    let contact = r#""Ann" or "Bob""#;
    let settings = with_environment(b"", &[("DUELBOT_CONTACT", contact)]).unwrap();
    assert_eq!(settings.contact.as_deref(), Some(contact));
}

#[test]
fn a_huge_file_is_refused() {
    assert!(refusal(vec![b'#'; 2 << 20]).contains("limit of 1 MiB"));
}

#[test]
fn without_a_token_it_says_how_to_get_one() {
    let message = Settings::default().require_token().unwrap_err().to_string();
    assert!(message.contains("discord.com/developers/applications"));
}
