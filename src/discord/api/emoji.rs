//! Requests about the application's own emoji, which it may use on any server.

use base64::prelude::{BASE64_STANDARD, Engine};
use reqwest::Method;
use serde::{Deserialize, Serialize};
use serenity::all::{ApplicationId, EmojiId};
use serenity::http::Route;

use super::client::Api;
use super::failure::Failure;
use super::transport::Request;

#[derive(Deserialize)]
pub struct Emoji {
    pub id: EmojiId,
    pub name: String,
}

#[derive(Deserialize)]
struct EmojiList {
    items: Vec<Emoji>,
}

#[derive(Serialize)]
struct NewEmoji<'a> {
    name: &'a str,
    /// As a data URI.
    image: String,
}

impl Api {
    pub async fn emoji(&self, application_id: ApplicationId) -> Result<Vec<Emoji>, Failure> {
        let request = Request::new(Method::GET, Route::Emojis { application_id });
        Ok(self.fetch::<EmojiList>(request).await?.items)
    }

    pub async fn upload_emoji(
        &self,
        application_id: ApplicationId,
        name: &str,
        png: &[u8],
    ) -> Result<Emoji, Failure> {
        let image = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
        let request = Request::new(Method::POST, Route::Emojis { application_id });
        self.fetch(request.json(NewEmoji { name, image })).await
    }
}
