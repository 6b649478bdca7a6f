//! The application: its token, commands, install settings and emoji.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use duelbot::internal::sandbox::Action;
use serde_json::{Value, json};

use super::puppet::{PNG, Puppet, button, id_of, rows, text};

fn emoji_route(bot: &Puppet) -> String {
    format!("/applications/{}/emojis", bot.discord.ids().bot)
}

async fn upload_emoji(bot: &Puppet, name: &str, picture: &[u8]) -> Value {
    let image = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(picture));
    bot.send(
        "POST",
        &emoji_route(bot),
        json!({ "name": name, "image": image }),
    )
    .await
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
async fn a_wrong_token_is_unauthorized() {
    let bot = Puppet::new().await;
    let request = bot
        .client
        .get(format!("{}/api/v10/gateway/bot", bot.discord.url()));
    let response = request.header("authorization", "Bot wrong").send().await;
    assert_eq!(response.unwrap().status(), 401);
}

#[tokio::test]
async fn a_command_keeps_the_id_that_its_mention_needs() {
    let bot = Puppet::new().await;
    let id = id_of(
        &bot.register(json!({ "name": "duel", "description": "x" }))
            .await[0],
    );
    let again = bot
        .register(json!({ "name": "duel", "description": "y" }))
        .await;
    assert_eq!(id_of(&again[0]), id);
    assert_eq!(
        bot.discord.command_mention("duel start"),
        Some(format!("</duel start:{id}>"))
    );
    assert_eq!(bot.discord.command_mention("ping"), None);
}

#[tokio::test]
async fn an_overwrite_must_keep_the_entry_point_command() {
    let bot = Puppet::new().await;
    bot.discord.add_entry_point_command();
    let ping = json!({ "name": "ping", "description": "x" });
    assert_eq!(bot.register(ping.clone()).await["code"], 50240);

    let route = format!("/applications/{}/commands", bot.discord.ids().bot);
    let launch = bot.get(&route).await[0].clone();
    assert_eq!([&launch["type"], &launch["handler"]], [4, 2]);
    let kept = bot.send("PUT", &route, json!([ping, launch])).await;
    assert_eq!(kept[1], launch);
    assert!(bot.discord.take_violations().is_empty());
}

#[tokio::test]
async fn a_user_command_has_no_description_and_names_its_target() {
    let bot = Puppet::new().await;
    let mut socket = bot.connect().await;
    let described = json!({ "type": 2, "name": "Duel them", "description": "x" });
    assert_eq!(bot.register(described).await["code"], 50035);
    bot.register(json!({ "type": 2, "name": "Duel them" }))
        .await;

    let ids = bot.discord.ids();
    let [alice, bartek] = ids.players;
    let action = Action::UserCommand {
        name: "Duel them".to_owned(),
        target: bartek,
    };
    bot.discord.act(alice, ids.channel, action).unwrap();
    let data = &socket.event("INTERACTION_CREATE").await["data"];
    assert_eq!(data["type"], 2);
    assert_eq!(data["target_id"], json!(bartek));
    assert_eq!(
        data["resolved"]["users"][bartek.to_string()]["global_name"],
        "Bartek"
    );
}

#[tokio::test]
async fn a_new_application_installs_both_ways_and_adds_no_bot() {
    let bot = Puppet::new().await;
    let config =
        async || bot.get("/oauth2/applications/@me").await["integration_types_config"].take();
    let commands_only = json!({ "oauth2_install_params": { "scopes": ["applications.commands"], "permissions": "0" } });
    assert_eq!(
        config().await,
        json!({ "0": commands_only, "1": commands_only })
    );

    bot.discord.update_install_settings(|install| {
        (install.user_install, install.adds_bot, install.permissions) = (false, true, 2048);
    });
    let with_bot = json!({ "scopes": ["applications.commands", "bot"], "permissions": "2048" });
    assert_eq!(
        config().await,
        json!({ "0": { "oauth2_install_params": with_bot } })
    );
}

#[tokio::test]
async fn an_emoji_needs_a_free_plain_name_and_a_small_picture() {
    let bot = Puppet::new().await;
    let padded = |size: usize| [PNG, &vec![0; size - PNG.len()]].concat();
    assert_eq!(
        upload_emoji(&bot, "wood", &padded(256 << 10)).await["name"],
        "wood"
    );
    for name in ["wood", "w", "two words", &"x".repeat(33)] {
        assert_eq!(upload_emoji(&bot, name, PNG).await["code"], 50035, "{name}");
    }
    assert_eq!(
        upload_emoji(&bot, "clay", &padded((256 << 10) + 1)).await["code"],
        50035
    );
    assert_eq!(upload_emoji(&bot, "clay", b"text").await["code"], 50046);
    bot.discord.refuse_emoji_uploads();
    assert_eq!(upload_emoji(&bot, "clay", PNG).await["code"], 30008);

    assert_eq!(bot.discord.emoji_names(), ["wood"]);
    assert_eq!(
        bot.get(&emoji_route(&bot)).await["items"][0]["name"],
        "wood"
    );
}

#[tokio::test]
async fn a_deleted_emoji_is_refused_on_a_button_but_not_in_text() {
    let bot = Puppet::new().await;
    let id = id_of(&upload_emoji(&bot, "wood", PNG).await);
    let mut with_emoji = button(0, "Buy");
    with_emoji["emoji"] = json!({ "id": id, "name": "wood" });
    let body = rows([vec![with_emoji]]);
    assert_eq!(bot.post(body.clone()).await["code"], Value::Null);

    let route = format!("{}/{id}", emoji_route(&bot));
    assert_eq!(bot.code("DELETE", &route, json!({})).await, Value::Null);
    assert_eq!(bot.code("DELETE", &route, json!({})).await, 10014);
    assert_eq!(bot.post(body).await["code"], 50035);
    assert_eq!(
        bot.post(json!({ "content": format!("<:wood:{id}>") }))
            .await["code"],
        Value::Null
    );

    upload_emoji(&bot, "clay", PNG).await;
    bot.discord.delete_all_emoji();
    assert_eq!(bot.get(&emoji_route(&bot)).await["items"], json!([]));
}
