//! The theme studio: what is selected in it, and which edit each control makes.

mod adding;
mod check;
mod commands;
mod crop;
mod draft;
mod file;
mod message;
mod one_color;
mod palette;
mod picker;
mod pictures;
mod prepared_file;
mod preview;
mod session;
mod sorting;
mod style;
mod typing;
mod view;

use std::sync::Arc;
use std::time::Instant;

use crop::Overview;
use draft::{Draft, Reading, Revision, TextEdit};
use file::ThemeFile;
use game_core::{Shape, Tile};
use i18n::{Phrase, tr};
use iced::Task;
use library::chance;
pub use message::{Field, Message, Slot, Tab};
use picker::{Stop, Target};
use prepared_file::Input;
pub use prepared_file::pictures_request;
use preview::Preview;
use session::Synced;
pub use session::{OpenRequest, Opened, Session, SessionId, Start};
use theme::{Catalog, Edit, Palette, Part, ThemeKey, Vision};

use crate::app::notices::{Notice, Topic};
use crate::app::screen::{Context, News, Response, Screen};
use crate::app::{Event, Subject};
use crate::keys::Command;
use crate::platform::background::Job;
use crate::themes;
use crate::ui::color_picker::Hsva;
use crate::ui::list::Scroll;
use crate::ui::{Element, LoadedTheme, ViewContext};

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
    /// The name of a new theme, which its field leaves out so that another can be typed at once.
    stock_title: Option<String>,
    /// Taken when the studio opens.
    start: Option<Start>,
    /// A new theme as it began. While its colours are these, pictures give it all of theirs.
    blank: Option<theme::Theme>,
    /// How many of how many pictures are ready, while they are being read.
    progress: Option<(usize, usize)>,
    /// The whole of the picture that is being cropped, and the job that reads it.
    overview: Option<Overview>,
    overview_job: (Option<theme::Source>, Job),
    /// The picker changes this colour of the palette or, with `None`, that of `part`.
    stop: Option<Stop>,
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
    Framing(Tab, Part),
    Zooming(Tab, Part),
}

impl Screen for Studio {
    type Message = Message;

    fn title(&self) -> Phrase {
        Command::Customise.name()
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        let response = self.handle(message, context).unwrap_or_default();
        self.preview.show(self.draft.loaded());
        response.and(self.load_overview())
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        let first = match self.start.take() {
            Some(Start::Pictures(files)) => {
                self.prepare(Slot::FreeTiles, Task::done(Input::Files(files)), context)
            }
            Some(Start::Paste) => self.update(Command::Paste.into(), context),
            _ => Response::none(),
        };
        first.and(self.session.refresh(&context.services.storage))
    }

    fn on_close(&mut self) -> Option<Event> {
        Some(themes::Message::StudioClosed(Box::new(self.session.clone())).into())
    }

    fn message_for(&self, news: &News) -> Option<Message> {
        match news {
            News::FilesDropped(files) => Some(Message::FilesDropped(files.clone())),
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

    fn local_commands(&self) -> &'static [Command] {
        &[Command::Delete]
    }

    fn shape(&self) -> Shape {
        self.preview.shape()
    }
}

impl Studio {
    /// `active` may have the theme's images already.
    pub fn new(subject: Subject, active: &LoadedTheme) -> Option<Self> {
        let Subject::Theme(opened) = subject else { return None };
        let Opened { start, session, reading, .. } = *opened;
        let draft = Draft::new(session.name.clone(), reading, active);
        let blank =
            matches!(start, Start::Pictures(_) | Start::Paste).then(|| draft.theme().clone());
        let has_pictures = blank.is_some() || draft.theme().last_picture().is_some();
        let stock_title = (!matches!(start, Start::Copy)).then(|| draft.theme().title.clone());
        Some(Self {
            stock_title,
            own_theme: LoadedTheme::plain(Catalog::fallback(active.theme.is_dark()).1),
            preview: Preview::new(draft.loaded()),
            session,
            reading: Job::default(),
            is_open: Arc::default(),
            draft,
            tab: if has_pictures { Tab::Pictures } else { Tab::Colors },
            start: Some(start),
            blank,
            progress: None,
            overview: None,
            overview_job: Default::default(),
            stop: Some(Stop::First),
            part: Part::Tile(Tile::TWO),
            is_text_selected: false,
            set_by_hand: Vec::new(),
            picked: None,
            typed: None,
            families: Arc::default(),
        })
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
                | Progress(..)
                | Overview(_)
        );
        self.typed.take_if(|_| !keeps_typed_text);
        let (palette, now) = (self.draft.palette(), context.now);
        let mut edit = None;
        match message {
            Command(command) => return self.on_command(command, context),
            Scrolled => {}
            Tab(tab) => return self.go_to(tab).then(|| Scroll::To(0.0).into()),
            SelectStop(Stop::Middle) if palette.middle.is_none() => {
                self.stop = Some(Stop::Middle);
                return self.handle(Middle(true), context);
            }
            SelectStop(stop) => self.stop = Some(stop),
            SelectPart(part) => return self.select(part).then(|| Scroll::To(0.0).into()),
            SelectText(is_text) => self.is_text_selected = is_text,
            Pick(hsva) => edit = self.pick(hsva, now),
            Type(field, text) => return self.type_in(field, &text, context),
            Pasted(text) if self.target().is_some() && picker::is_one_color(&text) => {
                return self.type_in(Field::Color, &text, context);
            }
            Pasted(text) => {
                let pasted = Task::done(Input::Clipboard(text));
                return Some(self.prepare(self.picture_slot(), pasted, context));
            }
            Edit(edits) => edit = self.edit(&edits, None),
            Slide(key, hundredths) => {
                let slid = self::Edit::set(ThemeKey::Style(key), hundredths as f64 / 100.0);
                edit = self.edit(&[slid], Some((UndoGroup::Sliding(key), now)));
            }
            Dark(is_dark) if is_dark == palette.is_dark => {}
            Dark(is_dark) => {
                let palette = Palette { is_dark, ..palette };
                let backdrop = self.draft.loaded().backdrop_extremes();
                let mut edits = palette.page_edits(self.draft.theme());
                edits.extend(
                    backdrop.map(|range| range.dimming(palette.background(), palette.text())),
                );
                edit = self.edit(&edits, None);
            }
            Middle(has_three) => {
                let two = Palette { middle: None, ..palette };
                let palette = if has_three { two.with_middle() } else { two };
                edit = self.edit(&palette.tile_edits(self.draft.theme(), &self.set_by_hand), None);
            }
            Shuffle => {
                let palette = palette.shuffled(chance::random());
                edit = self.edit(&palette.edits_around_pictures(self.draft.theme()), None);
            }
            Fix(finding) => edit = self.edit(&self.draft.fix(finding), None),
            FixAll => edit = self.draft.fix_all(),
            Shape(shape) => self.preview.set_shape(shape),
            Vision(vision) => self.preview.vision = vision,
            Play(is_played) => self.preview.set_played(is_played),
            Drag(held) => self.preview.held = held,
            Swap(one, other) => {
                (self.preview.held, self.part) = (None, Part::Tile(other));
                edit = self.edit(&self.draft.theme().swap_tiles(one, other), None);
            }
            Crop(crop) => {
                let is_zoom = self.cropped_picture()?.crop().zoom() != crop.zoom();
                let group = if is_zoom { UndoGroup::Zooming } else { UndoGroup::Framing }(
                    self.tab, self.part,
                );
                edit = self.edit(&self.crop_edits(crop), Some((group, now)));
            }
            Overview(overview) => self.overview = overview,
            Gone => return Some(Event::Close.into()),
            Refresh => return Some(self.session.refresh(&context.services.storage).into()),
            Synced(synced) => return Some(self.on_synced(synced, context)),
            Read(reading) => {
                if let Ok((loaded, _)) = &reading.outcome {
                    self.session.loaded = Some(loaded.clone());
                }
                self.draft.apply_reading(*reading);
            }
            Choose(slot, wanted) => {
                let request = match slot {
                    Slot::Font => prepared_file::font_request(),
                    Slot::Photo => prepared_file::colors_request(),
                    _ => pictures_request(wanted),
                };
                let files = context.services.choose_files(request).map(Input::Files);
                return Some(self.prepare(slot, files, context));
            }
            FilesDropped(files) => {
                return Some(self.prepare(
                    self.picture_slot(),
                    Task::done(Input::Files(files)),
                    context,
                ));
            }
            Progress(done, total) => {
                let (earlier, _) = self.progress.unwrap_or_default();
                self.progress = Some((done.max(earlier).min(total), total));
            }
            Prepared(Ok(prepared)) => {
                return Some(self.session.add(*prepared, &context.services.storage).into());
            }
            Added(Ok((prepared, paths))) => {
                self.progress = None;
                return Some(self.on_added(*prepared, paths, context));
            }
            Prepared(Err(problem)) | Added(Err(problem)) => {
                self.progress = None;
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

    /// Returns whether the tab has changed.
    fn go_to(&mut self, tab: Tab) -> bool {
        let is_other = std::mem::replace(&mut self.tab, tab) != tab;
        if is_other {
            // A colour-blindness simulation that stayed on would be mistaken for the theme.
            self.preview.vision = Vision::Typical;
            self.stop = self.stop.or(Some(Stop::First));
        }
        is_other
    }

    /// Returns whether other controls are shown now. Among the pictures only tiles can be selected,
    /// so that a click beside one leads nowhere. Nor does a click on the backdrop leave its controls.
    fn select(&mut self, part: Part) -> bool {
        let is_tile = matches!(part, Part::Tile(_));
        if self.tab == Tab::Pictures {
            self.part = if is_tile { part } else { self.part };
            return false;
        }
        if self.tab == Tab::Style && part == Part::Page && self.cropped_picture().is_some() {
            return false;
        }
        (self.part, self.is_text_selected) = (part, false);
        self.go_to(Tab::Colors) | self.stop.take().is_some()
    }

    /// The tile that the pictures' tab is about.
    fn tile(&self) -> Tile {
        if let Part::Tile(tile) = self.part { tile } else { Tile::TWO }
    }

    /// The tile that has a ring in the preview.
    fn marked(&self) -> Option<Tile> {
        match (self.tab, self.part) {
            (Tab::Pictures, _) => Some(self.tile()),
            (Tab::Colors, Part::Tile(tile)) if self.stop.is_none() => Some(tile),
            _ => None,
        }
    }

    fn edit(
        &mut self,
        edits: &[Edit],
        undo_group: Option<(UndoGroup, Instant)>,
    ) -> Option<TextEdit> {
        self.draft.edit(edits, undo_group)
    }
}
