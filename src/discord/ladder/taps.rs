//! What the ladder's buttons and menus do.

use super::custom_id::LadderButton;
use super::{common_actions, history_actions, ranking_actions, voiding};
use crate::discord::interaction::Interaction;
use crate::discord::text::Message;
use crate::service::Result;
use crate::service::ladder::Page;

pub async fn tapped(interaction: &Interaction, button: LadderButton) -> Result<Message> {
    match button {
        LadderButton::Ladder(season, metric, page) => {
            ranking_actions::leaderboard(interaction, metric, Some(season), page).await
        }
        LadderButton::PickMetric(season) | LadderButton::PickRuleSet(season) => {
            ranking_actions::leaderboard(
                interaction,
                interaction.selection()?,
                Some(season),
                Page::Number(0),
            )
            .await
        }
        LadderButton::PickSeason(metric) => {
            ranking_actions::leaderboard(
                interaction,
                metric,
                Some(interaction.selection()?),
                Page::Number(0),
            )
            .await
        }
        LadderButton::ServerLadder(metric) => {
            ranking_actions::leaderboard(interaction, metric, None, Page::Number(0)).await
        }
        LadderButton::CommonLadder(metric, page) => {
            common_actions::leaderboard(interaction, metric, page).await
        }
        LadderButton::PickCommonMetric | LadderButton::PickCommonRuleSet => {
            let metric = interaction.selection()?;
            common_actions::leaderboard(interaction, metric, Page::Number(0)).await
        }
        LadderButton::CommonProfile(player, rival) => {
            common_actions::profile(interaction, player, rival).await
        }
        LadderButton::EndSeason(season) => ranking_actions::end_season(interaction, season).await,
        LadderButton::History(filter, page) => {
            history_actions::page(interaction, filter, page).await
        }
        LadderButton::Void(game, draft) => voiding::confirm(interaction, game, draft).await,
    }
}
