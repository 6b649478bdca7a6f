//! An administrator voids a finished game, or makes it count again. Both are announced in public.
//!
//! `discord` checks that the caller may manage the server before it calls anything here.

use super::corrections::{ResultCorrection, correct_result, recount_players};
use super::history::{FinishedGame, finished_game};
use crate::clock::Time;
use crate::ids::GameId;
use crate::service::caller::Caller;
use crate::service::context::Service;
use crate::service::error::{Result, require};
use crate::service::game::ended_game;
use crate::service::publishing::Post;
use crate::service::refusal::{LeagueRefusal, Refusal};
use crate::store::games::{self, Duel};
use crate::store::outbox::{self, Change, OutboxKey, OutboxRow};
use crate::store::voids::{self, DraftId, NewVoiding};
use crate::store::{Connection, players};

/// What an administrator is shown before a game is voided.
pub struct VoidPreview {
    pub draft: DraftId,
    pub game: FinishedGame,
    pub result_correction: ResultCorrection,
}

/// Checks that the game can be voided, and keeps the reason until the caller confirms.
pub async fn preview_void(
    service: &Service,
    caller: &Caller,
    id: GameId,
    reason: Option<&str>,
) -> Result<VoidPreview> {
    let mut tx = service.db.write().await?;
    let game = game_to_correct(&mut tx, caller, id).await?;
    require(game.voiding.is_none(), Refusal::AlreadyVoid)?;
    let preview = VoidPreview {
        draft: voids::save_draft(&mut tx, caller.user.id, id, reason).await?,
        result_correction: ResultCorrection::of(&mut tx, &game.duel).await?,
        game,
    };
    service.commit(tx).await?;
    Ok(preview)
}

pub async fn void_game(
    service: &Service,
    caller: &Caller,
    id: GameId,
    draft: DraftId,
) -> Result<()> {
    let (mut tx, now, by) = (service.db.write().await?, service.now(), caller.user.id);
    let game = game_to_correct(&mut tx, caller, id).await?;
    require(game.voiding.is_none(), Refusal::AlreadyVoid)?;
    let draft = voids::take_draft(&mut tx, draft, by, id).await?;
    let draft = draft.ok_or(Refusal::VoidQuestionReplaced)?;
    let voiding = NewVoiding {
        by,
        reason: draft.reason.as_deref(),
        by_ruling: false,
    };
    voids::insert(&mut tx, id, voiding, now).await?;
    correct_and_announce(&mut tx, caller, &game.duel, now).await?;
    service.commit(tx).await?;
    tracing::info!(game = %id, server = %caller.location.guild, "game voided");
    Ok(())
}

/// Takes back the voiding of a game, and says how its result's message is corrected.
pub async fn restore_game(
    service: &Service,
    caller: &Caller,
    id: GameId,
) -> Result<(FinishedGame, ResultCorrection)> {
    let (mut tx, now) = (service.db.write().await?, service.now());
    let game = game_to_correct(&mut tx, caller, id).await?;
    require(game.voiding.is_some(), Refusal::NotVoid)?;
    require(game.overruled_to().is_none(), LeagueRefusal::VoidByRuling)?;
    let result_correction = ResultCorrection::of(&mut tx, &game.duel).await?;
    voids::restore(&mut tx, id, caller.user.id).await?;
    correct_and_announce(&mut tx, caller, &game.duel, now).await?;
    service.commit(tx).await?;
    tracing::info!(game = %id, server = %caller.location.guild, "game restored");
    Ok((game, result_correction))
}

/// The caller is registered as a player, so that the public notice can name them.
async fn game_to_correct(db: &mut Connection, caller: &Caller, id: GameId) -> Result<FinishedGame> {
    let guild = caller.server()?;
    // Without its notice, the change would be made in secret.
    require(caller.location.may_post, Refusal::CannotPost)?;
    let duel = ended_game(db, caller, id).await?;
    let is_of_this_server = duel.ladder() == caller.server_ladder()?;
    require(is_of_this_server, Refusal::OnAnotherLadder)?;
    players::register_on_server(db, guild, &caller.user).await?;
    finished_game(db, duel).await
}

async fn correct_and_announce(
    db: &mut Connection,
    caller: &Caller,
    duel: &Duel,
    now: Time,
) -> Result<()> {
    recount_players(db, duel, now).await?;
    correct_result(db, duel, now).await?;
    let notice = OutboxKey::new(VoidNotice::KIND, duel.id.0);
    let here = (caller.location.guild, caller.location.channel);
    outbox::mark(db, notice, here, Change::Repost, now).await?;
    Ok(())
}

/// The public notice that a game has been voided or, if it is not void now, that it counts again.
pub struct VoidNotice {
    pub game: FinishedGame,
    pub restored_by: Option<String>,
}

impl Post for VoidNotice {
    const KIND: &'static str = "void-notice";

    async fn read(db: &mut Connection, row: &mut OutboxRow, _: Time) -> Result<Option<Self>> {
        let Some(duel) = games::find(db, GameId(row.key.subject)).await? else {
            return Ok(None);
        };
        Ok(Some(VoidNotice {
            restored_by: voids::restored_by(db, duel.id).await?,
            game: finished_game(db, duel).await?,
        }))
    }

    fn game(&self) -> Option<GameId> {
        Some(self.game.duel.id)
    }
}
