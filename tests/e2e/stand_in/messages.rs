//! Messages: their limits, pings, nonces and files, injected faults, and saving them.

use std::time::Duration;

use duelbot::internal::sandbox::Sandbox;
use serde_json::{Value, json};

use super::puppet::{Puppet, button, hello, id_of, menu, rows, text};
use crate::support::Fault;

#[tokio::test]
async fn a_message_at_each_limit_passes_and_one_past_it_is_a_violation() {
    type Body = fn(usize) -> Value;
    let limits: [(usize, Body); 12] = [
        (2000, |n| json!({ "content": text(n) })),
        (25, |n| json!({ "content": "x", "nonce": text(n) })),
        (256, |n| json!({ "embeds": [{ "title": text(n) }] })),
        (4096, |n| json!({ "embeds": [{ "description": text(n) }] })),
        (
            1024,
            |n| json!({ "embeds": [{ "fields": [{ "name": "x", "value": text(n) }] }] }),
        ),
        (6000, |n| {
            let embeds = [4000, n - 4000].map(|n| json!({ "description": text(n) }));
            json!({ "embeds": embeds })
        }),
        (
            4096,
            |n| json!({ "embeds": [{ "image": { "url": "http://127.0.0.1/x.png", "description": text(n) } }] }),
        ),
        (80, |n| rows([vec![button(0, &text(n))]])),
        (100, |n| rows([vec![button(text(n), "x")]])),
        (5, |n| rows([(0..n).map(|id| button(id, "x")).collect()])),
        (5, |n| rows((0..n).map(|id| vec![button(id, "x")]))),
        (25, |n| rows([vec![menu(n)]])),
    ];
    let bot = Puppet::new().await;
    for (limit, body) in limits {
        assert_eq!(bot.post(body(limit)).await["code"], Value::Null, "{limit}");
        assert_eq!(bot.post(body(limit + 1)).await["code"], 50035, "{limit}");
        assert_eq!(bot.discord.take_violations().len(), 1);
    }
}

#[tokio::test]
async fn malformed_messages_are_refused() {
    let bot = Puppet::new().await;
    let twins = rows([vec![button("same", "A"), button("same", "B")]]);
    let crowded = rows([vec![menu(1), button(0, "x")]]);
    let unattached = json!({ "embeds": [{ "image": { "url": "attachment://board.png" } }] });
    for body in [twins, crowded, unattached] {
        assert_eq!(bot.post(body).await["code"], 50035);
    }
    assert_eq!(bot.post(json!({ "content": " " })).await["code"], 50006);
    let huge = vec![0; (10 << 20) + 1];
    let refusal = bot.upload("POST", &bot.messages, hello(), huge).await;
    assert_eq!(refusal["code"], 40005);
    assert_eq!(bot.message_count(), 0);
}

#[tokio::test]
async fn only_a_new_message_pings_and_only_whom_it_allows() {
    let bot = Puppet::new().await;
    let [alice, bartek] = bot.discord.ids().players;
    let content = format!("<@{alice}> <@{bartek}> @everyone");
    let pings = |answer: &Value| {
        bot.discord
            .chat(|chat| chat.messages[&id_of(answer)].pings.clone())
    };

    let unguarded = bot.post(json!({ "content": content })).await;
    assert!(pings(&unguarded).contains(&bot.discord.ids().spectator));
    let guarded = json!({ "content": content, "allowed_mentions": { "users": [alice] } });
    assert_eq!(pings(&bot.post(guarded).await), [alice].into());
    let route = format!("{}/{}", bot.messages, id_of(&bot.post(hello()).await));
    let edited = bot
        .send("PATCH", &route, json!({ "content": content }))
        .await;
    assert_eq!(pings(&edited), [].into());
}

#[tokio::test]
async fn an_enforced_nonce_catches_a_repeat_for_a_few_minutes() {
    let bot = Puppet::new().await;
    let body = json!({ "content": "x", "nonce": "n", "enforce_nonce": true });
    let first = id_of(&bot.post(body.clone()).await);
    assert_eq!(id_of(&bot.post(body.clone()).await), first);
    bot.discord.advance_clock(Duration::from_mins(10));
    assert_ne!(id_of(&bot.post(body).await), first);
}

#[tokio::test]
async fn an_edit_keeps_only_the_files_that_it_lists() {
    let bot = Puppet::new().await;
    let posted = bot.upload("POST", &bot.messages, hello(), vec![1]).await;
    let route = format!("{}/{}", bot.messages, id_of(&posted));
    let files = |answer: Value| answer["attachments"].as_array().unwrap().len();
    assert_eq!(
        files(bot.upload("PATCH", &route, hello(), vec![2]).await),
        2
    );
    let replacing = json!({ "attachments": [{ "id": 0 }] });
    assert_eq!(
        files(bot.upload("PATCH", &route, replacing, vec![3]).await),
        1
    );
}

#[tokio::test]
async fn a_fault_strikes_matching_requests_before_or_after_they_are_applied() {
    let bot = Puppet::new().await;
    let retry_after = Duration::from_millis(1500);
    let limited = Fault::RateLimit {
        retry_after,
        global: false,
    };
    bot.discord.fail("DELETE /**", Fault::Hang, 1);
    for fault in [Fault::FailBefore(500), limited, Fault::FailAfter(502)] {
        bot.discord.fail("POST /channels/*/messages", fault, 1);
    }
    bot.post(hello()).await;
    assert_eq!(bot.post(hello()).await["retry_after"], 1.5);
    assert_eq!(bot.message_count(), 0);
    bot.post(hello()).await;
    bot.post(hello()).await;
    assert_eq!(bot.message_count(), 2);
    let statuses = bot
        .discord
        .requests("POST /**")
        .into_iter()
        .map(|it| it.status);
    assert!(statuses.eq([500, 429, 502, 200].map(Some)));
}

#[tokio::test]
async fn the_chat_its_files_and_its_clock_outlive_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Sandbox::start(0, Some(folder.path().join("chat")));
    let bot = Puppet::on(start().await.unwrap());
    let posted = bot.upload("POST", &bot.messages, hello(), vec![7; 9]).await;
    bot.callback().await;
    bot.discord.advance_clock(Duration::from_hours(24));
    let before = bot.discord.chat(|chat| chat.now());
    bot.discord.stop().await;

    start().await.unwrap().chat(|chat| {
        let message = &chat.messages[&id_of(&posted)];
        assert_eq!(chat.files[&message.attachments[0].id], [7; 9][..]);
        assert_eq!(chat.commands[0].wording.name, "ping");
        assert!(chat.now() >= before);
    });
}

#[tokio::test]
async fn a_route_is_refused_with_any_code_until_the_faults_are_cleared() {
    let bot = Puppet::new().await;
    bot.discord.refuse("POST /channels/*/messages", 403, 40004);
    for _ in 0..3 {
        assert_eq!(bot.post(hello()).await["code"], 40004);
    }
    bot.discord.clear_faults();
    assert_eq!(bot.post(hello()).await["content"], "hello");
}

#[tokio::test]
async fn a_role_pings_its_members_only_while_it_is_mentionable() {
    let bot = Puppet::new().await;
    let (discord, ids) = (&bot.discord, bot.discord.ids());
    let role = discord.add_role(ids.guild, "Duelists", &[]);
    discord.give_role(ids.guild, ids.spectator, role);
    for (mentionable, pinged) in [(true, vec![ids.spectator]), (false, vec![])] {
        discord.set_mentionable(ids.guild, role, mentionable);
        let roles = bot.get(&format!("/guilds/{}/roles", ids.guild)).await;
        assert_eq!(roles[1]["mentionable"], mentionable);
        let posted = id_of(&bot.post(json!({ "content": format!("<@&{role}>") })).await);
        let pings = discord.chat(|chat| chat.messages[&posted].pings.clone());
        assert_eq!(Vec::from_iter(pings), pinged);
    }
}
