//! `/card`, `/rules` and `/help`.

use crate::support::World;

#[tokio::test]
async fn a_card_is_found_by_a_part_of_its_name_in_either_language() {
    let world = World::new().await;
    let [alice, _] = world.players();
    alice.speak("en-US");

    let suggestions = alice.complete("card", "name", "LAZN").await;
    assert_eq!(suggestions.len(), 1);
    let answer = alice.type_("card", &[("name", &suggestions[0].name)]).await;
    answer.assert_private("Lets you build Aqueduct for free.");
    assert!(answer.has_picture());

    assert_eq!(alice.complete("card", "name", "").await.len(), 25);
    let answer = alice.type_("card", &[("name", &"@everyone")]).await;
    answer.assert_private("Nothing in the game has that name.");
}

#[tokio::test]
async fn a_conspiracy_is_found_by_its_polish_name_and_leads_to_agoras_rules() {
    let world = World::new().await;
    let [alice, _] = world.players();
    alice.speak("en-US");

    let suggestions = alice.complete("card", "name", "szantaz").await;
    assert_eq!(suggestions[0].name, "Blackmail (Szantaż)");
    let answer = alice.type_("card", &[("name", &suggestions[0].name)]).await;
    answer.assert_private("takes half of the opponent's coins");

    let agora = alice.tap(&answer, "Rules: Agora").await;
    agora.assert_private("all six chambers");
    let decrees = alice.tap(&agora, "Decrees").await;
    decrees.assert_private("Richer discards");
    let base_game = alice.tap(&decrees, "Base game").await;
    base_game.assert_private("three ways to win");
    let expansions = alice.tap(&base_game, "Expansions").await;
    expansions.assert_private(&world.command_mention("duel start").unwrap());
}

#[tokio::test]
async fn help_leads_a_newcomer_to_the_rules_in_their_language() {
    let world = World::new().await;
    let [_, bartek] = world.players();
    bartek.speak("pl");

    let help = bartek.type_("help", &[]).await;
    help.assert_private(&world.command_mention("duel start").unwrap())
        .assert_says(&world.command_mention("card").unwrap());
    let first = bartek.tap(&help, "Przeczytaj zasady").await;
    first.assert_private("Zwycięstwo naukowe");
    let wonders = bartek.tap(&first, "Cuda").await;
    wonders.assert_private("Piramida Cheopsa");

    let again = bartek.type_("rules", &[]).await;
    assert_eq!(again.text(), first.text());
}

#[tokio::test]
async fn help_lists_the_commands_as_mentions_whatever_language_the_reader_chose() {
    let world = World::new().await;
    let reader = world.spectator();
    reader.type_("preferences", &[("language", &"pl")]).await;
    let help = reader.type_("help", &[]).await;
    assert!(
        help.says("Twoja pierwsza gra")
            && help.says(&(world.command_mention("preferences").unwrap() + " ·")),
        "{help:?}"
    );
}
