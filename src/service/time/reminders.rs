//! Reminding a player of the games that wait for them, in one message for all that are due.

use crate::clock::Time;
use crate::ids::{ChannelId, GuildId, PlayerId};
use crate::service::error::Result;
use crate::service::game::{LoadedGame, open_games_of};
use crate::service::leagues::withdraw_everywhere;
use crate::service::publishing::{AfterDelivery, Delivery, Post, Receipt};
use crate::store::Connection;
use crate::store::games::{Duel, GameLocation};
use crate::store::outbox::{self, Audience, Change, OutboxKey, OutboxRow};
use crate::store::players::Reminders;

/// The games on one server of which a player is reminded in a channel, the most urgent first.
pub struct ChannelReminder(pub Vec<Duel>);

/// The games of which a player is reminded by direct message, the most urgent first.
pub struct DirectReminder(pub Vec<Duel>);

/// Notes on the game that the player on turn is to be reminded, and puts that in the outbox.
pub async fn queue_reminder(
    db: &mut Connection,
    game: &mut LoadedGame,
    method: Reminders,
    due_at: Time,
) -> Result<()> {
    let (player, location) = (game.player(game.turn).id, game.board_of(game.turn));
    let (key, address) = match method {
        Reminders::Channel if location == GameLocation::NOWHERE => {
            return game
                .update_quietly(db, due_at, |duel| duel.reminder = None)
                .await;
        }
        Reminders::Channel => (
            OutboxKey::new(ChannelReminder::KIND, player.0).within(location.guild.0),
            location.address(),
        ),
        // The channel is not known until it is opened, so the player's id stands in for it.
        Reminders::Direct => (
            OutboxKey::new(DirectReminder::KIND, player.0),
            (GuildId::NONE, ChannelId(player.0)),
        ),
        Reminders::Off => return Ok(()),
    };
    outbox::mark(db, key, address, Change::Repost, due_at).await?;
    game.update_quietly(db, due_at, |duel| duel.reminder = Some(method))
        .await
}

impl Post for ChannelReminder {
    const KIND: &'static str = "reminder";

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        let (player, guild) = (PlayerId(row.key.subject), GuildId(row.key.scope));
        let games = games_to_remind_of(db, player, Some(guild), Reminders::Channel).await?;
        Ok(games.map(ChannelReminder))
    }

    async fn delivered(&self, db: &mut Connection, receipt: &Receipt<'_>) -> Result<AfterDelivery> {
        let (key, now) = (receipt.row.key, receipt.now);
        let reminded = mark_reminded(db, &self.0, now).await?;
        if let Delivery::PlayerLeft = receipt.delivery {
            for mut game in reminded {
                stop_waiting_for_leaver(db, &mut game, now).await?;
            }
            withdraw_everywhere(db, PlayerId(key.subject), Some(GuildId(key.scope)), now).await?;
        }
        Ok(AfterDelivery::DeleteRow)
    }

    /// The reminder was to go to the first game's channel. A new board pings that game's player
    /// instead, and their clock stands until it can. The row stays due, for the other games.
    async fn refused(&self, db: &mut Connection, _: &OutboxRow, now: Time) -> Result<()> {
        for mut game in load_unmoved(db, self.0.get(..1).unwrap_or_default()).await? {
            game.stop_until_shown(db, now).await?;
            game.mark_board(db, Change::Ping(Audience::OnTurn), now)
                .await?;
        }
        Ok(())
    }
}

impl Post for DirectReminder {
    const KIND: &'static str = "direct-reminder";

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        let games =
            games_to_remind_of(db, PlayerId(row.key.subject), None, Reminders::Direct).await?;
        Ok(games.map(DirectReminder))
    }

    async fn delivered(&self, db: &mut Connection, receipt: &Receipt<'_>) -> Result<AfterDelivery> {
        mark_reminded(db, &self.0, receipt.now).await?;
        Ok(AfterDelivery::DeleteRow)
    }

    /// A player who takes no direct messages is reminded in the games' channels instead.
    async fn refused(&self, db: &mut Connection, _: &OutboxRow, now: Time) -> Result<()> {
        for mut game in load_unmoved(db, &self.0).await? {
            queue_reminder(db, &mut game, Reminders::Channel, now).await?;
        }
        Ok(())
    }
}

/// Nothing, rather than an empty list, if the player has moved in all of them since.
async fn games_to_remind_of(
    db: &mut Connection,
    player: PlayerId,
    guild: Option<GuildId>,
    method: Reminders,
) -> Result<Option<Vec<Duel>>> {
    let is_owed =
        |duel: &Duel| duel.reminder == Some(method) && duel.player(duel.turn).id == player;
    let is_here = |duel: &Duel| guild.is_none_or(|guild| duel.location.guild == guild);
    let as_seen = |duel: Duel| {
        let on_turn = duel.turn;
        duel.seen_by(Some(on_turn))
    };
    let open = open_games_of(db, player, None).await?.into_iter();
    let duels = Vec::from_iter(open.filter(is_owed).map(as_seen).filter(is_here));
    Ok((!duels.is_empty()).then_some(duels))
}

async fn mark_reminded(db: &mut Connection, duels: &[Duel], now: Time) -> Result<Vec<LoadedGame>> {
    let mut games = load_unmoved(db, duels).await?;
    for game in &mut games {
        game.update_quietly(db, now, |duel| duel.reminder = None)
            .await?;
    }
    Ok(games)
}

/// Loads those of the games in which nobody has moved since they were read.
async fn load_unmoved(db: &mut Connection, duels: &[Duel]) -> Result<Vec<LoadedGame>> {
    let mut unmoved = Vec::new();
    for read in duels {
        let game = LoadedGame::find_open(db, read.id).await?;
        unmoved.extend(game.filter(|game| game.ply == read.ply));
    }
    Ok(unmoved)
}

/// In a game with no clock, nothing else would free the opponent of someone who has left the server,
/// so the leaver's time runs out now.
async fn stop_waiting_for_leaver(
    db: &mut Connection,
    game: &mut LoadedGame,
    now: Time,
) -> Result<()> {
    let can_play_on = game.is_across_servers() || game.computer_level.is_some();
    if game.timer.pace().has_clock() || can_play_on || game.league.is_some() {
        return Ok(());
    }
    let board = Change::Ping(Audience::Waiting);
    game.update(db, board, now, |duel| duel.timer.expire(now))
        .await
}
