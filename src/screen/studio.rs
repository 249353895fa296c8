//! The theme studio: what is selected in it, and which edit each control makes.

mod check;
mod details;
mod draft;
mod message;
mod picker;
mod preview;
mod start;
mod style;
mod view;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use game_core::{Shape, Tile};

pub use draft::{Reading, Revision, TextEdit};
pub use message::{Added, Field, Slot, StudioAction, StudioMessage, Tab};

use super::{Action, Context, Message, Screen};
use crate::chance;
use crate::keys::Command;
use crate::language::{Phrase, tr};
use crate::theme::{
    Catalog, Edit, Extremes, Font, Key, LONGEST_LABEL, LONGEST_TITLE, Palette, Part, Vision,
    breaks_line,
};
use crate::ui::color_picker::Hsva;
use crate::ui::list::Scroll;
use crate::ui::{Element, LoadedTheme, ViewContext};
use draft::Draft;
use picker::{Stop, Target};
use preview::Preview;

pub struct Studio {
    path: PathBuf,
    draft: Draft,
    /// The controls keep one look, so that no edit can make them unreadable.
    own_theme: LoadedTheme,
    preview: Preview,
    tab: Tab,
    /// What the picker changes on the first tab, and on the second.
    stop: Stop,
    part: Part,
    is_text_selected: bool,
    /// The tiles whose colours the player has chosen one by one.
    set_by_hand: Vec<Tile>,
    /// Where the picker's handles were left.
    picked: Option<Hsva>,
    /// A field as it is being typed, which the theme may hold in another form or not at all.
    typed: Option<(Field, String)>,
    /// The installed fonts, once they are listed.
    families: Arc<[String]>,
}

/// A run of edits that Undo takes back as one.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Gesture {
    Picking(Target),
    Typing(Field, Part),
    Sliding(&'static str),
}

impl Screen for Studio {
    fn title(&self) -> Phrase {
        Command::Customise.name()
    }

    fn update(&mut self, message: Message, context: &Context<'_>) -> Option<Action> {
        let action = match message {
            Message::Command(command) => self.handle_command(command, context.now),
            Message::Studio(message) => self.handle(message, context.now),
            Message::Pasted(text) => self.type_in(Field::Color, &text, context.now),
            Message::FileDropped(file) => {
                let slot = if Font::is_file_name(&file) { Slot::Font } else { self.picture_slot() };
                Some(Action::Studio(StudioAction::Take(slot, file)))
            }
            _ => None,
        };
        self.preview.show(self.draft.loaded());
        action
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, _: Context<'a>) -> Element<'a, Message> {
        self.page(ui)
    }

    fn shape(&self) -> Shape {
        self.preview.shape()
    }
}

impl Studio {
    /// `active` may have the theme's images already.
    pub fn new(path: PathBuf, reading: Reading, active: &LoadedTheme) -> Self {
        let draft = Draft::new(Catalog::name_of(&path).unwrap_or_default(), reading, active);
        Self {
            own_theme: LoadedTheme::plain(Catalog::fallback(active.theme.is_dark()).1),
            preview: Preview::new(draft.loaded()),
            path,
            draft,
            tab: Tab::Start,
            stop: Stop::First,
            part: Part::Tile(Tile::TWO),
            is_text_selected: false,
            set_by_hand: Vec::new(),
            picked: None,
            typed: None,
            families: Arc::default(),
        }
    }

    pub fn own_theme(&self) -> &LoadedTheme {
        &self.own_theme
    }

    fn handle_command(&mut self, command: Command, now: Instant) -> Option<Action> {
        Some(Action::Studio(match command {
            Command::Back => return Some(Action::Close),
            Command::Move(direction) => {
                self.preview.play(direction, now);
                return None;
            }
            Command::NewGame => {
                self.preview.deal(self.preview.shape());
                return None;
            }
            Command::Undo | Command::Redo => {
                self.typed = None;
                StudioAction::Save(self.draft.step(command == Command::Undo)?)
            }
            Command::Paste => return self.target().map(|_| Action::Paste),
            Command::Copy => StudioAction::Copy(self.target()?.color(&self.draft).to_string()),
            Command::Import => StudioAction::Choose(self.picture_slot()),
            Command::Export => StudioAction::Share(self.draft.theme().title.clone()),
            _ => return None,
        }))
    }

    fn handle(&mut self, message: StudioMessage, now: Instant) -> Option<Action> {
        use StudioMessage::*;

        if !matches!(message, Type(..) | Saved(..) | Read(_) | Families(_)) {
            self.typed = None;
        }
        let palette = self.draft.palette();
        match message {
            Tab(tab) => return self.go_to(tab),
            SelectStop(Stop::Middle) if palette.middle.is_none() => {
                self.stop = Stop::Middle;
                return self.handle(Middle(true), now);
            }
            SelectStop(stop) => self.stop = stop,
            SelectPart(part) => {
                (self.part, self.is_text_selected) = (part, false);
                return self.go_to(self::Tab::Details);
            }
            SelectText(is_text) => self.is_text_selected = is_text,
            Pick(hsva) => return self.pick(hsva, now),
            Type(field, text) => return self.type_in(field, &text, now),
            Edit(edits) => return self.edit(&edits, None),
            Slide(key, hundredths) => {
                let edit = self::Edit::set(Key::Style(key), hundredths as f64 / 100.0);
                return self.edit(&[edit], Some((Gesture::Sliding(key), now)));
            }
            Dark(is_dark) if is_dark == palette.is_dark => {}
            Dark(is_dark) => {
                let backdrop = self.draft.loaded().backdrop_extremes();
                return self.edit(&palette_edits(Palette { is_dark, ..palette }, backdrop), None);
            }
            Middle(has_three) => {
                let two = Palette { middle: None, ..palette };
                let palette = if has_three { two.with_middle() } else { two };
                return self.edit(&palette.tile_edits(self.draft.theme(), &self.set_by_hand), None);
            }
            Shuffle => return self.edit(&palette.shuffled(chance::random()).edits(), None),
            Fix(finding) => return self.edit(&self.draft.fix(finding), None),
            FixAll => return self.draft.fix_all().map(save),
            Shape(shape) => self.preview.deal(shape),
            Vision(vision) => self.preview.vision = vision,
            Saved(path, revision) => {
                self.path = path;
                if self.draft.follow(revision) {
                    self.typed = None;
                }
            }
            Read(reading) => self.draft.take(*reading),
            Added(added) => return self.edit(&self.edits_for(added), None),
            Families(families) => self.families = families,
        }
        None
    }

    fn go_to(&mut self, tab: Tab) -> Option<Action> {
        if std::mem::replace(&mut self.tab, tab) == tab {
            return None;
        }
        // A simulation that stayed on would be taken for the theme.
        self.preview.vision = Vision::Typical;
        Some(Action::Scroll(Scroll::To(0.0)))
    }

    fn edit(&mut self, edits: &[Edit], gesture: Option<(Gesture, Instant)>) -> Option<Action> {
        self.draft.edit(edits, gesture).map(save)
    }

    fn type_in(&mut self, field: Field, text: &str, now: Instant) -> Option<Action> {
        let longest = if field == Field::Label { LONGEST_LABEL } else { LONGEST_TITLE };
        let text: String = text.chars().filter(|&it| !breaks_line(it)).collect();
        if text.trim().chars().count() > longest {
            let reason = tr!("text-too-long", most = longest);
            return Some(Action::Studio(StudioAction::Refuse(reason)));
        }
        self.typed = Some((field, text.clone()));
        let key = match (field, self.part) {
            (Field::Color, _) => return self.type_color(&text, now),
            (Field::Family, _) => {
                return self.families.is_empty().then_some(Action::Studio(StudioAction::ListFonts));
            }
            (Field::Title, _) if !text.trim().is_empty() => Key::Title,
            (Field::Label, Part::Tile(tile)) => Key::Tile(tile, "label"),
            _ => return None,
        };
        self.edit(&[Edit::set(key, text.trim())], Some((Gesture::Typing(field, self.part), now)))
    }

    /// What a field shows: what is being typed there, or else `held`.
    fn field_text(&self, field: Field, held: &str) -> String {
        let typed = self.typed.as_ref().filter(|(own, _)| *own == field);
        typed.map_or(held, |(_, text)| text).to_owned()
    }

    /// Where a picture goes that is dropped, or opened by its key.
    fn picture_slot(&self) -> Slot {
        match (self.tab, self.part) {
            (Tab::Start, _) => Slot::Photo,
            (Tab::Details, Part::Tile(tile)) => Slot::Tile(tile),
            _ => Slot::Backdrop,
        }
    }

    fn edits_for(&self, Added { slot, path, palette, extremes }: Added) -> Vec<Edit> {
        let key = match slot {
            Slot::Photo | Slot::Backdrop => Key::Style("backdrop"),
            Slot::Tile(tile) => Key::Tile(tile, "image"),
            Slot::Font => Key::Style("font"),
        };
        let colors = self.draft.theme().colors;
        let mut edits = match palette {
            Some(palette) => palette_edits(palette, extremes),
            None => Vec::from_iter(extremes.map(|it| it.dimming(colors.background, colors.text))),
        };
        edits.insert(0, Edit::set(key, path));
        edits
    }
}

/// A `backdrop` is dimmed as the palette's text needs it.
fn palette_edits(palette: Palette, backdrop: Option<Extremes>) -> Vec<Edit> {
    let dimming = backdrop.map(|it| it.dimming(palette.background(), palette.text()));
    palette.edits().into_iter().chain(dimming).collect()
}

fn save(edit: TextEdit) -> Action {
    Action::Studio(StudioAction::Save(edit))
}
