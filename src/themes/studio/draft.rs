//! The theme's text as the studio has it, with its undo history and the state derived from it.
//!
//! An edit shows at once, with the pictures and the font that were last read. The file is written
//! afterwards.

use std::time::{Duration, Instant};

use store::merge::Change;
use theme::{Edit, Finding, Palette, Problem, Theme, ThemeText};

use super::UndoGroup;
use crate::ui::LoadedTheme;

/// After a longer pause, the same control makes a new step for Undo.
const PAUSE: Duration = Duration::from_millis(1000);
const MOST_STEPS: usize = 500;

/// A text of the theme's file, loaded as a theme and its base theme.
#[derive(Debug, Clone)]
pub struct Reading {
    pub text: ThemeText,
    pub outcome: Result<(LoadedTheme, Option<Theme>), Problem>,
}

/// An edit to save. Edits are numbered from 1.
#[derive(Debug, Clone)]
pub struct TextEdit {
    pub number: u64,
    pub change: Change<ThemeText>,
}

/// The stored text after `edits` of the studio's edits, and any edits from outside.
#[derive(Debug, Clone)]
pub struct Revision {
    pub text: ThemeText,
    pub edits: u64,
}

pub struct Draft {
    name: String,
    text: ThemeText,
    /// The text that was last sent to storage, or received from it.
    saved: Revision,
    redo_stack: Vec<ThemeText>,
    undo_stack: Vec<ThemeText>,
    undo_group: Option<(UndoGroup, Instant)>,
    /// The last theme that was read without error. It lends its images and font to edited themes.
    read: LoadedTheme,
    base: Option<Theme>,
    /// The last text that had no mistake, as a theme.
    loaded: LoadedTheme,
    palette: Palette,
    findings: Vec<Finding>,
    mistake: Option<Problem>,
}

impl Draft {
    /// It shows `stand_in` if the reading has failed.
    pub fn new(name: String, reading: Reading, stand_in: &LoadedTheme) -> Self {
        let mut draft = Self {
            name,
            text: reading.text.clone(),
            saved: Revision { text: reading.text.clone(), edits: 0 },
            redo_stack: Vec::new(),
            undo_stack: Vec::new(),
            undo_group: None,
            read: stand_in.clone(),
            base: None,
            loaded: stand_in.clone(),
            palette: Palette::of(&stand_in.theme),
            findings: Vec::new(),
            mistake: None,
        };
        draft.apply_reading(reading);
        draft
    }

    pub fn loaded(&self) -> &LoadedTheme {
        &self.loaded
    }

    pub fn theme(&self) -> &Theme {
        &self.loaded.theme
    }

    pub fn palette(&self) -> Palette {
        self.palette
    }

    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// While the text has a mistake, the studio cannot edit it.
    pub fn mistake(&self) -> Option<&Problem> {
        self.mistake.as_ref()
    }

    pub fn can_step(&self, is_back: bool) -> bool {
        !(if is_back { &self.undo_stack } else { &self.redo_stack }).is_empty()
    }

    /// Returns the edit to save, if the text has changed.
    pub(super) fn edit(
        &mut self,
        edits: &[Edit],
        undo_group: Option<(UndoGroup, Instant)>,
    ) -> Option<TextEdit> {
        let edited = self.text.edited(edits).ok().filter(|_| self.mistake.is_none())?;
        if edited == self.text {
            return None;
        }
        let last = std::mem::replace(&mut self.undo_group, undo_group);
        match last.zip(undo_group) {
            Some(((old, then), (new, now))) if old == new && now - then < PAUSE => {}
            _ => self.begin_step(),
        }
        self.show(edited);
        Some(self.edit_to_save())
    }

    pub fn fix(&self, finding: Finding) -> Vec<Edit> {
        finding.fix(self.theme(), self.loaded.backdrop_extremes())
    }

    /// Fixes one finding at a time, since each fix changes what the next has to avoid.
    pub fn fix_all(&mut self) -> Option<TextEdit> {
        self.findings.first().filter(|_| self.mistake.is_none())?;
        self.begin_step();
        self.undo_group = None;
        for _ in 0..2 * self.findings.len() {
            let Some(&finding) = self.findings.first() else { break };
            let Ok(fixed) = self.text.edited(&self.fix(finding)) else { break };
            self.show(fixed);
        }
        Some(self.edit_to_save())
    }

    /// Undoes a step if `is_back`, and otherwise redoes one.
    pub fn step(&mut self, is_back: bool) -> Option<TextEdit> {
        let (from, to) = match is_back {
            true => (&mut self.undo_stack, &mut self.redo_stack),
            false => (&mut self.redo_stack, &mut self.undo_stack),
        };
        let text = from.pop()?;
        to.push(self.text.clone());
        self.undo_group = None;
        self.show(text);
        Some(self.edit_to_save())
    }

    /// Returns whether the file was edited from outside, which Undo can take back like any edit.
    pub fn follow(&mut self, stored: Revision) -> bool {
        let is_outside_edit = stored.edits == self.saved.edits && stored.text != self.text;
        if is_outside_edit {
            self.begin_step();
            self.show(stored.text.clone());
            (self.undo_group, self.saved) = (None, stored);
        }
        is_outside_edit
    }

    pub fn apply_reading(&mut self, reading: Reading) {
        let is_current = reading.text == self.text;
        match reading.outcome {
            Ok(read) => {
                (self.read, self.base) = read;
                match is_current {
                    true => self.adopt(self.read.clone()),
                    false => self.show(self.text.clone()),
                }
            }
            Err(mistake) if is_current => self.mistake = Some(mistake),
            Err(_) => {}
        }
    }

    fn begin_step(&mut self) {
        self.undo_stack.drain(..self.undo_stack.len().saturating_sub(MOST_STEPS));
        self.undo_stack.push(self.text.clone());
        self.redo_stack.clear();
    }

    fn edit_to_save(&mut self) -> TextEdit {
        let before = std::mem::replace(&mut self.saved.text, self.text.clone());
        self.saved.edits += 1;
        TextEdit { number: self.saved.edits, change: Change::between(before, self.text.clone()) }
    }

    fn show(&mut self, text: ThemeText) {
        match text.resolve(&self.name, &self.read.theme, self.base.as_ref()) {
            Ok(theme) => self.adopt(self.read.with_images_for(theme)),
            Err(mistake) => self.mistake = Some(mistake),
        }
        self.text = text;
    }

    fn adopt(&mut self, loaded: LoadedTheme) {
        self.palette = Palette::of(&loaded.theme);
        self.findings = loaded.theme.findings(loaded.backdrop_extremes());
        (self.loaded, self.mistake) = (loaded, None);
    }
}
