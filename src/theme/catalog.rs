//! Finds themes by name, among the player's files and the built-in ones.

use std::fs;
use std::path::{Path, PathBuf};

use super::picture::Home;
use super::problem::{Place, Problem};
use super::spec::Spec;
use super::{Theme, built_in};
use crate::format::text::{self, Limit};
use crate::game;

pub const LIGHT: &str = "daylight";
pub const DARK: &str = "midnight";
/// Not a theme: the choice to follow the desktop's light or dark look.
pub const SYSTEM: &str = "system";
/// Not a theme: what a theme extends to inherit nothing.
pub const NONE: &str = "none";

const FILE_LIMIT: Limit = Limit::kib(64);
const LONGEST_CHAIN: usize = 16;

/// The themes that existed when it was made. Their files are read when they are asked for.
#[derive(Debug, Clone)]
pub struct Catalog {
    /// By name. Each stands in for a built-in theme of the same name.
    files: Vec<(String, PathBuf)>,
}

pub fn same_name(a: &str, b: &str) -> bool {
    let lower = |name| str::chars(name).flat_map(char::to_lowercase);
    lower(a.trim()).eq(lower(b.trim()))
}

pub(super) fn read_text(file: &Path) -> Result<String, Problem> {
    let bytes =
        text::read_bytes(file, FILE_LIMIT).map_err(|error| Problem::new(error).within(file))?;
    let text = text::decode(&bytes).map_err(|error| Problem::new(error).within(file))?;
    // Text that is copied from a web page often has no-break spaces.
    Ok(text.replace('\u{a0}', " "))
}

impl Catalog {
    pub fn scan(folder: &Path) -> Self {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files: Vec<_> =
            paths.filter_map(|file| Some((Self::name_of(&file)?, file))).collect();
        files.sort_by_cached_key(|(name, _)| (name.to_lowercase(), name.clone()));
        Self { files }
    }

    /// The name of the theme in a file, if it is a theme's. Editors hide their own files behind a dot.
    pub fn name_of(file: &Path) -> Option<String> {
        let name = file.file_stem()?.to_string_lossy().replace(char::is_control, "?");
        (file.extension()?.eq_ignore_ascii_case("toml") && !name.starts_with('.')).then_some(name)
    }

    /// The built-in themes, then the player's.
    pub fn names(&self) -> Vec<String> {
        let built_in = built_in::THEMES
            .iter()
            .map(|(name, _)| *name)
            .map(|name| self.spelling_of(name).unwrap_or(name));
        let own = self
            .files
            .iter()
            .map(|(name, _)| name.as_str())
            .filter(|name| Self::built_in(name).is_none());
        built_in.chain(own).map(str::to_owned).collect()
    }

    pub fn spelling_of(&self, name: &str) -> Option<&str> {
        let own = self.file(name).map(|(name, _)| name.as_str());
        own.or(Self::built_in(name).map(|(name, _)| name))
    }

    pub fn load(&self, name: &str) -> Result<Theme, Problem> {
        match self.file(name) {
            Some((_, file)) if is_reserved(name) => {
                Err(Problem::new("this name is reserved; rename the file").within(file))
            }
            _ => self.load_below(name, &Place::default(), &[]),
        }
    }

    /// Loads a file from anywhere. It may extend an installed theme.
    pub fn load_file(&self, file: &Path) -> Result<Theme, Problem> {
        self.load_file_below(file, &[])
    }

    /// A catalogue in which the files beside `file` come before the installed ones.
    pub fn beside(&self, file: &Path) -> Self {
        let folder = file.parent().unwrap_or(file);
        let mut catalog =
            Self::scan(if folder.as_os_str().is_empty() { Path::new(".") } else { folder });
        catalog.files.extend_from_slice(&self.files);
        catalog
    }

    /// The built-in theme that is worn when the chosen one cannot be.
    pub fn fallback(is_dark: bool) -> (&'static str, Theme) {
        let name = if is_dark { DARK } else { LIGHT };
        (name, Self { files: Vec::new() }.load(name).expect("built-in themes are tested"))
    }

    pub(super) fn is_taken(&self, name: &str) -> bool {
        is_reserved(name) || self.spelling_of(name).is_some()
    }

    fn file(&self, name: &str) -> Option<&(String, PathBuf)> {
        let exact = self.files.iter().find(|(known, _)| known == name);
        exact.or_else(|| self.files.iter().find(|(known, _)| same_name(known, name)))
    }

    fn built_in(name: &str) -> Option<(&'static str, &'static str)> {
        built_in::THEMES.iter().copied().find(|(known, _)| same_name(known, name))
    }

    /// `chain` holds the files that extend this theme, and `place` is where the last one names it.
    fn load_below(&self, name: &str, place: &Place, chain: &[&Path]) -> Result<Theme, Problem> {
        let built_in = Self::built_in(name);
        let is_same = |a: &Path, b: &Path| {
            a == b || fs::canonicalize(a).is_ok_and(|a| fs::canonicalize(b).is_ok_and(|b| a == b))
        };
        // A file that stands in for a built-in theme may extend it.
        let extends_own_name =
            |file| built_in.is_some() && chain.last().is_some_and(|last| is_same(last, file));
        match (
            self.file(name).map(|(_, file)| file.as_path()).filter(|file| !extends_own_name(file)),
            built_in,
        ) {
            (Some(file), _) if chain.iter().any(|earlier| is_same(earlier, file)) => {
                let names: Vec<_> =
                    chain.iter().chain([&file]).filter_map(|file| Self::name_of(file)).collect();
                Err(place
                    .problem(format!("themes extend each other in a loop: {}", names.join(" → "))))
            }
            (Some(_), _) if chain.len() >= LONGEST_CHAIN => {
                Err(place.problem(format!("more than {LONGEST_CHAIN} themes extend one another")))
            }
            (Some(file), _) => self.load_file_below(file, chain),
            (None, Some((name, text))) => {
                self.complete(name, &Spec::parse(text, Home::BuiltIn)?, chain)
            }
            (None, None) => Err(place.problem(self.unknown(name))),
        }
    }

    fn load_file_below(&self, file: &Path, chain: &[&Path]) -> Result<Theme, Problem> {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let spec = Spec::parse(&read_text(file)?, Home::File(file));
        spec.and_then(|spec| self.complete(&name, &spec, &[chain, &[file]].concat()))
            .map_err(|problem| problem.within(file))
    }

    fn complete(&self, name: &str, spec: &Spec, chain: &[&Path]) -> Result<Theme, Problem> {
        let base = match &spec.extends {
            None => Some(Self::fallback(false).1),
            Some((base, _)) if same_name(base, NONE) => None,
            Some((base, place)) => {
                Some(self.load_below(base.strip_suffix(".toml").unwrap_or(base), place, chain)?)
            }
        };
        Ok(spec.resolve(name, base.as_ref()))
    }

    fn unknown(&self, name: &str) -> String {
        let (names, shown) = (self.names(), game::Error::excerpt(name));
        let distances = names.iter().map(|known| {
            (strsim::osa_distance(&known.to_lowercase(), &shown.to_lowercase()), known)
        });
        match distances.min() {
            Some((..=2, close)) => format!("{shown:?} is not a theme: did you mean {close:?}?"),
            _ => format!(
                "{shown:?} is not a theme: use {} or another from `iced-2048 theme list`",
                names[..3].join(", ")
            ),
        }
    }
}

fn is_reserved(name: &str) -> bool {
    [SYSTEM, NONE].iter().any(|reserved| same_name(reserved, name))
}
