//! What Discord knows of the bot, for `duelbot doctor`. Nothing here changes anything or logs in.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::discord::api::{Api, Application, Failure};
use crate::discord::interaction::permissions;
use crate::discord::registry;

/// How the commands that Discord offers stand to this version's.
#[derive(Debug, PartialEq, Eq)]
pub enum Registration {
    None,
    /// The commands and options that only one side has.
    Differs(Vec<String>),
    Current,
}

impl Application {
    /// Asks for no permission that the bot does not use.
    pub fn invite_link(&self) -> String {
        let (id, permissions) = (self.id, permissions::NEEDED.bits());
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}&scope=bot&permissions={permissions}"
        )
    }

    pub async fn registration(&self, api: &Api) -> Result<Registration, Failure> {
        let registered = api.commands(self.id).await?;
        Ok(compare(
            &registered,
            &json!(registry::command_definitions()),
        ))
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
