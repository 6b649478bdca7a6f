//! Holds the modules to the order in which they may import each other.

mod cycles;
mod imports;

use regex::Regex;

use self::imports::Sources;

/// Each top-level module, and all that it may import. A module comes after those that it lists, so
/// there can be no cycle.
const LAYERS: &[(&str, &str)] = &[
    ("rules", ""),
    ("ids", ""),
    ("clock", ""),
    ("metrics", ""),
    ("secret", ""),
    ("settings", "secret"),
    ("sandbox", ""),
    ("record", "rules"),
    ("threats", "rules"),
    ("reasons", "rules threats"),
    ("ai", "rules"),
    ("puzzle", "ai record rules"),
    ("i18n", "rules"),
    ("rating", "clock rules"),
    ("league", "rules"),
    ("render", "i18n rules"),
    ("commentary", "ai i18n rules"),
    ("store", "clock ids league rating record rules"),
    (
        "service",
        "ai clock ids league puzzle rating record rules store",
    ),
    (
        "discord",
        "ai clock commentary threats i18n ids league metrics puzzle rating reasons render rules service settings",
    ),
    ("app", "clock discord metrics secret service store"),
    (
        "cli",
        "ai app clock commentary discord i18n ids metrics puzzle record render rules sandbox secret service settings store",
    ),
];

/// The modules that make what people see. They are never handed a game's secrets.
const PUBLIC_FACING: [&str; 6] = ["discord", "render", "i18n", "threats", "reasons", "ai"];

#[test]
fn the_layers_have_no_cycle() {
    for (index, (module, imports)) in LAYERS.iter().enumerate() {
        for import in imports.split_whitespace() {
            let below = LAYERS[..index].iter().any(|(lower, _)| *lower == import);
            assert!(below, "{module} imports {import}, which is not below it");
        }
    }
}

#[test]
fn imports_run_one_way() {
    let sources = Sources::of_this_package();
    let mut faults = Vec::new();
    for module in sources.0.keys() {
        let top = &module[0];
        let layer = LAYERS.iter().find(|(name, _)| name == top);
        let (_, allowed) = layer.unwrap_or_else(|| panic!("{top} has no layer"));
        for import in sources.imports(module) {
            if import[0] != *top && !allowed.split(' ').any(|name| name == import[0]) {
                faults.push(format!("{} imports {}", module.join("/"), import[0]));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_folder_has_a_cycle() {
    let cycles = cycles::cycles(&Sources::of_this_package());
    assert!(cycles.is_empty(), "{cycles:#?}");
}

#[test]
fn only_discord_uses_serenity_and_only_store_holds_sql() {
    for (module, code) in Sources::of_this_package().0 {
        let speaks_discord = code.contains("serenity::") || code.contains("poise::");
        assert!(module[0] == "discord" || !speaks_discord, "{module:?}");
        assert!(
            module[0] == "store" || !code.contains("sqlx::query"),
            "{module:?}"
        );
    }
}

#[test]
fn a_stored_game_is_changed_only_through_a_loaded_game() {
    let sources = Sources::of_this_package().0.into_iter();
    let savers = sources.filter(|(_, code)| code.contains("games::update("));
    let savers: Vec<_> = savers.map(|(module, _)| module.join("/")).collect();
    assert_eq!(savers, ["service/game/loaded"]);
}

#[test]
fn what_people_see_is_never_made_from_a_game_or_its_deal() {
    let secret = Regex::new(r"\brules::(?:\{[^}]*)?\b(Game|Deal)\b").unwrap();
    for (module, code) in Sources::of_this_package().0 {
        // The trainer deals its own games, which no person plays.
        let is_trainer = module.join("/").starts_with("ai/train");
        let public_facing = PUBLIC_FACING.contains(&module[0].as_str()) && !is_trainer;
        assert!(!public_facing || !secret.is_match(&code), "{module:?}");
    }
}
