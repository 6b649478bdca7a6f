//! The bot's own backups.

use std::fs;
use std::num::NonZero;

use super::{assert_refused, execute, made, names_in};
use crate::clock::{Span, Time};
use crate::store::file::{DailyBackups, Database};

/// 2027-01-15, 08:00 UTC.
const START: Time = Time(1_800_000_000);

#[tokio::test]
async fn only_the_newest_are_kept_and_no_other_file_is_touched() {
    let (folder, path) = made().await;
    let folder = folder.path().join("backups");
    let backups = DailyBackups::new(&path, folder.clone(), NonZero::new(2).unwrap());
    assert_eq!(backups.newest(START).unwrap(), None);
    fs::create_dir(&folder).unwrap();
    for name in ["2020-01-01.db", "other-daily-2020-01-01T000000Z.db"] {
        fs::write(folder.join(name), "").unwrap();
    }

    let db = Database::open(&path).await.unwrap();
    for day in 0..4 {
        backups.make(&db, START + Span::days(day)).await.unwrap();
    }
    assert_eq!(
        names_in(&folder),
        [
            "2020-01-01.db",
            "duel-daily-2027-01-17T080000Z.db",
            "duel-daily-2027-01-18T080000Z.db",
            "other-daily-2020-01-01T000000Z.db",
        ]
    );
    let newest = |now| backups.newest(now).unwrap().map(|(time, _)| time);
    assert_eq!(newest(START + Span::days(9)), Some(START + Span::days(3)));
    assert_eq!(newest(START), None, "those are from the future");
}

#[tokio::test]
async fn a_backup_that_fails_its_check_leaves_nothing_and_displaces_no_good_one() {
    let (folder, path) = made().await;
    let folder = folder.path().join("backups");
    let backups = DailyBackups::new(&path, folder.clone(), NonZero::<u16>::MIN);
    let db = Database::open(&path).await.unwrap();
    backups.make(&db, START).await.unwrap();

    execute(&path, "DROP INDEX games_open").await;
    let next = backups.make(&db, START + Span::days(1)).await;
    assert_refused(next, "the definition of games_open has changed");
    assert_eq!(names_in(&folder), ["duel-daily-2027-01-15T080000Z.db"]);
}
