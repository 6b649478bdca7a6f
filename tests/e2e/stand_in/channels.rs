//! Channels, threads, permissions and a server's filters.

use std::time::Duration;

use serde_json::{Value, json};

use super::puppet::{PNG, Puppet, hello, id_of};
use crate::support::{ChannelKind, Id, NameFilter, Permission, Unavailable, UploadFilter};

/// Posts a message and opens a thread from it.
async fn open_thread(bot: &Puppet, channel: Id, name: &str) -> Value {
    let messages = format!("/channels/{channel}/messages");
    let message = id_of(&bot.send("POST", &messages, hello()).await);
    bot.send(
        "POST",
        &format!("{messages}/{message}/threads"),
        json!({ "name": name }),
    )
    .await
}

#[tokio::test]
async fn an_idle_thread_refuses_edits_until_a_post_reopens_it_and_a_locked_one_refuses_both() {
    let bot = Puppet::new().await;
    let thread = bot.discord.add_thread(bot.discord.ids().channel, "game");
    let posts = format!("/channels/{thread}/messages");
    let edits = format!(
        "{posts}/{}",
        id_of(&bot.send("POST", &posts, hello()).await)
    );

    bot.discord.advance_clock(Duration::from_hours(24 * 7));
    assert_eq!(bot.send("PATCH", &edits, hello()).await["code"], 50083);
    bot.send("POST", &posts, hello()).await;
    assert_eq!(bot.send("PATCH", &edits, hello()).await["content"], "hello");

    bot.discord.set_locked(thread, true);
    assert_eq!(bot.send("POST", &posts, hello()).await["code"], 160_005);
    assert_eq!(bot.send("PATCH", &edits, hello()).await["code"], 160_005);
    assert_eq!(bot.type_ping(thread), Err(Unavailable::Locked));
    assert!(bot.discord.take_violations().is_empty());
}

#[tokio::test]
async fn threads_are_private_unless_asked_and_do_not_nest() {
    let bot = Puppet::new().await;
    let route = format!("/channels/{}/threads", bot.discord.ids().channel);
    assert_eq!(
        bot.send("POST", &route, json!({ "name": "x" })).await["code"],
        50013
    );
    let public = json!({ "name": "x", "type": 11 });
    let thread = id_of(&bot.send("POST", &route, public.clone()).await);
    let nested = format!("/channels/{thread}/threads");
    assert_eq!(bot.send("POST", &nested, public).await["code"], 50024);

    let guild = bot.discord.ids().guild;
    let forum = bot.discord.add_channel(guild, ChannelKind::Forum, "forum");
    let route = format!("/channels/{forum}/messages");
    assert_eq!(bot.send("POST", &route, hello()).await["code"], 40058);
}

#[tokio::test]
async fn lost_permissions_and_closed_direct_messages_are_refusals_but_no_violations() {
    let bot = Puppet::new().await;
    let (discord, ids) = (&bot.discord, bot.discord.ids());
    let embed = json!({ "embeds": [{ "title": "x" }] });
    for (permission, code) in [
        (Permission::ViewChannel, 50001),
        (Permission::SendMessages, 50013),
        (Permission::EmbedLinks, 50013),
    ] {
        discord.deny(ids.channel, ids.bot, permission);
        assert_eq!(bot.post(embed.clone()).await["code"], code);
        discord.restore(ids.channel, ids.bot, permission);
    }
    assert_eq!(bot.post(embed).await["code"], Value::Null);

    let recipient = json!({ "recipient_id": ids.spectator });
    let direct = id_of(&bot.send("POST", "/users/@me/channels", recipient).await);
    let route = format!("/channels/{direct}/messages");
    discord.update_user(ids.spectator, |it| it.accepts_direct_messages = false);
    assert_eq!(bot.send("POST", &route, hello()).await["code"], 50007);
    discord.leave(ids.guild, ids.spectator);
    assert_eq!(bot.send("POST", &route, hello()).await["code"], 50278);
    assert!(discord.take_violations().is_empty());
}

#[tokio::test]
async fn banned_words_refuse_a_thread_name_or_a_message() {
    let bot = Puppet::new().await;
    let (discord, ids) = (&bot.discord, bot.discord.ids());
    discord.ban_in_thread_names(ids.guild, "Alice", NameFilter::Discovery);
    discord.ban_in_thread_names(ids.guild, "Bartek", NameFilter::AutoMod);
    assert_eq!(
        open_thread(&bot, ids.channel, "ALICE vs Celia").await["code"],
        50035
    );
    assert_eq!(
        open_thread(&bot, ids.channel, "Bartek vs Celia").await["code"],
        200_001
    );
    let thread = id_of(&open_thread(&bot, ids.channel, "Duel").await);
    assert_eq!(
        bot.code(
            "PATCH",
            &format!("/channels/{thread}"),
            json!({ "name": "Alice" })
        )
        .await,
        50035
    );

    discord.ban_in_messages(ids.guild, "Hello");
    assert_eq!(bot.post(hello()).await["code"], 200_000);
    assert!(discord.take_violations().is_empty());
}

#[tokio::test]
async fn a_server_refuses_all_uploads_or_only_pictures() {
    let bot = Puppet::new().await;
    let guild = bot.discord.ids().guild;
    let upload = async |bytes: &[u8]| {
        bot.upload("POST", &bot.messages, hello(), bytes.to_vec())
            .await["code"]
            .take()
    };

    bot.discord
        .filter_uploads(guild, Some(UploadFilter::AllFiles));
    assert_eq!(upload(b"{}").await, 400_001);
    let reply = json!({ "type": 4, "data": hello() });
    let callback = bot.callback().await;
    assert_eq!(
        bot.upload("POST", &callback, reply, PNG.to_vec()).await["code"],
        400_001
    );
    assert_eq!(bot.post(hello()).await["code"], Value::Null);

    bot.discord
        .filter_uploads(guild, Some(UploadFilter::Pictures));
    assert_eq!(upload(PNG).await, 20009);
    assert_eq!(upload(b"{}").await, Value::Null);

    bot.discord.filter_uploads(guild, None);
    assert_eq!(upload(PNG).await, Value::Null);
    assert!(bot.discord.take_violations().is_empty());
}

#[tokio::test]
async fn a_private_thread_sends_commands_but_takes_no_post_until_the_bot_is_mentioned() {
    let bot = Puppet::new().await;
    let mut socket = bot.connect().await;
    let (discord, ids) = (&bot.discord, bot.discord.ids());
    let thread = discord.add_private_thread(ids.channel, "secret", &ids.players);
    let posts = format!("/channels/{thread}/messages");
    assert_eq!(
        discord.say(ids.spectator, thread, "hi"),
        Err(Unavailable::NoAccess)
    );

    bot.type_ping(thread).unwrap();
    let first = socket.frame().await;
    assert_eq!(first["t"], "INTERACTION_CREATE");
    assert_eq!(first["d"]["channel"]["type"], 12);
    assert_eq!(bot.code("POST", &posts, hello()).await, 50001);

    discord
        .say(ids.players[0], thread, &format!("<@{}>", ids.bot))
        .unwrap();
    let joined = socket.event("THREAD_CREATE").await;
    assert_eq!(id_of(&joined), thread);
    assert_eq!(joined["newly_created"], Value::Null);
    assert_eq!(bot.code("POST", &posts, hello()).await, Value::Null);
}

#[tokio::test]
async fn a_hidden_channel_is_missing_from_the_list() {
    let bot = Puppet::new().await;
    let ids = bot.discord.ids();
    bot.discord
        .deny(ids.channel, ids.bot, Permission::ViewChannel);
    let listed = bot.get(&format!("/guilds/{}/channels", ids.guild)).await;
    let names = listed.as_array().unwrap().iter().map(|it| &it["name"]);
    assert_eq!(Vec::from_iter(names), ["general"]);
}

#[tokio::test]
async fn a_thread_needs_the_history_and_a_voice_chat_needs_connect() {
    let bot = Puppet::new().await;
    let (discord, ids) = (&bot.discord, bot.discord.ids());
    discord.deny(ids.channel, ids.bot, Permission::ReadMessageHistory);
    assert_eq!(open_thread(&bot, ids.channel, "x").await["code"], 50013);

    let voice = discord.add_channel(ids.guild, ChannelKind::Voice, "lounge");
    assert_eq!(open_thread(&bot, voice, "x").await["code"], 50024);
    discord.deny(voice, ids.bot, Permission::Connect);
    assert_eq!(
        bot.code("POST", &format!("/channels/{voice}/messages"), hello())
            .await,
        50001
    );
}

#[tokio::test]
async fn an_announcement_channel_has_threads_of_type_10_only() {
    let bot = Puppet::new().await;
    let guild = bot.discord.ids().guild;
    let news = bot
        .discord
        .add_channel(guild, ChannelKind::Announcement, "news");
    assert_eq!(open_thread(&bot, news, "x").await["type"], 10);
    let route = format!("/channels/{news}/threads");
    assert_eq!(
        bot.code("POST", &route, json!({ "name": "x", "type": 11 }))
            .await,
        50035
    );
    assert_eq!(
        bot.send("POST", &route, json!({ "name": "x", "type": 10 }))
            .await["type"],
        10
    );
}

#[tokio::test]
async fn the_bot_archives_and_reopens_its_own_threads_but_archives_no_others() {
    let bot = Puppet::new().await;
    let (discord, ids) = (&bot.discord, bot.discord.ids());
    let set_archived = async |thread: Id, archived: bool| {
        bot.code(
            "PATCH",
            &format!("/channels/{thread}"),
            json!({ "archived": archived }),
        )
        .await
    };
    let own = id_of(&open_thread(&bot, ids.channel, "own").await);
    assert_eq!(set_archived(own, true).await, Value::Null);
    assert!(discord.is_archived(own));
    assert_eq!(set_archived(own, true).await, 50083);
    assert_eq!(set_archived(own, false).await, Value::Null);
    assert!(!discord.is_archived(own));

    discord.set_locked(own, true);
    assert_eq!(set_archived(own, false).await, 160_005);
    let foreign = discord.add_thread(ids.channel, "foreign");
    assert_eq!(set_archived(foreign, true).await, 50013);
}
