//! Deletes all that is stored of one server.
//!
//! It finds the rows from the schema, so that a new table is covered without a change here: a row
//! belongs to a server if its `guild` column says so, or if it refers to a row that does.

use sqlx::AssertSqlSafe;

use crate::ids::GuildId;
use crate::store::{Connection, Result, game_threads, locations};

/// A row that refers to a game goes with that game and never without it, whatever its `guild`.
const TABLES_BY_SERVER: &str = r#"
    SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' AND columns.name = 'guild'
        AND 'games' NOT IN (SELECT "table" FROM pragma_foreign_key_list(tables.name))"#;

/// A foreign key that names no column of its parent means the primary key.
const FOREIGN_KEYS: &str = r#"
    SELECT tables.name AS child, keys."table" AS parent,
        group_concat('"' || keys."from" || '"' ORDER BY seq) AS child_columns,
        group_concat('"' || coalesce(keys."to", columns.name) || '"' ORDER BY seq) AS parent_columns
    FROM sqlite_schema AS tables, pragma_foreign_key_list(tables.name) AS keys
    LEFT JOIN pragma_table_info(keys."table") AS columns ON columns.pk = seq + 1
    WHERE tables.type = 'table'
    GROUP BY tables.name, keys.id"#;

#[derive(sqlx::FromRow)]
struct ForeignKey {
    child: String,
    parent: String,
    child_columns: String,
    parent_columns: String,
}

/// Players' ids and preferences remain, as they belong to no server, and so does a ban.
pub async fn delete(db: &mut Connection, guild: GuildId) -> Result<()> {
    locations::erase_boards_on(db, guild).await?;
    game_threads::delete_those_of_boards_on(db, guild).await?;
    let keys: Vec<ForeignKey> = sqlx::query_as(FOREIGN_KEYS).fetch_all(&mut *db).await?;
    let tables = sqlx::query_scalar::<_, String>(TABLES_BY_SERVER);
    let mut statements = Vec::new();
    for table in tables.fetch_all(&mut *db).await? {
        statements.extend(deletions(&keys, &[], &table, "guild = ?1"));
    }
    statements.extend(deletions(&keys, &[], "guilds", "id = ?1"));
    for statement in statements {
        // The names in it come from the schema, and the server's id is bound.
        let query = sqlx::query(AssertSqlSafe(statement)).persistent(false);
        query.bind(guild).execute(&mut *db).await?;
    }
    Ok(())
}

/// The statements that delete a table's rows, after those that delete the rows referring to them.
/// `ancestors` are the tables that led here, which a cycle of references must not visit again.
fn deletions(keys: &[ForeignKey], ancestors: &[&str], table: &str, condition: &str) -> Vec<String> {
    let path = [ancestors, &[table]].concat();
    let mut statements = Vec::new();
    for key in keys {
        if key.parent == table && !path.contains(&key.child.as_str()) {
            let refers_to_them = format!(
                "({}) IN (SELECT {} FROM {table} WHERE {condition})",
                key.child_columns, key.parent_columns
            );
            statements.extend(deletions(keys, &path, &key.child, &refers_to_them));
        }
    }
    statements.push(format!("DELETE FROM {table} WHERE {condition}"));
    statements
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Database;

    async fn tables_with_rows(db: &mut Connection) -> Vec<String> {
        let all = "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name";
        let all: Vec<String> = sqlx::query_scalar(all).fetch_all(&mut *db).await.unwrap();
        let mut filled = Vec::new();
        for table in all {
            let has_rows = AssertSqlSafe(format!("SELECT EXISTS (SELECT 1 FROM {table})"));
            let has_rows = sqlx::query_scalar(has_rows).fetch_one(&mut *db).await;
            filled.extend(has_rows.is_ok_and(|it: bool| it).then_some(table));
        }
        filled
    }

    #[tokio::test]
    async fn nothing_is_left_of_a_server_with_games_ratings_and_a_league() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("duelbot.db");
        std::fs::write(&file, include_bytes!("../../../tests/formats/3/duelbot.db")).unwrap();
        let database = Database::open(&file).await.unwrap();
        let mut tx = database.write().await.unwrap();
        let server = sqlx::query_scalar("SELECT guild FROM games");
        let server: GuildId = server.fetch_one(&mut *tx).await.unwrap();

        let before = tables_with_rows(&mut tx).await;
        delete(&mut tx, GuildId(server.0 + 1)).await.unwrap();
        assert_eq!(tables_with_rows(&mut tx).await, before);

        delete(&mut tx, server).await.unwrap();
        let of_no_server = [
            "_sqlx_migrations",
            "heartbeat",
            "players",
            "sqlite_sequence",
        ];
        assert_eq!(tables_with_rows(&mut tx).await, of_no_server);
        tx.commit().await.unwrap();
    }
}
