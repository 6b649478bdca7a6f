//! Looking for the best move in a position of a finished game, with the real buttons.

use serenity::all::ButtonStyle;

use super::custom_id::{AttemptKey, StudyButton};
use super::position::{self, Notes};
use super::reasons::{self, CLEAR_DIFFERENCE};
use super::{controls, verdict};
use crate::ai::{Chances, percent};
use crate::discord::interaction::Interaction;
use crate::discord::table::{TableButton, Tap};
use crate::discord::text::{Message, button, titled_embed, wording};
use crate::i18n::{Narrator, t};
use crate::render::{Mark, MarkKind};
use crate::rules::Action;
use crate::service::study::{Decision, ReviewedGame};
use crate::service::{self, Refusal, Result};

pub async fn tapped(interaction: &Interaction, tapped: TableButton<AttemptKey>) -> Result<Message> {
    let (AttemptKey { game, ply }, locale) = (tapped.key(), interaction.locale);
    let reviewed = service::study::review(interaction.service(), &interaction.caller, game).await?;
    let attempt = Attempt {
        interaction,
        narrator: wording::narrator(&reviewed.finished.duel, locale),
        decision: reviewed.decision(ply).ok_or(Refusal::UnknownControl)?,
        reviewed,
    };
    let position = position::position(&attempt.reviewed, &attempt.decision, locale);
    match position.tapped(interaction, tapped)? {
        Tap::Board => Ok(attempt.question(vec![attempt.task()]).await),
        Tap::Panel(panel) => Ok(panel),
        Tap::Move(action) => attempt.judge(action).await,
    }
}

struct Attempt<'a> {
    interaction: &'a Interaction,
    narrator: Narrator,
    reviewed: ReviewedGame,
    decision: Decision,
}

impl Attempt<'_> {
    fn task(&self) -> String {
        let (locale, analysis) = (self.narrator.locale, &self.decision.analysis);
        let name = self.narrator.name(analysis.seat);
        if !verdict::has_better(&self.decision) {
            return t!(locale, "study-find-best", name = name);
        }
        t!(
            locale,
            "study-find-better",
            name = name,
            deed = self.deed(analysis.played),
            chance = percent(analysis.played_chance)
        )
    }

    /// The review has judged two moves already. Any other is right if a ranking puts it close to
    /// the top.
    async fn judge(&self, action: Action) -> Result<Message> {
        let (locale, decision) = (self.narrator.locale, &self.decision);
        let analysis = &decision.analysis;
        if action == analysis.best {
            return Ok(self.solved(action, analysis.best_chance).await);
        } else if action == analysis.played && verdict::has_better(decision) {
            let same = t!(locale, "study-same-move");
            return Ok(self.question(vec![same, self.task()]).await);
        } else if action == analysis.played {
            return Ok(self.solved(action, analysis.played_chance).await);
        }

        let (service, caller) = (self.interaction.service(), &self.interaction.caller);
        let ranking = service::study::rank(service, caller, decision).await?;
        let tried = ranking.iter().find(|it| it.action == action);
        let (best, tried) = (&ranking[0], tried.ok_or(Refusal::UnknownControl)?);
        let chances = Chances::new(best.win, tried.win);
        if chances.cost() < CLEAR_DIFFERENCE {
            return Ok(self.solved(action, tried.win).await);
        }
        let verdict = t!(
            locale,
            "study-not-yet",
            deed = self.deed(action),
            chance = chances.played,
            best = chances.best
        );
        let [tried, best] = [tried, best].map(|it| reasons::forecast(&decision.view, it));
        let heading = t!(locale, "study-why");
        let why = reasons::against(&self.narrator, &heading, &decision.view, &tried, &best);
        let paragraphs = [verdict].into_iter().chain(why);
        Ok(self.question(paragraphs.collect()).await)
    }

    async fn question(&self, paragraphs: Vec<String>) -> Message {
        let (locale, reviewed, decision) = (self.narrator.locale, &self.reviewed, &self.decision);
        let heading = titled_embed(position::title(reviewed, decision, locale), paragraphs, []);
        let position = position::position(reviewed, decision, locale);
        let answer = StudyButton::Step(reviewed.id(), decision.ply);
        position.board(self.interaction, heading).await.buttons([
            button(answer, t!(locale, "study-show-answer")),
            controls::to_summary(reviewed.id(), locale),
        ])
    }

    async fn solved(&self, action: Action, chance: f32) -> Message {
        let (locale, reviewed, decision) = (self.narrator.locale, &self.reviewed, &self.decision);
        let (game, ply) = (reviewed.id(), decision.ply);
        let praise = t!(
            locale,
            "study-solved",
            deed = self.deed(action),
            chance = percent(chance)
        );
        let notes = Notes {
            marks: vec![Mark {
                action,
                kind: MarkKind::Best,
            }],
            paragraphs: vec![praise],
            ..Notes::default()
        };
        let next = (reviewed.review.slips(decision.analysis.seat)).find(|&slip| slip > ply);
        let next = next.map(|ply| {
            controls::to_attempt(game, ply, t!(locale, "study-next-slip"))
                .style(ButtonStyle::Primary)
        });
        let others = [
            button(StudyButton::Step(game, ply), t!(locale, "study-to-review")),
            controls::to_summary(game, locale),
        ];
        let board = position::annotated(self.interaction, reviewed, decision, notes).await;
        board.buttons(next.into_iter().chain(others))
    }

    fn deed(&self, action: Action) -> String {
        let locale = self.narrator.locale;
        locale.action_phrase(action, self.decision.view.table())
    }
}
