//! A message's embeds, buttons and menus, in Discord's own JSON shapes.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::id::Id;

pub const BUTTON: u8 = 2;
pub const STRING_MENU: u8 = 3;
pub const USER_MENU: u8 = 5;
pub const ROLE_MENU: u8 = 6;
pub const CHANNEL_MENU: u8 = 8;
pub const LINK_STYLE: u8 = 5;

/// A framed block of a message.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Embed {
    pub title: Option<String>,
    pub description: Option<String>,
    pub color: Option<u32>,
    pub author: Option<Author>,
    pub fields: Vec<Field>,
    pub image: Option<Picture>,
    pub thumbnail: Option<Picture>,
    pub footer: Option<Footer>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Author {
    pub name: String,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Field {
    pub name: String,
    pub value: String,
    #[serde(default)]
    pub inline: bool,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Picture {
    pub url: String,
    /// Its alt text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Footer {
    pub text: String,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Row {
    #[serde(rename = "type")]
    pub kind: u8,
    pub components: Vec<Control>,
}

/// A button or a menu.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Control {
    #[serde(rename = "type")]
    pub kind: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub custom_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    pub label: Option<String>,
    pub emoji: Option<Emoji>,
    pub disabled: bool,
    pub placeholder: Option<String>,
    pub options: Vec<MenuOption>,
    pub min_values: Option<usize>,
    pub max_values: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub channel_types: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub default_values: Option<Vec<Value>>,
}

/// One line of a menu.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct MenuOption {
    pub label: String,
    pub value: String,
    pub description: Option<String>,
    pub emoji: Option<Emoji>,
    #[serde(default)]
    pub default: bool,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Emoji {
    /// Set for one of the application's emoji, and missing for a Unicode one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Id>,
    pub name: String,
}

impl Embed {
    /// Every text in it, in reading order.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let author = self.author.iter().map(|author| &author.name);
        let fields = self.fields.iter().flat_map(|it| [&it.name, &it.value]);
        author
            .chain(&self.title)
            .chain(&self.description)
            .chain(fields)
            .chain(self.footer.iter().map(|footer| &footer.text))
            .map(String::as_str)
    }
}
