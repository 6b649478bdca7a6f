//! Holds the modules to the order in which they may import each other.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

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
    ("ai", "rules"),
    ("i18n", "rules"),
    ("rating", "clock rules"),
    ("league", "rules"),
    ("render", "i18n rules"),
    ("commentary", "ai i18n rules"),
    ("store", "clock ids league rating record rules"),
    ("service", "ai clock ids league rating record rules store"),
    (
        "discord",
        "ai clock commentary threats i18n ids league metrics rating render rules service settings",
    ),
    ("app", "clock discord metrics secret service store"),
    (
        "cli",
        "ai app clock commentary discord i18n metrics record render rules sandbox secret service settings store",
    ),
];

/// The modules that make what people see. They are never handed a game's secrets.
const PUBLIC_FACING: [&str; 5] = ["discord", "render", "i18n", "threats", "ai"];

fn source_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each source file under a path, without its comments and tests.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        return Vec::new();
    }
    if let Ok(entries) = fs::read_dir(path) {
        return entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    vec![(path.to_owned(), Vec::from_iter(lines).join("\n"))]
}

/// Every source file of a module other than the crate's roots, with that module's name.
fn modules() -> Vec<(String, PathBuf, String)> {
    let files = sources(&source_root()).into_iter().map(|(path, code)| {
        let top = path
            .strip_prefix(source_root())
            .unwrap()
            .iter()
            .next()
            .unwrap();
        (top.to_string_lossy().replace(".rs", ""), path, code)
    });
    files
        .filter(|(module, ..)| module != "lib" && module != "main")
        .collect()
}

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
    let paths = Regex::new(r"\bcrate::(?:(\w+)|\{([^}]*)\})").unwrap();
    let mut faults = Vec::new();
    for (module, path, code) in modules() {
        let layer = LAYERS.iter().find(|(name, _)| *name == module);
        let (_, allowed) = layer.unwrap_or_else(|| panic!("{module} has no layer"));
        for found in paths.captures_iter(&code) {
            let list = found.get(1).or(found.get(2)).unwrap().as_str();
            for import in list
                .split(',')
                .filter_map(|item| item.trim().split("::").next())
            {
                if import != module && !allowed.split(' ').chain([""]).any(|name| name == import) {
                    faults.push(format!("{} imports {import}", path.display()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn only_discord_uses_serenity_and_only_store_holds_sql() {
    for (module, path, code) in modules() {
        let speaks_discord = code.contains("serenity::") || code.contains("poise::");
        assert!(module == "discord" || !speaks_discord, "{}", path.display());
        assert!(
            module == "store" || !code.contains("sqlx::query"),
            "{}",
            path.display()
        );
    }
}

#[test]
fn what_people_see_is_never_made_from_a_game_or_its_deal() {
    let secret = Regex::new(r"\brules::(?:\{[^}]*)?\b(Game|Deal)\b").unwrap();
    for (module, path, code) in modules() {
        let public_facing = PUBLIC_FACING.contains(&module.as_str());
        assert!(
            !public_facing || !secret.is_match(&code),
            "{}",
            path.display()
        );
    }
}
