//! Reads a command or a tap from the gateway's JSON.
//!
//! serenity's types insist on dozens of fields that the bot never uses, such as those of an avatar's
//! decoration, and Discord does not always send them as documented. One odd field would leave a player
//! unable to move. So only the fields that we use are copied, and the others get blank values.

use serde::Deserialize;
use serde_json::{Map, Value, json};
use serenity::all::{Interaction, Message};

pub fn read(event: &Value) -> serde_json::Result<Interaction> {
    let used = [
        "id",
        "application_id",
        "type",
        "token",
        "guild_id",
        "channel_id",
        "app_permissions",
        "locale",
        "guild_locale",
        "context",
    ];
    let blanks = json!({
        // Discord is phasing `channel_id` out.
        "channel_id": event["channel"]["id"],
        "locale": "en-US",
        "version": 1,
        "entitlements": [],
        "attachment_size_limit": 0,
    });
    let mut interaction = copy(event, &used, blanks);
    let parts: [(&str, Reduce); 5] = [
        ("user", user),
        ("member", member),
        ("channel", channel),
        ("message", message),
        ("data", data),
    ];
    for (name, reduce) in parts {
        if event[name].is_object() {
            interaction[name] = reduce(&event[name]);
        }
    }
    Interaction::deserialize(interaction)
}

type Reduce = fn(&Value) -> Value;

/// Writes those of the `fields` that `source` has over `blanks`.
fn copy(source: &Value, fields: &[&str], mut blanks: Value) -> Value {
    for &field in fields.iter().filter(|&&field| !source[field].is_null()) {
        blanks[field] = source[field].clone();
    }
    blanks
}

fn user(source: &Value) -> Value {
    let used = ["id", "username", "global_name", "bot"];
    copy(source, &used, json!({ "username": "" }))
}

fn member(source: &Value) -> Value {
    let blanks = json!({ "roles": [], "deaf": false, "mute": false, "flags": 0 });
    let mut member = copy(source, &["nick", "roles", "permissions"], blanks);
    if source["user"].is_object() {
        member["user"] = user(&source["user"]);
    }
    member
}

fn channel(source: &Value) -> Value {
    let mut channel = copy(source, &["id", "type", "parent_id"], json!({ "type": 0 }));
    if source["thread_metadata"].is_object() {
        let blanks = json!({ "archived": false, "auto_archive_duration": 0 });
        channel["thread_metadata"] = copy(&source["thread_metadata"], &["locked"], blanks);
    }
    channel
}

fn role(source: &Value) -> Value {
    let blanks = json!({
        "name": "", "permissions": "0", "position": 0, "hoist": false, "managed": false,
        "color": 0, "colors": { "primary_color": 0 },
    });
    copy(source, &["id", "mentionable"], blanks)
}

fn message(source: &Value) -> Value {
    copy(source, &["id", "flags"], json!(Message::default()))
}

/// The command with its options, or the tapped control with the chosen values.
fn data(source: &Value) -> Value {
    let used = [
        "id",
        "name",
        "type",
        "options",
        "target_id",
        "custom_id",
        "component_type",
        "values",
    ];
    let mut data = copy(source, &used, json!({}));
    // What the options refer to, each by its id.
    let lists: [(&str, Reduce); 4] = [
        ("users", user),
        ("members", member),
        ("channels", channel),
        ("roles", role),
    ];
    for (name, reduce) in lists {
        if let Some(entries) = source["resolved"][name].as_object() {
            let reduced = entries.iter().map(|(id, it)| (id.clone(), reduce(it)));
            data["resolved"][name] = Map::from_iter(reduced).into();
        }
    }
    data
}
