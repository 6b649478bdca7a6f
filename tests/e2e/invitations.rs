//! Challenges and open seats, and everything that is refused before a game begins.

use crate::support::{Network, Seen, World};

async fn closed(world: &World, invitation: &Seen) -> Seen {
    let is_closed = |it: &Seen| it.id == invitation.id && it.rows.is_empty();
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
        let tappable = Vec::from_iter(standing.iter().filter(|it| !it.rows.is_empty()));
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
    let alone = alice.in_direct_messages().type_("duel start", &[]).await;
    alone.assert_private("needs a server");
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
