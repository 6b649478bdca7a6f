//! How the page shows messages and takes input. The tests take the bot's place themselves.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use crate::stand_in::puppet::{Puppet, Socket, button, id_of, rows};
use crate::support::Browser;

/// A browser in front of a sandbox whose bot is a puppet with `/card` and a user command.
struct Visit {
    bot: Puppet,
    socket: Socket,
    browser: Browser,
}

impl Visit {
    async fn start() -> Visit {
        let bot = Puppet::new().await;
        let socket = bot.connect().await;
        let name = json!({ "type": 3, "name": "name", "description": "x", "required": true });
        let commands = json!([
            { "name": "card", "description": "x", "options": [name] },
            { "type": 2, "name": "Challenge" },
        ]);
        let route = format!("/applications/{}/commands", bot.discord.ids().bot);
        bot.send("PUT", &route, commands).await;
        let browser = Browser::open(&bot.discord.url()).await;
        browser.sees("#status", "online").await;
        Visit {
            bot,
            socket,
            browser,
        }
    }

    /// Answers the next interaction with a new private message (type 4) or an edit (type 7), and
    /// returns that interaction.
    async fn answer(&mut self, kind: u8, mut message: Value) -> Value {
        let interaction = self.socket.event("INTERACTION_CREATE").await;
        let id = id_of(&interaction);
        message["flags"] = json!(64);
        let route = format!("/interactions/{id}/token-{id}/callback");
        let response = json!({ "type": kind, "data": message });
        assert_eq!(self.bot.code("POST", &route, response).await, Value::Null);
        interaction
    }

    async fn type_line(&self, line: &str) {
        self.browser.click("#input").await;
        self.browser
            .press(&format!("{line}{}", Browser::ENTER))
            .await;
    }

    async fn end(self) {
        let errors = self.browser.script_errors().await;
        assert!(errors.is_empty(), "{errors:#?}");
        self.browser.close().await;
    }
}

fn blank_png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, width, height)
        .write_header()
        .unwrap();
    writer
        .write_image_data(&vec![128; (width * height) as usize])
        .unwrap();
    writer.finish().unwrap();
    bytes
}

/// A JavaScript expression for the rectangle of the first element that fits a selector.
fn rectangle(selector: &str) -> String {
    format!("document.querySelector({selector:?}).getBoundingClientRect()")
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn pictures_have_the_sizes_that_discord_gives_them() {
    let visit = Visit::start().await;
    let Visit { bot, browser, .. } = &visit;
    let mut embedded = rows([vec![button("go", "Go")]]);
    embedded["embeds"] = json!([{ "image": { "url": "attachment://board.png" } }]);
    for (width, height) in [(1200, 600), (800, 1000), (100, 50)] {
        bot.upload(
            "POST",
            &bot.messages,
            embedded.clone(),
            blank_png(width, height),
        )
        .await;
    }
    bot.upload("POST", &bot.messages, json!({}), blank_png(1100, 550))
        .await;
    browser
        .until("document.querySelectorAll('.picture').length === 4")
        .await;

    let sizes = "[...document.querySelectorAll('.picture img')].map(it => [it.width, it.height])";
    assert_eq!(
        browser.evaluate(sizes).await,
        json!([[400, 200], [240, 300], [100, 50], [550, 275]])
    );
    let is_below = format!(
        "{}.top >= {}.bottom",
        rectangle(".row"),
        rectangle(".embed")
    );
    assert_eq!(browser.evaluate(&is_below).await, true);

    browser.tap(".picture").await;
    browser
        .until("document.querySelector('dialog img')?.width === 1100")
        .await;
    browser.click("dialog .icon-button").await;

    browser.click("#hideEmbeds").await;
    assert_eq!(browser.evaluate(sizes).await, json!([[550, 275]]));
    assert_eq!(browser.texts(".row").await.len(), 3);
    browser.click("#hideEmbeds").await;

    browser.use_phone().await;
    browser.until("innerWidth === 390").await;
    assert_eq!(
        browser.evaluate(sizes).await,
        json!([[280, 140], [240, 300], [100, 50], [312, 156]])
    );
    visit.end().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn the_second_half_of_a_double_tap_misses_the_button_that_replaced_the_first() {
    let mut visit = Visit::start().await;
    visit.bot.post(rows([vec![button("first", "Pick")]])).await;
    // The page itself taps the new button in the instant that it appears, however slow the test is.
    let tap_at_once = "new MutationObserver((_, observer) => {
        const second = document.querySelector('[data-custom-id=second]');
        if (!second) return;
        observer.disconnect();
        second.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 2 }));
        window.earlyTap = second.ariaBusy ? 'taken' : 'ignored';
    }).observe(document.body, { childList: true, subtree: true })";
    visit.browser.evaluate(tap_at_once).await;

    visit.browser.tap("[data-custom-id=first]").await;
    visit
        .answer(7, rows([vec![button("second", "Pick")]]))
        .await;
    visit.browser.until("window.earlyTap").await;
    assert_eq!(visit.browser.evaluate("window.earlyTap").await, "ignored");

    visit.browser.tap("[data-custom-id=second]").await;
    let tap = visit.answer(7, json!({ "content": "Picked" })).await;
    assert_eq!(tap["data"]["custom_id"], "second");
    visit.end().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_command_typed_in_one_go_is_sent_and_its_long_answer_opens_at_its_top() {
    let mut visit = Visit::start().await;
    visit.browser.use_phone().await;
    visit.type_line("/card stone pit").await;
    let command = visit
        .answer(4, json!({ "content": "line\n".repeat(200) }))
        .await;
    assert_eq!(command["data"]["options"][0]["value"], "stone pit");

    let Visit { bot, browser, .. } = &visit;
    browser.sees(".private", "line").await;
    let offset = format!(
        "Math.abs({}.top - {}.top) < 1",
        rectangle(".private"),
        rectangle("#scroller")
    );
    assert_eq!(browser.evaluate(&offset).await, true);

    let (application, id) = (bot.discord.ids().bot, id_of(&command));
    let original = format!("/webhooks/{application}/token-{id}/messages/@original");
    bot.send("DELETE", &original, json!({})).await;
    browser.until("!document.querySelector('.private')").await;
    visit.end().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn an_error_shows_above_the_open_drawer() {
    let visit = Visit::start().await;
    let browser = &visit.browser;
    browser.use_phone().await;
    // Notices let clicks through, which would also hide them from `elementFromPoint`.
    let note_what_is_on_top = "new MutationObserver(([{ addedNodes: [notice] }], observer) => {
        observer.disconnect();
        notice.style.pointerEvents = 'auto';
        const { left, top, height } = notice.getBoundingClientRect();
        window.onTop = document.elementFromPoint(left + 20, top + height / 2).innerText;
    }).observe(document.getElementById('toasts'), { childList: true })";
    browser.evaluate(note_what_is_on_top).await;

    browser.click("#drawer-toggle").await;
    browser.click("#name").await;
    browser
        .evaluate("document.getElementById('name').select()")
        .await;
    browser.press(&format!(" {}", Browser::TAB)).await;
    browser.until("window.onTop !== undefined").await;
    let on_top = browser.evaluate("window.onTop").await.to_string();
    assert!(on_top.contains("That did not work"), "{on_top}");
    visit.end().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn emoji_spoilers_command_mentions_and_user_menus_work() {
    let mut visit = Visit::start().await;
    let Visit { bot, browser, .. } = &visit;
    let ids = bot.discord.ids();
    let image = format!(
        "data:image/png;base64,{}",
        BASE64_STANDARD.encode(blank_png(8, 8))
    );
    let route = format!("/applications/{}/emojis", ids.bot);
    let wood = id_of(
        &bot.send("POST", &route, json!({ "name": "wood", "image": image }))
            .await,
    );
    let card = bot.discord.command_mention("card").unwrap();
    let bartek = ids.players[1];
    let content =
        format!("<:wood:{wood}> <:gone:1> {card} </card:1> <@{bartek}>\n-# small ||secret||");
    bot.post(json!({ "content": content, "allowed_mentions": {} }))
        .await;

    browser.sees("#log .prose", ":gone:").await;
    browser
        .until("document.querySelector('img.emoji').naturalWidth === 8")
        .await;
    assert!(!browser.sees(".subtext", "small").await.contains("secret"));
    browser.click(".spoiler").await;
    browser.sees(".subtext", "secret").await;

    assert_eq!(browser.texts("#log a.mention").await, ["/card"]);
    browser.tap("#log a.mention").await;
    browser.sees("#command", "/card").await;

    browser.click("#log .mention.has-menu").await;
    browser.tap("dialog .option").await;
    let picked = visit.answer(4, json!({ "content": "x" })).await;
    assert_eq!(picked["data"]["name"], "Challenge");
    assert_eq!(picked["data"]["target_id"], json!(bartek));
    visit.end().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_right_to_left_name_reorders_a_score_unless_it_is_isolated() {
    let visit = Visit::start().await;
    let Visit { bot, browser, .. } = &visit;
    let content = "A שלום **7**–0–*2*\nA \u{2068}שלום\u{2069} **7**–0–*2*";
    bot.post(json!({ "content": content })).await;
    browser.sees("#log .prose", "7").await;
    let is_in_order = "[...document.querySelectorAll('#log p')]
        .map(line => line.querySelector('strong').offsetLeft < line.querySelector('em').offsetLeft)";
    assert_eq!(browser.evaluate(is_in_order).await, json!([false, true]));
    visit.end().await;
}
