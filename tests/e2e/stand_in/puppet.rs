//! A bot that sends whatever a test wants, and the JSON that the tests share.

use std::time::Duration;

use duelbot::internal::sandbox::{Action, Sandbox, TOKEN};
use futures_util::{SinkExt, StreamExt};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use crate::support::{Id, Unavailable};

/// The first bytes of every PNG, which is all that the stand-in looks at.
pub const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Puppet {
    pub discord: Sandbox,
    pub client: Client,
    /// The route of the first channel's messages.
    pub messages: String,
}

impl Puppet {
    pub async fn new() -> Puppet {
        Puppet::on(Sandbox::start(0, None).await.unwrap())
    }

    pub fn on(discord: Sandbox) -> Puppet {
        discord.set_answer_window(Duration::MAX);
        Puppet {
            client: Client::builder().no_proxy().build().unwrap(),
            messages: format!("/channels/{}/messages", discord.ids().channel),
            discord,
        }
    }

    pub fn request(&self, method: &str, route: &str) -> RequestBuilder {
        let url = format!("{}/api/v10{route}", self.discord.url());
        let request = self.client.request(method.parse().unwrap(), url);
        request.header("authorization", format!("Bot {TOKEN}"))
    }

    pub async fn send(&self, method: &str, route: &str, body: Value) -> Value {
        let response = self.request(method, route).json(&body).send().await;
        response.unwrap().json().await.unwrap_or_default()
    }

    pub async fn post(&self, body: Value) -> Value {
        self.send("POST", &self.messages, body).await
    }

    pub async fn upload(&self, method: &str, route: &str, body: Value, bytes: Vec<u8>) -> Value {
        let form = Form::new()
            .text("payload_json", body.to_string())
            .part("files[0]", Part::bytes(bytes).file_name("board.png"));
        let response = self.request(method, route).multipart(form).send().await;
        response.unwrap().json().await.unwrap()
    }

    pub async fn register(&self, command: Value) -> Value {
        let route = format!("/applications/{}/commands", self.discord.ids().bot);
        self.send("PUT", &route, json!([command])).await
    }

    pub fn type_ping(&self, channel: Id) -> Result<Id, Unavailable> {
        let user = self.discord.ids().players[0];
        self.discord.act(user, channel, ping())
    }

    /// A user types a command; this is the route that answers it.
    pub async fn callback(&self) -> String {
        let command = json!({ "name": "ping", "description": "Pong" });
        self.register(command).await;
        let id = self.type_ping(self.discord.ids().channel).unwrap();
        format!("/interactions/{id}/token-{id}/callback")
    }

    /// The error code that a request gets, or null if it succeeds.
    pub async fn code(&self, method: &str, route: &str, body: Value) -> Value {
        self.send(method, route, body).await["code"].clone()
    }

    pub async fn get(&self, route: &str) -> Value {
        let response = self.request("GET", route).send().await;
        response.unwrap().json().await.unwrap()
    }

    /// Connects to the gateway and reads its Hello.
    pub async fn open_socket(&self) -> Socket {
        let (stream, _) = connect_async(self.gateway_url()).await.unwrap();
        let mut socket = Socket(stream);
        assert_eq!(socket.frame().await["op"], 10);
        socket
    }

    pub fn gateway_url(&self) -> String {
        self.discord.url().replace("http", "ws") + "/gateway"
    }

    /// A session that is ready, and has registered `/ping`.
    pub async fn connect(&self) -> Socket {
        self.register(json!({ "name": "ping", "description": "Pong" }))
            .await;
        let mut socket = self.open_socket().await;
        socket.identify().await;
        socket.event("GUILD_CREATE").await;
        socket
    }

    pub fn message_count(&self) -> usize {
        self.discord.chat(|chat| chat.messages.len())
    }
}

/// A connection to the gateway.
pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn identify(&mut self) {
        let frame = json!({ "op": 2, "d": { "token": TOKEN, "intents": 1 } });
        self.0.send(Message::text(frame.to_string())).await.unwrap();
    }

    /// The next frame. A close frame is given as `{"close": code}`.
    pub async fn frame(&mut self) -> Value {
        let next = tokio::time::timeout(PATIENCE, self.0.next()).await;
        match next.expect("a frame comes").unwrap().unwrap() {
            Message::Close(Some(frame)) => json!({ "close": u16::from(frame.code) }),
            frame => serde_json::from_slice(&frame.into_data()).unwrap(),
        }
    }

    /// The data of the next event with this name.
    pub async fn event(&mut self, name: &str) -> Value {
        loop {
            let frame = self.frame().await;
            if frame["t"] == name {
                return frame["d"].clone();
            }
        }
    }
}

pub fn text(length: usize) -> String {
    "ż".repeat(length)
}

pub fn ping() -> Action {
    Action::Command {
        path: "ping".to_owned(),
        options: [].into(),
        focused: None,
    }
}

pub fn hello() -> Value {
    json!({ "content": "hello" })
}

pub fn id_of(answer: &Value) -> Id {
    serde_json::from_value(answer["id"].clone()).unwrap()
}

pub fn button(id: impl ToString, label: &str) -> Value {
    json!({ "type": 2, "style": 1, "custom_id": id.to_string(), "label": label })
}

pub fn rows(rows: impl IntoIterator<Item = Vec<Value>>) -> Value {
    let row = |components| json!({ "type": 1, "components": components });
    json!({ "components": Vec::from_iter(rows.into_iter().map(row)) })
}

pub fn menu(options: usize) -> Value {
    let option = |number: usize| json!({ "label": "x", "value": number.to_string() });
    json!({ "type": 3, "custom_id": "menu", "options": Vec::from_iter((0..options).map(option)) })
}
