//! Making a code, and joining with one.

use crate::support::{ChannelKind, World, code_in};

#[tokio::test]
async fn a_code_is_taken_in_any_case_and_only_once() {
    let world = World::new().await;
    let [alice, bartek] = world.players().map(|it| it.in_direct_messages());
    let code = alice.make_code(&[("pace", &"1 hour")]).await;
    alice.type_("games", &[]).await.assert_says(&code);
    alice.join_with(&code).await.assert_private("own");

    let typed = format!(" {} ", code.to_lowercase().replace('-', "  "));
    let duel = world
        .duel_across_servers_after(bartek.join_with(&typed))
        .await;
    for player in &duel.players {
        assert!(world.own_board(&duel, player).await.pings_only(player));
        let posts = world.posts(player.channel);
        assert!(
            posts.iter().any(|it| it.says("Casual game, 1 hour")),
            "{posts:?}"
        );
    }
    world
        .spectator()
        .join_with(&code)
        .await
        .assert_private("No game is waiting");
}

#[tokio::test]
async fn a_code_expires_or_is_withdrawn_and_can_be_for_one_person() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let alice = alice.in_direct_messages();
    let expiring = alice.make_code(&[("pace", &"1 hour")]).await;
    world.wait_hours(4).await;
    bartek
        .join_with(&expiring)
        .await
        .assert_private("No game is waiting");

    let answer = alice.type_("duel start", &[("opponent", &bartek)]).await;
    let refusal = world.spectator().join_with(&code_in(&answer)).await;
    refusal.assert_private("someone else");
    alice.tap(&answer, "Withdraw").await;
    bartek
        .join_with(&code_in(&answer))
        .await
        .assert_private("No game is waiting");
    assert!(world.records().await.is_empty());
}

#[tokio::test]
async fn after_five_wrong_codes_even_the_right_one_must_wait() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let code = alice.in_direct_messages().make_code(&[]).await;
    bartek.join_with("hello").await.assert_private("not a code");
    for _ in 0..5 {
        bartek
            .join_with("2222-2222")
            .await
            .assert_private("No game is waiting");
    }
    bartek.join_with(&code).await.assert_private("wait 10 min");
    world.wait_hours(1).await;
    bartek
        .join_with(&code)
        .await
        .assert_private("The game is on");
}

#[tokio::test]
async fn on_a_server_without_the_bot_others_get_an_accept_button() {
    let world = World::new().await;
    let server = world.add_guild("No bot");
    let channel = world.add_channel(server, ChannelKind::Text, "general");
    world.leave(server, world.bot_id());
    let [alice, bartek] = world.players().map(|it| it.at(channel));
    world.install_for_user(alice.id);
    let code = alice.make_code(&[("opponent", &bartek)]).await;

    let invitation = world
        .message("the invitation", |it| it.offers("accept"))
        .await;
    assert_eq!((invitation.channel, code_in(&invitation)), (channel, code));
    assert!(invitation.pings_only(&bartek));
    let accepting = async {
        let answer = bartek
            .agreeing(bartek.tap(&invitation, "Accept").await)
            .await;
        answer.assert_private("in your direct messages");
    };
    let duel = world.duel_across_servers_after(accepting).await;
    for player in &duel.players {
        assert_eq!(player.channel, player.in_direct_messages().channel);
    }
    assert!(
        world
            .requests(&format!("* /channels/{channel}/**"))
            .is_empty()
    );
}

#[tokio::test]
async fn in_a_conversation_between_people_a_friend_accepts_once_they_are_on_a_server_with_the_bot()
{
    let world = World::new().await;
    let [alice, _] = world.players();
    let gosia = world.person(world.add_outsider("Gosia"));
    world.install_for_user(alice.id);
    let conversation = world.add_group_chat(&[alice.id, gosia.id]);
    alice.at(conversation).make_code(&[]).await;
    let invitation = world
        .message("the invitation", |it| it.offers("Accept"))
        .await;
    let accept = async || gosia.agreeing(gosia.tap(&invitation, "Accept").await).await;
    accept().await.assert_private("on a server with it");

    world.join(world.guild, gosia.id);
    let duel = world.duel_across_servers_after(accept()).await;
    let hers = world.own_board(&duel, &gosia.in_direct_messages()).await;
    hers.assert_says("Alice");
}

#[tokio::test]
async fn no_code_is_made_for_a_board_in_a_private_thread_that_the_bot_is_not_in() {
    let world = World::new().await;
    let [alice, _] = world.players();
    let alice = alice.at(world.add_private_thread(world.channel, "Ours", &[alice.id]));
    let notice = alice
        .type_("duel start", &[("board", &"In a thread here")])
        .await;
    let refusal = alice.agreeing(notice).await;
    refusal.assert_private("not in this private thread");
}

#[tokio::test]
async fn closed_direct_messages_are_found_before_the_game_and_a_thread_is_the_remedy() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let code = alice.in_direct_messages().make_code(&[]).await;
    world.update_user(bartek.id, |it| it.accepts_direct_messages = false);
    let refusal = bartek.in_direct_messages().join_with(&code).await;
    refusal
        .assert_private("privacy settings")
        .assert_says("in a thread");
    assert!(world.records().await.is_empty());

    let duel = world
        .duel_across_servers_after(bartek.join_with(&code))
        .await;
    let his = duel.players.iter().find(|it| it.id == bartek.id).unwrap();
    assert_eq!(world.threads(world.channel), [his.channel]);
}

#[tokio::test]
async fn someone_who_shares_no_server_with_the_bot_is_offered_the_hosts() {
    let world = World::without_bot(None).await;
    let setting = "DUELBOT_SERVER_INVITE=https://discord.gg/duels";
    std::fs::write(world.folder().join(".env"), setting).unwrap();
    world.start_bot().await;
    let celia = world.spectator().in_direct_messages();
    world.install_for_user(celia.id);
    world.leave(world.guild, celia.id);
    let refusal = celia.agreeing(celia.type_("duel start", &[]).await).await;
    refusal
        .assert_private("on a server with it")
        .assert_says("https://discord.gg/duels");
    celia.type_("games", &[]).await.assert_says("no open games");

    world.join(world.guild, celia.id);
    celia.make_code(&[]).await;
}
