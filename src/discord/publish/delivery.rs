//! Carries out one job of the outbox on Discord.

use crate::discord::api::{Failure, code};
use crate::discord::text::{Message, wording};
use crate::discord::{Bot, board, invitations, ladder, leagues, time};
use crate::ids::{GuildId, PlayerId};
use crate::rules::Seat;
use crate::service::{Delivery, Duel, Entry, Job, Post, Venue};

pub async fn deliver(bot: &Bot, job: &Job) -> Result<Delivery, Failure> {
    let entry = &job.entry;
    match (&job.post, &entry.message) {
        (
            Post::Invitation {
                invitation,
                challenger,
                opponent,
            },
            _,
        ) => {
            show(
                bot,
                entry,
                &invitations::invitation(job, invitation, challenger, opponent.as_ref()),
            )
            .await
        }
        (Post::Opening(duel), _) => show(bot, entry, &invitations::opening(job, duel)).await,
        (Post::Moved(duel), _) => show(bot, entry, &invitations::moved(job, duel)).await,
        (Post::Board(sight), _) => {
            // A bot with Manage Threads can post in a locked thread, where nobody can tap.
            if entry.failures > 0 && sight.duel.is_open() && sight.duel.site.venue == Venue::Thread
            {
                bot.api.require_unlocked(entry.channel).await?;
            }
            let message = match sight.duel.conclusion {
                Some(conclusion) => board::result(bot, job, sight, conclusion).await,
                None => board::board(bot, job, sight).await,
            };
            show(bot, entry, &message).await
        }
        (Post::VoidNotice(game), _) => {
            let notice = ladder::void_notice(game, job.language.as_deref());
            show(bot, entry, &notice).await
        }
        (Post::SeasonNotice(ended), _) => {
            let notice = ladder::season_notice(ended, job.language.as_deref());
            show(bot, entry, &notice).await
        }
        (Post::Standings(dossier), _) => {
            show(
                bot,
                entry,
                &leagues::overview::public_overview(job, dossier),
            )
            .await
        }
        (Post::LeagueNews(dossier, news), _) => {
            show(bot, entry, &leagues::news::post(job, dossier, news)).await
        }
        (Post::LeagueAlert(dossier), _) => {
            show(bot, entry, &leagues::news::alert(job, dossier)).await
        }
        (Post::Reminder { games, direct }, _) => remind(bot, job, games, *direct).await,
        (Post::Thread(duel), Some(opening)) => {
            let thread = bot
                .api
                .open_thread(
                    opening.channel,
                    opening.id,
                    &invitations::thread_name(job, duel),
                )
                .await?;
            let players = Seat::BOTH.map(|seat| duel.member(seat).id);
            for player in players.into_iter().filter(|player| player.is_user()) {
                // This only lists the thread for them; their pings lead there anyway.
                bot.api.add_to_thread(thread, player).await.ok();
            }
            Ok(Delivery::NewThread(thread))
        }
        (Post::LogLine(sight), Some(old)) => {
            let locale = wording::shared_locale(&sight.duel, job.language.as_deref());
            let line = board::log_line(sight, old.log.clone().unwrap_or_default(), locale);
            done_if_gone(bot.api.edit(old.channel, old.id, &line).await)
        }
        (Post::Deletion, Some(old)) => done_if_gone(bot.api.delete(old.channel, old.id).await),
        (Post::Thread(_) | Post::LogLine(_) | Post::Deletion, None)
        | (Post::Withheld | Post::Nothing, _) => Ok(Delivery::Done),
    }
}

/// Edits the entry's message if that is enough and possible, and otherwise posts a new one.
async fn show(bot: &Bot, entry: &Entry, message: &Message) -> Result<Delivery, Failure> {
    let editable = entry
        .message
        .as_ref()
        .filter(|message| message.channel == entry.channel && !entry.needs_new_message);
    if let Some(old) = editable {
        match bot.api.edit(old.channel, old.id, message).await {
            Err(failure) if failure.needs_new_message() => {}
            outcome => return outcome.map(|()| Delivery::Done),
        }
    }
    bot.api
        .post(entry.channel, message, &nonce(entry))
        .await
        .map(Delivery::NewMessage)
}

async fn remind(bot: &Bot, job: &Job, games: &[Duel], direct: bool) -> Result<Delivery, Failure> {
    let Some(first) = games.first() else {
        return Ok(Delivery::Done);
    };
    let player = first.member(first.turn);
    let channel = if direct {
        bot.api.direct_channel(player.id).await?
    } else if has_left(bot, first.site.guild, player.id).await {
        return Ok(Delivery::PlayerLeft);
    } else {
        first.site.channel
    };
    let message = time::reminder(player, games, job.read_at);
    bot.api.post(channel, &message, &nonce(&job.entry)).await?;
    Ok(Delivery::Done)
}

/// Without a privileged intent, asking is the only way to learn that someone has left.
async fn has_left(bot: &Bot, guild: GuildId, player: PlayerId) -> bool {
    let is_unknown = |failure: Failure| failure.is(code::UNKNOWN_MEMBER);
    guild != GuildId::NONE && bot.api.member(guild, player).await.is_err_and(is_unknown)
}

fn done_if_gone(outcome: Result<(), Failure>) -> Result<Delivery, Failure> {
    match outcome {
        Err(failure) if !failure.is(code::UNKNOWN_MESSAGE) => Err(failure),
        _ => Ok(Delivery::Done),
    }
}

fn nonce(entry: &Entry) -> String {
    format!("{}-{}", entry.id, entry.revision)
}
