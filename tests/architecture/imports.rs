//! Reads the source, and works out which file imports from which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

/// A module's path from the crate's root, such as `["service", "game", "play"]`.
pub type Module = Vec<String>;

static USE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^\s*(pub(?:\([^)]*\))? )?use ([^;]+);").unwrap());
static PATH: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\b\w+(?:::\w+)+").unwrap());
static VISIBILITY: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"pub\(in [^)]*\)").unwrap());

/// The code of every module, without its comments and tests.
pub struct Sources(pub BTreeMap<Module, String>);

impl Sources {
    pub fn of_this_package() -> Sources {
        let mut sources = Sources(BTreeMap::new());
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        sources.read_folder(&root, &[]);
        sources
    }

    fn read_folder(&mut self, folder: &Path, parent: &[String]) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let module = match name {
                "lib" | "main" => continue,
                name if name.ends_with("tests") => continue,
                "mod" => parent.to_vec(),
                name => [parent, &[name.to_owned()]].concat(),
            };
            if path.is_dir() {
                self.read_folder(&path, &module);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let text = fs::read_to_string(&path).unwrap();
                let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
                let lines = code.lines();
                let lines = lines.filter(|line| !line.trim_start().starts_with("//"));
                self.0.insert(module, Vec::from_iter(lines).join("\n"));
            }
        }
    }

    /// The modules that a module names. What it only passes on with `pub use` is left out.
    pub fn imports(&self, module: &Module) -> BTreeSet<Module> {
        let code = &self.0[module];
        let private_uses = USE.captures_iter(code).filter(|it| it.get(1).is_none());
        let mut paths: Vec<String> = private_uses.flat_map(|it| expand(&it[2])).collect();
        let body = USE.replace_all(code, "");
        let body = VISIBILITY.replace_all(&body, "");
        paths.extend(PATH.find_iter(&body).map(|it| it.as_str().to_owned()));
        let resolved = paths.iter().filter_map(|path| self.resolve(module, path));
        resolved.filter(|target| target != module).collect()
    }

    /// The module that defines what a path leads to, unless that is in another crate.
    ///
    /// Re-exports are followed only within the top-level module of the importer. Whatever another
    /// top-level module offers counts as its own, so that `service` can pass on a type of `store`.
    fn resolve(&self, from: &Module, path: &str) -> Option<Module> {
        let mut module = from.clone();
        for (index, segment) in path.split("::").enumerate() {
            let child = [&module[..], &[segment.to_owned()]].concat();
            match segment {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ if index == 0 || module.is_empty() => return None,
                _ if module[0] != from[0] => break,
                name => return Some(self.re_export(&module, name).unwrap_or(module)),
            }
        }
        Some(module)
    }

    fn re_export(&self, module: &Module, name: &str) -> Option<Module> {
        let uses = USE.captures_iter(&self.0[module]);
        let mut paths = uses.flat_map(|it| expand(&it[2]));
        let path = paths.find(|path| path.rsplit([':', ' ']).next() == Some(name))?;
        self.resolve(module, path.split(' ').next()?)
    }
}

/// Turns `a::{b, c::{d, e}}` into `a::b`, `a::c::d` and `a::c::e`.
fn expand(tree: &str) -> Vec<String> {
    let mut paths = Vec::new();
    let mut prefixes = vec![String::new()];
    for piece in tree.split_inclusive(['{', '}', ',']) {
        let name = piece.trim_end_matches(['{', '}', ',']).trim();
        let path = format!("{}{name}", prefixes.last().unwrap());
        if piece.ends_with('{') {
            prefixes.push(path);
        } else if !name.is_empty() {
            paths.push(path.trim_end_matches("::self").to_owned());
        }
        if piece.ends_with('}') {
            prefixes.pop();
        }
    }
    paths
}
