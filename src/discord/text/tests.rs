//! What every feature's tests use to read a message and to check it against Discord's limits.

use std::collections::HashSet;

use serde_json::Value;

use super::message::Message;

#[track_caller]
pub fn within(text: &Value, limit: usize) -> usize {
    let length = text.as_str().map_or(0, |text| text.encode_utf16().count());
    assert!(length <= limit, "{length} is over {limit}: {text}");
    assert_ne!(text, "", "Discord refuses an empty text");
    length
}

pub fn assert_fits(message: &Message) {
    let body = message.body();
    assert!(!body["content"].as_str().unwrap().ends_with('…'), "{body}");
    let mut total = 0;
    for embed in items(&body["embeds"]) {
        total += within(&embed["title"], 256) + within(&embed["description"], 4096);
        assert!(items(&embed["fields"]).count() <= 25);
        for field in items(&embed["fields"]) {
            total += within(&field["name"], 256) + within(&field["value"], 1024);
        }
    }
    assert!(total <= 6000, "{total} in {}", transcript(message));

    assert!(
        items(&body["components"]).count() <= 5,
        "{}",
        transcript(message)
    );
    let mut ids = HashSet::new();
    for control in controls(&body) {
        assert!(
            ids.insert(control["custom_id"].to_string()),
            "{control} is there twice"
        );
        within(&control["custom_id"], 100);
        // A label of the full 80 would have been cut.
        within(&control["label"], 79);
        within(&control["placeholder"], 150);
        assert!(items(&control["options"]).count() <= 25);
        for option in items(&control["options"]) {
            within(&option["label"], 100);
            within(&option["description"], 99);
        }
    }
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub fn controls(body: &Value) -> impl Iterator<Item = &Value> {
    items(&body["components"]).flat_map(|row| items(&row["components"]))
}

/// A message as plain text, with a line for each row of buttons; a disabled one is in round brackets.
pub fn transcript(message: &Message) -> String {
    let body = message.body();
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let mut lines = vec![text(&body["content"])];
    for embed in items(&body["embeds"]) {
        lines.extend([
            format!("# {}", text(&embed["title"])),
            text(&embed["description"]),
        ]);
        for field in items(&embed["fields"]) {
            lines.extend([
                format!("## {}", text(&field["name"])),
                text(&field["value"]),
            ]);
        }
    }
    for row in items(&body["components"]) {
        let labels = items(&row["components"]).map(|control| {
            let label = text(&control["label"]) + &text(&control["placeholder"]);
            if control["disabled"] == true {
                format!("({label})")
            } else {
                format!("[{label}]")
            }
        });
        lines.push(labels.collect::<Vec<_>>().join(" "));
    }
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}
