//! Finds themes by name, among the player's files and the built-in ones.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use i18n::{Phrase, tr};
use store::picture_file::is_picture;
use store::text::{self, Limit};

use crate::asset::FileLookup;
use crate::problem::{Location, Problem};
use crate::spec::{self, Spec};
use crate::{Theme, ThemeText, built_in};

pub const LIGHT: &str = "daylight";
pub const DARK: &str = "midnight";
pub const HIGH_CONTRAST: &str = "high-contrast";
/// Not a theme: the choice to follow the desktop's light or dark look.
pub const SYSTEM: &str = "system";
/// Not a theme: what a theme extends to inherit nothing.
pub const NONE: &str = "none";

pub(super) const FILE_LIMIT: Limit = Limit::kib(64);
const LONGEST_CHAIN: usize = 16;
/// To suggest a spelling, a mistyped name is compared with only this many names on each side of it
/// in the alphabet.
const NEIGHBOURS: usize = 16;

/// A snapshot of which themes exist. Their files are read on demand.
#[derive(Debug, Clone, Default)]
pub struct Catalog {
    /// Sorted by key. A file overrides the built-in theme of the same name.
    files: Vec<Entry>,
    /// Unsaved texts, each read in place of its file.
    unsaved: Vec<(PathBuf, ThemeText)>,
}

#[derive(Debug, Clone)]
struct Entry {
    key: String,
    name: String,
    file: PathBuf,
}

pub fn same_name(a: &str, b: &str) -> bool {
    folded(a).eq(folded(b))
}

/// `name`, `name-2`, `name-3` and so on.
pub fn numbered(name: &str) -> impl Iterator<Item = String> {
    [name.to_owned()].into_iter().chain((2..).map(move |number| format!("{name}-{number}")))
}

fn folded(name: &str) -> impl Iterator<Item = char> {
    name.trim().chars().flat_map(char::to_lowercase)
}

pub fn read_text(file: &Path) -> Result<String, Problem> {
    let text = text::read(file, FILE_LIMIT);
    let text = text.map_err(|error| or_picture(Problem::new(error), file))?;
    Ok(normalised(&text))
}

pub(super) fn normalised(text: &str) -> String {
    // A web page also puts no-break spaces within quotes, as in "rgb(0, 0, 0)".
    text::without_chat_formatting(text).replace('\u{a0}', " ")
}

/// If the file is a picture, says so in place of `problem`.
pub(super) fn or_picture(problem: Problem, file: &Path) -> Problem {
    let advice = tr!("cause-picture-not-theme");
    if is_picture(file) { Problem::new(advice) } else { problem }.within(file)
}

/// A file's name without its extension, on one line.
fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().replace(spec::breaks_line, "?")
}

impl Catalog {
    pub fn scan(folder: &Path) -> Self {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let entries = paths.filter_map(|file| {
            let name = Self::name_of(&file)?;
            Some(Entry { key: folded(&name).collect(), name, file })
        });
        let mut files: Vec<_> = entries.collect();
        files.sort_by(|a, b| (&a.key, &a.name).cmp(&(&b.key, &b.name)));
        Self { files, unsaved: Vec::new() }
    }

    /// Makes `file` load from a text that has not been saved to it yet.
    pub fn use_text(&mut self, file: &Path, text: ThemeText) {
        self.unsaved.push((file.to_owned(), text));
    }

    /// The theme name for a TOML file. Dotfiles have none, since editors use them for temporary
    /// files.
    pub fn name_of(file: &Path) -> Option<String> {
        let name = stem(file);
        (file.extension()?.eq_ignore_ascii_case("toml") && !name.starts_with('.')).then_some(name)
    }

    /// The built-in themes, then the player's.
    pub fn names(&self) -> Vec<String> {
        let built_in = built_in::THEMES
            .iter()
            .map(|(name, _)| *name)
            .map(|name| self.spelling_of(name).unwrap_or(name));
        let own = self.files.iter().map(|entry| entry.name.as_str());
        let own = own.filter(|name| built_in_index(name).is_none());
        built_in.chain(own).map(str::to_owned).collect()
    }

    pub fn spelling_of(&self, name: &str) -> Option<&str> {
        let own = self.entry(name).map(|entry| entry.name.as_str());
        own.or_else(|| built_in_index(name).map(|index| built_in::THEMES[index].0))
    }

    pub fn load(&self, name: &str) -> Result<Theme, Problem> {
        match self.entry(name) {
            Some(Entry { file, .. }) if is_reserved(name) => {
                Err(Problem::new(tr!("cause-reserved-name")).within(file))
            }
            _ => self.load_in_chain(name, &Location::default(), &[]),
        }
    }

    /// Loads a file from anywhere. It may extend an installed theme.
    pub fn load_file(&self, file: &Path) -> Result<Theme, Problem> {
        self.load_file_in_chain(file, &[])
    }

    /// Loads `text` as if `file` held it. Returns the theme and its base theme.
    pub fn load_text(&self, text: &str, file: &Path) -> Result<(Theme, Option<Theme>), Problem> {
        let spec =
            Spec::parse(text, FileLookup::File(file)).map_err(|problem| problem.within(file))?;
        let base = self.base_of(&spec, &[file]).map_err(|problem| problem.within(file))?;
        Ok((spec.resolve(&stem(file), base.as_ref()), base))
    }

    /// `None` for a built-in theme.
    pub fn file_of(&self, name: &str) -> Option<&Path> {
        self.entry(name).map(|entry| entry.file.as_path())
    }

    /// The names and texts of the player's themes, except `name`.
    pub fn texts_except(&self, name: &str) -> impl Iterator<Item = (&str, String)> {
        let own = self.file_of(name);
        let others = self.files.iter().filter(move |entry| Some(entry.file.as_path()) != own);
        others.filter_map(|entry| Some((entry.name.as_str(), read_text(&entry.file).ok()?)))
    }

    /// A theme that would break if the file of `name` were removed.
    pub fn dependant_of(&self, name: &str) -> Option<&str> {
        // Scans lines instead of parsing, so that a theme with a mistake counts too.
        let extends_name = |text: &str| {
            let pairs = text.lines().filter_map(|line| line.split_once('='));
            let mut bases = pairs.filter(|(key, _)| spec::standard_key(key) == "extends");
            let is_name = |base: &str| same_name(without_extension(base.trim()), name);
            bases.any(|(_, value)| value.split(['"', '\'']).any(is_name))
        };
        let mut others = self.texts_except(name).filter(|_| built_in_index(name).is_none());
        others.find(|(_, text)| extends_name(text)).map(|(name, _)| name)
    }

    /// A catalogue in which the files beside `file` come before the installed ones.
    pub fn beside(&self, file: &Path) -> Self {
        let folder = file.parent().unwrap_or(file);
        let mut catalog =
            Self::scan(if folder.as_os_str().is_empty() { Path::new(".") } else { folder });
        catalog.files.extend_from_slice(&self.files);
        catalog.files.sort_by(|a, b| a.key.cmp(&b.key));
        catalog
    }

    /// The built-in theme that is used when the chosen one cannot be.
    pub fn fallback(is_dark: bool) -> (&'static str, Theme) {
        let name = if is_dark { DARK } else { LIGHT };
        (name, Self::default().load(name).expect("built-in themes are tested"))
    }

    /// `wanted`, with a number if it needs one.
    pub fn free_name(&self, wanted: &str) -> String {
        numbered(wanted).find(|name| !self.is_taken(name)).expect("the names never run out")
    }

    pub fn is_taken(&self, name: &str) -> bool {
        is_reserved(name) || self.spelling_of(name).is_some()
    }

    /// Where a name is or would be among the files.
    fn position(&self, name: &str) -> usize {
        self.files.partition_point(|entry| entry.key.chars().lt(folded(name)))
    }

    fn entry(&self, name: &str) -> Option<&Entry> {
        let following = self.files[self.position(name)..].iter();
        let mut alike = following.take_while(|entry| same_name(&entry.name, name));
        alike.clone().find(|entry| entry.name == name).or_else(|| alike.next())
    }

    /// `chain` holds the files that extend this theme, and `location` is where the last of them
    /// names it.
    fn load_in_chain(
        &self,
        name: &str,
        location: &Location,
        chain: &[&Path],
    ) -> Result<Theme, Problem> {
        let built_in = built_in_index(name);
        let is_same = |a: &Path, b: &Path| {
            a == b || fs::canonicalize(a).is_ok_and(|a| fs::canonicalize(b).is_ok_and(|b| a == b))
        };
        // A file that overrides a built-in theme may extend it.
        let extends_own_name =
            |file| built_in.is_some() && chain.last().is_some_and(|last| is_same(last, file));
        match (
            self.entry(name)
                .map(|entry| entry.file.as_path())
                .filter(|file| !extends_own_name(file)),
            built_in,
        ) {
            (Some(file), _) if chain.iter().any(|earlier| is_same(earlier, file)) => {
                let names: Vec<_> =
                    chain.iter().chain([&file]).filter_map(|file| Self::name_of(file)).collect();
                Err(location.problem(tr!("cause-theme-loop", names = names.join(" → "))))
            }
            (Some(_), _) if chain.len() >= LONGEST_CHAIN => {
                Err(location.problem(tr!("cause-theme-chain", most = LONGEST_CHAIN)))
            }
            (Some(file), _) => self.load_file_in_chain(file, chain),
            (None, Some(index)) => Ok(built_in_theme(index)),
            (None, None) => Err(location.problem(self.unknown(name))),
        }
    }

    fn load_file_in_chain(&self, file: &Path, chain: &[&Path]) -> Result<Theme, Problem> {
        let spec = match self.unsaved.iter().find(|(unsaved, _)| unsaved == file) {
            Some((_, text)) => Spec::parse(text.as_str(), FileLookup::File(file)),
            None => Spec::parse(&read_text(file)?, FileLookup::File(file)),
        };
        let spec = spec.map_err(|problem| or_picture(problem, file))?;
        let base = self.base_of(&spec, &[chain, &[file]].concat());
        Ok(spec.resolve(&stem(file), base.map_err(|problem| problem.within(file))?.as_ref()))
    }

    fn base_of(&self, spec: &Spec, chain: &[&Path]) -> Result<Option<Theme>, Problem> {
        match &spec.extends {
            None => Ok(Some(Self::fallback(false).1)),
            Some((base, _)) if same_name(base, NONE) => Ok(None),
            Some((base, at)) => self.load_in_chain(without_extension(base), at, chain).map(Some),
        }
    }

    fn unknown(&self, name: &str) -> Phrase {
        let (shown, position) = (game_core::Error::excerpt(name), self.position(name));
        let built_in = built_in::THEMES.iter().map(|(name, _)| *name);
        let near = self.files[position.saturating_sub(NEIGHBOURS)..].iter().take(2 * NEIGHBOURS);
        let known = built_in.clone().chain(near.map(|entry| entry.name.as_str()));
        let typed = shown.to_lowercase();
        let distances =
            known.map(|known| (strsim::osa_distance(&known.to_lowercase(), &typed), known));
        match distances.min() {
            Some((..=2, close)) => {
                tr!("cause-near-theme", text = Phrase::quoted(&shown), name = Phrase::quoted(close))
            }
            _ => tr!(
                "cause-not-a-theme",
                text = Phrase::quoted(&shown),
                names = built_in.take(3).collect::<Vec<_>>().join(", ")
            ),
        }
    }
}

fn without_extension(name: &str) -> &str {
    name.strip_suffix(".toml").unwrap_or(name)
}

fn built_in_index(name: &str) -> Option<usize> {
    built_in::THEMES.iter().position(|(known, _)| same_name(known, name))
}

pub(super) fn built_in_themes() -> impl Iterator<Item = Theme> {
    (0..built_in::THEMES.len()).map(built_in_theme)
}

/// Cached, since most themes extend a built-in one. Built-in themes extend nothing.
fn built_in_theme(index: usize) -> Theme {
    const COUNT: usize = built_in::THEMES.len();
    static THEMES: [OnceLock<Theme>; COUNT] = [const { OnceLock::new() }; COUNT];
    let (name, text) = built_in::THEMES[index];
    let parse = || Spec::parse(text, FileLookup::BuiltIn).expect("built-in themes are tested");
    THEMES[index].get_or_init(|| parse().resolve(name, None)).clone()
}

fn is_reserved(name: &str) -> bool {
    [SYSTEM, NONE].iter().any(|reserved| same_name(reserved, name))
}
