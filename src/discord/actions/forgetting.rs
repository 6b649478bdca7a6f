//! Being forgotten.

use serenity::all::ButtonStyle;

use crate::discord::call::Call;
use crate::discord::custom_id::CustomId;
use crate::discord::view::{View, button};
use crate::i18n::t;
use crate::service::Result;

pub async fn ask(call: &Call) -> Result<View> {
    let locale = call.locale;
    let question = match call.service().games_at_stake(&call.visitor).await? {
        0 => t!(locale, "forget-question"),
        n => t!(locale, "forget-question-playing", n = n),
    };
    let confirm = button(CustomId::Forget, t!(locale, "forget-confirm"));
    Ok(View::text(question).buttons([confirm.style(ButtonStyle::Danger)]))
}

pub async fn confirm(call: &Call) -> Result<View> {
    let wiped = call.service().forget(&call.visitor).await?;
    Ok(View::text(if wiped {
        t!(call.locale, "forget-done")
    } else {
        t!(call.locale, "forget-not-wiped")
    }))
}
