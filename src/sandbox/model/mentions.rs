//! Whom a new message notifies.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::guild::Guild;
use super::id::Id;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum MentionKind {
    Users,
    Roles,
    Everyone,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct AllowedMentions {
    pub parse: Vec<MentionKind>,
    pub users: Vec<Id>,
    pub roles: Vec<Id>,
}

impl AllowedMentions {
    /// Discord's default for a request without `allowed_mentions`: the answer to an interaction
    /// pings only users, and any other message pings roles and everyone too.
    pub fn implied(is_interaction: bool) -> Self {
        let parse = if is_interaction {
            vec![MentionKind::Users]
        } else {
            vec![
                MentionKind::Users,
                MentionKind::Roles,
                MentionKind::Everyone,
            ]
        };
        Self {
            parse,
            ..Self::default()
        }
    }

    /// The users whom `content` notifies, by name, by role or as everyone.
    pub fn pings(&self, content: &str, guild: Option<&Guild>) -> BTreeSet<Id> {
        let mut pings: BTreeSet<Id> = mentioned_users(content)
            .filter(|user| self.parse.contains(&MentionKind::Users) || self.users.contains(user))
            .collect();
        let roles: BTreeSet<Id> = mentioned(content, "<@&")
            .filter(|role| self.parse.contains(&MentionKind::Roles) || self.roles.contains(role))
            .filter(|role| {
                guild
                    .and_then(|it| it.roles.get(role))
                    .is_some_and(|it| !it.unmentionable)
            })
            .collect();
        let everyone = self.parse.contains(&MentionKind::Everyone)
            && (content.contains("@everyone") || content.contains("@here"));
        for (&member, held) in guild.iter().flat_map(|guild| &guild.members) {
            if everyone || !held.is_disjoint(&roles) {
                pings.insert(member);
            }
        }
        pings
    }
}

pub fn mentioned_users(content: &str) -> impl Iterator<Item = Id> {
    mentioned(content, "<@").chain(mentioned(content, "<@!"))
}

fn mentioned<'a>(content: &'a str, opening: &'a str) -> impl Iterator<Item = Id> + 'a {
    let after_openings = content.split(opening).skip(1);
    after_openings.filter_map(|rest| rest.split_once('>')?.0.parse().ok())
}
