//! Deciding about a late opponent, and pausing.

use crate::clock::Span;
use crate::discord::call::Call;
use crate::discord::custom_id::{Consent, Ruling};
use crate::discord::view::View;
use crate::i18n::t;
use crate::ids::GameId;
use crate::service::{Result, Verdict};

pub async fn rule(call: &Call, game: GameId, ruling: Ruling) -> Result<View> {
    let (verdict, text) = match ruling {
        Ruling::Claim => (Verdict::Claim, t!(call.locale, "late-claimed")),
        Ruling::Extend => (Verdict::Extend, t!(call.locale, "late-extended")),
        Ruling::Cancel => (Verdict::Cancel, t!(call.locale, "late-cancelled")),
    };
    call.service()
        .rule_on_lateness(&call.visitor, game, verdict)
        .await?;
    Ok(View::text(text))
}

pub async fn offer_pause(call: &Call, game: GameId, length: Span) -> Result<View> {
    call.service()
        .offer_pause(&call.visitor, game, length)
        .await?;
    Ok(View::text(t!(call.locale, "pause-offered")))
}

pub async fn answer_pause(call: &Call, game: GameId, consent: Consent) -> Result<View> {
    call.service()
        .answer_pause(&call.visitor, game, consent == Consent::Agree)
        .await?;
    Ok(View::text(match consent {
        Consent::Agree => t!(call.locale, "pause-agreed"),
        Consent::Refuse => t!(call.locale, "pause-refused"),
    }))
}
