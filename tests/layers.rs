//! Imports point one way: no module uses a later layer, and no modules import each other.
//!
//! The sources are read as text. Each name that a file uses is followed through re-exports to the
//! file that defines it. Tests may import anything, and are left out.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// The modules of one parent, in order. Each may use only those before it.
const LAYERS: [(&str, &[&str]); 2] = [
    (
        "",
        &[
            "sorting",
            "rules",
            "solver",
            "store",
            "games",
            "challenge",
            "profile",
            "text",
            "browser",
            "ui",
        ],
    ),
    ("profile", &["data", "formats", "repository", "operations"]),
];

/// A path from the root of the crate, such as `["profile", "data", "Record"]`.
type ItemPath = Vec<String>;

#[derive(Default)]
struct Module {
    /// The paths that its code uses.
    imports: Vec<ItemPath>,
    /// The paths in its `pub use` lines, by the name under which others see them.
    exports: BTreeMap<String, ItemPath>,
}

struct Crate {
    modules: BTreeMap<ItemPath, Module>,
}

impl Crate {
    fn of_this_project() -> Self {
        let mut sources = Vec::new();
        read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut sources);
        let sources = sources.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        Self::new(&Vec::from_iter(sources))
    }

    /// `sources` gives each module's name, such as `profile::data`, with its text.
    fn new(sources: &[(&str, &str)]) -> Self {
        let modules = sources.iter().map(|&(name, text)| (path_of(name), parse(name, text)));
        Self { modules: modules.collect() }
    }

    /// The module that defines `path`, or `None` if it belongs to another crate.
    fn definer_of(&self, path: &[String]) -> Option<ItemPath> {
        let length =
            (1..=path.len()).rfind(|&length| self.modules.contains_key(&path[..length]))?;
        let (module, rest) = path.split_at(length);
        match rest.first().and_then(|name| self.modules[module].exports.get(name)) {
            // A macro is exported under its own path.
            Some(target) if target != path => self.definer_of(&[target, &rest[1..]].concat()),
            Some(_) | None => Some(module.to_vec()),
        }
    }

    /// Each module that uses another, with that other.
    fn dependencies(&self) -> BTreeSet<(ItemPath, ItemPath)> {
        let mut dependencies = BTreeSet::new();
        for (user, module) in &self.modules {
            for used in module.imports.iter().filter_map(|path| self.definer_of(path)) {
                if used != *user {
                    dependencies.insert((user.clone(), used));
                }
            }
        }
        dependencies
    }

    fn imports_of_later_layers(&self) -> Vec<String> {
        let mut found = Vec::new();
        for (user, used) in self.dependencies() {
            for (parent, layers) in LAYERS {
                let layer_of = |module: &ItemPath| {
                    let name = module.strip_prefix(&path_of(parent)[..])?.first()?;
                    let layer = layers.iter().position(|layer| layer == name);
                    assert!(layer.is_some(), "`{name}` has no place in LAYERS");
                    layer
                };
                if layer_of(&user).zip(layer_of(&used)).is_some_and(|(user, used)| used > user) {
                    found.push(format!("{} uses {}", user.join("::"), used.join("::")));
                }
            }
        }
        found
    }

    /// The imports that are part of a circle among the children of one module.
    ///
    /// A folder counts as one module among its siblings, so `a/x.rs` using `b/y.rs` while `b/z.rs`
    /// uses `a/w.rs` is a circle. What a `mod.rs` defines itself counts as one more child.
    fn imports_in_circles(&self) -> Vec<String> {
        let mut between_siblings: BTreeMap<(ItemPath, ItemPath), String> = BTreeMap::new();
        for (user, used) in self.dependencies() {
            let shared = user.iter().zip(&used).take_while(|(one, other)| one == other).count();
            let sibling = |module: &ItemPath| module[..module.len().min(shared + 1)].to_vec();
            let example = format!("{} uses {}", user.join("::"), used.join("::"));
            between_siblings.insert((sibling(&user), sibling(&used)), example);
        }
        let mut found = Vec::new();
        for ((user, used), example) in &between_siblings {
            let parent_length = user.len().max(used.len()) - 1;
            let mut reached = vec![used];
            let mut visited = 0;
            while let Some(&module) = reached.get(visited) {
                for (from, to) in between_siblings.keys() {
                    let is_in_same_parent = from.len().max(to.len()) - 1 == parent_length;
                    if from == module && is_in_same_parent && !reached.contains(&to) {
                        reached.push(to);
                    }
                }
                visited += 1;
            }
            if reached.contains(&user) {
                found.push(example.clone());
            }
        }
        found
    }
}

fn path_of(name: &str) -> ItemPath {
    name.split("::").filter(|part| !part.is_empty()).map(str::to_owned).collect()
}

/// Adds the name and the text of each module in `folder`, whose own name is `parent`.
fn read_sources(folder: &Path, parent: &str, sources: &mut Vec<(String, String)>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = if stem == "mod" { parent.to_owned() } else { format!("{parent}::{stem}") };
        if ["tests", "testing", "lib", "main"].contains(&&*stem) {
            continue;
        }
        if path.is_dir() {
            read_sources(&path, &name, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.push((name, fs::read_to_string(&path).unwrap_or_default()));
        }
    }
}

/// Finds the paths in the `use` lines of a module, and those that its code spells out from
/// `crate::` or `super::`.
fn parse(name: &str, text: &str) -> Module {
    let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    let lines = text.lines().filter_map(|line| line.split("//").next());
    let code = Vec::from_iter(lines).join("\n").replace("::", " :: ");
    let words = split_into_words(&code);

    let own_path = path_of(name);
    let mut module = Module::default();
    let mut rest = &words[..];
    let mut previous = "";
    while let Some((&word, after)) = rest.split_first() {
        let mut paths = Vec::new();
        match rest {
            ["use", ..] => rest = read_tree(after, own_path.clone(), &mut paths),
            ["crate" | "super", "::", ..] if previous != "in" => {
                rest = read_tree(rest, own_path.clone(), &mut paths);
            }
            _ => rest = after,
        }
        let is_export = word == "use" && matches!(previous, "pub" | ")");
        for path in paths {
            match path.last() {
                Some(name) if is_export => _ = module.exports.insert(name.clone(), path),
                _ => module.imports.push(path),
            }
        }
        previous = word;
    }
    module
}

/// Splits code into names, `::` and single marks of punctuation.
fn split_into_words(code: &str) -> Vec<&str> {
    let is_punctuation = |letter: char| !letter.is_alphanumeric() && !"_:".contains(letter);
    let mut words = Vec::new();
    for piece in code.split_inclusive(is_punctuation) {
        let name = piece.trim_end_matches(is_punctuation);
        words.extend([name, piece[name.len()..].trim()]);
    }
    words.retain(|word| !word.is_empty());
    words
}

/// Reads a tree such as `super::{a, b::{c, d}}` that starts from `path`, and adds its leaves to
/// `leaves`. Returns the words that follow it.
fn read_tree<'a>(
    words: &'a [&'a str],
    mut path: ItemPath,
    leaves: &mut Vec<ItemPath>,
) -> &'a [&'a str] {
    let Some((&word, mut rest)) = words.split_first() else { return words };
    match word {
        "{" => {
            while let Some((&next, after)) = rest.split_first() {
                match next {
                    "}" => return after,
                    "," => rest = after,
                    _ => rest = read_tree(rest, path.clone(), leaves),
                }
            }
            return rest;
        }
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        "self" | "*" => {}
        name => path.push(name.to_owned()),
    }
    match rest {
        ["::", after @ ..] => read_tree(after, path, leaves),
        ["as", _, after @ ..] | after => {
            leaves.push(path);
            after
        }
    }
}

#[test]
fn no_module_uses_a_later_layer() {
    let project = Crate::of_this_project();
    assert!(project.dependencies().contains(&(path_of("ui::app"), path_of("ui::route"))));
    assert_eq!(project.imports_of_later_layers(), [""; 0]);
}

#[test]
fn no_modules_import_each_other() {
    let circles = Crate::of_this_project().imports_in_circles();
    assert!(circles.is_empty(), "these imports form circles:\n{}", circles.join("\n"));
}

#[test]
fn a_wrong_import_is_found_behind_a_re_export() {
    let sample = Crate::new(&[
        ("profile", "pub(crate) use operations::Profile;"),
        ("profile::operations", "pub struct Profile;"),
        ("profile::data", "use crate::{rules::Name, profile::{Profile as P}};"),
        ("rules", "fn draw() { crate::ui::redraw(); } // crate::text::Language"),
        ("text", ""),
        ("ui", ""),
    ]);
    assert_eq!(
        sample.imports_of_later_layers(),
        ["profile::data uses profile::operations", "rules uses ui"]
    );
}

#[test]
fn a_circle_is_found_between_files_and_between_folders() {
    let sample = Crate::new(&[
        ("ui", ""),
        ("ui::a", "use super::b::B;"),
        ("ui::b", "use super::{c::C, d::x::X};"),
        ("ui::c", "use crate::ui::a::A;"),
        ("ui::d::x", "use super::super::e::y::Y;"),
        ("ui::e::y", ""),
        ("ui::e::z", "use crate::ui::d::x::X;"),
    ]);
    let in_circles = sample.imports_in_circles();
    assert_eq!(in_circles.len(), 5, "{in_circles:?}");
    assert!(!in_circles.contains(&"ui::b uses ui::d::x".to_owned()));
}
