//! Titles, and the champion's role.

use super::driver::{League, rule};
use crate::support::{Fault, Id, Options, Permission, Person, World};

const GIVING: &str = "PUT /guilds/*/members/*/roles/*";

/// A knockout of Ada and Bogna that has started, with a role that the bot may give.
async fn cup_with_role(world: &World) -> (League<'_>, Id) {
    world.add_bot_role(world.guild, &[Permission::ManageRoles]);
    let role = world.add_role(world.guild, "Champion", &[]);
    let league = world
        .league("Knockout", 2, &[("champion_role", &role)])
        .await;
    league.start().await;
    (league, role)
}

#[tokio::test]
async fn the_role_passes_on_with_the_title_and_the_titles_stay_in_profiles() {
    let world = World::new().await;
    let (mut league, role) = cup_with_role(&world).await;
    league.play_out(&[]).await;
    world.settle().await;
    let (ada, bogna) = (league.players[0].clone(), league.players[1].clone());
    assert_eq!(world.holders(world.guild, role), [ada.id]);

    league.organiser.type_("league next", &[]).await;
    let call = league.announces("opens season 2").await;
    for player in &league.players {
        player.tap(&call, "Stay in").await;
    }
    league.players.reverse();
    league.start().await;
    league.play_season(call.id).await;
    world.settle().await;
    assert_eq!(world.holders(world.guild, role), [bogna.id]);
    ada.type_("profile", &[])
        .await
        .assert_says("Champion of **Cup**");
    bogna
        .type_("profile", &[])
        .await
        .assert_says("Champion of **Cup S2**");

    // A ruling moves the title of its own season, and the role only if that is the latest.
    let award = async |season: &str, winner: &Person| {
        let options: Options = &[("league", &season), ("game", &1), ("winner", winner)];
        rule(&league.organiser, "league award", options).await;
        world.settle().await;
    };
    award("Cup S2", &ada).await;
    award("Cup · finished", &bogna).await;
    assert_eq!(world.holders(world.guild, role), [ada.id]);
    assert!(!ada.type_("profile", &[]).await.says("Champion of **Cup**"));

    ada.be_forgotten().await;
    assert_eq!(world.holders(world.guild, role), []);
}

#[tokio::test]
async fn a_role_is_given_once_although_the_bot_dies_before_it_hears_so() {
    let world = World::with_process().await;
    let (league, role) = cup_with_role(&world).await;
    world.fail(GIVING, Fault::HangAfter, 1);
    league.play(&league.game(1).await).await;
    world
        .until("the role", || !world.holders(world.guild, role).is_empty())
        .await;
    world.kill_bot().await;
    world.clear_faults();
    world.start_bot().await;
    world.settle().await;
    assert_eq!(
        (
            world.holders(world.guild, role),
            world.requests(GIVING).len()
        ),
        (vec![league.players[0].id], 1)
    );
}

#[tokio::test]
async fn a_role_that_is_more_than_a_badge_or_out_of_reach_is_refused() {
    let world = World::new().await;
    let (guild, owner, alice) = (
        world.guild,
        world.administrator(),
        world.players()[0].clone(),
    );
    let refuses = async |organiser: &Person, role: Id, reason: &str| {
        let options: Options = &[
            ("name", &"Cup"),
            ("format", &"Swiss"),
            ("champion_role", &role),
        ];
        organiser
            .type_("league create", options)
            .await
            .assert_private(reason);
    };
    let above = world.add_role(guild, "Above", &[]);
    refuses(&owner, above, "needs the Manage Roles permission").await;
    let own = world.add_bot_role(guild, &[Permission::ManageRoles]);
    refuses(&owner, above, "above the bot's own").await;
    refuses(&owner, own, "Nobody can give that role").await;
    refuses(&owner, guild, "Nobody can give that role").await;
    let powerful = world.add_role(guild, "Powerful", &[Permission::ManageThreads]);
    refuses(&owner, powerful, "carries permissions").await;

    let [organisers, badge] = ["Organisers", "Badge"].map(|name| world.add_role(guild, name, &[]));
    owner
        .type_("setup", &[("organiser_role", &organisers)])
        .await;
    refuses(&owner, organisers, "carries permissions").await;
    world.give_role(guild, alice.id, organisers);
    refuses(&alice, badge, "could not give that role by hand").await;
    world.give_role(
        guild,
        alice.id,
        world.add_role(guild, "Lower", &[Permission::ManageRoles]),
    );
    world.update_role(guild, badge, |role| role.position = 2);
    refuses(&alice, badge, "could not give that role by hand").await;
    owner
        .type_("league list", &[])
        .await
        .assert_private("no leagues yet");
}

#[tokio::test]
async fn a_role_that_has_gained_permissions_since_is_left_to_the_organiser() {
    let world = World::new().await;
    let (league, role) = cup_with_role(&world).await;
    world.update_role(world.guild, role, |role| role.permissions = 8);
    league.play_out(&[]).await;
    let call = league.announces("could not pass on").await;
    assert!(
        call.assert_says("carries permissions")
            .pings_only(&league.organiser)
    );
    assert_eq!(world.requests(GIVING).len(), 0);
}
