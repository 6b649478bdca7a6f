//! What one test runs on: a sandbox, a bot with a database of its own, and some users.

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::Output;
use std::time::Duration;

use duelbot::internal::GatewayWaits;
use duelbot::internal::sandbox::{Attachment, ChannelKind, HistoryEntry, Id, Sandbox};
use duelbot::record::Record;
use tempfile::TempDir;

use super::bot::{self, Bot};
use super::transcript::transcript;
use super::waiting::{PATIENCE, eventually};
use super::{Network, Person, Seen, is_rate_limited};

const PRINTED_ENTRIES: usize = 60;

/// One test's world. It derefs to the [`Sandbox`], which has the controls for faults, channels,
/// permissions and the clock.
pub struct World {
    /// The server that every world begins with.
    pub guild: Id,
    /// Its channel `#duels`, where people are unless they are put elsewhere.
    pub channel: Id,
    /// Whether a bot in this process uploads its emoji. Most tests read the panels in words.
    pub uploads_emoji: Cell<bool>,
    /// How long a bot in this process waits for the gateway.
    pub gateway_waits: Cell<GatewayWaits>,
    discord: Sandbox,
    bot: RefCell<Option<Bot>>,
    /// The seed of the next start, or `None` for the real binary.
    seed: Cell<Option<u64>>,
    folder: TempDir,
}

impl Deref for World {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.discord
    }
}

/// Starting and stopping.
impl World {
    /// A world whose bot runs in this process and deals the same games every time.
    pub async fn new() -> World {
        World::seeded(1).await
    }

    pub async fn seeded(seed: u64) -> World {
        let world = World::without_bot(Some(seed)).await;
        world.start_bot().await;
        world
    }

    /// A world whose bot is `duelbot run`. It can be killed, but its deals are random and its
    /// clock cannot be moved.
    pub async fn with_process() -> World {
        let world = World::without_bot(None).await;
        world.start_bot().await;
        world
    }

    /// A world to be arranged before [`World::start_bot`]. With a seed the bot will run in this
    /// process, and with `None` as the real binary.
    pub async fn without_bot(seed: Option<u64>) -> World {
        World::assemble(seed, TempDir::new().unwrap(), None).await
    }

    /// A world that keeps its chat beside its database, and resumes from the chat and database that
    /// are in the folder already.
    pub async fn kept_in(folder: TempDir, seed: u64) -> World {
        let chat = Some(folder.path().to_owned());
        let world = World::assemble(Some(seed), folder, chat).await;
        world.start_bot().await;
        world
    }

    async fn assemble(seed: Option<u64>, folder: TempDir, chat: Option<PathBuf>) -> World {
        let logs = tracing_subscriber::fmt().with_max_level(tracing::Level::WARN);
        drop(logs.with_test_writer().try_init());
        let discord = Sandbox::start(0, chat).await.unwrap();
        // Discord's three seconds would fail tests on a busy machine. Benchmarks measure the speed.
        discord.set_answer_window(PATIENCE);
        if let Some(network) = Network::from_environment() {
            network.lay(&discord);
        }
        World {
            guild: discord.ids().guild,
            channel: discord.ids().channel,
            uploads_emoji: Cell::new(false),
            gateway_waits: Cell::default(),
            discord,
            bot: RefCell::new(None),
            seed: Cell::new(seed),
            folder,
        }
    }

    pub async fn start_bot(&self) {
        self.launch_bot();
        self.until("the bot to connect", || self.is_bot_ready(self.channel))
            .await;
    }

    /// Starts the bot without waiting for it to connect.
    pub fn launch_bot(&self) {
        let seed = self.seed.get();
        // The same seed would draw the same game ids again.
        self.seed.set(seed.map(|seed| seed + (1 << 32)));
        let bot = match seed {
            Some(seed) => Bot::task(self, self.folder(), seed, |options| {
                options.uploads_emoji = self.uploads_emoji.get();
                options.gateway_waits = self.gateway_waits.get();
            }),
            None => Bot::process(self, self.folder()),
        };
        assert!(self.bot.replace(Some(bot)).is_none(), "a bot is running");
    }

    /// Stops the bot in good order; a process gets SIGTERM.
    pub async fn stop_bot(&self) {
        self.bot.take().expect("a bot is running").stop().await;
        self.until_bot_is_gone().await;
    }

    /// SIGKILL, for a world [`World::with_process`].
    pub async fn kill_bot(&self) {
        self.bot.take().expect("a bot is running").kill().await;
        self.until_bot_is_gone().await;
    }

    pub async fn restart_bot(&self) {
        self.stop_bot().await;
        self.start_bot().await;
    }

    async fn until_bot_is_gone(&self) {
        self.until("the bot to disconnect", || !self.is_bot_ready(self.channel))
            .await;
    }
}

/// People and places.
impl World {
    /// Alice and Bartek.
    pub fn players(&self) -> [Person; 2] {
        self.ids().players.map(|id| self.person(id))
    }

    /// Celia, an ordinary member.
    pub fn spectator(&self) -> Person {
        self.person(self.ids().spectator)
    }

    /// Darek, who owns every server.
    pub fn administrator(&self) -> Person {
        self.person(self.ids().administrator)
    }

    /// A new member of every server.
    pub fn add_person(&self, name: &str) -> Person {
        self.person(self.add_user(name))
    }

    pub fn person(&self, id: Id) -> Person {
        Person {
            id,
            channel: self.channel,
            discord: self.discord.clone(),
        }
    }

    pub fn bot_id(&self) -> Id {
        self.ids().bot
    }

    /// A new text channel on the first server.
    pub fn add_text_channel(&self, name: &str) -> Id {
        self.add_channel(self.guild, ChannelKind::Text, name)
    }

    /// The threads of a channel, oldest first.
    pub fn threads(&self, parent: Id) -> Vec<Id> {
        self.chat(|chat| {
            let threads = chat
                .channels
                .values()
                .filter(|it| it.parent == Some(parent));
            threads.map(|thread| thread.id).collect()
        })
    }

    pub fn pass_hours(&self, hours: u64) {
        self.advance_clock(Duration::from_hours(hours));
    }
}

/// Looking and waiting.
impl World {
    /// The public messages that now stand in a channel, oldest first.
    pub fn messages(&self, channel: Id) -> Vec<Seen> {
        self.chat(|chat| {
            let public = chat.messages_in(channel).filter(|it| it.only_for.is_none());
            public.cloned().map(Seen).collect()
        })
    }

    /// Every public message ever posted in a channel, as it was posted.
    pub fn posts(&self, channel: Id) -> Vec<Seen> {
        self.history(|entry| match entry {
            HistoryEntry::Posted(it) if it.channel == channel && it.only_for.is_none() => {
                Some(Seen(it.clone()))
            }
            _ => None,
        })
    }

    /// Whatever is posted from now on has a greater id. The id of a private answer will not do for
    /// this, as the posts that the same command or tap causes may arrive before it.
    pub fn newest_message(&self) -> Id {
        let newest = self.chat(|chat| chat.messages.keys().next_back().copied());
        newest.unwrap_or_default()
    }

    /// The message as it stands now, unless it is gone.
    pub fn reread(&self, message: &Seen) -> Option<Seen> {
        self.chat(|chat| chat.messages.get(&message.id).cloned().map(Seen))
    }

    pub fn download(&self, file: &Attachment) -> Vec<u8> {
        self.chat(|chat| chat.files[&file.id].to_vec())
    }

    pub fn rate_limited_requests(&self) -> usize {
        self.requests("**")
            .into_iter()
            .filter(is_rate_limited)
            .count()
    }

    /// Waits for a public message that fits, in any channel, and returns the newest such.
    pub async fn message(&self, what: &str, fits: impl Fn(&Seen) -> bool) -> Seen {
        self.eventually(what, || {
            let all = self.chat(|chat| Vec::from_iter(chat.messages.values().cloned()));
            all.into_iter()
                .map(Seen)
                .rfind(|it| !it.is_private() && fits(it))
        })
        .await
    }

    /// Waits until `look` finds something.
    pub async fn eventually<T>(&self, what: &str, look: impl FnMut() -> Option<T>) -> T {
        eventually(self, what, look).await
    }

    pub async fn until(&self, what: &str, mut holds: impl FnMut() -> bool) {
        self.eventually(what, || holds().then_some(())).await;
    }
}

/// The bot's files and command line.
impl World {
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn database(&self) -> PathBuf {
        bot::database(self.folder())
    }

    #[allow(dead_code, reason = "only the benchmarks ask")]
    pub fn bot_pid(&self) -> u32 {
        match &*self.bot.borrow() {
            Some(Bot::Process(child)) => child.id().expect("it is still running"),
            _ => panic!("the bot is not a process"),
        }
    }

    /// What the bot has printed, if it runs as the real binary.
    pub fn log(&self) -> String {
        std::fs::read_to_string(bot::log(self.folder())).unwrap_or_default()
    }

    /// Runs `duelbot` with this world's settings, in its folder.
    pub async fn duelbot(&self, arguments: &[&str]) -> Output {
        self.duelbot_with(arguments, &[]).await
    }

    /// The same, with some settings changed.
    pub async fn duelbot_with(&self, arguments: &[&str], settings: &[(&str, &str)]) -> Output {
        let mut command = bot::command(self, self.folder());
        command.envs(settings.iter().copied());
        command.args(arguments).output().await.unwrap()
    }

    /// The record of every game, open or finished.
    pub async fn records(&self) -> Vec<Record> {
        let export = self.duelbot(&["export", "--all"]).await;
        assert!(export.status.success(), "{export:?}");
        let lines = String::from_utf8(export.stdout).unwrap();
        lines.lines().map(|line| line.parse().unwrap()).collect()
    }
}

/// `TRANSCRIPT=1 cargo test NAME -- --nocapture` prints a whole conversation that passes, too.
impl Drop for World {
    fn drop(&mut self) {
        let violations = self.take_violations();
        let wants_all = std::env::var_os("TRANSCRIPT").is_some();
        if wants_all || std::thread::panicking() || !violations.is_empty() {
            let entries = transcript(self);
            let shown = if wants_all {
                usize::MAX
            } else {
                PRINTED_ENTRIES
            };
            let last = &entries[entries.len().saturating_sub(shown)..];
            println!("{}\n{}", last.join("\n"), self.log());
        }
        if !std::thread::panicking() {
            assert!(violations.is_empty(), "Discord refuses: {violations:#?}");
        }
    }
}
