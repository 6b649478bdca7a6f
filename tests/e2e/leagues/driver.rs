//! A league as its organiser and players see it.

use std::collections::BTreeSet;

use duelbot::internal::sandbox::Message;

use crate::support::{Id, Options, Person, Seen, World};

pub const NAMES: [&str; 8] = [
    "Ada", "Bogna", "Czesław", "Dora", "Emil", "Franek", "Gaja", "Hubert",
];

pub struct League<'w> {
    pub organiser: Person,
    /// The strongest first: in [`League::play_out`] the earlier of two always wins.
    pub players: Vec<Person>,
    /// The league's own message, as it was first posted.
    pub sheet: Seen,
    world: &'w World,
}

/// A league's game that has its thread.
pub struct Game {
    pub number: usize,
    pub thread: Id,
    /// By seat, and in the thread.
    pub players: [Person; 2],
}

impl World {
    /// Darek's league "Cup", which that many players have joined.
    pub async fn league(&self, format: &str, players: usize, options: Options<'_>) -> League<'_> {
        let players = NAMES[..players].iter().map(|name| self.add_person(name));
        let options = [&[("name", &"Cup" as _), ("format", &format as _)], options].concat();
        self.league_of(self.administrator(), players.collect(), &options)
            .await
    }

    pub async fn league_of(
        &self,
        organiser: Person,
        players: Vec<Person>,
        options: Options<'_>,
    ) -> League<'_> {
        let known = BTreeSet::from_iter(self.messages(organiser.channel).iter().map(|it| it.id));
        organiser.type_("league create", options).await;
        let is_sheet = |it: &Seen| {
            it.channel == organiser.channel && !known.contains(&it.id) && it.offers("league:")
        };
        let sheet = self.message("the sign-up sheet", is_sheet).await;
        for player in &players {
            player.tap(&sheet, sheet.live_ids()[0]).await;
        }
        League {
            organiser,
            players,
            sheet,
            world: self,
        }
    }
}

impl League<'_> {
    pub async fn start(&self) {
        self.organiser.type_("league start", &[]).await;
    }

    /// The id of one of its buttons.
    pub fn button(&self, control: &str) -> String {
        self.sheet.live_ids()[0].replace("join", control)
    }

    /// The league's own message as it stands, with the alt texts of its pictures among its words.
    pub fn read_sheet(&self) -> Option<Seen> {
        self.world.reread(&self.sheet).map(read_aloud)
    }

    /// Waits until the league's own message says this.
    pub async fn shows(&self, words: &str) -> Seen {
        let look = || self.read_sheet().filter(|it| it.says(words));
        self.world.eventually(words, look).await
    }

    /// Waits for a public post with these words.
    pub async fn announces(&self, words: &str) -> Seen {
        let fits = |it: &Seen| it.content.contains(words);
        self.world.message(words, fits).await
    }

    /// The games that have a thread, by number.
    pub fn games(&self) -> Vec<Game> {
        let game = |thread: Id| {
            let name = self.world.chat(|chat| chat.channels[&thread].name.clone());
            let words: Vec<_> = name.split(' ').collect();
            let named =
                |name: &str| Some(self.players.iter().find(|it| it.name() == name)?.at(thread));
            Some(Game {
                number: words[0].strip_prefix('#')?.parse().unwrap(),
                thread,
                players: [named(words[1])?, named(words.get(3)?)?],
            })
        };
        let threads = self.world.threads(self.organiser.channel);
        let mut games: Vec<_> = threads.into_iter().filter_map(game).collect();
        games.sort_by_key(|game| game.number);
        games
    }

    /// Waits for the game with this number to have its first board.
    pub async fn game(&self, number: usize) -> Game {
        let is_it = |game: &Game| game.number == number && game.has_begun(self.world);
        let look = || self.games().into_iter().find(is_it);
        self.world.eventually("a game to open", look).await
    }

    /// The weaker player resigns.
    pub async fn play(&self, game: &Game) {
        let rank = |player: &&Person| self.players.iter().position(|it| it.id == player.id);
        resign(game.players.iter().max_by_key(rank).unwrap()).await;
    }

    /// Plays each game but those numbered in `played` as it opens, and returns the announcement of
    /// the winner.
    pub async fn play_out(&self, played: &[usize]) -> Seen {
        let mut played = BTreeSet::from_iter(played.iter().copied());
        loop {
            let look = || {
                let mut posts = self.world.messages(self.organiser.channel).into_iter();
                let finale = posts.find(|it| it.says("🥇")).map(Err);
                let mut games = self.games().into_iter();
                let next = games.find(|game| !played.contains(&game.number));
                let is_open = |game: &Game| game.has_begun(self.world);
                finale.or(next.filter(is_open).map(Ok))
            };
            match self.world.eventually("a game or the winner", look).await {
                Ok(game) => {
                    self.play(&game).await;
                    played.insert(game.number);
                }
                Err(finale) => return finale,
            }
        }
    }

    /// Has the weaker player resign every game that opens from now on, also several in one thread,
    /// until a new season's winner is announced. Returns that announcement.
    pub async fn play_season(&self, after: Id) -> Seen {
        let mut played = BTreeSet::new();
        loop {
            let look = || {
                let (finale, boards) = self.world.chat(|chat| {
                    let new = || {
                        chat.messages
                            .range(after..)
                            .map(|(_, it)| it)
                            .filter(|it| it.id > after)
                    };
                    let finale = new().find(|it| it.content.contains("🥇")).cloned();
                    let boards = new().filter_map(|it| Some((it.channel, game_on(it)?)));
                    (
                        finale,
                        Vec::from_iter(boards.filter(|(_, game)| !played.contains(game))),
                    )
                });
                (finale.is_some() || !boards.is_empty()).then_some((finale, boards))
            };
            let (finale, boards) = self.world.eventually("a game or the winner", look).await;
            if let Some(finale) = finale {
                return Seen(finale);
            }
            let games = self.games();
            for (thread, id) in boards {
                if played.insert(id) {
                    self.play(games.iter().find(|game| game.thread == thread).unwrap())
                        .await;
                }
            }
        }
    }

    /// The standings and the results, as `reader` downloads them.
    pub async fn export(&self, reader: &Person) -> [String; 2] {
        let files = reader.type_("league export", &[]).await;
        [0, 1].map(|index| self.download(&files, index))
    }

    pub fn download(&self, message: &Seen, index: usize) -> String {
        String::from_utf8(self.world.download(&message.attachments[index])).unwrap()
    }
}

impl Game {
    /// Whether its thread has had a board, which comes after the notice of its start.
    fn has_begun(&self, world: &World) -> bool {
        world.posts(self.thread).iter().any(|it| it.offers("hand:"))
    }

    /// Waits for a message in the thread with these words.
    pub async fn says(&self, world: &World, words: &str) -> Seen {
        let fits = |it: &Seen| it.channel == self.thread && it.says(words);
        world.message(words, fits).await
    }

    /// Both players pick a wonder, so that the game is rated, and `loser` resigns. Returns the result.
    pub async fn lose_rated(&self, world: &World, loser: &Person) -> Seen {
        for player in &self.players {
            let turn = format!("{}, your turn", player.mention());
            pick(player, &self.says(world, &turn).await).await;
        }
        resign(&loser.at(self.thread)).await;
        let is_result = |it: &Seen| it.channel == self.thread && it.find("rematch:").is_some();
        world.message("the result", is_result).await
    }

    pub fn has(&self, player: &Person) -> bool {
        self.players.iter().any(|it| it.id == player.id)
    }
}

/// The id of the game that a message is the live board of.
fn game_on(message: &Message) -> Option<String> {
    let mut ids = message.controls().filter_map(|it| it.custom_id.as_deref());
    let id = ids.find_map(|id| id.strip_prefix("hand:")?.split(':').next())?;
    message.only_for.is_none().then(|| id.to_owned())
}

/// A message with the alt texts of its pictures added to its words.
pub fn read_aloud(mut message: Seen) -> Seen {
    let alt_texts = message
        .attachments
        .iter()
        .filter_map(|it| it.description.clone());
    let alt_texts = Vec::from_iter(alt_texts).join("\n");
    message.0.content += &alt_texts;
    message
}

pub async fn resign(player: &Person) {
    let question = player.type_("duel resign", &[]).await;
    player.tap(&question, "resign:").await;
}

/// Types `/league award`, `void` or `undo` and confirms it. Returns the question that was asked.
pub async fn rule(organiser: &Person, command: &str, options: Options<'_>) -> Seen {
    let question = organiser.type_(command, options).await;
    let confirm = question
        .live_ids()
        .into_iter()
        .find(|id| id.contains(":rule:"));
    let confirm = confirm.unwrap_or_else(|| panic!("nothing to confirm: {question:?}"));
    organiser.tap(&question, confirm).await;
    question
}

/// The player on turn picks a wonder from this board.
pub async fn pick(player: &Person, board: &Seen) -> Seen {
    let wonder = board
        .live_ids()
        .into_iter()
        .find(|id| id.contains(":wonder:"));
    let panel = player.tap(board, wonder.unwrap()).await;
    player.tap(&panel, "play:").await
}
