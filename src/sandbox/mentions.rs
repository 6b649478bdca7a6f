//! Whom a new message notifies.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::error::{ApiResult, require};
use super::id::Id;
use super::limits;
use super::model::Guild;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Users,
    Roles,
    Everyone,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct AllowedMentions {
    parse: Vec<Kind>,
    users: Vec<Id>,
    roles: Vec<Id>,
}

impl AllowedMentions {
    /// What holds when a request says nothing: interactions ping only users.
    pub fn implied(is_interaction: bool) -> Self {
        let parse = if is_interaction {
            vec![Kind::Users]
        } else {
            vec![Kind::Users, Kind::Roles, Kind::Everyone]
        };
        Self {
            parse,
            ..Self::default()
        }
    }

    pub fn check(&self) -> ApiResult<()> {
        for (kind, listed) in [(Kind::Users, &self.users), (Kind::Roles, &self.roles)] {
            limits::count("allowed mentions", listed.len(), 0..=100)?;
            require(
                listed.is_empty() || !self.parse.contains(&kind),
                format_args!("allowed_mentions both parses and lists {kind:?}"),
            )?;
        }
        Ok(())
    }

    /// The users whom `content` notifies, by name, by role or as everyone.
    pub fn pings(&self, content: &str, guild: Option<&Guild>) -> BTreeSet<Id> {
        let mut pings: BTreeSet<Id> = mentioned(content, "<@")
            .chain(mentioned(content, "<@!"))
            .filter(|user| self.parse.contains(&Kind::Users) || self.users.contains(user))
            .collect();
        let roles: BTreeSet<Id> = mentioned(content, "<@&")
            .filter(|role| self.parse.contains(&Kind::Roles) || self.roles.contains(role))
            .collect();
        let everyone = self.parse.contains(&Kind::Everyone)
            && (content.contains("@everyone") || content.contains("@here"));
        for (&member, held) in guild.iter().flat_map(|guild| &guild.members) {
            if everyone || !held.is_disjoint(&roles) {
                pings.insert(member);
            }
        }
        pings
    }
}

fn mentioned<'a>(content: &'a str, opening: &'a str) -> impl Iterator<Item = Id> + 'a {
    let after_openings = content.split(opening).skip(1);
    after_openings.filter_map(|rest| rest.split_once('>')?.0.parse().ok())
}
