//! What may be seen, and when.

use super::prelude::*;

fn places(table: &Table) -> Vec<Place> {
    let places = Slots::ALL.map(|slot| table.structure().place(slot));
    places.collect()
}

fn turns_up_a_card(events: &[Event]) -> bool {
    let mut events = events.iter();
    events.any(|event| matches!(event, Event::TurnedUp { .. }))
}

/// Discards every card until the choice of who begins that age.
fn about_to_begin(age: Age, seed: u64) -> Game {
    let mut game = drafted(Deal::shuffled(seed));
    while (game.table().structure().age(), game.table().phase()) != (age, Phase::Start) {
        let moves = game.state().legal_moves();
        let harmless = moves.iter().find(|mv| matches!(mv, Discard(_) | Start(_)));
        game.play(*harmless.unwrap()).unwrap();
    }
    game
}

#[test]
fn the_first_round_of_the_draft_shows_four_wonders_and_no_card() {
    let mut game = Game::new(Deal::shuffled(1));
    let wonders = game.deal().wonders;
    for (picked, wonder) in wonders.into_iter().enumerate() {
        let on_offer: Vec<Wonder> = game.table().offer().into_iter().flatten().collect();
        let round_end = if picked < 4 { 4 } else { 8 };
        assert_eq!(on_offer, wonders[picked..round_end]);
        assert_eq!(places(game.table()), [Place::Empty; 20]);
        game.play(Pick(wonder)).unwrap();
    }
}

#[test]
fn the_next_age_lies_on_the_table_when_its_starter_is_chosen() {
    let game = about_to_begin(Age::II, 1);
    for (slot, card) in Slots::ALL.zip(game.deal().ages[1].clone()) {
        let expected = match slot.row(Age::II) % 2 {
            0 => Place::FaceUp(card),
            _ => Place::FaceDown(Back::Age(Age::II)),
        };
        assert_eq!(game.table().structure().place(slot), expected);
    }
}

#[test]
fn a_face_down_guild_shows_a_guilds_back_but_not_which_guild() {
    let mut face_down_guilds = 0;
    for seed in 0..5 {
        let game = about_to_begin(Age::III, seed);
        for (place, card) in places(game.table())
            .into_iter()
            .zip(game.deal().ages[2].clone())
        {
            if let Place::FaceDown(back) = place {
                assert_eq!(back == Back::Guild, card.colour() == Colour::Purple);
                assert!(game.table().unseen(back).contains(card));
                face_down_guilds += usize::from(back == Back::Guild);
            }
        }
    }
    assert!(face_down_guilds > 0);
}

#[test]
fn cards_turn_up_only_after_a_pending_choice() {
    // With the corner card gone, the next one taken uncovers a face-down card.
    let ready = Position::new()
        .cards(ME, [Scriptorium])
        .cards(RIVAL, [Quarry])
        .coins(ME, 30);
    let (_, corner) = ready.structure().free_cards().next().unwrap();
    let ready = ready.play(Discard(corner)).turn_of(ME);
    let (_, next) = ready.structure().free_cards().next().unwrap();
    for (raise, choose) in [
        (Build(Library), Move::Token(Law)),
        (Move::Wonder(GreatLibrary, next), Move::Token(Economy)),
        (Move::Wonder(StatueOfZeus, next), Destroy(Quarry)),
        (Move::Wonder(Mausoleum, next), Revive(corner)),
    ] {
        let mut position = ready.clone();
        assert!(!turns_up_a_card(&position.try_play(raise).unwrap()));
        let back = Back::Age(Age::I);
        assert_eq!(position.unseen(back), ready.unseen(back));
        assert!(turns_up_a_card(&position.try_play(choose).unwrap()));
    }
}

#[test]
fn cards_turn_up_before_an_extra_turn() {
    let position = Position::new().raise(Sphinx).coins(ME, 8);
    let (_, next) = position.structure().free_cards().next().unwrap();
    let events = position.clone().try_play(Move::Wonder(Piraeus, next));
    let events = events.unwrap();
    assert!(matches!(
        events[..],
        [.., Event::TurnedUp { .. }, Event::ExtraTurn { seat: ME }]
    ));
}

#[test]
fn the_great_librarys_draw_leaves_no_trace_on_the_table() {
    let drawing = |boxed| Position::new().boxed(boxed).raise(GreatLibrary);
    let one = drawing([Economy, Masonry, Strategy, Theology, Architecture]);
    let other = drawing([Architecture, Theology, Strategy, Masonry, Economy]);
    assert_ne!(one.choices(), other.choices());
    assert_eq!(*one, *other);
}

#[test]
fn cards_left_out_at_setup_stay_unseen() {
    let game = about_to_begin(Age::II, 1);
    let dealt: EnumSet<Card> = game.deal().ages[0].clone().into_iter().collect();
    let back = Back::Age(Age::I);
    assert_eq!(game.table().unseen(back), back.cards() - dealt);
    assert_eq!(game.table().discards(), dealt);
}

#[test]
fn a_game_in_a_log_shows_no_secret() {
    let game = drafted(Deal::shuffled(1));
    let printed = format!("{game:?}");
    let face_down = game.deal().ages[0].clone()[2];
    for secret in [
        format!("{face_down:?}"),
        format!("{:?}", game.deal().boxed[0]),
    ] {
        assert!(!printed.contains(&secret), "{secret} in {printed}");
    }
}

#[test]
fn an_unseen_card_cannot_come_once_its_age_has_none_face_down() {
    let at_the_end = Position::new().last_card_of(Age::II).free([Altar]);
    assert!(!at_the_end.may_come(Aqueduct));
    assert!(at_the_end.may_come(Card::Senate));
    assert!(Position::new().may_come(Baths));
}
