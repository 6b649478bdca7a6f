//! One shard: a connection that carries the events of some of the bot's servers, and is opened again
//! whenever it ends.

use std::convert::Infallible;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use super::disconnect::{Disconnect, NextStep};
use super::identify_limit::IdentifyLimit;
use super::socket::{Incoming, Socket};
use super::waits::GatewayWaits;
use crate::discord::api::Api;
use crate::ids::GuildId;

/// A session is resumed at an address of its own, which may be all that is down.
const MOST_FAILED_RESUMES: u32 = 3;
const LOG_OFF_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug)]
pub struct ShardId {
    pub index: u32,
    pub total: u32,
}

impl ShardId {
    /// Whether this server's events arrive on this shard, by Discord's formula.
    pub fn serves(self, guild: GuildId) -> bool {
        (guild.0.cast_unsigned() >> 22) % u64::from(self.total) == u64::from(self.index)
    }
}

/// What the gateway reports to. No call may take long, as the heartbeats wait meanwhile.
pub trait Listener: Sync {
    fn event(&self, shard: ShardId, name: &str, data: Value);
    fn unreadable(&self, cause: &str);
    fn connection_changed(&self, shard: ShardId, is_connected: bool);
}

/// What all shards share.
pub struct Shared<'a> {
    pub api: &'a Api,
    pub listener: &'a dyn Listener,
    pub waits: GatewayWaits,
    pub identify_limit: IdentifyLimit,
}

/// The part of the READY event that is needed to resume.
#[derive(Deserialize)]
struct Session {
    session_id: String,
    resume_gateway_url: String,
}

/// How far the present connection has come.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Opening,
    Identifying,
    Resuming,
    Connected,
}

pub struct Shard<'a> {
    id: ShardId,
    shared: &'a Shared<'a>,
    stage: Stage,
    session: Option<Session>,
    last_sequence: Option<u64>,
    failures_in_a_row: u32,
}

impl<'a> Shard<'a> {
    pub fn new(id: ShardId, shared: &'a Shared<'a>) -> Shard<'a> {
        Shard {
            id,
            shared,
            stage: Stage::Opening,
            session: None,
            last_sequence: None,
            failures_in_a_row: 0,
        }
    }

    /// Runs until `stop` is cancelled, or until connecting again cannot help.
    pub async fn run(mut self, stop: &CancellationToken) -> Result<(), Disconnect> {
        let mut socket = None;
        let staying = self.stay_connected(&mut socket);
        let ended = stop.run_until_cancelled(staying).await;
        if let Some(socket) = socket {
            timeout(LOG_OFF_TIMEOUT, socket.log_off()).await.ok();
        }
        ended.map_or(Ok(()), Err)
    }

    async fn stay_connected(&mut self, socket: &mut Option<Socket>) -> Disconnect {
        loop {
            let began = Instant::now();
            let Err(cause) = self.connect_and_listen(socket).await;
            *socket = None;
            self.shared.listener.connection_changed(self.id, false);
            match cause.next_step() {
                NextStep::Resume if self.failures_in_a_row < MOST_FAILED_RESUMES => {}
                NextStep::Resume | NextStep::NewSession => self.session = None,
                NextStep::Reshard | NextStep::ReportToken | NextStep::GiveUp => return cause,
            }
            sleep_until(self.next_try(began, &cause)).await;
        }
    }

    /// Logs why the connection that was begun at `began` has ended, and says when to open the next.
    fn next_try(&mut self, began: Instant, cause: &Disconnect) -> Instant {
        let (shard, waits) = (self.id.index, &self.shared.waits);
        match self.stage {
            Stage::Connected => {
                // Discord ends healthy connections several times a day.
                tracing::info!(
                    shard,
                    "clocks are stopped until the gateway is connected again: {cause}"
                );
                began + waits.first_reconnect
            }
            Stage::Identifying => {
                let wait = self.shared.identify_limit.note_refused();
                tracing::warn!(
                    shard,
                    "the gateway refused our Identify, so clocks are stopped; \
                     trying again in {wait:?}: {cause}"
                );
                Instant::now()
            }
            Stage::Opening | Stage::Resuming => {
                let wait = waits.before_reconnecting(self.failures_in_a_row);
                self.failures_in_a_row = self.failures_in_a_row.saturating_add(1);
                tracing::warn!(
                    shard,
                    "cannot connect to the gateway, so clocks are stopped; \
                     trying again in {wait:?}: {cause}"
                );
                Instant::now() + wait
            }
        }
    }

    /// The socket is left in `slot`, so that it can still be closed if this is cancelled.
    async fn connect_and_listen(
        &mut self,
        slot: &mut Option<Socket>,
    ) -> Result<Infallible, Disconnect> {
        self.stage = Stage::Opening;
        let (socket, heartbeat_interval) = self.connect().await?;
        self.listen(slot.insert(socket), heartbeat_interval).await
    }

    /// Opens a connection, and asks to resume the session or else to start one.
    async fn connect(&mut self) -> Result<(Socket, Duration), Disconnect> {
        let shared = self.shared;
        let token = shared.api.token();
        if let Some(session) = &self.session {
            let (mut socket, interval) = open(&session.resume_gateway_url, &shared.waits).await?;
            self.stage = Stage::Resuming;
            let resuming = socket.resume(token, &session.session_id, self.last_sequence);
            return resuming.await.map(|()| (socket, interval));
        }
        let permit = shared.identify_limit.permit(shared.api).await?;
        let (mut socket, interval) = open(&permit.gateway_url, &shared.waits).await?;
        permit.spend();
        (self.stage, self.last_sequence) = (Stage::Identifying, None);
        let identifying = socket.identify(token, [self.id.index, self.id.total]);
        identifying.await.map(|()| (socket, interval))
    }

    async fn listen(
        &mut self,
        socket: &mut Socket,
        heartbeat_interval: Duration,
    ) -> Result<Infallible, Disconnect> {
        let mut session_due = Instant::now() + self.shared.waits.answer;
        let mut ack_due: Option<Instant> = None;
        // Discord asks for the random start, so that bots that reconnect together do not beat together.
        let mut next_heartbeat = Instant::now() + heartbeat_interval.mul_f64(rand::random());
        loop {
            let incoming = tokio::select! {
                // An answer that has arrived counts, even if this process was too busy to read it.
                biased;
                () = sleep_until(next_heartbeat) => {
                    next_heartbeat = Instant::now() + heartbeat_interval;
                    Incoming::HeartbeatRequest
                }
                incoming = socket.receive() => incoming?,
                () = sleep_until(session_due), if self.stage != Stage::Connected => {
                    return Err(Disconnect::NoAnswer("our request for a session"));
                }
                () = sleep_until(ack_due.unwrap_or(next_heartbeat)), if ack_due.is_some() => {
                    return Err(Disconnect::NoAnswer("a heartbeat"));
                }
            };
            let answer_due = Instant::now() + self.shared.waits.answer;
            match incoming {
                Incoming::Event {
                    sequence,
                    name,
                    data,
                } => {
                    // Replaying the missed events can take a while, and comes before RESUMED.
                    session_due = answer_due;
                    self.last_sequence = sequence.or(self.last_sequence);
                    self.handle_event(&name, data)?;
                }
                Incoming::HeartbeatRequest => {
                    socket.heartbeat(self.last_sequence).await?;
                    ack_due.get_or_insert(answer_due);
                }
                Incoming::HeartbeatAck => ack_due = None,
                Incoming::Hello { .. } => {}
                Incoming::Unreadable(cause) => self.shared.listener.unreadable(&cause),
            }
        }
    }

    fn handle_event(&mut self, name: &str, data: Value) -> Result<(), Disconnect> {
        if name == "READY" {
            let session = Session::deserialize(&data).or(Err(Disconnect::Unreadable("READY")))?;
            self.session = Some(session);
            self.shared.identify_limit.note_accepted();
        }
        self.shared.listener.event(self.id, name, data);
        if matches!(name, "READY" | "RESUMED") {
            (self.stage, self.failures_in_a_row) = (Stage::Connected, 0);
            self.shared.listener.connection_changed(self.id, true);
        }
        Ok(())
    }
}

async fn open(url: &str, waits: &GatewayWaits) -> Result<(Socket, Duration), Disconnect> {
    let opening = timeout(waits.answer, Socket::open(url)).await;
    opening.unwrap_or(Err(Disconnect::NoAnswer("the opening of a connection")))
}
