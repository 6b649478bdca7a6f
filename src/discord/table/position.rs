//! A position that is no hosted game, shown in a private message with the real board and buttons.

use std::fmt::Display;

use serenity::all::CreateEmbed;

use super::custom_id::{Stamp, TableButton};
use super::panels::{self, PanelContext};
use super::picture::{draw_board, with_pictures};
use super::request::Request;
use crate::discord::interaction::{Explain, Interaction};
use crate::discord::text::{Message, Retention, button, escape, titled_embed};
use crate::i18n::{Narrator, t};
use crate::render::{BoardPart, Mark};
use crate::rules::{Action, Step, View};
use crate::service::game::check_move;
use crate::service::{Refusal, Result};

/// Nothing is stored for it. Each of its buttons carries its key, from which its feature makes it
/// again.
pub struct Position {
    pub key: String,
    pub view: View,
    pub steps: Vec<Step>,
    /// By seat, and not yet escaped.
    pub names: [String; 2],
    /// Whether a move that leaves the opponent a win is pointed out, which would give a puzzle away.
    pub warns: bool,
    /// The pictures to show, where the position has them; all of them if there is no list.
    pub parts: Option<&'static [BoardPart]>,
    /// The moves that the pictures point out.
    pub marks: Vec<Mark>,
}

/// What a tap on a position's control leaves for its feature to do.
pub enum Tap {
    /// Show the board again.
    Board,
    /// Answer with this.
    Panel(Message),
    /// Judge this legal move.
    Move(Action),
}

impl Position {
    pub fn new(key: impl Display, view: View, steps: Vec<Step>, names: [String; 2]) -> Position {
        Position {
            key: key.to_string(),
            view,
            steps,
            names,
            warns: false,
            parts: None,
            marks: Vec::new(),
        }
    }

    /// The board with its controls, which leave one row free. A board is taller than a phone's
    /// screen, so the heading goes below it, where the player looks for the buttons.
    pub async fn board(&self, interaction: &Interaction, heading: CreateEmbed) -> Message {
        let context = self.context(interaction);
        let board = match self.pictures(interaction).await {
            Some(pictures) => pictures.followed_by(panels::below_pictures(&context)),
            None => panels::hand(&PanelContext {
                text_board: true,
                ..context
            }),
        };
        board.embed(heading).retained(Retention::UntilReplaced)
    }

    /// The board and the heading, with no controls.
    pub async fn picture(&self, interaction: &Interaction, heading: CreateEmbed) -> Message {
        let as_text = || {
            let narrator = Narrator {
                locale: interaction.locale,
                names: self.names.each_ref().map(|name| escape(name)),
            };
            let sections = narrator.board_for(self.view.table(), self.view.seat());
            Message::default().embed(titled_embed(t!(narrator.locale, "look-text"), [], sections))
        };
        let board = self.pictures(interaction).await.unwrap_or_else(as_text);
        board.embed(heading).retained(Retention::UntilReplaced)
    }

    pub fn tapped<K>(&self, interaction: &Interaction, tapped: TableButton<K>) -> Result<Tap> {
        let context = &self.context(interaction);
        let refused = |stamp: Stamp, action| {
            let refusal = check_move(&self.view, context.stamp, stamp, action).err()?;
            Some(panels::hand(context).with_first_line(&refusal.explain(interaction)))
        };
        let panel = match Request::of(interaction, tapped)? {
            Request::Board => return Ok(Tap::Board),
            Request::Show(panel) => panel.message(context),
            Request::Ask(stamp, action) => {
                refused(stamp, action).unwrap_or_else(|| panels::confirm(context, action))
            }
            Request::Play(stamp, action) => match refused(stamp, action) {
                Some(refusal) => refusal,
                None => return Ok(Tap::Move(action)),
            },
            Request::AskToResign | Request::Resign => return Err(Refusal::UnknownControl.into()),
        };
        let back = button(
            TableButton::Board(context.id),
            t!(interaction.locale, "panel-to-board"),
        );
        Ok(Tap::Panel(
            panel
                .with_button_if_room(back)
                .retained(Retention::UntilReplaced),
        ))
    }

    fn context(&self, interaction: &Interaction) -> PanelContext<'_> {
        PanelContext {
            id: &self.key,
            stamp: self.steps.len(),
            table: self.view.table(),
            view: Some(&self.view),
            steps: &self.steps,
            names: self.names.each_ref().map(String::as_str),
            open: self.view.table().outcome().is_none(),
            locale: interaction.panel_locale(),
            confirm: interaction.preferences.confirm_moves,
            text_board: interaction.preferences.text_board,
            warns: self.warns,
            is_newcomer: false,
        }
    }

    /// Nothing for someone who plays by text, or if drawing fails.
    async fn pictures(&self, interaction: &Interaction) -> Option<Message> {
        if interaction.preferences.text_board {
            return None;
        }
        let table = self.view.table();
        let narrator = Narrator {
            locale: interaction.locale,
            names: self.names.clone(),
        };
        let (bot, marks) = (&interaction.bot, self.marks.clone());
        let mut pictures = draw_board(bot, *table, &self.steps, &narrator, None, marks).await?;
        pictures.retain(|picture| self.parts.is_none_or(|parts| parts.contains(&picture.part)));
        let (message, embed) = Default::default();
        Some(with_pictures(
            message,
            embed,
            pictures,
            table,
            &narrator,
            &narrator.task(table),
        ))
    }
}
