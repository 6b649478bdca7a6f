//! Headless Chromium, driven through the few WebDriver commands that the page's tests need.

use std::time::Duration;

use reqwest::{Client, Method};
use serde_json::{Value, json};
use tokio::process::Command;
use tokio::time::{Instant, sleep};

use super::launched::Program;
use super::waiting::PATIENCE;

const ELEMENT_KEY: &str = "element-6066-11e4-a52e-4f735466cecf";
const GLANCE: Duration = Duration::from_millis(50);

const FLAGS: [&str; 9] = [
    "--headless",
    "--window-size=1280,900",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    // Over a pipe, the browser ends with its driver, also when a test fails.
    "--remote-debugging-pipe",
];

pub struct Browser {
    client: Client,
    session: String,
    _driver: Program,
}

impl Browser {
    pub const ENTER: char = '\u{e007}';
    pub const TAB: char = '\u{e004}';

    /// Uses the `chromedriver` on the `PATH`, which finds the browser.
    pub async fn open(url: &str) -> Browser {
        let driver = Program::start(Command::new("chromedriver").arg("--port=0"));
        let mut driver = driver.expect("this test needs chromium and chromedriver");
        let port = driver.printed_after("successfully on port ").await;
        let mut browser = Browser {
            client: Client::builder().no_proxy().build().unwrap(),
            session: format!("http://127.0.0.1:{}/session", port.trim_end_matches('.')),
            _driver: driver,
        };
        let mut flags = FLAGS.to_vec();
        flags.extend(is_root().await.then_some("--no-sandbox"));
        let wanted = json!({
            "goog:chromeOptions": { "args": flags },
            "goog:loggingPrefs": { "browser": "SEVERE" },
        });
        let capabilities = json!({ "capabilities": { "alwaysMatch": wanted } });
        let session = browser.post("", capabilities).await.unwrap();
        browser.session += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser.post("/url", json!({ "url": url })).await.unwrap();
        browser
    }

    /// Waits for the last element that fits a CSS selector, and clicks it.
    pub async fn click(&self, selector: &str) {
        let click = async || {
            let query = json!({ "using": "css selector", "value": selector });
            let found = self.post("/elements", query).await.ok()?;
            let element = found.as_array()?.last()?[ELEMENT_KEY].as_str()?;
            let route = format!("/element/{element}/click");
            self.post(&route, json!({})).await.ok()
        };
        self.retry(selector, click).await;
    }

    /// Clicks until the page takes the click, which it does not on a control that has just moved.
    pub async fn tap(&self, selector: &str) {
        let listen = "window.tapped = false;
            window.addEventListener('click', () => (window.tapped = true), { once: true })";
        self.run(listen, "").await;
        let tap = async || {
            self.click(selector).await;
            (self.evaluate("window.tapped").await == true).then_some(())
        };
        self.retry(selector, tap).await;
    }

    /// Makes the window as large as a phone's screen.
    pub async fn use_phone(&self) {
        let screen =
            json!({ "width": 390, "height": 844, "deviceScaleFactor": 1, "mobile": false });
        let command = json!({ "cmd": "Emulation.setDeviceMetricsOverride", "params": screen });
        self.post("/goog/cdp/execute", command).await.unwrap();
    }

    /// The value of a JavaScript expression.
    pub async fn evaluate(&self, expression: &str) -> Value {
        self.run(&format!("return {expression}"), "").await
    }

    /// Presses a key for each character, wherever the focus is.
    pub async fn press(&self, keys: &str) {
        let strokes = keys.chars().flat_map(|key| {
            ["keyDown", "keyUp"].map(|stroke| json!({ "type": stroke, "value": key }))
        });
        let keyboard = json!({ "type": "key", "id": "keys", "actions": Vec::from_iter(strokes) });
        let actions = json!({ "actions": [keyboard] });
        self.post("/actions", actions).await.unwrap();
    }

    /// The text of each element that fits a CSS selector now.
    pub async fn texts(&self, selector: &str) -> Vec<String> {
        let script = "return [...document.querySelectorAll(arguments[0])].map(it => it.innerText)";
        serde_json::from_value(self.run(script, selector).await).unwrap()
    }

    /// Waits for an element that fits a CSS selector and shows these words, and returns its text.
    pub async fn sees(&self, selector: &str, words: &str) -> String {
        let look = async || {
            let texts = self.texts(selector).await;
            texts.into_iter().rfind(|text| text.contains(words))
        };
        self.retry(&format!("{words:?} in {selector}"), look).await
    }

    /// Waits until a JavaScript expression is true.
    pub async fn until(&self, expression: &str) {
        let script = format!("return Boolean({expression})");
        let look = async || (self.run(&script, "").await == true).then_some(());
        self.retry(expression, look).await;
    }

    /// The errors that the page's scripts have raised.
    pub async fn script_errors(&self) -> Vec<Value> {
        let log = self.post("/se/log", json!({ "type": "browser" })).await;
        let mut entries: Vec<Value> = serde_json::from_value(log.unwrap()).unwrap();
        entries.retain(|entry| entry["source"] != "network");
        entries
    }

    pub async fn close(self) {
        let request = self.client.request(Method::DELETE, &self.session);
        request.send().await.unwrap();
    }

    async fn retry<T>(&self, what: &str, attempt: impl AsyncFn() -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            if let Some(outcome) = attempt().await {
                return outcome;
            }
            sleep(GLANCE).await;
        }
        let page = self.texts("body").await.concat();
        panic!("waited in vain for {what} on this page:\n{page}");
    }

    async fn run(&self, script: &str, argument: &str) -> Value {
        let call = json!({ "script": script, "args": [argument] });
        self.post("/execute/sync", call).await.unwrap()
    }

    async fn post(&self, route: &str, body: Value) -> Result<Value, Value> {
        let request = self.client.post(format!("{}{route}", self.session));
        let response = request.json(&body).send().await.unwrap();
        let succeeded = response.status().is_success();
        let value = response.json::<Value>().await.unwrap()["value"].take();
        if succeeded { Ok(value) } else { Err(value) }
    }
}

/// Chromium starts as root only without its own sandbox.
async fn is_root() -> bool {
    let id = Command::new("id").arg("-u").output().await;
    id.is_ok_and(|id| id.stdout == b"0\n")
}
