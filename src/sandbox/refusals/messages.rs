//! Discord's limits on a message, its embeds, its controls and its files.

use super::error::{ApiError, ApiResult, require};
use super::limits::{CONTENT_CHARACTERS, FILE_BYTES, check_count, check_distinct, check_length};
use crate::sandbox::model::{
    AllowedMentions, Attachment, BUTTON, CHANNEL_MENU, Control, Embed, Emoji, LINK_STYLE,
    MentionKind, Message, ROLE_MENU, Row, STRING_MENU, USER_MENU,
};

/// Checks a message as it would stand after a post or an edit.
pub fn check_message(message: &Message) -> ApiResult<()> {
    let is_empty = message.content.trim().is_empty()
        && message.embeds.is_empty()
        && message.rows.is_empty()
        && message.attachments.is_empty();
    if is_empty && !message.is_loading() {
        let problem = "Cannot send an empty message";
        return Err(ApiError::violation(400, 50006, problem));
    }
    check_length("content", &message.content, 0..=CONTENT_CHARACTERS)?;

    check_count("embeds", message.embeds.len(), 0..=10)?;
    let texts = message.embeds.iter().flat_map(Embed::texts);
    let characters = texts.map(|text| text.chars().count()).sum();
    check_count("characters in all embeds", characters, 0..=6000)?;
    for embed in &message.embeds {
        check_embed(embed, &message.attachments)?;
    }

    check_count("rows", message.rows.len(), 0..=5)?;
    message.rows.iter().try_for_each(check_row)?;
    check_distinct("custom_id", message.controls().flat_map(|it| &it.custom_id))?;

    check_count("files", message.attachments.len(), 0..=10)?;
    message.attachments.iter().try_for_each(check_file)
}

fn check_optional(what: &str, text: Option<&String>, most: usize) -> ApiResult<()> {
    text.map_or(Ok(()), |text| check_length(what, text, 0..=most))
}

fn check_embed(embed: &Embed, files: &[Attachment]) -> ApiResult<()> {
    let mut pictures = embed.image.iter().chain(&embed.thumbnail).peekable();
    let shows_something = pictures.peek().is_some() || embed.texts().any(|text| !text.is_empty());
    require(shows_something, "an embed is empty")?;
    check_optional("title", embed.title.as_ref(), 256)?;
    check_optional("description", embed.description.as_ref(), 4096)?;
    check_optional("author", embed.author.as_ref().map(|it| &it.name), 256)?;
    check_optional("footer", embed.footer.as_ref().map(|it| &it.text), 2048)?;
    check_count("fields", embed.fields.len(), 0..=25)?;
    for field in &embed.fields {
        check_length("field name", &field.name, 0..=256)?;
        check_length("field value", &field.value, 0..=1024)?;
    }
    for picture in pictures.clone() {
        check_optional("alt text", picture.description.as_ref(), 4096)?;
    }
    pictures
        .filter_map(|picture| picture.url.strip_prefix("attachment://"))
        .try_for_each(|name| {
            require(
                files.iter().any(|file| file.filename == name),
                format_args!("an embed shows {name}, which is not attached"),
            )
        })
}

fn check_row(row: &Row) -> ApiResult<()> {
    require(row.kind == 1, "a top-level component is not a row")?;
    let only_buttons = row.components.iter().all(|it| it.kind == BUTTON);
    let room = if only_buttons { 5 } else { 1 };
    check_count("controls in a row", row.components.len(), 1..=room)?;
    row.components.iter().try_for_each(|control| {
        check_emoji(control.emoji.as_ref())?;
        match control.kind {
            BUTTON => check_button(control),
            STRING_MENU | USER_MENU | ROLE_MENU | CHANNEL_MENU => check_menu(control),
            other => Err(ApiError::invalid(format!("component type {other}"))),
        }
    })
}

fn check_custom_id(control: &Control) -> ApiResult<()> {
    let custom_id = control.custom_id.as_deref().unwrap_or_default();
    check_length("custom_id", custom_id, 1..=100)
}

fn check_button(button: &Control) -> ApiResult<()> {
    let label = button.label.as_deref().unwrap_or_default();
    check_length("label", label, usize::from(button.emoji.is_none())..=80)?;
    match (button.style, &button.url) {
        (Some(LINK_STYLE), Some(url)) if button.custom_id.is_none() => {
            check_length("url", url, 1..=512)
        }
        (Some(1..LINK_STYLE), None) => check_custom_id(button),
        _ => Err(ApiError::invalid("a button's style, url and id disagree")),
    }
}

fn check_menu(menu: &Control) -> ApiResult<()> {
    check_custom_id(menu)?;
    check_optional("placeholder", menu.placeholder.as_ref(), 150)?;
    let most = menu.max_values.unwrap_or(1);
    check_count("max_values", most, 1..=25)?;
    check_count("min_values", menu.min_values.unwrap_or(1), 0..=most)?;
    if menu.kind != STRING_MENU {
        let preselected = menu.default_values.as_ref().map_or(0, Vec::len);
        return check_count("default values", preselected, 0..=most);
    }
    check_count("options", menu.options.len(), most..=25)?;
    let preselected = menu.options.iter().filter(|option| option.default).count();
    check_count("default options", preselected, 0..=most)?;
    check_distinct("option value", menu.options.iter().map(|it| &it.value))?;
    menu.options.iter().try_for_each(|option| {
        check_length("option label", &option.label, 1..=100)?;
        check_length("option value", &option.value, 1..=100)?;
        check_optional("option description", option.description.as_ref(), 100)?;
        check_emoji(option.emoji.as_ref())
    })
}

/// Discord has a list of the Unicode emoji. This check only refuses ASCII text in place of one.
fn check_emoji(emoji: Option<&Emoji>) -> ApiResult<()> {
    emoji.map_or(Ok(()), |Emoji { id, name }| {
        require(
            id.is_some() || !name.is_ascii(),
            format_args!("{name:?} is not an emoji"),
        )
    })
}

fn check_file(file: &Attachment) -> ApiResult<()> {
    if file.size > FILE_BYTES {
        return Err(ApiError::too_large());
    }
    check_length("filename", &file.filename, 1..=1024)?;
    check_optional("file description", file.description.as_ref(), 1024)
}

pub fn check_allowed_mentions(allowed: &AllowedMentions) -> ApiResult<()> {
    for (kind, listed) in [
        (MentionKind::Users, &allowed.users),
        (MentionKind::Roles, &allowed.roles),
    ] {
        check_count("allowed mentions", listed.len(), 0..=100)?;
        require(
            listed.is_empty() || !allowed.parse.contains(&kind),
            format_args!("allowed_mentions both parses and lists {kind:?}"),
        )?;
    }
    Ok(())
}
