//! The whole conversation as text.

use duelbot::internal::sandbox::{Chat, Happening, Id, Message, Sandbox};

use super::Seen;

pub fn transcript(discord: &Sandbox) -> Vec<String> {
    let history = discord.history(|happening| Some(happening.clone()));
    discord.chat(|chat| history.iter().filter_map(|it| entry(chat, it)).collect())
}

fn entry(chat: &Chat, happening: &Happening) -> Option<String> {
    let body = |message: &Message| format!("{:?}", Seen(message.clone()));
    Some(match happening {
        Happening::Acted {
            user,
            channel,
            what,
        } => format!("#{} {} > {what}", place(chat, *channel), name(chat, *user)),
        Happening::Posted(it) => heading(chat, "posts", it) + &body(it),
        Happening::Edited(it) => heading(chat, "edits", it) + &body(it),
        Happening::Deleted(it) => heading(chat, "deletes", it),
        Happening::Requested(request) => match request.status {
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
