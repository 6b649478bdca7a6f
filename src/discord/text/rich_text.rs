//! Makes a message richer with what only the running application knows: the ids of its emoji, which
//! replace icons, and the ids of its commands, which make them tappable.
//!
//! Both are longer than the words that they replace, so a text that they would take past one of
//! Discord's limits keeps its words.

use std::collections::HashMap;
use std::sync::OnceLock;

use serde_json::Value;

use crate::i18n::{replace_icons, without_icons};

const MAX_CONTENT: usize = 2000;
const MAX_DESCRIPTION: usize = 4096;
const MAX_FIELD: usize = 1024;
/// Over all the texts of a message's embeds.
const MAX_EMBED_TEXT: usize = 6000;
const MAX_FIELDS: usize = 25;
/// Discord refuses a field whose name is empty.
const NO_NAME: &str = "\u{200b}";
const SUBCOMMAND: u8 = 1;

#[derive(Debug, Default)]
pub struct RichText {
    /// Each command as a text names it, such as `` `/gry` ``, with its mention.
    mentions: OnceLock<Vec<(String, String)>>,
    /// The markup of each emoji, by its name.
    emoji: OnceLock<HashMap<String, String>>,
}

impl RichText {
    /// Takes the commands as they were sent to Discord, and as it registered them.
    pub fn learn_commands(&self, sent: &Value, registered: &Value) {
        let mut mentions = Vec::new();
        for command in items(sent) {
            let same = items(registered).find(|it| it["name"] == command["name"]);
            if let Some(id) = same.and_then(|it| it["id"].as_str()) {
                mentions.extend(mentions_of(command, id));
            }
        }
        self.mentions.get_or_init(|| mentions);
    }

    pub fn learn_emoji(&self, emoji: HashMap<String, String>) {
        self.emoji.get_or_init(|| emoji);
    }

    /// Rewrites a message's JSON. Buttons, menus, titles and footers get words, as Discord shows no
    /// markup there.
    pub fn apply(&self, body: &mut Value) {
        self.enrich(body.get_mut("content"), MAX_CONTENT);
        if let Some(embeds) = body.get_mut("embeds") {
            let mut enriched = embeds.clone();
            for embed in items_mut(Some(&mut enriched)) {
                self.enrich(embed.get_mut("description"), MAX_DESCRIPTION);
                if let Some(Value::Array(fields)) = embed.get_mut("fields") {
                    let rich: Vec<_> = fields.iter().flat_map(|it| self.rich_fields(it)).collect();
                    if rich.len() <= MAX_FIELDS {
                        *fields = rich;
                    }
                }
            }
            if items(&enriched).map(embed_length).sum::<usize>() <= MAX_EMBED_TEXT {
                *embeds = enriched;
            }
        }
        use_words(body);
    }

    fn enrich(&self, text: Option<&mut Value>, limit: usize) {
        if let Some(Value::String(text)) = text {
            let rich = self.rich(text);
            if length(&rich) <= limit {
                *text = rich;
            }
        }
    }

    /// One field, continued in more with no name of their own if its lines no longer fit in one.
    fn rich_fields(&self, field: &Value) -> Vec<Value> {
        let rich = self.rich(field["value"].as_str().unwrap_or_default());
        let mut values: Vec<String> = Vec::new();
        for line in rich.split_inclusive('\n') {
            match values.last_mut() {
                Some(last) if length(last) + length(line) <= MAX_FIELD => last.push_str(line),
                _ => values.push(line.to_owned()),
            }
        }
        let fits = |value: &String| length(value) <= MAX_FIELD && !value.trim().is_empty();
        if values.is_empty() || !values.iter().all(fits) {
            return vec![field.clone()];
        }
        let part = |(index, value): (usize, &String)| {
            let mut part = field.clone();
            part["value"] = value.trim_end().into();
            if index > 0 {
                part["name"] = NO_NAME.into();
            }
            part
        };
        values.iter().enumerate().map(part).collect()
    }

    fn rich(&self, text: &str) -> String {
        let mut rich = replace_icons(text, |name| self.emoji.get()?.get(name).cloned());
        if rich.contains("`/") {
            for (command, mention) in self.mentions.get().into_iter().flatten() {
                rich = rich.replace(command, mention);
            }
        }
        rich
    }
}

/// A command can be named in any language, but its mention always has the default names. One that has
/// subcommands cannot be run itself, and so has no mention.
fn mentions_of(command: &Value, id: &str) -> Vec<(String, String)> {
    let subcommands = items(&command["options"]).filter(|option| option["type"] == SUBCOMMAND);
    let mut paths: Vec<_> = subcommands.map(|sub| vec![command, sub]).collect();
    if paths.is_empty() {
        paths.push(vec![command]);
    }
    let translations = command["name_localizations"].as_object();
    let tags = translations.into_iter().flat_map(|names| names.keys());
    let tags: Vec<Option<&String>> = tags.map(Some).chain([None]).collect();

    let mut mentions = Vec::new();
    for path in paths {
        let named_in = |tag: Option<&String>| {
            let names = path.iter().filter_map(|part| {
                let translated = tag.and_then(|tag| part["name_localizations"][tag].as_str());
                translated.or(part["name"].as_str())
            });
            Vec::from_iter(names).join(" ")
        };
        let mention = format!("</{}:{id}>", named_in(None));
        for &tag in &tags {
            mentions.push((format!("`/{}`", named_in(tag)), mention.clone()));
        }
    }
    mentions
}

/// Puts words in the place of every icon that is left.
fn use_words(value: &mut Value) {
    match value {
        Value::String(text) => *text = without_icons(text),
        Value::Array(items) => items.iter_mut().for_each(use_words),
        Value::Object(fields) => fields.values_mut().for_each(use_words),
        _ => {}
    }
}

fn embed_length(embed: &Value) -> usize {
    let fields = items(&embed["fields"]).flat_map(|field| [&field["name"], &field["value"]]);
    let others = [
        &embed["title"],
        &embed["description"],
        &embed["footer"]["text"],
        &embed["author"]["name"],
    ];
    let texts = fields.chain(others).filter_map(Value::as_str);
    texts.map(length).sum()
}

fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn items_mut(list: Option<&mut Value>) -> impl Iterator<Item = &mut Value> {
    list.and_then(Value::as_array_mut).into_iter().flatten()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::i18n::{Locale, t};

    const COIN: &str = "<:coins:1234567890123456789>";

    fn applied(mut body: Value) -> Value {
        let rich_text = RichText::default();
        rich_text.learn_emoji([("coins".to_owned(), COIN.to_owned())].into());
        let sent = json!([{
            "name": "duel",
            "name_localizations": { "pl": "pojedynek" },
            "options": [{ "type": 1, "name": "resign", "name_localizations": { "pl": "poddaj" } }],
        }]);
        rich_text.learn_commands(&sent, &json!([{ "name": "duel", "id": "7" }]));
        rich_text.apply(&mut body);
        body
    }

    fn coins(times: usize) -> String {
        t!(Locale::default().with_icons(), "coins", n = 2).repeat(times)
    }

    #[test]
    fn a_command_named_in_either_language_becomes_one_mention() {
        let body = applied(json!({ "content": "`/duel resign` `/pojedynek poddaj` `/duel`" }));
        assert_eq!(body["content"], "</duel resign:7> </duel resign:7> `/duel`");
    }

    #[test]
    fn icons_are_emoji_in_the_text_and_words_in_titles_and_on_buttons() {
        let message = |title: &str, text: &str| {
            json!({
                "embeds": [{ "title": title, "description": text, "fields": [{ "value": text }] }],
                "components": [{ "components": [{ "label": title }] }],
            })
        };
        let expected = message("2 coins", &format!("2 {COIN}"));
        assert_eq!(applied(message(&coins(1), &coins(1))), expected);
    }

    #[test]
    fn a_field_that_emoji_make_too_long_goes_on_in_another() {
        let value = format!("{}\n{}", coins(20), coins(20));
        let body =
            applied(json!({ "embeds": [{ "fields": [{ "name": "City", "value": value }] }] }));
        let line = format!("2 {COIN}").repeat(20);
        let expected =
            json!([{ "name": "City", "value": line }, { "name": NO_NAME, "value": line }]);
        assert_eq!(body["embeds"][0]["fields"], expected);
    }

    #[test]
    fn a_text_that_emoji_would_take_past_a_limit_keeps_its_words() {
        let fields = |count: usize, text: String| json!({ "embeds": [{ "fields": vec![json!({ "value": text }); count] }] });
        assert_eq!(
            applied(fields(1, coins(40))),
            fields(1, "2 coins".repeat(40))
        );
        assert_eq!(
            applied(fields(7, coins(30))),
            fields(7, "2 coins".repeat(30))
        );
        assert!(applied(fields(6, coins(30))).to_string().contains(COIN));
    }
}
