//! The gateway's WebSocket: hello, identify, resume and heartbeats.

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::model::{Id, TOKEN, payloads};
use super::state::{
    Connection, Disconnection, GUILDS_INTENT, Outgoing, Sandbox, SandboxState, Session,
};

const HEARTBEAT: u8 = 1;
const IDENTIFY: u8 = 2;
const PRESENCE: u8 = 3;
const RESUME: u8 = 6;
const RECONNECT: u8 = 7;
const INVALID_SESSION: u8 = 9;
const HELLO: u8 = 10;
const HEARTBEAT_ACK: u8 = 11;

const UNKNOWN_OPCODE: u16 = 4001;
const DECODE_ERROR: u16 = 4002;
const WRONG_TOKEN: u16 = 4004;
const INVALID_SHARD: u16 = 4010;
const DISALLOWED_INTENTS: u16 = 4014;

const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
const FRAME_BYTES: usize = 4096;

#[derive(Deserialize)]
struct Frame {
    op: u8,
    #[serde(default)]
    d: Value,
}

#[derive(Deserialize)]
struct Identify {
    token: String,
    intents: u64,
    shard: Option<[u64; 2]>,
}

#[derive(Deserialize)]
struct Resume {
    token: String,
    session_id: Id,
    seq: u64,
}

pub async fn connect(State(sandbox): State<Sandbox>, upgrade: WebSocketUpgrade) -> Response {
    let (refusing, stalling) = sandbox.change(|state| {
        let admission = &mut state.admission;
        admission.turned_away += usize::from(admission.refusing);
        admission.stalled += usize::from(admission.stalling);
        (admission.refusing, admission.stalling)
    });
    if stalling {
        sandbox.stop.cancelled().await;
    }
    if refusing || stalling {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    let upgrade = upgrade.max_message_size(FRAME_BYTES);
    upgrade.on_upgrade(|socket| serve(sandbox, socket))
}

async fn serve(sandbox: Sandbox, mut socket: WebSocket) {
    let (connection, mut outgoing) = mpsc::unbounded_channel();
    send(&connection, HELLO, json!({ "heartbeat_interval": 41_250 }));
    loop {
        let next = tokio::select! {
            () = sandbox.stop.cancelled() => Outgoing::End(Disconnection::Reset),
            Some(next) = outgoing.recv() => next,
            incoming = socket.recv() => match incoming {
                Some(Ok(Message::Text(text))) => {
                    match sandbox.change(|state| receive(state, &connection, &text)) {
                        Ok(()) => continue,
                        Err(code) => Outgoing::End(Disconnection::Close(code)),
                    }
                }
                Some(Err(_)) | None => break,
                // Reading on after a close frame is what sends the reply to it.
                Some(Ok(_)) => continue,
            },
        };
        let message = match next {
            Outgoing::Frame(text) => Message::text(text),
            Outgoing::End(Disconnection::Reset) => break,
            Outgoing::End(Disconnection::Close(code)) => Message::Close(Some(CloseFrame {
                code,
                reason: "".into(),
            })),
            Outgoing::End(Disconnection::Reconnect) => Message::text(frame(RECONNECT, Value::Null)),
            Outgoing::End(Disconnection::InvalidSession) => {
                Message::text(frame(INVALID_SESSION, json!(false)))
            }
        };
        if socket.send(message).await.is_err() {
            break;
        }
    }
    sandbox.change(|state| state.sessions.forget_connection(&connection));
}

fn frame(op: u8, data: Value) -> String {
    json!({ "op": op, "d": data }).to_string()
}

fn send(connection: &Connection, op: u8, data: Value) {
    drop(connection.send(Outgoing::Frame(frame(op, data))));
}

/// Acts on one frame, or gives the code to close with.
fn receive(state: &mut SandboxState, connection: &Connection, text: &str) -> Result<(), u16> {
    let Frame { op, d } = serde_json::from_str(text).or(Err(DECODE_ERROR))?;
    match op {
        HEARTBEAT => send(connection, HEARTBEAT_ACK, Value::Null),
        PRESENCE => {}
        IDENTIFY => identify(
            state,
            connection,
            Identify::deserialize(d).or(Err(DECODE_ERROR))?,
        )?,
        RESUME => {
            let resume = Resume::deserialize(d).or(Err(DECODE_ERROR))?;
            check_token(&resume.token)?;
            let sessions = &mut state.sessions;
            if !sessions.resume(resume.session_id, resume.seq, connection.clone()) {
                send(connection, INVALID_SESSION, json!(false));
            }
        }
        _ => return Err(UNKNOWN_OPCODE),
    }
    Ok(())
}

fn check_token(token: &str) -> Result<(), u16> {
    let is_ours = token.strip_prefix("Bot ").unwrap_or(token) == TOKEN;
    is_ours.then_some(()).ok_or(WRONG_TOKEN)
}

fn identify(
    state: &mut SandboxState,
    connection: &Connection,
    identify: Identify,
) -> Result<(), u16> {
    check_token(&identify.token)?;
    if !state.admission.count_identify(state.chat.now()) {
        state.record_violation(
            "the bot identified past the daily limit, which resets its token".to_owned(),
        );
        return Err(WRONG_TOKEN);
    }
    if let Some(refusal) = state.admission.identify_refusal {
        drop(connection.send(Outgoing::End(refusal)));
        return Ok(());
    }
    if identify.intents & PRIVILEGED_INTENTS != 0 {
        state.record_violation("the bot asked for a privileged intent".to_owned());
        return Err(DISALLOWED_INTENTS);
    }
    let shard @ [index, count] = identify.shard.unwrap_or([0, 1]);
    if index >= count {
        return Err(INVALID_SHARD);
    }
    let mut session = Session::new(
        state.chat.next_id(),
        shard,
        identify.intents,
        connection.clone(),
    );
    let chat = &state.chat;
    let is_served = |guild: &&_| chat.has_bot(guild) && session.serves(Some(guild.id));
    let guilds: Vec<_> = chat.guilds.values().filter(is_served).collect();
    let unavailable = guilds
        .iter()
        .map(|guild| json!({ "id": guild.id, "unavailable": true }));
    let ready = json!({
        "v": 10,
        "user": payloads::user(chat, chat.ids.bot),
        "guilds": Vec::from_iter(unavailable),
        "session_id": session.id,
        "resume_gateway_url": state.gateway_url(),
        "shard": shard,
        "application": { "id": chat.ids.bot, "flags": 0 },
    });
    session.dispatch("READY", &ready);
    if session.intents & GUILDS_INTENT != 0 {
        for guild in guilds {
            session.dispatch("GUILD_CREATE", &payloads::guild(chat, guild));
        }
    }
    state.sessions.open(session);
    Ok(())
}
