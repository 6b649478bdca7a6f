//! Posting, editing and deleting the bot's messages, whichever route asks for it.

use std::collections::BTreeMap;
use std::io::Cursor;

use axum::body::Bytes;
use serde_json::json;

use super::history::HistoryEntry;
use super::sandbox_state::SandboxState;
use super::sessions::MESSAGES_INTENT;
use crate::sandbox::model::{AllowedMentions, Attachment, Draft, Id, LOADING, Message, Uploads};
use crate::sandbox::refusals::{
    ApiError, ApiResult, Refusal, check_allowed_mentions, check_message,
};

impl SandboxState {
    /// A message of the bot's with nothing in it yet.
    pub fn blank_message(&mut self, channel: Id) -> Message {
        Message {
            id: self.chat.next_id(),
            channel,
            author: self.chat.ids.bot,
            posted_at: self.chat.now(),
            ..Message::default()
        }
    }

    /// Fills a blank message in and posts it. `implied` says whom it may ping if the draft has no
    /// `allowed_mentions`.
    pub fn post(
        &mut self,
        mut message: Message,
        mut draft: Draft,
        uploads: Uploads,
        implied: AllowedMentions,
    ) -> ApiResult<Message> {
        let channel = self.chat.channels.get(&message.channel);
        let channel = channel.ok_or(Refusal::UnknownChannel)?;
        let allowed = draft.allowed_mentions.take().unwrap_or(implied);
        check_allowed_mentions(&allowed)?;
        let content = draft.content.as_deref().unwrap_or_default();
        let mut pings = allowed.pings(content, self.chat.guild_of(channel));
        pings.retain(|&user| self.chat.users.contains_key(&user) && message.is_visible_to(user));
        message.pings = pings;
        self.write(&mut message, draft, uploads)?;
        self.insert(message.clone());
        Ok(message)
    }

    pub fn insert(&mut self, message: Message) {
        if message.only_for.is_none() {
            self.mark_active(message.channel);
        }
        self.record(HistoryEntry::Posted(message.clone()));
        self.chat.messages.insert(message.id, message);
        self.chat.trim();
    }

    /// Edits a message, which notifies nobody.
    pub fn edit(&mut self, id: Id, draft: Draft, uploads: Uploads) -> ApiResult<Message> {
        let stored = self.chat.messages.get(&id).ok_or(Refusal::UnknownMessage)?;
        let channel = self.chat.channels.get(&stored.channel);
        if stored.only_for.is_none() && channel.is_some_and(|thread| thread.archived) {
            return Err(Refusal::ThreadArchived.into());
        }
        let mut message = stored.clone();
        draft
            .allowed_mentions
            .iter()
            .try_for_each(check_allowed_mentions)?;
        message.edits += u32::from(!message.is_loading());
        message.flags &= !LOADING;
        self.write(&mut message, draft, uploads)?;
        self.record(HistoryEntry::Edited(message.clone()));
        self.chat.messages.insert(id, message.clone());
        self.chat.trim();
        Ok(message)
    }

    pub fn delete(&mut self, id: Id) -> ApiResult<Message> {
        let message = self.chat.messages.remove(&id);
        let message = message.ok_or(Refusal::UnknownMessage)?;
        self.record(HistoryEntry::Deleted(message.clone()));
        if message.only_for.is_none() {
            let channel = self.chat.channels.get(&message.channel);
            let guild = channel.and_then(|channel| channel.guild);
            let data = json!({ "id": id, "channel_id": message.channel, "guild_id": guild });
            self.announce(guild, MESSAGES_INTENT, "MESSAGE_DELETE", &data);
        }
        Ok(message)
    }

    fn write(&mut self, message: &mut Message, draft: Draft, uploads: Uploads) -> ApiResult<()> {
        let channel = self.chat.channels.get(&message.channel);
        if let Some(guild) = channel.and_then(|it| self.chat.guild_of(it)) {
            guild.filter_uploads(&uploads)?;
        }
        let files = self.attach(message, &draft, uploads)?;
        if let Some(content) = draft.content {
            message.content = content;
        }
        if let Some(embeds) = draft.embeds {
            message.embeds = embeds;
        }
        if let Some(rows) = draft.components {
            message.rows = rows;
        }
        check_message(message)?;
        self.chat.application.check_emoji_exist(message)?;
        self.chat.files.extend(files);
        Ok(())
    }

    /// Keeps the files that the draft lists, or all if it has no list, and adds the uploads.
    fn attach(
        &mut self,
        message: &mut Message,
        draft: &Draft,
        uploads: Uploads,
    ) -> ApiResult<BTreeMap<Id, Bytes>> {
        if let Some(listed) = &draft.attachments {
            let kept = &mut message.attachments;
            kept.retain(|file| listed.iter().any(|entry| entry.id == file.id));
            let exists = |id| uploads.contains_key(&id) || kept.iter().any(|file| file.id == id);
            if let Some(entry) = listed.iter().find(|entry| !exists(entry.id)) {
                let problem = format!("attachment {} was not uploaded", entry.id);
                return Err(ApiError::invalid(problem));
            }
        }
        let mut files = BTreeMap::new();
        for (number, upload) in uploads {
            let entry = draft
                .attachments
                .iter()
                .flatten()
                .find(|it| it.id == number);
            let id = self.chat.next_id();
            let listed_name = entry.and_then(|entry| entry.filename.clone());
            let mut decoder = png::Decoder::new(Cursor::new(&upload.bytes));
            let pixels = decoder.read_header_info().map(png::Info::size);
            let (width, height) = pixels.ok().unzip();
            message.attachments.push(Attachment {
                id,
                filename: listed_name.unwrap_or(upload.filename),
                description: entry.and_then(|entry| entry.description.clone()),
                size: upload.bytes.len(),
                width,
                height,
            });
            files.insert(id, upload.bytes);
        }
        Ok(files)
    }
}
