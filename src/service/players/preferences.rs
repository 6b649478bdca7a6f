//! What a player chooses with `/preferences`.

use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::{LoadedGame, open_games_of};
use crate::service::refusal::Refusal;
use crate::store::games::Duel;
use crate::store::players::{self, Preferences, Reminders};

pub async fn change_preferences(
    service: &Service,
    caller: &Caller,
    change: impl FnOnce(&mut Preferences),
) -> Result<Preferences> {
    let Caller { user, location } = caller;
    let (mut tx, now) = (service.db.write().await?, service.now());
    let player = players::find(&mut tx, location.guild, user.id).await?;
    let before = player.map(|player| player.preferences).unwrap_or_default();
    let mut preferences = before.clone();
    change(&mut preferences);
    if preferences == before {
        return Ok(preferences);
    }
    let has_quiet_hours = preferences.quiet_from.is_some();
    require(
        has_quiet_hours == preferences.quiet_until.is_some(),
        Refusal::QuietHoursNeedBothEnds,
    )?;
    require(
        !has_quiet_hours || preferences.time_zone.is_some(),
        Refusal::QuietHoursNeedZone,
    )?;

    players::register(&mut tx, user).await?;
    players::set_preferences(&mut tx, user.id, &preferences).await?;
    let drop_unwanted_reminder = |duel: &mut Duel| {
        if preferences.reminders == Reminders::Off && duel.player(duel.turn).id == user.id {
            duel.reminder = None;
        }
    };
    // Saving a game works out the time of its next reminder again, by the new quiet hours.
    for duel in open_games_of(&mut tx, user.id, None).await? {
        let mut game = LoadedGame::new(&mut tx, duel).await?;
        game.update_quietly(&mut tx, now, drop_unwanted_reminder)
            .await?;
    }
    service.commit(tx).await?;
    Ok(preferences)
}
