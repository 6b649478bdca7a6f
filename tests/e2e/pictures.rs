//! The board's pictures as they arrive in Discord's messages.

use std::io::Cursor;

use duelbot::rules::{Game, Phase};

use crate::support::{Seen, World};

/// Asserts that the message shows these landscape pictures, each in an embed of its own and with
/// the same alt text on the file and on the embed's image.
fn assert_shows(world: &World, message: &Seen, files: &[&str]) {
    let names = message
        .attachments
        .iter()
        .map(|file| file.filename.as_str());
    assert_eq!(Vec::from_iter(names), files);
    assert_eq!(message.embeds.len(), files.len());
    for (file, embed) in message.attachments.iter().zip(&message.embeds) {
        let image = embed.image.as_ref().unwrap();
        assert!(image.url.ends_with(&file.filename), "{image:?}");
        assert!(file.description.is_some());
        assert_eq!(image.description, file.description);

        let png = png::Decoder::new(Cursor::new(world.download(file)));
        let (width, height) = png.read_info().unwrap().info().size();
        assert!(4 * height <= 3 * width, "{width} × {height}");
    }
}

#[tokio::test]
async fn each_picture_has_its_own_embed_and_alt_text_in_every_phase() {
    let world = World::new().await;
    let is_choosing = |game: &Game| game.table().phase() == Phase::Start;
    let mut duel = world.duel_that_allows(is_choosing).await;
    let draft = ["overview.png", "cities.png", "draft.png"];
    assert_shows(&world, &duel.board().await, &draft);

    duel.skip_until(is_choosing).await;
    let choice = ["overview.png", "cities.png", "choice.png", "cards.png"];
    assert_shows(&world, &duel.board().await, &choice);

    duel.play(duel.any_move()).await;
    let turn = ["overview.png", "cities.png", "cards.png"];
    assert_shows(&world, &duel.board().await, &turn);

    duel.resign(&duel.mover()).await;
    let result = duel.result().await;
    assert_shows(
        &world,
        &result,
        &["overview.png", "cities.png", "score.png"],
    );
    let alt_text = result.attachments[2].description.as_ref().unwrap();
    assert!(alt_text.contains("resign"), "{alt_text}");
}
