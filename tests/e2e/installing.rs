//! The ways in which the application can be installed, and its settings in the developer portal.

use crate::support::{ChannelKind, World};

const NEEDED_PERMISSIONS: u64 = 309_238_811_648;

async fn doctor(world: &World) -> String {
    let output = world.duelbot(&["doctor"]).await;
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test]
async fn on_a_server_without_the_bot_a_command_gets_the_invite_link() {
    let world = World::new().await;
    let server = world.add_guild_without_bot("Commands only");
    let channel = world.add_channel(server, ChannelKind::Text, "general");
    let link = format!(
        "client_id={}&scope=bot&permissions={NEEDED_PERMISSIONS}",
        world.bot_id()
    );
    let darek = world.administrator().at(channel);
    for command in ["duel computer", "duel board", "setup"] {
        let answer = darek.type_(command, &[]).await;
        answer
            .assert_private("not the bot itself")
            .assert_says(&link);
    }
    world.settle().await;
    assert!(world.requests("* /channels/**").is_empty());

    world.join(server, world.bot_id());
    assert_eq!(world.invite(&darek, &[]).await.channel, channel);
}

#[tokio::test]
async fn an_app_on_a_users_own_account_starts_no_game_in_a_channel_where_the_bot_was_removed() {
    let world = World::new().await;
    let celia = world.spectator();
    world.install_for_user(celia.id);
    world.leave(world.guild, world.bot_id());
    celia
        .type_("duel computer", &[])
        .await
        .assert_private("not the bot itself");
}

#[tokio::test]
async fn an_entry_point_command_is_kept() {
    let world = World::without_bot(Some(1)).await;
    world.add_entry_point_command();
    world.start_bot().await;
    world
        .spectator()
        .type_("games", &[])
        .await
        .assert_private("no open games");
    assert!(world.chat(|chat| {
        serde_json::json!(chat.commands)
            .to_string()
            .contains("\"launch\"")
    }));
    assert!(doctor(&world).await.contains("all are registered"));
}

#[tokio::test]
async fn doctor_checks_the_install_settings() {
    let world = World::without_bot(None).await;
    let findings = doctor(&world).await;
    assert!(findings.contains("does not add the bot"), "{findings}");
    assert!(!findings.contains("User Install"), "{findings}");

    world.update_install_settings(|it| (it.adds_bot, it.user_install) = (true, false));
    let findings = doctor(&world).await;
    assert!(
        findings.contains("does not ask for View Channel"),
        "{findings}"
    );

    assert!(findings.contains("turn on User Install"), "{findings}");

    world.update_install_settings(|it| {
        (it.permissions, it.user_install) = (NEEDED_PERMISSIONS, true)
    });
    let findings = doctor(&world).await;
    assert!(!findings.contains("developer portal"), "{findings}");
}
