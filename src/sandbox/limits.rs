//! Discord's limits on a message, its embeds, its controls and its files.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::content::{
    BUTTON, CHANNEL_MENU, Control, Embed, Emoji, LINK_STYLE, ROLE_MENU, Row, STRING_MENU, USER_MENU,
};
use super::error::{ApiError, ApiResult, require};
use super::model::{Attachment, Message};

pub const FILE_BYTES: usize = 10 << 20;
pub const REQUEST_BYTES: usize = 25 << 20;
pub const CONTENT_CHARACTERS: usize = 2000;

pub fn count(what: &str, found: usize, allowed: RangeInclusive<usize>) -> ApiResult<()> {
    let (least, most) = (allowed.start(), allowed.end());
    require(
        allowed.contains(&found),
        format_args!("{what}: {found}, but must be {least} to {most}"),
    )
}

pub fn length(what: &str, text: &str, allowed: RangeInclusive<usize>) -> ApiResult<()> {
    let start: String = text.chars().take(40).collect();
    let what = format!("the length of {what} {start:?}");
    count(&what, text.chars().count(), allowed)
}

fn optional(what: &str, text: Option<&String>, most: usize) -> ApiResult<()> {
    text.map_or(Ok(()), |text| length(what, text, 0..=most))
}

pub fn distinct<'a>(what: &str, values: impl IntoIterator<Item = &'a String>) -> ApiResult<()> {
    let mut seen = HashSet::new();
    values.into_iter().try_for_each(|value| {
        require(
            seen.insert(value),
            format_args!("{what} {value:?} is used twice"),
        )
    })
}

/// Checks a message as it would stand after a post or an edit.
pub fn check(message: &Message) -> ApiResult<()> {
    let is_empty = message.content.trim().is_empty()
        && message.embeds.is_empty()
        && message.rows.is_empty()
        && message.attachments.is_empty();
    if is_empty && !message.is_loading() {
        let problem = "Cannot send an empty message";
        return Err(ApiError::violation(400, 50006, problem));
    }
    length("content", &message.content, 0..=CONTENT_CHARACTERS)?;

    count("embeds", message.embeds.len(), 0..=10)?;
    let texts = message.embeds.iter().flat_map(Embed::texts);
    let characters = texts.map(|text| text.chars().count()).sum();
    count("characters in all embeds", characters, 0..=6000)?;
    for embed in &message.embeds {
        check_embed(embed, &message.attachments)?;
    }

    count("rows", message.rows.len(), 0..=5)?;
    message.rows.iter().try_for_each(check_row)?;
    distinct("custom_id", message.controls().flat_map(|it| &it.custom_id))?;

    count("files", message.attachments.len(), 0..=10)?;
    message.attachments.iter().try_for_each(check_file)
}

fn check_embed(embed: &Embed, files: &[Attachment]) -> ApiResult<()> {
    let mut pictures = embed.image.iter().chain(&embed.thumbnail).peekable();
    let shows_something = pictures.peek().is_some() || embed.texts().any(|text| !text.is_empty());
    require(shows_something, "an embed is empty")?;
    optional("title", embed.title.as_ref(), 256)?;
    optional("description", embed.description.as_ref(), 4096)?;
    optional("author", embed.author.as_ref().map(|it| &it.name), 256)?;
    optional("footer", embed.footer.as_ref().map(|it| &it.text), 2048)?;
    count("fields", embed.fields.len(), 0..=25)?;
    for field in &embed.fields {
        length("field name", &field.name, 0..=256)?;
        length("field value", &field.value, 0..=1024)?;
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
    count("controls in a row", row.components.len(), 1..=room)?;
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
    length("custom_id", custom_id, 1..=100)
}

fn check_button(button: &Control) -> ApiResult<()> {
    let label = button.label.as_deref().unwrap_or_default();
    length("label", label, usize::from(button.emoji.is_none())..=80)?;
    match (button.style, &button.url) {
        (Some(LINK_STYLE), Some(url)) if button.custom_id.is_none() => length("url", url, 1..=512),
        (Some(1..LINK_STYLE), None) => check_custom_id(button),
        _ => Err(ApiError::invalid("a button's style, url and id disagree")),
    }
}

fn check_menu(menu: &Control) -> ApiResult<()> {
    check_custom_id(menu)?;
    optional("placeholder", menu.placeholder.as_ref(), 150)?;
    let most = menu.max_values.unwrap_or(1);
    count("max_values", most, 1..=25)?;
    count("min_values", menu.min_values.unwrap_or(1), 0..=most)?;
    if menu.kind != STRING_MENU {
        let preselected = menu.default_values.as_ref().map_or(0, Vec::len);
        return count("default values", preselected, 0..=most);
    }
    count("options", menu.options.len(), most..=25)?;
    let preselected = menu.options.iter().filter(|option| option.default).count();
    count("default options", preselected, 0..=most)?;
    distinct("option value", menu.options.iter().map(|it| &it.value))?;
    menu.options.iter().try_for_each(|option| {
        length("option label", &option.label, 1..=100)?;
        length("option value", &option.value, 1..=100)?;
        optional("option description", option.description.as_ref(), 100)?;
        check_emoji(option.emoji.as_ref())
    })
}

/// Discord knows every emoji; this only tells that plain text is none.
fn check_emoji(emoji: Option<&Emoji>) -> ApiResult<()> {
    emoji.map_or(Ok(()), |Emoji { name }| {
        require(!name.is_ascii(), format_args!("{name:?} is not an emoji"))
    })
}

fn check_file(file: &Attachment) -> ApiResult<()> {
    if file.size > FILE_BYTES {
        return Err(too_large());
    }
    length("filename", &file.filename, 1..=1024)?;
    optional("file description", file.description.as_ref(), 1024)
}

pub fn too_large() -> ApiError {
    ApiError::violation(413, 40005, "Request entity too large")
}
