//! Requests that arrive together pair nobody twice.

use super::seekers::{CASUAL, live_pairing, seat_of, three_seekers};
use crate::support::{Person, World};

const SEATED_TWICE: &str = "SELECT count(*) - count(DISTINCT player) FROM seats WHERE ?1";

#[tokio::test]
async fn a_crowd_that_joins_at_once_and_twice_each_is_paired_once_each() {
    let world = World::new().await;
    let names = ["Ela", "Filip", "Gosia", "Henio", "Iza", "Jan", "Kasia"];
    let crowd = names.map(|name| world.add_person(name));
    for person in &crowd {
        let panel = person.find(CASUAL).await;
        person.tap(&panel, "queue:cancel").await;
    }
    let twice = crowd.iter().chain(&crowd);
    let sent = Vec::from_iter(twice.map(|it| it.send_command("duel find", &[]).unwrap()));
    for request in sent {
        request.answer().await;
    }
    assert_eq!(world.records().await.len(), 3);
    world.until_none(SEATED_TWICE).await;
    let waiting = "SELECT count(*) != 1 FROM seeks WHERE state = 'waiting' AND ?1";
    world.until_none(waiting).await;
}

#[tokio::test]
async fn three_who_take_one_anothers_seats_at_once_make_one_game() {
    let world = World::new().await;
    let [alice, bartek, celia] = three_seekers(&world);
    alice.find(&[]).await;
    bartek.find(CASUAL).await;
    celia.find(&[("pace", &"1 hour")]).await;
    let take = async |taker: &Person, seeker| {
        let list = taker.find(&[]).await;
        (taker.clone(), seat_of(seeker, &list), list)
    };
    let choices = [
        take(&alice, &bartek).await,
        take(&bartek, &celia).await,
        take(&celia, &alice).await,
    ];
    let taking = choices
        .iter()
        .map(async |(taker, seat, list)| taker.choose(list, "queue:take", &[seat]).await);
    futures_util::future::join_all(taking).await;
    assert_eq!(world.records().await.len(), 1);
    world.until_none(SEATED_TWICE).await;
}

#[tokio::test]
async fn two_who_each_confirm_twice_at_once_get_one_game() {
    let world = World::new().await;
    let [alice, bartek, _] = three_seekers(&world);
    let [request, panel] = live_pairing(&world, [&alice, &bartek]).await;
    let taps = [(&alice, &request), (&bartek, &panel)].repeat(2);
    let send = |(person, message): (&Person, _)| person.send_tap(message, "I am here").unwrap();
    for tap in Vec::from_iter(taps.into_iter().map(send)) {
        tap.answer().await;
    }
    assert_eq!(world.records().await.len(), 1);
}
