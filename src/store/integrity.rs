//! Finds rows that SQLite can read but that make no sense, chiefly by replaying every game.

use sqlx::Connection as _;

use super::{Connection, Error, Result, games, moves};
use crate::ids::GameId;
use crate::record::commitment;

/// One sentence for each damaged game, and for each table whose rows refer to missing ones.
pub async fn find_damage(db: &mut Connection) -> Result<Vec<String>> {
    let mut damage = Vec::new();
    // A game that was closed for its damage has been dealt with.
    let ids = sqlx::query_scalar("SELECT id FROM games WHERE ending IS NOT 'damaged' ORDER BY id");
    for id in ids.fetch_all(&mut *db).await? {
        // The bot may be running, and a move must not come between two of the queries.
        let mut snapshot = db.begin().await?;
        match check_game(&mut snapshot, id).await {
            Err(error @ Error::Damaged { .. }) => damage.push(error.to_string()),
            other => other?,
        }
        snapshot.rollback().await?;
    }

    let orphans = sqlx::query_as::<_, (String, String)>(
        r#"SELECT DISTINCT "table", parent FROM pragma_foreign_key_check"#,
    );
    for (table, parent) in orphans.fetch_all(db).await? {
        damage.push(format!(
            "the table {table} refers to rows that are missing from {parent}"
        ));
    }
    Ok(damage)
}

async fn check_game(db: &mut Connection, id: GameId) -> Result<()> {
    let Some(duel) = games::find(db, id).await? else {
        return Ok(());
    };
    let game = moves::replay(db, id).await?;
    let require = |holds: bool, cause| holds.then_some(()).ok_or_else(|| Error::damaged(id, cause));

    let hash = commitment(game.deal(), &moves::salt(db, id).await?);
    require(hash == duel.commitment, "its deal does not match its hash")?;
    require(game.steps().len() == duel.ply, "some moves are missing")?;

    let played_out = game.table().outcome().map(|it| (it.by, it.winner));
    let recorded = duel
        .conclusion
        .and_then(|it| Some((it.cause.victory()?, it.winner)));
    require(
        played_out == recorded,
        "its moves do not lead to its result",
    )?;
    require(
        !duel.is_open() || duel.turn == game.table().seat(),
        "the wrong player is on turn",
    )
}
