//! One WebSocket to the gateway, and the frames that go over it.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use reqwest::Url;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all::GatewayIntents;
use serenity::constants::{GATEWAY_VERSION, Opcode};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use super::disconnect::Disconnect;

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

/// A frame that leaves the connection open.
pub enum Incoming {
    Hello {
        heartbeat_interval: Duration,
    },
    Event {
        sequence: Option<u64>,
        name: String,
        data: Value,
    },
    HeartbeatRequest,
    HeartbeatAck,
    Unreadable(String),
}

#[derive(Deserialize)]
struct Frame {
    op: Opcode,
    #[serde(rename = "s")]
    sequence: Option<u64>,
    #[serde(rename = "t")]
    name: Option<String>,
    #[serde(rename = "d", default)]
    data: Value,
}

#[derive(Deserialize)]
struct Hello {
    /// In milliseconds.
    heartbeat_interval: u64,
}

#[derive(Serialize)]
struct OutgoingFrame<T> {
    op: Opcode,
    #[serde(rename = "d")]
    data: T,
}

#[derive(Serialize)]
struct Identify<'a> {
    token: &'a str,
    intents: u64,
    shard: [u32; 2],
    properties: Properties,
}

#[derive(Serialize)]
struct Properties {
    os: &'static str,
    browser: &'static str,
    device: &'static str,
}

#[derive(Serialize)]
struct Resume<'a> {
    token: &'a str,
    session_id: &'a str,
    seq: Option<u64>,
}

impl Socket {
    /// Connects and waits for Hello, which says how often to send a heartbeat.
    pub async fn open(url: &str) -> Result<(Socket, Duration), Disconnect> {
        let mut url = Url::parse(url).map_err(|_| Disconnect::Unreadable("gateway address"))?;
        url.set_query(Some(&format!("v={GATEWAY_VERSION}&encoding=json")));
        let (stream, _) = connect_async(url.as_str()).await?;
        let mut socket = Socket(stream);
        match socket.receive().await? {
            Incoming::Hello { heartbeat_interval } => Ok((socket, heartbeat_interval)),
            _ => Err(Disconnect::Unreadable("Hello")),
        }
    }

    /// No frame is lost if this is cancelled.
    pub async fn receive(&mut self) -> Result<Incoming, Disconnect> {
        loop {
            match self.0.next().await.transpose()? {
                Some(Message::Text(text)) => return read_frame(&text),
                Some(Message::Close(Some(CloseFrame { code, reason }))) => {
                    let (code, reason) = (code.into(), reason.into_owned());
                    return Err(Disconnect::Closed { code, reason });
                }
                Some(Message::Close(None)) | None => return Err(Disconnect::Ended),
                Some(Message::Binary(_)) => {
                    return Ok(Incoming::Unreadable("it is not text".to_owned()));
                }
                Some(Message::Ping(_) | Message::Pong(_) | Message::Frame(_)) => {}
            }
        }
    }

    pub async fn identify(&mut self, token: &str, shard: [u32; 2]) -> Result<(), Disconnect> {
        let identify = Identify {
            token,
            // Commands and taps need no intent. This one brings the changes to servers and channels.
            intents: GatewayIntents::GUILDS.bits(),
            shard,
            properties: Properties {
                os: std::env::consts::OS,
                browser: env!("CARGO_PKG_NAME"),
                device: env!("CARGO_PKG_NAME"),
            },
        };
        self.send(Opcode::Identify, identify).await
    }

    pub async fn resume(
        &mut self,
        token: &str,
        session_id: &str,
        last_sequence: Option<u64>,
    ) -> Result<(), Disconnect> {
        let resume = Resume {
            token,
            session_id,
            seq: last_sequence,
        };
        self.send(Opcode::Resume, resume).await
    }

    pub async fn heartbeat(&mut self, last_sequence: Option<u64>) -> Result<(), Disconnect> {
        self.send(Opcode::Heartbeat, last_sequence).await
    }

    /// Ends the session, so that Discord shows the bot as offline at once. A socket that is only
    /// dropped leaves its session open to be resumed.
    pub async fn log_off(mut self) {
        let goodbye = CloseFrame {
            code: CloseCode::Normal,
            reason: "".into(),
        };
        // If this fails, Discord ends the session by itself a little later.
        self.0.close(Some(goodbye)).await.ok();
    }

    async fn send(&mut self, op: Opcode, data: impl Serialize) -> Result<(), Disconnect> {
        let text = serde_json::json!(OutgoingFrame { op, data }).to_string();
        Ok(self.0.send(Message::Text(text)).await?)
    }
}

fn read_frame(text: &str) -> Result<Incoming, Disconnect> {
    let frame: Frame = match serde_json::from_str(text) {
        Ok(frame) => frame,
        Err(error) => return Ok(Incoming::Unreadable(error.to_string())),
    };
    match frame.op {
        Opcode::Dispatch => Ok(Incoming::Event {
            sequence: frame.sequence,
            name: frame.name.unwrap_or_default(),
            data: frame.data,
        }),
        Opcode::Hello => {
            let hello = Hello::deserialize(frame.data).or(Err(Disconnect::Unreadable("Hello")))?;
            let heartbeat_interval = Duration::from_millis(hello.heartbeat_interval);
            Ok(Incoming::Hello { heartbeat_interval })
        }
        Opcode::Heartbeat => Ok(Incoming::HeartbeatRequest),
        Opcode::HeartbeatAck => Ok(Incoming::HeartbeatAck),
        Opcode::Reconnect => Err(Disconnect::AskedToReconnect),
        Opcode::InvalidSession => Err(Disconnect::InvalidSession {
            is_resumable: frame.data == true,
        }),
        other => Ok(Incoming::Unreadable(format!("its opcode is {other:?}"))),
    }
}
