//! A first visit to the sandbox, with the real bot, from the welcome to the leaderboard.

use serde_json::json;

use crate::support::{Browser, Launched};

const NEWEST: &str = "#log article:last-child";
const BOARD: &str = "#log article:has([data-custom-id^='hand:']):not(.private)";
const HOSTILE_NAME: &str = "<img src=x> **B**";

/// The draft and four turns. The last wonder of each round, moves 3 and 7, is given.
const MOVES: [usize; 10] = [0, 1, 2, 4, 5, 6, 8, 9, 10, 11];

async fn type_command(browser: &Browser, command: &str) {
    browser.click("#input").await;
    browser.press(command).await;
    browser.sees("#suggestions", command).await;
    browser.press(&Browser::ENTER.to_string()).await;
}

/// Picks a wonder or discards a card in two taps, and waits for the board that follows.
async fn make_move(browser: &Browser, number: usize) {
    let before = browser.sees(&format!("{BOARD}.pings-me"), "").await;
    let offer = ":is([data-custom-id*=':card:'], [data-custom-id*=':wonder:'])";
    browser.tap(&format!("{BOARD} {offer}")).await;
    let verb = if number < 8 { "pick" } else { "discard" };
    let commit = format!(".private [data-custom-id*=':{number}:{verb} ']");
    browser.tap(&commit).await;
    let (board, before) = (json!(BOARD), json!(before));
    let first_board = format!("document.querySelector({board})?.innerText");
    browser
        .until(&format!("({first_board} ?? {before}) !== {before}"))
        .await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_first_visit_leads_through_a_game_to_the_leaderboard() {
    let folder = tempfile::tempdir().unwrap();
    let sandbox = Launched::start(folder.path(), 0).await;
    let browser = Browser::open(&sandbox.url).await;

    browser.sees("#welcome", "Play 7 Wonders Duel").await;
    browser.tap("#welcome .button.gold:enabled").await;
    browser.sees(BOARD, "your turn").await;
    let picture = "document.querySelector('.picture img')";
    browser
        .until(&format!("{picture}?.naturalWidth && {picture}.alt"))
        .await;
    let (early, late) = MOVES.split_at(5);
    for &number in early {
        make_move(&browser, number).await;
    }

    let port = sandbox.port();
    sandbox.stop().await;
    browser.sees("#status", "stopped").await;
    let sandbox = Launched::start(folder.path(), port).await;
    browser.sees("#status", "online").await;
    for &number in late {
        make_move(&browser, number).await;
    }

    browser.click(".person:nth-child(3)").await;
    browser.sees(".person[aria-pressed=true]", "Celia").await;
    assert!(browser.texts(".private").await.is_empty());

    browser.click(".person:nth-child(2)").await;
    browser.sees(".person[aria-pressed=true]", "Bartek").await;
    browser.click("#name").await;
    browser
        .press(&format!("{HOSTILE_NAME}{}", Browser::TAB))
        .await;
    browser.sees("#people", HOSTILE_NAME).await;

    type_command(&browser, "/duel resign").await;
    browser.tap("[data-custom-id^='resign:']").await;
    browser
        .sees("[data-custom-id^='rematch:']", "Rematch")
        .await;
    type_command(&browser, "/leaderboard").await;
    browser.click("#command > .button").await;
    let leaderboard = browser.sees(NEWEST, "Leaderboard").await;
    for name in ["Alice", HOSTILE_NAME] {
        assert!(leaderboard.contains(name), "{leaderboard}");
    }

    assert!(browser.texts("img[src=x]").await.is_empty());
    let errors = browser.script_errors().await;
    assert!(errors.is_empty(), "{errors:#?}");
    browser.close().await;
    sandbox.stop().await;
}
