//! Hands commands to poise, which finds their handlers and reads their options.

use std::net::Ipv4Addr;
use std::sync::Arc;

use serenity::all::{
    Context, FullEvent, GatewayIntents, Interaction, Shard, ShardId, ShardInfo, ShardManager,
    ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions, UserId,
};
use tokio::net::TcpListener;
use tokio::sync::Mutex;

use crate::discord::interaction::on_error;
use crate::discord::{Bot, registry};
use crate::service::Error;

pub struct Commands {
    bot: Arc<Bot>,
    options: poise::FrameworkOptions<Arc<Bot>, Error>,
    context: Context,
    shard_manager: Arc<ShardManager>,
}

impl Commands {
    pub async fn new(bot: Arc<Bot>) -> anyhow::Result<Commands> {
        let mut options = poise::FrameworkOptions {
            commands: registry::commands(),
            on_error: |error| Box::pin(on_error(error)),
            // poise would otherwise remember everyone who has ever used a command.
            manual_cooldowns: true,
            ..poise::FrameworkOptions::default()
        };
        poise::set_qualified_names(&mut options.commands);
        let (context, shard_manager) = context_without_gateway(&bot).await?;
        Ok(Commands {
            bot,
            options,
            context,
            shard_manager,
        })
    }

    /// Answers a command, or a request for suggestions while one is being typed.
    pub async fn answer(&self, interaction: Interaction) {
        let bot_id = self.bot.membership.user().0.cast_unsigned();
        let framework = poise::FrameworkContext {
            serenity_context: &self.context,
            bot_id: UserId::new(bot_id.max(1)),
            options: &self.options,
            user_data: &self.bot,
            shard_manager: &self.shard_manager,
        };
        poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction }).await;
    }
}

/// poise needs a serenity `Context`, of which it uses only the HTTP client. serenity makes one only
/// from a shard with an open WebSocket, so this opens one to ourselves and drops it again.
async fn context_without_gateway(bot: &Bot) -> anyhow::Result<(Context, Arc<ShardManager>)> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let ws_url = Arc::new(Mutex::new(format!("ws://{}", listener.local_addr()?)));
    let (id, intents) = (ShardId(0), GatewayIntents::empty());
    let connect = async {
        let info = ShardInfo { id, total: 1 };
        anyhow::Ok(Shard::new(ws_url.clone(), "", info, intents, None).await?)
    };
    let accept = async {
        let (stream, _) = listener.accept().await?;
        anyhow::Ok(tokio_tungstenite::accept_async(stream).await?)
    };
    let (shard, _other_end) = tokio::try_join!(connect, accept)?;

    let http = Arc::new(bot.api.serenity_http());
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: Arc::default(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 0,
        ws_url,
        http: http.clone(),
        intents,
        presence: None,
    });
    let runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: None,
        manager: manager.clone(),
        shard,
        http: http.clone(),
    });
    let context = Context {
        data: Arc::default(),
        shard: ShardMessenger::new(&runner),
        shard_id: id,
        http,
    };
    Ok((context, manager))
}
