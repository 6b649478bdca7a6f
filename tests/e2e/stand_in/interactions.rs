//! What an interaction carries, and what its token can do.

use std::time::Duration;

use serde_json::{Value, json};

use super::puppet::{Puppet, hello, id_of, ping};
use crate::support::{ChannelKind, Id, Quirk, Unavailable};

/// Answers an interaction privately, and gives the route of its webhook.
async fn answer(bot: &Puppet, id: Id) -> String {
    let reply = json!({ "type": 4, "data": { "content": "x", "flags": 64 } });
    let callback = format!("/interactions/{id}/token-{id}/callback");
    assert_eq!(bot.code("POST", &callback, reply).await, Value::Null);
    format!("/webhooks/{}/token-{id}", bot.discord.ids().bot)
}

#[tokio::test]
async fn an_interaction_is_answered_once_and_in_time() {
    let bot = Puppet::new().await;
    let reply = json!({ "type": 4, "data": hello() });
    let route = bot.callback().await;
    assert_eq!(
        bot.send("POST", &route, json!({ "type": 6 })).await["code"],
        50035
    );
    assert_eq!(bot.send("POST", &route, reply.clone()).await, Value::Null);
    assert_eq!(bot.send("POST", &route, reply.clone()).await["code"], 40060);

    bot.discord.set_answer_window(Duration::ZERO);
    let route = bot.callback().await;
    assert_eq!(bot.send("POST", &route, reply).await["code"], 10062);
    assert_eq!(bot.message_count(), 1);
}

#[tokio::test]
async fn a_token_deletes_its_private_messages_for_15_minutes() {
    let bot = Puppet::new().await;
    bot.connect().await;
    let (discord, ids) = (&bot.discord, bot.discord.ids());
    let webhook = answer(&bot, bot.type_ping(ids.channel).unwrap()).await;
    let follow_up = async || {
        let posted = bot
            .send("POST", &webhook, json!({ "content": "x", "flags": 64 }))
            .await;
        format!("{webhook}/messages/{}", id_of(&posted))
    };
    let (first, second) = (follow_up().await, follow_up().await);

    discord.advance_clock(Duration::from_mins(10));
    for route in [format!("{webhook}/messages/@original"), first] {
        assert_eq!(bot.code("DELETE", &route, json!({})).await, Value::Null);
        assert_eq!(bot.code("DELETE", &route, json!({})).await, 10008);
    }
    discord.advance_clock(Duration::from_mins(5));
    assert_eq!(bot.code("DELETE", &second, json!({})).await, 50027);
    assert_eq!(discord.private_messages(ids.players[0]).len(), 1);
}

#[tokio::test]
async fn add_app_sends_commands_from_a_server_where_the_bot_cannot_post() {
    let bot = Puppet::new().await;
    let mut socket = bot.connect().await;
    let discord = &bot.discord;
    let guild = discord.add_guild_without_bot("Elsewhere");
    let channel = discord.add_channel(guild, ChannelKind::Text, "far");
    let posts = format!("/channels/{channel}/messages");

    let id = bot.type_ping(channel).unwrap();
    let interaction = socket.frame().await["d"].take();
    assert_eq!(
        interaction["authorizing_integration_owners"],
        json!({ "0": guild })
    );
    assert_eq!(
        interaction["app_permissions"],
        interaction["member"]["permissions"]
    );
    answer(&bot, id).await;
    assert_eq!(bot.code("POST", &posts, hello()).await, 50001);

    discord.join(guild, discord.ids().bot);
    assert_eq!(id_of(&socket.event("GUILD_CREATE").await), guild);
    assert_eq!(bot.code("POST", &posts, hello()).await, Value::Null);
}

#[tokio::test]
async fn a_user_install_works_without_the_bot_with_five_follow_ups() {
    let bot = Puppet::new().await;
    let mut socket = bot.connect().await;
    let (discord, ids) = (&bot.discord, bot.discord.ids());
    discord.leave(ids.guild, ids.bot);
    assert_eq!(bot.type_ping(ids.channel), Err(Unavailable::NoBot));

    discord.install_for_user(ids.players[0]);
    let webhook = answer(&bot, bot.type_ping(ids.channel).unwrap()).await;
    let interaction = socket.event("INTERACTION_CREATE").await;
    assert_eq!(
        interaction["authorizing_integration_owners"],
        json!({ "1": ids.players[0] })
    );
    for _ in 0..5 {
        assert_eq!(bot.code("POST", &webhook, hello()).await, Value::Null);
    }
    assert_eq!(bot.code("POST", &webhook, hello()).await, 40094);

    bot.register(json!({ "name": "ping", "description": "x", "integration_types": [0] }))
        .await;
    assert_eq!(
        bot.type_ping(ids.channel),
        Err(Unavailable::NoCommand("ping".to_owned()))
    );
}

#[tokio::test]
async fn a_quirk_changes_the_interactions_of_its_user() {
    let bot = Puppet::new().await;
    let mut socket = bot.connect().await;
    let ids = bot.discord.ids();
    let mut interaction_with = async |quirk| {
        bot.discord.set_quirk(ids.players[0], quirk);
        bot.type_ping(ids.channel).unwrap();
        socket.event("INTERACTION_CREATE").await
    };

    let sent = interaction_with(Quirk::NullSkuId).await;
    assert_eq!(
        sent.pointer("/member/user/avatar_decoration_data/sku_id"),
        Some(&Value::Null)
    );
    let sent = interaction_with(Quirk::PublicFlagsAsString).await;
    assert!(sent["member"]["user"]["public_flags"].is_string());
    assert_eq!(sent["channel_id"], json!(ids.channel));
    let sent = interaction_with(Quirk::NoChannelId).await;
    assert_eq!(sent.get("channel_id"), None);
    assert_eq!(id_of(&sent["channel"]), ids.channel);
}

#[tokio::test]
async fn a_member_who_is_timed_out_can_do_nothing_until_it_ends() {
    let bot = Puppet::new().await;
    bot.connect().await;
    let (discord, ids) = (&bot.discord, bot.discord.ids());
    discord.time_out(ids.guild, ids.players[0], Duration::from_hours(1));
    assert_eq!(bot.type_ping(ids.channel), Err(Unavailable::TimedOut));

    let guild = format!("/guilds/{}", ids.guild);
    assert_eq!(bot.get(&guild).await["owner_id"], json!(ids.administrator));
    let member = bot
        .get(&format!("{guild}/members/{}", ids.players[0]))
        .await;
    assert!(member["communication_disabled_until"].is_string());

    discord.advance_clock(Duration::from_hours(1));
    bot.type_ping(ids.channel).unwrap();
}

#[tokio::test]
async fn an_outsider_uses_commands_in_conversations_where_the_bot_cannot_post() {
    let bot = Puppet::new().await;
    let mut socket = bot.connect().await;
    let (discord, alice) = (&bot.discord, bot.discord.ids().players[0]);
    let outsider = discord.add_outsider("Olga");
    let group = discord.add_group_chat(&[alice, outsider]);
    assert_eq!(bot.type_ping(group), Err(Unavailable::NoBot));

    for (channel, context, code) in [
        (discord.direct_channel(outsider), 1, 50278),
        (group, 2, 50001),
    ] {
        let id = discord.act(outsider, channel, ping()).unwrap();
        let interaction = socket.event("INTERACTION_CREATE").await;
        assert_eq!(interaction["context"], context);
        assert_eq!(
            interaction["authorizing_integration_owners"],
            json!({ "1": outsider })
        );
        answer(&bot, id).await;
        assert_eq!(
            bot.code("POST", &format!("/channels/{channel}/messages"), hello())
                .await,
            code
        );
    }
}
