//! An illegal action is refused with its cause.

use super::prelude::*;

#[test]
fn an_illegal_activation_is_refused_with_its_cause() {
    let early = Scenario::new("pantheon", Age::I);
    assert_eq!(
        early.refusal("activate mars"),
        "divinities cannot be activated before age II"
    );

    let poor = Scenario::new("pantheon", Age::II)
        .in_pantheon(Divinity::Gate)
        .coins(ME, 15);
    for (text, cause) in [
        ("activate mars", "mars is not on a space of the Pantheon"),
        ("activate gate 3", "the player does not hold offering 3"),
        ("activate gate", "it costs 16 and the player has 15"),
        ("trigger coup", "the game does not use agora"),
        ("smite 3", "the decision due is to take a card"),
    ] {
        assert_eq!(poor.refusal(text), cause);
    }
}

#[test]
fn a_misused_conspiracy_is_refused_with_its_cause() {
    let scenario = Scenario::new("agora", Age::I)
        .with_card(20, Temple)
        .unprepared(ME, Conspiracy::Treason);
    let scenario = scenario
        .prepared(ME, Conspiracy::Coup)
        .prepared(ME, Conspiracy::Sabotage);
    for (text, cause) in [
        (
            "trigger treason",
            "that is not a prepared conspiracy of this player's",
        ),
        (
            "prepare coup temple",
            "that is not an unprepared conspiracy of this player's",
        ),
        ("prepare treason palace", "palace is not a free card"),
        ("activate mars", "the game does not use pantheon"),
    ] {
        assert_eq!(scenario.refusal(text), cause);
    }
    let triggered = scenario.play("trigger coup");
    assert_eq!(
        triggered.refusal("trigger sabotage"),
        "only one conspiracy may be triggered in a turn"
    );
}

#[test]
fn a_wrong_answer_to_a_choice_is_told_what_the_choice_allows() {
    let asked = Scenario::new("agora", Age::I).play("build politician-left-1");
    let cause = "that is not a way to place a cube in the politician's section, move an own cube to the next chamber, or skip";
    assert_eq!(asked.refusal("place 3"), cause);
}

#[test]
fn a_state_refuses_to_play_a_game_with_an_expansion() {
    let game = Game::new(Deal::shuffled_for("agora".parse().unwrap(), 0));
    let refusal = game
        .state()
        .check(Pick(game.deal().wonders[0]))
        .unwrap_err();

    assert!(game.state().legal_moves().is_empty());
    assert!(refusal.to_string().contains("only the base game"));
}

#[test]
fn a_text_that_is_no_action_is_told_what_is_wrong_with_it() {
    for (text, cause) in [
        ("place 7", "there is no chamber \"7\""),
        ("smite 25", "there is no slot \"25\""),
        ("activate zeus 2 2", "offering 2 is spent twice"),
        ("activate zeus 2 3 4 5", "there is no offering \"5\""),
        ("keep ?", "there is no conspiracy \"?\""),
        ("move 1", "expected move FROM TO"),
    ] {
        assert_eq!(text.parse::<Action>().unwrap_err().to_string(), cause);
    }
    assert!("keep coup".parse::<Move>().is_err());
}
