//! The tools that change something. Each returns what it tells the host.

use anyhow::{bail, ensure};

use crate::ids::{GameId, PlayerId};
use crate::service::hosting::{self, BanOutcome, Banned};
use crate::service::ladder::{LadderChange, change_on_common_ladder};
use crate::service::{Error, Refusal, Service};

pub async fn ban(service: &Service, banned: Banned) -> anyhow::Result<String> {
    Ok(match hosting::ban(service, banned).await? {
        BanOutcome::AlreadyBanned => format!("The {banned} is banned already."),
        BanOutcome::Banned { games_closed } => {
            format!("Banned {banned}. Open games closed with no result: {games_closed}.")
        }
    })
}

pub async fn unban(service: &Service, banned: Banned) -> anyhow::Result<String> {
    ensure!(
        hosting::unban(service, banned).await?,
        "{banned} is not banned; `duelbot admin bans` lists the bans"
    );
    Ok(format!("Lifted the ban on {banned}."))
}

pub async fn erase(service: &Service, user: PlayerId) -> anyhow::Result<String> {
    let erasure = hosting::erase_user(service, user).await?;
    ensure!(
        erasure.is_wiped,
        "user {user} is erased, but traces remain in the database's files, as the disk is full or \
         another program is reading them; run this again later"
    );
    Ok(if erasure.was_a_player {
        format!("Erased user {user}. Backups made before now still hold them.")
    } else {
        format!("No player has the id {user}: it is wrong, or they have been erased already.")
    })
}

pub async fn close(service: &Service, game: GameId) -> anyhow::Result<String> {
    match hosting::close_game(service, game).await {
        Ok(()) => Ok(format!("Closed game {game} with no result.")),
        Err(Error::Refused(Refusal::GameOver)) => bail!("game {game} has ended already"),
        Err(Error::Refused(Refusal::NoSuchGame)) => {
            bail!("there is no game {game}; `duelbot admin games` lists the open ones")
        }
        Err(error) => Err(error.into()),
    }
}

pub async fn void(service: &Service, game: GameId) -> anyhow::Result<String> {
    change_ladder(service, game, LadderChange::Void).await?;
    Ok(format!(
        "Voided game {game}. `duelbot admin unvoid {game}` takes that back."
    ))
}

pub async fn unvoid(service: &Service, game: GameId) -> anyhow::Result<String> {
    change_ladder(service, game, LadderChange::Restore).await?;
    Ok(format!("Game {game} counts again."))
}

async fn change_ladder(
    service: &Service,
    game: GameId,
    change: LadderChange,
) -> anyhow::Result<()> {
    match change_on_common_ladder(service, game, change).await {
        Err(Error::Refused(Refusal::NoSuchGame)) => {
            bail!("there is no game {game}; its players find its id in /history")
        }
        Err(Error::Refused(Refusal::OnAnotherLadder)) => bail!(
            "game {game} is not on the ladder of all servers; \
             a server's administrators void its games with /ladder void"
        ),
        Err(Error::Refused(Refusal::GameStillOpen)) => {
            bail!("game {game} is still open; `duelbot admin close` ends it with no result")
        }
        Err(Error::Refused(Refusal::AlreadyVoid)) => bail!("game {game} is void already"),
        Err(Error::Refused(Refusal::NotVoid)) => bail!("game {game} is not void"),
        outcome => Ok(outcome?),
    }
}
