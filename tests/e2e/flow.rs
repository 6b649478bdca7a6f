//! What playing feels like: no panels left lying about, no move by a double tap, and clear words.

use duelbot::internal::{Locale, Named};
use duelbot::rules::{Game, Move, Phase, Seat};

use crate::support::{Duel, Person, Seen, World, script_until};

fn is_over(game: &Game) -> bool {
    game.table().outcome().is_some()
}

async fn until_deleted(world: &World, panel: &Seen) {
    world
        .until("the panel to go", || world.reread(panel).is_none())
        .await;
}

/// The rows that have a button which makes a move, counted from the top and from the bottom.
fn committing_rows(panel: &Seen, id_start: &str) -> Vec<(usize, usize)> {
    let rows = panel.rows.iter().enumerate().filter(|(_, row)| {
        row.components.iter().any(|control| {
            let commits = control
                .custom_id
                .as_ref()
                .is_some_and(|id| id.starts_with(id_start));
            commits && !control.disabled && control.options.is_empty()
        })
    });
    rows.map(|(index, _)| (index, panel.rows.len() - 1 - index))
        .collect()
}

#[tokio::test]
async fn a_finished_turn_leaves_a_receipt_that_tells_no_move_and_soon_goes() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    let receipt = duel.play(duel.any_move()).await;
    let expected = format!("✅ Move made. {} must pick a wonder.", duel.mover().name());
    assert_eq!(receipt.text(), expected);
    until_deleted(&world, &receipt).await;
}

#[tokio::test]
async fn a_new_panel_removes_the_last_one_of_that_person_alone() {
    let world = World::new().await;
    let duel = world.duel().await;
    let (board, reader) = (duel.board().await, duel.mover());
    let others = duel.waiter().tap(&board, "Cities").await;

    let cities = reader.tap(&board, "Cities").await;
    let log = reader.tap(&board, "Log").await;
    until_deleted(&world, &cities).await;
    let discards = reader.tap(&log, "Discards").await;
    assert_eq!(discards.id, log.id);
    let hand = reader.type_("duel hand", &[]).await;
    until_deleted(&world, &log).await;
    assert!(world.reread(&hand).is_some() && world.reread(&others).is_some());
}

#[tokio::test]
async fn an_expired_token_is_not_used_to_delete_a_panel() {
    let world = World::new().await;
    let duel = world.duel().await;
    let (board, reader) = (duel.board().await, world.spectator());
    let old = reader.tap(&board, "Cities").await;
    world.pass_hours(1);

    let log = reader.tap(&board, "Log").await;
    reader.tap(&board, "Cities").await;
    until_deleted(&world, &log).await;
    assert!(world.reread(&old).is_some());
    assert_eq!(world.requests("DELETE /webhooks/**").len(), 1);
}

/// Every move begins on the board, and some turns begin with a look at the cities or the log.
async fn whole_game_leaves_no_litter(locale: &str) {
    let world = World::new().await;
    world
        .players()
        .iter()
        .for_each(|player| player.speak(locale));
    let mut duel = world.duel().await;
    let script = script_until(&duel.game, is_over);
    while let Some(&mv) = script.get(duel.game.steps().len()) {
        if let Some(look) = ["cities", "log"].get(duel.game.steps().len() % 7) {
            let button = format!("look:{}:{look}", duel.id);
            duel.mover().tap(&duel.board().await, &button).await;
        }
        duel.play(mv).await;
    }
    duel.result().await;
    let is_tidy = |player: &Person| world.private_messages(player.id).len() <= 1;
    world
        .until("the panels to go", || duel.players.iter().all(is_tidy))
        .await;
}

#[tokio::test]
async fn a_whole_game_in_english_leaves_at_most_one_private_message_each() {
    whole_game_leaves_no_litter("en-GB").await;
}

#[tokio::test]
async fn a_whole_game_in_polish_leaves_at_most_one_private_message_each() {
    whole_game_leaves_no_litter("pl").await;
}

/// Makes a move, and checks that a second tap in the same row would make no other.
async fn play_without_trap(duel: &mut Duel<'_>, mv: Move) -> Seen {
    let panel = duel.open(mv).await;
    let tapped = committing_rows(&panel, &duel.button(mv));
    let next = duel.commit(&panel, mv).await;
    for (top, bottom) in committing_rows(&next, "play") {
        let is_apart =
            |&(was_top, was_bottom): &(usize, usize)| was_top != top && was_bottom != bottom;
        assert!(tapped.iter().all(is_apart), "{panel:?}\nthen{next:?}");
    }
    next
}

#[tokio::test]
async fn no_pick_of_the_draft_leads_to_a_button_that_picks() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    while duel.game.table().phase() == Phase::Draft {
        let mv = duel.any_move();
        let next = play_without_trap(&mut duel, mv).await;
        assert!(!next.offers("play:"), "{next:?}");
    }
}

#[tokio::test]
async fn a_choice_that_follows_a_move_has_no_button_where_the_move_was_made() {
    for phase in [Phase::Token, Phase::Library, Phase::Revive, Phase::Start] {
        let leading_there = move |game: &Game| {
            let moves = game.state().legal_moves();
            moves.iter().copied().find(|&mv| {
                let mut after = game.clone();
                after.play(mv).unwrap();
                after.table().phase() == phase && after.table().seat() == game.table().seat()
            })
        };
        let world = World::new().await;
        let mut duel = world.duel_at(|game| leading_there(game).is_some()).await;
        let mv = leading_there(&duel.game).unwrap();
        let choice = play_without_trap(&mut duel, mv).await;
        assert!(duel.is_offered(&choice, duel.any_move()), "{choice:?}");
    }
}

#[tokio::test]
async fn a_tap_on_a_panel_that_has_just_been_deleted_gets_a_new_panel() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    let (mv, mover) = (duel.any_move(), duel.mover());
    let old = duel.open(mv).await;
    mover.type_("duel hand", &[]).await;
    let is_gone = || {
        let panels = world.private_messages(mover.id);
        panels.iter().all(|panel| panel.id != old.id)
    };
    world.until("the old panel to go", is_gone).await;
    duel.commit(&old, mv).await.assert_private("Move made");
    duel.assert_stored().await;
}

#[tokio::test]
async fn a_card_tapped_on_an_old_board_opens_the_pending_choice() {
    let world = World::new().await;
    let duel = world
        .duel_at(|game| game.table().phase() == Phase::Token)
        .await;
    let (_, card) = duel.game.table().structure().free_cards().next().unwrap();
    let opener = duel.opener(Move::Build(card));
    let old_board = duel.board().await.with_button(&opener);
    let panel = duel.mover().tap(&old_board, &opener).await;
    assert!(duel.is_offered(&panel, duel.any_move()), "{panel:?}");
}

#[tokio::test]
async fn a_double_click_on_the_computer_starts_one_game_and_a_later_click_another() {
    let world = World::new().await;
    let [alice, _] = world.players();
    let clicks = [(); 2].map(|()| alice.send_command("duel computer", &[]).unwrap());
    for click in clicks {
        click.answer().await.assert_private("The game is on");
    }
    assert_eq!(world.records().await.len(), 1);

    world.pass_hours(1);
    alice.type_("duel computer", &[]).await;
    assert_eq!(world.records().await.len(), 2);
}

#[tokio::test]
async fn a_cards_buttons_name_it_and_unaffordable_wonders_share_one_line() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.finish_draft().await;
    let (table, english) = (duel.game.table(), Locale::default());
    let (_, card) = table.structure().free_cards().next().unwrap();
    let panel = duel.open(Move::Build(card)).await;
    for verb in ["Build", "Discard"] {
        panel.control(&format!("{verb} {} · ", card.name(english)));
    }

    let city = table.city(table.seat());
    let unbuilt = table.unbuilt_wonders(table.seat()).iter();
    let too_dear =
        Vec::from_iter(unbuilt.filter(|&it| city.wonder_bill(it).total() > city.coins()));
    assert!(too_dear.len() > 1);
    let text = panel.text();
    let line = text
        .lines()
        .find(|it| it.contains("cannot afford"))
        .unwrap();
    for wonder in too_dear {
        assert!(line.contains(&wonder.name(english)), "{line}");
        assert!(
            panel
                .find(&duel.button(Move::Wonder(wonder, card)))
                .is_none()
        );
    }
}

#[tokio::test]
async fn the_invitation_and_the_board_lead_to_the_rules_and_the_ping_needs_no_embed() {
    let world = World::new().await;
    let [alice, bartek] = world.players();
    let invitation = world.invite(&alice, &[("opponent", &bartek)]).await;
    bartek
        .tap(&invitation, "Rules")
        .await
        .assert_private("How to win");

    let duel = world
        .duel_after(bartek.tap(&invitation, "Accept"), [&alice, &bartek])
        .await;
    let board = duel.board().await;
    alice
        .tap(&board, "Rules")
        .await
        .assert_private("How to win");
    for words in ["your turn", "Tap a button", "Turn on embeds"] {
        assert!(board.content.contains(words), "{board:?}");
    }
}

#[tokio::test]
async fn the_opening_shows_no_hash_but_its_button_gives_it_to_anyone() {
    let world = World::new().await;
    let _duel = world.duel().await;
    let opening = world.message("the opening", |it| it.offers("deal:")).await;
    assert_eq!(opening.text().lines().count(), 1, "{opening:?}");

    let proof = world.spectator().tap(&opening, "Is the deal fair?").await;
    let text = proof
        .assert_private("shuffled before the first move")
        .text();
    let hash = text.split('`').nth(1).unwrap();
    assert_eq!(hash.len(), 64);
    assert!(!opening.says(hash));
}

#[tokio::test]
async fn the_pings_tell_each_player_every_pick_of_the_other_and_which_wonders_were_given() {
    let world = World::new().await;
    let mut duel = world.duel().await;
    duel.finish_draft().await;
    let table = duel.game.table();
    let (_, card) = table.structure().free_cards().next().unwrap();
    duel.play(Move::Discard(card)).await;
    duel.board().await;

    let pings_of = |seat: Seat| {
        let posts = world.posts(duel.channel).into_iter();
        let own = posts.filter(|it| it.offers("hand:") && it.pings_only(&duel.player(seat)));
        Vec::from_iter(own.map(|it| it.content.clone())).join("\n")
    };
    for (index, step) in duel.game.steps()[..8].iter().enumerate() {
        let Move::Pick(wonder) = step.mv else {
            panic!("the draft has eight picks");
        };
        let (name, wonder) = (
            duel.player(step.seat).name(),
            wonder.name(Locale::default()),
        );
        let (reader, sentence) = match index % 4 {
            3 => (
                step.seat,
                format!("{name} gets the wonder that is left, {wonder}."),
            ),
            _ => (step.seat.other(), format!("{name} picks {wonder}.")),
        };
        let pings = pings_of(reader);
        assert_eq!(pings.matches(&sentence).count(), 1, "{sentence} in {pings}");
    }
}
