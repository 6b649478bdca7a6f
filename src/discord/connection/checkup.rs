//! What Discord knows of the bot, for `duelbot doctor`. Nothing here changes anything or logs in.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::registration::is_entry_point;
use crate::discord::api::{Api, Application, Failure};
use crate::discord::interaction::permissions::{self, NEEDED};
use crate::discord::registry;
use crate::i18n::Locale;

/// How the commands that are registered with Discord compare with this version's.
#[derive(Debug, PartialEq, Eq)]
pub enum Registration {
    None,
    /// The commands and options that only one side has.
    Differs(Vec<String>),
    Current,
}

impl Application {
    pub fn invite_link(&self) -> String {
        permissions::invite_link(self.id)
    }

    /// What is wrong with the "Add App" button on the bot's profile, each with its remedy.
    pub fn install_problems(&self) -> Vec<String> {
        const PAGE: &str = "under Installation in the developer portal";
        let mut problems = Vec::new();
        match self.server_install() {
            Some(install) if install.adds_bot() => {
                let missing = NEEDED - install.permissions;
                if !missing.is_empty() && !install.permissions.administrator() {
                    let missing = permissions::names(missing, Locale::default());
                    problems.push(format!(
                        "\"Add App\" does not ask for {missing}; add them to Guild Install {PAGE}"
                    ));
                }
            }
            _ => problems.push(format!(
                "\"Add App\" does not add the bot to a server, so no game can be played there; \
                 turn on Guild Install {PAGE}, with the scope `bot`"
            )),
        }
        if !self.allows_user_install() {
            problems.push(format!(
                "people cannot add the app to their own accounts, to invite a friend from anywhere; \
                 turn on User Install {PAGE}"
            ));
        }
        problems
    }

    pub async fn registration(&self, api: &Api) -> Result<Registration, Failure> {
        let mut registered = api.commands(self.id).await?;
        registered.retain(|command| !is_entry_point(command));
        let ours = json!(registry::command_definitions());
        Ok(compare(&registered.into(), &ours))
    }
}

fn compare(registered: &Value, ours: &Value) -> Registration {
    let (registered, ours) = (paths(registered, "/"), paths(ours, "/"));
    if registered == ours {
        Registration::Current
    } else if registered.is_empty() {
        Registration::None
    } else {
        Registration::Differs(registered.symmetric_difference(&ours).cloned().collect())
    }
}

/// Each command, subcommand and option of a list, such as `/duel start opponent`.
fn paths(list: &Value, prefix: &str) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for entry in list.as_array().into_iter().flatten() {
        let path = format!("{prefix}{}", entry["name"].as_str().unwrap_or_default());
        found.extend(paths(&entry["options"], &format!("{path} ")));
        found.insert(path);
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_versions_commands_are_told_apart_by_name() {
        let duel = |option| json!([{"name": "duel", "options": [{"name": option}]}]);
        assert_eq!(compare(&duel("a"), &duel("a")), Registration::Current);
        assert_eq!(compare(&json!([]), &duel("a")), Registration::None);
        let differing = vec!["/duel a".to_owned(), "/duel b".to_owned()];
        assert_eq!(
            compare(&duel("a"), &duel("b")),
            Registration::Differs(differing)
        );
    }
}
