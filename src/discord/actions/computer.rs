//! Starting a game against the computer, and asking it for a hint.

use super::{invitation, table};
use crate::ai::Level;
use crate::commentary::percent;
use crate::discord::call::Call;
use crate::discord::view::View;
use crate::discord::{panels, wording};
use crate::i18n::t;
use crate::ids::GameId;
use crate::service::{Hint, Result};

pub async fn start(call: &Call, level: Level) -> Result<View> {
    let locale = call.public_locale().code().to_owned();
    let service = call.service();
    let duel = service.play_computer(&call.visitor, level, locale).await?;
    Ok(invitation::started(call, &duel))
}

/// Shows the advised move with what it does and costs, one tap from being made.
pub async fn hint(call: &Call, game: GameId) -> Result<View> {
    let Hint { sight, advice } = call.service().hint(&call.visitor, game).await?;
    let line = t!(
        call.locale,
        "computer-hint",
        deed = wording::narrator(&sight.duel, call.locale).deed(advice.mv),
        chance = percent(advice.win),
    );
    let panel = table::draw(call, &sight, |seen| panels::confirm(seen, advice.mv));
    Ok(panel.headed(&line))
}
