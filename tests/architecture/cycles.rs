//! Finds files and subfolders of one folder that import each other, directly or through others.

use std::collections::{BTreeMap, BTreeSet};

use crate::imports::{Module, Sources};

type Graph = BTreeMap<String, BTreeSet<String>>;

/// Describes the shortest cycle through each file or subfolder that lies on one.
pub fn cycles(sources: &Sources) -> Vec<String> {
    let mut folders = BTreeMap::<String, Graph>::new();
    for from in sources.0.keys() {
        for to in sources.imports(from) {
            let depth = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            let child = |module: &Module| module.get(depth).cloned().unwrap_or("mod".to_owned());
            let graph = folders.entry(from[..depth].join("/")).or_default();
            graph.entry(child(from)).or_default().insert(child(&to));
        }
    }
    let mut found = Vec::new();
    for (folder, graph) in &folders {
        let cycles = graph.keys().filter_map(|start| cycle_through(graph, start));
        found.extend(cycles.map(|cycle| format!("src/{folder}: {}", cycle.join(" -> "))));
    }
    found
}

fn cycle_through<'a>(graph: &'a Graph, start: &'a str) -> Option<Vec<&'a str>> {
    let mut paths = std::collections::VecDeque::from([vec![start]]);
    let mut seen = BTreeSet::new();
    while let Some(path) = paths.pop_front() {
        for next in graph.get(*path.last()?).into_iter().flatten() {
            let longer = [&path[..], &[next]].concat();
            if next == start {
                return Some(longer);
            }
            if seen.insert(next) {
                paths.push_back(longer);
            }
        }
    }
    None
}

#[test]
fn a_cycle_is_found_through_a_re_export_and_a_subfolder() {
    let sources = |last_file: &str| {
        let files = [
            ("top", "pub use one::Thing;"),
            ("top/one", "use super::two::{self, inner::Other};"),
            ("top/two", ""),
            ("top/two/inner", last_file),
        ];
        let module = |path: &str| path.split('/').map(str::to_owned).collect();
        Sources(
            files
                .map(|(path, code)| (module(path), code.to_owned()))
                .into(),
        )
    };
    assert_eq!(cycles(&sources("use std::fmt;")), [""; 0]);
    assert_eq!(
        cycles(&sources("fn f(_: crate::top::Thing) {}")),
        ["src/top: one -> two -> one", "src/top: two -> one -> two"]
    );
}
