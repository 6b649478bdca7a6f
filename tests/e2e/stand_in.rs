//! The stand-in refuses what Discord refuses. These tests take the bot's place themselves.

use std::time::Duration;

use duelbot::internal::sandbox::{Action, Sandbox, TOKEN};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};

use crate::support::{ChannelKind, Fault, Id, Permission, Unavailable};

/// A bot that sends whatever the test wants.
struct Puppet {
    discord: Sandbox,
    client: Client,
    /// The route of the first channel's messages.
    messages: String,
}

impl Puppet {
    async fn new() -> Puppet {
        Puppet::on(Sandbox::start(0, None).await.unwrap())
    }

    fn on(discord: Sandbox) -> Puppet {
        discord.set_answer_window(Duration::MAX);
        Puppet {
            client: Client::builder().no_proxy().build().unwrap(),
            messages: format!("/channels/{}/messages", discord.ids().channel),
            discord,
        }
    }

    fn request(&self, method: &str, route: &str) -> RequestBuilder {
        let url = format!("{}/api/v10{route}", self.discord.url());
        let request = self.client.request(method.parse().unwrap(), url);
        request.header("authorization", format!("Bot {TOKEN}"))
    }

    async fn send(&self, method: &str, route: &str, body: Value) -> Value {
        let response = self.request(method, route).json(&body).send().await;
        response.unwrap().json().await.unwrap_or_default()
    }

    async fn post(&self, body: Value) -> Value {
        self.send("POST", &self.messages, body).await
    }

    async fn upload(&self, method: &str, route: &str, body: Value, bytes: Vec<u8>) -> Value {
        let form = Form::new()
            .text("payload_json", body.to_string())
            .part("files[0]", Part::bytes(bytes).file_name("board.png"));
        let response = self.request(method, route).multipart(form).send().await;
        response.unwrap().json().await.unwrap()
    }

    async fn register(&self, command: Value) -> Value {
        let route = format!("/applications/{}/commands", self.discord.ids().bot);
        self.send("PUT", &route, json!([command])).await
    }

    fn type_ping(&self, channel: Id) -> Result<Id, Unavailable> {
        let action = Action::Command {
            path: "ping".to_owned(),
            options: [].into(),
            focused: None,
        };
        let user = self.discord.ids().players[0];
        self.discord.act(user, channel, action)
    }

    /// A user types a command; this is the route that answers it.
    async fn callback(&self) -> String {
        let command = json!({ "name": "ping", "description": "Pong" });
        self.register(command).await;
        let id = self.type_ping(self.discord.ids().channel).unwrap();
        format!("/interactions/{id}/token-{id}/callback")
    }

    fn message_count(&self) -> usize {
        self.discord.chat(|chat| chat.messages.len())
    }
}

fn text(length: usize) -> String {
    "ż".repeat(length)
}

fn hello() -> Value {
    json!({ "content": "hello" })
}

fn id_of(answer: &Value) -> Id {
    serde_json::from_value(answer["id"].clone()).unwrap()
}

fn button(id: impl ToString, label: &str) -> Value {
    json!({ "type": 2, "style": 1, "custom_id": id.to_string(), "label": label })
}

fn rows(rows: impl IntoIterator<Item = Vec<Value>>) -> Value {
    let row = |components| json!({ "type": 1, "components": components });
    json!({ "components": Vec::from_iter(rows.into_iter().map(row)) })
}

fn menu(options: usize) -> Value {
    let option = |number: usize| json!({ "label": "x", "value": number.to_string() });
    json!({ "type": 3, "custom_id": "menu", "options": Vec::from_iter((0..options).map(option)) })
}

#[tokio::test]
async fn a_message_at_each_limit_passes_and_one_past_it_is_a_violation() {
    type Body = fn(usize) -> Value;
    let limits: [(usize, Body); 11] = [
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
async fn malformed_commands_are_refused() {
    let bot = Puppet::new().await;
    let option = |name, required| json!({ "type": 3, "name": name, "description": "x", "required": required });
    for command in [
        json!({ "name": "Ping", "description": "x" }),
        json!({ "name": "ping", "description": text(101) }),
        json!({ "name": "ping", "description": "x", "name_localizations": { "pl-PL": "ping" } }),
        json!({ "name": "ping", "description": "x", "name_localizations": { "pl": "dwa słowa" } }),
        json!({ "name": "ping", "description": "x", "options": [option("a", false), option("b", true)] }),
    ] {
        assert_eq!(bot.register(command).await["code"], 50035);
    }
    let polish =
        json!({ "name": "ping", "description": "x", "name_localizations": { "pl": "żółć" } });
    assert_eq!(bot.register(polish).await[0]["name"], "ping");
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
async fn a_wrong_token_is_unauthorized() {
    let bot = Puppet::new().await;
    let request = bot
        .client
        .get(format!("{}/api/v10/gateway/bot", bot.discord.url()));
    let response = request.header("authorization", "Bot wrong").send().await;
    assert_eq!(response.unwrap().status(), 401);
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
