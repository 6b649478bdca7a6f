//! A first visit to the sandbox in real Chromium, from the welcome to the leaderboard.

use crate::support::{Browser, Launched};

const NEWEST: &str = "#log article:last-child";
const MY_BOARD: &str = "#log article.pings-me:last-child";
const HOSTILE_NAME: &str = "<img src=x> **B**";

/// Six picks finish the draft, as the last wonder of each round is given.
const MOVES: usize = 6 + 4;

async fn type_command(browser: &Browser, command: &str) {
    browser.click("#input").await;
    browser.press(command).await;
    browser.sees("#suggestions", command).await;
    browser.press(&Browser::ENTER.to_string()).await;
}

/// Makes a move in two taps, and waits for the board that follows it.
async fn make_a_move(browser: &Browser) {
    let board = "#log article:has([data-custom-id^='hand:']):not(.private)";
    browser.sees(&format!("{board}.pings-me"), "").await;
    let before = browser.texts(board).await;
    let offer = ":is([data-custom-id*=':card:'], [data-custom-id*=':wonder:'])";
    browser.click(&format!("{board} {offer}")).await;
    let commit = ":is([data-custom-id*=':pick '], [data-custom-id*=':discard '])";
    browser.click(&format!("{NEWEST}.private {commit}")).await;
    browser.until(&format!(
        "(boards => boards.length === 1 && boards[0].innerText !== {})(document.querySelectorAll({board:?}))",
        serde_json::json!(before[0]),
    )).await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_first_visit_leads_through_a_game_to_the_leaderboard() {
    let folder = tempfile::tempdir().unwrap();
    let sandbox = Launched::start(folder.path(), 0).await;
    let browser = Browser::open(&sandbox.url).await;

    browser.sees("#welcome", "Play 7 Wonders Duel").await;
    browser.click("#welcome .button.gold:enabled").await;
    browser.sees(MY_BOARD, "Ping").await;
    let picture = "document.querySelector('.picture img')";
    browser
        .until(&format!("{picture}?.naturalWidth && {picture}.alt"))
        .await;
    for _ in 0..MOVES / 2 {
        make_a_move(&browser).await;
    }

    let port = sandbox.port();
    sandbox.stop().await;
    browser.sees("#status", "stopped").await;
    let sandbox = Launched::start(folder.path(), port).await;
    browser.sees("#status", "online").await;
    for _ in MOVES / 2..MOVES {
        make_a_move(&browser).await;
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
    browser.click("[data-custom-id^='resign:']").await;
    browser
        .sees("[data-custom-id^='rematch:']", "Rematch")
        .await;
    type_command(&browser, "/leaderboard").await;
    browser.click("#command > .button").await;
    let leaderboard = browser.sees(NEWEST, HOSTILE_NAME).await;
    assert!(leaderboard.contains("Alice"), "{leaderboard}");

    assert!(browser.texts("img[src=x]").await.is_empty());
    assert_eq!(
        browser.script_errors().await,
        [(); 0].map(|()| serde_json::Value::Null)
    );
    browser.close().await;
    sandbox.stop().await;
}
