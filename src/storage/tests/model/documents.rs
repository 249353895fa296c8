//! The model for what a player makes besides games: storage owes every position, lesson, star,
//! setting and theme edit once it has been saved.

use std::path::PathBuf;

use game_core::{Board, Rules};
use rand::RngExt;
use store::disk::Disk;
use store::merge::Change;
use store::stored::Stored;
use store::versioned::Versioned;
use theme::ThemeText;

use super::{Window, World};
use crate::keys::{Key, REBINDABLE};
use crate::learn::learning::Learning;
use crate::puzzles::Stars;
use crate::review::positions::{Analysis, Node};
use crate::settings::Setting;
use crate::settings::file::SettingsText;
use crate::storage::Archive;

const THEME: &str = "name = 'Mine'\n";

/// What the player has made, as texts that a file must hold and that nothing else puts there.
#[derive(Debug, Clone)]
pub enum Made {
    Position(String),
    Lesson(String),
    Star(String),
    Setting(String),
    ThemeKey(String),
}

/// What a window's screens hold, which other windows may have outdated.
#[derive(Default)]
pub struct Screens {
    analysis: Option<Analysis>,
    theme: Option<ThemeText>,
    pub unsaved: Vec<Made>,
}

impl World {
    pub(super) fn theme_file(&self) -> PathBuf {
        self.paths.themes().join("mine.toml")
    }

    pub(super) fn make(&mut self, Window { archive, screens, .. }: &mut Window) {
        let number = self.log.len();
        if self.chance.random_ratio(1, 3) {
            (screens.analysis, screens.theme) = (None, None);
        }
        let made = match self.chance.random_range(0..5) {
            0 => {
                let node = Node::set_up(numbered_board(number), Rules::CLASSIC);
                let before = screens.analysis.take().or_else(|| archive.load::<Analysis>());
                let mut after = before.clone().unwrap_or(Analysis::new(node));
                if self.chance.random() {
                    after.push(node)
                } else {
                    after.start(node)
                }
                archive.change(Change { before, after: after.clone() });
                screens.analysis = Some(after);
                Made::Position(format!(" {}\n", node.board))
            }
            1 => {
                let lesson = format!("lesson-{number}-");
                let lessons = [lesson.clone()].into();
                archive.change(Change::adding(Learning { lessons, ..Learning::default() }));
                Made::Lesson(lesson)
            }
            2 if let Some(&(command, key, _)) = REBINDABLE.get(self.settings_changed) => {
                self.settings_changed += 1;
                archive.change_setting(Setting::Key(command, Some(Key::Named("F2"))));
                Made::Setting(format!("{key} = "))
            }
            3 => {
                let solution = format!("walls-1 1 stars {number} moves 2027-01-04T10:00:00\n");
                let stars = Stars::parse(&format!("version = 1\nsolutions = '''\n{solution}'''"));
                archive.change(Change::adding(stars.unwrap()));
                Made::Star(solution)
            }
            _ => {
                let (file, line) = (self.theme_file(), format!("studio_{number} = 'red'\n"));
                let before = screens.theme.take().or_else(|| archive.theme_text(&file));
                let before = before.unwrap_or(ThemeText::new(THEME));
                // The studio does not edit a text with a mistake.
                if !is_toml(before.as_str().as_bytes()) {
                    return;
                }
                let after = ThemeText::new(&format!("{}\n{line}", before.as_str()));
                archive.change_theme(&file, Change::between(before, after.clone()));
                screens.theme = Some(after);
                Made::ThemeKey(line)
            }
        };
        self.log.push(format!("make {made:?}"));
        screens.unsaved.push(made);
    }

    /// An editor adds a line to the settings or the theme.
    pub(super) fn edit_by_hand(&mut self) {
        let line = format!("by_hand_{} = 'red'\n", self.log.len());
        let (file, made) = match self.chance.random() {
            true => (self.paths.settings(), Made::Setting(line.clone())),
            false => (self.paths.theme(&self.theme_file()), Made::ThemeKey(line.clone())),
        };
        let Ok(old) = self.disk.read(&file.main, ThemeText::LIMIT) else { return };
        if !old.is_empty() && is_toml(&old) {
            let mut disk = self.disk.state();
            disk.put(&file.main, [&old, &b"\n"[..], line.as_bytes()].concat());
            self.log.push(format!("by hand: {made:?}"));
            self.owed_made.push(made);
        }
    }

    /// Returns how much is owed.
    pub(super) fn check_made(&self, archive: &mut Archive) -> usize {
        let analysis =
            archive.load::<Analysis>().map(|analysis| analysis.to_text()).unwrap_or_default();
        let learning = archive.load::<Learning>().unwrap_or_default().to_text();
        let stars = archive.load::<Stars>().unwrap_or_default().to_text();
        let settings = Stored::<SettingsText>::new(self.paths.settings()).load(&mut self.files());
        let settings = settings.unwrap_or_default().to_text();
        // A conflict copy is a theme of its own, and one with a mistake has its backup.
        let mut themes = archive.theme_text(&self.theme_file()).map(|text| text.to_text());
        let mut others = self.disk.list(&self.paths.themes());
        if themes.as_ref().is_some_and(|text| !is_toml(text.as_bytes())) {
            others.push(self.paths.theme(&self.theme_file()).backup);
        }
        for bytes in others.iter().flat_map(|file| self.disk.read(file, ThemeText::LIMIT)) {
            themes.get_or_insert_default().push_str(&String::from_utf8_lossy(&bytes));
        }
        let themes = themes.unwrap_or_default();
        for made in &self.owed_made {
            let (text, wanted) = match made {
                Made::Position(board) => (&analysis, board),
                Made::Lesson(name) => (&learning, name),
                Made::Star(solution) => (&stars, solution),
                Made::Setting(key) => (&settings, key),
                Made::ThemeKey(line) => (&themes, line),
            };
            assert!(text.contains(wanted), "{made:?} is lost:\n{}", self.log.join("\n"));
        }
        self.owed_made.len()
    }
}

pub fn is_toml(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok_and(|text| text.parse::<toml::Table>().is_ok())
}

fn numbered_board(number: usize) -> Board {
    let [a, b, c] = [number % 10, number / 10 % 10, number / 100].map(|digit| 2u64 << digit);
    format!("{a},{b},{c}/0,0,0/0,0,0").parse().unwrap()
}
