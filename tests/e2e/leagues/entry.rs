//! Start times, the check-in, roles, and adding many players at once.

use std::time::Duration;

use super::driver::League;
use crate::support::{Options, Permission, Seen, World};

async fn pass_minutes(world: &World, minutes: u64) {
    world.settle().await;
    world.advance_clock(Duration::from_mins(minutes));
    world.settle().await;
}

/// A fast cup of three whose check-in has just opened, and the call to it.
async fn checking_in(world: &World) -> (League<'_>, Seen) {
    let options: Options = &[("pace", &"5 minutes"), ("starts", &"1h")];
    let league = world.league("Knockout", 3, options).await;
    league.shows("called to check in 15 minutes before").await;
    let early = league.players[0].tap_id(&league.button("check-in")).await;
    early.assert_private("not open now");
    pass_minutes(world, 46).await;
    let call = league.announces("check-in is open").await;
    (league, call)
}

#[tokio::test]
async fn a_slow_league_starts_by_itself_at_the_organisers_time() {
    let world = World::new().await;
    let league = world.league("Swiss", 2, &[]).await;
    let at = async |typed: &str| {
        league
            .organiser
            .type_("league start", &[("at", &typed)])
            .await
    };
    at("soon").await.assert_private("cannot be read");
    at("19:00").await.assert_private("needs your time zone");
    at("91d").await.assert_private("at most 90 days");
    at("2h").await.assert_private("It starts by itself <t:");
    world.wait_hours(1).await;
    assert!(world.threads(world.channel).is_empty());

    world.restart_bot().await;
    world.wait_hours(1).await;
    league.game(1).await;
}

#[tokio::test]
async fn a_fast_cup_starts_without_those_who_did_not_check_in() {
    let world = World::new().await;
    let (league, call) = checking_in(&world).await;
    assert_eq!(call.pings.len(), 3);
    for player in &league.players[..2] {
        player
            .tap(&call, "Check in")
            .await
            .assert_private("checked in");
    }
    league.shows("✅ Ada · ✅ Bogna · Czesław").await;
    let question = league.organiser.type_("league start", &[]).await;
    question.assert_private("would be left out: 1");

    pass_minutes(&world, 15).await;
    assert!(
        league
            .announces("not checking in")
            .await
            .pings_only(&league.players[2])
    );
    assert!(!league.game(1).await.has(&league.players[2]));
    league.shows("Round 1 of 1").await;
}

#[tokio::test]
async fn with_too_few_there_the_sign_up_stays_open_and_the_organiser_is_told() {
    let world = World::new().await;
    let (league, call) = checking_in(&world).await;
    league.players[0].tap(&call, "Check in").await;
    pass_minutes(&world, 15).await;
    assert!(
        league
            .announces("has not started")
            .await
            .pings_only(&league.organiser)
    );
    league.shows("Ada · Bogna · Czesław").await;
}

#[tokio::test]
async fn nobody_is_left_out_of_a_check_in_that_the_bot_missed() {
    let world = World::new().await;
    let (league, call) = checking_in(&world).await;
    for player in &league.players[..2] {
        player.tap(&call, "Check in").await;
    }
    world.settle().await;
    world.stop_bot().await;
    world
        .execute("UPDATE heartbeat SET beat_at = beat_at - 3600")
        .await;
    world.pass_hours(1);
    world.start_bot().await;

    let is_again = |it: &Seen| it.id > call.id && it.says("check-in is open");
    let again = world.message("the second call", is_again).await;
    assert!(again.pings_only(&league.players[2]));
    league.players[2].tap(&again, "Check in").await;
    pass_minutes(&world, 6).await;
    league.shows("Round 1 of 2").await;
}

#[tokio::test]
async fn the_start_waits_for_a_call_to_check_in_that_could_not_be_posted() {
    let world = World::new().await;
    let options: Options = &[("pace", &"5 minutes"), ("starts", &"1h")];
    let league = world.league("Knockout", 2, options).await;
    world.settle().await;
    world.deny(world.channel, world.bot_id(), Permission::SendMessages);
    pass_minutes(&world, 46).await;
    pass_minutes(&world, 30).await;

    world.restore(world.channel, world.bot_id(), Permission::SendMessages);
    let call = league.announces("check-in is open").await;
    world.settle().await;
    for player in &league.players {
        player
            .tap(&call, "Check in")
            .await
            .assert_private("checked in");
    }
    pass_minutes(&world, 6).await;
    league.game(1).await;
}

#[tokio::test]
async fn only_a_roles_members_can_join_but_the_organiser_can_add_anyone() {
    let world = World::new().await;
    let role = world.add_role(world.guild, "Club", &[]);
    let league = world.league("Swiss", 0, &[("entry_role", &role)]).await;
    let ([alice, bartek], celia) = (world.players(), world.spectator());
    world.give_role(world.guild, alice.id, role);
    alice
        .tap(&league.sheet, "Join")
        .await
        .assert_private("You are in");
    bartek
        .tap(&league.sheet, "Join")
        .await
        .assert_private(&format!("with the role <@&{role}>"));

    let menu = league.organiser.type_("league add", &[]).await;
    let answer = league
        .organiser
        .choose(
            &menu,
            "Add players",
            &[&alice, &bartek, &celia, &world.bot_id()],
        )
        .await;
    answer
        .assert_says("**Cup**: 2.")
        .assert_says("A bot cannot play");
    answer.assert_says(&format!(
        "{}: They are in this league already",
        alice.mention()
    ));
    assert_eq!(
        league.announces("adds").await.pings,
        [bartek.id, celia.id].into()
    );
    league.shows("Alice · Bartek · Celia").await;
}
