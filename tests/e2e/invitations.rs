//! Challenges and open seats, and everything that is refused before a game begins.

use crate::support::{Network, Seen, World};

/// The notice of a game's start keeps the button that explains the deal, which does not count.
fn has_buttons(message: &Seen) -> bool {
    let mut ids = message.live_ids().into_iter();
    ids.any(|id| !id.starts_with("deal:"))
}

async fn closed(world: &World, invitation: &Seen) -> Seen {
    let is_closed = |it: &Seen| it.id == invitation.id && !has_buttons(it);
    world.message("the invitation to close", is_closed).await
}

#[tokio::test]
async fn a_game_begins_and_ends_whichever_of_an_answer_and_a_post_comes_first() {
    for network in [
        Network::SlowAnswers,
        Network::SlowPosts,
        Network::SlowReceipts,
    ] {
        let world = World::new().await;
        network.lay(&world);
        let [alice, bartek] = world.players();
        let (_, result) = world.beat(&alice, &bartek, &[]).await;
        world.settle().await;
        let standing = world.messages(world.channel);
        let tappable = Vec::from_iter(standing.iter().filter(|it| has_buttons(it)));
        assert_eq!(tappable, [&result], "{network:?}");
    }
}

#[tokio::test]
async fn a_challenge_pings_the_opponent_who_alone_may_answer_it() {
    let world = World::new().await;
    let ([alice, bartek], celia) = (world.players(), world.spectator());
    let invitation = world.invite(&alice, &[("opponent", &bartek)]).await;
    assert!(invitation.pings_only(&bartek));

    for answer in ["Accept", "Decline"] {
        celia
            .tap(&invitation, answer)
            .await
            .assert_private("for someone else");
        alice
            .tap(&invitation, answer)
            .await
            .assert_private("your own invitation");
    }
    bartek
        .tap(&invitation, "Withdraw")
        .await
        .assert_private("Only the challenger");
    assert!(world.records().await.is_empty());

    let duel = world
        .duel_after(bartek.tap(&invitation, "Accept"), [&alice, &bartek])
        .await;
    assert!(duel.board().await.pings_only(&duel.mover()));
    closed(&world, &invitation).await;
}

#[tokio::test]
async fn a_declined_challenge_cannot_be_accepted_and_frees_the_channel() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let invitation = world.invite(&alice, &[("opponent", &bartek)]).await;

    bartek
        .tap(&invitation, "Decline")
        .await
        .assert_private("declined");
    closed(&world, &invitation).await.assert_says("declined");
    bartek
        .tap(&invitation, "Accept")
        .await
        .assert_private("no longer open");
    assert_eq!(world.duel().await.channel, world.channel);
}

#[tokio::test]
async fn a_withdrawn_challenge_cannot_be_accepted() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let invitation = world.invite(&alice, &[("opponent", &bartek)]).await;

    alice
        .tap(&invitation, "Withdraw")
        .await
        .assert_private("withdrawn");
    closed(&world, &invitation).await.assert_says("withdrew");
    bartek
        .tap(&invitation, "Accept")
        .await
        .assert_private("no longer open");
    assert!(world.records().await.is_empty());
}

#[tokio::test]
async fn an_open_seat_pings_nobody_and_goes_to_one_of_two_who_race_for_it() {
    let world = World::new().await;
    let ([alice, bartek], celia) = (world.players(), world.spectator());
    let seat = world.invite(&alice, &[]).await;
    assert!(seat.pings.is_empty());
    alice
        .tap(&seat, "Accept")
        .await
        .assert_private("your own invitation");

    let [one, other] = [bartek, celia].map(|person| person.send_tap(&seat, "Accept").unwrap());
    let mut answers = [one.answer().await, other.answer().await];
    answers.sort_by_key(|answer| !answer.says("The game is on"));
    answers[0].assert_private("The game is on");
    answers[1].assert_private("accepted already");
    assert_eq!(world.records().await.len(), 1);
}

#[tokio::test]
async fn nobody_challenges_themselves_a_bot_or_an_outsider() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let other_bot = world.add_user("Jukebox");
    world.update_user(other_bot, |user| user.bot = true);
    world.leave(world.guild, bartek.id);

    for (opponent, why) in [
        (alice.id, "cannot challenge yourself"),
        (other_bot, "A bot cannot accept"),
        (bartek.id, "not on this server"),
    ] {
        let answer = alice.type_("duel start", &[("opponent", &opponent)]).await;
        answer.assert_private(why);
    }
    assert!(world.posts(world.channel).is_empty());
}

#[tokio::test]
async fn a_command_where_there_is_no_game_says_so() {
    let world = World::new().await;
    let duel = world.duel().await;
    let elsewhere = duel.mover().at(world.add_text_channel("elsewhere"));
    for person in [elsewhere.in_direct_messages(), elsewhere] {
        for command in ["duel board", "duel hand", "duel resign"] {
            person
                .type_(command, &[])
                .await
                .assert_private("no game here");
        }
    }
}

#[tokio::test]
async fn an_invitation_on_other_terms_replaces_the_earlier_one() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let first = world.invite(&alice, &[("opponent", &bartek)]).await;
    let second = world
        .invite(&alice, &[("opponent", &bartek), ("pace", &"1 hour")])
        .await;
    assert!(second.assert_says("1 hour a turn").pings_only(&bartek));

    closed(&world, &first).await.assert_says("replaced");
    bartek
        .tap(&first, "Accept")
        .await
        .assert_private("no longer open");
    let duel = world
        .duel_after(bartek.tap(&second, "Accept"), [&alice, &bartek])
        .await;
    assert_eq!(duel.channel, world.channel);
}

#[tokio::test]
async fn an_invitation_is_checked_against_setup_when_it_is_accepted() {
    let world = World::new().await;
    let ([alice, bartek], administrator) = (world.players(), world.administrator());
    let invitation = world.invite(&alice, &[("opponent", &bartek)]).await;
    administrator
        .type_("setup", &[("threads", &"Always")])
        .await;
    let duel = world
        .duel_after(bartek.tap(&invitation, "Accept"), [&alice, &bartek])
        .await;
    assert_eq!(world.threads(world.channel), [duel.channel]);

    let invitation = world.invite(&alice, &[("opponent", &bartek)]).await;
    let arena = world.add_text_channel("arena");
    administrator
        .type_("setup", &[("allow_channel", &arena)])
        .await;
    bartek
        .tap(&invitation, "Accept")
        .await
        .assert_private(&format!("played in: <#{arena}>"));
    closed(&world, &invitation)
        .await
        .assert_says("no longer allows");
    assert_eq!(world.records().await.len(), 1);
}

#[tokio::test]
async fn an_invitation_is_in_the_opponents_language_or_also_in_english_if_that_is_unknown() {
    let world = World::new().await;
    let ([alice, bartek], celia) = (world.players(), world.spectator());
    alice.speak("pl");
    celia.type_("preferences", &[("reminders", &"Off")]).await;

    let to_known = world.invite(&alice, &[("opponent", &celia)]).await;
    assert!(to_known.says("challenges you") && !to_known.says("wyzywa"));
    assert!(to_known.offers("Accept") && to_known.offers("Wycofaj"));
    let to_unknown = world.invite(&alice, &[("opponent", &bartek)]).await;
    assert!(to_unknown.says("challenges you") && to_unknown.says("wyzywa"));
    assert!(to_unknown.offers("Przyjmij / Accept"));
}

#[tokio::test]
async fn games_shows_invitations_and_tells_two_games_against_one_person_apart() {
    let world = World::new().await;
    let ([alice, bartek], celia) = (world.players(), world.spectator());
    world.invite(&celia, &[("opponent", &alice)]).await;
    let received = alice.in_direct_messages().type_("games", &[]).await;
    received.assert_says(&format!("From {}", celia.name()));
    celia
        .type_("games", &[])
        .await
        .assert_says(&format!("To {}", alice.mention()));
    bartek
        .type_("games", &[])
        .await
        .assert_says("no open games");

    for pace in ["1 hour", "3 days"] {
        world
            .duel_between(&alice, &bartek, &[("pace", &pace)])
            .await;
    }
    let list = alice.type_("games", &[]).await;
    for terms in ["Move 1. Rated game, 1 hour a turn", "3 days a turn"] {
        let options = &list.assert_says(terms).control("games:pick").options;
        let descriptions = options.iter().filter_map(|it| it.description.as_deref());
        assert_eq!(descriptions.filter(|it| it.contains(terms)).count(), 1);
    }
}

#[tokio::test]
async fn bringing_a_game_says_where_it_really_went() {
    let world = World::new().await;
    let first = world.duel().await;
    let far = world.add_text_channel("far");
    let [alice, bartek] = world.players().map(|player| player.at(far));
    let second = world.duel_between(&alice, &bartek, &[]).await;

    let player = alice.at(world.channel);
    for (game, went) in [
        (&first.id, "is here already"),
        (&second.id, "in a new thread"),
    ] {
        let list = player.type_("games", &[]).await;
        let panel = player.choose(&list, "games:pick", &[game]).await;
        player
            .tap(&panel, "Bring it here")
            .await
            .assert_private(went);
    }
    world.settle().await;
    assert_eq!(world.threads(world.channel), [second.board().await.channel]);
    let pointer = world.messages(far).pop().unwrap();
    assert!(
        pointer.says(&format!("a new thread in <#{}>", world.channel))
            || pointer.says(&format!("moved to <#{}>", world.threads(world.channel)[0]))
    );
}
