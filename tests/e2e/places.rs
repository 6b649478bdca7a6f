//! Many games at once: threads, `/setup`, `/games` and the limits.

use crate::support::{ChannelKind, Permission, World};

#[tokio::test]
async fn a_second_game_in_a_channel_opens_a_thread_where_old_boards_become_a_log() {
    let world = World::new().await;
    assert_eq!(world.duel().await.channel, world.channel);
    let mut second = world.duel().await;
    assert_eq!(world.threads(world.channel), [second.channel]);
    let members = world.chat(|chat| chat.channels[&second.channel].members.clone());
    assert!(second.players.iter().all(|it| members.contains(&it.id)));

    for _ in 0..3 {
        second.play(second.any_move()).await;
    }
    second.mover().type_("duel board", &[]).await;
    world.settle().await;
    let messages = world.messages(second.channel);
    let [began, first_pick, board] = &messages[..] else {
        panic!("expected two lines and a board: {messages:?}");
    };
    assert_eq!(began.text(), "-# The game begins.");
    assert!(first_pick.says("picks") && first_pick.rows.is_empty() && !first_pick.has_picture());
    assert!(board.offers("hand:"));
}

#[tokio::test]
async fn a_game_starts_in_a_thread_or_forum_post_but_a_second_there_is_refused() {
    let world = World::new().await;
    let forum = world.add_channel(world.guild, ChannelKind::Forum, "forum");
    for parent in [world.channel, forum] {
        let thread = world.add_thread(parent, "ours");
        let [alice, bartek] = world.players().map(|player| player.at(thread));
        assert_eq!(
            world.duel_between(&alice, &bartek, &[]).await.channel,
            thread
        );
        let refusal = world.spectator().at(thread).type_("duel start", &[]).await;
        refusal.assert_private(&format!("already a game or an invitation in <#{thread}>"));
    }
}

#[tokio::test]
async fn setup_needs_manage_server_even_where_everyone_sees_it() {
    let world = World::new().await;
    world.open_commands_to_all(world.guild);
    let refusal = world
        .spectator()
        .type_("setup", &[("threads", &"Never")])
        .await;
    refusal.assert_private("Manage Server");
    world
        .administrator()
        .type_("setup", &[])
        .await
        .assert_private("When the channel has a game");
}

#[tokio::test]
async fn setup_chooses_threads_always_or_never() {
    let world = World::new().await;
    world
        .administrator()
        .type_("setup", &[("threads", &"Always")])
        .await;
    assert_ne!(world.duel().await.channel, world.channel);

    world
        .administrator()
        .type_("setup", &[("threads", &"Never")])
        .await;
    assert_eq!(world.duel().await.channel, world.channel);
    world
        .spectator()
        .type_("duel start", &[])
        .await
        .assert_private("already a game");
}

#[tokio::test]
async fn setup_chooses_the_channels_the_pace_and_the_language() {
    let world = World::new().await;
    let (allowed, administrator) = (world.add_text_channel("arena"), world.administrator());
    let options = [
        ("allow_channel", &allowed as _),
        ("pace", &"1 hour" as _),
        ("language", &"Polski" as _),
    ];
    administrator.type_("setup", &options).await;

    let celia = world.spectator();
    celia
        .type_("duel start", &[])
        .await
        .assert_private(&format!("played in: <#{allowed}>"));
    celia.at(allowed).type_("duel start", &[]).await;
    let seat = world
        .message("the open seat", |it| it.offers("accept:"))
        .await;
    seat.assert_says("1 godzina na turę");

    administrator
        .type_("setup", &[("reset", &"Everything")])
        .await;
    celia
        .type_("duel start", &[])
        .await
        .assert_private("on its way");
}

#[tokio::test]
async fn the_limit_on_open_games_holds_when_challenging_and_when_accepting() {
    let world = World::new().await;
    let ([alice, _], celia) = (world.players(), world.spectator());
    world
        .administrator()
        .type_("setup", &[("game_limit", &1)])
        .await;
    world.duel().await;

    alice
        .type_("duel start", &[])
        .await
        .assert_private("You have reached the limit of open games here, which is 1");
    celia
        .type_("duel start", &[("opponent", &alice)])
        .await
        .assert_private("The other player has reached");
    celia.type_("duel start", &[]).await;
    let seat = world
        .message("the open seat", |it| it.says("open to anyone"))
        .await;
    alice
        .tap(&seat, "accept:")
        .await
        .assert_private("which is 1");
}

#[tokio::test]
async fn invitations_are_rationed_and_a_repeated_one_pings_nobody() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    for round in 0..3 {
        let alice = alice.at(world.add_text_channel(&format!("round-{round}")));
        alice.type_("duel start", &[("opponent", &bartek)]).await;
        world.settle().await;
        alice
            .type_("duel start", &[("opponent", &bartek)])
            .await
            .assert_private("still open");
        world.settle().await;
        let pings = world
            .posts(alice.channel)
            .into_iter()
            .map(|post| post.pings.len());
        assert_eq!(
            (Vec::from_iter(pings), world.messages(alice.channel).len()),
            (vec![1, 0], 1)
        );
    }
    alice
        .type_("duel start", &[("opponent", &bartek)])
        .await
        .assert_private("The limit is 3");

    for stranger in 0..7 {
        let stranger = world.add_person(&format!("Stranger {stranger}"));
        alice
            .type_("duel start", &[("opponent", &stranger)])
            .await
            .assert_private("on its way");
    }
    alice
        .type_("duel start", &[])
        .await
        .assert_private("The limit is 10");
    world.wait_hours(25).await;
    alice
        .type_("duel start", &[])
        .await
        .assert_private("on its way");
}

#[tokio::test]
async fn games_lists_those_that_wait_first_and_a_move_offers_the_next() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let mut duels = Vec::new();
    for (pace, awaits_alice) in [("1 hour", false), ("7 days", true), ("3 days", true)] {
        let mut duel = world
            .duel_between(&alice, &bartek, &[("pace", &pace)])
            .await;
        if (duel.mover().id == alice.id) != awaits_alice {
            duel.play(duel.any_move()).await;
        }
        duels.push(duel);
    }
    world.settle().await;

    let list = alice.type_("games", &[]).await.text();
    let places = [2, 1, 0].map(|index| list.find(&format!("<#{}>", duels[index].channel)));
    assert!(places[0].is_some() && places.is_sorted(), "{list}");

    let (next, urgent) = (duels[1].id.clone(), &mut duels[2]);
    let mut panel = urgent.play(urgent.any_move()).await;
    while urgent.mover().id == alice.id {
        panel = urgent.play(urgent.any_move()).await;
    }
    assert_eq!(panel.live_ids(), [format!("hand:{next}")]);
}

#[tokio::test]
async fn from_games_a_player_can_move_claim_and_resign_anywhere() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    let mover = duel.mover().in_direct_messages();
    let list = mover.type_("games", &[]).await;
    let hand = mover.choose(&list, "games:pick", &[&duel.id]).await;
    let panel = mover.tap(&hand, &duel.opener(duel.any_move())).await;
    duel.commit(&panel, duel.any_move()).await;
    duel.assert_stored().await;

    world.wait_hours(49).await;
    let hand = mover.choose(&list, "games:pick", &[&duel.id]).await;
    assert!(hand.offers("Claim the win") && !hand.offers("bring:"));
    let question = mover.tap(&hand, "leave:").await;
    mover.tap(&question, "resign:").await;
    duel.result().await.assert_says("resigns");

    let duel = world.duel().await;
    world.wait_hours(49).await;
    let waiter = duel.waiter().in_direct_messages();
    let list = waiter.type_("games", &[]).await;
    let hand = waiter.choose(&list, "games:pick", &[&duel.id]).await;
    let question = waiter.tap(&hand, "Claim the win").await;
    waiter.tap(&question, "Yes, claim").await;
    duel.result().await.assert_says("wins, as");
    mover
        .type_("games", &[])
        .await
        .assert_private("no open games");
}

#[tokio::test]
async fn one_server_does_not_see_anothers_games() {
    let world = World::new().await;
    let duel = world.duel().await;
    let far = world.add_channel(world.add_guild("Elsewhere"), ChannelKind::Text, "far");
    let visitor = duel.mover().at(far);
    let mut answer = visitor.type_("games", &[]).await;
    answer.assert_private("no open games");

    answer.0.rows = duel.board().await.rows.clone();
    visitor
        .tap(&answer, "Hand")
        .await
        .assert_private("cannot be found here");
}

#[tokio::test]
async fn setup_and_refusals_name_each_missing_permission() {
    let world = World::new().await;
    let (other, administrator) = (world.add_text_channel("other"), world.administrator());
    administrator
        .type_("setup", &[])
        .await
        .assert_private("has all that it needs");

    world.duel().await;
    world.deny(
        world.channel,
        world.bot_id(),
        Permission::CreatePublicThreads,
    );
    world.deny(other, world.bot_id(), Permission::EmbedLinks);
    world
        .spectator()
        .type_("duel start", &[])
        .await
        .assert_private("lacks Create Public Threads");
    world
        .spectator()
        .at(other)
        .type_("duel start", &[])
        .await
        .assert_private("lacks Embed Links");

    let check = administrator
        .type_("setup", &[("allow_channel", &other)])
        .await;
    check.assert_private(&format!(
        "In <#{}> it lacks Create Public Threads",
        world.channel
    ));
    check.assert_private(&format!("In <#{other}> it lacks Embed Links"));
}

#[tokio::test]
async fn setup_tells_of_an_allowed_channel_that_is_hidden_or_deleted() {
    let world = World::new().await;
    let (channel, administrator) = (world.add_text_channel("secret"), world.administrator());
    let warning = format!("Hidden from the bot or deleted: <#{channel}>");
    world.deny(channel, world.bot_id(), Permission::ViewChannel);
    let check = administrator
        .type_("setup", &[("allow_channel", &channel)])
        .await;
    check
        .assert_private(&warning)
        .assert_says("give the bot View Channel");

    world.delete_channel(channel);
    let check = administrator.type_("setup", &[]).await;
    assert!(check.says(&warning) && !check.says("has all that it needs"));
}
