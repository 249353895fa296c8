//! The theme studio: what is selected in it, and which edit each control makes.

mod check;
mod details;
mod draft;
mod file;
mod message;
mod picker;
mod prepared_file;
mod preview;
mod session;
mod start;
mod style;
mod view;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use draft::{Draft, Reading, Revision, TextEdit};
use file::ThemeFile;
use game_core::{Shape, Tile};
use i18n::{Phrase, tr};
use iced::Task;
use library::chance;
pub use message::{Added, Field, Message, Slot, Tab};
use picker::{Stop, Target};
use preview::Preview;
use session::Synced;
pub use session::{OpenRequest, Opened, Session, SessionId};
use theme::{
    Catalog, Edit, Font, LONGEST_LABEL, LONGEST_TITLE, LuminanceRange, Palette, Part, ThemeKey,
    Vision, breaks_line,
};

use crate::app::notices::{Notice, Topic};
use crate::app::screen::{Context, News, Response, Screen};
use crate::app::{Event, Subject};
use crate::keys::Command;
use crate::platform::background::{self, Job};
use crate::ui::color_picker::Hsva;
use crate::ui::list::Scroll;
use crate::ui::{Element, Icon, LoadedTheme, ViewContext};
use crate::{share, themes};

pub struct Studio {
    session: Session,
    /// Reads the theme again, with its pictures.
    reading: Job,
    /// Background work holds a `Weak` to this, to tell whether the studio has closed.
    is_open: Arc<()>,
    draft: Draft,
    /// The controls keep one look, so that no edit can make them unreadable.
    own_theme: LoadedTheme,
    preview: Preview,
    tab: Tab,
    /// What the picker changes: `stop` on the first tab, and `part` on the second.
    stop: Stop,
    part: Part,
    is_text_selected: bool,
    /// The tiles whose colours the player has chosen one by one.
    set_by_hand: Vec<Tile>,
    /// Where the picker's handles were left.
    picked: Option<Hsva>,
    /// The raw text of the field being typed in. The theme may hold it in another form, or not at
    /// all.
    typed: Option<(Field, String)>,
    /// The installed fonts, once they are listed.
    families: Arc<[String]>,
}

/// Consecutive edits in one group are a single step for Undo.
#[derive(Debug, Clone, Copy, PartialEq)]
enum UndoGroup {
    Picking(Target),
    Typing(Field, Part),
    Sliding(&'static str),
}

impl Screen for Studio {
    type Message = Message;

    fn title(&self) -> Phrase {
        Command::Customise.name()
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        let response = self.handle(message, context).unwrap_or_default();
        self.preview.show(self.draft.loaded());
        response
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        self.session.refresh(&context.services.storage).into()
    }

    fn on_close(&mut self) -> Option<Event> {
        Some(themes::Message::StudioClosed(Box::new(self.session.clone())).into())
    }

    fn message_for(&self, news: &News) -> Option<Message> {
        match news {
            News::FileDropped(file) => Some(Message::FileDropped(file.clone())),
            News::ThemeDeleted(name) if *name == self.session.name => Some(Message::Gone),
            News::ThemesChanged { .. } | News::ThemeDeleted(_) => Some(Message::Refresh),
            _ => None,
        }
    }

    fn theme<'a>(&'a self, _: &'a LoadedTheme) -> Option<&'a LoadedTheme> {
        Some(&self.own_theme)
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
    pub fn new(subject: Subject, active: &LoadedTheme) -> Option<Self> {
        let Subject::Theme(opened) = subject else { return None };
        let Opened { session, reading, .. } = *opened;
        let draft = Draft::new(session.name.clone(), reading, active);
        Some(Self {
            own_theme: LoadedTheme::plain(Catalog::fallback(active.theme.is_dark()).1),
            preview: Preview::new(draft.loaded()),
            session,
            reading: Job::default(),
            is_open: Arc::default(),
            draft,
            tab: Tab::Start,
            stop: Stop::First,
            part: Part::Tile(Tile::TWO),
            is_text_selected: false,
            set_by_hand: Vec::new(),
            picked: None,
            typed: None,
            families: Arc::default(),
        })
    }

    fn on_command(&mut self, command: Command, context: Context<'_>) -> Option<Response<Message>> {
        match command {
            Command::Back => return Some(Event::Close.into()),
            Command::Move(direction) => self.preview.play(direction, context.now),
            Command::NewGame => self.preview.deal(self.preview.shape()),
            Command::Undo | Command::Redo => {
                self.typed = None;
                let edit = self.draft.step(command == Command::Undo);
                return self.save(edit, context);
            }
            Command::Paste if self.target().is_some() => {
                return Some(
                    iced::clipboard::read()
                        .map(Option::unwrap_or_default)
                        .map(Message::Pasted)
                        .into(),
                );
            }
            Command::Copy => {
                let color = self.target()?.color(&self.draft).to_string();
                let news = Notice::brief(Icon::COPY, tr!("color-copied", color = color.as_str()));
                return Some(share::copy(color, news));
            }
            Command::Import => return self.handle(Message::Choose(self.picture_slot()), context),
            Command::Export => {
                let (name, title) = (self.session.name.clone(), self.draft.theme().title.clone());
                return Some(Event::from(themes::Message::Share { name, title }).into());
            }
            _ => {}
        }
        None
    }

    fn handle(&mut self, message: Message, context: Context<'_>) -> Option<Response<Message>> {
        use Message::*;

        let keeps_typed_text = matches!(
            message,
            Command(_)
                | Scrolled
                | Pasted(_)
                | Type(..)
                | Refresh
                | Synced(_)
                | Read(_)
                | Families(_)
        );
        self.typed.take_if(|_| !keeps_typed_text);
        let (palette, now, name) = (self.draft.palette(), context.now, self.session.name.clone());
        let mut edit = None;
        match message {
            Command(command) => return self.on_command(command, context),
            Scrolled => {}
            Tab(tab) => return self.go_to(tab),
            SelectStop(Stop::Middle) if palette.middle.is_none() => {
                self.stop = Stop::Middle;
                return self.handle(Middle(true), context);
            }
            SelectStop(stop) => self.stop = stop,
            SelectPart(part) => {
                (self.part, self.is_text_selected) = (part, false);
                return self.go_to(self::Tab::Details);
            }
            SelectText(is_text) => self.is_text_selected = is_text,
            Pick(hsva) => edit = self.pick(hsva, now),
            Type(field, text) => return self.type_in(field, &text, context),
            Pasted(text) => return self.type_in(Field::Color, &text, context),
            Edit(edits) => edit = self.edit(&edits, None),
            Slide(key, hundredths) => {
                let slid = self::Edit::set(ThemeKey::Style(key), hundredths as f64 / 100.0);
                edit = self.edit(&[slid], Some((UndoGroup::Sliding(key), now)));
            }
            Dark(is_dark) if is_dark == palette.is_dark => {}
            Dark(is_dark) => {
                let backdrop = self.draft.loaded().backdrop_extremes();
                edit = self.edit(&palette_edits(Palette { is_dark, ..palette }, backdrop), None);
            }
            Middle(has_three) => {
                let two = Palette { middle: None, ..palette };
                let palette = if has_three { two.with_middle() } else { two };
                edit = self.edit(&palette.tile_edits(self.draft.theme(), &self.set_by_hand), None);
            }
            Shuffle => edit = self.edit(&palette.shuffled(chance::random()).edits(), None),
            Fix(finding) => edit = self.edit(&self.draft.fix(finding), None),
            FixAll => edit = self.draft.fix_all(),
            Shape(shape) => self.preview.deal(shape),
            Vision(vision) => self.preview.vision = vision,
            Duplicate => {
                return Some(
                    Event::from(themes::Message::Edit(OpenRequest::Duplicate(name))).into(),
                );
            }
            Delete => {
                return Some(Event::from(themes::Message::Delete { name, then_edit: None }).into());
            }
            Gone => return Some(Event::Close.into()),
            Refresh => return Some(self.session.refresh(&context.services.storage).into()),
            Synced(synced) => return Some(self.on_synced(synced, context)),
            Read(reading) => {
                if let Ok((loaded, _)) = &reading.outcome {
                    self.session.loaded = Some(loaded.clone());
                }
                self.draft.apply_reading(*reading);
            }
            Choose(slot) => {
                return self.prepare(
                    slot,
                    context.services.choose_file(prepared_file::file_request(slot)),
                    context,
                );
            }
            FileDropped(file) => {
                let slot = if Font::is_file_name(&file) { Slot::Font } else { self.picture_slot() };
                return self.prepare(slot, Task::done(file), context);
            }
            Prepared(Ok(prepared)) => {
                let adding = self.session.add(*prepared, &context.services.storage).map(Added);
                // Withdraws any notice that an earlier file was refused.
                return Some(Response::from(Event::Notice(Topic::Outcome, None)).and(adding));
            }
            Added(Ok(added)) => edit = self.edit(&self.edits_for(added), None),
            Prepared(Err(problem)) | Added(Err(problem)) => {
                return Some(Event::refusal(problem.phrase()).into());
            }
            Families(families) => self.families = families,
        }
        self.save(edit, context)
    }

    fn save(&self, edit: Option<TextEdit>, context: Context<'_>) -> Option<Response<Message>> {
        Some(self.session.save(edit?, &context.services.storage).into())
    }

    fn on_synced(
        &mut self,
        synced: Option<Synced>,
        Context { themes, services, .. }: Context<'_>,
    ) -> Response<Message> {
        let Some(Synced { name, path, revision, is_changed }) = synced else {
            (services.outbox)(Event::notice(Topic::Outcome, Notice::info(tr!("theme-gone"))));
            return Event::Close.into();
        };
        (self.session.name, self.session.path) = (name.clone(), path);
        let reading =
            self.session.read(revision.text.clone(), themes.folder.clone(), themes.loader.images());
        if self.draft.follow(revision) {
            self.typed = None;
        }
        Response::from(Event::from(themes::Message::Edited { name, is_changed }))
            .and(self.reading.start(reading))
    }

    /// Converts a picture or a font for the theme, once `file` yields its path.
    fn prepare(
        &self,
        slot: Slot,
        file: Task<PathBuf>,
        context: Context<'_>,
    ) -> Option<Response<Message>> {
        let (is_open, outbox) = (Arc::downgrade(&self.is_open), context.services.outbox.clone());
        let preparing =
            file.then(move |file| prepared_file::prepare(slot, file)).map(move |prepared| {
                if is_open.strong_count() == 0 {
                    outbox(Event::notice(Topic::Outcome, Notice::info(tr!("file-came-late"))));
                }
                Message::Prepared(prepared.map(Box::new))
            });
        Some(preparing.into())
    }

    fn go_to(&mut self, tab: Tab) -> Option<Response<Message>> {
        if std::mem::replace(&mut self.tab, tab) == tab {
            return None;
        }
        // A colour-blindness simulation that stayed on would be mistaken for the theme.
        self.preview.vision = Vision::Typical;
        Some(Scroll::To(0.0).into())
    }

    fn edit(
        &mut self,
        edits: &[Edit],
        undo_group: Option<(UndoGroup, Instant)>,
    ) -> Option<TextEdit> {
        self.draft.edit(edits, undo_group)
    }

    fn type_in(
        &mut self,
        field: Field,
        text: &str,
        context: Context<'_>,
    ) -> Option<Response<Message>> {
        let longest = if field == Field::Label { LONGEST_LABEL } else { LONGEST_TITLE };
        let text: String = text.chars().filter(|&character| !breaks_line(character)).collect();
        if text.trim().chars().count() > longest {
            let refusal = Notice::brief(Icon::INFO, tr!("text-too-long", most = longest));
            return Some(Event::notice(Topic::Outcome, refusal).into());
        }
        self.typed = Some((field, text.clone()));
        let undo_group = Some((UndoGroup::Typing(field, self.part), context.now));
        let edit = match (field, self.part) {
            (Field::Color, _) => self.type_color(&text, context.now),
            (Field::Family, _) if self.families.is_empty() => {
                return Some(
                    background::run(|| Message::Families(Font::installed_families().into())).into(),
                );
            }
            (Field::Title, _) if !text.trim().is_empty() => {
                self.edit(&[Edit::set(ThemeKey::Title, text.trim())], undo_group)
            }
            (Field::Label, Part::Tile(tile)) => {
                self.edit(&[Edit::set(ThemeKey::Tile(tile, "label"), text.trim())], undo_group)
            }
            _ => None,
        };
        self.save(edit, context)
    }

    /// What a field shows: what is being typed there, or else `held`.
    fn field_text(&self, field: Field, held: &str) -> String {
        let typed = self.typed.as_ref().filter(|(own, _)| *own == field);
        typed.map_or(held, |(_, text)| text).to_owned()
    }

    /// Where a picture goes if it is dropped, or opened with the Import key.
    fn picture_slot(&self) -> Slot {
        match (self.tab, self.part) {
            (Tab::Start, _) => Slot::Photo,
            (Tab::Details, Part::Tile(tile)) => Slot::Tile(tile),
            _ => Slot::Backdrop,
        }
    }

    fn edits_for(&self, Added { slot, path, palette, extremes }: Added) -> Vec<Edit> {
        let key = match slot {
            Slot::Photo | Slot::Backdrop => ThemeKey::Style("backdrop"),
            Slot::Tile(tile) => ThemeKey::Tile(tile, "image"),
            Slot::Font => ThemeKey::Style("font"),
        };
        let colors = self.draft.theme().colors;
        let mut edits = match palette {
            Some(palette) => palette_edits(palette, extremes),
            None => Vec::from_iter(
                extremes.map(|extremes| extremes.dimming(colors.background, colors.text)),
            ),
        };
        edits.insert(0, Edit::set(key, path));
        edits
    }
}

/// The palette's edits, and one that dims a backdrop enough for the palette's text.
fn palette_edits(palette: Palette, backdrop: Option<LuminanceRange>) -> Vec<Edit> {
    let dimming = backdrop.map(|extremes| extremes.dimming(palette.background(), palette.text()));
    palette.edits().into_iter().chain(dimming).collect()
}
