//! When Discord refuses a post or an answer, the bot sends it another way, tries again, or tells the
//! players what to do.

use std::time::Duration;

use crate::support::{
    ChannelKind, Duel, Fault, NameFilter, Permission, Person, Seen, UploadFilter, World, awaits,
    game_at,
};

const POSTS: &str = "POST /channels/*/messages";
const NEW_THREADS: &str = "POST /channels/*/messages/*/threads";

fn thread_name(world: &World, duel: &Duel<'_>) -> String {
    world.chat(|chat| chat.channels[&duel.channel].name.clone())
}

/// Waits for a private message to this person that holds these words.
async fn told(world: &World, person: &Person, words: &str) -> Seen {
    let look = || {
        let messages = world.private_messages(person.id).into_iter();
        messages.map(Seen).find(|it| it.says(words))
    };
    world.eventually(words, look).await
}

fn direct_messages(world: &World, person: &Person) -> Vec<Seen> {
    world.messages(person.in_direct_messages().channel)
}

async fn wait_minutes(world: &World, minutes: u64) {
    world.settle().await;
    world.advance_clock(Duration::from_mins(minutes));
    world.settle().await;
}

#[tokio::test]
async fn a_thread_whose_name_is_refused_gets_a_neutral_one() {
    for filter in [NameFilter::Discovery, NameFilter::AutoMod] {
        let world = World::new().await;
        world.ban_in_thread_names(world.guild, "bartek", filter);
        let duel = world.duel_in_thread().await;
        assert_eq!(thread_name(&world, &duel), "A game of 7 Wonders Duel");
    }
}

#[tokio::test]
async fn a_game_that_can_get_no_thread_is_played_in_the_channel_if_that_is_free() {
    let refusals: [fn(&World); 2] = [
        |world| world.ban_in_thread_names(world.guild, "", NameFilter::Discovery),
        |world| world.refuse(NEW_THREADS, 400, 160_006),
    ];
    for refuse_threads in refusals {
        let world = World::new().await;
        world.set_threads("Always").await;
        refuse_threads(&world);
        let mut duel = world.duel().await;
        assert_eq!(duel.channel, world.channel);
        duel.play_from_hand(duel.any_move()).await;
        duel.assert_stored().await;
    }
}

#[tokio::test]
async fn at_the_limit_of_threads_the_players_are_told_and_the_bot_tries_again() {
    let world = World::new().await;
    world.duel().await;
    let [celia, darek] = [world.spectator(), world.administrator()];
    let invitation = world.invite(&celia, &[("opponent", &darek)]).await;
    world.refuse(NEW_THREADS, 400, 160_006);
    darek.tap(&invitation, "accept:").await;
    told(&world, &darek, "limit of active threads").await;

    wait_minutes(&world, 3).await;
    direct_messages(&world, &celia)[0].assert_says("limit of active threads");
    assert_eq!(world.requests(NEW_THREADS).len(), 1);

    world.clear_faults();
    wait_minutes(&world, 3).await;
    let thread = world.threads(world.channel)[0];
    assert!(world.messages(thread)[0].offers("hand:"));
}

#[tokio::test]
async fn where_uploads_are_limited_the_board_is_text_and_setup_says_why() {
    let world = World::new().await;
    world.filter_uploads(world.guild, Some(UploadFilter::AllFiles));
    let mut duel = world.duel().await;
    let board = duel.board().await;
    assert!(board.pings_only(&duel.mover()) && !board.has_picture());
    assert!(!board.embeds[0].fields.is_empty(), "{board:?}");

    duel.play(duel.any_move()).await;
    assert!(duel.board().await.pings_only(&duel.mover()));
    let posts = world.requests(POSTS);
    assert_eq!(posts.iter().filter(|it| it.status >= Some(400)).count(), 1);
    world.restart_bot().await;
    let administrator = world.administrator();
    administrator
        .type_("setup", &[])
        .await
        .assert_private("limited file uploads");

    world.filter_uploads(world.guild, None);
    world.wait_hours(2).await;
    duel.play(duel.any_move()).await;
    assert!(duel.board().await.has_picture());
    administrator
        .type_("setup", &[])
        .await
        .assert_private("has all that it needs");
}

#[tokio::test]
async fn a_result_and_a_private_answer_come_without_a_picture_that_is_filtered() {
    let world = World::new().await;
    let duel = world.duel().await;
    world.filter_uploads(world.guild, Some(UploadFilter::Pictures));
    duel.resign(&duel.mover()).await;
    let result = duel.result().await;
    assert!(result.pings.len() == 2 && !result.has_picture());

    let card = duel.mover().type_("card", &[("name", &"Baths")]).await;
    card.assert_private("comes without them")
        .assert_says("Baths");
}

#[tokio::test]
async fn a_choice_of_chamber_shows_the_senate_in_words_only_if_its_picture_is_filtered() {
    let world = World::new().await;
    let game = game_at("agora".parse().unwrap(), awaits("place-cube"));
    let duel = world.duel_from(&game).await;
    let chamber_line = "**Chamber 6** ·";
    let hand = duel.mover().type_("duel hand", &[]).await;
    assert!(hand.has_picture() && !hand.says(chamber_line), "{hand:?}");

    world.filter_uploads(world.guild, Some(UploadFilter::Pictures));
    let hand = duel.mover().type_("duel hand", &[]).await;
    assert!(!hand.assert_says(chamber_line).has_picture());
}

#[tokio::test]
async fn posts_whose_words_are_blocked_keep_their_pings_and_buttons() {
    let world = World::new().await;
    world.ban_in_messages(world.guild, "alice");
    let [alice, bartek] = world.players();
    let invitation = world.invite(&alice, &[("opponent", &bartek)]).await;
    assert!(
        invitation
            .assert_says("refused the text")
            .pings_only(&bartek)
    );

    let accepting = bartek.tap(&invitation, "accept:");
    let mut duel = world.duel_after(accepting, [&alice, &bartek]).await;
    for _ in 0..3 {
        duel.play(duel.any_move()).await;
        let board = duel.board().await;
        assert!(board.pings_only(&duel.mover()) && board.has_picture());
    }
}

#[tokio::test]
async fn a_post_that_discord_puts_off_comes_by_itself() {
    for (status, code) in [(400, 40004), (403, 40006), (400, 130_000), (403, 40333)] {
        let world = World::new().await;
        world.fail(POSTS, Fault::Refuse { status, code }, 1);
        world.spectator().type_("duel start", &[]).await;
        wait_minutes(&world, 6).await;
        assert!(world.faults_are_spent());
        assert!(world.messages(world.channel)[0].offers("accept:"), "{code}");
    }
}

#[tokio::test]
async fn whoever_was_promised_a_post_learns_why_it_has_not_come() {
    let cases = [
        (50001, "not allowed to post"),
        (40004, "every few minutes"),
        (200_000, "filters block"),
        (99999, "Discord refused the post"),
    ];
    for (code, words) in cases {
        let world = World::new().await;
        world.refuse(POSTS, 400, code);
        let celia = world.spectator();
        celia.type_("duel start", &[]).await;
        told(&world, &celia, words).await.assert_says("/games");
    }
}

#[tokio::test]
async fn both_players_are_told_once_of_a_missing_board_and_doctor_lists_it() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    bartek.speak("pl");
    let mut duel = world.duel().await;
    world.settle().await;
    world.deny(world.channel, world.bot_id(), Permission::SendMessages);
    for _ in 0..2 {
        duel.play_from_hand(duel.any_move()).await;
        wait_minutes(&world, 3).await;
    }
    for (player, words) in [
        (alice, "not allowed to post"),
        (bartek, "nie ma prawa pisać"),
    ] {
        let [notice] = &direct_messages(&world, &player)[..] else {
            panic!("expected one direct message");
        };
        notice
            .assert_says(words)
            .assert_says(&format!("<#{}>", world.channel));
    }

    let doctor = String::from_utf8(world.duelbot(&["doctor"]).await.stdout).unwrap();
    let parked = format!(
        "board in channel {} of server {}",
        world.channel, world.guild
    );
    assert!(
        doctor.contains(&parked) && doctor.contains("lacks access"),
        "{doctor}"
    );
}

#[tokio::test]
async fn nobody_is_told_of_a_board_that_came_after_a_moment() {
    let world = World::new().await;
    let duel = world.duel_in_thread().await;
    world.set_locked(duel.channel, true);
    world.until_parked().await;
    world.set_locked(duel.channel, false);
    world.until_none_is_parked().await;
    wait_minutes(&world, 3).await;
    assert!(direct_messages(&world, &duel.mover()).is_empty());

    world.delete_channel(duel.channel);
    world.until_parked().await;
    wait_minutes(&world, 3).await;
    direct_messages(&world, &duel.mover())[0].assert_says("has been deleted");
}

#[tokio::test]
async fn in_a_private_thread_the_invitation_comes_once_the_bot_is_mentioned() {
    let world = World::new().await;
    let celia = world.spectator();
    let thread = world.add_private_thread(world.channel, "ours", &[celia.id]);
    let mention = format!("<@{}>", world.bot_id());
    let answer = celia.at(thread).type_("duel start", &[]).await;
    assert!(
        !answer
            .assert_private(&format!("Mention {mention}"))
            .says("on its way")
    );
    world.until_parked().await;

    world.say(celia.id, thread, &mention).unwrap();
    let invitation = world
        .message("the invitation", |it| it.offers("accept:"))
        .await;
    assert_eq!(invitation.channel, thread);
    assert!(!celia.at(thread).type_("games", &[]).await.says("Mention"));
}

#[tokio::test]
async fn a_voice_channels_chat_needs_connect_and_no_thread_permissions() {
    let world = World::new().await;
    let voice = world.add_channel(world.guild, ChannelKind::Voice, "voice");
    let (celia, administrator) = (world.spectator().at(voice), world.administrator());
    world.deny(voice, world.bot_id(), Permission::CreatePublicThreads);
    let check = administrator
        .type_("setup", &[("allow_channel", &voice)])
        .await;
    check.assert_private("has all that it needs");

    world.deny(voice, world.bot_id(), Permission::Connect);
    celia
        .type_("duel start", &[])
        .await
        .assert_private("lacks Connect");
    administrator
        .type_("setup", &[])
        .await
        .assert_private("lacks Connect");
    world.restore(voice, world.bot_id(), Permission::Connect);
    assert_eq!(world.invite(&celia, &[]).await.channel, voice);
}

#[tokio::test]
async fn a_thread_needs_read_message_history() {
    let world = World::new().await;
    world.set_threads("Always").await;
    world.deny(
        world.channel,
        world.bot_id(),
        Permission::ReadMessageHistory,
    );
    let refusal = world.spectator().type_("duel start", &[]).await;
    refusal.assert_private("lacks Read Message History");
}

#[tokio::test]
async fn a_thread_whose_notice_was_deleted_gets_the_type_that_its_channel_allows() {
    for kind in [ChannelKind::Text, ChannelKind::Announcement] {
        let world = World::new().await;
        world.set_threads("Always").await;
        let channel = world.add_channel(world.guild, kind, "news");
        world.refuse(NEW_THREADS, 404, 10008);
        let [alice, bartek] = world.players().map(|player| player.at(channel));
        let duel = world.duel_between(&alice, &bartek, &[]).await;
        assert_eq!(world.threads(channel), [duel.channel]);
    }
}

#[tokio::test]
async fn a_refused_answer_ends_in_an_apology_and_is_logged_without_its_token() {
    let world = World::with_process().await;
    let refusal = Fault::Refuse {
        status: 400,
        code: 200_000,
    };
    let celia = world.spectator();
    world.fail("POST /interactions/**", refusal, 1);
    celia
        .type_("games", &[])
        .await
        .assert_private("Discord refused the bot's answer");

    // A hint is always deferred.
    celia.type_("duel computer", &[]).await;
    let board = world.message("the board", |it| it.offers("hint:")).await;
    world.fail("PATCH /webhooks/**", refusal, 1);
    celia
        .tap(&board, "hint:")
        .await
        .assert_private("Discord refused the bot's answer");

    let log = world.log();
    for route in [
        "POST /interactions/{id}/{token}/callback",
        "PATCH /webhooks/{id}/{token}/messages/@original",
    ] {
        let line = format!("{route} failed: Discord refused with code 200000");
        assert!(log.contains(&line), "{log}");
    }
}

#[tokio::test]
async fn the_message_about_a_missing_board_waits_for_the_end_of_quiet_hours() {
    let world = World::new().await;
    let duel = world.duel_in_thread().await;
    let (asleep, awake) = (duel.mover(), duel.waiter());
    let hour = world.now() / 3600 % 24;
    let until = (hour + 4) % 24;
    let options = [
        ("time_zone", &"reykjavik" as _),
        ("quiet_from", &hour as _),
        ("quiet_until", &until as _),
    ];
    asleep.type_("preferences", &options).await;
    world.delete_channel(duel.channel);
    world.until_parked().await;

    world.wait_hours(1).await;
    assert_eq!(direct_messages(&world, &awake).len(), 1);
    assert!(direct_messages(&world, &asleep).is_empty());
    world.wait_hours(3).await;
    direct_messages(&world, &asleep)[0].assert_says("has been deleted");
}
