//! Runs as many shards as Discord advises.

use anyhow::bail;
use futures_util::future::try_join_all;
use tokio_util::sync::CancellationToken;

use super::disconnect::{NextStep, TokenRejected};
use super::identify_limit::IdentifyLimit;
use super::shard::{Listener, Shard, ShardId, Shared};
use super::waits::GatewayWaits;
use crate::discord::api::Api;

/// Starts with `total` shards, and runs until `stop` is cancelled or Discord turns the bot away for
/// good.
pub async fn run(
    api: &Api,
    listener: &dyn Listener,
    waits: GatewayWaits,
    mut total: u32,
    stop: &CancellationToken,
) -> anyhow::Result<()> {
    let shared = Shared {
        api,
        listener,
        waits,
        identify_limit: IdentifyLimit::new(waits),
    };
    loop {
        let ids = (0..total).map(|index| ShardId { index, total });
        let shards = ids.clone().map(|id| Shard::new(id, &shared).run(stop));
        let outcome = try_join_all(shards).await;
        for id in ids {
            listener.connection_changed(id, false);
        }
        let Err(cause) = outcome else {
            return Ok(());
        };
        let advised = match cause.next_step() {
            NextStep::ReportToken => bail!(TokenRejected),
            NextStep::Reshard => api.gateway().await?.shards.max(1),
            _ => total,
        };
        if advised == total {
            bail!("the gateway closed for good: {cause}");
        }
        tracing::warn!("starting again with {advised} shards: {cause}");
        total = advised;
    }
}
