//! A message to be shown: the one form that replies, posts and edits are all made from.

use std::fmt::Display;

use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAttachment, CreateButton, CreateEmbed, CreateSelectMenu,
    Embed,
};

use super::markup::{mention, role_mention, truncate};
use super::rich_text::RichText;
use crate::i18n::{Locale, Section, t};
use crate::ids::{PlayerId, RoleId};

/// The stripe beside every embed: the board's gold.
const ACCENT: u32 = 0xffc93c;
const MAX_CONTENT: usize = 2000;
const MAX_LABEL: usize = 80;
const MAX_ALT_TEXT: usize = 1024;
const MAX_ROWS: usize = 5;
pub const BUTTONS_PER_ROW: usize = 5;

/// How long a private answer stays in the chat. Public posts ignore it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Retention {
    /// Until the user dismisses it.
    #[default]
    Kept,
    /// Until the user opens another such answer in the same channel.
    UntilReplaced,
    /// For a few seconds.
    Brief,
}

#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Message {
    content: String,
    embeds: Vec<CreateEmbed>,
    rows: Vec<CreateActionRow>,
    files: Vec<CreateAttachment>,
    /// Shown first, and only if the pictures cannot be sent.
    text_for_pictures: Option<Box<CreateEmbed>>,
    pings: Vec<PlayerId>,
    pinged_role: Option<RoleId>,
    retention: Retention,
}

impl Message {
    pub fn text(content: impl Into<String>) -> Message {
        Message {
            content: content.into(),
            ..Message::default()
        }
    }

    /// Puts a line above the text, such as the reason for a refusal. The message is then no longer
    /// a brief one, so that there is time to read the line.
    pub fn with_first_line(mut self, line: &str) -> Message {
        self.content = format!("{line}\n{}", self.content).trim_end().to_owned();
        if self.retention == Retention::Brief {
            self.retention = Retention::UntilReplaced;
        }
        self
    }

    pub fn embed(mut self, embed: CreateEmbed) -> Message {
        self.embeds.push(embed.colour(ACCENT));
        self
    }

    pub fn embeds(self, embeds: impl IntoIterator<Item = CreateEmbed>) -> Message {
        embeds.into_iter().fold(self, Message::embed)
    }

    /// Adds an embed that shows a PNG.
    pub fn picture(self, embed: CreateEmbed, png: Vec<u8>, name: &str, alt_text: &str) -> Message {
        let file = CreateAttachment::bytes(png, name).description(truncate(alt_text, MAX_ALT_TEXT));
        self.embed(embed.attachment(name)).file(file)
    }

    /// Gives what the pictures show as text, for a server that refuses uploads.
    pub fn with_text_for_pictures(mut self, embed: Option<CreateEmbed>) -> Message {
        self.text_for_pictures = embed.map(|it| Box::new(it.colour(ACCENT)));
        self
    }

    pub fn file(mut self, file: CreateAttachment) -> Message {
        self.files.push(file);
        self
    }

    /// Adds as many rows as the buttons need; none for no buttons.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = CreateButton>) -> Message {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let rows = buttons.chunks(BUTTONS_PER_ROW);
        self.rows
            .extend(rows.map(|row| CreateActionRow::Buttons(row.to_vec())));
        self
    }

    pub fn rows(mut self, rows: impl IntoIterator<Item = CreateActionRow>) -> Message {
        self.rows.extend(rows);
        self
    }

    /// Adds a button to the last row, or else in a row of its own, or else not at all.
    pub fn with_button_if_room(mut self, button: CreateButton) -> Message {
        let has_free_row = self.rows_left() > 0;
        match self.rows.last_mut() {
            Some(CreateActionRow::Buttons(row)) if row.len() < BUTTONS_PER_ROW => row.push(button),
            _ if has_free_row => self.rows.push(CreateActionRow::Buttons(vec![button])),
            _ => {}
        }
        self
    }

    /// Adds the embeds and the controls of another message.
    pub fn followed_by(mut self, other: Message) -> Message {
        self.embeds.extend(other.embeds);
        self.files.extend(other.files);
        self.rows(other.rows)
    }

    /// How many more rows of controls Discord allows.
    pub fn rows_left(&self) -> usize {
        MAX_ROWS.saturating_sub(self.rows.len())
    }

    pub fn menu(mut self, menu: CreateSelectMenu) -> Message {
        self.rows.push(CreateActionRow::SelectMenu(menu));
        self
    }

    /// Lets mentions of these players notify them. No other mention ever does.
    pub fn pinging(mut self, players: impl IntoIterator<Item = PlayerId>) -> Message {
        self.pings
            .extend(players.into_iter().filter(|player| player.is_user()));
        self
    }

    /// Puts a mention of the role above the text, and lets it notify the role's members.
    pub fn pinging_role(mut self, role: RoleId) -> Message {
        self.pinged_role = Some(role);
        self.with_first_line(&role_mention(role))
    }

    pub fn retained(mut self, retention: Retention) -> Message {
        self.retention = retention;
        self
    }

    pub fn retention(&self) -> Retention {
        self.retention
    }

    /// For a server that refuses uploads. An embed that held only a picture goes with it.
    pub fn without_files(mut self) -> Message {
        self.files.clear();
        let text = self.text_for_pictures.take().map(|embed| *embed);
        let kept = self.embeds.iter().filter_map(without_picture);
        self.embeds = text.into_iter().chain(kept).collect();
        self
    }

    /// For a server whose filters refuse the text. It is not known here who will read it, so the
    /// stand-in is given in every language.
    pub fn with_neutral_text(mut self) -> Message {
        let users = self.pings.iter().copied().map(mention);
        let mentions = Vec::from_iter(users.chain(self.pinged_role.map(role_mention)));
        let lines: Vec<String> = Locale::all().map(|it| t!(it, "neutral-text")).collect();
        self.content = format!("{} {}", mentions.join(" "), lines.join("\n"))
            .trim_start()
            .to_owned();
        self
    }

    pub fn without_embeds(mut self) -> Message {
        self.embeds.clear();
        self.files.clear();
        self
    }

    pub fn files(&self) -> &[CreateAttachment] {
        &self.files
    }

    /// The message's JSON as it is sent, with emoji for icons and mentions for commands.
    pub fn body_with(&self, rich_text: &RichText) -> Value {
        let mut body = self.body();
        rich_text.apply(&mut body);
        body
    }

    /// The message's JSON. It names every part, so that as an edit it replaces them all.
    pub fn body(&self) -> Value {
        let attachments = self.files.iter().enumerate().map(|(id, file)| {
            json!({ "id": id, "filename": file.filename, "description": file.description })
        });
        let pinged: Vec<String> = self.pings.iter().map(PlayerId::to_string).collect();
        let roles = Vec::from_iter(self.pinged_role.map(|role| role.to_string()));
        json!({
            "content": truncate(&self.content, MAX_CONTENT),
            "embeds": self.embeds.iter().map(|embed| self.with_alt_text(embed)).collect::<Vec<_>>(),
            "components": self.rows,
            "attachments": attachments.collect::<Vec<_>>(),
            "allowed_mentions": { "parse": [], "users": pinged, "roles": roles },
        })
    }

    /// The embed's JSON, in which its image has the alt text of its file. Discord has a place for
    /// alt text on both, and serenity's builder can set only the file's.
    fn with_alt_text(&self, embed: &CreateEmbed) -> Value {
        let mut embed = json!(embed);
        let url = &embed["image"]["url"];
        let is_shown = |file: &&CreateAttachment| *url == format!("attachment://{}", file.filename);
        if let Some(file) = self.files.iter().find(is_shown) {
            embed["image"]["description"] = json!(file.description);
        }
        embed
    }
}

/// serenity's builder cannot take a picture out again, so the embed is read back from its JSON.
fn without_picture(embed: &CreateEmbed) -> Option<CreateEmbed> {
    let mut embed: Embed = serde_json::from_value(json!(embed)).ok()?;
    embed.image = None;
    let has_text = embed.title.is_some() || embed.description.is_some() || !embed.fields.is_empty();
    has_text.then(|| embed.into())
}

/// A grey button. Its label is plain text, so names need no escaping.
pub fn button(id: impl Display, label: impl AsRef<str>) -> CreateButton {
    CreateButton::new(id.to_string())
        .label(truncate(label.as_ref(), MAX_LABEL))
        .style(ButtonStyle::Secondary)
}

/// An embed with a title, paragraphs (the empty ones left out) and a field for each section.
pub fn titled_embed(
    title: String,
    paragraphs: impl IntoIterator<Item = String>,
    sections: impl IntoIterator<Item = Section>,
) -> CreateEmbed {
    let paragraphs: Vec<_> = paragraphs
        .into_iter()
        .filter(|text| !text.is_empty())
        .collect();
    let fields = sections
        .into_iter()
        .map(|section| (section.title, section.body, false));
    let embed = CreateEmbed::new().title(title).fields(fields);
    if paragraphs.is_empty() {
        embed
    } else {
        embed.description(paragraphs.join("\n\n"))
    }
}
