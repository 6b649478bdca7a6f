//! Challenging, and answering a challenge.

use crate::discord::call::Call;
use crate::discord::custom_id::CustomId;
use crate::discord::view::{View, button};
use crate::i18n::t;
use crate::ids::GameId;
use crate::service::{Challenge, Duel, Rematch, Result, Venue};

pub async fn challenge(call: &Call, challenge: Challenge) -> Result<View> {
    call.service().challenge(&call.visitor, challenge).await?;
    Ok(View::text(t!(call.locale, "invitation-made")))
}

pub async fn accept(call: &Call, game: GameId) -> Result<View> {
    Ok(started(
        call,
        &call.service().accept(&call.visitor, game).await?,
    ))
}

pub async fn decline(call: &Call, game: GameId) -> Result<View> {
    call.service().decline(&call.visitor, game).await?;
    Ok(View::text(t!(call.locale, "invitation-you-declined")))
}

pub async fn withdraw(call: &Call, game: GameId) -> Result<View> {
    call.service().withdraw(&call.visitor, game).await?;
    Ok(View::text(t!(call.locale, "invitation-you-withdrew")))
}

pub async fn rematch(call: &Call, game: GameId) -> Result<View> {
    Ok(match call.service().rematch(&call.visitor, game).await? {
        Rematch::Offered => View::text(t!(call.locale, "invitation-rematch-offered")),
        Rematch::Started(duel) => started(call, &duel),
    })
}

pub(super) fn started(call: &Call, duel: &Duel) -> View {
    let locale = call.locale;
    let text = match duel.site.venue {
        Venue::AwaitingThread if duel.level().is_some() => t!(locale, "computer-started-in-thread"),
        _ if duel.level().is_some() => t!(locale, "computer-started"),
        Venue::AwaitingThread => t!(locale, "invitation-started-in-thread"),
        Venue::Channel | Venue::Thread => t!(locale, "invitation-started"),
    };
    View::text(text).buttons([button(
        CustomId::Rules(0),
        t!(locale, "invitation-how-to-play"),
    )])
}
