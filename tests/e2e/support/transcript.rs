//! The whole conversation as text.

use duelbot::internal::sandbox::{Chat, HistoryEntry, Id, Message, Sandbox};

use super::Seen;

pub fn transcript(discord: &Sandbox) -> Vec<String> {
    let history = discord.history(|event| Some(event.clone()));
    discord.chat(|chat| history.iter().filter_map(|it| entry(chat, it)).collect())
}

fn entry(chat: &Chat, event: &HistoryEntry) -> Option<String> {
    let body = |message: &Message| format!("{:?}", Seen(message.clone()));
    Some(match event {
        HistoryEntry::Acted {
            user,
            channel,
            what,
        } => format!("#{} {} > {what}", place(chat, *channel), name(chat, *user)),
        HistoryEntry::Posted(it) => heading(chat, "posts", it) + &body(it),
        HistoryEntry::Edited(it) => heading(chat, "edits", it) + &body(it),
        HistoryEntry::Deleted(it) => heading(chat, "deletes", it),
        HistoryEntry::Requested(request) => match request.status {
            Some(..400) => return None,
            Some(status) => format!("! {} got {status} {:?}", request.line, request.code),
            None => format!("! {} hangs", request.line),
        },
    })
}

fn heading(chat: &Chat, verb: &str, message: &Message) -> String {
    let (place, author) = (place(chat, message.channel), name(chat, message.author));
    let mut heading = format!("#{place} {author} {verb} {}", message.id);
    if let Some(owner) = message.only_for {
        heading += &format!(", only for {}", name(chat, owner));
    }
    for &user in &message.pings {
        heading += &format!(", pinging {}", name(chat, user));
    }
    heading
}

fn name(chat: &Chat, user: Id) -> &str {
    chat.users.get(&user).map_or("?", |user| &user.name)
}

fn place(chat: &Chat, channel: Id) -> &str {
    chat.channels.get(&channel).map_or("deleted", |it| &it.name)
}
