//! Listing a server's open seats, and the role that they ping.

use crate::support::{Permission, World};

#[tokio::test]
async fn open_seats_are_listed_except_from_channels_that_the_reader_cannot_see() {
    let world = World::new().await;
    let ([alice, bartek], celia) = (world.players(), world.spectator());
    let none = celia.type_("duel seats", &[]).await;
    none.assert_private("no open seat");

    let [lobby, hidden] = ["lobby", "staff"].map(|name| world.add_text_channel(name));
    world.deny(hidden, celia.id, Permission::ViewChannel);
    let private = world.add_private_thread(lobby, "ours", &[bartek.id, world.bot_id()]);
    let seat = world.invite(&alice.at(lobby), &[]).await;
    world.invite(&bartek.at(hidden), &[]).await;
    world.invite(&bartek.at(private), &[]).await;
    world.invite(&bartek, &[("opponent", &alice)]).await;

    let list = celia.type_("duel seats", &[]).await;
    list.assert_private(&format!("<#{lobby}> **Alice**: Rated game, 48 hours"));
    assert!(!list.says("Bartek"), "{list:?}");
    celia.tap(&seat, "Accept").await;
    let list = alice.type_("duel seats", &[]).await;
    list.assert_says(&format!("<#{hidden}> **Bartek**"));
    assert!(!list.says("Alice"), "{list:?}");
}

#[tokio::test]
async fn an_open_seat_pings_the_role_at_most_once_an_hour() {
    let world = World::new().await;
    let ([alice, bartek], celia) = (world.players(), world.spectator());
    let role = world.add_role(world.guild, "Duellists", &[]);
    world.give_role(world.guild, celia.id, role);
    let admin = world.administrator();
    let report = admin.type_("setup", &[("seat_role", &role)]).await;
    report.assert_says(&format!("<@&{role}>, at most once in 60 minutes"));
    let fresh_channel = || world.add_text_channel("more");

    let challenge = world.invite(&alice, &[("opponent", &bartek)]).await;
    assert!(challenge.pings_only(&bartek));
    let first = world.invite(&alice.at(fresh_channel()), &[]).await;
    assert!(first.pings_only(&celia));
    let repeated = world.invite(&alice.at(first.channel), &[]).await;
    let second = world.invite(&bartek.at(fresh_channel()), &[]).await;
    assert!(repeated.pings.is_empty() && second.pings.is_empty());
    world.wait_hours(1).await;
    let third = world.invite(&bartek.at(fresh_channel()), &[]).await;
    assert!(third.pings_only(&celia));

    let reset = [("reset", &"The role that open seats ping" as _)];
    admin.type_("setup", &reset).await;
    world.wait_hours(1).await;
    let fourth = world.invite(&alice.at(fresh_channel()), &[]).await;
    assert!(fourth.pings.is_empty());
}

#[tokio::test]
async fn everyone_and_a_role_that_is_not_mentionable_are_refused() {
    let world = World::new().await;
    let admin = world.administrator();
    let everyone = admin.type_("setup", &[("seat_role", &world.guild)]).await;
    everyone.assert_private("cannot ping everyone");
    let role = world.add_role(world.guild, "Quiet", &[]);
    world.set_mentionable(world.guild, role, false);
    let quiet = admin.type_("setup", &[("seat_role", &role)]).await;
    quiet.assert_private("cannot ping that role");
    let report = admin.type_("setup", &[]).await;
    report.assert_says("Role that open seats ping: not set");
}

#[tokio::test]
async fn a_code_is_no_open_seat_even_if_its_makers_board_is_to_be_on_the_server() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    alice.make_code(&[("board", &"In a thread here")]).await;
    let list = bartek.type_("duel seats", &[]).await;
    list.assert_private("no open seat");
}
