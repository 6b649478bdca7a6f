//! The expansions' panels, as a player reads them.

use strum::VariantNames;

use super::*;
use crate::discord::table::custom_id::Area;
use crate::discord::table::panels::{card, hand, look, receipt};
use crate::discord::text::tests::transcript;
use crate::i18n::assert_keys_exist;
use crate::rules::tests::expansions::prelude::*;
use crate::rules::{Offering, Slot};

fn hand_of(seat: Seat, scenario: &Scenario) -> String {
    transcript(&hand(&Seen::of(scenario.view(seat)).context()))
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is missing from\n{text}");
}

#[test]
fn every_choice_has_a_name_and_a_task() {
    assert_keys_exist("choose-{}", Choice::VARIANTS);
    assert_keys_exist("hand-do-{}", Choice::VARIANTS);
}

#[test]
fn the_senate_is_shown_as_it_stands_after_each_cube() {
    let senate = Scenario::new("agora", Age::I).cards(ME, [Altar, Baths]);
    let asked = senate
        .cubes(RIVAL, [1, 0, 2, 0, 0, 0])
        .play("build politician-left-1");
    assert_says(&hand_of(ME, &asked), "❌ **Chamber 1** · 0 : 1");
    insta::assert_snapshot!("second_action_en", hand_of(ME, &asked.play("place 1")));
}

#[test]
fn a_panel_says_so_when_there_was_too_much_to_search_for_a_warning() {
    let first_cards_panel = |scenario: Scenario| {
        let (_, first) = scenario.structure().free_cards().next().unwrap();
        transcript(&card(&Seen::of(scenario.view(ME)).context(), first))
    };
    let caveat = "too many replies";
    // One move alone takes ten times the search's budget here.
    assert_says(&first_cards_panel(near_supremacy(186)), caveat);
    assert!(!first_cards_panel(Scenario::new("pantheon+agora", Age::I)).contains(caveat));
}

#[test]
fn the_pantheon_offers_each_price_once() {
    let pantheon = Scenario::new("pantheon", Age::II).coins(ME, 7);
    let pantheon = pantheon
        .in_pantheon(Divinity::Zeus)
        .in_pantheon(Divinity::Hades);
    let rich = pantheon.offerings(ME, EnumSet::<Offering>::all());
    let seen = Seen::of(rich.view(ME));
    let panel = look(&seen.context(), Look::Area(Area::Pantheon));
    insta::assert_snapshot!("pantheon_en", transcript(&panel));

    let moves = Vec::from_iter(playable(&panel).iter().map(Action::to_string));
    let offers = |text: &str| moves.iter().any(|it| it == text);
    assert!(offers("activate hades 3 4") && !offers("activate hades 2 3 4"));
}

#[test]
fn a_cards_panel_offers_each_unprepared_conspiracy_and_recalls_the_prepared_one() {
    let held = Scenario::new("agora", Age::I).with_card(24, Conspirator1);
    let held = held
        .unprepared(ME, Conspiracy::Sabotage)
        .prepared(ME, Conspiracy::Coup);
    let seen = Seen::of(held.cards(ME, [PoliticianLeft1]).view(ME));
    let context = PanelContext {
        locale: Locale::closest("pl"),
        ..seen.context()
    };
    insta::assert_snapshot!("senator_pl", transcript(&card(&context, Conspirator1)));
}

#[test]
fn the_hand_recalls_a_conspiracy_that_was_put_back_and_follows_it_to_the_opponent() {
    let returned = Scenario::new("agora", Age::I)
        .play("build conspirator-1, conspire, keep extortion, return top");
    let own = hand_of(ME, &returned);
    assert_says(&own, "**1 · Extortion** (not prepared)");
    assert_says(&own, "Blackmail: on top of the conspiracy deck");
    let opponents = hand_of(RIVAL, &returned);
    assert!(!opponents.contains("Extortion") && !opponents.contains("Blackmail"));

    let drawn = returned.play("build conspirator-2, conspire, keep blackmail, return bottom");
    assert_says(
        &hand_of(ME, &drawn),
        "Blackmail: your opponent's conspiracy no. 1 or at the bottom of the conspiracy deck",
    );
}

#[test]
fn the_hand_recalls_a_placed_divinity_and_its_deck() {
    let roman = |deal: &mut Deal| deal.mythology[2] = Mythology::Roman;
    let scenario = Scenario::dealt("pantheon", Age::I, roman).without_slots([15]);
    let placed = scenario
        .with_card(14, Baths)
        .play("discard baths, enthrone minerva 4");
    let own = hand_of(ME, &placed);
    assert_says(&own, "Space 4 of the Pantheon: Minerva");
    assert_says(&own, "Roman deck, from the top: Mars, Neptune");
    assert!(!hand_of(RIVAL, &placed).contains("Minerva"));
}

#[test]
fn the_hand_recalls_the_theaters_order_a_locked_token_and_treasons_cards() {
    let ordered = Scenario::new("pantheon", Age::I)
        .play("wonder divine-theater palace, deck roman, invoke mars, top neptune");
    assert_says(&hand_of(ME, &ordered), "from the top: Neptune, Minerva");
    assert_says(
        &hand_of(RIVAL, &ordered),
        "in some order: Minerva and Neptune",
    );

    let agora = Scenario::new("agora", Age::I);
    let locked = agora.clone().prepared(ME, Conspiracy::Obscurantism);
    let locked = locked.play("trigger obscurantism, lock economy");
    assert_says(
        &hand_of(ME, &locked),
        "Token removed from the box: Economy\n",
    );

    let shown = agora
        .prepared(ME, Conspiracy::Treason)
        .play("trigger treason");
    let seized = shown.clone().play(&shown.options()[0]);
    assert_says(&hand_of(ME, &seized), "Left out of the game: ");
    assert!(!hand_of(RIVAL, &seized).contains("Left out of the game"));
}

#[test]
fn zeus_names_a_face_down_card_by_its_letter_and_its_token() {
    let asked = Scenario::new("pantheon", Age::I)
        .in_pantheon(Divinity::Zeus)
        .play("activate zeus");
    let seen = Seen::of(asked.view(ME));
    let action = ExpansionMove::Smite(Slot::numbered(9).unwrap()).into();
    let label = super::super::wording::offer(&seen.context(), action).label;
    assert!(label.starts_with("G · a face-down card + "), "{label}");
}

#[test]
fn a_cube_that_would_lose_is_kept_out_of_the_controls_that_commit() {
    let senate = Scenario::new("agora", Age::I).cubes(RIVAL, [2, 2, 2, 2, 2, 1]);
    let asked = senate
        .cubes(ME, [0, 0, 0, 0, 0, 1])
        .play("build politician-left-1");
    let seen = Seen::of(asked.view(ME));
    let (context, losing) = (seen.context(), "move 6 5".parse().unwrap());
    let panel = hand(&context);
    assert!(!playable(&panel).contains(&losing));
    assert!(taps_on(&panel).contains(&TableButton::Warn(context.id.parse().unwrap(), 0, losing)));
    assert_says(
        &transcript(&panel),
        "If you move a cube from chamber 6 to 5, Bo wins at once by political supremacy.",
    );
}

#[test]
fn a_receipt_shows_the_two_conspiracies_that_organized_crime_keeps() {
    let rules = "agora".parse().unwrap();
    let mut games = (0..).map(|seed| random_game(rules, seed));
    let game = games.find_map(|game| {
        let drawing = game
            .steps()
            .chunks(1)
            .position(super::super::has_drawn_unseen)?;
        Some(game.after(drawing + 1))
    });
    let game = game.unwrap();
    let seen = Seen::by(game.steps().last().map(|step| step.seat), &game);
    let text = transcript(&receipt(&seen.context()));
    assert_eq!(text.matches("(not prepared)").count().min(2), 2, "{text}");
}

#[test]
fn a_choice_that_a_picked_wonder_raises_belongs_to_the_draft() {
    let mut first_picks = (0..).map(|seed| random_game("agora".parse().unwrap(), seed).after(1));
    let game = &first_picks
        .find(|game| game.table().phase() != Phase::Draft)
        .unwrap();
    let text = transcript(&hand(&Seen::by_mover(game).context()));
    assert_says(&text, "Your hand · Wonder draft");
}
