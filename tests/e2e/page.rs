//! `duelbot sandbox` as a program, and its page's server against bad input.

use std::collections::BTreeSet;
use std::fs;
use std::net::TcpListener;

use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};

use crate::support::{ChannelKind, Launched, Unavailable, World};

fn client() -> Client {
    Client::builder().no_proxy().build().unwrap()
}

/// What the page sends when Alice does something.
fn action(world: &World, mut action: Value) -> RequestBuilder {
    action["user"] = json!(world.ids().players[0]);
    action["channel"] = json!(world.channel);
    client().post(world.url() + "/page/do").json(&action)
}

async fn status(request: RequestBuilder) -> u16 {
    request.send().await.unwrap().status().as_u16()
}

#[tokio::test]
async fn it_serves_its_page_from_an_empty_folder_and_ignores_the_real_settings() {
    let folder = tempfile::tempdir().unwrap();
    let settings = "DISCORD_TOKEN=the.real.token\nDATABASE_URL=sqlite://real.db\n";
    fs::write(folder.path().join(".env"), settings).unwrap();

    let sandbox = Launched::start(folder.path(), 0).await;
    assert!(sandbox.url.starts_with("http://127.0.0.1:"));
    for path in ["/", "/js/main.js", "/css/base.css", "/icons.svg"] {
        let url = format!("{}{path}", sandbox.url);
        assert_eq!(status(client().get(url)).await, 200, "{path}");
    }
    sandbox.stop().await;

    for entry in fs::read_dir(folder.path()).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let is_own = name.starts_with("duelbot-sandbox.db");
        assert!(is_own || name == ".env", "it made {name}");
    }
}

#[tokio::test]
async fn a_busy_port_is_named_with_the_way_out() {
    let folder = tempfile::tempdir().unwrap();
    let occupant = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = occupant.local_addr().unwrap().port();

    let output = Launched::command(folder.path(), port)
        .output()
        .await
        .unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        error.contains(&format!("port {port} is already in use")),
        "{error}"
    );
    assert!(error.contains("--port"), "{error}");
}

#[tokio::test]
async fn a_foreign_host_or_origin_is_refused() {
    let world = World::without_bot(None).await;
    let say = || action(&world, json!({ "do": "say", "text": "hello" }));
    let own_host = world.url().replace("http://", "");
    for (header, value) in [
        ("origin", "http://page.invalid".to_owned()),
        ("origin", "null".to_owned()),
        ("origin", "http://127.0.0.1:1".to_owned()),
        ("host", own_host.replace("127.0.0.1", "page.invalid")),
        ("host", "127.0.0.1:1".to_owned()),
    ] {
        assert_eq!(status(say().header(header, &value)).await, 403, "{value}");
        for path in ["/", "/page/view", "/gateway", "/api/v10/gateway"] {
            let request = client().get(world.url() + path).header(header, &value);
            assert_eq!(status(request).await, 403, "{path} with {value}");
        }
    }
    assert!(world.messages(world.channel).is_empty());

    assert_eq!(status(say().header("origin", world.url())).await, 200);
    let localhost = own_host.replace("127.0.0.1", "localhost");
    assert_eq!(status(say().header("host", localhost)).await, 200);
}

#[tokio::test]
async fn bad_input_from_the_page_gets_its_cause() {
    let world = World::without_bot(None).await;
    for (input, cause) in [
        (
            json!({ "do": "say", "text": "x".repeat(70_000) }),
            "65536 bytes",
        ),
        (
            json!({ "do": "say", "text": "x".repeat(2001) }),
            "2000 characters",
        ),
        (json!({ "do": "rename", "name": " " }), "1 to 32 characters"),
        (json!({ "do": "speak", "locale": "pl-PL" }), "locales"),
        (
            json!({ "do": "wait", "hours": u64::MAX }),
            "at most 744 hours",
        ),
        (
            json!({ "do": "command", "path": "nap", "options": {} }),
            "/nap",
        ),
        (json!({ "do": "dance" }), "dance"),
    ] {
        let response = action(&world, input).send().await.unwrap();
        assert!(response.status().is_client_error());
        let answer = response.text().await.unwrap();
        assert!(answer.contains(cause), "{answer}");
    }
}

#[tokio::test]
async fn a_second_sandbox_in_the_same_folder_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let first = Launched::start(folder.path(), 0).await;
    let second = Launched::command(folder.path(), 0).output().await.unwrap();
    let error = String::from_utf8(second.stderr).unwrap();
    assert!(error.contains("another sandbox is running here"), "{error}");
    first.stop().await;
}

#[tokio::test]
async fn the_visitor_gets_three_servers_and_a_direct_message_for_everyone_once() {
    let world = World::without_bot(None).await;
    world.populate();
    world.populate();
    world.chat(|chat| {
        let guilds = chat.channels.values().filter_map(|it| it.guild);
        assert_eq!(BTreeSet::from_iter(guilds).len(), 3);
        let people = Vec::from_iter(chat.users.values().filter(|it| !it.bot).map(|it| it.id));
        let direct = chat
            .channels
            .values()
            .filter(|it| it.kind == ChannelKind::Direct);
        assert_eq!(Vec::from_iter(direct.filter_map(|it| it.owner)), people);
        assert_eq!(people.len(), 7);
    });
}

#[tokio::test]
async fn the_visitor_can_close_direct_messages_install_the_app_and_leave_a_server() {
    let world = World::without_bot(None).await;
    for input in [
        json!({ "do": "direct_messages", "open": false }),
        json!({ "do": "install", "installed": true }),
        json!({ "do": "membership", "guild": world.guild, "is_member": false }),
    ] {
        assert_eq!(status(action(&world, input)).await, 200);
    }
    let alice = world.chat(|chat| chat.users[&chat.ids.players[0]].clone());
    assert!(!alice.accepts_direct_messages && alice.has_installed_app);
    assert_eq!(
        world.say(alice.id, world.channel, "hello"),
        Err(Unavailable::NoAccess)
    );
}
